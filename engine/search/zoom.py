"""Search a small set among its own words, where the integers are short.

A set of 200 words among 14,000 is still an integer of 14,000 bits. Numbered afresh it has 200, and
each step of a search is several times quicker.
"""

from __future__ import annotations

from ..index import Index, WordSet
from .facts import Facts
from .solver import Bounds, Solver

SHRINKAGE = 4  # a set must be so many times smaller than its index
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

    def _scout_out(self, words: WordSet, budget: int, enough: float) -> int:
        if close_up := self._close_up(words):
            there = renumbered(words, self.index, close_up.index)
            return close_up._scout_out(there, budget, enough)
        return super()._scout_out(words, budget, enough)

    def _close_up(self, words: WordSet) -> CloseUp | None:
        """A solver for `words` or a few more, if it is worth having."""
        size, indexed = words.bit_count(), len(self.index.words)
        if indexed <= SHORT_ENOUGH or size * SHRINKAGE > indexed:
            return None
        kept = self._close_ups
        whole = next((wider for wider in reversed(kept) if wider & words == words), words)
        if whole in kept:
            kept[whole] = kept.pop(whole)  # to the back
        elif size >= FEWEST:
            kept[whole] = CloseUp(self, whole)
        if len(kept) > MOST_KEPT:
            del kept[next(iter(kept))]
        return kept.get(whole)


class CloseUp(Zooming):
    """A solver for one position of a wider one, whose facts it still consults."""

    def __init__(self, wider: Zooming, whole: WordSet) -> None:
        super().__init__(Index(wider.index.members(whole)), wider._cost)
        self._wider, self._whole = wider, whole

    def _look_up(self, words: WordSet, budget: int, bounds: Bounds) -> None:
        there = renumbered(words, self.index, self._wider.index) & self._whole
        self._wider._look_up(there, budget, bounds)


def renumbered(position: WordSet, source: Index, target: Index) -> WordSet:
    """The words of `target` that give the same answers as `position` does in `source`."""
    missed = (letter for letter, holders in source.holding.items() if not position & holders)
    return target.fitting(source.shared_pattern(position), missed)
