"""Hosts: the side that answers. A host is handed the families of a guess and keeps one.

It cannot contradict itself, whichever it keeps, because every family fits all earlier answers.
"""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from .index import Families, Index, Spots, WordSet
from .rules import Rules
from .search import solver_for
from .words.familiarity import OFFENSIVE
from .words.word_list import WordList

T = TypeVar("T")


class GameView(Protocol):
    """The parts of a game that a host may read. A `Game` has them all.

    `best_line` relies on a host reading only how many letters are `guessed`, and then only if it
    says that it `counts_guesses`.
    """

    @property
    def words(self) -> WordList: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def seed(self) -> int: ...
    @property
    def guessed(self) -> tuple[str, ...]: ...  # without the letter that is being answered
    @property
    def index(self) -> Index: ...
    @property
    def alive(self) -> WordSet: ...  # the candidates


def greedy(game: GameView, families: Families) -> Spots:
    """The largest family."""
    return game.rules.ranked(families)[0]


def lenient(game: GameView, families: Families, period: int) -> Spots:
    """The largest family, but the second largest, if any, on every `period`th guess."""
    ranked = game.rules.ranked(families)
    takes_second = (len(game.guessed) + 1) % period == 0 and len(ranked) > 1
    return ranked[1 if takes_second else 0]


def obscure(game: GameView, families: Families) -> Spots:
    """The family with the most words of the rarest level. Ties go by the next rarest level."""
    for level, tier in reversed(game.index.tiers.items()):
        if level != OFFENSIVE and len(families) > 1:
            counts = {spots: (family & tier).bit_count() for spots, family in families.items()}
            most = max(counts.values())
            families = {spots: families[spots] for spots in counts if counts[spots] == most}
    return greedy(game, families)


def perfect(game: GameView, families: Families) -> Spots:
    """The family that costs a flawless guesser the most guesses."""
    solver = solver_for(game.words, game.rules.length, game.rules.cost)
    return solver.hardest(families, game.rules.ranked(families))


def honest(game: GameView, families: Families) -> Spots:
    """The family that holds the secret word."""
    word = secret(game)
    return next(spots for spots, family in families.items() if family & word)


def secret(game: GameView) -> WordSet:
    """The honest host's word, drawn from the seed, as a set of one word."""
    return 1 << drawn(game.seed, len(game.index.words))


def drawn(seed: int, choices: int) -> int:
    """A number from 0 to `choices - 1`, always the same for the same seed."""
    return pick(Random(seed), range(choices))


def pick(rng: Random, choices: Sequence[T]) -> T:
    """Like `rng.choice`, but the same in every Python version, so that old links still replay."""
    # Of Random's methods, only random() is promised to repeat across Python versions.
    return choices[int(rng.random() * len(choices))]


class Host(NamedTuple):
    """How a host answers a guess, and what it may claim at the end."""

    choose: Callable[[GameView, Families], Spots]
    claim: Callable[[GameView], WordSet] = attrgetter("alive")  # the words that it might name
    uses_seed: bool = False  # if not, the same guesses always get the same answers
    counts_guesses: bool = False  # its answer may depend on how many letters have been guessed


HOSTS = {
    "honest": Host(honest, claim=secret, uses_seed=True),
    "easy": Host(partial(lenient, period=2), counts_guesses=True),
    "medium": Host(partial(lenient, period=4), counts_guesses=True),
    "greedy": Host(greedy),
    "obscure": Host(obscure),
    "perfect": Host(perfect),
}
