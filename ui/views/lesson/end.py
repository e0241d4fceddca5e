"""The changes that show the end of a lesson."""

from collections.abc import Iterator

from ui.model.formats import number
from ui.model.lesson.attempt import Attempt, RoundResult
from ui.model.lesson.codes import code_of
from ui.model.lesson.plan import Lesson
from ui.model.lesson.sitting import Sitting
from ui.platform.nodes import Change, Node, change, empty, make, say, show
from ui.platform.phrase import Phrase
from ui.views.lesson import around
from ui.views.play import scene
from ui.widgets import letters


def changes(sitting: Sitting, is_in_a_course: bool) -> Iterator[Change]:
    """The score, the words missed, and the result code to hand in."""
    scored, missed, name = sitting.scored, sitting.current.missed, sitting.name
    yield change("#end-title", data_text=_score("end.title", scored), data_value=str(scored.found))
    yield change("#end-note", _notes(sitting))
    yield around.teams("#end-teams", scored)
    yield show("#end-missed-part", bool(missed))
    yield change("#end-missed", [_row(scored.lesson, outcome) for outcome in missed])
    yield say("#end-practise", Phrase("end.practise", n=number(len(missed))))
    yield show("#end-hand-in", is_in_a_course or not scored.lesson.teams)
    yield show("#end-code-part", bool(name))
    yield change("#end-code", value=f"{name} {code_of(scored, name)}" if name else "")
    yield empty("#end-status")
    yield from scene.changes(max(1, scored.found), scored.rounds, "won")


def _notes(sitting: Sitting) -> list[Node]:
    scored, notes = sitting.scored, []
    if scored.lesson.teams:
        best = [str(i) for i, points in enumerate(scored.points, 1) if points == max(scored.points)]
        notes.append(Phrase("end.tie" if len(best) > 1 else "end.winner", teams=best))
    if sitting.practice:
        notes.append(_score("end.practised", sitting.practice))
    elif not scored.missed:
        notes.append(Phrase("end.perfect"))
    return [make("p", note) for note in notes]


def _score(key: str, attempt: Attempt) -> Phrase:
    return Phrase(key, n=number(attempt.found), rounds=number(attempt.rounds))


def _row(lesson: Lesson, outcome: RoundResult) -> Node:
    meaning = lesson.meaning_of.get(outcome.answer, "")
    word = make("b", *letters.written(outcome.answer), lang=lesson.language, dir="auto")
    return make("li", word, " ", make("span", meaning, dir="auto"))
