"""The input of a guesser."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from ..game import Game
from ..index import Index, WordSet
from ..search import solver_for
from ..search.solver import Solver
from ..words.word_list import WordList


@dataclass(frozen=True)
class Turn:
    """All that the player can see or work out, and nothing that gives away the secret."""

    words: WordList
    pattern: str  # such as "-oo-"
    guessed: tuple[str, ...]  # the letters tried so far, in order
    left: int  # how many guesses remain
    cost: str  # which guesses count: "every" or "miss"
    alive: WordSet = field(repr=False)  # the candidates, as a set of `index`
    luck: int = 0  # the seed for `rng`; it is the same on every turn of one game

    @staticmethod
    def of(game: Game) -> Turn:
        """What a guesser may know of `game`."""
        # Not the game's own seed, which would tell an honest host's word.
        luck = Random(f"guesser {game.seed}").getrandbits(32)
        rules = game.rules
        return Turn(game.words, game.keyed, game.guessed, game.left, rules.cost, game.alive, luck)

    @cached_property
    def rng(self) -> Random:
        """This turn's random number generator, seeded so that a replayed game draws the same."""
        return Random(f"{self.luck} {len(self.guessed)}")

    @property
    def index(self) -> Index:
        """The index of the list's words that are as long as the pattern."""
        return self.words.index(len(self.pattern))

    @property
    def solver(self) -> Solver:
        """The exact search for these words and this cost."""
        return solver_for(self.words, len(self.pattern), self.cost)

    @property
    def candidates(self) -> tuple[str, ...]:
        """The words that fit every answer so far, sorted."""
        return self.index.members(self.alive) if self.alive else ()

    @property
    def untried(self) -> list[str]:
        """The letters that may be guessed, in the alphabet's order."""
        return [letter for letter in self.words.alphabet if letter not in self.guessed]

    @property
    def budget(self) -> int:
        """The allowance less the misses so far, which is how `engine.search` counts guesses."""
        hits = sum(letter in self.pattern for letter in self.guessed)
        return self.left + (hits if self.cost == "every" else 0)

    def holders(self) -> dict[str, WordSet]:
        """Each untried letter that is in some candidate, with the candidates that contain it."""
        return {
            letter: held
            for letter, holding in self.index.holding.items()
            if letter not in self.guessed and (held := self.alive & holding)
        }
