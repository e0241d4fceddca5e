"""Speed up the search of a small set by giving it an index of its own.

A set of 200 words among 14,000 is still an integer of 14,000 bits. In its own index it has 200,
and each step of a search is several times quicker.
"""

from __future__ import annotations

from ..index import Index, WordSet
from .facts import Facts
from .solver import Bounds, Solver

MIN_SIZE_RATIO = 4  # a set gets a subsolver only if its index is this many times larger
SMALLEST_ZOOMED = 60  # words; fewer are solved sooner than they are indexed
SMALL_INDEX = 1500  # words in an index; shorter integers would gain little
MAX_SUBSOLVERS = 40  # each serves all the later positions within its words


class ZoomingSolver(Solver):
    """A `Solver` that hands small sets to subsolvers. Its answers are the same."""

    def __init__(self, index: Index, cost: str, facts: Facts | None = None) -> None:
        super().__init__(index, cost, facts)
        self._cost = cost
        self._subsolvers: dict[WordSet, Subsolver] = {}  # the one used last comes last

    def _search(self, words: WordSet, budget: int, bounds: Bounds) -> bool:
        if subsolver := self._subsolver_for(words):
            return subsolver.wins(renumbered(words, self.index, subsolver.index), budget)
        return super()._search(words, budget, bounds)

    def _scout_bound(self, words: WordSet, budget: int, enough: float) -> int:
        if subsolver := self._subsolver_for(words):
            same_words = renumbered(words, self.index, subsolver.index)
            return subsolver._scout_bound(same_words, budget, enough)
        return super()._scout_bound(words, budget, enough)

    def _subsolver_for(self, words: WordSet) -> Subsolver | None:
        """A solver with a small index that includes `words`, or None if that would not pay."""
        size, indexed = words.bit_count(), len(self.index.words)
        if indexed <= SMALL_INDEX or size * MIN_SIZE_RATIO > indexed:
            return None
        kept = self._subsolvers
        for whole in reversed(kept):
            if whole & words == words:
                kept[whole] = kept.pop(whole)  # move it to the back, as the one used last
                return kept[whole]
        if size < SMALLEST_ZOOMED:
            return None
        kept[words] = Subsolver(self, words)
        if len(kept) > MAX_SUBSOLVERS:
            least_recent = next(iter(kept))
            del kept[least_recent]
        return kept.get(words)


class Subsolver(ZoomingSolver):
    """A solver whose index has only the words of one position. It uses its parent's facts."""

    def __init__(self, parent: ZoomingSolver, whole: WordSet) -> None:
        index = Index(parent.index.members(whole), keys=parent.index.keys)
        super().__init__(index, parent._cost)
        self._parent, self._whole = parent, whole

    def _try_facts(self, words: WordSet, budget: int, bounds: Bounds) -> None:
        same_words = renumbered(words, self.index, self._parent.index) & self._whole
        self._parent._try_facts(same_words, budget, bounds)


def renumbered(position: WordSet, source: Index, target: Index) -> WordSet:
    """Convert a position from the index `source` to the index `target`."""
    missed = (letter for letter, holders in source.holding.items() if not position & holders)
    return target.fitting(source.shared_pattern(position), missed)
