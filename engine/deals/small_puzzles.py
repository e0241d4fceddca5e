"""The earlier daily puzzles: a position that can be won, but not by the commonest letter.

Links and saved games name a puzzle by its date alone, so nothing here may change what is drawn.
"""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from random import Random

from ..effort import listening
from ..game import Game, new_game
from ..hosts import pick
from ..index import Index, masked
from ..rules import Rules
from ..search.solver import Solver
from ..words.built_in import built_in

LENGTHS = (5, 6, 6, 7, 7, 8)
CANDIDATE_COUNTS = range(8, 15)  # few enough to show, and to reason about
GUESSES_NEEDED = range(2, 5)  # under the classic rule
LIKELY_MISSES = "eeaaiioosstrnldcupm"  # a letter written twice is drawn twice as often


@lru_cache(maxsize=2)
@listening(None)  # no pauses: it is quick, and would have to start again from nothing
def small_puzzle(day: date) -> Game:
    """A game in progress against the perfect host, with just enough guesses left to win it."""
    rng = Random(f"daily {day}")
    length = pick(rng, LENGTHS)
    index = built_in("common").index(length)
    while True:
        word = pick(rng, index.words)
        # The opening is six draws, two of them from the word itself, without any repeats.
        sources = [LIKELY_MISSES, word, LIKELY_MISSES] * 2
        opening = dict.fromkeys(pick(rng, letters) for letters in sources)
        missed = [letter for letter in opening if letter not in word]
        words = index.fitting(masked(word, opening), missed)
        if words.bit_count() not in CANDIDATE_COUNTS:
            continue
        candidates = index.members(words)
        if need := _need_if_tricky(candidates, set(opening)):
            rules = Rules(length, len(missed) + need, "miss")
            game = new_game(built_in("common").part(length, words), rules, "perfect")
            for letter in opening:
                game = game.guess(letter)
            return game


def _need_if_tricky(candidates: Sequence[str], guessed: set[str]) -> int | None:
    """The guesses that a sure win needs, or None if these candidates make a poor puzzle.

    In a good puzzle that number is in `GUESSES_NEEDED`, and each commonest letter would lose.
    """
    index = Index(candidates)
    miss_families = [
        index.everything ^ holders
        for letter, holders in index.holding.items()
        if letter not in guessed
    ]
    fewest = min(family.bit_count() for family in miss_families)
    if fewest == 0:  # some letter is in every candidate, so it is safe
        return None
    solver = Solver(index, "miss")
    need = solver.need(index.everything)
    if need not in GUESSES_NEEDED:
        return None
    # The commonest letters are those with the smallest miss families.
    for family in miss_families:
        if family.bit_count() == fewest and solver.wins(family, need - 1):
            return None
    return need
