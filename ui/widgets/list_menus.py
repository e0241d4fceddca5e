"""The menus of word lists. Every view has one, and they all offer the same lists."""

from engine import LISTS
from ui.model import word_lists
from ui.model.formats import quote
from ui.platform import events, page
from ui.platform.nodes import Child, change, make
from ui.platform.phrase import Phrase
from ui.storage.lists import SavedLists

MENUS = "select[data-lists]"


class ListMenus:
    """Keeps the menus up to date as lists come, change and go, in this tab or in another.

    An option's value is what a link's `words` would be. In a word set's menu it is a list's id.
    """

    def __init__(self, saved: SavedLists) -> None:
        self.saved = saved
        self.just_added = ""  # the id of a new list, until a word set uses it
        self._linked: dict[str, Child] = {}  # lists that a link has named
        self._drawn = saved.all()  # the stored lists, as the menus have them
        self._lost: dict[str, str] = {}  # by menu: the id of its list, if that has been removed
        saved.records.watch(self._draw)
        events.on_edit(MENUS, lambda menu_id: self._lost.pop(menu_id, None))
        self._draw()

    def titles(self) -> dict[str, Child]:
        """What the menus call each list, by the name that a link would use."""
        built_in: dict[str, Child] = {name: Phrase(f"words.{name}") for name in LISTS}
        stored = {info.text: info.name for info in self.saved.all().values() if info.words}
        return built_in | self._linked | stored

    def offer(self, name: str) -> None:
        """Add a link's list to the menus, if it is not in them."""
        if name not in self.titles() and not word_lists.is_stored(name):
            is_inline = word_lists.is_inline(name)
            self._linked[name] = Phrase("words.linked") if is_inline else quote(name)
            self._draw()

    def choose(self, menu: str, name: str) -> None:
        """Set one menu to a link's list, unless that has been removed meanwhile."""
        if name:
            self.offer(name)
        if name in dict(self._options(menu, name)):
            self._fill(menu, name)

    def choose_in_view(self, list_id: str) -> None:
        """Choose a stored list in each menu of the view that is showing, as if the user had."""
        self.just_added = list_id
        for menu in page.fields(f"[data-screen={page.view()}] {MENUS}"):
            value = self._value_of(f"#{menu.id}", list_id)
            if value != menu.value and value in dict(self._options(f"#{menu.id}", "")):
                page.draw(change(f"#{menu.id}", value=value))
                events.send_input(f"#{menu.id}")

    def _draw(self) -> None:
        """Fill in every menu. It follows its list through an edit, a removal and an Undo."""
        before, self._drawn = self._drawn, self.saved.all()
        for field in page.fields(MENUS):
            menu, chosen = f"#{field.id}", field.value
            offered = dict(self._options(menu, chosen))
            followed = self._lost.get(field.id)
            if chosen not in offered:
                followed = next((i for i, info in before.items() if info.text == chosen), None)
            if followed in self._drawn:
                chosen = self.saved.text_of(followed)
            self._fill(menu, chosen if chosen in offered else next(iter(offered)))
            if field.value and page.value(menu) != field.value:
                events.send_input(menu)
            if followed and followed not in self._drawn:
                self._lost[field.id] = followed

    def _fill(self, menu: str, chosen: str) -> None:
        nodes = [make("option", title, value=value) for value, title in self._options(menu, chosen)]
        page.draw(change(menu, nodes, value=chosen))

    def _value_of(self, menu: str, list_id: str) -> str:
        return list_id if _is_for_word_sets(menu) else self.saved.text_of(list_id)

    def _options(self, menu: str, chosen: str) -> list[tuple[str, Child]]:
        """A word set's menu has only one's own lists, and keeps a chosen one that is removed."""
        stored = self.saved.all()
        if _is_for_word_sets(menu):
            titles: dict[str, Child] = {i: info.name for i, info in stored.items()}
            if chosen:
                titles.setdefault(chosen, Phrase("builder.source.removed"))
            return [("", Phrase("builder.typed")), *titles.items()]
        others = [pair for pair in self.titles().items() if not word_lists.is_stored(pair[0])]
        return others + [(info.text, info.name) for info in stored.values() if info.words]


def _is_for_word_sets(menu: str) -> bool:
    return page.exists(f"{menu}[data-lists=own]")
