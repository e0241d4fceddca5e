"""Guess which rows at the top of a table are titles or a header: those unlike the rows below."""

import re
from typing import NamedTuple

from .cells import LATIN, has_cjk, is_term, term_in
from .table import Row, column_of, share

MAX_HEADER_ROWS = 10  # above the words
ENOUGH_POINTS = 2  # points of evidence. With one, the row is kept and the user is asked

# `word,meaning` can look just like the rows below it, or have none below it. So a keyword such
# as these is one point of evidence, and breaks a tie between two columns.
WORDS_HEADER = r"(?i)\b(?:head|key)?words?\b|\bterms?\b|\bvocab|单词|單字|词汇"
MEANINGS_HEADER = r"(?i)\b(?:meaning|definition|description|trans(?:lation)?)s?\b|释义|意思"


class HeaderGuess(NamedTuple):
    """The number of title and header rows, and whether the user should check it."""

    rows: int
    is_doubtful: bool


def guess_header(rows: list[Row]) -> HeaderGuess:
    """Count the title and header rows at the top of `rows`."""
    if len(rows) == 1:
        return HeaderGuess(int(_is_header_only(rows[0])), is_doubtful=False)
    has_terms = [any(map(term_in, row)) for row in rows]
    if share(has_terms[1:]) < 0.1 and share(has_cjk("".join(row)) for row in rows) > 0.7:
        return HeaderGuess(int(has_terms[0]), is_doubtful=False)  # a list in Chinese
    top = 0
    for number, row in enumerate(rows[:-1][:MAX_HEADER_ROWS]):
        below = rows[number + 1 :]
        is_alone = sum(map(bool, row)) == 1
        points = _title_points(row, below) if is_alone else _header_points(row, below, rows[:top])
        if points >= ENOUGH_POINTS:
            top = number + 1
        elif not (is_alone and _has_columns(below)):  # which is a title if a header follows
            return HeaderGuess(top, is_doubtful=points > 0 and number == top)
    return HeaderGuess(top, is_doubtful=False)


def _is_header_only(row: Row) -> bool:
    """Whether a table's only row is a header."""
    cells = list(filter(None, row))
    keywords = share(map(_is_header_keyword, cells))
    return len(cells) > 1 and (
        keywords > 0.5 or (keywords > 0 and all(map(_is_capitalised, cells)))
    )


def _title_points(row: Row, below: list[Row]) -> int:
    """Points of evidence that a row with one cell is a title, or a single column's header."""
    text = "".join(row)
    term, is_above_a_table = term_in(text), _has_columns(below)
    if re.search("[:：]$|___", text):  # "My words:", or a worksheet's "Name: ____"
        return ENOUGH_POINTS
    if not term:
        return ENOUGH_POINTS if " " in text or has_cjk(text) or is_above_a_table else 0
    if term != text:  # it has a bullet or a gloss
        return 0
    column = [cell for cell in column_of(below, row.index(text)) if term_in(cell)]
    is_the_only_phrase = " " in text and share(" " in term_in(cell) for cell in column) < 0.1
    is_named = _is_header_keyword(text)
    is_in_capitals = _is_capitalised(text) and mostly_lowercase(list(map(term_in, column)))
    looks_like_a_title = _is_capitalised(text) and (text.count(" ") > 1 or is_above_a_table)
    if is_the_only_phrase and (is_named or is_in_capitals or looks_like_a_title):
        return ENOUGH_POINTS
    return is_named + is_in_capitals + _breaks_the_order(text, column, is_named)


def _header_points(row: Row, below: list[Row], above: list[Row]) -> int:
    """Points of evidence that a row with several cells is a header."""
    if not any(map(term_in, row)) or "___" in "".join(row):
        return ENOUGH_POINTS
    pairs = [(cell, column_of(below, i)) for i, cell in enumerate(row) if cell]
    if any(_is_label_above_numbers(cell, column) for cell, column in pairs):
        return ENOUGH_POINTS
    is_first = not _has_columns(above)  # below a header, an odd row is more likely just odd
    if is_first and any(_is_another_script(cell, column) for cell, column in pairs):
        return ENOUGH_POINTS
    if is_first and len(row) == 2 and re.fullmatch(f"{MEANINGS_HEADER}|english", row[1]):
        return ENOUGH_POINTS  # since hardly any word's meaning is just "meaning"
    if any(len(cell.split()) > 3 for cell in row):  # too long for a name
        return 0
    keywords = sum(_is_header_keyword(cell) for cell, _ in pairs)
    points = keywords
    if all(_is_capitalised(cell) for cell, _ in pairs if term_in(cell)):
        points += sum(mostly_lowercase(column) for _, column in pairs)
    if points or len(below) > 5:
        points += any(_is_far_shorter(cell, column) for cell, column in pairs)
    return points + any(_breaks_the_order(cell, column, bool(keywords)) for cell, column in pairs)


def _is_label_above_numbers(cell: str, column: list[str]) -> bool:
    """Whether a cell is a short label above a column of numbers."""
    is_name = len(cell.split()) <= 3 and (cell == "#" or _script_of(cell) != "number")
    are_numbers = share(_script_of(each) == "number" for each in column) > 0.6
    return is_name and are_numbers and not cell[0].isdigit()


def _is_another_script(cell: str, column: list[str]) -> bool:
    """Whether a cell is a short name such as "Chinese" above texts in another script."""
    is_name = len(cell.split()) <= 3 and is_term(cell) and not has_cjk(cell)
    return is_name and share(_script_of(each) != _script_of(cell) for each in column) > 0.9


def _script_of(cell: str) -> str:
    """Classify a cell as CJK, Latin, other letters or a number."""
    if has_cjk(cell):
        return "CJK"
    if re.search(LATIN, cell):
        return "Latin"
    return "other letters" if re.search(r"[^\W\d_]", cell) else "number"


def _is_header_keyword(cell: str) -> bool:
    """Whether a cell is short and has a word such as "vocabulary" or "meaning"."""
    is_short = len(cell.split()) <= 3
    return is_short and bool(re.search(WORDS_HEADER, cell) or re.search(MEANINGS_HEADER, cell))


def _is_capitalised(cell: str) -> bool:
    return cell[0].isupper()


def mostly_lowercase(column: list[str]) -> bool:
    """Whether over 80% of the cells begin with a lowercase letter."""
    return share(cell[0].islower() for cell in column) > 0.8


def _is_far_shorter(cell: str, column: list[str]) -> bool:
    """Whether a cell is one word, above a column that is mostly phrases."""
    return " " not in cell and share(" " in each for each in column) > 0.6


def _breaks_the_order(cell: str, column: list[str], is_suspect: bool) -> bool:
    """Whether a column is in alphabetical order, and the cell above it is out of that order.

    That happens by chance in a short column, so there it only adds to other evidence.
    """
    texts = [each.lower() for each in column]
    is_long_enough = len(texts) >= (3 if is_suspect else 6) and len(set(texts)) > 1
    return is_long_enough and texts == sorted(texts) and cell.lower() > texts[1]


def _has_columns(rows: list[Row]) -> bool:
    """Whether most rows have more than one non-empty cell."""
    return share(sum(map(bool, row)) > 1 for row in rows) > 0.5
