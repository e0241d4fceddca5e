"""Search a small set among its own words, where the integers are short.

A set of 200 words among 14,000 is still an integer of 14,000 bits. Numbered afresh it has 200, and
each step of a search is several times quicker.
"""

from __future__ import annotations

from ..index import Index, WordSet
from .facts import Facts
from .solver import Bounds, Solver

SHRINKAGE = 4  # a set gets a close-up only if it is this many times smaller than its index
FEWEST = 60  # words; fewer are solved sooner than they are indexed
SHORT_ENOUGH = 1500  # words in an index; shorter integers would gain little
MOST_KEPT = 40  # close-ups. Each serves all the later positions within its words


class Zooming(Solver):
    """The same answers as `Solver`, with the work on small sets handed to close-ups."""

    def __init__(self, index: Index, cost: str, facts: Facts | None = None) -> None:
        super().__init__(index, cost, facts)
        self._cost = cost
        self._close_ups: dict[WordSet, CloseUp] = {}  # the one used last comes last

    def _search(self, words: WordSet, budget: int, bounds: Bounds) -> bool:
        if close_up := self._close_up(words):
            return close_up.wins(renumbered(words, self.index, close_up.index), budget)
        return super()._search(words, budget, bounds)

    def _scout_bound(self, words: WordSet, budget: int, enough: float) -> int:
        if close_up := self._close_up(words):
            same_words = renumbered(words, self.index, close_up.index)
            return close_up._scout_bound(same_words, budget, enough)
        return super()._scout_bound(words, budget, enough)

    def _close_up(self, words: WordSet) -> CloseUp | None:
        """A solver with a small index that includes `words`, or None if that would not pay."""
        size, indexed = words.bit_count(), len(self.index.words)
        if indexed <= SHORT_ENOUGH or size * SHRINKAGE > indexed:
            return None
        kept = self._close_ups
        for whole in reversed(kept):
            if whole & words == words:
                kept[whole] = kept.pop(whole)  # move it to the back, as the one used last
                return kept[whole]
        if size < FEWEST:
            return None
        kept[words] = CloseUp(self, words)
        if len(kept) > MOST_KEPT:
            least_recent = next(iter(kept))
            del kept[least_recent]
        return kept.get(words)


class CloseUp(Zooming):
    """A solver for one position of a wider one, whose facts it still consults."""

    def __init__(self, wider: Zooming, whole: WordSet) -> None:
        index = Index(wider.index.members(whole), keys=wider.index.keys)
        super().__init__(index, wider._cost)
        self._wider, self._whole = wider, whole

    def _try_facts(self, words: WordSet, budget: int, bounds: Bounds) -> None:
        same_words = renumbered(words, self.index, self._wider.index) & self._whole
        self._wider._try_facts(same_words, budget, bounds)


def renumbered(position: WordSet, source: Index, target: Index) -> WordSet:
    """The words of `target` that give the same answers as `position` does in `source`."""
    missed = (letter for letter, holders in source.holding.items() if not position & holders)
    return target.fitting(source.shared_pattern(position), missed)
