"""Guessers: the side that asks. A guesser is a function from a `Turn` to an untried letter."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from engine.errors import GameOver, one_of
from engine.game import Game, new_game, untried_letter
from engine.guessers import simple
from engine.guessers.ngram import ngram
from engine.guessers.perfect import perfect
from engine.guessers.planner import planner
from engine.guessers.turn import Turn
from engine.index import BLANK, reveal
from engine.rules import Rules

__all__ = ["GUESSERS", "Guesser", "Turn", "ask", "hint", "misses_by_word", "suggest"]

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


def misses_by_word(
    words: Iterable[str], rules: Rules, guesser: str | Guesser = "frequency"
) -> dict[str, int]:
    """The guesser's misses on each word, playing on to the end even when the allowance runs out.

    Words that have had the same answers get the same next letter, so each position is met once.

    >>> misses_by_word(["bill", "fill", "hill"], Rules(4, 6))
    {'bill': 0, 'fill': 1, 'hill': 2}
    """
    misses = {}
    waiting = [(Turn.of(new_game(words, rules)), 0)]
    while waiting:
        turn, missed = waiting.pop()
        if BLANK not in turn.pattern:
            misses[turn.pattern] = missed
            continue
        letter = ask(guesser, turn)
        for spots, family in turn.index.partition(turn.alive, letter).items():
            after = replace(
                turn,
                pattern=reveal(turn.pattern, letter, spots),
                guessed=(*turn.guessed, letter),
                left=max(0, turn.left - (rules.cost == "every" or not spots)),
                alive=family,
            )
            waiting.append((after, missed + (not spots)))
    return dict(sorted(misses.items()))


def ask(guesser: str | Guesser, turn: Turn) -> str:
    """The guesser's letter. Raises `NotALetter` or `AlreadyGuessed` if it breaks the rules."""
    choose = guesser if callable(guesser) else GUESSERS[one_of(GUESSERS, guesser, "guesser")]
    return untried_letter(choose(turn), turn.words, turn.guessed)
