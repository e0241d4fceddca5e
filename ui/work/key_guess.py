"""The job that finds the guess that mattered, by searching back from the end of a game."""

from collections.abc import Generator, Iterator
from functools import partial

from engine import Game
from engine.analysis.lines import LineResult, LineSearch
from ui.model import key_guess
from ui.model.key_guess import KeyGuess
from ui.model.round import Round
from ui.work.slices import Sliced

EFFORT = 400  # positions to expand, for each guess
MOST_STEPS = 5_000  # for each guess against the perfect host, where the exact search takes over


def key_guess_job(finished: Round) -> Iterator[KeyGuess | None]:
    """Yield None while searching, and then the key guess of a round's official game."""
    positions = finished.official_positions
    if finished.settings.opponent.runs_code:  # a student's host: its other answers are not known
        yield key_guess.by_odds(positions)
        return
    if finished.host == "honest":
        found = key_guess.by_odds(positions)
    else:
        found = yield from _by_lines(positions)
    if found.better:
        reply = Sliced(partial(positions[found.move].guess, found.better))
        yield from (None for _ in reply)
        found = found._replace(answer=reply.result.pattern)
    yield found


def _by_lines(positions: list[Game]) -> Generator[None, None, KeyGuess]:
    allowance = key_guess.allowance_to_beat(positions[-1])
    outlooks = yield from _search_backwards(positions, allowance)
    found = key_guess.by_lines(positions, outlooks, allowance)
    if positions[found.move].count > 1:
        return found

    # A miss with one word left teaches little. Look for a line that saves as many guesses.
    allowance -= key_guess.late_misses(positions)
    outlooks = yield from _search_backwards(positions, allowance)
    if not any(outlook.line for outlook in outlooks.values()):
        return found
    earlier = key_guess.by_lines(positions, outlooks, allowance)
    if positions[-1].status == "lost":
        return earlier._replace(verdict=[*earlier.verdict, found.verdict[0]])  # where it was lost
    return earlier


def _search_backwards(
    positions: list[Game], allowance: int
) -> Generator[None, None, dict[int, LineResult]]:
    """Search for a win before each move, from the last backwards, until one is found."""
    outlooks: dict[int, LineResult] = {}
    for move in reversed(range(len(positions) - 1)):
        outlooks[move] = yield from _search(positions[move], allowance)
        if outlooks[move].line:
            break
    return outlooks


def _search(game: Game, allowance: int) -> Generator[None, None, LineResult]:
    """Search for a winning line from a position, with a different allowance of guesses."""
    if not allowance:
        return LineResult(None)
    search = Sliced(LineSearch(game.with_guesses(allowance), EFFORT).run, MOST_STEPS)
    yield from (None for _ in search)
    return search.result if search.is_done else LineResult(None, proved=False)
