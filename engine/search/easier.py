"""A relaxed game that is far quicker to solve. A guesser who loses it also loses Hangman.

Until the last guess that may miss, a hit on any letter but a vowel wins at once. So the order of
those letters does not matter, and guessing them before a vowel gains nothing over guessing them
after it. When no miss is left to spare, the real rules return: the words that remain must be told
apart by letters that are sure to hit.
"""

from functools import reduce
from operator import or_

from ..index import Index, WordSet
from .cover import covers, touched_once


class EasierGame:
    """The relaxed game, for those words of one core whose toll is at least some value."""

    def __init__(
        self, index: Index, letters: dict[str, WordSet], vowels: str, costlier: WordSet
    ) -> None:
        """`letters` has each letter that splits the core. `costlier` words have a higher toll."""
        self._index, self._costlier = index, costlier
        self._vowels = {letter: holders for letter, holders in letters.items() if letter in vowels}
        self._others = [holders for letter, holders in letters.items() if letter not in vowels]
        self._memo: dict[tuple[WordSet, int], bool] = {}
        self._uncovered: set[tuple[WordSet, int]] = set()

    def forces(self, words: WordSet, misses: int) -> bool:
        """Whether the host can force this many more misses from `words`."""
        if misses <= 1:
            return misses <= 0 or not self._found_without_a_miss(words)
        if words.bit_count() <= misses:  # trying the words one by one takes fewer
            return False
        if (words, misses) not in self._memo:
            self._memo[words, misses] = self._search(words, misses)
        return self._memo[words, misses]

    def _search(self, words: WordSet, misses: int) -> bool:
        """Compute `forces` by trying each vowel, and then the other letters together."""
        if self._vowels and self._has_greedy_cover(words, misses - 1):
            return False
        without_a_vowel = []
        for vowel, holding in self._vowels.items():
            if not words & holding:
                continue
            families = self._index.partition(words, vowel)
            if len(families) == 1:
                continue
            for spots, family in families.items():
                if self.forces(family, misses if spots else misses - 1):
                    if spots:
                        return True  # a subset is never harder than its set
                    without_a_vowel.append(family)
                    break
            else:
                return False  # the host has no good answer to this vowel
        return not (
            self._ends_on_other_letter(words, misses)
            or any(self._ends_on_vowel(words, family, misses) for family in without_a_vowel)
        )

    def _has_greedy_cover(self, words: WordSet, most: int) -> bool:
        """Whether `most` non-vowels touch every word, if the commonest are taken first."""
        for holders in self._others:
            if touched := words & holders:
                words ^= touched
                most -= 1
                if not words or not most:
                    break
        return not words

    def _ends_on_other_letter(self, words: WordSet, misses: int) -> bool:
        """Whether the guesser wins with a cover of non-vowels, saving one of them for last."""
        is_covered = False
        for cover in covers(words, self._others, misses):
            is_covered = True
            if len(cover) < misses:
                return True
            lone = words & touched_once(cover)
            if any(self._found_without_a_miss(lone & last) for last in reversed(cover)):
                return True
        if not is_covered:
            self._uncovered.add((words, misses))
        return False

    def _ends_on_vowel(self, words: WordSet, lacking: WordSet, misses: int) -> bool:
        """Whether the guesser wins by ruling out the words `lacking` a vowel, then trying it."""
        return (lacking, misses - 1) not in self._uncovered and any(
            len(cover) < misses - 1 or self._found_without_a_miss(words & ~reduce(or_, cover))
            for cover in covers(lacking, self._others, misses - 1)
        )

    def _found_without_a_miss(self, words: WordSet) -> bool:
        """Whether sure hits can tell `words` apart, and none of them has a higher toll."""
        if words & self._costlier:
            return False
        if words.bit_count() <= 1:
            return True
        for letter in self._index.keyed[words.bit_length() - 1]:
            if words & self._index.holding[letter] == words:
                families = self._index.partition(words, letter)
                if len(families) > 1:
                    return all(map(self._found_without_a_miss, families.values()))
        return False
