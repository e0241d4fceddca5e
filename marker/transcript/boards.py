"""Find the boards in a program's output, and what stands for a blank in them.

A board is known by how it behaves: it starts blank, and gains one letter at a time.

>>> text = "********\\nword: * * * *\\n********\\nword: * o o *"
>>> [board.pattern for board in find_boards(text, 4, "od")]
['----', '-oo-']
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.index import BLANK
from marker.screen import LETTER
from marker.transcript.places import line_after, line_before, words_before

SYMBOL = r"""(?:[^\w\s,:;'"()\[\]|\x00-\x1f、。]|_)"""  # anything that could be a blank
GAP = r"""[ \t,'"()\[\]|│]{1,5}"""  # between the places of a board that is spread out
BLANK_ROW = re.compile(rf"(({SYMBOL})\2{{0,2}}?)(?:(?:{GAP})?\1)+(?!\2)")
EMPTY_BOX = re.compile(r"(?<=[\[(]) (?=[\])])|(?<=\| ) (?= \|)")  # as in [ ][o] or |   | o |
SHORT_FORM = re.compile(r" *\w\W? +")  # what comes before the board in `e ---- 3`
LONGEST = 30  # places in a board


class Board(NamedTuple):
    """A pattern, where it is in the text, and the words before it."""

    start: int
    end: int
    pattern: str
    label: tuple[str, ...] = ()

    @property
    def letters(self) -> set[str]:
        """The letters that it shows."""
        return set(self.pattern) - {BLANK}


def find_boards(text: str, length: int, alphabet: str) -> list[Board]:
    """The boards that still have a blank. They have another length only if they gain letters."""
    text = EMPTY_BOX.sub("_", text)
    readings = [_boards(text, _rows(text, *style, alphabet)) for style in _styles(text, length)]
    expected = [boards for boards in readings if boards and len(boards[0].pattern) == length]

    def merit(boards: list[Board]) -> tuple[int, bool, int]:
        changes = len({board.pattern for board in _steady(boards) if board.letters})
        weight = sum(3 if board.label else 1 for board in boards)
        return changes * len(boards[0].pattern), boards in expected, weight

    best = max(expected + list(filter(_fills_up, readings)), key=merit, default=[])
    short = {row for boards in expected for row in boards if _is_short_form(text, row)}
    return sorted({*best, *short}) if best in expected else best  # the short form may mix blanks


def keeps(earlier: str, later: str) -> bool:
    """Whether a pattern or a word has every letter of an earlier pattern, in the same place."""
    return all(old in (BLANK, new) for old, new in zip(earlier, later, strict=True))


def _fills_up(boards: list[Board]) -> bool:
    """Whether some boards start blank, gain letters, and mostly keep them."""
    kept = [keeps(a.pattern, b.pattern) for a, b in pairwise(boards) if a.letters]
    return 2 * sum(kept) >= len(kept) and any(b.letters for b in boards) and not boards[0].letters


def _styles(text: str, length: int) -> list[tuple[str, int]]:
    """Each blank and length that the boards might have."""
    styles = [(symbol, length) for symbol in re.findall(SYMBOL, text)]
    for row in BLANK_ROW.finditer(text):
        pieces = re.split(GAP, row[0])
        is_spread = len(set(pieces)) == 1 and len(pieces) > 1  # as in __ __ __
        styles.append((pieces[0], len(pieces)) if is_spread else (row[2], row[0].count(row[2])))
    return [(blank, places) for blank, places in dict.fromkeys(styles) if 1 < places <= LONGEST]


def _rows(text: str, blank: str, length: int, alphabet: str) -> Iterator[Board]:
    """Everything that looks like a board. It is one *piece*, a run with no gaps, or several."""
    # One expression serves every blank, as compiling is slow in a browser. So write a blank as
    # \1, padded to its width with \2, and what is left of a longer run of its symbol as \3.
    coded = text.replace(blank, "\1".ljust(len(blank), "\2")).replace(blank[0], "\3")
    edge = f"{LETTER}|[\1-\3]"
    piece = re.compile(f"(?<!{edge})[{re.escape(alphabet)}\1\2]++(?!{edge})")
    for run in re.finditer(f"{piece.pattern}(?:{GAP}{piece.pattern})*", coded):
        pieces = list(piece.finditer(coded, run.start(), run.end())) if "\1" in run[0] else []
        parts = [each[0].replace("\1", BLANK).replace("\2", "") for each in pieces]
        for first, part in enumerate(parts):
            pattern, after = part, first + 1
            while len(pattern) < length and after < len(parts):
                pattern, after = pattern + parts[after], after + 1
            beside = "".join(parts[max(first - 1, 0) : first] + parts[after : after + 1])
            is_spread = BLANK not in beside and all(p.count(BLANK) < 2 for p in parts[first:after])
            if len(pattern) == length and BLANK in pattern and (pattern == part or is_spread):
                start = pieces[first].start()
                yield Board(start, pieces[after - 1].end(), pattern, words_before(text, start))


def _boards(text: str, found: Iterator[Board]) -> list[Board]:
    """The rows that are boards, and not prose, ruled lines or a table of families."""
    rows: list[Board] = []
    for row in found:
        if rows and row.start < rows[-1].end:  # a letter beside the board gives two readings
            before = rows[-2] if len(rows) > 1 else row._replace(pattern=BLANK * len(row.pattern))
            row = min(row, rows.pop(), key=lambda each: _distance(before, each))
        rows.append(row)
    steady = _steady(rows)

    def is_wrong_board(row: Board) -> bool:
        """It stands where the others do, and is more like them than "left." is."""
        is_alike = any(each.letters and keeps(each.pattern, row.pattern) for each in steady)
        is_in_place = any(each.label == row.label for each in steady) or _is_short_form(text, row)
        return is_in_place and (is_alike or row.pattern.count(BLANK) > 1)

    rows = [row for row in rows if row in steady or is_wrong_board(row)]
    return _without_tables(text, _without_rules(text, rows))


def _distance(old: Board, new: Board) -> tuple[bool, int]:
    return not keeps(old.pattern, new.pattern), len(new.letters - old.letters)


def _steady(rows: list[Board]) -> set[Board]:
    """The rows that show at most one letter which no steady row has shown before."""
    steady: set[Board] = set()
    shown: set[str] = set()
    for row in rows:
        if len(row.letters - shown) <= 1:
            steady.add(row)
            shown |= row.letters
    return steady


def _without_rules(text: str, rows: list[Board]) -> list[Board]:
    """Leave out the ruled lines that are drawn with the blank, and are as long as a board."""

    def look(row: Board) -> tuple[tuple[str, ...], str]:
        return row.label, text[row.start : row.end]

    # Two blank rows on one line frame a title.
    blank = pairwise(row for row in rows if not row.letters)
    frames = {r for old, new in blank if "\n" not in text[old.end : new.start] for r in (old, new)}
    rows = [row for row in rows if row not in frames]
    # A rule is still blank between every two boards that show letters.
    lettered = [row for row in rows if row.letters]
    pairs = [(old, new) for old, new in pairwise(lettered) if keeps(old.pattern, new.pattern)]
    between = [{look(row) for row in rows if old < row < new} for old, new in pairs]
    rules = set.intersection(*between) if between else set()
    rules = {rule for rule in rules if len(between) > 1 or not rule[0]}
    # Or it lacks the label that the boards have.
    if all(row.label for row in lettered) and (lettered or sum(bool(r.label) for r in rows) > 1):
        rules |= {look(row) for row in rows if not row.label}
    return [row for row in rows if look(row) not in rules or _is_short_form(text, row)]


def _without_tables(text: str, rows: list[Board]) -> list[Board]:
    """Leave out any table of families: rows that contradict each other with no guess between."""

    def place(row: Board) -> tuple[tuple[str, ...], str]:
        return row.label, re.sub(r"\w", "x", line_after(text, row.end).strip()[:1])

    tables = set()
    for old, new in pairwise(rows):
        is_adjacent = text.count("\n", old.end, new.start) <= 1 and not _is_short_form(text, new)
        if is_adjacent and not keeps(old.pattern, new.pattern):
            tables |= {place(old)} & {place(new)}
    return [row for row in rows if place(row) not in tables] or rows


def _is_short_form(text: str, row: Board) -> bool:
    return row.pattern.count(BLANK) > 1 and bool(SHORT_FORM.fullmatch(line_before(text, row.start)))
