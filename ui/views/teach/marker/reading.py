"""The part of the desk that shows a student's work: the source, its documents and its versions."""

from collections.abc import Callable
from pathlib import PurePosixPath

from marker.setting_up import likely_mains
from marker.submissions import Submission
from ui.model.marking import Paper
from ui.platform import events, files, page, paper
from ui.platform.nodes import Node, change, empty, make, show
from ui.platform.phrase import Phrase
from ui.views.teach.marker import originals
from ui.views.teach.marker.register import Register
from ui.widgets import forms
from ui.work.task_slot import TaskSlot

STATUS = "#documents-status"
LONGEST_COLOURED = 100_000  # characters; a longer file is a word list, and only its start is shown


class Reading:
    """`on_change` is called once an earlier version has been made the one that counts."""

    def __init__(self, register: Register, on_change: Callable[[], None]) -> None:
        self._register, self._on_change = register, on_change
        self._paper = Paper(Submission("", {}, []))
        self._colouring = TaskSlot()
        events.on("#details-version", "input", self._draw)
        events.on_single_press("#details-restore", self._restore)
        events.on_single_choice("#details-documents", self._open)

    def show(self, shown: Paper) -> None:
        """Show a paper's work, unless it is showing: then the teacher keeps their place."""
        old, self._paper = self._paper, shown
        if (old.submission, old.earlier) == (shown.submission, shown.earlier):
            return
        versions = [make("option", Phrase("desk.version.marked"), value="")]
        for i in reversed(range(len(shown.earlier))):
            versions.append(make("option", Phrase("desk.version", n=str(i + 1)), value=str(i)))
        page.draw(
            change("#details-version", versions, value=""),
            show("#details-versions", bool(shown.earlier)),
        )
        self._draw()

    @property
    def _submission(self) -> Submission:
        version = page.value("#details-version")
        return self._paper.earlier[int(version)] if version else self._paper.submission

    def _draw(self) -> None:
        submission, marks = self._submission, self._paper.marks
        main = submission.main or (marks.main if marks else "")
        names = sorted(likely_mains(submission), key=lambda name: name != main)
        listings = [make("p", Phrase(note.key, file=note.file)) for note in submission.notes]
        listings += [_listing(name, submission.files[name]) for name in names]
        documents = [
            make("button", PurePosixPath(path).name, type="button", value=path, translate="no")
            for path in submission.documents
        ]
        page.draw(
            show("#details-restore", bool(page.value("#details-version"))),
            change("#details-documents", documents, hidden=not documents),
            empty("#details-source"),
            change("#details-source", listings or [make("p", Phrase("desk.no.source"))]),
        )
        forms.tell(STATUS)
        page.scroll_to_top("#details-source")
        self._colouring.start(paper.colour("#details-source"))

    async def _open(self, path: str) -> None:
        content = await originals.read(self._submission, path)
        if content is None:
            forms.complain(STATUS, Phrase("desk.document.gone"))
            return
        forms.tell(STATUS)
        files.save(PurePosixPath(path).name, content, "application/octet-stream")

    async def _restore(self) -> None:
        i = int(page.value("#details-version"))
        await self._register.update(self._paper.name, lambda old: old.with_earlier(i))
        self._on_change()
        page.focus("#details-version")


def _listing(name: str, code: str) -> Node:
    if len(code) > LONGEST_COLOURED:
        code = code[: LONGEST_COLOURED // 20] + "\n…"
    source = make("pre", code.rstrip(), data_source="", class_="listing")
    return make("div", make("h3", name), source, translate="no")
