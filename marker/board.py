"""Learn how a program draws its pattern, from a screen on which it shows one letter.

There is no list of blanks or gaps. Whatever follows the letter is cut up in every possible way,
and opening.py keeps the way that reads the most screens of several games.

>>> Board(blank="__", gap=" ") in boards_for("Word: __ o __ __ __")
True
>>> Board(blank=" ", gap="][").rows("[ ][o][ ][k]  (6 left)", 4)
('-o-k',)
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from engine.index import BLANK, masked
from marker import screen
from marker.dictionary import LETTERS, PLAYED_LENGTHS, SURE_HIT, WORDS
from marker.screen import LETTER

LONE_LETTER = re.compile(f"(?<![a-np-z])[{LETTERS}](?=([^a-z]{{1,24}}))")
LONGEST_BLANK, LONGEST_GAP, LONGEST_FRAME = 4, 4, 2  # characters
MOST_LETTERS = 16  # lone letters on one screen that are tried as part of a pattern


class Board(NamedTuple):
    """How a pattern is drawn: as `blank` or as `before + letter + after`, with `gap` between."""

    blank: str
    gap: str = ""
    before: str = ""
    after: str = ""
    letters: str = LETTERS  # those that a pattern may show

    def rows(self, text: str, length: int) -> tuple[str, ...]:
        """Each pattern of this length in a text, in order."""
        return _rows(text, length, *_expressions(self), self.blank.strip())

    def loose_rows(self, text: str, length: int) -> tuple[str, ...]:
        """As `rows`, but with any gaps. They may be a pattern that is drawn in a second way."""
        if not (blank := re.escape(self.blank.strip())):
            return ()
        gap = rf"[^\w\n{blank}]{{0,{LONGEST_GAP}}}"
        return _rows(text, length, f"([{self.letters}])|{blank}", gap, self.blank.strip())

    def fitting(self, text: str, guessed: str, length: int) -> frozenset[str]:
        """The patterns in a text that some word shows after these guesses."""
        rows = self.rows(text, length)
        return _patterns(guessed, length).intersection(rows) if rows else frozenset()

    def length_in(self, text: str, guessed: str = SURE_HIT) -> int | None:
        """The word's length, if a text has a pattern that some word shows after these guesses."""
        lengths = reversed(PLAYED_LENGTHS)
        return next((n for n in lengths if self.fitting(text, guessed, n)), None)


def boards_for(text: str, guessed: str = SURE_HIT) -> list[Board]:
    """Each board by which a text answers some guesses, the simplest first."""
    plain = screen.normalise(text)
    boards = _boards_in(plain, guessed)
    for blank, gap, before, after, _ in _boards_in(plain[::-1], guessed):  # blanks on its left
        boards.add(Board(blank[::-1], gap[::-1], after[::-1], before[::-1]))
    simplest_first = sorted(boards, key=lambda b: (len(b.before + b.after), len(b.blank), b))
    return [board for board in simplest_first if board.length_in(text, guessed)]


@lru_cache(maxsize=256)
def _expressions(board: Board) -> tuple[str, str]:
    """Regular expressions for one cell, and for a gap."""
    blank, gap, before, after, letters = map(re.escape, board)
    return f"{before}([{letters}]){after}|{blank}", gap


@cache
def _patterns(guessed: str, length: int) -> frozenset[str]:
    return frozenset(masked(word, guessed) for word in WORDS.index(length).words)


def _boards_in(text: str, guessed: str) -> set[Board]:
    shown = [each for each in LONE_LETTER.finditer(text) if each[0] in guessed][-MOST_LETTERS:]
    return {board for each in shown for board in _boards_round(text[: each.start()], each[1])}


def _boards_round(left: str, right: str) -> Iterator[Board]:
    """The boards by which a letter has a blank on each side of it, or two to its right."""
    frames, gaps = range(LONGEST_FRAME + 1), range(LONGEST_GAP + 1)
    for a, b, c in product(frames, gaps, range(1, LONGEST_BLANK + 1)):
        after, gap, blank = right[:a], right[a : a + b], right[a + b : a + b + c]
        if len(blank) < c or "\n" in after + blank or not (after + gap + blank).strip():
            continue
        has_two = right.startswith(after + 2 * (gap + blank))
        for before in {left[len(left) - size :] for size in frames}:
            is_frame = not re.search(r"[a-z\n]", before)
            if is_frame and (left.endswith(blank + gap + before) or (has_two and after)):
                yield Board(blank, gap, before, after)
        if has_two:
            yield Board(blank, gap, "", after)


@lru_cache(maxsize=256)  # the same screens come up in many games
def _rows(text: str, length: int, cell: str, gap: str, blank: str) -> tuple[str, ...]:
    """The stretches of exactly `length` cells. Letters beside one may be prose, but no blanks."""
    text, rows = screen.normalise(text), []
    for cells in _stretches(text, cell, gap, min(length, PLAYED_LENGTHS[0])):
        edges = (
            text[cells[0].start() - 1 : cells[0].start()],
            text[cells[-1].end() : cells[-1].end() + 1],
        )
        if any(sign and sign in blank for sign in edges):
            continue  # it is only a part of some longer row
        shown = "".join(each[1] or BLANK for each in cells)
        for first in range(len(cells) - length + 1):
            end = first + length
            if BLANK in shown[:first] + shown[end:]:
                continue
            start, stop = cells[first].start(1), cells[end - 1].end(1)  # each is -1 for a blank
            beside = text[start - 1 : start] * (start > 0) + text[stop : stop + 1] * (stop > 0)
            if not re.search(LETTER, beside):  # or its end letter belongs to a longer word
                rows.append(shown[first:end])
    return tuple(rows)


@lru_cache(maxsize=256)
def _stretches(text: str, cell: str, gap: str, fewest: int) -> list[list[re.Match[str]]]:
    """Each run of `fewest` cells or more, with a gap between each cell and the next."""
    one, next_one = re.compile(cell), re.compile(f"{gap}(?:{cell})")
    stretches = []
    for stretch in re.finditer(f"(?:{cell})(?:{gap}(?:{cell})){{{fewest - 1},}}", text):
        cells, found = [], one.match(text, stretch.start())
        while found:
            cells.append(found)
            found = next_one.match(text, found.end(), stretch.end())
        stretches.append(cells)
    return stretches
