"""Cut a long computation of the engine's into short slices, with room for other work between."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Generic, TypeVar

from engine.effort import Pause, listening

SLICE_SECONDS = 0.03  # about two frames. With less, resuming would take too large a share

T = TypeVar("T")


class Sliced(Generic[T]):
    """A function call that runs while it is iterated over. After each slice it gives its steps.

    A slice ends by raising `Pause` inside the engine. The next one calls the function afresh, and
    since the engine remembers what it has proved, that soon gets back to where it paused.

    >>> call = Sliced(lambda: 6 * 7)
    >>> list(call), call.result
    ([], 42)
    """

    is_done = False
    result: T  # once it is done

    def __init__(self, function: Callable[[], T], most_steps: float = inf) -> None:
        """After `most_steps` the iteration ends, and there is no result."""
        self._function, self._most_steps = function, most_steps
        self._steps, self._deadline = 0, inf

    def __iter__(self) -> Iterator[int]:
        while self._steps < self._most_steps:
            self._deadline = inf
            with suppress(Pause), listening(self._on_step):
                self.result, self.is_done = self._function(), True
                return
            yield self._steps

    def _on_step(self) -> None:
        self._steps += 1
        # The clock starts at the first step, so the time to resume is not counted.
        now = monotonic()
        self._deadline = min(self._deadline, now + SLICE_SECONDS)
        if now > self._deadline or self._steps >= self._most_steps:
            raise Pause
