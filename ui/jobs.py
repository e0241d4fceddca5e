"""Long work, done in slices. A job runs the same in the worker as on the page's own thread."""

import json
from collections.abc import Callable, Generator, Iterator
from math import inf
from time import monotonic
from typing import TypeVar

from engine import built_in
from engine.effort import Pause, listening
from engine.search import solver_for

SLICE_SECONDS = 0.03  # about two frames. Shorter, and too much goes on finding the place again
GENEROUS = 2  # guesses beyond the lower bound, with which a win is usually quick to prove

Report = dict[str, int]
T = TypeVar("T")


def slices(task: Callable[[], T]) -> Generator[int, None, T]:
    """Run an engine task, stopping after each slice to yield the steps that it has taken."""
    steps, deadline = 0, inf

    def on_pulse() -> None:
        nonlocal steps, deadline
        steps += 1
        deadline = min(deadline, monotonic() + SLICE_SECONDS)  # finding the place is not counted
        if monotonic() > deadline:
            raise Pause

    while True:
        deadline = inf
        try:
            with listening(on_pulse):
                return task()
        except Pause:
            yield steps


def par_job(words: str, length: int, cost: str) -> Iterator[Report]:
    """Bounds on par as they close in. In the last report they are equal."""
    solver = solver_for(built_in(words), length, cost)
    everything = solver.index.everything

    def close_in() -> int:
        solver.wins(everything, solver.floor(everything) + GENEROUS)
        return solver.need(everything)

    def report(steps: int) -> Report:
        bounds = solver.bounds(everything)
        most = min(bounds.most, len(solver.index.holding))  # no one needs more than every letter
        return {"least": bounds.least, "most": most, "steps": steps}

    yield from map(report, slices(close_in))
    yield report(0)


JOBS: dict[str, Callable[..., Iterator[Report]]] = {"par": par_job}


def serve(request: str, post: Callable[[str], None]) -> None:
    """What static/worker.js calls: do a job, and post each report, then a null."""
    name, arguments = json.loads(request)
    for report in JOBS[name](*arguments):
        post(json.dumps(report))
    post("null")
