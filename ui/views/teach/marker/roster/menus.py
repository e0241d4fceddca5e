"""Draw the menus in which the teacher corrects how a roster is read and matched."""

from collections.abc import Iterable, Iterator

from engine.reader.decode import ENCODINGS, UNICODE
from ui.model.formats import quote
from ui.model.grade_book.layout import NONE, TOP_ROWS, cell_at, row_at
from ui.model.grade_book.matching import NOBODY, student_ids
from ui.model.grade_book.roster import GradeBook
from ui.model.grade_book.workbook import column_letters
from ui.platform.nodes import Change, change, make, show
from ui.platform.phrase import Phrase
from ui.views.teach.marker.roster.report import author_label, student_label

Option = tuple[int | str, Phrase | str]  # its value and its label


def changes(book: GradeBook) -> Iterator[Change]:
    """Every menu, with what is in force chosen."""
    yield from _file_menus(book)
    yield from _column_menus(book)
    matching = book.matching
    authors = {each.id: author_label(each) for each in [*matching.strangers, *matching.authors]}
    ids = student_ids(book.students)
    students = {ids[each]: student_label(each) for each in [*matching.missing, *book.students]}
    yield _menu("author", authors.items(), next(iter(authors), ""))
    yield _menu("student", [(NOBODY, Phrase("roster.nobody")), *students.items()], NOBODY)


def _file_menus(book: GradeBook) -> Iterator[Change]:
    sheets, encoding = book.file.sheets, book.file.encoding
    yield show("#roster-sheet-part", len(sheets) > 1)
    yield _menu("sheet", enumerate(sheet.name for sheet in sheets), book.layout.sheet)
    yield show("#roster-encoding-part", encoding not in ("", *UNICODE))
    encodings = [(name, Phrase(f"encoding.{name}")) for name in ENCODINGS if name not in UNICODE]
    yield _menu("encoding", encodings, encoding)
    texts = [" ".join(row).strip() for row in book.rows[:TOP_ROWS]]
    rows = [(i, quote(text)) for i, text in enumerate(texts) if text]
    yield _menu("top", [(NONE, Phrase("roster.none")), *rows], book.layout.top)


def _column_menus(book: GradeBook) -> Iterator[Change]:
    layout = book.layout
    sample = row_at(book.rows, max(layout.top, 0))
    width = max(map(len, book.rows), default=0)
    columns = [(i, f"{column_letters(i)} · {cell_at(sample, i)}") for i in range(width)]
    options: list[Option] = [(NONE, Phrase("roster.none")), *columns]
    yield _menu("name", options, layout.name)
    yield _menu("more-name", options, layout.more_name)
    yield _menu("number", options, layout.number)
    yield _menu("login", options, layout.login)
    free = [(i, label) for i, label in columns if i not in book.student_columns]
    yield _menu("marks", [(NONE, Phrase("roster.new.column")), *free], book.column)


def _menu(name: str, options: Iterable[Option], chosen: int | str) -> Change:
    nodes = [make("option", label, value=str(value)) for value, label in options]
    return change(f"#roster-{name}", nodes, value=str(chosen))
