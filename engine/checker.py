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
    words: int | None


class Fault(NamedTuple):
    kind: Kind
    claim: Claim
    before: Game
    ties: tuple[str, ...] = ()  # the tie rules under which every turn so far would be right


def read_turns(game: Game, text: str) -> list[Claim]:
    """A line for each turn: the letter, the pattern and perhaps the count, amid other words."""
    lines = enumerate(text.splitlines(), 1)
    return [
        _claim(game, number, line)
        for number, line in lines
        if line.strip() and not line.lstrip().startswith("#")
    ]


def _claim(game: Game, number: int, line: str) -> Claim:
    text = re.sub(r"(?<=\d),(?=\d{3})", "", normal_form(line))
    letter, slot = f"[{game.words.alphabet}]", f"[{game.words.alphabet}_.?*-]"
    edge, more = r"[\w*?-]", game.rules.length - 1
    joined, spaced = f"{slot}{{{more + 1}}}", rf"{slot}(?: {slot}){{{more}}}(?! {slot}(?!\S))"
    shown = {
        re.sub("[_.?*]", BLANK, place[0].replace(" ", "")): place
        for place in re.finditer(f"(?<!{edge})(?:{joined}|{spaced})(?!{edge})", text)
    }
    # A word on the line, such as "left", can look like a pattern too.
    for pattern in sorted(shown, key=lambda p: (BLANK not in p, p not in game.index.words)):
        before, after = text[: shown[pattern].start()], text[shown[pattern].end() :]
        if guesses := re.findall(f"(?<!{edge}){letter}(?!{edge})", before):
            return Claim(guesses[-1], pattern, _count_in(after))
    raise UnreadableTurn(number, line)


def _count_in(text: str) -> int | None:
    """The number that is said to be of words, or else a lone one not said to be of guesses."""
    number, words = r"(\d{1,9})", "(?:word|candidate|possibilit)"
    for form in f"{number} *(?:{words}|个)", rf"(?:{words}|词)\D*{number}":
        if named := re.search(form, text):
            return int(named[1])
    numbers = re.findall(number, text)
    return int(numbers[0]) if len(numbers) == 1 and not re.search("guess|次", text) else None


def first_fault(game: Game, claims: Iterable[Claim]) -> Fault | None:
    for claim in claims:
        if game.status != "playing":
            return Fault("over", claim, game)
        if claim.letter in game.guessed:
            return Fault("repeat", claim, game)
        size, after = game.families(claim.letter).get(claim.pattern), game.guess(claim.letter)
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
    def ending(ties: str) -> str:
        game = replace(claimed.history[0], rules=replace(claimed.rules, ties=ties))
        for letter in claimed.guessed:
            game = game.guess(letter) if game.status == "playing" else game
        return game.pattern

    return tuple(ties for ties in TIES if ending(ties) == claimed.pattern)
