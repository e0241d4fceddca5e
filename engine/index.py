"""Sets of words as integers, and the one partition of a set into families.

Number the words of one length. A set of them is then an `int` whose bit i stands for word i:
`&` intersects two sets, `^` removes a subset, and `bit_count()` is a size. Each of these handles
thousands of words in one step.

>>> index = Index(["ally", "cool", "good"])
>>> families = index.partition(index.everything, "o")
>>> {reveal("----", "o", spots): index.members(words) for spots, words in families.items()}
{'----': ('ally',), '-oo-': ('cool', 'good')}
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from operator import or_

from .words.alphabets import Keys
from .words.familiarity import level, offensive

WordSet = int  # bit i is set if word i belongs
Spots = int  # where a letter stands, read like a pattern: 0b0110 is "-oo-", and 0 is a miss
Families = dict[Spots, WordSet]

BLANK = "-"


class Index:
    """Words of one length, with the set of those that have each letter at each position."""

    def __init__(self, words: Sequence[str], levels: bytes = b"", keys: Keys | None = None) -> None:
        self.words = tuple(words)
        self.keys = keys or {}  # a letter that has no key of its own is indexed under its key
        self.keyed = tuple(word.translate(keys) for word in words) if keys else self.words
        self._levels = levels  # each word's level of familiarity, if these are already known
        self.everything: WordSet = (1 << len(words)) - 1

        # Write the words as a table with a row for each word and a byte for each letter.
        length, joined = len(words[0]), "".join(self.keyed)
        codes = {letter: code for code, letter in enumerate(sorted(set(joined)))}
        table = joined.translate(str.maketrans(codes)).encode("latin-1")
        columns = {1 << (length - 1 - i): table[i::length] for i in range(length)}

        # For each letter and each position, the words that have that letter there.
        self._at: dict[str, dict[Spots, WordSet]] = {
            letter: {spot: rows_with(code, column) for spot, column in columns.items()}
            for letter, code in codes.items()
        }
        # For each letter, the words that have it anywhere: its *holders*.
        self.holding = {letter: reduce(or_, at.values()) for letter, at in self._at.items()}

    def partition(self, words: WordSet, letter: str) -> Families:
        """The families into which `letter` splits `words`. None of them is empty."""
        # Start with one family. Each position splits off the words that have the letter there.
        families = {0: words}
        for spot, with_letter in self._at.get(letter, {}).items():
            if not words & with_letter:
                continue
            for spots, family in tuple(families.items()):
                if inside := family & with_letter:
                    families[spots | spot] = inside
                    if inside == family:
                        del families[spots]
                    else:
                        families[spots] = family ^ inside
        return families

    def splitters(self, words: WordSet) -> list[tuple[str, WordSet]]:
        """Each letter that splits `words`, with the words that contain it; the commonest first."""
        found = []
        for letter, holding in self.holding.items():
            holders = words & holding
            if holders and (holders != words or not self._agree_on(words, letter)):
                found.append((letter, holders))
        return sorted(found, key=lambda pair: -pair[1].bit_count())

    def positions(self, words: WordSet, letter: str) -> int:
        """How many different positions `letter` takes in `words`."""
        return sum(bool(words & with_letter) for with_letter in self._at[letter].values())

    def _agree_on(self, words: WordSet, letter: str) -> bool:
        """Whether `letter` has the same positions in all of `words`. Quicker than `partition`."""
        for there in self._at[letter].values():  # noqa: SIM110, as `all` takes twice as long
            if 0 != words & there != words:
                return False
        return True

    def fitting(self, pattern: str, missed: Iterable[str]) -> WordSet:
        """The words that match `pattern` and contain none of the letters in `missed`."""
        words, pattern = self.everything, pattern.translate(self.keys)
        for letter in missed:
            words ^= words & self.holding.get(letter, 0)
        for letter in set(pattern) - {BLANK}:
            if letter not in self._at:
                return 0
            for shown, there in zip(pattern, self._at[letter].values(), strict=True):
                if shown == letter:
                    words &= there
                else:
                    words ^= words & there
        return words

    def shared_pattern(self, words: WordSet) -> str:
        """The pattern of the letters that have the same positions in all of `words`."""
        word = self.keyed[words.bit_length() - 1]
        return masked(word, (letter for letter in set(word) if self._agree_on(words, letter)))

    def spelled(self, pattern: str, words: WordSet) -> str:
        """`pattern` with accents and final forms restored where all of `words` agree on them.

        >>> index = Index(["élève", "élevé"], keys=str.maketrans({"é": "e", "è": "e"}))
        >>> index.spelled("e-e-e", index.everything)
        'é-e-e'
        """
        if not self.keys or not words:
            return pattern
        shown = list(pattern.translate(self.keys))
        for place, letters in enumerate(zip(*self.members(words), strict=True)):
            if shown[place] != BLANK and len(set(letters)) == 1:
                shown[place] = letters[0]
        return "".join(shown)

    def members(self, words: WordSet) -> tuple[str, ...]:
        """The words of a set, in the index's order."""
        return tuple(self.words[row] for row in rows_in(words))

    def levels_of(self, words: WordSet) -> bytes:
        """The level of familiarity of each word of a set, in the index's order."""
        if self._levels:
            return bytes(self._levels[row] for row in rows_in(words))
        return bytes(map(level, self.members(words)))

    def by_familiarity(self, words: WordSet) -> Iterator[str]:
        """The words of a set, the most familiar first and the offensive ones last."""
        clean_tiers = [tier & ~self.offensive_words for tier in self.tiers.values()]
        for tier in *clean_tiers, self.offensive_words:
            rest = words & tier
            while rest:
                lowest = rest & -rest  # only the lowest bit that is set
                yield self.words[lowest.bit_length() - 1]
                rest ^= lowest

    @cached_property
    def offensive_words(self) -> WordSet:
        """The offensive words. Some have an ordinary level too, which old links depend on."""
        return rows_with(True, bytes(map(offensive().__contains__, self.words)))

    @cached_property
    def tiers(self) -> dict[int, WordSet]:
        """The words of each level of familiarity, the most familiar first."""
        return group_by(self._levels or bytes(map(level, self.words)))


def reveal(pattern: str, letter: str, spots: Spots) -> str:
    """`pattern` with `letter` written into `spots`."""
    bits = f"{spots:0{len(pattern)}b}"
    return "".join(letter if bit == "1" else old for old, bit in zip(pattern, bits, strict=True))


def masked(word: str, guessed: Iterable[str]) -> str:
    """The pattern that `word` shows after these guesses."""
    shown = set(guessed)
    return "".join(letter if letter in shown else BLANK for letter in word)


def group_by(column: bytes) -> dict[int, WordSet]:
    """Each distinct value in `column`, in ascending order, with the set of rows that have it."""
    return {value: rows_with(value, column) for value in sorted(set(column))}


def rows_in(words: WordSet) -> list[int]:
    """The indexes of the words in a set.

    >>> rows_in(0b1011)
    [0, 1, 3]
    """
    lowest_bit_first = f"{words:b}"[::-1]
    return [bit.start() for bit in re.finditer("1", lowest_bit_first)]


def rows_with(value: int, column: bytes) -> WordSet:
    """The set of rows in which `column` holds `value`.

    >>> bin(rows_with(7, bytes([7, 7, 3, 7])))
    '0b1011'
    """
    to_digit = b"0" * value + b"1" + b"0" * (255 - value)  # `value` becomes 1, and all else 0
    digits = column.translate(to_digit)
    return int(digits[::-1], 2)  # reversed, so that row 0 is the lowest bit
