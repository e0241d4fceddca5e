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
    """A code that has arrived whole."""

    lesson_id: str
    claimed: int  # the score that it states
    name: str
    play: str  # the seed and the moves, which take the lesson's alphabet to read

    @property
    def seed(self) -> int:
        """The seed of the attempt."""
        return DIGITS.index(self.play[0]) * len(DIGITS) + DIGITS.index(self.play[1])

    def moves(self, lesson: Lesson) -> str:
        """The moves of the attempt."""
        return "".join(_converted(self.play[2:], DIGITS, CLUE + lesson.words.alphabet))


def code_of(attempt: Attempt, name: str) -> str:
    """The code of a finished attempt."""
    lesson, hex_name = attempt.lesson, name[:LONGEST_NAME].encode(errors="replace").hex()
    packed_name = _converted(hex_name, "0123456789abcdef", DIGITS)
    seed = "".join(DIGITS[digit] for digit in divmod(attempt.seed, len(DIGITS)))
    play = seed + _converted(attempt.moves, CLUE + lesson.words.alphabet, DIGITS)
    score, check = f"{attempt.found}of{attempt.rounds}", _check(lesson.id, packed_name, play)
    return START + "-".join([lesson.id, score, packed_name, play, check])


def codes_in(text: str) -> Iterator[Code | str]:
    """Each code in any text. For one that is cut off or mistyped, the text just before it."""
    pieces = unicodedata.normalize("NFKC", text).split(START)
    for before, piece in pairwise(pieces):
        found = re.match(CODE, re.sub(BREAKS, "", piece[:12_000]))
        if found and found[5] == _check(found[1], found[3], found[4]):
            hex_name = _converted(found[3], DIGITS, "0123456789abcdef")
            name = bytes.fromhex(hex_name[: len(hex_name) // 2 * 2]).decode(errors="replace")
            yield Code(found[1], int(found[2]), name[:LONGEST_NAME], found[4])
        else:
            yield " ".join([*before[-LONGEST_NAME:].split()[-1:], START + piece[:12]])


def _check(*parts: str) -> str:
    """It catches a slip in copying. The score is left out, since the replay checks that."""
    return short_hash("-".join(parts).encode())[:4]


def _converted(text: str, old_digits: Sequence[str], new_digits: Sequence[str]) -> str:
    """A text, read as a number in one base and written in another.

    Digits count from 1 and not from 0, so that none at the front is lost.

    >>> _converted("aab", "ab", "0123456789"), _converted("7", "0123456789", "ab")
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
