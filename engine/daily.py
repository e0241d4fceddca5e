"""A puzzle for each date: a small position that can be won, but not by the commonest letter.

Links and saved games name a puzzle by its date alone, so nothing here may change what is drawn.
"""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache, reduce
from random import Random
from typing import TypeVar

from .effort import listening
from .game import Game, new_game
from .index import Index, masked
from .lists import built_in
from .rules import Rules
from .search.solver import Solver

LENGTHS = (5, 6, 6, 7, 7, 8)
SIZES = range(8, 15)  # candidates: few enough to show, and to reason about
NEEDS = range(2, 5)  # guesses, under the classic rule
LIKELY_MISSES = "eeaaiioosstrnldcupm"

T = TypeVar("T")


@lru_cache(maxsize=2)
@listening(None)  # no pauses: it is quick, and would have to start again from nothing
def daily_puzzle(day: date) -> Game:
    """A game in progress against the perfect host, with just enough guesses left to win it."""
    dice = Random(f"daily {day}")

    def pick(choices: Sequence[T]) -> T:
        return choices[int(dice.random() * len(choices))]

    length = pick(LENGTHS)
    index = built_in("common").index(length)
    while True:
        word = pick(index.words)
        opening = dict.fromkeys(map(pick, [LIKELY_MISSES, word, LIKELY_MISSES] * 2))
        missed = [letter for letter in opening if letter not in word]
        words = index.fitting(masked(word, opening), missed)
        if words.bit_count() in SIZES and (need := _trap(index.members(words), set(opening))):
            rules = Rules(length, len(missed) + need, "miss")
            return reduce(Game.guess, opening, new_game(index.members(words), rules, "perfect"))


def _trap(candidates: Sequence[str], guessed: set[str]) -> int | None:
    """The candidates' need, if it is fair and each of their commonest letters would lose."""
    index = Index(candidates)
    misses = [index.everything ^ held for c, held in index.holding.items() if c not in guessed]
    fewest = min(map(int.bit_count, misses))
    if not fewest:
        return None
    solver = Solver(index, "miss")
    need = solver.need(index.everything)
    obvious = (miss for miss in misses if miss.bit_count() == fewest)
    return need if need in NEEDS and not any(solver.wins(m, need - 1) for m in obvious) else None
