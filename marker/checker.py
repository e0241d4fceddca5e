"""Check the turns of someone else's Evil Hangman against this one's.

>>> from engine import Rules, built_in, new_game
>>> game = new_game(built_in("nine"), Rules(4, 7))
>>> next(faults(game, read_turns(game, "e ---- 3\\no: _ _ _ _ (1 word)"))).kind
'smaller'
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from engine.errors import BadInput
from engine.game import Game
from engine.rules import TIES
from marker.transcript import Claim, claims_in

FaultKind = Literal[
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


class Fault(NamedTuple):
    """A claim that is wrong, what is wrong with it, and the game before that guess."""

    kind: FaultKind
    claim: Claim
    before: Game
    ties: tuple[str, ...] = ()  # the tie rules under which every turn so far would be right


def read_turns(game: Game, text: str) -> list[Claim]:
    """The claims in a program's output, as it was printed. Lines that begin with # are skipped.

    Raises `UnreadableTurn` for a line that is just a letter and a pattern of another length.
    """
    lines = ["" if line.lstrip().startswith("#") else line for line in text.splitlines()]
    for number, line in enumerate(lines, 1):
        short = re.fullmatch(r"\w\W? +([\w-]*-[\w-]*)(?: +\d+)?", line.strip())
        if short and len(short[1]) != game.rules.length:
            raise UnreadableTurn(number, line)
    listed = set(game.index.words)
    return claims_in("\n".join(lines), game.rules.length, game.words.alphabet, listed)


def faults(game: Game, claims: Iterable[Claim]) -> Iterator[Fault]:
    """Every fault. The game goes on from the program's own answers, while they are possible."""
    for claim in claims:
        if game.status != "playing" or claim.letter in game.guessed:
            yield Fault("over" if game.status != "playing" else "repeat", claim, game)
            return
        if claim.pattern not in game.families(claim.letter):
            yield Fault("impossible", claim, game)
            return
        theirs = game.answered(claim.letter, claim.pattern)
        ours = expected(game, claim)
        if theirs.count != ours.count:
            yield Fault("smaller" if theirs.count < ours.count else "larger", claim, game)
        elif theirs.pattern != ours.pattern:
            yield Fault("tie", claim, game, _tie_rules(theirs))
        if claim.words not in (None, theirs.count):
            yield Fault("count", claim, game)
        game = theirs


def expected(game: Game, claim: Claim) -> Game:
    """The game after the right answer. An honest host may hold any word, so any family will do."""
    if game.host != "honest":
        return game.guess(claim.letter)
    families = game.families(claim.letter)
    pattern = (
        claim.pattern if claim.pattern in families else max(families, key=families.__getitem__)
    )
    return game.answered(claim.letter, pattern)


def _tie_rules(claimed: Game) -> tuple[str, ...]:
    """The tie rules under which the same guesses lead to the pattern of `claimed`."""

    def final_pattern(ties: str) -> str:
        game = replace(claimed.history[0], rules=replace(claimed.rules, ties=ties))
        for letter in claimed.guessed:
            if game.status == "playing":
                game = game.guess(letter)
        return game.pattern

    return tuple(ties for ties in TIES if final_pattern(ties) == claimed.pattern)
