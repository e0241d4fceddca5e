"""Read a word list in whatever form a person has it. docs/lists.md gives the rules.

bytes → text (`decode`) → a table (`formats`, `xlsx`) → where its words are (`layout`) → entries

>>> list(read_words("Unit 3 vocabulary\\n1. Cool\\n2) ally n. friend\\n- beta"))
['ally', 'beta', 'cool']
>>> read_vocabulary("ally n. 盟友\\nice cream\\ta cold dessert")
[Entry(term='ally', meaning='n. 盟友'), Entry(term='ice cream', meaning='a cold dessert')]
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import chain, islice

from ..words.alphabets import words_among
from ..words.entries import Entry
from ..words.word_list import WordList
from .decode import check_size, decode_with
from .entries import Collector
from .formats import table_of
from .layout import ALL_SHEETS, EVERYWHERE, NOWHERE, Choices, Layout, layout_of
from .table import (
    MAX_COLUMNS,
    MOST_ENTRIES,
    SAMPLE_LINE_LENGTH,
    SAMPLE_ROWS,
    Row,
    Source,
    Table,
    too_many_error,
)
from .xlsx import ZIP_SIGNATURE, read_xlsx

__all__ = [
    "ALL_SHEETS",
    "EVERYWHERE",
    "NOWHERE",
    "Choices",
    "Reading",
    "read_vocabulary",
    "read_words",
]

PROGRESS_INTERVAL = 10_000  # rows or entries between reports of progress
MAX_SAMPLE_CELLS = 4000
NO_CHOICES = Choices()


def read_words(data: bytes | str, column: int | None = None) -> WordList:
    """The single words in a file, or in a text. Raises `BadWordList`, and nothing else."""
    return Reading(data, column).finished().words


def read_vocabulary(data: bytes | str, column: int | None = None) -> list[Entry]:
    """The words and phrases in a file, in its order, with their meanings. Raises `BadWordList`."""
    return Reading(data, column).finished().entries


class Reading:
    """Reads one file in steps, so that the page can show progress.

    Iterating does the work and yields the fraction that is done. The attributes keep their values
    even if it raises `BadWordList`, so that a preview can offer other choices.
    """

    def __init__(
        self, data: bytes | str, column: int | None = None, choices: Choices = NO_CHOICES
    ) -> None:
        check_size(len(data))
        self._data, self._column = data, column
        self._choices = choices if column is None else choices._replace(word=column)
        self._collector = Collector()
        self.meanings = self._collector.meanings  # by term, in the file's order
        self.skipped, self.examples = self._collector.skipped, self._collector.examples  # by reason
        self.encoding = ""  # stays empty if there were no bytes to decode
        self.separator = ""  # likewise, unless it is plain text
        self.sheets: list[str] = []
        self.first_rows: list[Row] = []
        self.layout = Layout([], 0, 0, NOWHERE, [])
        self.doubts: list[str] = []  # the names of the choices that the user should check

    def finished(self) -> "Reading":
        """Read the whole file, and return this object."""
        for _ in self:
            pass
        return self

    @property
    def column(self) -> int:
        """The column that was read, or `EVERYWHERE`."""
        return self.layout.word

    @property
    def entries(self) -> list[Entry]:
        """The words and phrases, each with its meaning."""
        return list(map(Entry._make, self.meanings.items()))

    @property
    def words(self) -> WordList:
        """The entries that are single words. Raises `BadWordList` if none is."""
        return WordList.from_normalized(words_among(self.meanings))

    def __iter__(self) -> Iterator[float]:
        tables = self._tables()
        size, done = sum(table.size for table in tables), 0
        for table in tables:
            for count in self._read(table):
                yield (done + min(count, table.size)) / max(1, size)
            done += table.size
        if self.skipped["garbled"] and self.encoding and "encoding" not in self.doubts:
            self.doubts.insert(0, "encoding")
        self._collector.check(has_header=bool(self.layout.top) and any(self.layout.columns))

    def _tables(self) -> list[Table]:
        """Decode and parse the data: one table for a text, or one for each chosen sheet."""
        data, choices = self._data, self._choices
        if isinstance(data, bytes) and data.startswith(ZIP_SIGNATURE):
            tables = read_xlsx(data)
            self.sheets = [table.sheet for table in tables]
            return tables if choices.sheet == ALL_SHEETS else tables[choices.sheet :][:1]
        if isinstance(data, bytes):
            data, self.encoding, is_doubtful = decode_with(data, choices.encoding)
            if is_doubtful:
                self.doubts.append("encoding")
        source = Source(data, choices.separator, self._collector.skip)
        table = table_of(source)
        if table.is_doubtful and table.separator == "gloss" and self._column is not None:
            # The caller asked for a column, and only spaces can separate these lines into any.
            table = table_of(Source(data, "spaces", self._collector.skip))
        self.separator = table.separator
        return [table]

    def _read(self, table: Table) -> Iterator[int]:
        """Find a table's layout and collect its entries. Yields the number of rows read so far."""
        rest = iter(table.rows)
        first, done = yield from _first_rows(rest)
        if any(len(row) > MOST_ENTRIES for row in first):
            raise too_many_error()
        sample = [
            [cell[:SAMPLE_LINE_LENGTH].strip() for cell in row[:MAX_COLUMNS]] for row in first
        ]
        layout = layout_of(table, sample, self._choices)
        if not self.first_rows:
            self.first_rows, self.layout = sample, layout
            self.doubts += layout.doubts
        for row in sample[: layout.top]:
            self._collector.skip("heading", " ".join(filter(None, row)))
        self._collector.inspect_sample(_term_cells(sample[layout.top :], layout.word))

        body = chain(first[layout.top :], rest)
        while some_rows := list(islice(body, PROGRESS_INTERVAL)):
            if layout.word == EVERYWHERE:
                for count, cell in enumerate(filter(None, chain.from_iterable(some_rows)), 1):
                    self._collector.add_grid_cell(cell)
                    if count % PROGRESS_INTERVAL == 0:  # one row may be the whole list
                        yield done
            else:
                self._collector.add_rows(some_rows, layout.word, layout.meaning)
            done += len(some_rows)
            yield done


def _first_rows(rows: Iterator[Row]) -> Generator[int, None, tuple[list[Row], int]]:
    """Take a sample of non-empty rows. Yields the count of empty rows, and returns both."""
    first: list[Row] = []
    cells = empty = 0
    for row in rows:
        if "".join(row).strip():
            first.append(row)
            cells += min(len(row) - row.count(""), MAX_COLUMNS)
            if len(first) == SAMPLE_ROWS or cells > MAX_SAMPLE_CELLS:
                break
        else:
            empty += 1
            if empty % PROGRESS_INTERVAL == 0:
                yield empty
    return first, empty


def _term_cells(rows: Iterable[Row], word: int) -> list[str]:
    """The first non-empty cells of the column `word`, or of all columns for `EVERYWHERE`."""
    cells = (row if word == EVERYWHERE else row[word : word + 1] for row in rows)
    return list(filter(None, chain.from_iterable(cells)))[:SAMPLE_ROWS]
