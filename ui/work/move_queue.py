"""A player's moves, made one after another even if they come while the host is thinking."""

from collections import deque
from collections.abc import Awaitable, Callable

from ui.work.task_slot import TaskSlot

Move = Callable[[], Awaitable[None]]


class MoveQueue:
    """A queue of moves, made while `is_playing()` is true. See `TaskSlot` for `on_busy`."""

    def __init__(self, is_playing: Callable[[], bool], on_busy: Callable[[bool], None]) -> None:
        self._is_playing, self._slot = is_playing, TaskSlot(on_busy)
        self._waiting: deque[Move] = deque()

    @property
    def has_more(self) -> bool:
        """Whether a move is waiting for the one that is being made."""
        return bool(self._waiting)

    def add(self, move: Move) -> None:
        """Make a move once the earlier ones are done, if the game is then still going on."""
        if self._slot.is_busy:
            self._waiting.append(move)
        elif self._is_playing():
            self.start_with(move)

    def start_with(self, move: Move) -> None:
        """Drop any other moves, and make this one now."""
        self._waiting.clear()
        self._slot.start(self._make_all(move))

    def cancel(self) -> None:
        """Drop the move that is being made, and those after it."""
        self._slot.cancel()

    async def _make_all(self, first: Move) -> None:
        await first()
        while self._waiting and self._is_playing():
            await self._waiting.popleft()()
