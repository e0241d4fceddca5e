"""The changes that show the end of a lesson."""

from collections.abc import Iterator

from ui.model.formats import number
from ui.model.lesson.attempt import Attempt, Outcome
from ui.model.lesson.plan import Lesson
from ui.platform.nodes import Change, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.views.lesson import board
from ui.views.play import scene


def changes(attempt: Attempt, first: Attempt, is_reported: bool) -> Iterator[Change]:
    """The score, the words missed, and the way to hand in. `first` is the attempt that counts."""
    lesson, missed = attempt.lesson, attempt.missed
    yield change("#end-title", data_text=_score("end.title", first), data_value=str(first.found))
    yield change("#end-note", _notes(attempt, first, is_reported))
    yield board.teams("#end-teams", attempt)
    yield show("#end-missed-part", bool(missed))
    yield change("#end-missed", [_row(lesson, outcome) for outcome in missed])
    yield say("#end-practise", Phrase("end.practise", n=number(len(missed))))
    yield show("#end-hand-in", not is_reported and not lesson.teams)
    yield from scene.changes(max(1, first.found), first.rounds, "won")


def _notes(attempt: Attempt, first: Attempt, is_reported: bool) -> list[Node]:
    notes = []
    if attempt.lesson.teams:
        best = [
            str(i) for i, points in enumerate(attempt.points, 1) if points == max(attempt.points)
        ]
        notes.append(Phrase("end.tie" if len(best) > 1 else "end.winner", teams=best))
    if attempt is not first:
        notes.append(_score("end.practised", attempt))
    elif not attempt.missed:
        notes.append(Phrase("end.perfect"))
    if is_reported:
        notes.append(Phrase("end.reported"))
    return [make("p", note) for note in notes]


def _score(key: str, attempt: Attempt) -> Phrase:
    return Phrase(key, n=number(attempt.found), rounds=number(attempt.rounds))


def _row(lesson: Lesson, outcome: Outcome) -> Node:
    meaning = lesson.entries[outcome.place].meaning if lesson.entries else ""
    word = make("b", outcome.answer, lang=lesson.voice, dir="auto")
    return make("li", word, " ", make("span", meaning, dir="auto"))
