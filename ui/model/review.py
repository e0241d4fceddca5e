"""What the review says about the cheat, and about the grades against perfect play."""

from itertools import groupby
from typing import NamedTuple

from engine import Appraisal, Game
from engine.words.familiarity import censored
from ui.model.formats import capital, number, number_range
from ui.platform.phrase import Phrase


class Grading(NamedTuple):
    """The grades of the player's guesses so far, and the search's progress."""

    moves: list[Appraisal]
    progress: float  # from 0 to 1


def cheat_story(alibis: list[str], alphabet: str) -> Phrase:
    """A sentence listing the words that the host switched between. It names at most three."""
    words = [capital(censored(word), alphabet) for word in alibis]
    if len(words) == 1:
        return Phrase("cheat.never", word=words[0])
    if len(words) == 2:
        return Phrase("cheat.once", first=words[0], last=words[-1])
    first, middle, last = words[0], words[len(words) // 2], words[-1]
    return Phrase("cheat.story", first=first, middle=middle, last=last, n=str(len(words) - 1))


def why_dropped(word: str, after: Game) -> str:
    """The key of the phrase that says why a word does not fit the answer to the last guess."""
    letter = after.guessed[-1]
    if letter not in after.words.as_keys(word):
        return "cheat.lacks"
    return "cheat.places" if letter in after.keyed else "cheat.has"


def runs(moves: list[Appraisal]) -> list[range]:
    """Group consecutive moves with the same grade. One that gave up a sure win stays alone.

    >>> best, slip = Appraisal(3, 3, True, "best"), Appraisal(3, 3, True, "slip")
    >>> runs([best, best, slip, slip, best])
    [range(0, 2), range(2, 3), range(3, 4), range(4, 5)]
    """

    def kind(i: int) -> object:
        move = moves[i]
        return i if move.grade == "slip" else (move.grade, move.winnable, move.proved)

    groups = (list(group) for _, group in groupby(range(len(moves)), key=kind))
    return [range(group[0], group[-1] + 1) for group in groups]


def summary(positions: list[Game], moves: list[Appraisal]) -> Phrase:
    """Summarize the grades in a sentence. There is one more position than moves."""
    first = moves[0]
    if first.winnable is False:
        par = number_range(first.least, first.most)
        return Phrase("verdict.short", par=par, guesses=number(positions[0].left))
    slips = [i for i, move in enumerate(moves) if move.grade == "slip"]
    if slips:
        letter = capital(positions[slips[-1] + 1].guessed[-1], positions[0].words.alphabet)
        return Phrase("verdict.slip", n=str(slips[-1] + 1), letter=letter)
    if any(move.winnable is None or not move.grade for move in moves):
        return Phrase("verdict.unknown")
    is_flawless = all(move.grade == "best" for move in moves)
    return Phrase("verdict.flawless" if is_flawless else "verdict.safe")


def grade_title(move: Appraisal) -> Phrase:
    """The word or two on a guess's badge."""
    if move.grade == "best" and not move.winnable:
        return Phrase("grade.try")
    return Phrase(f"grade.{move.grade}") if move.grade else Phrase("grade.unknown")


def grade_reason(before: Game, move: Appraisal) -> Phrase:
    """How many guesses a sure win needed before a move, and how many the player had."""
    key = "review.slipped" if move.grade == "slip" else "review.needed"
    return Phrase(key, needed=number_range(move.least, move.most), left=number(before.left))


def better_letters(after: Game, move: Appraisal) -> Phrase:
    """The letters that beat the one that was played. `move.better` must not be empty."""
    played, alphabet = after.guessed[-1], after.words.alphabet
    letters = sorted(capital(letter, alphabet) for letter in move.better)
    if move.grade == "slip":
        return Phrase("review.saving", letters=letters)
    return Phrase("review.better", letters=letters, played=capital(played, alphabet))
