"""One round of a lesson. In a word set the host cheats among the entries of one *shape*.

>>> shape_of("wi-fi zone")
'__-__ ____'
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from engine import BadInput, Game, Rules, new_game
from ui.model.lesson.plan import Lesson, letters_in
from ui.model.phrases import named_word

FEWEST_TO_CHEAT_AMONG = 8

T = TypeVar("T")


class NoClue(BadInput):
    """A clue was asked for where there is none to give."""


@dataclass(frozen=True)
class Round:
    """A game, and the *places* that it may turn out to be.

    A place is the number of one of the lesson's entries, or of one of its games.
    """

    lesson: Lesson
    places: tuple[int, ...]  # the host prefers the earlier ones
    game: Game
    clue: str = ""  # once it has been shown
    given: int = 0  # how many letters a level of the ladder began with

    @property
    def is_over(self) -> bool:
        """Whether it is won or lost."""
        return self.game.status != "playing"

    @property
    def place(self) -> int:
        """The entry that the host would name now, or the game's place in its series."""
        return self._places_left()[0] if self.lesson.entries else self.places[0]

    @property
    def shape(self) -> str:
        """A `_` for each letter, among the marks that a phrase shows from the start."""
        if self.lesson.entries:
            return shape_of(self.lesson.entries[self.places[0]].term)
        return "_" * len(self.game.pattern)

    @property
    def answer(self) -> str:
        """The word or phrase, once the round is over."""
        if self.lesson.entries and self.is_over:
            return self.lesson.entries[self.place].term
        return named_word(self.game) or ""

    @property
    def offers_clue(self) -> bool:
        """Whether the player may ask for the meaning."""
        is_allowed = self.lesson.clue != "never" and not self.clue and not self.is_over
        return is_allowed and bool(self._places_with_meanings())

    def with_clue(self) -> Round:
        """The round once a meaning is shown, which pins the host to that entry."""
        if not self.offers_clue:
            raise NoClue
        place, index = self._places_with_meanings()[0], self.game.index
        term, meaning = self.lesson.entries[place]
        only_that_word = 1 << index.words.index(letters_in(term))  # as a set: see engine/index.py
        return replace(self, game=replace(self.game, alive=only_that_word), clue=meaning)

    def _places_left(self) -> list[int]:
        entries, candidates = self.lesson.entries, set(self.game.candidates)
        return [place for place in self.places if letters_in(entries[place].term) in candidates]

    def _places_with_meanings(self) -> list[int]:
        entries = self.lesson.entries
        return [place for place in self._places_left() if entries[place].meaning] if entries else []


def new_round(lesson: Lesson, to_come: tuple[int, ...], seed: int) -> Round:
    """The round that begins with the first of the places still to come."""
    if lesson.games:
        place = to_come[0]
        game = _dealt_game(lesson, place, seed)
        return Round(lesson, (place,), game, given=len(game.guessed))
    terms = {place: lesson.entries[place].term for place in to_come}
    shape = shape_of(terms[to_come[0]])
    places = tuple(
        p for p, term in terms.items() if len(term) == len(shape) and shape_of(term) == shape
    )
    words = lesson.words.only(letters_in(terms[place]) for place in places)
    begun = Round(lesson, places, new_game(words, Rules(shape.count("_"), lesson.misses, "miss")))
    return begun.with_clue() if lesson.clue == "start" and begun.offers_clue else begun


def _dealt_game(lesson: Lesson, place: int, seed: int) -> Game:
    """One game of a series. Each has its own share of the words, or one line would win all."""
    game = replace(lesson.games[place], seed=seed + place).game()
    if lesson.games[place].is_dealt:
        return game
    words = shuffled(game.candidates, seed)
    fewest = 1 if game.host == "honest" else FEWEST_TO_CHEAT_AMONG
    size = max(len(words) // lesson.rounds, fewest)
    share = (words[(place * size + i) % len(words)] for i in range(size))
    return new_game(game.words.only(share), game.rules, game.host, game.seed)


def shuffled(items: Iterable[T], seed: int) -> list[T]:
    """An order that stays the same in every version of Python, which `shuffle`'s may not."""
    rng = Random(f"lesson {seed}")
    return sorted(items, key=lambda _: rng.random())


def shape_of(term: str) -> str:
    """What is known of an entry before any guess."""
    return re.sub("[^ '-]", "_", term)
