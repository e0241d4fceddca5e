"""The job that finds the guess that mattered, by searching back from the end of a game."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from math import inf
from typing import TypeVar

from engine import Game
from engine.analysis.lines import LineResult, LineSearch
from ui.model import key_guess
from ui.model.key_guess import KeyGuess
from ui.model.round import Round
from ui.work.slices import Sliced

EFFORT = 1_000  # positions to expand, for each guess. A level or a daily puzzle has no limit
MOST_STEPS = 5_000  # the same against the perfect host, where the exact search takes over

T = TypeVar("T")
Working = Generator[None, None, T]  # yields between slices of work, and then returns a T


def key_guess_job(finished: Round) -> Iterator[KeyGuess | None]:
    """Yield None while searching, and then the key guess of a round's official game."""
    positions = finished.official_positions
    if finished.is_predictable:
        found = yield from _by_lines(finished)
    else:
        found = key_guess.by_odds(positions)
    if found.better and not finished.settings.opponent.runs_code:  # whose answers are not known
        reply = yield from _in_slices(partial(positions[found.move].guess, found.better))
        found = found._replace(answer=reply.pattern)
    if finished.official.status == "won":
        found = found._replace(verdict=[key_guess.praise(positions), *found.verdict])
    yield found


def _by_lines(finished: Round) -> Working[KeyGuess]:
    """The key guess against a host whose answers can be worked out."""
    positions, is_deal = finished.official_positions, finished.settings.is_dealt
    best = None
    if finished.official.status == "won":
        best = yield from _in_slices(lambda: finished.best)
        if finished.score == best:
            return key_guess.with_no_line(positions, is_proved=True)

    allowance = key_guess.allowance_to_beat(positions[-1])
    outlooks = yield from _search_backwards(positions, allowance, is_deal)
    if not (last := key_guess.last_chance(positions, outlooks)):
        return key_guess.with_no_line(positions, outlooks[0].proved)
    chance = last
    if positions[last.move].count == 1:
        # A miss with one word left teaches little. Look for a line that saves as many guesses.
        allowance -= key_guess.late_misses(positions)
        outlooks = yield from _search_backwards(positions, allowance, is_deal)
        chance = key_guess.last_chance(positions, outlooks) or last
    return (yield from _in_slices(partial(key_guess.by_line, positions, chance, last, best)))


def _search_backwards(
    positions: list[Game], allowance: int, is_deal: bool
) -> Working[dict[int, LineResult]]:
    """Search for a win before each move, from the last backwards, until one is found."""
    outlooks: dict[int, LineResult] = {}
    for move in reversed(range(len(positions) - 1)):
        outlooks[move] = yield from _best_line(positions[move], allowance, is_deal)
        if outlooks[move].line:
            break
    return outlooks


def _best_line(game: Game, allowance: int, is_deal: bool) -> Working[LineResult]:
    """The best line that can be found from a position, with a different allowance of guesses."""
    if not allowance:
        return LineResult(None)
    search = LineSearch(game.with_guesses(allowance), inf if is_deal else EFFORT)
    found = LineResult(None, proved=False)
    for method in search.run, search.best:  # any line first, in case the best takes too long
        call = Sliced(method, inf if is_deal else MOST_STEPS)
        yield from (None for _ in call)
        found = call.result if call.is_done else found
        if not found.line:
            break
    return found


def _in_slices(function: Callable[[], T]) -> Working[T]:
    call = Sliced(function)
    yield from (None for _ in call)
    return call.result
