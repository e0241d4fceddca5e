"""Find the students in a roster: its sheet, its headings, and its columns of names and numbers."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.reader.table import Row
from marker.intake.names import members_of
from marker.submissions import Submission
from ui.model.grade_book.keys import name_key, name_keys, number_key
from ui.model.grade_book.sheets import Sheet

NONE = -1  # in place of a row or a column
TOP_ROWS = 20  # among which the headings are
LONG_NUMBER = 4  # characters. A shorter number may agree with a mark or a row's number by chance

# What platforms call their columns, as `name_key` writes it. The likeliest is first.
HEADINGS = {
    "name": "fullname studentname student name 姓名 学生姓名 学生 全名",
    "first": "firstname givenname forename vorname prenom 名 名字",
    "last": "lastname surname familyname nachname nom 姓 姓氏",
    "number": "学号 学号工号 學號 studentnumber studentno studentid idnumber sisuserid 学生id"
    " matrikelnummer number id",
    "login": "username login sisloginid 用户名 账号 id emailaddress email 电子邮件地址",
    "marks": "grade mark score 成绩 分数 得分",
}
KNOWN_HEADINGS = set(" ".join(HEADINGS.values()).split()) - {"mark"}  # which is also a name
NOT_STUDENTS = re.compile(
    "pointspossible|studenttest|teststudent|测试学生|.*previewuser.*|(class|overall)?average|total"
    "|合计|总计|平均分?|.*(签字|签名).*"
)


class Layout(NamedTuple):
    """Where things are. Rows and columns count from 0."""

    sheet: int
    top: int  # the row of headings
    name: int
    more_name: int  # if first and last names have a column each
    number: int
    login: int  # the platform's own id for a student


class Student(NamedTuple):
    """One row of a roster."""

    name: str
    number: str
    login: str
    sheet: int
    row: int


class Evidence(NamedTuple):
    """The keys that the submissions have."""

    names: set[str]
    numbers: set[str]
    logins: set[str]


def find_layout(
    sheets: list[Sheet], submissions: Sequence[Submission], choices: Mapping[str, int]
) -> Layout:
    """The layout that matches most submissions. `choices` has the fields that the teacher set."""
    members = [member for each in submissions for member in members_of(each)]
    evidence = Evidence(
        {name_key(member.name) for member in members} - {""},
        {number_key(member.id) for member in members} - {""},
        {key for each in submissions for key in login_keys(each)},
    )

    def fit(layout: Layout) -> tuple[int, int]:
        students = _students_in(sheets, layout, layout.sheet)
        matched = sum(
            bool(name_keys(each.name) & evidence.names)
            or number_key(each.number) in evidence.numbers
            or number_key(each.login) in evidence.logins
            for each in students
        )
        return matched, len(students)

    chosen = choices.get("sheet", NONE)
    tried = [chosen] if 0 <= chosen < len(sheets) else range(len(sheets))
    return max((_layout_of(i, sheets[i].rows, evidence, choices) for i in tried), key=fit)


def find_students(sheets: list[Sheet], layout: Layout) -> list[Student]:
    """The students of the layout's sheet, and of any with its headings but other students."""
    students = _students_in(sheets, layout, layout.sheet)
    headings = row_at(sheets[layout.sheet].rows, layout.top)
    for i, sheet in enumerate(sheets):
        if headings and row_at(sheet.rows, layout.top) == headings:
            more, known = _students_in(sheets, layout, i), {each[:3] for each in students}
            if not any(each[:3] in known for each in more):
                students += more
    return sorted(students, key=lambda each: (each.sheet, each.row))


def login_keys(submission: Submission) -> set[str]:
    """The logins of a submission. A file that has only one word for a name may be named by one."""
    [member, *others] = members_of(submission)
    is_one_word = not others and not member.id and re.fullmatch(r"[\w.@-]+", member.name, re.ASCII)
    logins = submission.logins or ([member.name] if is_one_word else [])
    return {number_key(login) for login in logins} - {""}


def columns_headed(headings: Row, kind: str) -> list[int]:
    """The columns whose headings are of one of the kinds in `HEADINGS`, the likeliest first."""
    keys = [name_key(heading) for heading in headings]
    return [keys.index(word) for word in HEADINGS[kind].split() if word in keys]


def row_at(rows: list[Row], row: int) -> Row:
    """One row, or an empty one if there is no such row."""
    return rows[row] if 0 <= row < len(rows) else []


def cell_at(row: Row, column: int) -> str:
    """The text in one cell, or "" if there is no such cell."""
    return row[column].strip() if 0 <= column < len(row) else ""


def _layout_of(
    sheet: int, rows: list[Row], evidence: Evidence, choices: Mapping[str, int]
) -> Layout:
    top = choices.get("top", _heading_row(rows, evidence))
    headings, body = row_at(rows, top), rows[top + 1 :]
    width = max(map(len, body), default=0)
    columns = [[cell_at(row, i) for row in body] for i in range(width)]

    name, more_name = _name_columns(headings, columns, evidence.names)
    if "name" in choices:
        name, more_name = choices["name"], NONE
    more_name = choices.get("more_name", more_name)
    others = {i: cells for i, cells in enumerate(columns) if i not in (name, more_name)}
    number = _id_column(columns_headed(headings, "number"), others, evidence.numbers)
    login = _id_column(columns_headed(headings, "login"), others, evidence.logins)
    return Layout(
        sheet, top, name, more_name, choices.get("number", number), choices.get("login", login)
    )


def _heading_row(rows: list[Row], evidence: Evidence) -> int:
    """The row with most known headings, or else the first full row, unless that is a student's."""
    top_rows = rows[:TOP_ROWS]
    filled = [sum(bool(cell.strip()) for cell in row) for row in top_rows]
    if not any(filled):
        return NONE
    [(usual, _)] = Counter(count for count in filled if count).most_common(1)
    full = [i for i, count in enumerate(filled) if count >= min(usual, 2)]
    counts = Counter(name_key(cell) for row in set(map(tuple, top_rows)) for cell in set(row))
    headings = {word for word in KNOWN_HEADINGS if counts[word] == 1}  # unlike a role, "Student"
    known = {i: sum(name_key(cell) in headings for cell in rows[i]) for i in full}
    if any(known.values()):
        return max(full, key=lambda i: (known[i], filled[i]))
    first = next(i for i, count in enumerate(filled) if count >= usual)
    is_student = any(
        re.fullmatch(r"\w?\d{5,}", cell.strip()) or name_keys(cell) & evidence.names
        for cell in [*rows[first], " ".join(rows[first][:2])]
    )
    return NONE if is_student else first


def _name_columns(headings: Row, columns: list[list[str]], names: set[str]) -> tuple[int, int]:
    """The column, or the two, with most of some names. The headings settle a tie."""
    first, last = columns_headed(headings, "first"), columns_headed(headings, "last")
    whole = columns_headed(headings, "name")
    pair = (first + whole)[:1] + (last + whole)[:1] if first or last else []
    headed = [(pair[0], pair[1])] if len(set(pair)) == 2 else []
    headed += [(i, NONE) for i in whole or first or last]

    taken = {*pair, *columns_headed(headings, "number"), *columns_headed(headings, "login")}
    worded = [
        i for i, cells in enumerate(columns) if i not in taken and any(map(_has_letters, cells))
    ]
    options = [*headed, (NONE, NONE), *((i, NONE) for i in worded), *pairwise(worded)]

    def matches(option: tuple[int, int]) -> int:
        parts = [columns[i] for i in option if 0 <= i < len(columns)] if names else []
        keys = (key for cells in zip(*parts, strict=True) for key in name_keys(" ".join(cells)))
        return len(names.intersection(keys))

    return max(options, key=matches)


def _id_column(headed: list[int], columns: Mapping[int, list[str]], ids: set[str]) -> int:
    """The column with most of some numbers or logins. The headings settle a tie."""
    long_ids = {key for key in ids if len(key) >= LONG_NUMBER}

    def matches(i: int) -> int:
        wanted = ids if i in headed else long_ids
        return len(wanted.intersection(map(number_key, columns.get(i, [])))) if wanted else 0

    return max([*(i for i in headed if any(columns.get(i, []))), NONE, *columns], key=matches)


def _students_in(sheets: list[Sheet], layout: Layout, sheet: int) -> list[Student]:
    rows, students = sheets[sheet].rows, []
    for i, row in enumerate(rows):
        parts = [cell_at(row, layout.name), cell_at(row, layout.more_name)]
        name, number = " ".join(parts).strip(), cell_at(row, layout.number)
        is_heading = i <= layout.top or row == row_at(rows, layout.top)
        is_student = not any(NOT_STUDENTS.fullmatch(name_key(text)) for text in (name, number))
        if (name or number) and is_student and not is_heading:
            students.append(Student(name, number, cell_at(row, layout.login), sheet, i))
    return students


def _has_letters(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_]", cell))
