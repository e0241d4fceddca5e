"""A guesser that looks ahead: which letter goes on to find the most words?

It tries the few commonest letters on this turn and on every later one, against all the candidates
at once, and counts the words that each line of play finds before the guesses run out.
"""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from ..effort import Memo, pulse
from ..index import Index, WordSet
from ..search.tolls import Tolls
from .simple import frequency
from .turn import Turn

LOOKAHEAD_WIDTH = 3  # letters tried on each turn ahead
FIRST_TURN_WIDTH = 6  # letters tried on this turn, if there are few words
FEW_WORDS = 60  # the most words that count as few


def planner(turn: Turn) -> str:
    """The letter that goes on to find the most words with the guesses left."""
    return _planner_for(turn.index, turn.cost).letter(turn)


class Planner:
    """The look-ahead search for the words of one index. It caches its counts."""

    def __init__(self, index: Index, cost: str) -> None:
        self._index, self._tolls = index, Tolls(index, cost)
        self._memos: dict[int, Memo[int]] = defaultdict(Memo)  # by budget

    def letter(self, turn: Turn) -> str:
        """The best letter for the words that can still be found, or for all if none can."""
        words = self._tolls.affordable(turn.alive, turn.budget) or turn.alive
        width = FIRST_TURN_WIDTH if words.bit_count() <= FEW_WORDS else LOOKAHEAD_WIDTH
        letter, _ = self._best(words, turn.budget, width)
        return letter or frequency(replace(turn, alive=words))

    def _best(self, words: WordSet, budget: int, width: int) -> tuple[str, int]:
        """The best letter, or "" if none is needed or none helps, and how many words it finds."""
        chosen, most = "", 0
        for letter, holders in self._index.splitters(words)[:width]:
            found = 0
            for spots, family in self._index.partition(words, letter).items():
                found += self._count_found(family, budget if spots else budget - 1)
            if found > most:
                chosen, most = letter, found
            if found == words.bit_count() or holders == words:
                break  # nothing does better, or this letter costs nothing
        return chosen, most

    def _count_found(self, words: WordSet, budget: int) -> int:
        """How many of `words` the best line of play finds within `budget`."""
        words = self._tolls.affordable(words, budget)
        if not words or self._tolls.bounds(words)[1] <= budget:
            return words.bit_count()  # the budget is sure to be enough for them all
        memo = self._memos[budget]
        if (found := memo.get(words)) is None:
            found = memo[words] = self._best(words, budget, LOOKAHEAD_WIDTH)[1]
            pulse()
        return found


_planner_for = lru_cache(maxsize=2)(Planner)
