"""Which rows at the top of a table are titles or a header: those unlike the rows below them."""

import re
from typing import NamedTuple

from .cells import LATIN, has_signs, is_term, term_in
from .table import Row, column_of, share

MOST_ROWS = 10  # above the words
SURE = 2  # points of evidence. With one, the row is kept and the person is asked

# `word,meaning` can look just like the rows below it, or have none below it. So a cell that speaks
# of the list itself is one point of evidence, and breaks a tie between two columns.
SAYS_WORDS = r"(?i)\b(?:head|key)?words?\b|\bterms?\b|\bvocab|单词|單字|词汇"
SAYS_MEANINGS = r"(?i)\b(?:meaning|definition|description|trans(?:lation)?)s?\b|释义|意思"


class Top(NamedTuple):
    """How many rows stand above the words, and whether that is a close guess."""

    rows: int
    is_doubtful: bool


def top_of(rows: list[Row]) -> Top:
    """The rows above the words."""
    if len(rows) == 1:
        return Top(int(_is_a_header_alone(rows[0])), is_doubtful=False)
    has_terms = [any(map(term_in, row)) for row in rows]
    if share(has_terms[1:]) < 0.1 and share(has_signs("".join(row)) for row in rows) > 0.7:
        return Top(int(has_terms[0]), is_doubtful=False)  # a list in Chinese
    top = 0
    for number, row in enumerate(rows[:-1][:MOST_ROWS]):
        below = rows[number + 1 :]
        is_alone = sum(map(bool, row)) == 1
        points = _title_points(row, below) if is_alone else _header_points(row, below, rows[:top])
        if points >= SURE:
            top = number + 1
        elif not (is_alone and _has_columns(below)):  # which is a title if a header follows
            return Top(top, is_doubtful=points > 0 and number == top)
    return Top(top, is_doubtful=False)


def _is_a_header_alone(row: Row) -> bool:
    cells = list(filter(None, row))
    said = share(map(_speaks_of_the_list, cells))
    return len(cells) > 1 and (said > 0.5 or (said > 0 and all(map(_is_capitalised, cells))))


def _title_points(row: Row, below: list[Row]) -> int:
    """The evidence that a row with one cell is a title, or the header of a single column."""
    text = "".join(row)
    term, is_above_a_table = term_in(text), _has_columns(below)
    if re.search("[:：]$|___", text):  # "My words:", or a worksheet's "Name: ____"
        return SURE
    if not term:
        return SURE if " " in text or has_signs(text) or is_above_a_table else 0
    if term != text:  # it has a bullet or a gloss
        return 0
    column = [cell for cell in column_of(below, row.index(text)) if term_in(cell)]
    is_the_only_phrase = " " in text and share(" " in term_in(cell) for cell in column) < 0.1
    is_named = _speaks_of_the_list(text)
    is_in_capitals = _is_capitalised(text) and _are_small(list(map(term_in, column)))
    looks_like_a_title = _is_capitalised(text) and (text.count(" ") > 1 or is_above_a_table)
    if is_the_only_phrase and (is_named or is_in_capitals or looks_like_a_title):
        return SURE
    return is_named + is_in_capitals + _breaks_the_order(text, column, is_named)


def _header_points(row: Row, below: list[Row], above: list[Row]) -> int:
    """The evidence that a row with several cells names the columns."""
    if not any(map(term_in, row)) or "___" in "".join(row):
        return SURE
    pairs = [(cell, column_of(below, i)) for i, cell in enumerate(row) if cell]
    if any(_names_numbers(cell, column) for cell, column in pairs):
        return SURE
    is_first = not _has_columns(above)  # below a header, an odd row is more likely just odd
    if is_first and any(_is_another_script(cell, column) for cell, column in pairs):
        return SURE
    if is_first and len(row) == 2 and re.fullmatch(f"{SAYS_MEANINGS}|english", row[1]):
        return SURE  # since hardly any word's meaning is just "meaning"
    if any(len(cell.split()) > 3 for cell in row):  # too long for a name
        return 0
    said = sum(_speaks_of_the_list(cell) for cell, _ in pairs)
    points = said
    if all(_is_capitalised(cell) for cell, _ in pairs if term_in(cell)):
        points += sum(_are_small(column) for _, column in pairs)
    if points or len(below) > 5:
        points += any(_is_far_shorter(cell, column) for cell, column in pairs)
    return points + any(_breaks_the_order(cell, column, bool(said)) for cell, column in pairs)


def _names_numbers(cell: str, column: list[str]) -> bool:
    """Whether a cell is a short name above numbers."""
    is_name = len(cell.split()) <= 3 and (cell == "#" or _kind(cell) != "number")
    are_numbers = share(_kind(each) == "number" for each in column) > 0.6
    return is_name and are_numbers and not cell[0].isdigit()


def _is_another_script(cell: str, column: list[str]) -> bool:
    """Whether a cell is a short name such as "Chinese" above texts in another script."""
    is_name = len(cell.split()) <= 3 and is_term(cell) and not has_signs(cell)
    return is_name and share(_kind(each) != _kind(cell) for each in column) > 0.9


def _kind(cell: str) -> str:
    if has_signs(cell):
        return "signs"
    if re.search(LATIN, cell):
        return "Latin"
    return "other letters" if re.search(r"[^\W\d_]", cell) else "number"


def _speaks_of_the_list(cell: str) -> bool:
    is_short = len(cell.split()) <= 3
    return is_short and bool(re.search(SAYS_WORDS, cell) or re.search(SAYS_MEANINGS, cell))


def _is_capitalised(cell: str) -> bool:
    return cell[0].isupper()


def _are_small(column: list[str]) -> bool:
    return share(cell[0].islower() for cell in column) > 0.8


def _is_far_shorter(cell: str, column: list[str]) -> bool:
    return " " not in cell and share(" " in each for each in column) > 0.6


def _breaks_the_order(cell: str, column: list[str], is_suspect: bool) -> bool:
    """Whether a column is in alphabetical order but for the cell above it.

    That happens by chance in a short column, so there it only adds to other evidence.
    """
    texts = [each.lower() for each in column]
    is_long_enough = len(texts) >= (3 if is_suspect else 6) and len(set(texts)) > 1
    return is_long_enough and texts == sorted(texts) and cell.lower() > texts[1]


def _has_columns(rows: list[Row]) -> bool:
    return share(sum(map(bool, row)) > 1 for row in rows) > 0.5
