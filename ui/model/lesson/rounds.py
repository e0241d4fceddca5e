"""How a lesson deals its rounds. In a word set the host cheats among the entries of one shape.

A *place* is the number of one of the lesson's entries, or of one of its games.
"""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import TypeVar

from engine import BadInput, new_game
from ui.model.lesson.plan import Lesson
from ui.model.round import Round, letters_in, shape_of
from ui.model.settings import Settings

FEWEST_TO_CHEAT_AMONG = 8

T = TypeVar("T")


class NoClue(BadInput):
    """A clue was asked for where there is none to give."""


def new_round(lesson: Lesson, to_come: tuple[int, ...], seed: int) -> Round:
    """The round that begins with the first of the places still to come."""
    if lesson.games:
        return _dealt_round(lesson, to_come[0], seed)
    waiting = [lesson.entries[place] for place in to_come]
    shape = shape_of(waiting[0].term)
    entries = tuple(e for e in waiting if len(e.term) == len(shape) and shape_of(e.term) == shape)
    words = lesson.words.only(letters_in(entry.term) for entry in entries)
    settings = Settings(length=shape.count("_"), guesses=lesson.misses, cost="miss")
    begun = Round(settings, new_game(words, settings.rules), entries=entries)
    is_clued = lesson.clue == "start" and offers_clue(lesson, begun)
    return with_clue(lesson, begun) if is_clued else begun


def offers_clue(lesson: Lesson, current: Round) -> bool:
    """Whether the player may ask for the meaning."""
    is_allowed = lesson.clue != "never" and not current.clue and not current.is_over
    return is_allowed and any(entry.meaning for entry in current.entries_left)


def with_clue(lesson: Lesson, current: Round) -> Round:
    """The round once a meaning is shown, which pins the host to that entry. Raises `NoClue`."""
    if not offers_clue(lesson, current):
        raise NoClue
    term, meaning = next(entry for entry in current.entries_left if entry.meaning)
    game = current.game
    only_that_word = 1 << game.index.words.index(letters_in(term))  # as a set: see engine/index.py
    return replace(current, game=replace(game, alive=only_that_word), clue=meaning)


def _dealt_round(lesson: Lesson, place: int, seed: int) -> Round:
    """One game of a series. Each has its own share of the words, or one line would win all."""
    settings = replace(lesson.games[place], seed=seed + place)
    game = settings.game()
    if settings.is_dealt:
        return Round(settings, game)
    words = shuffled(game.candidates, seed)
    fewest = 1 if game.host == "honest" else FEWEST_TO_CHEAT_AMONG
    size = max(len(words) // lesson.rounds, fewest)
    share = (words[(place * size + i) % len(words)] for i in range(size))
    return Round(settings, new_game(game.words.only(share), game.rules, game.host, game.seed))


def shuffled(items: Iterable[T], seed: int) -> list[T]:
    """An order that stays the same in every version of Python, which `shuffle`'s may not."""
    rng = Random(f"lesson {seed}")
    return sorted(items, key=lambda _: rng.random())
