"""The editor, and the list of the student's files."""

import asyncio

from marker.finding import Finding
from ui.model.assignment import project
from ui.model.assignment.advice import place_of
from ui.platform import code_editor, events, page, uploads
from ui.platform.code_editor import CodeEditor
from ui.platform.nodes import change, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.views.assignment import transfers
from ui.views.assignment.homework import Homework
from ui.widgets import forms

STATUS = "#files-status"


class Editing:
    """Shows one file at a time. `Homework` has them all, and this follows it."""

    def __init__(self, homework: Homework) -> None:
        self._homework = homework
        self._editor: CodeEditor | None = None
        self._loading = asyncio.Lock()
        self.file = project.file_to_run(homework.submission, "")  # the one that is showing
        self._renaming = ""  # the file that the form is naming, or "" for a new one
        homework.watch(self._draw)
        events.on_signal("appearance", self._draw)  # an untouched starter follows the language
        events.on("#code", "change", self._save)
        events.on("#files", "input", lambda: self._open(forms.read("#files")["file"]))
        events.on_choice("#code-keys", self._press)
        events.on_press("#file-new", lambda: self._ask_name(""))
        events.on_press("#file-rename", lambda: self._ask_name(self.file))
        events.on_press("#file-name-ok", self._take_name)
        events.on_press("#file-name-cancel", self._close_name)
        events.on_single_press("#file-remove", self._remove)
        transfers.connect(homework)
        self._draw()

    async def load(self) -> None:
        """Fetch the editor, if this is the first time. Raises `Unreachable`."""
        async with self._loading:
            if not self._editor:
                self._editor = await code_editor.create("#code", "")
                self._draw()
                await uploads.listen("#write", self._import)

    def point_at(self, finding: Finding) -> None:
        """Open the file that a finding names, and mark its line."""
        name, line = place_of(finding) or ("", 0)
        if self._editor and name in self._homework.submission.files:
            self._open(name)
            self._editor.mark(line)

    def go_to(self, finding: Finding) -> None:
        """As `point_at`, and take the student there."""
        self.point_at(finding)
        self._focus()

    def _press(self, key: str) -> None:
        if self._editor:
            self._editor.press(key)

    def _focus(self) -> None:
        if self._editor:
            page.reveal("#code")
            self._editor.focus()

    def _open(self, name: str) -> None:
        self.file = name
        self._draw()

    def _draw(self) -> None:
        files = self._homework.submission.files
        if self.file not in files:
            self.file = next(iter(files))
        tabs = [
            make("label", make("input", type="radio", name="file", value=name), make("span", name))
            for name in files
        ]
        place = list(files).index(self.file) + 1
        page.draw(
            change("#files", tabs),
            change(f"#files > :nth-child({place}) input", checked=True),
            show("#file-remove", self._homework.is_begun),
        )
        if self._editor:
            self._editor.open(self.file, files[self.file])

    async def _save(self) -> None:
        if self._editor and not await self._homework.put_code(self.file, self._editor.read()):
            forms.complain(STATUS, Phrase("own.unsaved"))

    async def _import(self, given: uploads.Uploads) -> None:
        if name := await transfers.take(self._homework, given):
            self._open(name)

    async def _remove(self) -> None:
        await self._homework.remove(self.file)
        forms.tell(STATUS)
        page.focus("#files :checked")

    def _ask_name(self, old: str) -> None:
        self._renaming = old
        label = Phrase("assignment.name.other" if old else "assignment.name.new", name=old)
        page.draw(show("#file-naming"), say("[for=file-name]", label))
        page.draw(change("#file-name", value=old, aria_invalid=None))
        page.select_text("#file-name")

    def _take_name(self) -> None:
        old = self._homework.submission
        name = project.read_name(page.value("#file-name"), old.files.keys() - {self._renaming})
        if isinstance(name, Phrase):
            forms.complain(STATUS, name)
            page.draw(change("#file-name", aria_invalid="true"))
            return
        if self._renaming in old.files:
            self._homework.put_submission(project.renamed(old, self._renaming, name))
        else:
            self._homework.put_submission(old._replace(files=old.files | {name: ""}))
        self._open(name)
        self._close_name()

    def _close_name(self) -> None:
        page.draw(hide("#file-naming"))
        forms.tell(STATUS)
        self._focus()
