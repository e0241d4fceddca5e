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

from engine.errors import BadInput
from engine.game import Game
from engine.index import BLANK
from engine.rules import TIES
from engine.words import normal_form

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
    letter = f"[{game.words.alphabet}]"
    slot, more = f"[{game.words.alphabet}_.?*-]", game.rules.length - 1
    pattern = rf"(?<![\w*?-])({slot}{{{more + 1}}}|{slot}(?: {slot}){{{more}}})(?![\w*?-])"
    claims = []
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        lowered = re.sub(r"(?<=\d),(?=\d{3})", "", normal_form(line))
        guess = re.search(rf"(?<![\w-]){letter}(?![\w-])", lowered)
        rest = lowered[guess.end() :] if guess else ""
        shown = [
            (re.sub("[_.?*]", BLANK, m[1].replace(" ", "")), m) for m in re.finditer(pattern, rest)
        ]
        if not guess or not shown:
            raise UnreadableTurn(number, line)
        found, place = max(shown, key=lambda pair: BLANK in pair[0])  # and not a word like "left"
        count = re.search(r"\d{1,9}", rest[place.end() :])
        claims.append(Claim(guess[0], found, int(count[0]) if count else None))
    return claims


def first_fault(game: Game, claims: Iterable[Claim]) -> Fault | None:
    for claim in claims:
        if game.status != "playing":
            return Fault("over", claim, game)
        if claim.letter in game.guessed:
            return Fault("repeat", claim, game)
        size, after = game.families(claim.letter).get(claim.pattern), game.guess(claim.letter)
        if size is None:
            return Fault("impossible", claim, game)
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
