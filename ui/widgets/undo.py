"""The bar that says what has just been removed or replaced, with a button to undo that."""

from ui.platform import events, page, tasks
from ui.platform.nodes import change, show
from ui.storage.showing import Showing
from ui.storage.trash import Trash


class UndoBar:
    """Offers this tab's entries in the trash, the newest first, until it is dismissed."""

    def __init__(self, trash: Trash, showing: Showing) -> None:
        self._trash, self._showing = trash, showing
        trash.on_discard = lambda entry_id: self._offer([*self._offered, entry_id])
        events.on_single_press("#undo-now", self._undo)
        events.on_press("#undo-close", self.dismiss)
        events.on_signal("view", self.dismiss)
        if self._offered:
            tasks.start(self._draw())

    def dismiss(self) -> None:
        """Put the bar away. What it offered stays in the trash."""
        self._offer([])

    @property
    def _offered(self) -> list[str]:
        return (self._showing.get("undo") or "").split()

    def _offer(self, entry_ids: list[str]) -> None:
        if entry_ids != self._offered:
            self._showing.set("undo", " ".join(entry_ids))
            tasks.start(self._draw())

    async def _undo(self) -> None:
        if offered := self._offered:
            await self._trash.restore(offered[-1])
            self._offer([each for each in self._offered if each != offered[-1]])

    async def _draw(self) -> None:
        entries = await self._trash.entries()
        said = [entries[each].description for each in self._offered if each in entries][-1:]
        if not said and page.exists("#undo-bar :focus"):
            page.focus_start()
        page.draw(change("#undo-text", said), show("#undo-bar button", bool(said)))
