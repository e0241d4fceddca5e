"""Where in a file its words stand: in one column, one to a line, or just anywhere.

A glance at the first rows decides. The rest is read as it is asked for.
"""

import csv
import re
from collections.abc import Iterable, Iterator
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
        names, body = [] if header is None else glance[header], glance[self._above :]

        self.columns = [cells[0] if cells else "" for cells in _columns([names, *body])]
        named = [i for i, name in enumerate(names) if name.lower() in WORD_HEADERS]
        self.column = named[0] if named else _likeliest_column(body, bool(names), is_table)
        self._keeps_phrases = _most(is_plain(cell) for row in body for cell in row if cell)

    @property
    def progress(self) -> float:
        return min(1, self._done / self._size)

    def headings(self, column: int) -> list[str]:
        """The rows above the words. Whoever insists on every word gets theirs too."""
        insists = column == EVERYWHERE != self.column
        return [] if insists else [" ".join(row).strip() for row in self._first[: self._above]]

    def entries(self, column: int) -> Iterator[str]:
        by_cell = column == self.column and len(self.columns) > 1 and self._keeps_phrases
        split = tokens_in if column == EVERYWHERE and not by_cell else entries_in
        if self.column == EVERYWHERE != column and len(self.columns) == 1:
            split = first_token
        for row in chain(self._first[len(self.headings(column)) :], self._rest):
            self._done += sum(map(len, row)) + len(row)
            for cell in row if column == EVERYWHERE else row[column : column + 1]:
                if cell.strip():
                    yield from split(cell)


def layout_of(data: bytes) -> Layout:
    check_size(len(data))
    rows = xlsx_rows(data) if data.startswith(b"PK\3\4") else json_rows(text := decode(data))
    if rows is not None:
        return Layout(rows, sum(sum(map(len, row)) + len(row) for row in rows) + 1, is_table=True)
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
    """Without blank lines and comments, or labels such as `Unit 2:` before the words."""
    lines = (line[0] for line in re.finditer("[^\r\n\v\f\x85\u2028]+", text))
    if ":" in text or "：" in text:
        lines = (re.sub(LABEL, "", line) for line in lines)
    return (line for line in lines if line.strip() and not line.lstrip().startswith(("#", "//")))


def _cells(text: str, delimiter: str) -> Iterator[list[str]]:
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
            known = sum(name in WORD_HEADERS | OTHER_HEADERS for name in names)
            tops = [b for a, b in zip(row, below, strict=False) if is_word(a) and not is_plain(b)]
            tops_numbers = any(cell.isdecimal() for cell in tops)
            return (
                i
                if known > 1 or tops_numbers or names[0] in WORD_HEADERS or (known and tops)
                else None
            )
        if names and names[0] in WORD_HEADERS and not any(below[1:]):
            firsts = [row[0].lower() for row in rows[i:]]
            return i if firsts != sorted(firsts) else None  # a sorted list may begin with "word"
    return None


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
    columns = _columns(rows)
    if len(columns) <= 1:
        one_each = _most(len(entries_in(row[0])[0].split()) == 1 for row in rows)
        return 0 if one_each else EVERYWHERE
    is_glossary = has_header or (is_table and len(columns) == 2 and len(rows) > 1)
    is_one_line = len(rows) == 1 and not is_table and not re.search(HAN, "".join(rows[0]))
    if is_one_line or (not is_glossary and all(map(_could_be_words, filter(None, columns)))):
        return EVERYWHERE
    counts = [len({e for cell in cells if is_word(e := entries_in(cell)[0])}) for cells in columns]
    if not any(counts):
        return EVERYWHERE
    return next(i for i, count in enumerate(counts) if count >= 0.7 * max(counts))


def _could_be_words(cells: list[str]) -> bool:
    """Not numbers or glosses, nor a few labels over and over."""
    is_varied = len(cells) < 3 or 2 * len(set(cells)) > len(cells)
    return is_varied and _most(is_plain(cell) and cell not in PARTS_OF_SPEECH for cell in cells)


def _columns(rows: Rows) -> list[list[str]]:
    """The cells of each column that are not empty."""
    width = max(map(len, rows), default=0)
    return [[row[i] for row in rows if i < len(row) and row[i]] for i in range(width)]


def _most(truths: Iterable[bool]) -> bool:
    votes = list(truths)
    return 2 * sum(votes) > len(votes)
