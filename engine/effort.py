"""What long computations share: a memory with a limit, and a way to watch or pause them.

The engine calls `pulse` each time it has proved something and remembered it. A listener may raise
`Pause` there. Running the same task again is then quick as far as that point, and gets further.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from typing import TypeVar

from .index import WordSet

MOST_REMEMBERED = 60_000  # sets in one memo, each of up to a few kilobytes
SIFTED = 2_000  # sets that a full memo looks through; looking at all would hold up the page

T = TypeVar("T")

_listener: ContextVar[Callable[[], None] | None] = ContextVar("listener", default=None)


class Memo(dict[WordSet, T]):
    """Results by word set. When it is full it forgets small sets, which are quickest to redo."""

    def __setitem__(self, words: WordSet, value: T) -> None:
        if len(self) >= MOST_REMEMBERED:
            self._make_room()
        super().__setitem__(words, value)

    def _make_room(self) -> None:
        """Forget the smaller half of the oldest sets, and move the larger half to the back."""
        oldest = list(islice(self, SIFTED))
        for small in sorted(oldest, key=int.bit_count)[: len(oldest) // 2]:
            del self[small]
        kept = {large: self.pop(large) for large in oldest if large in self}
        self.update(kept)


class Pause(Exception):
    """Stop for now. Nothing that has been worked out is lost."""


@contextmanager
def listening(listener: Callable[[], None] | None) -> Iterator[None]:
    """Call `listener` on each pulse within the block."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def pulse() -> None:
    """Tell the listener, if there is one, that a step of work is done. It may raise `Pause`."""
    if listener := _listener.get():
        listener()
