"""Build a lesson: its link, its files, the code that embeds it, and a live preview."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from engine import Entry
from ui.model import word_lists
from ui.model.lesson.builder import FREE, link_for, snippet
from ui.model.lesson.package import scorm_package
from ui.model.lesson.plan import MOST_MISSES, MOST_ROUNDS, BadLesson, Lesson, read_lesson
from ui.model.link import parameters, short_query
from ui.model.settings import Settings
from ui.platform import events, files, page, qr, site
from ui.platform.nodes import Node, change, empty, make, show
from ui.platform.phrase import Phrase
from ui.storage.lessons import SavedLessons
from ui.storage.lists import SavedLists
from ui.views.teach import language, word_set
from ui.widgets import copying, forms, sharing
from ui.work.background import compute
from ui.work.jobs import JobFailed
from ui.work.task_slot import TaskSlot

PREVIEW_DELAY_SECONDS = 0.7  # each new preview starts a Python, so it waits for the typing to stop
STATUS = "#lesson-copied"
FAULTS = {  # by the parameter that a lesson has refused
    "misses": Phrase("builder.bad.misses", most=str(MOST_MISSES)),
    "rounds": Phrase("builder.bad.rounds", most=str(MOST_ROUNDS)),
    "last": Phrase("builder.bad.levels"),
}


class Builder:
    """The Teach view's first tab. `on_give` gets a link that may have been handed out."""

    def __init__(
        self, lists: SavedLists, saved: SavedLessons, on_give: Callable[[str], None]
    ) -> None:
        self._lists, self._saved, self._on_give = lists, saved, on_give
        self._link: dict[str, str] = {}  # as the form gives it, perhaps with a list of this device
        self._lesson: Lesson | None = None
        self.query = ""  # of the link to hand out, if there is one
        self._building, self._previewing = TaskSlot(), TaskSlot()
        self._paste_box = word_set.PasteBox()
        copying.connect("#lesson-output", status=STATUS)
        events.on("#lesson-output", "click", self._remember)
        events.on("#lesson-output", "copy", self._remember)
        events.on_press("#lesson-qr-open", self._show_qr)
        events.on_press("#lesson-file", lambda: self._download(is_scorm=False))
        events.on_press("#lesson-scorm", lambda: self._download(is_scorm=True))

    def use(self, form: Mapping[str, str], settings: Settings) -> None:
        """Show the lesson that the form describes, or what is wrong with the form."""
        self._paste_box.show(form)
        self._building.start(self._build(form, settings))

    async def _build(self, form: Mapping[str, str], settings: Settings) -> None:
        entries: list[Entry] = []
        self.query, faults = "", []
        try:
            if form["lesson"] == "words":
                entries = await compute(partial(word_set.entries_of, form, self._lists.all()))
            link = link_for(form, settings, entries)
            portable = await compute(partial(word_lists.portable, link))
            self._lesson = None if form["lesson"] == FREE else read_lesson(portable or link)
            self._link = link
        except JobFailed as failure:
            faults = [failure.reason]
        except BadLesson as error:
            faults = [FAULTS.get(error.args[0], Phrase("lab.bad.choice"))]
        page.draw(
            *word_set.changes(form, entries),
            forms.paragraphs("#lesson-faults", faults),
            forms.paragraphs("#lesson-pending-faults", faults),
            show("#lesson-pending", bool(faults)),
            show("#lesson-output", not faults),
            *language.changes(None if faults else self._lesson),
        )
        if faults:
            self._previewing.cancel()
        else:
            self._show(portable)

    def _show(self, portable: dict[str, str] | None) -> None:
        obstacle = sharing.why_no_link(portable)
        warning = obstacle or sharing.warning()
        self.query = short_query(portable) if portable else ""
        address = "" if obstacle else site.address(self.query)
        embedded = site.address(short_query({**(portable or {}), "embed": "1"}))
        page.draw(
            change("#lesson-warning", [warning] if warning else [], hidden=not warning),
            show("#lesson-link-part, #lesson-embed-part", not obstacle),
            show("#lesson-scorm", self._lesson is not None),
            change("#lesson-link", value=address),
            change("#lesson-snippet", value="" if obstacle else snippet(embedded, self._title())),
            change("#lesson-open", href=address),
            empty(STATUS),
        )
        shown = {"lang": page.language(), **(portable or self._link), "embed": "1", "preview": "1"}
        self._previewing.start(_preview(site.address(short_query(shown))))

    def _title(self) -> str:
        usual = page.text(Phrase("plain.title" if "plain" in self._link else "title"))
        return self._link.get("title", usual)

    def _remember(self) -> None:
        """Whatever is done with a lesson may be giving it out, so keep it for its codes."""
        if self._lesson and self.query:
            self._saved.keep_link(self._lesson.id, self.query)
        self._on_give(self.query)

    async def _show_qr(self) -> None:
        address = page.value("#lesson-link")
        if len(address.encode()) > qr.LONGEST:
            forms.complain(STATUS, Phrase("builder.qr.long"))
            return
        page.draw(change("#qr-code", [_drawing(await qr.squares(address))]))
        page.open_dialog("#qr")

    async def _download(self, is_scorm: bool) -> None:
        link, title = self._link | ({"scorm": "1"} if is_scorm else {}), self._title()
        made = await sharing.file_for(link, STATUS)
        if not made:
            return
        query, content = made
        lesson_id = read_lesson(parameters(query)).id if "lesson" in link else ""
        if lesson_id and self._saved.link_of(lesson_id) != self.query:  # which its form goes by
            self._saved.keep_link(lesson_id, query)
        if is_scorm:
            files.save(f"{title}.zip", scorm_package(content, lesson_id, title), "application/zip")
        else:
            files.save(f"{title}.html", content, "text/html")
        forms.tell(STATUS, Phrase("builder.scorm.done" if is_scorm else "share.file.done"))


def _drawing(rows: list[list[bool]]) -> Node:
    """A QR code, black on white in either theme, since not every camera reads the reverse."""
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    path = make("path", d="".join(dark))
    return make(
        "svg",
        path,
        viewBox=f"0 0 {len(rows)} {len(rows)}",
        role="img",
        data_label=Phrase("builder.qr"),
    )


async def _preview(address: str) -> None:
    await asyncio.sleep(PREVIEW_DELAY_SECONDS)
    if site.is_one_file():
        shown = make("p", Phrase("lesson.one.file"), class_="notice")
    else:
        # A new frame for each address, or Back would step through the old previews.
        shown = make("iframe", src=address, data_title=Phrase("lesson.preview"))
    page.draw(change("#lesson-preview", [shown]))
