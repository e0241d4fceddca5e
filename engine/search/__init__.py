"""Exact play: who wins a position, and how. docs/search.md explains the method.

The *need* of a set of candidates is the smallest budget with which a flawless guesser beats every
host, and the *budget* is the allowance less the misses so far. Par is the need of a whole length.
"""

from collections.abc import Iterable
from functools import lru_cache

from ..errors import one_of
from ..rules import COSTS
from ..words.word_list import WordList, word_list
from .book import facts_from_book, par_from_book
from .facts import Facts
from .solver import Solver
from .zoom import ZoomingSolver


def par(words: Iterable[str], length: int, cost: str = "every") -> int:
    """The smallest allowance with which a flawless guesser beats every host. Always exact.

    >>> par(["bill", "fill", "hill"], 4, "miss"), par(["bill", "fill", "hill"], 4, "every")
    (3, 5)
    """
    listed = word_list(words)
    index = listed.index(length)
    known = par_from_book(listed, length, one_of(COSTS, cost, "cost"))
    return known or solver_for(listed, length, cost).need(index.everything)


@lru_cache(maxsize=4)
def solver_for(words: WordList, length: int, cost: str) -> Solver:
    """The solver for a list, length and cost. It is cached, as each answer speeds up the next."""
    index = words.index(length)
    return ZoomingSolver(index, cost, Facts(index, facts_from_book(words, length, cost)))
