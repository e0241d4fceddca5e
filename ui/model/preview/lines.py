"""Every line of a list, held as one text, since a million objects would fill the page's memory.

A *row* is one line as text: its term, meaning, leftovers and reason, with tabs between them. A
*place* is a line's index.

>>> lines = Lines(*rows_and_marks([Line("Unit 3", reason="heading"), "ally", Line("beta", "β")]))
>>> len(lines), lines[2].meaning, list(lines.marked(SET_ASIDE)), list(lines.search("AL"))
(3, 'β', [0], [1])
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import cast

from engine.reader import Line

BLOCK_LENGTH = 8000  # characters. Reaching a line splits only the block that it is in

# Each line has a mark, so that lines can be counted and filtered without being parsed.
MARKS = ".?x!"  # an entry, a doubtful entry, set aside, doubtfully set aside
ENTRY, DOUBTFUL, SET_ASIDE = ".?", "?!", "x!"


class Lines:
    """The lines as they were read. With no `marks`, each row is an entry."""

    def __init__(self, text: str, marks: str = "") -> None:
        self.text = text
        self._firsts, self._offsets = [0], [0]  # of each block, and of the end
        while (start := self._offsets[-1]) <= len(text) and (text or marks):
            end = text.find("\n", start + BLOCK_LENGTH)
            end = len(text) if end < 0 else end
            self._firsts.append(self._firsts[-1] + text.count("\n", start, end) + 1)
            self._offsets.append(end + 1)
        self.marks = marks or MARKS[0] * self._firsts[-1]
        self._last_split: tuple[int, list[str]] = (-1, [])
        self._places: dict[str, list[int]] = {}  # of the rows that have been looked for

    def __len__(self) -> int:
        return len(self.marks)

    def __getitem__(self, place: int) -> Line:
        return line_in(self.row(place), is_doubtful=self.marks[place] in DOUBTFUL)

    def row(self, place: int) -> str:
        """One line as text."""
        number = bisect_right(self._firsts, place) - 1
        if self._last_split[0] != number:
            self._last_split = number, self._block(number).split("\n")
        return self._last_split[1][place - self._firsts[number]]

    def count(self, marks: str) -> int:
        """How many lines have one of some marks."""
        return sum(map(self.marks.count, marks))

    def marked(self, marks: str, start: int = 0) -> Iterator[int]:
        """The places, from `start` on, of the lines that have one of some marks."""
        return (found.start() for found in re.compile(f"[{marks}]").finditer(self.marks, start))

    def search(self, wanted: str) -> Iterator[int]:
        """The places of the lines that hold some text, in any case."""
        wanted = wanted.lower()
        for first, block in self.blocks():
            if wanted in (text := block.lower()):
                for place, row in enumerate(text.split("\n"), first):
                    if wanted in row and wanted in " ".join(row.split("\t")[:3]):
                        yield place

    def places_of(self, rows: set[str]) -> Mapping[str, list[int]]:
        """Where each of some rows stands."""
        if new := rows - self._places.keys():
            self._places |= {row: [] for row in new}
            for first, block in self.blocks():
                if not new.isdisjoint(found := block.split("\n")):
                    for place, row in enumerate(found, first):
                        if row in new:
                            self._places[row].append(place)
        return self._places

    def with_changes(self, changes: Mapping[int, Line]) -> str:
        """The text, with other lines in some places."""
        blocks = [block for _, block in self.blocks()]
        for place, line in changes.items():
            number = bisect_right(self._firsts, place) - 1
            rows = blocks[number].split("\n")
            rows[place - self._firsts[number]] = row_of(line)
            blocks[number] = "\n".join(rows)
        return "\n".join(blocks)

    def blocks(self) -> Iterator[tuple[int, str]]:
        """The text in pieces of whole rows, each with the place of its first."""
        return ((first, self._block(number)) for number, first in enumerate(self._firsts[:-1]))

    def _block(self, number: int) -> str:
        return self.text[self._offsets[number] : self._offsets[number + 1] - 1]


def rows_and_marks(lines: Sequence[Line | str]) -> tuple[str, str]:
    """What `Lines` takes. As in `Reading.rows`, a plain word stands for its line."""
    try:
        return "\n".join(cast(Iterable[str], lines)), MARKS[0] * len(lines)
    except TypeError:  # they are not all plain words
        whole = [Line(line) if isinstance(line, str) else line for line in lines]
    marks = (MARKS[2 * bool(line.reason) + line.is_doubtful] for line in whole)
    return "\n".join(map(row_of, whole)).encode(errors="replace").decode(), "".join(marks)


def row_of(line: Line) -> str:
    """A line as text."""
    row = "\t".join(line[:4])
    if row.count("\t") > 3 or "\n" in row:
        row = "\t".join(" ".join(cell.split()) for cell in line[:4])
    return row.rstrip("\t")


def line_in(row: str, is_doubtful: bool = False) -> Line:
    """The reverse of `row_of`."""
    term, meaning, aside, reason, *_ = *row.split("\t"), "", "", ""
    return Line(term, meaning, aside, reason, is_doubtful)
