"""A class's results in one lesson: by student, by word, and as the rows of a spreadsheet."""

from collections.abc import Sequence
from typing import NamedTuple

from ui.model.lesson.attempt import RoundResult
from ui.model.lesson.plan import Lesson
from ui.model.tables import Value
from ui.platform.phrase import Phrase


class Student(NamedTuple):
    """A student's result, from replaying their result code."""

    name: str
    claimed: int
    play: str  # the seed and the moves; if two students share these, one has copied
    outcomes: tuple[RoundResult, ...]

    @property
    def found(self) -> int:
        """The score that the moves really give."""
        return sum(outcome.is_found for outcome in self.outcomes)

    @property
    def clues(self) -> int:
        """How many clues they asked for."""
        return sum(outcome.had_clue for outcome in self.outcomes)


class Difficulty(NamedTuple):
    """How a class did on one word or game."""

    place: int
    missed_by: int  # students
    mean_misses: float


def note_on(student: Student, students: Sequence[Student]) -> Phrase | str:
    """A warning about an edited score, copied moves or a repeated name, or else ""."""
    if student.claimed != student.found:
        return Phrase("results.edited", claimed=str(student.claimed))
    for other in students:
        if other.play == student.play and other.name != student.name:
            return Phrase("results.same", name=other.name)
    namesakes = sum(other.name.casefold() == student.name.casefold() for other in students)
    return Phrase("results.several") if namesakes > 1 else ""


def hardest_first(lesson: Lesson, students: Sequence[Student]) -> list[Difficulty]:
    """The lesson's words or games, sorted by how many students failed, then by mean misses."""
    by_student = [sorted(student.outcomes) for student in students]
    difficulties = []
    for place in range(lesson.rounds):
        outcomes = [each[place] for each in by_student]
        missed_by = sum(not outcome.is_found for outcome in outcomes)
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


def spreadsheet(lesson: Lesson, students: Sequence[Student]) -> list[list[Value]]:
    """A row for each student, with 1 below each word that they found and 0 below the others."""
    names = ("name", "found", "rounds", "percent", "clues", "note")
    header: list[Value] = [Phrase(f"results.column.{name}") for name in names]
    rows = [header + [title_of(lesson, place) for place in range(lesson.rounds)]]
    for student in students:
        percent = round(100 * student.found / lesson.rounds)
        totals = student.found, lesson.rounds, percent, student.clues
        by_word = (int(outcome.is_found) for outcome in sorted(student.outcomes))
        rows.append([student.name, *totals, note_on(student, students), *by_word])
    return rows
