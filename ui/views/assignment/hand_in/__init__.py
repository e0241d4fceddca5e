"""The hand-in: the student's explanations, the four documents, and the zip of everything."""

from ui.model.assignment.documents.archive import archive, archive_name
from ui.model.assignment.documents.writing import PARTS, members_in
from ui.platform import events, files, page, paper, word, workers
from ui.platform.nodes import change, empty, make, say, show
from ui.platform.phrase import Phrase
from ui.storage.kinds import REPORT
from ui.views.app import App
from ui.views.assignment.hand_in import form
from ui.views.assignment.hand_in.documents import Documents
from ui.views.assignment.hand_in.preview import sheet
from ui.views.assignment.homework import Homework
from ui.widgets import forms
from ui.work.task_slot import TaskSlot

STATUS = "#hand-in-status"
PAPER = "#hand-in-paper"


class HandIn:
    """The view's third part. It shows either the form, or the preview of one document."""

    _documents: Documents  # from the first `show` onwards

    def __init__(self, app: App, homework: Homework) -> None:
        self._app, self._homework = app, homework
        self._is_begun = False
        self._prompts: form.Prompts = {}
        self._previewed = ""  # the part that is in the preview, if it is open
        self._previewed_program: object = None
        self._work, self._colouring = TaskSlot(self._show_busy), TaskSlot()
        self._pressed = ""  # the button that began the work

    async def show(self) -> None:
        """Bring the part up to date, as it is opened."""
        reports = await self._app.storage.open(REPORT)
        if not self._is_begun:
            self._is_begun, self._documents = True, Documents(self._homework, reports)
            self._begin()
            reports.watch(self._refresh)
        self._refresh()

    def _begin(self) -> None:
        page.draw(
            *form.outline(),
            show("#hand-in .needs-worker", workers.are_available()),
            show("#hand-in-no-worker", not workers.are_available()),
        )
        events.on_edit(form.FORM, self._save)
        events.on_choice("#hand-in-parts", self._choose)
        events.on_choice("#hand-in-gaps", _go_to_field)
        events.on_single_press("#hand-in-zip", self._choose_zip)
        events.on_single_press("#hand-in-save", lambda: self._choose(f"word {self._previewed}"))
        events.on_press("#hand-in-stop", self._stop)
        events.on_press("#hand-in-back", self._back)
        events.on_press("#hand-in-print", files.print_out)
        events.on_signal("appearance", self._refresh)
        events.on_signal("view", self._refresh)  # the Lab may have a new report
        self._homework.watch(self._refresh)

    def _save(self, field_id: str) -> None:
        [field] = page.fields(f"#{field_id}")
        is_off = field.is_box and not field.is_checked
        forms.tell(STATUS)  # what was downloaded is out of date now
        self._homework.put_texts({field.name: "" if is_off else field.value})

    def _refresh(self) -> None:
        """Follow a change, which may be the editor's or another tab's."""
        if self._previewed:
            is_same = self._previewed_program == self._documents.program
            self._draw_preview(self._previewed if is_same else "")
        if page.exists("#hand-in[hidden]"):
            return
        texts, prompts = self._homework.texts, self._documents.prompts()
        if prompts != self._prompts:
            self._prompts = prompts
            page.draw(*form.fields(prompts))
        count = len(self._documents.experiments)
        option = Phrase("hand.add.experiments" if count else "hand.no.experiments", n=str(count))
        page.draw(
            *form.values(texts),
            *form.progress(prompts, texts),
            *form.left_over(prompts, texts),
            say("#hand-in-experiments", option),
            show("label:has(#hand-in-experiments)", bool(count) or page.offers_view("lab")),
            show("#hand-in-not-begun", not self._homework.is_begun),
        )

    def _choose(self, choice: str) -> None:
        action, part = choice.split()
        self._pressed = "#hand-in-save" if self._previewed else f"#hand-in-{action}-{part}"
        forms.tell(STATUS)
        self._work.start(self._preview(part) if action == "preview" else self._save_word(part))

    def _choose_zip(self) -> None:
        self._pressed = "#hand-in-zip"
        forms.tell(STATUS)
        self._work.start(self._save_zip())

    async def _preview(self, part: str) -> None:
        await self._documents.prepare((part,), _tell_progress)
        self._draw_preview(part)
        page.go_to("#hand-in-preview")

    def _draw_preview(self, part: str) -> None:
        """Show a part in place of the form or, for "", the form again."""
        self._previewed, self._previewed_program = part, self._documents.program
        content = change(PAPER, [sheet(self._documents.document(part))]) if part else empty(PAPER)
        page.draw(content, show("#hand-in-preview", bool(part)), show(form.FORM, not part))
        if part == "source":
            self._colouring.start(paper.colour(PAPER))

    def _back(self) -> None:
        part = self._previewed
        self._draw_preview("")
        forms.tell(STATUS)
        page.focus(f"#hand-in-preview-{part}")

    async def _save_word(self, part: str) -> None:
        [(name, content)] = (await self._word_files((part,))).items()
        files.save(name, content, word.MEDIA_TYPE)
        forms.tell(STATUS, Phrase("hand.saved", name=name))

    async def _save_zip(self) -> None:
        documents = await self._word_files(PARTS)
        members = members_in(self._homework.texts)
        name, marks = archive_name(members), self._homework.marks
        files.save(name, archive(self._homework.submission, members, documents), "application/zip")
        said = [Phrase("hand.saved", name=name)]
        if marks and marks.played:
            total = str(len(marks.steps))
            said.append(Phrase("hand.summary", passed=str(marks.passes), total=total))
        else:
            said.append(Phrase("hand.summary.none"))
        if page.exists("#hand-in-empty:not([hidden])"):
            said.append(Phrase("hand.saved.gaps"))
        forms.tell(STATUS, *said)

    async def _word_files(self, parts: tuple[str, ...]) -> dict[str, bytes]:
        """The files of some parts, by name. They are made again if anything changes meanwhile."""
        while True:
            await self._documents.prepare(parts, _tell_progress)
            before, made = self._state(), {}
            for i, part in enumerate(parts):
                title = Phrase(f"hand.{part}")
                _tell_progress(Phrase("hand.busy.writing", part=title), i / len(parts))
                name = f"{PARTS.index(part) + 1}-{page.text(title)}.docx"
                made[name] = await word.write(self._documents.document(part))
            if self._state() == before:
                return made

    def _state(self) -> object:
        return self._documents.program, self._homework.texts, page.language()

    def _stop(self) -> None:
        self._work.cancel()
        forms.tell(STATUS, Phrase("lab.stopped"))

    def _show_busy(self, is_busy: bool) -> None:
        if not is_busy and page.exists("#hand-in-stop:focus"):
            page.focus(self._pressed)
        page.draw(show("#hand-in-running", is_busy))


def _tell_progress(doing: Phrase, share: float | None) -> None:
    value = {} if share is None else {"value": str(share)}  # without one, the bar has no end
    bar = make("progress", aria_labelledby="hand-in-doing", **value)
    page.draw(say("#hand-in-doing", doing), change("#hand-in-bar", [bar]))


def _go_to_field(choice: str) -> None:
    part, _, field = choice.partition(" ")
    page.draw(change(f"#hand-in-write-{part}", open=True))
    page.focus(f"#{field}")
