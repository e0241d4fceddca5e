"""What a lesson shows round the board: its title, how far it has got, and its teams."""

from collections.abc import Iterator

from ui.model.formats import number
from ui.model.lesson.attempt import CLUE, Attempt
from ui.model.lesson.rounds import offers_clue
from ui.model.phrases import StatusLine
from ui.platform.nodes import Change, change, make, say, show
from ui.platform.phrase import Phrase


def changes(attempt: Attempt, is_practice: bool) -> Iterator[Change]:
    """These are drawn after the board."""
    lesson, current = attempt.lesson, attempt.round
    found = Phrase("series.practice" if is_practice else "series.found", n=number(attempt.found))
    yield change("#terms", [lesson.title], hidden=not lesson.title)
    yield change("#round-place", data_text=_place(attempt), data_value=str(attempt.round_number))
    yield say("#round-found", found)
    yield show("#round-restart", not is_practice)
    yield show("#round-stop", is_practice)
    yield teams("#teams", attempt)
    yield change("#hint", data_text=Phrase("series.clue"), hidden=not offers_clue(lesson, current))
    yield change("#answer", lang=lesson.voice)
    is_won = current.game.status == "won"
    yield say("#result-title", Phrase("series.won" if is_won else "series.lost"))
    yield say("#round-next", Phrase("series.next" if attempt.to_come else "series.finish"))


def aside(attempt: Attempt) -> StatusLine:
    """What follows the host's reply: whose turn it is and, for a screen reader, what is new."""
    current = attempt.round
    if current.is_over:
        return StatusLine()
    is_new = len(current.positions) == 1
    spoken = [Phrase("series.spoken.round", place=_place(attempt))] if is_new else []
    if current.clue and (is_new or attempt.moves.endswith(CLUE)):
        spoken.append(Phrase("series.spoken.clue", clue=current.clue))
    said = [Phrase("series.turn", n=str(attempt.team + 1))] if attempt.lesson.teams else []
    return StatusLine(said, spoken=spoken)


def teams(selector: str, attempt: Attempt) -> Change:
    """Each team's points, and whose turn it is."""
    rows = []
    for team in range(attempt.lesson.teams):
        is_next = team == attempt.team and not attempt.round.is_over
        name, points = Phrase("series.team", n=str(team + 1)), number(attempt.points[team])
        rows.append(
            make("li", name, " ", make("b", points), aria_current="true" if is_next else None)
        )
    return change(selector, rows, hidden=not rows)


def _place(attempt: Attempt) -> Phrase:
    return Phrase("series.place", n=number(attempt.round_number), rounds=number(attempt.rounds))
