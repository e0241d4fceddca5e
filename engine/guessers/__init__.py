"""Guessers: the side that asks. A guesser is a function from a `Turn` to an untried letter."""

from collections.abc import Callable
from typing import NamedTuple

from ..errors import GameOver, one_of
from ..game import Game, untried_letter
from . import simple
from .ngram import ngram
from .perfect import perfect
from .planner import planner
from .turn import Turn

__all__ = ["GUESSERS", "Guesser", "Turn", "ask", "hint", "suggest"]

Guesser = Callable[[Turn], str]

# The page offers each of these, and static/locales/ describes it as guesser.<name>.
GUESSERS: dict[str, Guesser] = {
    "random": simple.random,
    "fixed": simple.fixed,
    "frequency": simple.frequency,
    "spread": simple.spread,
    "information": simple.information,
    "familiar": simple.familiar,
    "ngram": ngram,
    "planner": planner,
    "perfect": perfect,
}

# What the Lab may take for granted, to save work.
USE_CHANCE = ("random",)  # the others always do the same in the same position
COUNT_THEIR_GUESSES = ("planner", "perfect")  # the others play alike under any allowance
NEVER_MISS_A_KNOWN_WORD = ("frequency", "spread", "information", "familiar", "planner", "perfect")

NEED_NO_CANDIDATES = ("random", "fixed", "ngram")  # so they can go on when no listed word fits


def suggest(game: Game, guesser: str | Guesser = "perfect") -> str:
    """The letter that a guesser would try next."""
    if game.status != "playing":
        raise GameOver("the game is over; there is nothing to suggest")
    return ask(guesser, Turn.of(game))


class Hint(NamedTuple):
    letter: str
    sure: bool  # proved to keep a win against every host


def hint(game: Game) -> Hint:
    """The `perfect` guesser's letter, and whether the game can still be won for sure."""
    turn = Turn.of(game)
    return Hint(suggest(game), turn.solver.wins(turn.alive, turn.budget))


def ask(guesser: str | Guesser, turn: Turn) -> str:
    """The guesser's letter. Raises `NotALetter` or `AlreadyGuessed` if it breaks the rules."""
    choose = guesser if callable(guesser) else GUESSERS[one_of(GUESSERS, guesser, "guesser")]
    return untried_letter(choose(turn), turn.words, turn.guessed)
