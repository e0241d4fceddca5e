"""The panel that shows what a student's code prints."""

from ui.platform import events, page
from ui.platform.nodes import change, empty, hide, show
from ui.work.task_slot import TaskSlot


class Printed:
    """Gathers the lines as they come from the worker, and draws them at most once a frame."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._drawn = 0  # lines
        self._is_cut = False
        self._drawing = TaskSlot()
        events.on_printed(self._add)
        events.on_signal("view", self.clear)

    def clear(self) -> None:
        """Empty the panel, and hide it."""
        self._drawing.cancel()
        self._lines, self._drawn, self._is_cut = [], 0, False
        page.draw(hide("#printed-part, #printed-cut"), empty("#printed"))

    def _add(self, line: str, is_cut: bool) -> None:
        self._lines.append(line)
        self._is_cut = is_cut
        if not self._drawing.is_busy:
            self._drawing.start(self._draw())

    async def _draw(self) -> None:
        while self._drawn < len(self._lines):
            is_first, self._drawn = not self._drawn, len(self._lines)
            page.draw(
                show("#printed-part"),
                change("#printed", ["".join(self._lines)]),
                show("#printed-cut", self._is_cut),
            )
            if is_first and page.exists("#own-run:focus"):
                page.reveal("#printed-part")
            await page.painted()
