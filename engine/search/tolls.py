"""One arithmetic for both costs: finding a word takes its misses plus its *toll*.

Under `every`, the toll is the word's number of distinct letters. Under `miss` it is 1, because the
guesser must finish with a guess to spare.
"""

from ..index import Index, WordSet, group_by


class Tolls:
    def __init__(self, index: Index, cost: str) -> None:
        tolls = bytes(len(set(word)) if cost == "every" else 1 for word in index.words)
        self._dearest_first = sorted(group_by(tolls).items(), reverse=True)
        self._letters = len(index.holding)

    def at_least(self, words: WordSet) -> list[tuple[int, WordSet]]:
        """Each toll among `words`, dearest first, with the words that cost that much or more."""
        steps, dear = [], 0
        for toll, group in self._dearest_first:
            if part := words & group:
                dear |= part
                steps.append((toll, dear))
        return steps

    def bounds(self, words: WordSet) -> tuple[int, int]:
        """Bounds on the need, from trying the words one by one, or else every letter."""
        steps = self.at_least(words)
        one_by_one = max(toll + dear.bit_count() - 1 for toll, dear in steps)
        return steps[0][0], min(one_by_one, self._letters)

    def affordable(self, words: WordSet, budget: int) -> WordSet:
        """The words that can still be found within `budget`."""
        return sum(words & group for toll, group in self._dearest_first if toll <= budget)
