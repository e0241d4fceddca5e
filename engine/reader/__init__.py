"""Read a word list in whatever form a person has it. docs/lists.md gives the rules.

A file becomes one table (`formats`, `xlsx`) or a few plausible ones (`cuts`, `notes`), each with a
few plausible layouts (`columns`). The best of these (`choose`) gives a line for each row (`lines`).

>>> list(read_words("Unit 3 vocabulary\\n1. Cool\\n2) ally\\n- beta"))
['ally', 'beta', 'cool']
>>> read_vocabulary("Monday n. 星期一\\nice cream\\ta cold dessert")
[Entry(term='Monday', meaning='n. 星期一'), Entry(term='ice cream', meaning='a cold dessert')]
"""

import re
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from ..errors import BadWordList
from ..words.alphabets import normal_form
from ..words.entries import WITHOUT_MARKS, Entry, Vocabulary, words_in_terms
from ..words.word_list import WordList, letters_of
from . import table as limits
from .choose import Candidate, best_and_rivals, candidate, is_a_guess
from .columns import EVERYWHERE, MEANINGS_HEADER, NOWHERE, Header, Layout, header_of, layouts_of
from .cuts import tables_of
from .decode import check_size, decode_with
from .docx import docx_text
from .formats import table_of
from .lines import Line, LineReader, meanings_of
from .table import MAX_COLUMNS, SAMPLE_LINE_LENGTH, SAMPLE_ROWS, Aside, Row, Source, Table
from .xlsx import ZIP_SIGNATURE, read_xlsx

__all__ = [
    "ALL_SHEETS",
    "EVERYWHERE",
    "NOWHERE",
    "Choices",
    "Line",
    "Reading",
    "meanings_of",
    "read_vocabulary",
    "read_words",
]

ALL_SHEETS = -1
PROGRESS_INTERVAL = 10_000  # rows or entries between reports of progress
BATCH = 200  # rows. So few do not wake Python's garbage collector
MAX_SAMPLE_CELLS = 2000
MOST_SHEETS_TRIED = 3
TOTAL = r"(?i)\s*+(?:(?:grand )?total|sum|合计|总计)\W*+\d[\W\d]*"  # a table's last row


class Choices(NamedTuple):
    """The user's choices on how to read a file. A field left at its default is guessed."""

    encoding: str = ""
    separator: str = ""  # one of `cuts.SEPARATORS`
    sheet: int | None = None  # among those that are visible and not empty, or `ALL_SHEETS`
    top: int | None = None  # how many rows stand above the words. No other is taken for a heading
    word: int | None = None  # a column, from 0, or `EVERYWHERE`
    meaning: int | None = None  # a column, or `NOWHERE`
    across: int | None = None  # the columns that each entry takes if they stand side by side, or 0


class Rival(NamedTuple):
    """Another reading that is nearly as good: the choices that give it, and its first entries."""

    choices: Choices
    entries: list[Entry]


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
        self._data, self._vocabulary = data, Vocabulary()
        self._given = choices if column is None else choices._replace(word=column)
        self.choices = self._given  # with each guess filled in
        self.meanings = self._vocabulary.meanings  # by term, in the file's order
        self.rows: list[Line | str] = []  # a plain word stands for its line, to save memory
        self.skipped: Counter[str] = Counter()  # the lines that are set aside, by reason
        self.doubts: list[str] = []  # what to ask about: the name of a choice, or "rows"
        self.rivals: list[Rival] = []
        self.sheets: list[str] = []
        self.first_rows: list[Row] = []  # as they were cut into cells
        self.layout = Layout(Header([]), 0)

    def finished(self) -> "Reading":
        """Read the whole file, and return this object."""
        for _ in self:
            pass
        return self

    @property
    def lines(self) -> list[Line]:
        """All that the file holds, in order: each entry, and each thing that is set aside."""
        return [Line(row) if isinstance(row, str) else row for row in self.rows]

    @property
    def entries(self) -> list[Entry]:
        """The words and phrases, each with its meaning."""
        return list(map(Entry._make, self.meanings.items()))

    @property
    def words(self) -> WordList:
        """The entries that are single words, in lowercase. Raises `BadWordList` if none is."""
        return WordList.from_normalized(words_in_terms(self.meanings))

    def __iter__(self) -> Iterator[float]:
        parts = self._tables()
        for number, tables in enumerate(parts):
            size = max(table.size for table in tables) or 1
            for done in self._read(tables):
                yield (number + min(1, done / size)) / len(parts)
        if self.skipped["garbled"] and self.choices.encoding:
            self._ask("encoding")
        if self.meanings:
            if not (letters := "".join(self.meanings)).isascii():  # ASCII cannot exceed the limit
                letters_of(normal_form("".join(set(letters))).translate(WITHOUT_MARKS))
        elif self.layout.header.top and self.skipped.keys() == {"heading"}:
            raise BadWordList("the file has only a header; put the words below it", "header")
        else:
            raise BadWordList("the list has no words; give one word a line, in letters only")

    def _tables(self) -> list[list[Table]]:
        """For each part of the file that is to be read, the tables that it may be."""
        data, given = self._data, self._given
        if isinstance(data, bytes) and data.startswith(ZIP_SIGNATURE):
            if (text := docx_text(data)) is None:
                return self._sheets(read_xlsx(data))
            data = text
        if isinstance(data, bytes):
            data, encoding, is_doubtful = decode_with(data, given.encoding)
            self.choices = self.choices._replace(encoding=encoding)
            if is_doubtful:
                self._ask("encoding")
        source = Source(data)
        if source.preamble:
            is_known = re.search("title|date|layout|^sep=", source.preamble)
            self._add([Line(" ".join(source.preamble.split()), "", "", "heading", not is_known)])
        table = None if given.separator else table_of(source)
        if not table or not table.names:  # JSON may take many lines for one entry
            source.refuse_too_many_lines()
        return [[table] if table else list(tables_of(source, given.separator))]

    def _sheets(self, tables: list[Table]) -> list[list[Table]]:
        self.sheets, chosen = [table.sheet for table in tables], self._given.sheet
        if chosen == ALL_SHEETS:
            return [[table] for table in tables]
        if chosen is not None and 0 <= chosen < len(tables):
            return [[tables[chosen]]]
        if len(tables) > 1:
            self._ask("sheet")
        return [[tables[0], *(each._replace(trust=0.9) for each in tables[1:MOST_SHEETS_TRIED])]]

    def _read(self, tables: list[Table]) -> Iterator[int]:
        """Choose among some tables, and read the best. Yields the number of rows read so far."""
        candidates: list[Candidate] = []
        unread, done = {}, 0
        for table in tables:
            rest = iter(table.rows)
            first, done = yield from _first_rows(rest, done)
            unread[id(table)] = chain(first, rest)
            candidates += self._candidates(table, list(map(_shortened, first)))
        best, rivals = best_and_rivals(candidates)
        if not self.first_rows:
            self._describe(best, rivals)
        reader = LineReader(best.layout, best.first_rows, guesses=self._given.top is None)
        rows = reader.one_entry_each(unread[id(best.table)])
        following = list(islice(rows, BATCH))
        while batch := following:
            following = list(islice(rows, BATCH))
            if not following and re.fullmatch(TOTAL, "\t".join(batch[-1])):
                batch[-1] = Aside(*batch[-1], reason="unused")
            # A huge list is nearly all plain new words, and those go in together.
            if (words := reader.plain_words(batch)) and self._vocabulary.add_all_new(words):
                self.rows += words
            elif words:
                self._add(map(Line, words))
            else:
                self._add(line for row in batch if row for line in reader.lines(row))
            if len(self.rows) > limits.MOST_ENTRIES:
                raise limits.too_many_error()
            done += len(batch)
            if done % PROGRESS_INTERVAL < BATCH:
                yield done

    def _candidates(self, table: Table, rows: list[Row]) -> Iterator[Candidate]:
        given = self._given
        header = header_of(table, rows, given.top)
        for layout in layouts_of(table, rows, header, given.word, given.across):
            if given.meaning is not None and layout.word not in (given.meaning, EVERYWHERE):
                layout = layout._replace(meaning=given.meaning, unused=())
            yield candidate(table, rows, layout)

    def _describe(self, best: Candidate, rivals: list[Candidate]) -> None:
        """Note how the file is being read, and what the user should be asked about that."""
        layout = self.layout = best.layout
        self.first_rows, self.choices = best.first_rows, self._choices_of(best)
        for rival in rivals:
            choices = self._choices_of(rival)
            if choices != self.choices and choices.sheet == self.choices.sheet:
                self._ask("word" if choices.separator == self.choices.separator else "separator")
                self.rivals.append(Rival(choices, [Entry(*line[:2]) for line in rival.entries[:3]]))
        if is_a_guess(best) and not self._given.separator:
            self._ask("separator")
        meaning_name = "".join(layout.header.names[layout.meaning :][:1])
        if layout.unused and not re.search(MEANINGS_HEADER, meaning_name):
            self._ask("meaning")

    def _choices_of(self, reading: Candidate) -> Choices:
        table, layout, sheet = reading.table, reading.layout, self._given.sheet
        if sheet is None and table.sheet in self.sheets:
            sheet = self.sheets.index(table.sheet)
        encoding, top = self.choices.encoding, self._given.top
        return Choices(encoding, table.separator, sheet, top, *layout[1:4])

    def _add(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if not line.reason and self._vocabulary.has(line.term, line.meaning):
                line = Line(*line[:3], "repeat")
            if line.reason:
                self.skipped[line.reason] += 1
            else:
                self._vocabulary.add(line.term, line.meaning)
            if line.is_doubtful:
                self._ask("rows")
            self.rows.append(line if line.meaning or any(line[2:]) else line.term)

    def _ask(self, about: str) -> None:
        if about not in self.doubts:
            self.doubts.append(about)


def _first_rows(rows: Iterator[Row], done: int) -> Generator[int, None, tuple[list[Row], int]]:
    """Take a sample of rows that are not empty. Counts the empty ones on from `done`."""
    first: list[Row] = []
    cells = 0
    for row in rows:
        if len(row) > limits.MOST_ENTRIES:
            raise limits.too_many_error()
        if "".join(row).strip():
            first.append(row)
            cells += min(len(row) - row.count(""), MAX_COLUMNS)
            if len(first) == SAMPLE_ROWS or cells > MAX_SAMPLE_CELLS:
                break
        else:
            done += 1
            if done % PROGRESS_INTERVAL == 0:
                yield done
    return first, done


def _shortened(row: Row) -> Row:
    cells = [cell[:SAMPLE_LINE_LENGTH].strip() for cell in row[:MAX_COLUMNS]]
    return Aside(*cells, reason=row.reason) if isinstance(row, Aside) else cells
