"""One formula for both cost rules: the guesses to find a word are its misses plus its *toll*.

Under `every`, the toll is the word's number of distinct letters. Under `miss` it is 1, because the
guesser must finish with a guess to spare.
"""

from ..index import Index, WordSet, group_by


class Tolls:
    """The toll of each word in an index, and what the tolls alone say about a set's need."""

    def __init__(self, index: Index, cost: str) -> None:
        tolls = bytes(len(set(word)) if cost == "every" else 1 for word in index.keyed)
        self._costliest_first = sorted(group_by(tolls).items(), reverse=True)
        self._letter_count = len(index.holding)

    def at_least(self, words: WordSet) -> list[tuple[int, WordSet]]:
        """Each toll among `words`, highest first, with the words that cost that much or more."""
        steps, costly = [], 0
        for toll, group in self._costliest_first:
            if part := words & group:
                costly |= part
                steps.append((toll, costly))
        return steps

    def bounds(self, words: WordSet) -> tuple[int, int]:
        """The least and the most that the need of `words` can be.

        It is at least the highest toll, and at most what trying each word, or each letter, costs.
        """
        steps = self.at_least(words)
        one_by_one = max(toll + costly.bit_count() - 1 for toll, costly in steps)
        highest_toll = steps[0][0]
        return highest_toll, min(one_by_one, self._letter_count)

    def affordable(self, words: WordSet, budget: int) -> WordSet:
        """The words that can still be found within `budget`."""
        return sum(words & group for toll, group in self._costliest_first if toll <= budget)
