"""Search jobs: par where it is not precomputed, and the review of a game."""

from collections.abc import Iterator
from functools import partial

from engine import LEVELS
from engine.analysis.grades import appraisals
from engine.search import solver_for
from engine.search.book import par_from_book
from ui.model import word_lists
from ui.model.par import ParBounds
from ui.model.review import Grading
from ui.model.round import Round
from ui.model.settings import read_settings
from ui.work.slices import Sliced

EFFORT = 10_000  # steps of search for each guess in a review: a few seconds on a phone
MARGIN = 2  # guesses beyond the lower bound, with which a win is usually quick to prove
FIRST_PASS_DIVISOR = 20  # the review's first pass divides the effort by this


def par_job(words: str, length: int, cost: str) -> Iterator[ParBounds]:
    """Yield ever tighter bounds on par. The last pair are equal."""
    if booked := par_from_book(word_lists.named(words), length, cost):
        yield ParBounds(booked, booked)
        return
    solver = solver_for(word_lists.named(words), length, cost)
    everything = solver.index.everything

    def close_in() -> int:
        solver.wins(everything, solver.floor(everything) + MARGIN)
        return solver.need(everything)

    search = Sliced(close_in)
    for steps in search:
        bounds = solver.bounds(everything)
        yield ParBounds(bounds.least, bounds.most, steps)
    yield ParBounds(search.result, search.result)


def quick_par(words: str, length: int, cost: str) -> ParBounds:
    """The precomputed par, or else the bounds from one time slice of search."""
    return next(par_job(words, length, cost))


def par_of(current: Round) -> int | None:
    """The par of a round's game, or None if it needs a long search."""
    settings, allowance = current.settings, current.official.rules.guesses
    if settings.level:
        return allowance - LEVELS[settings.level - 1].spare
    if settings.daily:
        return settings.daily_deal.par if settings.daily_deal else allowance
    return quick_par(settings.words, settings.length, settings.cost).par


def review_job(texts: dict[str, str], moves: str, effort: int) -> Iterator[Grading | None]:
    """Yield a game's grades as they improve. Each guess gets about `effort` steps at most."""
    settings, _ = read_settings(texts)
    replay = Sliced(partial(settings.game, moves))
    for _ in replay:
        yield None
    opening = len(settings.game().guessed)  # preset letters, which the player did not choose
    positions, letters = replay.result.history[opening:-1], moves[opening:]
    known = [next(appraisals(*guess)) for guess in zip(positions, letters, strict=True)]

    def appraise(i: int) -> None:
        for appraisal in appraisals(positions[i], letters[i]):
            known[i] = appraisal

    # Late positions are small, and a short first pass settles most. The rest get full effort.
    latest_first = list(reversed(range(len(known))))
    first_pass = [(i, effort // FIRST_PASS_DIVISOR) for i in latest_first]
    full_effort = [(i, effort) for i in latest_first]
    tasks = first_pass + full_effort
    for done, (i, most_steps) in enumerate(tasks):
        if known[i].proved:
            continue
        for _ in Sliced(partial(appraise, i), most_steps):
            yield Grading(list(known), done / len(tasks))
    yield Grading(known, 1)
