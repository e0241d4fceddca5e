"""Where in a file its words stand: in one column, one to a line, or just anywhere.

A glance at the first rows decides. The rest is read as it is asked for.
"""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, pairwise, takewhile

from ..errors import BadWordList
from .cells import HAN, entries_in, first_token, is_plain, is_word, tokens_in
from .decode import check_size, decode
from .structured import WIDEST, Rows, json_rows, xlsx_rows

EVERYWHERE = -1  # in place of a column: every word in the file
GLANCE = 200  # rows
MOST_HEADINGS = 10  # rows above the words

WORD_HEADERS = {
    *("word", "words", "term", "terms", "english", "vocabulary", "vocab", "headword", "lemma"),
    *("单词", "英文", "英语", "词汇", "英文单词", "英语单词", "生词"),
}
OTHER_HEADERS = {
    *("id", "no", "index", "rank", "meaning", "definition", "translation", "gloss", "chinese"),
    *("pos", "frequency", "序号", "编号", "释义", "中文", "意思", "词义", "词性", "音标"),
}
TITLE = r"(?<=\s)\d+(?![^\s:：])|[:：]$"  # "Unit 3", or "My words:"
HUNSPELL = r"\d+\s*[\r\n](?=[^/]{0,2000}\w/)"  # a count, and then flags after some word
LABEL = r"\A\s*(?:\w+ \d+[:：](?=\s*\w)|[A-Z][\w ]{,30}[:：](?=(?:\s*\w+[,，、]){2,}\s*\w+\s*$))"
PARTS_OF_SPEECH = {"n", "v", "noun", "verb", "adj", "adv", "adjective", "adverb"}


class Layout:
    """Rows of cells, and the column that most likely holds the words."""

    def __init__(self, rows: Iterable[list[str]], size: int, is_table: bool) -> None:
        self._rest = (row for row in rows if any(map(str.strip, row)))
        self._size, self._done = size, 0
        self._first = list(islice(self._rest, GLANCE))
        glance = [[cell.strip()[:500] for cell in row[:WIDEST]] for row in self._first]
        header = _header(glance)
        self._above = _titles(glance) if header is None else header + 1
        names = [] if header is None else glance[header]
        body = glance[self._above :]

        self.columns = [cells[0] if cells else "" for cells in _columns([names, *body])]
        named = [i for i, name in enumerate(names) if name.lower() in WORD_HEADERS]
        self.column = named[0] if named else _likeliest_column(body, bool(names), is_table)
        self._keeps_phrases = _most(is_plain(cell) for row in body for cell in row if cell)

    @property
    def progress(self) -> float:
        """The share of the file that `entries` has read, from 0 to 1."""
        return min(1, self._done / self._size)

    def headings(self, column: int) -> list[str]:
        """The text of each row above the words, which is skipped when `column` is read."""
        if column == EVERYWHERE and self.column != EVERYWHERE:
            return []  # the person has asked for every word, so even these rows are read
        return [" ".join(row).strip() for row in self._first[: self._above]]

    def entries(self, column: int) -> Iterator[str]:
        """Each entry below the headings, in one column or `EVERYWHERE`."""
        split = self._splitter(column)
        heading_rows = len(self.headings(column))
        for row in chain(self._first[heading_rows:], self._rest):
            self._done += sum(map(len, row)) + len(row)
            cells = row if column == EVERYWHERE else row[column : column + 1]
            for cell in cells:
                if cell.strip():
                    yield from split(cell)

    def _splitter(self, column: int) -> Callable[[str], Iterable[str]]:
        """The function that turns a cell into entries when `column` is read."""
        has_words_everywhere = self.column == EVERYWHERE
        if column == EVERYWHERE:
            # In "ally, ice cream, beta" each cell is one entry, so the phrase stays whole.
            if has_words_everywhere and len(self.columns) > 1 and self._keeps_phrases:
                return entries_in
            return tokens_in
        if has_words_everywhere and len(self.columns) == 1:
            return first_token  # in lines of plain text, the column is each line's first word
        return entries_in


def layout_of(data: bytes) -> Layout:
    """The layout of a file in any format that can be read. Raises `BadWordList`."""
    check_size(len(data))
    if data.startswith(b"PK\3\4"):  # a zip file, which an xlsx file is
        return _table_layout(xlsx_rows(data))
    text = decode(data)
    rows = json_rows(text)
    return _text_layout(text) if rows is None else _table_layout(rows)


def _table_layout(rows: Rows) -> Layout:
    """The layout of rows that a file has spelled out."""
    size = sum(sum(map(len, row)) + len(row) for row in rows) + 1
    return Layout(rows, size, is_table=True)


def _text_layout(text: str) -> Layout:
    """The layout of plain text, which has columns if half its first lines share a delimiter."""
    text = re.sub(r"\Asep=.[\r\n]", "", text)  # a hint for Excel
    if count := re.match(HUNSPELL, text):
        text = re.sub("/.*", "", text[count.end() :])
    glance = list(islice(_lines(text), GLANCE))
    if _most(bool(re.fullmatch(r"\s*\w+ {2,}\w[^\t,;]*", line)) for line in glance):
        text = re.sub(r"(?<=\S) {2,}", "\t", text)  # columns that are lined up with spaces
        glance = list(islice(_lines(text), GLANCE))
    lines_with = {mark: sum(mark in line for line in glance) for mark in "\t;,|，；"}
    delimiter = max(lines_with, key=lines_with.__getitem__)
    if 2 * lines_with[delimiter] < len(glance):
        return Layout(([line] for line in _lines(text)), len(text), is_table=False)
    return Layout(_cells(text, delimiter), len(text), is_table=delimiter == "\t")


def _lines(text: str) -> Iterator[str]:
    """The lines of `text`, without blank ones, comments, or labels such as `Unit 2:`."""
    lines = (line[0] for line in re.finditer("[^\r\n\v\f\x85\u2028]+", text))
    if ":" in text or "：" in text:
        lines = (re.sub(LABEL, "", line) for line in lines)
    return (line for line in lines if line.strip() and not line.lstrip().startswith(("#", "//")))


def _cells(text: str, delimiter: str) -> Iterator[list[str]]:
    """The cells of each line of a text such as CSV."""
    if '"' not in text or text.count('"') % 2:  # a stray quote would swallow all that follows
        yield from (line.split(delimiter) for line in _lines(text))
        return
    try:
        yield from csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=True)
    except csv.Error as error:
        raise BadWordList("the file is damaged; save it again", "damaged") from error


def _header(rows: Rows) -> int | None:
    """The number of the row that names the columns, if any does."""
    for i, (row, below) in enumerate(pairwise(rows[: MOST_HEADINGS + 1])):
        names = [cell.lower() for cell in row if cell]
        if len(names) > 1:
            return i if _names_columns(row, below) else None
        if names and names[0] in WORD_HEADERS and not any(below[1:]):
            firsts = [row[0].lower() for row in rows[i:]]
            return i if firsts != sorted(firsts) else None  # a sorted list may begin with "word"
    return None


def _names_columns(row: list[str], below: list[str]) -> bool:
    """Whether a row of several cells is a header, going by its words and by the row below."""
    names = [cell.lower() for cell in row if cell]
    known_names = sum(name in WORD_HEADERS | OTHER_HEADERS for name in names)
    if known_names > 1 or names[0] in WORD_HEADERS:
        return True
    # A word that stands above a number or a gloss may be the name of its column.
    pairs = zip(row, below, strict=False)
    unlike_cells = [lower for upper, lower in pairs if is_word(upper) and not is_plain(lower)]
    if known_names:
        return bool(unlike_cells)
    return any(cell.isdecimal() for cell in unlike_cells)


def _titles(rows: Rows) -> int:
    """How many rows at the top are of a different kind from those below."""
    lines = [" ".join(filter(None, row)) for row in rows]
    numbered = _most(bool(re.search(TITLE, line)) for line in lines[1:])
    in_columns = _most(sum(map(bool, row)) > 1 for row in rows[1:])

    def is_title(i: int) -> bool:
        if sum(map(bool, rows[i])) > 1 and not re.search(TITLE, rows[i][0]):
            return False
        if re.match(HAN, lines[i]):
            return not _most(bool(re.match(HAN, line)) for line in lines[1:])
        is_phrase = in_columns and " " in entries_in(lines[i])[0]
        return is_phrase or bool(re.search(TITLE, lines[i]) and not numbered)

    return len(list(takewhile(is_title, range(min(MOST_HEADINGS, len(rows) - 1)))))


def _likeliest_column(rows: Rows, has_header: bool, is_table: bool) -> int:
    """The number of the column that seems to hold the words, or `EVERYWHERE`."""
    columns = _columns(rows)
    if len(columns) <= 1:
        one_each = _most(len(entries_in(row[0])[0].split()) == 1 for row in rows)
        return 0 if one_each else EVERYWHERE
    is_glossary = has_header or (is_table and len(columns) == 2 and len(rows) > 1)
    is_one_line = len(rows) == 1 and not is_table and not re.search(HAN, "".join(rows[0]))
    if is_one_line or (not is_glossary and all(map(_could_be_words, filter(None, columns)))):
        return EVERYWHERE
    counts = [_count_different_words(cells) for cells in columns]
    if not any(counts):
        return EVERYWHERE
    return next(i for i, count in enumerate(counts) if count >= 0.7 * max(counts))


def _count_different_words(cells: list[str]) -> int:
    """How many different words the cells begin with."""
    first_entries = {entries_in(cell)[0] for cell in cells}
    return sum(is_word(entry) for entry in first_entries)


def _could_be_words(cells: list[str]) -> bool:
    """Whether a column looks like words, and not numbers, glosses or a few repeated labels."""
    is_varied = len(cells) < 3 or 2 * len(set(cells)) > len(cells)
    return is_varied and _most(is_plain(cell) and cell not in PARTS_OF_SPEECH for cell in cells)


def _columns(rows: Rows) -> list[list[str]]:
    """The cells of each column that are not empty."""
    width = max(map(len, rows), default=0)
    return [[row[i] for row in rows if i < len(row) and row[i]] for i in range(width)]


def _most(truths: Iterable[bool]) -> bool:
    """Whether more than half are true."""
    votes = list(truths)
    return 2 * sum(votes) > len(votes)
