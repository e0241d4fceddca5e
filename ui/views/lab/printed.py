"""The panel that shows what a student's code prints."""

from ui.platform import events, page
from ui.platform.nodes import change, empty, hide, show
from ui.work.task_slot import TaskSlot


class Printed:
    """Gathers text as it comes from the worker, and draws it at most once a frame."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._drawn = 0  # pieces
        self._is_cut = False
        self._drawing = TaskSlot()
        events.on_printed(self._add)
        events.on_signal("view", self.clear)

    def clear(self) -> None:
        """Empty the panel, and hide it."""
        self._drawing.cancel()
        self._pieces, self._drawn, self._is_cut = [], 0, False
        page.draw(hide("#printed-part, #printed-cut"), empty("#printed"))

    def _add(self, text: str, is_cut: bool) -> None:
        self._pieces.append(text)
        self._is_cut = is_cut
        if not self._drawing.is_busy:
            self._drawing.start(self._draw())

    async def _draw(self) -> None:
        while self._drawn < len(self._pieces):
            is_first, self._drawn = not self._drawn, len(self._pieces)
            page.draw(
                show("#printed-part"),
                change("#printed", ["".join(self._pieces)]),
                show("#printed-cut", self._is_cut),
            )
            if is_first and page.exists("#own-run:focus"):
                page.reveal("#printed-part")
            await page.painted()
