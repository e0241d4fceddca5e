"""Grade guesses against perfect play.

>>> from engine import Rules, new_game
>>> game = new_game(["bill", "fill", "hill"], Rules(4, 3, "miss")).guess("i").guess("z")
>>> [(move.grade, move.better) for move in review(game)]
[('best', ''), ('slip', 'lbfh')]
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..game import Game
from ..guessers.perfect import is_sure, sure_letters
from ..guessers.turn import Turn

Grade = Literal[
    "best",  # no letter would have needed fewer guesses
    "safe",  # it kept a sure win, but used up a spare guess
    "slip",  # it gave away a sure win
    "weak",  # there was no sure win, and another letter would have needed fewer guesses
]


class Appraisal(NamedTuple):
    """How one guess compares with perfect play. A field is None until it has been computed."""

    least: int  # bounds on the guesses that a sure win needed, before this one
    most: int
    winnable: bool | None = None  # whether there were that many left
    grade: Grade | None = None
    better: str = ""  # for a slip, each letter that keeps the win; otherwise one best letter
    proved: bool = False  # until it is, "safe" may yet turn out "best", and `better` may grow


def review(game: Game) -> list[Appraisal]:
    """The proved appraisal of each guess so far."""
    moves = zip(game.history, game.guessed, strict=False)
    return [list(appraisals(before, letter))[-1] for before, letter in moves]


def appraisals(game: Game, letter: str) -> Iterator[Appraisal]:
    """Appraise a guess of `letter` in steps, yielding what is known after each one.

    Every appraisal is true, so a caller may stop early. The last one is complete and proved.
    """
    turn = Turn.of(game)
    solver, budget = turn.solver, turn.budget
    spent_on_hits = budget - turn.left  # a budget includes these, but an appraisal does not

    # First, what is known without a search.
    bounds = solver.bounds(turn.alive)
    known = Appraisal(bounds.least - spent_on_hits, bounds.most - spent_on_hits)
    yield known

    # Next, whether there was a sure win. Both calls also tighten `bounds`.
    solver.floor(turn.alive)
    winnable = solver.wins(turn.alive, budget)
    known = Appraisal(bounds.least - spent_on_hits, bounds.most - spent_on_hits, winnable)
    yield known

    if winnable and not is_sure(turn, letter, budget):
        # The guess gave the win away, so list the letters that would have kept it.
        known = known._replace(least=turn.left, most=turn.left, grade="slip")
        yield known
        for better in sure_letters(turn, budget):
            known = known._replace(better=known.better + better)
            yield known
    else:
        # The guess lost nothing, so ask whether any letter needed fewer guesses.
        known = known._replace(grade="safe" if winnable else None)
        yield known
        need = solver.need(turn.alive)
        known = known._replace(least=need - spent_on_hits, most=need - spent_on_hits)
        yield known
        if is_sure(turn, letter, need):
            known = known._replace(grade="best")
        else:
            known = known._replace(grade="safe" if winnable else "weak")
            yield known
            known = known._replace(better=next(sure_letters(turn, need)))
    yield known._replace(proved=True)
