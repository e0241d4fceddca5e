"""Check the turns of someone else's Evil Hangman against this one's.

>>> from engine import Rules, built_in, new_game
>>> game = new_game(built_in("nine"), Rules(4, 7))
>>> first_fault(game, read_turns(game, "e ---- 3\\no: _ _ _ _ (1 word)")).kind
'smaller'
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from .errors import BadInput
from .game import Game
from .index import BLANK
from .rules import TIES
from .words import normal_form

Kind = Literal[
    "impossible",  # no candidate shows that pattern
    "smaller",  # it is a family, but smaller than the one that this host keeps
    "larger",  # or larger, on a turn when this host relents
    "tie",  # it is as large, so the program breaks ties in another way
    "count",  # the pattern is right, but not the number of words
    "repeat",  # the letter has been guessed before
    "over",  # the game has already ended
]


class UnreadableTurn(BadInput):
    """A line is not a letter and a pattern. The arguments are its number and its text."""


class Claim(NamedTuple):
    """What a program showed after one guess."""

    letter: str
    pattern: str
    words: int | None  # how many candidates it said were left, if it said


class Fault(NamedTuple):
    """The first claim that is wrong, what is wrong with it, and the game before that guess."""

    kind: Kind
    claim: Claim
    before: Game
    ties: tuple[str, ...] = ()  # the tie rules under which every turn so far would be right


def read_turns(game: Game, text: str) -> list[Claim]:
    """The claims in a program's output, one for each line. Raises `UnreadableTurn`.

    A line gives the letter, the pattern and perhaps the number of words, amid any other text.
    """
    lines = enumerate(text.splitlines(), 1)
    return [
        _claim(game, number, line)
        for number, line in lines
        if line.strip() and not line.lstrip().startswith("#")
    ]


def _claim(game: Game, number: int, line: str) -> Claim:
    """The claim on one line. Its guess is the last lone letter before the pattern."""
    text = re.sub(r"(?<=\d),(?=\d{3})", "", normal_form(line))  # 1,234 becomes 1234
    places = _patterns_in(game, text)

    def doubt(pattern: str) -> tuple[bool, bool]:
        """A word such as "left" can look like a pattern, so prefer blanks, then listed words."""
        return BLANK not in pattern, pattern not in game.index.words

    for pattern in sorted(places, key=doubt):
        start, end = places[pattern]
        if letters := re.findall(_alone(f"[{game.words.alphabet}]"), text[:start]):
            return Claim(letters[-1], pattern, _count_in(text[end:]))
    raise UnreadableTurn(number, line)


def _patterns_in(game: Game, text: str) -> dict[str, tuple[int, int]]:
    """Everything in `text` that could be a pattern, with where it starts and ends."""
    length = game.rules.length
    slot = f"[{game.words.alphabet}_.?*-]"  # a letter or a blank
    joined = f"{slot}{{{length}}}"  # such as -oo-
    spaced = rf"{slot}(?: {slot}){{{length - 1}}}(?! {slot}(?!\S))"  # such as _ o o _
    places = {}
    for found in re.finditer(_alone(f"{joined}|{spaced}"), text):
        pattern = re.sub("[_.?*]", BLANK, found[0].replace(" ", ""))
        places[pattern] = found.span()
    return places


def _alone(regex: str) -> str:
    """A regular expression that matches `regex`, but not inside a longer word or pattern."""
    return rf"(?<![\w*?-])(?:{regex})(?![\w*?-])"


def _count_in(text: str) -> int | None:
    """The number of candidates that `text` gives, as in "3 words" or "words: 3", or None."""
    number = r"(\d{1,9})"
    words = "(?:word|candidate|possibilit)"
    for form in f"{number} *(?:{words}|个)", rf"(?:{words}|词)\D*{number}":
        if labelled := re.search(form, text):
            return int(labelled[1])
    # A lone number with no label will do, unless it may be the number of guesses.
    numbers = re.findall(number, text)
    if len(numbers) == 1 and not re.search("guess|次", text):
        return int(numbers[0])
    return None


def first_fault(game: Game, claims: Iterable[Claim]) -> Fault | None:
    """Play the claimed guesses on `game`, and return the first fault, or None if there is none."""
    for claim in claims:
        if game.status != "playing":
            return Fault("over", claim, game)
        if claim.letter in game.guessed:
            return Fault("repeat", claim, game)
        size = game.families(claim.letter).get(claim.pattern)
        after = game.guess(claim.letter)
        if size is None:
            return Fault("impossible", claim, game)
        if game.host == "honest":  # nobody knows which word the other program holds
            after = game.answered(claim.letter, claim.pattern)
        if size != after.count:
            return Fault("smaller" if size < after.count else "larger", claim, game)
        if claim.pattern != after.pattern:
            return Fault("tie", claim, game, _tie_rules(game.answered(claim.letter, claim.pattern)))
        if claim.words not in (None, size):
            return Fault("count", claim, game)
        game = after
    return None


def _tie_rules(claimed: Game) -> tuple[str, ...]:
    """The tie rules under which the same guesses lead to the pattern of `claimed`."""

    def final_pattern(ties: str) -> str:
        game = replace(claimed.history[0], rules=replace(claimed.rules, ties=ties))
        for letter in claimed.guessed:
            if game.status == "playing":
                game = game.guess(letter)
        return game.pattern

    return tuple(ties for ties in TIES if final_pattern(ties) == claimed.pattern)
