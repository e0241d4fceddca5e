"""A guesser that never lets a sure win slip."""

from engine.guessers.simple import frequency
from engine.guessers.turn import Turn
from engine.search import solver_for


def perfect(turn: Turn) -> str:
    """A letter that wins against every host. If there is none, the letter in most candidates."""
    return sure_letter(turn) or frequency(turn)


def sure_letter(turn: Turn) -> str | None:
    """Of the letters that keep a sure win, the one in most candidates. None if there is no win."""
    solver = solver_for(turn.words, len(turn.pattern), turn.cost)
    if not solver.wins(turn.alive, turn.budget):
        return None
    # The hits of any letter are subsets, and so are won too. Only its miss can go wrong.
    holders = sorted(turn.holders().items(), key=lambda pair: -pair[1].bit_count())
    return next(
        letter
        for letter, held in holders
        if held == turn.alive or solver.wins(turn.alive ^ held, turn.budget - 1)
    )
