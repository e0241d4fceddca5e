"""Long work, done in slices. A job runs the same in the worker as on the page's own thread."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import takewhile
from math import inf
from operator import ge
from time import monotonic
from typing import Any, Generic, TypeVar

from engine import Appraisal, Game, built_in
from engine.effort import Pause, listening
from engine.grades import appraisals
from engine.search import solver_for
from engine.search.book import read_book
from ui.settings import read_settings

SLICE_SECONDS = 0.03  # about two frames. Shorter, and too much goes on finding the place again
GENEROUS = 2  # guesses beyond the lower bound, with which a win is usually quick to prove

Report = dict[str, Any]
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
        self._deadline = min(self._deadline, monotonic() + SLICE_SECONDS)
        if monotonic() > self._deadline:
            raise Pause


def par_job(words: str, length: int, cost: str) -> Iterator[Report]:
    """Bounds on par as they close in. In the last report they are equal."""
    if booked := read_book(built_in(words), cost).par(length):
        yield {"least": booked, "most": booked, "steps": 0}
        return
    solver = solver_for(built_in(words), length, cost)
    everything = solver.index.everything

    def close_in() -> int:
        solver.wins(everything, solver.floor(everything) + GENEROUS)
        return solver.need(everything)

    def report(steps: int) -> Report:
        bounds = solver.bounds(everything)
        return {"least": bounds.least, "most": bounds.most, "steps": steps}

    yield from map(report, Sliced(close_in))
    yield report(0)


def review_job(texts: dict[str, str], moves: str, effort: int) -> Iterator[Report]:
    """The appraisals of a game as they firm up. No guess gets many more than `effort` steps."""
    settings, _ = read_settings(texts)
    game = settings.game()
    known: list[Appraisal] = []
    positions: list[tuple[Game, str]] = []
    for letter in moves[len(game.guessed) :]:
        positions.append((game, letter))
        known.append(next(appraisals(game, letter)))
        reply = Sliced(partial(game.guess, letter))
        yield from ({} for _ in reply)
        game = reply.result

    def appraise(move: int) -> None:
        for appraisal in appraisals(*positions[move]):
            known[move] = appraisal

    # The late positions are small, and a quick look settles most. Then come the hard ones.
    tasks = [(n, move) for n in (effort // 20, effort) for move in reversed(range(len(known)))]
    for done, (most, move) in enumerate(tasks):
        if not known[move].proved:
            for _ in takewhile(partial(ge, most), Sliced(partial(appraise, move))):
                yield {"moves": known, "progress": done / len(tasks)}
    yield {"moves": known, "progress": 1}


JOBS: dict[str, Callable[..., Iterator[Report]]] = {"par": par_job, "review": review_job}


class Server:
    """The worker's end. A request starts a job; it, and each empty one after it, gets a report."""

    def __init__(self) -> None:
        self._reports: Iterator[Report] = iter(())

    def answer(self, request: str) -> str:
        if request:
            name, arguments = json.loads(request)
            self._reports = JOBS[name](*arguments)
        return json.dumps(next(self._reports, None))
