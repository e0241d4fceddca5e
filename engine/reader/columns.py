"""The few ways in which a table's columns may hold its words and their meanings."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from .cells import (
    LATIN,
    has_cjk,
    has_letters,
    is_playable,
    kind_of,
    split_gloss,
    terms_in,
    without_sense_number,
)
from .table import Aside, Row, Table, column_of, share

EVERYWHERE = -1  # in place of the words' column: every cell is an entry
NOWHERE = -1  # in place of the meanings' column
MAX_HEADER_ROWS = 10  # above the words
MOST_TRIED = 4  # columns for the words, and columns that one entry of a side-by-side list takes

# `word,meaning` can look just like the rows below it, so these names count as evidence too.
WORDS_HEADER = r"(?i)\b(?:head|key)?words?\b|\bterms?\b|\bentry\b|\bvocab|单词|單字|词汇"
MEANINGS_HEADER = r"(?i)\b(?:meaning|definition|description|trans(?:lation)?)s?\b|释义|意思|词义"
LANGUAGES = r"(?i)english|chinese|french|german|spanish|italian|russian|japanese|[英中][文语]"


class Header(NamedTuple):
    """The row that names the columns. `top` is the number of rows down to it, or 0 if none does."""

    names: Row
    top: int = 0
    is_sure: bool = False
    suspect: Row | None = None  # the row about which the user should be asked


class Layout(NamedTuple):
    """Where a table's entries are."""

    header: Header
    word: int  # a column, or `EVERYWHERE`
    meaning: int = NOWHERE
    across: int = 0  # if entries stand side by side, how many columns each takes
    unused: tuple[int, ...] = ()  # the other columns that have words in them
    trust: float = 1
    is_reversed: bool = False  # an earlier column could have been the words


def header_of(table: Table, rows: list[Row], top: int | None) -> Header:
    """The first row of several cells, if it is unlike the rows below it. `top` is the user's."""
    if table.names is not None:
        return Header(table.names, is_sure=not table.separator)
    if top is not None:
        return Header(rows[top - 1] if 0 < top <= len(rows) else [], top)
    wide = [row for row in rows if _width(row) > 1]
    header = Header([])
    is_unmarked = table.is_grid or table.separator in ("first", "numbers")  # which cut a title too
    if is_unmarked or 2 * len(wide) < len(rows) - MAX_HEADER_ROWS / 2:
        return header
    for number, row in enumerate(rows[:MAX_HEADER_ROWS]):
        if _width(row) <= max(1, _width(header.names)):
            continue
        below = [each for each in rows[number + 1 :] if _width(each)]
        pairs = [(cell, column_of(below, i)) for i, cell in enumerate(row) if cell]
        named = sum(_is_a_name(cell) for cell, _ in pairs)
        odd = sum(_is_odd_above(cell, column) for cell, column in pairs)
        capitals = sum(cell[0].isupper() and _is_lowercase(column) for cell, column in pairs)
        evidence = named + odd + capitals + bool(re.fullmatch(MEANINGS_HEADER, pairs[-1][0]))
        if evidence < 2:
            first, column = pairs[0]
            breaks_order = len(column) > 4 and column == sorted(column) and first > column[0]
            is_suspect = (evidence or breaks_order) and not header.top
            return header._replace(suspect=row) if is_suspect else header
        is_sure = bool(named) or odd + min(odd, capitals) > 1
        header = Header(row, number + 1, is_sure, None if is_sure else row)
    return header


def layouts_of(
    table: Table, rows: list[Row], header: Header, word: int | None, across: int | None
) -> Iterator[Layout]:
    """Each plausible layout, given the user's choices, if any, of `word` and `across`."""
    body = [row for row in rows[header.top :] if _width(row)]
    width = max(map(len, body), default=1)
    columns = [column_of(body, number) for number in range(width)]
    names = [*header.names, *[""] * width][:width]
    if word is None and table.separator in ("next", "outline"):  # whose rows begin with the word
        word = 0
    is_open = word is None and across is None
    may_be_a_grid = table.is_grid is None and width > 1 and not any(map(_is_a_name, names))
    is_a_grid = word == EVERYWHERE or (word is None and table.is_grid)
    if is_a_grid or (is_open and may_be_a_grid):
        yield Layout(header, EVERYWHERE, trust=0.8 if table.names else _grid_trust(columns, body))
    if is_a_grid:
        return
    folds = [across] if across is not None else [0, *_folds(columns, names, len(body))]
    for fold in folds:
        folded = [[*chain(*columns[i::fold])] for i in range(fold)] if fold else columns
        labels = [*names, *[""] * fold]
        for place, each in enumerate(_word_columns(folded, labels) if word is None else [word]):
            meaning, *unused = _other_columns(folded, labels, each) or [NOWHERE]
            if each == 0 and meaning == NOWHERE and _may_be_numerals(folded, labels):
                unused = [1]
            trust = (0.97 if fold else 1) * (0.75 if place else 1)  # words usually come first
            yield Layout(header, each, meaning, fold, tuple(unused), trust, bool(place))


def _is_lowercase(cells: list[str]) -> bool:
    """Whether nearly all of some cells begin with a lowercase letter."""
    return share(cell[0].islower() for cell in cells if cell) > 0.7


def _grid_trust(columns: list[list[str]], rows: list[Row]) -> float:
    """In a grid of words the columns are all alike, and the last row is often short."""
    if len({(_kind(each), _is_lowercase(each)) for each in columns if len(each) > 1}) > 1:
        return 0.8
    return 0.97 if len(set(map(len, rows))) > 1 else 0.95


def _folds(columns: list[list[str]], names: Row, height: int) -> Iterator[int]:
    """Each number of columns after which their kinds and names repeat."""
    looks = [(_kind(each), re.sub(r"[\d\W]", "", names[i])) for i, each in enumerate(columns)]
    while looks and not looks[-1][0]:
        looks.pop()
    for fold in range(2, min(MOST_TRIED + 2, len(looks) - 1)):
        if looks[fold:] == looks[:-fold] and (height > 1 or ("cjk", "") in looks):
            yield fold
            return


def _word_columns(columns: list[list[str]], names: Row) -> list[int]:
    """The columns that are mostly terms. If some are named as the words, only those."""
    terms = [{terms_in(split_gloss(cell)[0])[0] for cell in cells} for cells in columns]
    counts = [sum(is_playable(without_sense_number(term)) for term in each) for each in terms]
    possible = [i for i, count in enumerate(counts) if count and 3 * count >= max(counts)]
    for is_better in (
        lambda i: share(map(has_cjk, terms[i])) < 0.5,
        lambda i: re.search(WORDS_HEADER, names[i]),
        lambda i: _kind(columns[i]) != "tag" or re.fullmatch("[a-z]+", "".join(columns[i])),
        lambda i: not re.search(MEANINGS_HEADER, names[i]),
    ):
        possible = list(filter(is_better, possible)) or possible
    return possible[:MOST_TRIED] or [0]


def _other_columns(columns: list[list[str]], names: Row, word: int) -> list[int]:
    """The other columns that have words in them, the likeliest for the meanings first."""
    height = max(map(len, columns))

    def rank(number: int) -> tuple[int, ...]:
        is_named = bool(re.search(MEANINGS_HEADER, names[number]))
        is_full, is_chinese = 2 * len(columns[number]) >= height, _kind(columns[number]) == "cjk"
        return is_full, is_named, is_chinese, number > word, -abs(number - word)

    def has_words(number: int) -> bool:
        cells = columns[number]
        if re.search(MEANINGS_HEADER, names[number]):
            return bool(cells)
        are_labels = len(columns) > 2 and 3 * len(set(cells)) < height  # such as a unit or a level
        is_copy = cells in columns[:number] or cells in columns[word : word + 1]
        is_unused = are_labels or is_copy or names[number] == "#"
        return _kind(cells) not in ("", "tag") and not is_unused

    others = [number for number in range(len(columns)) if number != word and has_words(number)]
    return sorted(others, key=rank, reverse=True)


def _may_be_numerals(columns: list[list[str]], names: Row) -> bool:
    """Whether each word has just a number, as in `ten,10`, and they do not look like counts."""
    numbers = columns[1] if len(columns) == 2 and not re.search("(?i)count|freq", names[1]) else []
    falling = sorted(numbers, key=lambda text: (len(text), text), reverse=True)
    return numbers != falling and not has_letters("".join(numbers))


def _kind(cells: list[str]) -> str:
    """The commonest kind among some cells, or "" if there are none."""
    return Counter(map(kind_of, cells)).most_common(1)[0][0] if cells else ""


def _width(row: Row) -> int:
    return 0 if isinstance(row, Aside) else len(row) - row.count("")


def _is_a_name(cell: str) -> bool:
    """Whether a cell is short and has a word such as "vocabulary" or "meaning"."""
    has_keyword = re.search(WORDS_HEADER, cell) or re.search(MEANINGS_HEADER, cell)
    has_keyword = has_keyword or re.fullmatch(LANGUAGES, cell)
    return bool(has_keyword) and len(cell.split()) <= 3 and not re.match("an? ", cell)


def _is_odd_above(cell: str, column: list[str]) -> bool:
    """Whether a cell is a name above numbers, or above texts in another script."""

    def script(text: str) -> tuple[bool, ...]:
        return has_cjk(text), has_cjk(text) or bool(re.search(LATIN, text)), has_letters(text)

    is_name = cell == "#" or (has_letters(cell) and len(cell.split()) <= 3)
    return is_name and share(cell == "#" or script(each) != script(cell) for each in column) > 0.8
