"""The menus of word lists. Every view has one, and they all offer the same lists."""

from engine import LISTS
from ui.model import word_lists
from ui.model.formats import quote
from ui.platform import events, page
from ui.platform.nodes import Child, change, make
from ui.platform.phrase import Phrase
from ui.storage import lists
from ui.storage.lists import Entry
from ui.widgets import notices

MENUS = "select[data-lists]"


class ListMenus:
    """Keeps the menus up to date as lists come and go."""

    def __init__(self) -> None:
        self._for_this_visit: dict[str, Child] = {}  # a link's list, and any that were not stored
        events.on_signal("restored", self.draw)
        self.draw()

    def stored(self) -> dict[str, Entry]:
        """The lists that are stored on this device."""
        return lists.entries(notices.tell)

    def titles(self) -> dict[str, Child]:
        """What the menus call each list, by the name that a link would use."""
        titles: dict[str, Child] = {name: Phrase(f"words.{name}") for name in LISTS}
        titles |= self._for_this_visit
        titles |= {name: entry.name for name, entry in self.stored().items() if entry.words}
        return titles

    def offer(self, name: str) -> None:
        """Add a link's list to the menus, if it is not in them."""
        if name not in self.titles() and not word_lists.is_stored(name):
            is_inline = word_lists.is_inline(name)
            self._for_this_visit[name] = Phrase("words.linked") if is_inline else quote(name)
            self.draw()

    def choose(self, menu: str, name: str) -> None:
        """Set one menu to a link's list, unless that has been removed meanwhile."""
        if name:
            self.offer(name)
        if name in self._options(menu):
            page.draw(change(menu, value=name))

    def that_have(self, name: str) -> list[str]:
        """The ids of the menus in which a list is chosen."""
        return [menu.id for menu in page.fields(MENUS) if menu.value == name]

    def choose_in(self, menu_ids: list[str], name: str) -> None:
        """Choose a list in some menus, as if the user had, if it is on offer."""
        for menu in (f"#{menu_id}" for menu_id in menu_ids):
            if name in self._options(menu) and page.value(menu) != name:
                page.draw(change(menu, value=name))
                events.send_input(menu)

    async def add(self, name: str, packed: str, entry: Entry) -> bool:
        """Store a list and offer it. Return whether it will outlast this visit."""
        is_kept = await lists.keep(name, packed, entry)
        if not is_kept and entry.words:
            self._for_this_visit[name] = entry.name
        self.draw()
        return is_kept

    async def replace(self, old_name: str, new_name: str) -> None:
        """Put one stored list in another's place, wherever that is chosen."""
        self.choose_in(self.that_have(old_name), new_name)
        await lists.replace(old_name, new_name)
        self.draw()

    async def remove(self, name: str) -> None:
        """Take a list off this device, and out of the menus."""
        self._for_this_visit.pop(name, None)
        await lists.remove(name)
        self.draw()

    def draw(self) -> None:
        """Fill in every menu. One whose chosen list has gone falls back on the first."""
        for menu in page.fields(MENUS):
            titles = self._options(f"#{menu.id}")
            options = [make("option", title, value=name) for name, title in titles.items()]
            chosen = menu.value if menu.value in titles else next(iter(titles))
            page.draw(change(f"#{menu.id}", options, value=chosen))
            if menu.value and menu.value != chosen:
                events.send_input(f"#{menu.id}")

    def _options(self, menu: str) -> dict[str, Child]:
        """A word set's menu has only one's own lists, even those that are all phrases."""
        if not page.exists(f"{menu}[data-lists=own]"):
            return self.titles()
        own = {
            name: title
            for name, title in self._for_this_visit.items()
            if word_lists.is_stored(name)
        }
        return {"": Phrase("builder.typed"), **own} | {n: e.name for n, e in self.stored().items()}
