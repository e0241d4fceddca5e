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

__all__ = ["GUESSERS", "Guesser", "Traits", "Turn", "ask", "hint", "suggest", "traits_of"]

Guesser = Callable[[Turn], str]


class Traits(NamedTuple):
    """Facts about how a guesser plays, which decide the short cuts that the engine may take."""

    is_random: bool = False  # its letter depends on the turn's random seed
    counts_guesses: bool = False  # its letter may depend on how many guesses are left
    never_misses_known_word: bool = False  # with one candidate left, it tries only its letters
    needs_candidates: bool = True  # it cannot go on when no listed word fits


# Each built-in guesser, with its traits. tests/engine/test_traits.py checks that they are true.
# The page offers each of these, and static/locales/ describes it as guesser.<name>.
_BUILT_IN: dict[str, tuple[Guesser, Traits]] = {
    "random": (simple.random, Traits(is_random=True, needs_candidates=False)),
    "fixed": (simple.fixed, Traits(needs_candidates=False)),
    "frequency": (simple.frequency, Traits(never_misses_known_word=True)),
    "spread": (simple.spread, Traits(never_misses_known_word=True)),
    "information": (simple.information, Traits(never_misses_known_word=True)),
    "familiar": (simple.familiar, Traits(never_misses_known_word=True)),
    "ngram": (ngram, Traits(needs_candidates=False)),
    "planner": (planner, Traits(counts_guesses=True, never_misses_known_word=True)),
    "perfect": (perfect, Traits(counts_guesses=True, never_misses_known_word=True)),
}

# Each guesser's function, by its name. A program may add its own.
GUESSERS: dict[str, Guesser] = {name: function for name, (function, _) in _BUILT_IN.items()}


def traits_of(guesser: str | Guesser) -> Traits:
    """The traits of a built-in guesser. An unknown name or a function gets the defaults.

    >>> traits_of("random").is_random, traits_of(lambda turn: "e") == Traits()
    (True, True)
    """
    if isinstance(guesser, str) and guesser in _BUILT_IN:
        _, traits = _BUILT_IN[guesser]
        return traits
    return Traits()


def suggest(game: Game, guesser: str | Guesser = "perfect") -> str:
    """The letter that a guesser would try next."""
    if game.status != "playing":
        raise GameOver("the game is over; there is nothing to suggest")
    return ask(guesser, Turn.of(game))


class Hint(NamedTuple):
    """A letter to try next, and whether it is sure to keep a win."""

    letter: str
    sure: bool  # proved against every host


def hint(game: Game) -> Hint:
    """The `perfect` guesser's letter, and whether the game can still be won for sure."""
    turn = Turn.of(game)
    return Hint(suggest(game), turn.solver.wins(turn.alive, turn.budget))


def ask(guesser: str | Guesser, turn: Turn) -> str:
    """The guesser's letter. Raises `NotALetter` or `AlreadyGuessed` if it breaks the rules."""
    choose = guesser if callable(guesser) else GUESSERS[one_of(GUESSERS, guesser, "guesser")]
    return untried_letter(choose(turn), turn.words, turn.guessed)
