"""Bounds that were proved earlier, and what they say about other sets.

A set is lost if some part of it is known to be, and won if it is part of a set that is known to be.
The facts are numbered as words are, so that a few `&` rule out nearly all of them.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ..index import Index, WordSet, group_by, rows_with

FactSet = int  # bit i is set if fact i belongs


class Fact(NamedTuple):
    """The need of the words that show `pattern` and lack `missed` lies in `least` to `most`."""

    pattern: str
    missed: str  # every letter that none of the words has
    least: int
    most: int


class Facts:
    def __init__(self, index: Index, facts: Iterable[Fact] = ()) -> None:
        facts = list(facts)
        self._words = cache(lambda i: index.fitting(facts[i].pattern, facts[i].missed))
        self._by_least = group_by(bytes(fact.least for fact in facts))
        self._by_most = group_by(bytes(fact.most for fact in facts))
        self._letters = [
            (
                holding,
                rows_with(True, bytes([letter in fact.missed for fact in facts])),
                rows_with(True, bytes([letter in fact.pattern for fact in facts])),
            )
            for letter, holding in (index.holding.items() if facts else ())
        ]

    def hardest_part(self, words: WordSet, budget: int) -> tuple[int, WordSet]:
        """The highest need above `budget` that a part of `words` is known to reach, and the part.

        If there is none, (0, 0).
        """
        possible = -1
        for holding, missing, _ in self._letters:
            if not words & holding:
                possible &= missing
        for least, group in reversed(self._by_least.items()):
            if least <= budget:
                break
            if parts := [part for part in self._sets(group & possible) if part & words == part]:
                return least, max(parts)
        return 0, 0

    def won(self, words: WordSet, budget: int) -> bool:
        """Whether `words` are part of a set that is known to be won within `budget`."""
        possible = sum(group for most, group in self._by_most.items() if most <= budget)
        for holding, missing, showing in self._letters:
            held = words & holding
            possible &= ~((missing if held else 0) | (showing if held != words else 0))
        return any(whole & words == words for whole in self._sets(possible))

    def _sets(self, facts: FactSet) -> Iterator[WordSet]:
        while facts:
            i = facts.bit_length() - 1
            facts ^= 1 << i
            yield self._words(i)
