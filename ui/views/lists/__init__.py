"""The dialog for one's own word lists. A list that has been read is stored and chosen at once."""

from typing import NamedTuple

from engine.reader import EVERYWHERE, Choices
from ui.model import own_lists
from ui.model.formats import quote
from ui.model.phrases import list_size
from ui.platform import events, files, page
from ui.platform.files import File
from ui.platform.nodes import change, hide, show
from ui.platform.phrase import Phrase
from ui.storage.lists import ListInfo
from ui.views.app import App
from ui.views.lists import preview
from ui.views.lists.contents import Contents
from ui.widgets import forms, saved_rows
from ui.widgets.list_menus import ListMenus
from ui.work.jobs import JobFailed
from ui.work.list_reading import FoundList, Options, read_list, refusal, refuse_if_too_large
from ui.work.task_slot import TaskSlot

STATUS = "#lists-status"
PASTED = Choices(encoding="utf-8")
OUR_OWN = Choices("utf-8", "\t", top=0, word=0, meaning=1)  # how `own_lists.as_tsv` writes a list


class Draft(NamedTuple):
    """What the open list was read from, so that it can be read again in another way."""

    data: bytes
    title: str
    options: Options = Options()
    is_pasted: bool = False
    list_id: str = ""  # of the list that it has made, which a new reading changes
    is_named: bool = False  # the user has given that list a title


async def begin(app: App) -> "ListsDialog":
    """Get the dialog ready, without opening it."""
    return ListsDialog(app.lists)


class ListsDialog:
    """Reads files and pasted words, and opens, renames and removes the stored lists."""

    def __init__(self, menus: ListMenus) -> None:
        self._menus, self._lists, self._contents = menus, menus.saved, Contents(self._save_edit)
        self._open: tuple[str, ListInfo] | None = None  # the list that is open, with its id
        self._draft: Draft | None = None  # None if that list has no file behind it
        self._shown = Choices()  # as the preview shows them
        self._reading = TaskSlot()
        self._lists.records.watch(self._follow)
        events.on_press("#lists-pick", lambda: files.pick("#wordlist-file"))
        events.on_press("#lists-read", self._read_pasted)
        events.on_choice("#lists-table", self._press)
        events.on_edit("#lists-choices", self._choose)
        events.on("#lists-accents", "input", self._switch_accents)
        events.on("#lists-name", "input", self._rename)
        events.on_single_choice("#lists-stored", self._open_or_remove)

    async def open(self, file: File | None) -> None:
        """Open the dialog if it is closed, and read a file if one is given."""
        if not page.exists("#lists[open]"):
            if not _is_editing():
                self._close_list()  # but an edit that was left unsaved is still there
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
        self._reading.start(self._read(Draft(await file.read(), quote(title))))

    # Reading

    def _read_pasted(self) -> None:
        data, title = (
            page.value("#lists-text").encode(errors="replace"),
            page.text(Phrase("lists.pasted")),
        )
        self._reading.start(self._read(Draft(data, title, Options(PASTED), is_pasted=True)))
        page.focus(STATUS)

    def _press(self, button: str) -> None:
        if self._draft:
            choices = preview.after_press(self._draft.options.choices, self._shown, button)
            self._read_again(
                self._draft.options._replace(choices=choices), f"#lists [value={button}]"
            )

    def _choose(self, field: str) -> None:
        """Follow a menu or a switch. What was settled about a later stage is guessed afresh."""
        if not self._draft:
            return
        options, value = self._draft.options, page.value(f"#{field}")
        choices, is_on = options.choices, page.exists(f"#{field}:checked")
        if field == "lists-encoding":
            choices = choices._replace(encoding=value)
        elif field == "lists-separator":
            choices = Choices(choices.encoding, separator=value)
        elif field == "lists-sheet":
            choices = Choices(sheet=int(value))
            if self._draft.is_named:  # so the other sheet is another list
                title = quote(page.chosen_text("#lists-sheet"))
                self._draft = self._draft._replace(title=title, list_id="", is_named=False)
        elif field == "lists-everywhere":
            choices = choices._replace(word=EVERYWHERE if is_on else 0, meaning=None)
        else:
            options = options._replace(drops_offensive=is_on)
        self._read_again(options._replace(choices=choices))

    def _switch_accents(self) -> None:
        if self._draft:
            is_on = page.exists("#lists-accents:checked")
            self._read_again(self._draft.options._replace(joins_accents=is_on))
        else:
            self._reading.start(self._rewrite(self._contents.lines))

    def _read_again(self, options: Options, then_focus: str = "") -> None:
        if self._draft:
            self._draft = self._draft._replace(options=options)
            self._reading.start(self._read(self._draft, then_focus))

    async def _read(self, draft: Draft, then_focus: str = "") -> None:
        """Read a file or pasted text, and show how. Unless it is refused, store it."""
        found = await _found_in(draft.data, draft.options)
        if not found:
            return
        if found.refusal:
            self._contents.close()
        else:
            draft = await self._store(found, draft)
        self._draft, self._shown = draft, found.preview.choices
        page.draw(*preview.changes(found, draft.is_pasted))
        page.draw(change("#lists-drop", checked=draft.options.drops_offensive))
        if then_focus and page.exists(then_focus):
            page.focus(then_focus)

    def _save_edit(self, lines: list[str]) -> None:
        async def save() -> None:
            await self._rewrite(lines)
            page.focus("#lists-edit")

        self._reading.start(save())

    async def _store(self, found: FoundList, draft: Draft) -> Draft:
        """Keep a reading of a file, unless the device has that very list. Then choose it."""
        own = self._lists.all().get(draft.list_id)
        if own and self._open == (draft.list_id, own):
            list_id, info = draft.list_id, _info(own.name, found)
            if not await self._lists.read_again(list_id, info, found.packed):
                forms.complain(STATUS, Phrase("lists.no.room"))
                return draft
        elif same_id := self._lists.id_of(found.name):
            list_id, draft = same_id, draft._replace(list_id="")
            await self._lists.mend(found.name, found.packed)
        else:
            list_id = await self._lists.add(_info(draft.title, found), found.packed)
            draft = draft._replace(list_id=list_id)
        await self._show_stored(list_id, found.packed)
        return draft

    async def _rewrite(self, lines: list[str]) -> None:
        """Store the open list with these entries, and forget the file that it came from."""
        options = Options(OUR_OWN, joins_accents=page.exists("#lists-accents:checked"))
        found = await _found_in(own_lists.as_tsv(lines), options)
        if not found or found.refusal or not self._open:
            return
        list_id, as_opened = self._open
        info, now = _info(as_opened.name, found), self._lists.all().get(list_id)
        if not now or now.text != as_opened.text:  # another tab has changed it, so keep both
            list_id = await self._lists.add(info, found.packed)
        elif not await self._lists.edit(list_id, info._replace(name=now.name), found.packed):
            forms.complain(STATUS, Phrase("lists.no.room"))
            return
        self._draft = None
        page.draw(hide("#lists-preview"))
        await self._show_stored(list_id, found.packed)

    async def _show_stored(self, list_id: str, packed: str) -> None:
        """Choose a list that has just been stored, and open it."""
        info = self._lists.all()[list_id]
        self._open = list_id, info
        self._menus.choose_in_view(list_id)
        await page.painted()  # each of these steps takes a while with a huge list
        self._contents.show(packed, info.name)
        key = "lists.kept" if await self._lists.is_saved(info) else "lists.unkept"
        forms.tell(STATUS, Phrase(key, size=list_size(info.words, info.phrases)))

    # The stored lists

    async def _follow(self) -> None:
        """Show the lists as they are now. An edit that is under way is left alone."""
        self._draw_stored()
        if not self._open or self._reading.is_busy or _is_editing():
            return
        list_id, as_opened = self._open
        if (now := self._lists.all().get(list_id)) != as_opened:
            self._close_list()
            forms.tell(STATUS)
            if now:
                await self._open_list(list_id)

    def _rename(self) -> None:
        if (title := page.value("#lists-name").strip()) and self._open:
            list_id, info = self._open
            self._open = list_id, info._replace(name=title)
            self._lists.rename(list_id, title)
            self._draft = self._draft and self._draft._replace(is_named=True)

    async def _open_or_remove(self, button: str) -> None:
        action, list_id = button.split(" ")
        self._reading.cancel()
        forms.tell(STATUS)
        if action == "remove":
            await self._lists.remove(list_id)
            page.focus("#undo-now")
        else:
            self._close_list()
            if await self._open_list(list_id):
                page.focus("#lists-card")

    async def _open_list(self, list_id: str) -> bool:
        if info := self._lists.all().get(list_id):
            if packed := await self._lists.read(info):
                self._open = list_id, info
                self._contents.show(packed, info.name)
                return True
            forms.complain(STATUS, Phrase("lists.damaged", name=info.name))
        return False

    def _close_list(self) -> None:
        self._open, self._draft = None, None
        self._contents.close()
        page.draw(hide("#lists-preview"))
        self._draw_stored()

    def _draw_stored(self) -> None:
        rows = [
            saved_rows.row(i, info.name, [list_size(info.words, info.phrases)], ["open", "remove"])
            for i, info in self._lists.all().items()
        ]
        page.draw(show("#lists-stored-part", bool(rows)), change("#lists-stored", rows))


def _info(title: str, found: FoundList) -> ListInfo:
    return ListInfo(title, found.words, found.phrases, found.name)


def _is_editing() -> bool:
    return page.exists("#lists-card:not([hidden]) #lists-editor:not([hidden])")


async def _found_in(data: bytes, options: Options) -> FoundList | None:
    """Read a list, with a bar for its progress. If it is refused, say why."""
    forms.tell(STATUS, Phrase("lists.reading"))
    _show_progress(0)
    try:
        found = await read_list(data, options, _show_progress)
    except JobFailed as failure:
        forms.complain(STATUS, failure.reason)
        return None
    finally:
        page.draw(hide("#lists-progress"))
    if found.refusal:
        forms.complain(STATUS, refusal(found.refusal))
    return found


def _show_progress(share: float) -> None:
    page.draw(change("#lists-progress", hidden=False, value=str(share)))
