"""Run one task at a time, so that work for an old state of the page never draws on a new one."""

from asyncio import Task
from collections.abc import Callable

from ui.platform import tasks
from ui.platform.tasks import Work


class TaskSlot:
    """Holds one task. Starting another cancels it.

    The callback `on_busy` gets True when a task has to wait, and False when it ends or is
    cancelled. It is not called for a task that ends at once.
    """

    def __init__(self, on_busy: Callable[[bool], None] = lambda _: None) -> None:
        self._task: Task[None] | None = None
        self._on_busy = on_busy

    @property
    def is_busy(self) -> bool:
        """Whether a task is still running."""
        return self._task is not None and not self._task.done()

    def start(self, work: Work) -> None:
        """Cancel the last task, and start this one. It runs at once, until it first has to wait."""
        self.cancel()
        task = tasks.start(work)
        if not task.done():
            self._task = task
            task.add_done_callback(self._release)
            self._on_busy(True)

    def cancel(self) -> None:
        """Cancel the task, if there is one. It stops at its current `await`."""
        if self._task:
            self._task.cancel()
            self._release(self._task)

    def _release(self, task: Task[None]) -> None:
        if task is self._task:  # and not an older task that it replaced
            self._task = None
            self._on_busy(False)
