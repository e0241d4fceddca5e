"""What the review of a finished game says, given the grade of each guess."""

from typing import NamedTuple

from engine import Appraisal, Game
from ui.model.formats import capital, number, number_range
from ui.platform.phrase import Phrase


class Grading(NamedTuple):
    """What is known so far about each of the player's guesses."""

    moves: list[Appraisal]
    progress: float  # from 0 to 1


def fatal_guess(end: Game, moves: list[Appraisal]) -> int | None:
    """The index of the guess that lost the game: the last one to give away a sure win."""
    if end.status != "lost":
        return None
    for i in reversed(range(len(moves))):
        if moves[i].winnable is not False:
            return i if moves[i].grade == "slip" else None
    return None


def verdict(positions: list[Game], moves: list[Appraisal]) -> list[Phrase]:
    """What decided the game, in a sentence or two. There is one more position than moves."""
    start, end, first = positions[0], positions[-1], moves[0]
    said = []
    if first.winnable is False:
        par = number_range(first.least, first.most)
        said.append(Phrase("verdict.short", par=par, guesses=number(start.left)))
    fatal = fatal_guess(end, moves)
    if fatal is not None:
        letter = capital(positions[fatal + 1].guessed[-1])
        said.append(Phrase("verdict.fatal", n=str(fatal + 1), letter=letter))
        if moves[fatal].better:
            said.append(_better_letters(moves[fatal]))
    elif any(move.winnable is None or not move.grade for move in moves):
        said.append(Phrase("verdict.unknown"))
    elif end.status == "won":
        said.append(_kind_of_win(moves))
    return said


def grade_title(move: Appraisal, is_fatal: bool) -> Phrase:
    """The word or two on a guess's badge."""
    if is_fatal:
        return Phrase("grade.fatal")
    if move.grade == "best" and not move.winnable:
        return Phrase("grade.try")
    return Phrase(f"grade.{move.grade}") if move.grade else Phrase("grade.unknown")


def grade_reason(before: Game, move: Appraisal) -> Phrase:
    """How many guesses a sure win needed before a move, and how many the player had."""
    key = "review.slipped" if move.grade == "slip" else "review.needed"
    return Phrase(key, needed=number_range(move.least, move.most), left=number(before.left))


def better_letters(move: Appraisal) -> Phrase | None:
    """What would have been better than a move, if anything is known to be."""
    return _better_letters(move) if move.better else None


def dropped_word(before: Game, after: Game) -> str | None:
    """The word that the host could have named before a guess, if it has had to switch."""
    return before.alibi if before.alibi != after.alibi else None


def why_dropped(word: str, after: Game) -> str:
    """The key of the phrase that says why a word does not fit the answer to the last guess."""
    letter = after.guessed[-1]
    if letter not in word:
        return "cheat.lacks"
    return "cheat.places" if letter in after.pattern else "cheat.has"


def _better_letters(move: Appraisal) -> Phrase:
    key = "review.saving" if move.grade == "slip" else "review.better"
    return Phrase(key, letters=sorted(map(capital, move.better)))


def _kind_of_win(moves: list[Appraisal]) -> Phrase:
    if not all(move.winnable for move in moves):
        return Phrase("verdict.lucky")
    is_flawless = all(move.grade == "best" for move in moves)
    return Phrase("verdict.flawless" if is_flawless else "verdict.safe")
