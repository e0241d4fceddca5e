"""The jobs that search: par for a list with no book, and the review of a game."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from operator import ge

from engine.grades import appraisals
from engine.search import solver_for
from engine.search.book import booked_par
from ui import wordlists
from ui.jobs import Report, Sliced
from ui.settings import read_settings

GENEROUS = 2  # guesses beyond the lower bound, with which a win is usually quick to prove
FIRST_LOOK = 20  # the review first gives each guess this fraction of its effort


def par_job(words: str, length: int, cost: str) -> Iterator[Report]:
    """Bounds on par as they close in. In the last report they are equal."""
    if booked := booked_par(wordlists.named(words), length, cost):
        yield {"least": booked, "most": booked, "steps": 0}
        return
    solver = solver_for(wordlists.named(words), length, cost)
    everything = solver.index.everything

    def close_in() -> int:
        solver.wins(everything, solver.floor(everything) + GENEROUS)
        return solver.need(everything)

    def report(steps: int) -> Report:
        bounds = solver.bounds(everything)
        return {"least": bounds.least, "most": bounds.most, "steps": steps}

    yield from map(report, Sliced(close_in))
    yield report(0)


def proved_par(report: Report) -> int | None:
    return report["least"] if report["least"] == report["most"] else None


def review_job(texts: dict[str, str], moves: str, effort: int) -> Iterator[Report]:
    """The appraisals of a game as they firm up. No guess gets many more than `effort` steps."""
    settings, _ = read_settings(texts)
    replay = Sliced(partial(settings.game, moves))
    yield from ({} for _ in replay)
    opening = len(settings.game().guessed)
    guesses = list(zip(replay.result.history, moves, strict=False))[opening:]
    known = [next(appraisals(*guess)) for guess in guesses]

    def appraise(move: int) -> None:
        for appraisal in appraisals(*guesses[move]):
            known[move] = appraisal

    # The late positions are small, and a first look settles most. Then come the hard ones.
    latest_first = list(reversed(range(len(known))))
    tasks = [(most, move) for most in (effort // FIRST_LOOK, effort) for move in latest_first]
    for done, (most, move) in enumerate(tasks):
        if not known[move].proved:
            for _ in takewhile(partial(ge, most), Sliced(partial(appraise, move))):
                yield {"moves": known, "progress": done / len(tasks)}
    yield {"moves": known, "progress": 1}
