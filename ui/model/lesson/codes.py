"""Result codes. One holds a student's name and moves, so that the teacher's page can replay it.

EH1-<lesson>-<found>of<rounds>-<name>-<more seed>-<seed and moves>-<check>

The moves follow the last two digits of the seed. A short seed has no more, and no part for them.
Each part is letters and digits only, so that no chat program takes any of it for formatting.
"""

import re
from collections.abc import Iterator, Sequence
from string import ascii_letters, digits
from typing import NamedTuple

from engine.words.word_list import short_hash
from ui.model.lesson.attempt import CLUE, Attempt
from ui.model.lesson.pasted import Squeezed, cleaned, line_at
from ui.model.lesson.plan import Lesson

DIGITS = digits + ascii_letters
SHORT_SEEDS = len(DIGITS) ** 2
LONGEST_NAME = 40
START = "EH1-"  # the 1 is the format's version

HEAD = re.compile(r"(?:EH\d-*)?([0-9a-f]{6})-+(\d{1,3})of(\d{1,3})-", re.IGNORECASE)
NAME, PLAY, CHECK = r"-*(\w{1,300})", r"-+(\w{2,9000})", r"-+([0-9a-f]{4})"
BODIES = (re.compile(NAME + r"-+(\w{1,9})" + PLAY + CHECK), re.compile(NAME + "()" + PLAY + CHECK))

# What is left of a code that has lost its head, or most of it.
STUB = r"EH\d(?:\n?-|$)|\b[Ee][Hh]\d-"
TAIL = r"\b(?=\w*[a-z])(?=\w*[A-Z])\w{8,}-[0-9a-f]{4}(?![\w-])"
WRAPPED_LINES = re.compile(r".*(?:\n[0-9A-Za-z-]+)*")
EXCERPT_BEFORE, EXCERPT_AFTER = 24, 16  # characters


class Code(NamedTuple):
    """A parsed result code whose checksum is valid."""

    lesson_id: str
    claimed: int  # the score that it states
    rounds: int  # out of how many
    name: str
    seed: int
    packed_moves: str  # decoding needs the lesson's alphabet

    def moves(self, lesson: Lesson) -> str:
        """The moves of the attempt."""
        return _convert_base(self.packed_moves, DIGITS, CLUE + lesson.words.alphabet)


class Damaged(NamedTuple):
    """Something that looks like a result code, and cannot be read."""

    line: int  # from 1
    excerpt: str  # its beginning, and what comes before that, which is often a name
    has_lost_case: bool  # it is all lowercase, or all uppercase


def code_of(attempt: Attempt, name: str) -> str:
    """The code of a finished attempt."""
    lesson, hex_name = attempt.lesson, name[:LONGEST_NAME].encode(errors="replace").hex()
    packed_name = _convert_base(hex_name, "0123456789abcdef", DIGITS)
    high, low = divmod(attempt.seed, SHORT_SEEDS)
    play = "".join(DIGITS[digit] for digit in divmod(low, len(DIGITS)))
    play += _convert_base(attempt.moves, CLUE + lesson.words.alphabet, DIGITS)
    body = [part for part in (packed_name, _digits_of(high, DIGITS), play) if part]
    score = f"{attempt.found}of{attempt.rounds}"
    return START + "-".join([lesson.id, score, *body, _checksum(lesson.id, *body)])


def codes_in(pasted: str) -> Iterator[Code | Damaged]:
    """Everything in a text that looks like a code, in order.

    Whatever has got in between a code's characters is ignored, and its checksum has the last word.
    """
    text = cleaned(pasted)
    squeezed = Squeezed(text)
    done = 0  # the index in `text` up to which everything is accounted for
    is_open = False  # whether the last code was damaged, so that its end is not known
    for head in HEAD.finditer(squeezed.text):
        start = squeezed.place_of(head.start())
        yield from _fragments(text, done, start, is_open)
        code, end = _read(head) or (None, head.end())
        yield code or _damaged(text, start)
        done, is_open = squeezed.place_of(end - 1) + 1, code is None
    yield from _fragments(text, done, len(text), is_open)


def _read(head: re.Match[str]) -> tuple[Code, int] | None:
    """The code that begins with a head, and the index of its end, if its checksum is valid."""
    lesson_id, claimed, rounds = head[1].lower(), int(head[2]), int(head[3])
    for pattern in BODIES:
        body = pattern.match(head.string, head.end())
        if body and body[4] == _checksum(lesson_id, *filter(None, body.groups()[:3])):
            packed_name, more_seed, play, _ = body.groups()
            hex_name = _convert_base(packed_name, DIGITS, "0123456789abcdef")
            name = bytes.fromhex(hex_name[: len(hex_name) // 2 * 2]).decode(errors="replace")
            low = DIGITS.index(play[0]) * len(DIGITS) + DIGITS.index(play[1])
            seed = _value_of(more_seed, DIGITS) * SHORT_SEEDS + low
            return Code(lesson_id, claimed, rounds, name[:LONGEST_NAME], seed, play[2:]), body.end()
    return None


def _fragments(text: str, start: int, end: int, is_open: bool) -> Iterator[Damaged]:
    """The pieces of codes between two heads. A damaged code's own tail is not another piece."""
    open_until = _end_of_wrapped(text, start) if is_open else start
    pieces = re.compile(f"(?P<stub>{STUB})|{TAIL}", re.ASCII | re.MULTILINE)
    for piece in pieces.finditer(text, start, end):
        if piece["stub"] or piece.start() >= open_until:
            yield _damaged(text, piece.start())
            open_until = _end_of_wrapped(text, piece.end()) if piece["stub"] else piece.end()


def _end_of_wrapped(text: str, start: int) -> int:
    """The end of a line, or of the last one that a code may have been wrapped onto."""
    lines = WRAPPED_LINES.match(text, start)
    return lines.end() if lines else start


def _damaged(text: str, start: int) -> Damaged:
    before = text[max(0, start - EXCERPT_BEFORE) : start].rpartition("\n")[2]
    code = text[start : start + 200].split()[0]
    has_lost_case = bool(re.match("eh|EH.*OF", code)) and (code.islower() or code.isupper())
    return Damaged(line_at(text, start), (before + code[:EXCERPT_AFTER]).strip(), has_lost_case)


def _checksum(*parts: str) -> str:
    """A hash that detects copying errors. It omits the score, which the replay checks."""
    return short_hash("-".join(parts).encode())[:4]


def _convert_base(text: str, old_digits: Sequence[str], new_digits: Sequence[str]) -> str:
    """Convert a string of digits from one base to another.

    Digits count from 1 and not from 0, so that leading zeros are not lost.

    >>> _convert_base("aab", "ab", "0123456789"), _convert_base("7", "0123456789", "ab")
    ('7', 'aab')
    """
    return _digits_of(_value_of(text, old_digits), new_digits)


def _value_of(text: str, alphabet: Sequence[str]) -> int:
    number = 0
    for digit in text:
        number = number * len(alphabet) + alphabet.index(digit) + 1
    return number


def _digits_of(number: int, alphabet: Sequence[str]) -> str:
    written = []
    while number:
        number, digit_value = divmod(number - 1, len(alphabet))
        written.append(alphabet[digit_value])
    return "".join(reversed(written))
