"""The dialog for one's own word lists. A list that has been read is stored and chosen at once."""

from typing import NamedTuple

from engine.reader import EVERYWHERE, Choices
from ui.model import own_lists, word_lists
from ui.model.formats import quote
from ui.model.phrases import list_size
from ui.platform import events, files, page
from ui.platform.files import File
from ui.platform.nodes import Node, change, hide, make, show
from ui.platform.phrase import Phrase
from ui.storage import lists
from ui.storage.lists import Entry
from ui.views.app import App
from ui.views.lists import preview
from ui.views.lists.contents import Contents
from ui.widgets import forms
from ui.widgets.list_menus import MENUS, ListMenus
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
    replaces: str = ""  # the stored list whose place a new reading takes


class Removed(NamedTuple):
    """What Undo would bring back."""

    name: str
    packed: str
    entry: Entry
    menus: list[str]  # in which it was chosen


async def begin(app: App) -> "ListsDialog":
    """Get the dialog ready, without opening it."""
    return ListsDialog(app.lists)


class ListsDialog:
    """Reads files and pasted words, and opens, renames and removes the stored lists."""

    def __init__(self, menus: ListMenus) -> None:
        self._menus, self._contents = menus, Contents(self._save_edit)
        self._name = ""  # of the list that is open
        self._draft: Draft | None = None  # None if that list has no file behind it
        self._shown = Choices()  # as the preview shows them
        self._removed: Removed | None = None
        self._reading = TaskSlot()
        events.on_press("#lists-pick", lambda: files.pick("#wordlist-file"))
        events.on_press("#lists-read", self._read_pasted)
        events.on_press("#lists-undo", self._undo)
        events.on_choice("#lists-table", self._press)
        events.on_edit("#lists-choices", self._choose)
        events.on("#lists-accents", "input", self._switch_accents)
        events.on("#lists-name", "input", self._rename)
        events.on_choice("#lists-stored", self._open_or_remove)

    async def open(self, file: File | None) -> None:
        """Open the dialog if it is closed, and read a file if one is given."""
        if not page.exists("#lists[open]"):
            if not page.exists("#lists-card:not([hidden]) #lists-editor:not([hidden])"):
                self._close_list()  # but an edit that was left unsaved is still there
            page.draw(hide("#lists-undo"))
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
            is_new = found.name not in self._menus.stored()
            await self._store(found, draft.title, draft.replaces)
            # The next reading takes this one's place, unless the device had this list before.
            is_ours = is_new or self._name == draft.replaces
            draft = draft._replace(replaces=self._name if is_ours else "")
        self._draft, self._shown = draft, found.preview.choices
        page.draw(*preview.changes(found, draft.is_pasted))
        page.draw(change("#lists-drop", checked=draft.options.drops_offensive))
        if then_focus and page.exists(then_focus):
            page.focus(then_focus)

    async def _save_edit(self, lines: list[str]) -> None:
        self._reading.cancel()
        await self._rewrite(lines)
        page.focus("#lists-edit")

    async def _rewrite(self, lines: list[str]) -> None:
        """Store the open list again with these entries. Its file no longer speaks for it."""
        options = Options(OUR_OWN, joins_accents=page.exists("#lists-accents:checked"))
        found = await _found_in(own_lists.as_tsv(lines), options)
        if found and not found.refusal:
            await self._store(found, page.value("#lists-name"), replaces=self._name)
            self._draft = None
            page.draw(hide("#lists-preview"))

    async def _store(self, found: FoundList, title: str, replaces: str) -> None:
        """Keep a list, perhaps in another's place. Then choose it, and open it."""
        name, stored = found.name, self._menus.stored()
        title = stored[name].name if name in stored else title
        is_kept = await self._menus.add(
            name, found.packed, Entry(title, found.words, found.phrases)
        )
        if is_kept and replaces not in ("", name):
            await self._menus.replace(replaces, name)
        behind_the_dialog = page.fields(f"[data-screen={page.view()}] {MENUS}")
        self._menus.choose_in([menu.id for menu in behind_the_dialog], name)
        self._name = name
        await page.painted()  # each of these steps takes a while with a huge list
        self._contents.show(found.packed, title)
        self._draw_stored()
        size = list_size(found.words, found.phrases)
        forms.tell(STATUS, Phrase("lists.kept" if is_kept else "lists.unkept", size=size))

    # The stored lists

    def _rename(self) -> None:
        title, entry = page.value("#lists-name").strip(), self._menus.stored().get(self._name)
        if title and entry:
            lists.write_entry(self._name, entry._replace(name=title))
            self._draft = self._draft._replace(title=title) if self._draft else None
            self._menus.draw()
            self._draw_stored()

    async def _open_or_remove(self, button: str) -> None:
        action, name = button.split(" ")
        self._reading.cancel()
        entry, packed = self._menus.stored().get(name), await lists.read_words(name)
        is_whole = word_lists.is_whole(name, packed.encode())
        self._close_list()
        if not entry:  # another press, or another tab, came first
            return
        if action == "remove":
            self._removed = (
                Removed(name, packed, entry, self._menus.that_have(name)) if is_whole else None
            )
            await self._menus.remove(name)
            self._draw_stored()
            page.draw(show("#lists-undo", is_whole))
            forms.tell(STATUS, Phrase("lists.removed", name=entry.name))
            page.focus("#lists-undo" if is_whole else "#lists-pick")
        elif is_whole:
            self._name = name
            self._contents.show(packed, entry.name)
            forms.tell(STATUS)
            page.focus("#lists-card")
        else:
            forms.complain(STATUS, Phrase("lists.damaged", name=entry.name))

    async def _undo(self) -> None:
        if removed := self._removed:
            await self._menus.add(removed.name, removed.packed, removed.entry)
            self._menus.choose_in(removed.menus, removed.name)
        page.draw(hide("#lists-undo"))
        self._draw_stored()
        forms.tell(STATUS)
        page.focus("#lists-pick")

    def _close_list(self) -> None:
        self._name, self._draft = "", None
        self._contents.close()
        page.draw(hide("#lists-preview"))
        self._draw_stored()

    def _draw_stored(self) -> None:
        rows = [_stored_row(name, entry) for name, entry in self._menus.stored().items()]
        page.draw(show("#lists-stored-part", bool(rows)), change("#lists-stored", rows))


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


def _stored_row(name: str, entry: Entry) -> Node:
    def button(action: str, text: Phrase, label: Phrase) -> Node:
        return make(
            "button", make("span", text), type="button", value=f"{action} {name}", data_label=label
        )

    size = make("small", list_size(entry.words, entry.phrases), class_="soft")
    return make(
        "li",
        make("p", make("b", entry.name), size),
        button("open", Phrase("lists.view"), Phrase("lists.view.label", name=entry.name)),
        button("remove", Phrase("lists.remove"), Phrase("lists.remove.label", name=entry.name)),
    )
