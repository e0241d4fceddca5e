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
from collections.abc import Sequence
from functools import cached_property

from engine.familiarity import level

WordSet = int  # bit i is set if word i belongs
Spots = int  # where a letter stands, read like a pattern: 0b0110 is "-oo-", and 0 is a miss
Families = dict[Spots, WordSet]

BLANK = "-"


class Index:
    """Words of one length, with the set of those that have each letter at each position."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = tuple(words)
        self.everything: WordSet = (1 << len(words)) - 1
        length, joined = len(words[0]), "".join(words)
        codes = {letter: code for code, letter in enumerate(sorted(set(joined)))}
        table = joined.translate(str.maketrans(codes)).encode("latin-1")  # a byte for a letter
        columns = {1 << (length - 1 - i): table[i::length] for i in range(length)}
        self._at: dict[str, dict[Spots, WordSet]] = {
            letter: {spot: _rows_with(code, column) for spot, column in columns.items()}
            for letter, code in codes.items()
        }

    def partition(self, words: WordSet, letter: str) -> Families:
        """The families into which `letter` splits `words`. None of them is empty."""
        families = {0: words}
        for spot, with_letter in self._at.get(letter, {}).items():
            for spots, family in tuple(families.items()):
                if inside := family & with_letter:
                    families[spots | spot] = inside
                    if inside == family:
                        del families[spots]
                    else:
                        families[spots] = family ^ inside
        return families

    def members(self, words: WordSet) -> tuple[str, ...]:
        """The words of a set, in the index's order."""
        lowest_bit_first = f"{words:b}"[::-1]
        return tuple(self.words[bit.start()] for bit in re.finditer("1", lowest_bit_first))

    @cached_property
    def tiers(self) -> tuple[WordSet, ...]:
        """The words in sets of equal familiarity, the most familiar first."""
        levels = bytes(map(level, self.words))
        return tuple(_rows_with(value, levels) for value in sorted(set(levels)))


def reveal(pattern: str, letter: str, spots: Spots) -> str:
    """`pattern` with `letter` written into `spots`."""
    bits = f"{spots:0{len(pattern)}b}"
    return "".join(letter if bit == "1" else old for old, bit in zip(pattern, bits, strict=True))


def _rows_with(value: int, column: bytes) -> WordSet:
    """The rows where `column` holds `value`: the column rewritten as one binary numeral."""
    digits = b"0" * value + b"1" + b"0" * (255 - value)
    return int(column.translate(digits)[::-1], 2)
