"""What long computations share: a size-limited cache, and a hook to observe or pause them.

The engine calls `pulse` each time it has proved and cached a result. A listener may raise
`Pause` there. Running the same task again is then quick as far as that point, and gets further.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from typing import TypeVar

from .index import WordSet

MEMO_LIMIT = 60_000  # entries in one memo, each of up to a few kilobytes
EVICTION_BATCH = 2_000  # entries that a full memo examines; all of them would freeze the page

T = TypeVar("T")

_listener: ContextVar[Callable[[], None] | None] = ContextVar("listener", default=None)


class Memo(dict[WordSet, T]):
    """A cache keyed by word set. When full it evicts small sets, which are quickest to redo."""

    def __setitem__(self, words: WordSet, value: T) -> None:
        if len(self) >= MEMO_LIMIT:
            self._evict()
        super().__setitem__(words, value)

    def _evict(self) -> None:
        """Delete the smaller half of the oldest sets, and move the larger half to the back."""
        oldest = list(islice(self, EVICTION_BATCH))
        for small in sorted(oldest, key=int.bit_count)[: len(oldest) // 2]:
            del self[small]
        kept = {large: self.pop(large) for large in oldest if large in self}
        self.update(kept)


class Pause(Exception):
    """Raised by a listener to interrupt a computation. Results so far stay cached."""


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
