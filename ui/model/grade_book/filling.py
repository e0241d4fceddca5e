"""Give a roster back with a column of marks."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from engine.reader.table import Row
from ui.model.grade_book.keys import name_key
from ui.model.grade_book.layout import NONE, Layout, Student, cell_at, columns_headed, row_at
from ui.model.grade_book.marks import points_text
from ui.model.grade_book.sheets import RosterFile, write_csv
from ui.model.grade_book.workbook import write_xlsx

NEW_HEADING = "Evil Hangman"  # in ASCII, which every file's encoding has


def column_for_marks(rows: list[Row], layout: Layout, students: Sequence[Student]) -> int:
    """The one empty column that is headed as this assignment or as a mark, or else `NONE`."""
    headings = row_at(rows, layout.top)
    own_rows = [rows[each.row] for each in students if each.sheet == layout.sheet]
    named = [i for i, heading in enumerate(headings) if "hangman" in name_key(heading)]
    empty = [
        i
        for i in named or columns_headed(headings, "marks")
        if not any(is_filled(cell_at(row, i)) for row in own_rows)
    ]
    return empty[0] if len(empty) == 1 else NONE


def is_filled(cell: str) -> bool:
    """Whether a cell has a mark. Moodle writes a dash where there is none."""
    return cell not in ("", "-")


def out_of(rows: list[Row], layout: Layout, column: int) -> float | None:
    """The most that a column's marks can be, where Canvas, Blackboard or Moodle says so."""
    headings = row_at(rows, layout.top)
    heading, keys = cell_at(headings, column), [name_key(each) for each in headings]
    said = [cell_at(rows[i], column) for i in _points_possible(rows)]
    said += re.findall(r"(?:Total Pts|总分|满分)\D{0,8}([\d.,]+)", heading)
    if name_key(heading) == "grade" and "maximumgrade" in keys:
        said.append(cell_at(row_at(rows, layout.top + 1), keys.index("maximumgrade")))
    numbers = [text.replace(",", ".") for text in said if re.fullmatch(r"\d+([.,]\d\d?)?", text)]
    return float(numbers[0]) or None if numbers else None


def filled_file(
    data: bytes,
    file: RosterFile,
    layout: Layout,
    column: int,
    marks: Mapping[Student, float],
    total: float,
) -> bytes:
    """The file with some marks in a column, or with `NONE` in a new one. Raises `BadRoster`."""
    changes: dict[int, dict[tuple[int, int], str]] = defaultdict(dict)
    if column == NONE:
        used = {student.sheet for student in marks}
        column = max((len(row) for i in used for row in file.sheets[i].rows), default=0)
        for i in used:
            changes[i] = _new_column(file.sheets[i].rows, layout.top, column, total)
    for student, mark in marks.items():
        changes[student.sheet][student.row, column] = points_text(mark)
    if not file.encoding:
        return write_xlsx(data, file.sheets, changes)

    cells = changes[0]
    rows = file.sheets[0].rows
    decimals = (re.fullmatch(r"\d+([,.])\d\d?", cell) for row in rows for cell in row)
    if {found[1] for found in decimals if found} == {","} and file.delimiter != ",":
        cells = {place: text.replace(".", ",") for place, text in cells.items()}
    return write_csv(data, file, cells)


def _new_column(rows: list[Row], top: int, column: int, total: float) -> dict[tuple[int, int], str]:
    """A column with no marks yet. Every row gets a cell, since importers want rows of one width."""
    cells = {(i, column): "" for i, row in enumerate(rows) if i > top and row}
    cells |= {(i, column): points_text(total) for i in _points_possible(rows)}
    if row_at(rows, top):
        taken = {heading.strip() for heading in rows[top]}
        headings = [NEW_HEADING, *(f"{NEW_HEADING} {n}" for n in range(2, len(taken) + 2))]
        cells[top, column] = next(heading for heading in headings if heading not in taken)
    return cells


def _points_possible(rows: list[Row]) -> list[int]:
    """The row in which Canvas says what each assignment is out of, if there is one."""
    return [i for i, row in enumerate(rows[:5]) if cell_at(row, 0) == "Points Possible"]
