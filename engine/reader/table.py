"""The input and output of a format's reader: a `Source` text, and a `Table` of cells."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from ..errors import BadWordList

MOST_ENTRIES = 2_000_000
SAMPLE_ROWS = 200  # lines or rows at the top of a file, which decide how all of it is read
SAMPLE_LINE_LENGTH = 500  # characters of each of them
MAX_COLUMNS = 200  # columns
COMMENT = r"//|```|#(?! *[,;|\t]+ *\w)"  # how one starts. In `#,Word` the # names a column

Row = list[str]


class Table(NamedTuple):
    """Rows that are read lazily. A reader may yield an empty row just to report progress."""

    rows: Iterable[Row]
    size: int  # about how many rows there are
    names: Row | None = None  # of the columns, if the format says for certain what they are
    is_grid: bool | None = None  # whether every cell is a word, if the format says
    sheet: str = ""
    separator: str = ""  # at which lines of plain text were split
    is_doubtful: bool = False  # another separator is nearly as likely


class Source:
    """A text to parse, with normalised line ends. `skip(reason, text)` reports what is left out."""

    def __init__(self, text: str, separator: str, skip: Callable[[str, str], None]) -> None:
        for line_end in "\r\n", *"\r\v\f\x85\u2028\u2029":
            text = text.replace(line_end, "\n")
        self.text = text
        self.separator, self.skip = separator, skip  # the separator is "" unless one was chosen
        self.size = self.text.count("\n") + 1

    @cached_property
    def sample(self) -> list[str]:
        """The first lines, cached because most readers look at them."""
        return self.first_lines()

    def first_lines(self, with_comments: bool = False) -> list[str]:
        """The first `SAMPLE_ROWS` lines, each truncated to `SAMPLE_LINE_LENGTH`."""
        return [
            line[:SAMPLE_LINE_LENGTH] for line in islice(self.lines(with_comments), SAMPLE_ROWS)
        ]

    def lines(self, with_comments: bool = False) -> Iterator[str]:
        """Each non-blank line. Comments are left out unless `with_comments` is true."""
        left_out = "$" if with_comments else f"$|{COMMENT}"
        return map(itemgetter(0), re.finditer(rf"(?m)^(?![^\S\n]*(?:{left_out})).+", self.text))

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
