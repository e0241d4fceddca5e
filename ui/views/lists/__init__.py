"""The dialog for one's own word lists. A list is stored and chosen once no question is left."""

from functools import partial

from ui.model import own_lists
from ui.model.formats import number, quote
from ui.model.phrases import list_size
from ui.model.preview.lines import Lines
from ui.model.preview.state import Preview
from ui.platform import events, files, page, tasks
from ui.platform.files import File
from ui.platform.nodes import change, hide, say, show
from ui.platform.phrase import Phrase
from ui.storage.kinds import IMPORT
from ui.views.app import App
from ui.views.lists import contents
from ui.views.lists.contents import TextEditor
from ui.views.lists.open_list import OpenList
from ui.views.lists.waiting import WaitingLists
from ui.widgets import forms, notices, saved_rows
from ui.widgets.list_menus import ListMenus
from ui.widgets.list_preview import ListPreview
from ui.work.jobs import JobFailed
from ui.work.list_reading import FEW_LINES, refuse_if_too_large

STATUS = "#lists-status"


async def begin(app: App) -> "ListsDialog":
    """Get the dialog ready, without opening it."""
    waiting = WaitingLists(app.lists.saved, await app.storage.open(IMPORT), app.storage.trash)
    return ListsDialog(app.lists, waiting)


class ListsDialog:
    """Reads files and pasted words, and opens, corrects, renames and removes the stored lists."""

    def __init__(self, menus: ListMenus, waiting: WaitingLists) -> None:
        self._menus, self._lists, self._waiting = menus, menus.saved, waiting
        self._open: OpenList | None = None
        self._reminder: Phrase | None = None  # the notice that a question is still open
        self._preview = ListPreview("lists", self._take_change, masks=True)
        self._editor = TextEditor(self._save_edit)
        self._lists.records.watch(self._follow)
        waiting.records.watch(self._follow_waiting)
        events.on_press("#lists-pick", lambda: files.pick("#wordlist-file"))
        events.on_press("#lists-read", self._read_pasted)
        events.on("#lists-accents", "input", self._switch_accents)
        events.on("#lists-drop", "input", self._switch_offensive)
        events.on("#lists-name", "input", self._rename)
        events.on_press("#lists-edit", self._edit)
        events.on_press("#lists-export", self._export)
        events.on_single_press("#lists-discard", self._discard)
        events.on_single_choice("#lists-stored", self._open_or_remove)
        events.on_single_choice("#lists-waiting", self._resume_or_remove)
        events.on("#lists", "close", self._remind)
        events.on_leaving(self._would_lose_work)

    @property
    def _is_at_work(self) -> bool:
        """Whether the open list is being read or typed in, or has anything that is not stored."""
        is_typing = self._editor.is_open or page.exists("#lists .editing")
        return is_typing or bool(self._open and (self._open.is_unsaved or self._open.lock.locked()))

    async def open(self, file: File | None) -> None:
        """Open the dialog if it is closed, and read a file if one is given."""
        if not page.exists("#lists[open]"):
            if self._reminder:
                notices.withdraw(self._reminder)
            if not self._is_at_work:
                self._switch_to(None)
            page.open_dialog("#lists")
        if not file or not self._may_leave():
            return
        try:
            refuse_if_too_large(file.size)
        except JobFailed as failure:
            forms.complain(STATUS, failure.reason)
            return
        title = quote(file.name.rpartition(".")[0] or file.name)
        await self._begin(OpenList(self._lists, title, await file.read()))

    # Reading and storing

    async def _read_pasted(self) -> None:
        if self._may_leave():
            page.focus(STATUS)
            title = page.text(Phrase("lists.pasted"))
            await self._begin(OpenList(self._lists, title, page.value("#lists-text")))

    async def _begin(self, new: OpenList) -> None:
        """Read a file or a text. One that was already waiting goes on from where it was left."""
        self._switch_to(None)
        await self._go_on_with(self._waiting.take(new.id) or new)

    async def _go_on_with(self, opened: OpenList) -> None:
        self._switch_to(opened)
        await self._settle(opened)

    def _take_change(self, preview: Preview) -> None:
        if self._open:
            self._open.preview = preview
            tasks.start(self._settle(self._open))

    async def _settle(self, opened: OpenList) -> None:
        """Read a list if it needs that, and store it unless it has a question.

        This is never cancelled, so a list is stored even if the user has gone on to another.
        """
        async with opened.lock:
            try:
                if not opened.preview or opened.preview.is_stale:
                    await self._read(opened)
                if not opened.preview or opened.preview.is_stale:
                    return  # a later choice is waiting for its turn
                if opened.preview.question:
                    self._tell(opened, Phrase("lists.asks"))
                elif opened.is_unsaved:
                    await self._store(opened)
                elif opened.stored:
                    await self._tell_saved(opened)
            except JobFailed as failure:
                if opened is self._open:
                    forms.complain(STATUS, failure.reason)
            finally:
                self._show_progress(opened, None)
                if opened is self._open or opened in self._waiting:  # and was not discarded
                    self._waiting.keep(opened)
        self._draw()

    async def _read(self, opened: OpenList) -> None:
        self._tell(opened, Phrase("lists.reading"))
        self._show_progress(opened, 0)
        await opened.read(partial(self._show_progress, opened))
        if opened is self._open and opened.preview:
            self._show(opened)
            if opened.preview.question and page.exists(f"{STATUS}:focus"):
                self._preview.focus()
            await page.painted()  # each of these steps takes a while with a huge list

    async def _store(self, opened: OpenList) -> None:
        if opened.preview and len(opened.preview.lines) >= FEW_LINES:
            self._tell(opened, Phrase("lists.saving"))
        packed = await opened.store()
        if opened is self._open and opened.stored:
            self._menus.choose_in_view(opened.stored[0])
            await page.painted()
        if opened is self._open:
            page.draw(*contents.facts(packed))
        await self._tell_saved(opened)

    async def _tell_saved(self, opened: OpenList) -> None:
        if opened.stored:
            info = opened.stored[1]
            key = "lists.kept" if await self._lists.is_saved(info) else "lists.unkept"
            self._tell(opened, Phrase(key, size=list_size(info.words, info.phrases)))

    def _tell(self, opened: OpenList, phrase: Phrase) -> None:
        if opened is self._open:
            forms.tell(STATUS, phrase)

    def _show_progress(self, opened: OpenList, share: float | None) -> None:
        if opened is self._open:
            page.draw(change("#lists-progress", hidden=share is None, value=str(share or 0)))

    # The open list

    async def _switch_accents(self) -> None:
        if self._open:
            self._open.joins_accents = page.exists("#lists-accents:checked")
            await self._settle(self._open)

    def _switch_offensive(self) -> None:
        is_on = page.exists("#lists-drop:checked")
        if self._preview.finish_edit() and self._open and (preview := self._open.preview):
            places = self._open.offensive
            dropped = preview.dropped(*places, reason="offensive")
            kept = preview.kept(*(i for i in places if preview[i].reason == "offensive"))
            self._preview.change_to(dropped if is_on else kept)
        self._draw()

    def _rename(self) -> None:
        if (title := page.value("#lists-name").strip()) and self._open:
            self._open.rename(title)
            self._waiting.keep(self._open)

    async def _entries(self) -> str | None:
        """The lines of the open list, once its corrections are stored."""
        if not (opened := self._open) or not self._preview.finish_edit():
            return None
        async with opened.lock:
            packed = await self._lists.read(opened.stored[1]) if opened.stored else ""
        if not packed:
            forms.complain(STATUS, Phrase("lists.damaged", name=opened.title))
        return own_lists.text_in(packed) if packed and opened is self._open else None

    async def _edit(self) -> None:
        if text := await self._entries():
            self._editor.open(text, self._preview.search_text)

    async def _export(self) -> None:
        if text := await self._entries():
            contents.export(text, page.value("#lists-name").strip() or "words")

    async def _save_edit(self, text: str) -> None:
        if opened := self._open:
            opened.replace_entries(text)
            forms.tell(STATUS)
            self._show(opened)
            page.focus("#lists-card")
            await self._settle(opened)

    async def _discard(self) -> None:
        opened, self._open = self._open, None
        self._switch_to(None)
        page.focus("#lists-pick")
        if opened:
            await self._waiting.discard(opened.id)

    def _remind(self) -> None:
        self._preview.finish_edit()
        if asking := [each for each in self._unsaved() if each.has_question]:
            self._reminder = Phrase("lists.unanswered", name=asking[-1].title)
            notices.tell(self._reminder)

    # Going from one list to another

    def _unsaved(self) -> list[OpenList]:
        """The lists that have been open during this visit, and wait."""
        return [*self._waiting.left(), *(x for x in [self._open] if x and x.is_waiting)]

    def _would_lose_work(self) -> bool:
        """Whether the user has typed or corrected anything that would go with the page."""
        corrected = (each for each in self._unsaved() if each.is_corrected)
        return self._editor.is_open or not all(map(self._waiting.is_kept, corrected))

    def _may_leave(self) -> bool:
        """Whether another list may take the open one's place, with nothing typed being lost."""
        if self._editor.is_open:
            forms.complain(STATUS, Phrase("lists.finish.edit"))
        return not self._editor.is_open and self._preview.finish_edit()

    def _switch_to(self, opened: OpenList | None) -> None:
        if self._open:
            self._waiting.leave(self._open)
        self._open = opened
        forms.tell(STATUS)
        page.draw(hide("#lists-progress, #lists-facts, #lists-accents-part"))
        self._show(opened)

    async def _resume_or_remove(self, button: str) -> None:
        action, list_id = button.split(" ")
        if action == "remove":
            page.focus("#lists-pick")
            await self._waiting.discard(list_id)
            self._draw()
        elif self._may_leave() and (opened := self._waiting.take(list_id)):
            await self._go_on_with(opened)
            page.focus("#lists-card")

    async def _open_or_remove(self, button: str) -> None:
        action, list_id = button.split(" ")
        if action == "remove":
            await self._lists.remove(list_id)
            page.focus("#undo-now")
        elif self._may_leave():
            self._switch_to(None)
            if await self._open_stored(list_id):
                page.focus("#lists-card")

    async def _open_stored(self, list_id: str) -> bool:
        if info := self._lists.all().get(list_id):
            if packed := await self._lists.read(info):
                self._switch_to(OpenList.from_storage(self._lists, list_id, info, packed))
                page.draw(*contents.facts(packed))
                return True
            forms.complain(STATUS, Phrase("lists.damaged", name=info.name))
        return False

    async def _follow(self) -> None:
        """Show the lists as they are now. Work that is under way is left alone."""
        self._draw()
        opened = self._open
        if not opened or not opened.stored or self._is_at_work:
            return
        list_id, as_seen = opened.stored
        if self._lists.all().get(list_id) != as_seen:
            self._switch_to(None)
            await self._open_stored(list_id)

    async def _follow_waiting(self) -> None:
        """Take up what another tab has done with the waiting lists."""
        self._waiting.forget_outdated()
        if (opened := self._open) and self._waiting.is_outdated(opened):
            self._open = None
            self._switch_to(newer := self._waiting.take(opened.id))
            if newer:
                await self._settle(newer)
        self._draw()

    # Drawing

    def _show(self, opened: OpenList | None) -> None:
        self._preview.show(opened.preview if opened and opened.preview else Preview(Lines("")))
        page.draw(change("#lists-name", value=opened.title if opened else ""))
        self._draw()

    def _draw(self) -> None:
        stored = [
            saved_rows.row(i, info.name, [list_size(info.words, info.phrases)], ["open", "remove"])
            for i, info in self._lists.all().items()
        ]
        opened, preview = self._open, self._open.preview if self._open else None
        waiting = [
            saved_rows.row(i, title, [], ["open", "remove"])
            for i, title in self._waiting.titles().items()
            if not opened or i != opened.id
        ]
        page.draw(
            show("#lists-stored-part", bool(stored)),
            change("#lists-stored", stored),
            show("#lists-waiting-part", bool(waiting)),
            change("#lists-waiting", waiting),
            show("#lists-card", bool(preview)),
        )
        if not opened or not preview:
            return
        if not page.exists("#lists-name:focus"):
            page.draw(change("#lists-name", value=opened.title))
        is_pending = (opened.is_unsaved and not opened.lock.locked()) or bool(preview.question)
        page.draw(
            show("#lists-edit, #lists-export", bool(opened.stored) and not is_pending),
            show("#lists-discard", is_pending),
            show("#lists-drop-part", bool(opened.offensive)),
            say("#lists-drop-label", Phrase("lists.drop", n=number(len(opened.offensive)))),
            change("#lists-drop", checked=all(preview[i].reason for i in opened.offensive)),
        )
