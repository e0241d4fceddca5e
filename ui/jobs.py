"""Long work, done in slices. A job runs the same in a worker as on the page's own thread.

A job is a function that yields reports. An empty one only says that the job is alive.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Any, Generic, TypeVar

from engine.data import DATA, NotHereYet
from engine.effort import Pause, listening
from ui import parts

SLICE_SECONDS = 0.03  # about two frames. Shorter, and too much goes on finding the place again

Report = dict[str, Any]
Job = Callable[..., Iterator[Report]]
T = TypeVar("T")


class Sliced(Generic[T]):
    """An engine task. Iterating runs it a slice at a time, and gives the steps taken so far."""

    result: T  # once the iteration has ended

    def __init__(self, task: Callable[[], T]) -> None:
        self._task = task
        self._steps, self._deadline = 0, inf

    def __iter__(self) -> Iterator[int]:
        while True:
            self._deadline = inf
            with suppress(Pause), listening(self._on_pulse):
                self.result = self._task()
                return
            yield self._steps

    def _on_pulse(self) -> None:
        self._steps += 1
        # The clock starts at the first pulse, so finding the place again is not counted.
        now = monotonic()
        self._deadline = min(self._deadline, now + SLICE_SECONDS)
        if now > self._deadline:
            raise Pause


class Server:
    """The worker's end. A request starts a job; it, and each empty one after it, gets a report."""

    def __init__(self) -> None:
        self._reports: Iterator[Report] = iter(())

    def answer(self, request: str) -> str:
        try:
            if request:
                module, job, arguments = json.loads(request)
                self._reports = getattr(parts.module(module), job)(*arguments)
            return json.dumps(next(self._reports, None))
        except NotHereYet as missing:  # the page will send the file, and then the request again
            return json.dumps({"missing": missing.name})


def put(name: str, content: bytes) -> None:
    """Add a file to data/."""
    (DATA / name).parent.mkdir(parents=True, exist_ok=True)
    (DATA / name).write_bytes(content)
