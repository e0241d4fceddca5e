"""Result codes. One holds a student's name and moves, so that the teacher's page can replay it.

EH1-<lesson>-<found>of<rounds>-<name>-<seed and moves>-<check>

Each part is letters and digits only, so that no chat program takes any of it for formatting.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_letters, digits
from typing import NamedTuple

from engine.words.word_list import short_hash
from ui.model.lesson.attempt import CLUE, Attempt
from ui.model.lesson.plan import Lesson

DIGITS = digits + ascii_letters
LONGEST_NAME = 40
START = "EH1-"  # the 1 is the format's version
# An email may break a long code over several lines, and quote each with >.
CODE = r"([0-9a-f]{6})-(\d{1,3})of\d{1,3}-([0-9a-zA-Z]{1,300})-([0-9a-zA-Z]{2,9000})-([0-9a-f]{4})"
BREAKS = r"[\s>\u200b-\u200f\xad]+"


class Code(NamedTuple):
    """A parsed result code whose checksum is valid."""

    lesson_id: str
    claimed: int  # the score that it states
    name: str
    play: str  # the seed and the moves; decoding needs the lesson's alphabet

    @property
    def seed(self) -> int:
        """The seed of the attempt."""
        return DIGITS.index(self.play[0]) * len(DIGITS) + DIGITS.index(self.play[1])

    def moves(self, lesson: Lesson) -> str:
        """The moves of the attempt."""
        return "".join(_convert_base(self.play[2:], DIGITS, CLUE + lesson.words.alphabet))


def code_of(attempt: Attempt, name: str) -> str:
    """The code of a finished attempt."""
    lesson, hex_name = attempt.lesson, name[:LONGEST_NAME].encode(errors="replace").hex()
    packed_name = _convert_base(hex_name, "0123456789abcdef", DIGITS)
    seed = "".join(DIGITS[digit] for digit in divmod(attempt.seed, len(DIGITS)))
    play = seed + _convert_base(attempt.moves, CLUE + lesson.words.alphabet, DIGITS)
    score, check = f"{attempt.found}of{attempt.rounds}", _checksum(lesson.id, packed_name, play)
    return START + "-".join([lesson.id, score, packed_name, play, check])


def codes_in(text: str) -> Iterator[Code | str]:
    """Parse each code in a string. For an invalid one, yield an excerpt that helps to find it."""
    pieces = unicodedata.normalize("NFKC", text).split(START)
    for before, piece in pairwise(pieces):
        found = re.match(CODE, re.sub(BREAKS, "", piece[:12_000]))
        if found and found[5] == _checksum(found[1], found[3], found[4]):
            hex_name = _convert_base(found[3], DIGITS, "0123456789abcdef")
            name = bytes.fromhex(hex_name[: len(hex_name) // 2 * 2]).decode(errors="replace")
            yield Code(found[1], int(found[2]), name[:LONGEST_NAME], found[4])
        else:
            yield " ".join([*before[-LONGEST_NAME:].split()[-1:], START + piece[:12]])


def _checksum(*parts: str) -> str:
    """A hash that detects copying errors. It omits the score, which the replay checks."""
    return short_hash("-".join(parts).encode())[:4]


def _convert_base(text: str, old_digits: Sequence[str], new_digits: Sequence[str]) -> str:
    """Convert a string of digits from one base to another.

    Digits count from 1 and not from 0, so that leading zeros are not lost.

    >>> _convert_base("aab", "ab", "0123456789"), _convert_base("7", "0123456789", "ab")
    ('7', 'aab')
    """
    number = 0
    for digit in text:
        number = number * len(old_digits) + old_digits.index(digit) + 1
    written = []
    while number:
        number, digit_value = divmod(number - 1, len(new_digits))
        written.append(new_digits[digit_value])
    return "".join(reversed(written))
