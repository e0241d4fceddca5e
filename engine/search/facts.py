"""Bounds that were proved earlier, and what they say about other sets.

A set is lost if a subset is known to be lost, and won if a superset is known to be won.
The facts are numbered as words are, so that a few `&` rule out nearly all of them.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ..index import Index, WordSet, group_by, rows_with

FactSet = int  # bit i is set if fact i belongs


class Fact(NamedTuple):
    """Bounds on the need of the words that match `pattern` and contain none of `missed`."""

    pattern: str
    missed: str  # every letter that none of the words has
    least: int
    most: int


class Facts:
    """The facts about one index's words, indexed by letter and by bound for quick look-up."""

    def __init__(self, index: Index, facts: Iterable[Fact] = ()) -> None:
        facts = list(facts)
        self._words_of_fact = cache(lambda i: index.fitting(facts[i].pattern, facts[i].missed))
        self._by_least = group_by(bytes(fact.least for fact in facts))
        self._by_most = group_by(bytes(fact.most for fact in facts))
        # For each letter: the words that hold it, the facts in which it has missed, and the facts
        # whose pattern shows it.
        self._letters = [
            (
                holding,
                rows_with(True, bytes([letter in fact.missed for fact in facts])),
                rows_with(True, bytes([letter in fact.pattern for fact in facts])),
            )
            for letter, holding in (index.holding.items() if facts else ())
        ]

    def hardest_part(self, words: WordSet, budget: int) -> tuple[int, WordSet]:
        """A subset of `words` that is known to need more than `budget`, as (least need, subset).

        Of several, it is the one known to need most. If there is none, the result is (0, 0).
        """
        possible = -1  # every fact
        for holding, missing, _ in self._letters:
            if not words & holding:
                possible &= missing
        for least, group in reversed(self._by_least.items()):
            if least <= budget:
                break
            parts = [part for part in self._word_sets(group & possible) if part & words == part]
            if parts:
                return least, max(parts)
        return 0, 0

    def won(self, words: WordSet, budget: int) -> bool:
        """Whether `words` are a subset of a set that is known to be won within `budget`."""
        possible = sum(group for most, group in self._by_most.items() if most <= budget)
        for holding, missing, showing in self._letters:
            held = words & holding
            if held:  # some of the words have the letter, so it cannot have missed
                possible &= ~missing
            if held != words:  # some of the words lack it, so it cannot be shown
                possible &= ~showing
        return any(whole & words == words for whole in self._word_sets(possible))

    def _word_sets(self, facts: FactSet) -> Iterator[WordSet]:
        """The set of words that each of these facts is about."""
        while facts:
            i = facts.bit_length() - 1
            facts ^= 1 << i
            yield self._words_of_fact(i)
