"""A guesser that wins whenever a sure win exists."""

from collections.abc import Iterator

from .simple import frequency
from .turn import Turn


def perfect(turn: Turn) -> str:
    """A letter that wins against every host. If there is none, the letter in most candidates."""
    return next(sure_letters(turn, turn.budget), None) or frequency(turn)


def sure_letters(turn: Turn, budget: int) -> Iterator[str]:
    """The letters that keep a sure win within `budget`, those in most candidates first."""
    holders = turn.holders()
    ranked = sorted(holders, key=lambda letter: -holders[letter].bit_count())
    return (letter for letter in ranked if is_sure(turn, letter, budget))


def is_sure(turn: Turn, letter: str, budget: int) -> bool:
    """Whether, after `letter`, the guesser can still win within `budget` against every host."""
    # If the candidates are won, so are the letter's hits, which are subsets. Only a miss can hurt.
    solver = turn.solver
    if not solver.wins(turn.alive, budget):
        return False
    miss_family = turn.alive & ~turn.index.holding.get(letter, 0)
    return not miss_family or solver.wins(miss_family, budget - 1)
