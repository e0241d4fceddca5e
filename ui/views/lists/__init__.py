"""The dialog for one's own word lists. A list that has been read is stored and chosen at once."""

from typing import NamedTuple

from engine import WordList
from ui.model import word_lists
from ui.model.formats import number, quote
from ui.platform import events, files, page
from ui.platform.files import File
from ui.platform.nodes import change, hide, show
from ui.platform.phrase import Phrase
from ui.storage import lists
from ui.storage.lists import Entry
from ui.views.app import App
from ui.views.lists import preview
from ui.widgets import forms
from ui.widgets.list_menus import MENUS, ListMenus
from ui.work.jobs import JobFailed
from ui.work.list_reading import read_list, refuse_if_too_large
from ui.work.task_slot import TaskSlot

STATUS = "#lists-status"


class Previewed(NamedTuple):
    """The list in the preview."""

    data: bytes  # what it was read from, in case another column is chosen
    name: str
    is_new: bool  # it was not on the device before, so another reading may take its place


class Removed(NamedTuple):
    """The list that Undo would bring back."""

    packed: str
    title: str


async def begin(app: App) -> "ListsDialog":
    """Get the dialog ready, without opening it."""
    return ListsDialog(app.lists)


class ListsDialog:
    """Reads files and pasted words, and renames and removes the stored lists."""

    def __init__(self, menus: ListMenus) -> None:
        self._menus = menus
        self._previewed = Previewed(b"", "", is_new=False)
        self._removed: Removed | None = None
        self._reading = TaskSlot()
        events.on_press("#lists-pick", lambda: files.pick("#wordlist-file"))
        events.on_press("#lists-read", self._read_pasted)
        events.on_press("#lists-undo", self._undo)
        events.on("#lists-column, #lists-drop", "input", self._read_again)
        events.on("#lists-name", "input", self._rename)
        events.on_choice("#lists-stored", self._remove)

    async def open(self, file: File | None) -> None:
        """Open the dialog if it is closed, and read a file if one is given."""
        if not page.exists("#lists[open]"):
            page.draw(hide("#lists-preview, #lists-undo"))
            self._draw_stored()
            forms.tell(STATUS)
            page.open_dialog("#lists")
        if not file:
            return
        try:
            refuse_if_too_large(file.size)
        except JobFailed as failure:
            forms.complain(STATUS, failure.reason)
            return
        title = file.name.rpartition(".")[0] or file.name
        self._reading.start(self._read(await file.read(), quote(title)))

    def _read_pasted(self) -> None:
        data = page.value("#lists-text").encode(errors="replace")
        self._reading.start(self._read(data, page.text(Phrase("lists.pasted"))))
        page.focus(STATUS)  # the preview will push the button out of sight

    def _read_again(self) -> None:
        title, column = quote(page.value("#lists-name")), int(page.value("#lists-column"))
        self._reading.start(self._read(self._previewed.data, title, column))

    async def _read(self, data: bytes, title: str, column: int | None = None) -> None:
        """Read, store and choose a list. A column is given only when a file is read again."""
        is_again = column is not None
        drop_offensive = is_again and page.exists("#lists-drop:checked")
        forms.tell(STATUS, Phrase("lists.reading"))
        _show_progress(0)
        try:
            found = await read_list(data, _show_progress, column, drop_offensive)
        except JobFailed as failure:
            forms.complain(STATUS, failure.reason)
            return
        finally:
            page.draw(hide("#lists-progress"))

        words = WordList.unpacked(found.packed.encode())
        name, stored = word_lists.stored_name(words), self._menus.stored()
        if name in stored:
            title = stored[name].name
        is_kept = await self._menus.add(words, title)
        _choose_in_this_view(name)
        replaced = self._previewed.name if is_again and self._previewed.is_new else None
        if replaced and replaced != name:
            await self._menus.remove(replaced)
        self._previewed = Previewed(data, name, is_new=name not in stored or name == replaced)

        page.draw(*preview.changes(found, words))
        if not is_again:
            page.draw(*preview.controls(found, title))
        self._draw_stored()
        forms.tell(
            STATUS, Phrase("lists.kept" if is_kept else "lists.unkept", n=number(found.size))
        )

    def _rename(self) -> None:
        name, title = self._previewed.name, page.value("#lists-name").strip()
        entry = self._menus.stored().get(name)
        if title and entry:
            lists.write_entry(name, Entry(title, entry.words))
            self._menus.draw()
            self._draw_stored()

    async def _remove(self, name: str) -> None:
        entry = self._menus.stored().get(name)
        if not entry:  # another press, or another tab, came first
            self._draw_stored()
            return
        packed = await lists.read_words(name)
        self._removed = Removed(packed, entry.name) if packed else None
        await self._menus.remove(name)
        page.draw(hide("#lists-preview"), show("#lists-undo", bool(packed)))
        self._draw_stored()
        forms.tell(STATUS, Phrase("lists.removed", name=entry.name))
        page.focus("#lists-undo" if packed else "#lists-pick")

    async def _undo(self) -> None:
        if self._removed:
            words = WordList.unpacked(self._removed.packed.encode())
            await self._menus.add(words, self._removed.title)
        page.draw(hide("#lists-undo"))
        self._draw_stored()
        forms.tell(STATUS)
        page.focus("#lists-pick")

    def _draw_stored(self) -> None:
        page.draw(*preview.stored_lists(self._menus.stored()))


def _show_progress(share: float) -> None:
    page.draw(change("#lists-progress", hidden=False, value=str(share)))


def _choose_in_this_view(name: str) -> None:
    """Choose a list in the menu of the view behind the dialog, if that has one."""
    menu = f"[data-screen={page.view()}] {MENUS}"
    if page.exists(menu):
        page.draw(change(menu, value=name))
        events.send_input(menu)
