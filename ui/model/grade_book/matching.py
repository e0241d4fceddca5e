"""Match the members of submissions to the students of a roster. A doubt becomes a question."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from marker.intake.names import members_of
from marker.manifest import Member
from marker.submissions import Submission
from ui.model.grade_book.keys import name_key, name_keys, name_words, number_key, without_a_letter
from ui.model.grade_book.layout import Student, login_keys

NOBODY = ""  # the answer that a member is not on the roster
MOST_CANDIDATES = 5  # for a near spelling

Doubt = Literal["namesakes", "number", "name", "login", "spelling"]


class Author(NamedTuple):
    """One member of one submission."""

    id: str  # under which an answer is stored. It outlasts a resubmission and a new name
    member: Member
    submission: Submission


class WhoIsIt(NamedTuple):
    """A question: which student, if any, is this author?"""

    author: Author
    doubt: Doubt
    candidates: list[Student]


class WhichCounts(NamedTuple):
    """A question: which of a student's submissions gives the mark?"""

    id: str
    student: Student
    submissions: list[str]  # their names


class Matching(NamedTuple):
    """Who gets which submission's mark, and what is left over."""

    authors: list[Author]
    matched: dict[Student, str]  # the name of each one's submission
    doubts: list[WhoIsIt]
    doubles: list[WhichCounts]
    missing: list[Student]  # who have not handed in
    strangers: list[Author]  # who match nobody
    answered: dict[str, tuple[Author | Student, Student | str]]  # about whom, and the answer


def fingerprint(submission: Submission) -> str:
    """A hash that tells a submission from a namesake's."""
    content = json.dumps([submission.name, submission.files], sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:12]


def student_ids(students: Sequence[Student]) -> dict[Student, str]:
    """What a stored answer calls each student. A row's place counts only among identical rows."""
    counts = Counter(each[:3] for each in students)
    return {each: json.dumps(each if counts[each[:3]] > 1 else each[:3]) for each in students}


def match(
    students: Sequence[Student], submissions: Sequence[Submission], answers: Mapping[str, str]
) -> Matching:
    """Match a class to a roster. `answers` has the teacher's, by each question's id."""
    index, ids = Index(students), student_ids(students)
    by_id = {student_id: student for student, student_id in ids.items()}
    authors = [author for each in submissions for author in authors_of(each)]
    result = Matching(authors, {}, [], [], [], [], {})

    handed_in: dict[Student, list[Author]] = defaultdict(list)
    unknown = []
    for author in authors:
        answer = answers.get(author.id)
        if answer == NOBODY:
            result.strangers.append(author)
            result.answered[author.id] = author, NOBODY
        elif answer in by_id:
            handed_in[by_id[answer]].append(author)
            result.answered[author.id] = author, by_id[answer]
        elif isinstance(found := index.find(author), Student):
            handed_in[found].append(author)
        elif found:
            result.doubts.append(found)
        else:
            unknown.append(author)

    for author in unknown:
        if near := [each for each in index.near(author.member.name) if each not in handed_in]:
            result.doubts.append(WhoIsIt(author, "spelling", near[:MOST_CANDIDATES]))
        else:
            result.strangers.append(author)

    for student, own in handed_in.items():
        names = list(dict.fromkeys(author.submission.name for author in own))
        question_id = json.dumps(sorted(author.id for author in own))
        if len(names) == 1:
            result.matched[student] = names[0]
        elif answers.get(question_id) in names:
            result.matched[student] = answers[question_id]
            result.answered[question_id] = student, answers[question_id]
        else:
            result.doubles.append(WhichCounts(question_id, student, names))

    accounted = {*handed_in, *(each for doubt in result.doubts for each in doubt.candidates)}
    result.missing.extend(each for each in students if each not in accounted)
    return result


class Index:
    """A roster's students, by the keys of their names, numbers and logins."""

    def __init__(self, students: Sequence[Student]) -> None:
        self._names: dict[str, set[Student]] = defaultdict(set)
        self._numbers: dict[str, set[Student]] = defaultdict(set)
        self._logins: dict[str, set[Student]] = defaultdict(set)
        self._typos: dict[str, set[Student]] = defaultdict(set)
        self._words = {each: set(name_words(each.name)) for each in students}
        for student in students:
            self._numbers[number_key(student.number)].add(student)
            self._logins[number_key(student.login)].add(student)
            for key in name_keys(student.name):
                self._names[key].add(student)
                for typo in without_a_letter(key):
                    self._typos[typo].add(student)
        self._numbers.pop("", None)

    def find(self, author: Author) -> Student | WhoIsIt | None:
        """The student that all the evidence agrees on, a question if it disagrees, or None."""
        member, submission = author.member, author.submission
        name = name_key(member.name)
        by_name = self._names.get(name, set())
        by_number = self._numbers.get(number_key(member.id), set())
        logins = login_keys(submission) if len(members_of(submission)) == 1 else set()
        by_login = {each for key in logins for each in self._logins.get(key, set())}

        found = [students for students in (by_number, by_login, by_name) if students]
        if not found:
            return None
        agreed = set.intersection(*found)
        candidates = list(dict.fromkeys(each for some in found for each in sorted(some)))
        if len(agreed) > 1:
            return WhoIsIt(author, "namesakes", sorted(agreed))
        if not agreed:
            return WhoIsIt(author, "name" if by_number and not by_login else "login", candidates)

        [student] = agreed
        if number_key(member.id) and number_key(student.number) and not by_number:
            return WhoIsIt(author, "number", candidates)
        if by_login:  # the platform itself has said who it is
            return student
        if logins and submission.logins and student.login and not by_number:
            return WhoIsIt(author, "login", candidates)
        if name and student.name and not any(key in name for key in name_keys(student.name)):
            return WhoIsIt(author, "name", candidates)
        return student

    def near(self, name: str) -> list[Student]:
        """The students whose names are a typo away from a name, hold it, or are a part of it."""
        key, words = name_key(name), set(name_words(name))
        near = {each for typo in without_a_letter(key) for each in self._typos.get(typo, set())}
        near |= {each for part, named in self._names.items() if part in key for each in named}
        near |= {
            each
            for each, own in self._words.items()
            if words and own and (words <= own or own <= words)
        }
        return sorted(near)


def authors_of(submission: Submission) -> list[Author]:
    """An `Author` for each of a submission's members."""
    name = [*submission.former_names, submission.name][0]
    return [Author(json.dumps([name, *each]), each, submission) for each in members_of(submission)]
