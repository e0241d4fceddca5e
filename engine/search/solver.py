"""The search: can the guesser win these candidates within this budget?

It rests on one fact: a subset is never harder than its set. Every answer is exact. What has been
cached, and the order in which things are tried, change only how long an answer takes.
"""

from collections import deque
from dataclasses import dataclass
from math import inf

from ..effort import Memo, pulse
from ..index import Families, Index, Spots, WordSet
from .facts import Facts
from .scout import Scout
from .tolls import Tolls

SMALL_SET = 20  # words; searching fewer than these costs less than looking them up
LARGE_SET = 300  # words; searching more than these costs more than calling the scout first
LIKELY_LEADERS = 2  # the hardest family is nearly always among the largest few


@dataclass(slots=True)
class Bounds:
    """The lower and upper bound that have been proved on a set's need."""

    least: int
    most: int
    scout_limit: float = inf  # the scout can raise `least` no higher than this


class Solver:
    """Exact answers about the words of one index, under one cost.

    Each set asked about must be a position: all the words that fit some pattern and some misses.
    """

    def __init__(self, index: Index, cost: str, facts: Facts | None = None) -> None:
        self.index = index
        self.tolls = Tolls(index, cost)
        self._scout = Scout(index, self.tolls)
        self._facts = facts or Facts(index)
        self._known: Memo[Bounds] = Memo()
        # For two letters: words that stop being words when the second is written for the first.
        self._unswappable: dict[tuple[str, str], WordSet] = {}
        self._spellings = frozenset(index.keyed)

    def need(self, words: WordSet) -> int:
        """The smallest budget with which the guesser wins against every host."""
        budget = self.floor(words)
        while not self.wins(words, budget):
            budget += 1
        return budget

    def hardest(self, families: Families, order: list[Spots]) -> Spots:
        """The family that costs the guesser most, counting a miss. Ties go to the first.

        Its exact need is not worked out: only that it costs so much, and that no rival does.
        """

        def least_cost(spots: Spots) -> int:
            need = self.floor(families[spots])
            return need if spots else need + 1

        def costs_at_least(spots: Spots, cost: int) -> bool:
            need = cost if spots else cost - 1
            return not self.wins(families[spots], need - 1)

        if len(order) == 1:
            return order[0]
        leader = max(order[:LIKELY_LEADERS], key=least_cost)
        cost = least_cost(leader)
        rivals = deque(order)
        while rivals:
            rival = rivals.popleft()
            wins_a_tie = order.index(rival) < order.index(leader)
            to_overtake = cost if wins_a_tie else cost + 1
            if rival != leader and costs_at_least(rival, to_overtake):
                rivals.append(leader)  # its cost was only a lower bound, so it may lead again
                leader, cost = rival, max(to_overtake, least_cost(rival))
        return leader

    def floor(self, words: WordSet) -> int:
        """A lower bound on the need that is quick to find, and usually exact."""
        bounds = self.bounds(words)
        if bounds.least < min(bounds.most, bounds.scout_limit):
            self._try_facts(words, bounds.least, bounds)
            self._try_scout(words, bounds.least, bounds, enough=inf)
        return bounds.least

    def wins(self, words: WordSet, budget: int) -> bool:
        """Whether the guesser can find any of `words` within `budget`, whatever the host does."""
        bounds = self.bounds(words)
        if bounds.least <= budget < bounds.most and (size := words.bit_count()) >= SMALL_SET:
            self._try_facts(words, budget, bounds)
            if size >= LARGE_SET:
                self._try_scout(words, budget, bounds, enough=budget + 1)
        if bounds.least <= budget < bounds.most:
            if self._search(words, budget, bounds):
                bounds.most = min(bounds.most, budget)
            else:
                bounds.least = max(bounds.least, budget + 1)
            pulse()
        return budget >= bounds.most

    def bounds(self, words: WordSet) -> Bounds:
        """The bounds proved so far on the need of `words`. The search tightens them in place."""
        if bounds := self._known.get(words):
            return bounds
        bounds = Bounds(*self.tolls.bounds(words))
        if bounds.least < bounds.most:
            self._known[words] = bounds
        return bounds

    def _search(self, words: WordSet, budget: int, bounds: Bounds) -> bool:
        """Whether some letter wins `words` within `budget`, trying the commonest first."""
        failed: list[tuple[str, WordSet]] = []  # each letter whose miss loses, with its holders
        for letter, holders in self.index.splitters(words):
            miss_family = words ^ holders
            if any(
                self._is_no_better(letter, other, holders & ~theirs) for other, theirs in failed
            ):
                continue
            if failed and miss_family and self._is_known_lost(miss_family, budget - 1):
                failed.append((letter, holders))
                continue
            # A hit costs nothing, so if one of its families is lost, the whole set is.
            for family in self._hit_families(holders, letter):
                if not self.wins(family, budget):
                    return False
            if not miss_family or self.wins(miss_family, budget - 1):
                return True
            if not failed:  # the obvious letter has failed: look for a quick proof that all do
                self._try_scout(words, budget, bounds, enough=budget + 1)
                if budget < bounds.least:
                    return False
            failed.append((letter, holders))
        return False

    def _hit_families(self, holders: WordSet, letter: str) -> list[WordSet]:
        """The families into which `letter` splits the words that hold it, the largest first."""
        return sorted(self.index.partition(holders, letter).values(), key=int.bit_count)[::-1]

    def _is_no_better(self, letter: str, other: str, words: WordSet) -> bool:
        """Whether each of `words` is still a word when `letter` is replaced by `other`.

        If so, the miss family of `letter` contains a renamed copy of the miss family of `other`.
        The renamed words have no letter that has missed, so they belong to the same position.
        """
        known = self._unswappable.get((letter, other), 0)
        if words & known:
            return False
        while words:
            i = words.bit_length() - 1
            if self.index.keyed[i].replace(letter, other) not in self._spellings:
                self._unswappable[letter, other] = known | (1 << i)
                return False
            words ^= 1 << i
        return True

    def _try_facts(self, words: WordSet, budget: int, bounds: Bounds) -> None:
        """Tighten `bounds` if the facts show that `words` are won or lost within `budget`."""
        least, part = self._facts.hardest_part(words, budget)
        if least:
            bounds.least = least
            if part == words:
                bounds.scout_limit = least  # the fact already includes what the scout can find
        elif self._facts.won(words, budget):
            bounds.most = budget

    def _try_scout(self, words: WordSet, budget: int, bounds: Bounds, enough: float) -> None:
        """Raise `bounds.least` if the scout proves a need above `budget`, up to `enough`."""
        if bounds.least <= budget < min(bounds.most, bounds.scout_limit):
            lower_bound = self._scout_bound(words, budget, enough)
            if lower_bound > budget:
                bounds.least = lower_bound
            if lower_bound < enough:
                bounds.scout_limit = lower_bound

    def _scout_bound(self, words: WordSet, budget: int, enough: float) -> int:
        """The scout's lower bound on the need of `words`, or `budget` if it finds none higher."""
        return self._scout.lower_bound(words, budget, enough)

    def _is_known_lost(self, words: WordSet, budget: int) -> bool:
        """Whether the bounds or the scout's suspects show that `words` need more than `budget`."""
        bounds = self.bounds(words)
        if bounds.least <= budget < bounds.most and self._scout.suspects_lose(words, budget):
            bounds.least = budget + 1
        return budget < bounds.least
