"""The bar that says what has just been removed or replaced, with a button to undo that."""

from ui.platform import events, page, tasks
from ui.platform.nodes import change, say, show
from ui.platform.phrase import Phrase
from ui.storage.showing import Showing
from ui.storage.trash import Trash


class UndoBar:
    """Offers this tab's entries in the trash, the newest first, until it is dismissed."""

    def __init__(self, trash: Trash, showing: Showing) -> None:
        self._trash, self._showing = trash, showing
        self._is_watching = False  # the trash is opened only once there is something to show
        trash.on_discard = lambda entry_id: self._offer(
            [*dict.fromkeys([*self._offered, entry_id])]
        )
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
        entries = await self._trash.entries()
        if offered := [each for each in self._offered if each in entries]:
            await self._trash.restore(offered[-1])
            self._offer([each for each in self._offered if each != offered[-1]])

    async def _draw(self) -> None:
        if not self._is_watching:
            self._is_watching = True
            await self._trash.watch(self._draw)
        entries = await self._trash.entries()
        shown = [entries[each] for each in self._offered if each in entries][-1:]
        said = [entry.description for entry in shown]
        is_choice = any(entry.cause in ("conflict", "backup") for entry in shown)
        page.draw(say("#undo-now", Phrase("trash.use.other" if is_choice else "xray.undo")))
        if not said and page.exists("#undo-bar :focus"):
            page.focus_start()
        page.draw(change("#undo-text", said), show("#undo-bar button", bool(said)))
