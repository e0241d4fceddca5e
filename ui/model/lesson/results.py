"""A class's results: by lesson, by student, by word, and as the rows of a spreadsheet."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ui.model.formats import sort_key
from ui.model.lesson.attempt import Attempt
from ui.model.lesson.copies import is_copy
from ui.model.lesson.plan import Lesson
from ui.model.tables import Value
from ui.platform.phrase import Phrase


class Student(NamedTuple):
    """A student's result, from replaying their result code."""

    name: str
    claimed: int  # the score that their code states
    attempt: Attempt
    is_other_version: bool = False  # their own lesson is unknown, but their moves fit this one

    @property
    def clues(self) -> int:
        """How many clues they asked for."""
        return sum(outcome.had_clue for outcome in self.attempt.outcomes)


class Difficulty(NamedTuple):
    """How a class did on one word or game."""

    place: int
    missed_by: int  # students
    mean_misses: float


def by_lesson(students: Iterable[Student]) -> list[list[Student]]:
    """The students of each lesson, by name, the largest group first.

    A lesson stays the same when its title, a meaning or a capital is corrected.
    """
    groups: dict[object, list[Student]] = {}
    for student in sorted(students, key=lambda student: sort_key(student.name)):
        lesson = student.attempt.lesson
        terms = tuple(entry.term.casefold() for entry in lesson.entries)
        task = terms, lesson.clue, lesson.misses, lesson.joins_accents, lesson.games
        groups.setdefault(task, []).append(student)
    return sorted(groups.values(), key=len, reverse=True)


def titles_in(students: Iterable[Student]) -> list[str]:
    """The different titles that some students' lessons had."""
    return list(dict.fromkeys(student.attempt.lesson.title for student in students))


def note_on(student: Student, group: Sequence[Student]) -> Phrase | str:
    """What a teacher should know of a result, such as an edited score or a copy, or else ""."""
    if student.claimed != student.attempt.found:
        return Phrase("results.edited", claimed=str(student.claimed))
    name, everyone = _plain(student.name), [each.attempt for each in group]
    for other in group:
        if _plain(other.name) != name and is_copy(student.attempt, other.attempt, everyone):
            return Phrase("results.same", name=other.name)
    namesakes = sum(_plain(other.name) == name for other in group)
    if namesakes > 1:
        return Phrase("results.several")
    return Phrase("results.other.version") if student.is_other_version else ""


def hardest_first(group: Sequence[Student]) -> list[Difficulty]:
    """The words or games that someone missed, by how many students did, then by mean misses."""
    by_student = [sorted(student.attempt.outcomes) for student in group]
    difficulties = []
    for place, outcomes in enumerate(zip(*by_student, strict=True)):
        if missed_by := sum(not outcome.is_found for outcome in outcomes):
            mean_misses = sum(outcome.misses for outcome in outcomes) / len(outcomes)
            difficulties.append(Difficulty(place, missed_by, mean_misses))
    return sorted(difficulties, key=lambda each: (-each.missed_by, -each.mean_misses))


def title_of(lesson: Lesson, place: int) -> Phrase | str:
    """The title of the round at an index: its word, or its level or game number."""
    if lesson.entries:
        return lesson.entries[place].term
    level = lesson.games[place].level
    return (
        Phrase("results.level", n=str(level)) if level else Phrase("results.game", n=str(place + 1))
    )


def spreadsheet(groups: Sequence[Sequence[Student]]) -> list[list[Value]]:
    """A row for each student, with 1 below each word that they found and 0 below the others.

    Each lesson has its own columns. If they differ, a last column has the lesson's title.
    """
    names = ("name", "found", "rounds", "percent", "clues", "note")
    header: list[Value] = [Phrase(f"results.column.{name}") for name in names]
    lessons = [group[0].attempt.lesson for group in groups]
    words = [title_of(lesson, place) for lesson in lessons for place in range(lesson.rounds)]
    rows, before = [[*header, *words, Phrase("results.lesson")]], 0
    for lesson, group in zip(lessons, groups, strict=True):
        for student in group:
            found = student.attempt.found
            totals = found, lesson.rounds, round(100 * found / lesson.rounds), student.clues
            by_word: list[Value] = [None] * len(words)
            for outcome in student.attempt.outcomes:
                by_word[before + outcome.place] = int(outcome.is_found)
            title = student.attempt.lesson.title
            rows.append([student.name, *totals, note_on(student, group), *by_word, title])
        before += lesson.rounds
    has_several = len(groups) > 1 or len(titles_in(groups[0])) > 1
    return rows if has_several else [row[:-1] for row in rows]


def _plain(name: str) -> str:
    return "".join(name.casefold().split())
