"""Stage 3: guess from a table's first rows which columns have the words and the meanings."""

import re
from itertools import chain
from typing import NamedTuple

from .cells import LABEL, PHONETIC, has_cjk, is_single_word, read_cell, term_in, tidy_meaning
from .header import MEANINGS_HEADER, WORDS_HEADER, HeaderGuess, guess_header
from .table import Row, Table, column_of, share

EVERYWHERE = -1  # in place of the words' column: every cell is an entry
NOWHERE = -1  # in place of the meanings' column
ALL_SHEETS = -1

CLOSE_SCORE = 0.65  # a column with this much of the best score is as likely to hold the words
SCORE_BY_WORD_COUNT = {1: 1, 2: 0.7, 3: 0.6}  # of a cell, by its number of words
CODE = r"[!-~]*[\d/][!-~]*"  # such as a level, an id or an address


class Choices(NamedTuple):
    """The user's choices on how to read a file. A field left at its default is guessed."""

    encoding: str = ""
    separator: str = ""  # one of `plain_text.SEPARATORS`
    sheet: int = 0  # among those that are visible and not empty, or `ALL_SHEETS`
    top: int | None = None  # how many rows stand above the words
    word: int | None = None  # a column, from 0, or `EVERYWHERE`
    meaning: int | None = None  # a column, or `NOWHERE`


class Layout(NamedTuple):
    """A table's column names, its number of header rows, and its word and meaning columns."""

    columns: Row  # the name of each, which may be ""
    top: int
    word: int
    meaning: int
    doubts: list[str]  # the names of the choices for which the guess was close


def layout_of(table: Table, rows: list[Row], choices: Choices) -> Layout:
    """The layout of a table that begins with `rows`."""
    if choices.top is not None:
        top = HeaderGuess(choices.top, is_doubtful=False)
    else:
        top = guess_header(rows) if table.names is None else HeaderGuess(0, is_doubtful=False)
    above, body = rows[: top.rows], rows[top.rows :]
    width = max(map(len, rows), default=1)
    header = table.names or next((row for row in reversed(above) if sum(map(bool, row)) > 1), [])
    names = [*header, *[""] * width][:width]
    columns = [column_of(body, number) for number in range(width)]

    word, is_close = choices.word, False
    if word is None:
        is_grid = table.is_grid
        if is_grid is None:
            is_grid = table.names is None and not header and _is_grid(body, table.separator)
            is_close = is_grid and len(body) > 1
        if is_grid and width > 1:
            word = EVERYWHERE
        else:
            word, is_close = _word_column(columns, names)
    meaning = choices.meaning
    if meaning is None or meaning == word or word == EVERYWHERE:
        meaning = NOWHERE if word == EVERYWHERE else _meaning_column(columns, names, word)
    doubts = {"separator": table.is_doubtful, "top": top.is_doubtful, "word": is_close}
    return Layout(names, top.rows, word, meaning, [name for name in doubts if doubts[name]])


def _is_grid(rows: list[Row], separator: str) -> bool:
    """Whether every cell is a word, rather than each row being a word with its details."""
    filled = [cells for row in rows if (cells := list(filter(None, row)))]
    wide = [cells for cells in filled if len(cells) > 1]
    cells = [cell for row in filled for cell in row]
    if not wide:
        return False
    if share(re.match(r"\d+[.)] ", cell) for row in wide for cell in row) > 0.8:
        return True  # a numbered list in several columns
    if max(map(len, wide)) == 2 and (len(wide) > 1 or separator == "\t"):
        return False  # pairs
    if len(filled) == 1:
        is_list = sum(map(_is_one_word, cells)) > 1 or sum(bool(term_in(c)) for c in cells) > 2
        return (is_list and not has_cjk("".join(cells))) or all(map(has_cjk, cells))
    columns = filter(None, (column_of(rows, i) for i in range(max(map(len, rows)))))
    return all(map(_could_be_in_a_grid, columns)) and share(map(_is_one_word, cells)) > 0.7


def _could_be_in_a_grid(column: list[str]) -> bool:
    are_labels = len(column) > 1 and share(re.fullmatch(LABEL, cell) for cell in column) > 0.8
    return (
        share(map(_is_one_word, column)) >= 0.5 and _column_weight(column) == 1 and not are_labels
    )


def _word_column(columns: list[list[str]], names: Row) -> tuple[int, bool]:
    """The first column with nearly the best score for words, and whether the choice was close."""
    scores = [sum(map(_word_score, cells)) * _column_weight(cells) for cells in columns]
    if not max(scores) and _mostly_cjk(list(chain.from_iterable(columns))):
        scores = [sum(map(has_cjk, cells)) for cells in columns]
    possible = [i for i, score in enumerate(scores) if score >= max(scores) / 2]
    named = [i for i in possible if re.search(WORDS_HEADER, names[i])]
    not_meanings = [i for i in possible if not re.search(MEANINGS_HEADER, names[i])]
    possible = named or not_meanings or possible
    best = max(scores[i] for i in possible)
    likely = [i for i in possible if scores[i] >= CLOSE_SCORE * best]
    # It is close if another column is as full of single words, or an earlier one is text too.
    has_rival = any(scores[i] >= 0.8 * scores[likely[0]] for i in likely[1:])
    passed_over = (cells for cells in columns[: likely[0]] if not _mostly_cjk(cells))
    is_close = has_rival or any(map(_could_be_meanings, passed_over))
    return likely[0], is_close and bool(best) and not named


def _word_score(cell: str) -> float:
    """1 for a single word, less for a phrase or a list of words, and 0 for anything else."""
    if not (term := term_in(cell)):
        return 0
    count = term.count(" ") + len(read_cell(cell)[0])
    if re.match("(?:an?|not) ", term):  # as a definition begins
        return 0.3
    return SCORE_BY_WORD_COUNT.get(count, 0.2)


def _meaning_column(columns: list[list[str]], names: Row, word: int) -> int:
    """The column of meanings, or `NOWHERE`. Full, varied, Chinese and nearby ones come first."""
    height = max(map(len, columns))
    named = [number for number, name in enumerate(names) if re.search(MEANINGS_HEADER, name)]

    def is_filled_in(cells: list[str]) -> bool:
        """Whether it is more than a few tags. Of two columns, the second may be half empty."""
        return _variety(cells) > 0.3 and (len(columns) == 2 or 3 * len(cells) >= height)

    def rank(number: int) -> tuple[bool, ...]:
        cells = columns[number]
        is_full = 2 * len(cells) >= height
        is_chinese = share(map(has_cjk, cells)) > 0.5
        return is_full, _variety(cells) == 1, number in named, is_chinese, number > word

    texts = [
        number
        for number, cells in enumerate(columns)
        if number != word and (number in named or is_filled_in(cells))
        if _could_be_meanings(list(map(tidy_meaning, cells)))
    ]
    return max(sorted(texts, key=lambda number: abs(number - word)), key=rank, default=NOWHERE)


def _could_be_meanings(cells: list[str]) -> bool:
    """Whether a column is text, and not numbers, labels, codes or phonetics."""
    texts = (
        re.search(r"[^\W\d_]", cell) and not re.fullmatch(f"{LABEL}|{CODE}", cell) for cell in cells
    )
    return share(texts) > 0.5 and not _is_phonetic(cells)


def _column_weight(cells: list[str]) -> float:
    """A factor for a column's score: less than 1 for phonetics or a few repeated labels."""
    return _variety(cells) * (0.1 if _is_phonetic(cells) else 1)


def _variety(cells: list[str]) -> float:
    """1 if most of the cells differ, and less the more they repeat."""
    return min(1, 1.5 * len(set(cells)) / len(cells)) if cells else 0


def _is_phonetic(cells: list[str]) -> bool:
    plain = (cell for cell in cells if not has_cjk(cell) and cell.count(" ") < 2)
    phonetic = [cell for cell in plain if re.search(rf"{PHONETIC}|^[/\[].*[/\]]$", cell)]
    return 3 * len(phonetic) > len(cells)


def _mostly_cjk(cells: list[str]) -> bool:
    """Whether over 80% of the cells are Chinese, Japanese, Korean or numbers."""
    return share(has_cjk(cell) or cell.isdigit() for cell in cells) > 0.8


def _is_one_word(cell: str) -> bool:
    terms, gloss = read_cell(cell)
    return all(map(is_single_word, terms)) and not gloss
