"""A roster as it is stored, and the grade book that follows from it and a class."""

from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from marker.submissions import Submission
from ui.model.grade_book import filling
from ui.model.grade_book.layout import NONE, Student, cell_at, find_layout, find_students
from ui.model.grade_book.marks import still_to_do
from ui.model.grade_book.matching import authors_of, fingerprint, match
from ui.model.grade_book.sheets import RosterFile, read_file
from ui.model.marking import Paper, Scheme


class Roster(NamedTuple):
    """The teacher's file, and all that they have said about it."""

    name: str
    data: str  # the file, in Base64
    encoding: str
    choices: dict[str, int]  # some fields of a `Layout`, the column for "marks", and "is_scaled"
    answers: dict[str, str]  # by each question's id
    submissions: list[str]  # the fingerprints of the class that it is for, once there is one

    @property
    def file(self) -> RosterFile:
        """The cells. Raises `BadRoster`."""
        return _read(self.data, self.encoding)

    def in_encoding(self, encoding: str) -> "Roster":
        """A copy that is read in another encoding. Raises `BadRoster` if it cannot be."""
        _read(self.data, encoding)
        return self._replace(encoding=encoding)

    def choosing(self, field: str, value: int) -> "Roster":
        """A copy with one more choice. Another sheet has other columns, so it clears the rest."""
        return self._replace(choices=({} if field == "sheet" else self.choices) | {field: value})

    def for_class(self, submissions: Sequence[Submission]) -> "Roster":
        """A copy that belongs to a class. Its answers about another class's namesakes go."""
        fingerprints = [fingerprint(each) for each in submissions]
        new = (each for each in submissions if fingerprint(each) not in self.submissions)
        strangers = {author.id for each in new for author in authors_of(each)}
        answers = {key: answer for key, answer in self.answers.items() if key not in strangers}
        return self._replace(submissions=fingerprints, answers=answers)


def new_roster(name: str, data: bytes) -> Roster:
    """The roster in a file, which belongs to no class yet. Raises `BadRoster`."""
    return Roster(name, b64encode(data).decode(), read_file(data).encoding, {}, {}, [])


class GradeBook:
    """A roster that has been matched to a class. It stays valid while only the marks change."""

    def __init__(self, roster: Roster, submissions: Sequence[Submission]) -> None:
        self.roster, self.submissions, self.file = roster, submissions, roster.file
        self.layout = find_layout(self.file.sheets, submissions, roster.choices)
        self.rows = self.file.sheets[self.layout.sheet].rows
        self.students = find_students(self.file.sheets, self.layout)

        known = set(roster.submissions)
        familiar = sum(fingerprint(each) in known for each in submissions)
        self.is_another_class = bool(known and submissions) and familiar <= len(submissions) / 2
        own = [] if self.is_another_class else submissions
        self.matching = match(self.students, own, roster.answers)

        likely = filling.column_for_marks(self.rows, self.layout, self.students)
        chosen = roster.choices.get("marks", likely)
        self.column = NONE if chosen in self.student_columns else chosen
        self.out_of = filling.out_of(self.rows, self.layout, self.column)
        self.is_scaled = bool(self.out_of and roster.choices.get("is_scaled"))

    @property
    def student_columns(self) -> set[int]:
        """The columns that say who a student is, which marks may never replace."""
        return {self.layout.name, self.layout.more_name, self.layout.number, self.layout.login}

    def marks(
        self, papers: Mapping[str, Paper], scheme: Scheme, with_incomplete: bool = False
    ) -> dict[Student, float]:
        """The mark of each student who has one."""
        scale = self.out_of / scheme.total if self.is_scaled and self.out_of and scheme.total else 1
        marks = {}
        for student, name in self.matching.matched.items():
            score = papers[name].score(scheme)
            if score is not None and (with_incomplete or not still_to_do(papers[name], scheme)):
                marks[student] = round(score * scale, 2) if self.is_scaled else score
        return marks

    def count_replaced(self, marks: Mapping[Student, float]) -> int:
        """How many of these marks would go into a cell that has one already."""
        rows = (self.file.sheets[each.sheet].rows[each.row] for each in marks)
        return sum(filling.is_filled(cell_at(row, self.column)) for row in rows)

    def filled(self, marks: Mapping[Student, float], scheme: Scheme) -> bytes:
        """The teacher's file with these marks. Raises `BadRoster`."""
        data = b64decode(self.roster.data)
        return filling.filled_file(data, self.file, self.layout, self.column, marks, scheme.total)


@lru_cache(maxsize=1)
def _read(data: str, encoding: str) -> RosterFile:
    return read_file(b64decode(data), encoding)
