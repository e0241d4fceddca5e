"""What a lesson shows round the board: its title, how far it has got, and its teams."""

import re
from collections.abc import Iterator

from ui.model.formats import number
from ui.model.lesson.attempt import CLUE, Attempt
from ui.model.lesson.clues import says_nothing
from ui.model.lesson.dictionary import may_define
from ui.model.lesson.rounds import entry_for_clue
from ui.model.phrases import StatusLine
from ui.platform.nodes import Change, Child, change, empty, make, say, show
from ui.platform.phrase import Phrase

GAPS = "(__+)"  # in a clue: those of its mask, and any that the teacher typed
BLANK = Phrase("spoken.blanks", n="1")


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
    yield change("#hint", data_text=Phrase("series.clue"), hidden=not _has_clue_to_give(attempt))
    if current.clue and not current.is_over:
        yield change("#aims", [make("p", *_seen(current.clue), dir="auto")], hidden=False)
    if not current.is_over:
        yield empty("#round-voice-note")
    yield change("#answer", lang=lesson.language)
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
        spoken.append(Phrase("series.spoken.clue", clue=_spoken(current.clue)))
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


def _has_clue_to_give(attempt: Attempt) -> bool:
    entry = entry_for_clue(attempt.lesson, attempt.round)
    return entry is not None and (bool(entry.meaning) or may_define(attempt.lesson, entry.term))


def _seen(clue: str) -> list[Child]:
    """A clue whose gaps have a name, which a screen reader says in place of the underscores."""
    if says_nothing(clue):
        return [Phrase("series.clue.same")]
    pieces = re.split(GAPS, clue)
    return [
        make("span", piece, class_="gap", role="img", data_label=BLANK) if i % 2 else piece
        for i, piece in enumerate(pieces)
    ]


def _spoken(clue: str) -> list[Phrase | str]:
    if says_nothing(clue):
        return [Phrase("series.clue.same")]
    pieces = enumerate(re.split(GAPS, clue))
    return [BLANK if i % 2 else piece.strip() for i, piece in pieces if piece.strip()]


def _place(attempt: Attempt) -> Phrase:
    return Phrase("series.place", n=number(attempt.round_number), rounds=number(attempt.rounds))
