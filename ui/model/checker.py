"""What the teacher's checker says about a transcript, and the test cases that it saves."""

from itertools import pairwise
from typing import NamedTuple

from engine import Game, NotALetter, WordList
from marker.transcript.report import UNKNOWN, Fault, Note, Report
from ui.model.figure import typed_moves
from ui.model.formats import capital, number
from ui.platform.phrase import Phrase

ABOUT_FAMILIES = ("impossible", "smaller", "larger", "tie", "count")  # the kinds of fault
BETWEEN_GAMES = "/"  # in the field of letters


class Split(NamedTuple):
    """A turn whose families are worth showing."""

    before: Game
    letter: str
    kept: str  # the right pattern
    title: Phrase


def verdict(report: Report) -> list[Phrase]:
    """The first fault of a game, or else how much of it is right, and any different tie rule."""
    if report.wrong:
        said = explanation(report, report.wrong[0])
    elif not report.judged:
        said = [Phrase("check.nothing")]
    elif report.notes:
        said = [Phrase("check.partly", n=str(report.judged))]
    else:
        said = [Phrase("check.right", n=str(report.judged))]
    if report.word and not report.wrong:
        said.append(Phrase("check.fits", word=report.word))
    if ties := [fault for fault in report.faults if fault.kind == "tie"]:
        said += explanation(report, ties[-1])  # the last one's tie rules fit the earlier ties too
    return said


def explanation(report: Report, fault: Fault) -> list[Phrase]:
    """What is wrong with a turn, and any rule under which it would be right."""
    letter, before = fault.repeated or report.turns[fault.turn - 1].letter, fault.before
    sizes = {} if letter in (*before.guessed, UNKNOWN) else before.families(letter)
    said = Phrase(
        f"check.{fault.kind}",
        turn=str(fault.turn),
        letter=capital(letter, before.words.alphabet),
        theirs=_text(fault.said),
        ours=_text(fault.expected),
        size=number(sizes.get(str(fault.said), 0)),
        count=number(sizes.get(str(fault.expected), before.count)),
    )
    rules = [
        Phrase(f"ties.{name}") if fault.kind == "tie" else Phrase(f"cost.{name}")
        for name in fault.agrees_with
    ]
    return [said, *(Phrase("check.rule", rule=rule) for rule in rules)]


def remark(note: Note) -> Phrase:
    """What is doubtful, or could not be checked."""
    return Phrase(f"check.note.{note.kind}", n=_text(note.value))


def _text(value: int | str) -> str:
    return number(value) if isinstance(value, int) else value


def fault_to_show(reports: list[Report]) -> Split | None:
    """The turn of the first fault or, with none, of a tie, if its families explain it."""
    games = list(enumerate(reports, 1))
    wrong = [(game, report.wrong[0]) for game, report in games if report.wrong]
    ties = [(game, report.faults[-1]) for game, report in games if report.faults]
    for game, fault in (wrong or ties)[:1]:
        turn = reports[game - 1].turns[fault.turn - 1]
        if fault.kind in ABOUT_FAMILIES:
            kept = turn.pattern if fault.kind == "count" else fault.expected
            title = Phrase("check.families", turn=str(fault.turn))
            if len(reports) > 1:
                title = Phrase("check.families.game", game=str(game), turn=str(fault.turn))
            return Split(fault.before, turn.letter, str(kept), title)
    return None


def letters_text(reports: list[Report]) -> str:
    """The letters of each game, for the teacher to correct."""
    return f" {BETWEEN_GAMES} ".join(" ".join(report.letters) for report in reports)


def read_letters(text: str, words: WordList) -> list[str]:
    """The reverse of `letters_text`. Spaces and commas do not matter. Raises `NotALetter`.

    >>> read_letters("E, o ? / ga", WordList(["good", "deal"]))
    ['eo?', 'ga']
    """
    typed = typed_moves(words.as_keys(words.lowercase(text)))
    for character in typed:
        if character not in words.alphabet + UNKNOWN + BETWEEN_GAMES:
            raise NotALetter(character, words.alphabet)
    return typed.split(BETWEEN_GAMES)


def cases_of(game: Game) -> dict[str, object]:
    """A game's turns as JSON data, for a course's own tests."""
    turns = [
        {
            "guess": after.guessed[-1],
            "families": before.families(after.guessed[-1]),
            "pattern": after.pattern,
            "count": after.count,
            "left": after.left,
            "status": after.status,
        }
        for before, after in pairwise(game.history)
    ]
    return {
        "version": 1,
        "words": {"count": len(game.words), "hash": game.words.digest},
        **vars(game.rules),
        "host": game.host,
        "count": game.history[0].count,
        "turns": turns,
    }
