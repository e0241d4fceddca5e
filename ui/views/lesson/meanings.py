"""Fetch the dictionary's meanings when a lesson that has none of its own comes to show one."""

from contextlib import suppress
from functools import partial

from ui.model.lesson import dictionary
from ui.model.lesson.attempt import Attempt
from ui.model.lesson.rounds import NoClue, entry_for_clue
from ui.model.lesson.sitting import Sitting
from ui.platform import page
from ui.platform.nodes import change
from ui.platform.site import Unreachable
from ui.views.play.definition import described
from ui.work.background import compute


async def with_clue(sitting: Sitting) -> Sitting:
    """The state with the clue shown. Raises `NoClue` or `Unreachable`."""
    lesson = sitting.scored.lesson
    if lesson.has_meanings:
        return sitting.with_clue()
    entry = entry_for_clue(lesson, sitting.current.round)
    if entry and (clue := await compute(partial(dictionary.clue_for, lesson, entry.term))):
        return sitting.with_clue().with_clue_text(clue)
    raise NoClue


async def with_any_clue_due(sitting: Sitting) -> Sitting:
    """The state with the dictionary's clue, if its round begins with one or has been given one."""
    lesson, current = sitting.scored.lesson, sitting.current.round
    if current.is_over or not dictionary.uses_dictionary(lesson):
        return sitting
    with suppress(NoClue, Unreachable):
        if current.has_clue:
            term = current.entries[0].term
            return sitting.with_clue_text(await compute(partial(dictionary.clue_for, lesson, term)))
        if lesson.clue == "start" and not current.game.guessed:
            return await with_clue(sitting)  # as a move, since old codes have no clue here
    return sitting


async def draw(attempt: Attempt) -> None:
    """Show the dictionary's meaning of a finished round's word or, at the end, of those missed."""
    places = {"#definition": attempt.round.answer}
    if attempt.is_at_end:
        rows = enumerate(attempt.missed, 1)
        places = {f"#end-missed li:nth-child({n}) > span": each.answer for n, each in rows}
    with suppress(Unreachable):
        for selector, term in places.items():
            if found := await compute(partial(dictionary.definition_of, attempt.lesson, term)):
                page.draw(change(selector, described(term.lower(), found)))
