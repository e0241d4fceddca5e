"""A lesson's first screen, which says what to do. The board is live below it, so no one waits."""

from collections.abc import Iterator

from ui.model.formats import number
from ui.model.lesson.attempt import CLUE
from ui.model.lesson.dictionary import has_clues
from ui.model.lesson.plan import Lesson
from ui.model.lesson.sitting import Sitting
from ui.platform.nodes import Change, change, make, show
from ui.platform.phrase import Phrase


def changes(sitting: Sitting, is_graded: bool) -> Iterator[Change]:
    """It shows until an attempt's first guess."""
    lesson, is_due = sitting.scored.lesson, not sitting.scored.moves.strip(CLUE)
    yield show("#intro", is_due)
    yield change("#board", aria_describedby="intro-steps" if is_due else None)
    if is_due:
        yield change("#intro-title", [lesson.title or Phrase("intro.title")])
        yield change("#intro-steps", [make("li", step) for step in _steps(lesson, is_graded)])


def _steps(lesson: Lesson, is_graded: bool) -> Iterator[Phrase]:
    yield Phrase("intro.guess", n=number(lesson.rounds))
    if lesson.entries and has_clues(lesson):
        if lesson.clue == "request":
            yield Phrase("intro.clue.request")
        elif lesson.clue == "start":
            yield Phrase("intro.clue.start")
    if lesson.teams:
        yield Phrase("intro.teams")
    else:
        yield Phrase("intro.course" if is_graded else "intro.code")
