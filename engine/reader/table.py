"""The input and output of a format's reader: a `Source` text, and a `Table` of cells."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from ..errors import BadWordList

MOST_ENTRIES = 2_000_000
SAMPLE_ROWS = 200  # lines or rows at the top of a file, which decide how all of it is read
SAMPLE_LINE_LENGTH = 500  # characters of each of them
MAX_COLUMNS = 200
COMMENT = r"\s*+(?://|```|#(?! *[,;|\t]+ *\w))"  # how one starts. In `#,Word` the # names a column
# Settings above the text: a page's front matter, or the line that tells Excel the delimiter.
PREAMBLE = r"(---|\+\+\+)\n\w+ ?[:=](?:.*\n){1,50}?\1\n|sep=.\n"

Row = list[str]


class Aside(list[str]):
    """A row that its format marks as no entry, such as a comment."""

    def __init__(self, *cells: str, reason: str = "heading") -> None:
        super().__init__(cells)
        self.reason = reason


class Table(NamedTuple):
    """Rows that are read lazily. A reader may yield an empty row just to report progress."""

    rows: Iterable[Row]
    size: int  # about how many rows there are
    names: Row | None = None  # of the columns, if the format says for certain what they are
    is_grid: bool | None = None  # whether every cell is a word, if the format says
    sheet: str = ""
    separator: str = ""  # at which lines of plain text were cut
    trust: float = 1  # less for a cut that no mark in the text calls for


class Source:
    """A text to parse, with normalised line ends and without its `preamble`."""

    def __init__(self, text: str) -> None:
        for line_end in "\r\n", *"\r\v\f\x85\u2028\u2029":
            text = text.replace(line_end, "\n")
        found = re.match(PREAMBLE, text)
        self.preamble = found[0] if found else ""
        self.text = text[len(self.preamble) :]
        self.size = self.text.count("\n") + 1

    @cached_property
    def sample(self) -> list[str]:
        """The first `SAMPLE_ROWS` lines that are not comments, each cut short."""
        lines = islice(self.lines(), 10 * SAMPLE_ROWS)
        lines = islice((line for line in lines if not re.match(COMMENT, line)), SAMPLE_ROWS)
        return [line[:SAMPLE_LINE_LENGTH] for line in lines]

    def lines(self) -> Iterator[str]:
        """Each line that is not blank."""
        chunks = re.finditer(r"(?s).{1,50000}[^\n]*", self.text)  # so that a sample is cheap
        return filter(str.strip, chain.from_iterable(each[0].split("\n") for each in chunks))

    def rows(self, cut: Callable[[str], Row]) -> Iterator[Row]:
        """Each line as a row. `cut` is needed only for those that are no word or comment."""
        for line in self.lines():
            if line.isalpha() and (line.isascii() or max(line) < "\u1100"):  # CJK begins there
                yield [line]
            else:
                yield Aside(line) if re.match(COMMENT, line) else cut(line)

    def refuse_too_many_lines(self) -> None:
        """Raise `BadWordList` if there are more than `MOST_ENTRIES` non-blank lines."""
        if self.size > MOST_ENTRIES:
            self.refuse_too_many(r"\S[^\n]*")

    def refuse_too_many(self, pattern: str) -> None:
        """Raise `BadWordList` if `pattern` matches more than `MOST_ENTRIES` times."""
        if len(self.text) > 2 * MOST_ENTRIES:
            past_the_limit = islice(re.finditer(pattern, self.text), MOST_ENTRIES, None)
            if next(past_the_limit, None):
                raise too_many_error()


def too_many_error() -> BadWordList:
    """The error for a list that is past the limit."""
    return BadWordList(f"the list has more than {MOST_ENTRIES:,} entries; split it", "many")


def damaged_error() -> BadWordList:
    """The error for a file that is truncated or corrupt."""
    return BadWordList("the file is damaged; save it again", "damaged")


def share(truths: Iterable[object]) -> float:
    """The fraction of the values that are true, or 0 if there are none."""
    votes = [bool(truth) for truth in truths]
    return sum(votes) / len(votes) if votes else 0


def column_of(rows: list[Row], number: int) -> list[str]:
    """The cells of one column that are not empty."""
    return [row[number] for row in rows if number < len(row) and row[number]]
