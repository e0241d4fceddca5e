"""How a lesson deals its rounds. In a word set the host cheats among the entries of one shape.

A *place* is the number of one of the lesson's entries, or of one of its games.
"""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import TypeVar

from engine import BadInput, Entry, new_game
from ui.model.lesson.clues import masked
from ui.model.lesson.plan import Lesson
from ui.model.round import Round, shape_of
from ui.model.settings import Settings

FEWEST_TO_CHEAT_AMONG = 8

T = TypeVar("T")


class NoClue(BadInput):
    """A clue was asked for where there is none to give."""


def new_round(lesson: Lesson, to_come: tuple[int, ...], seed: int) -> Round:
    """The round that begins with the first of the places still to come."""
    if lesson.games:
        return _dealt_round(lesson, to_come[0], seed)
    shape = shape_of(lesson.entries[to_come[0]].term)
    places = [place for place in to_come if shape_of(lesson.entries[place].term) == shape]
    entries = tuple(lesson.entries[place] for place in places)
    words = lesson.words.only(lesson.spellings[place] for place in places)
    settings = Settings(length=shape.count("_"), guesses=lesson.misses, cost="miss")
    begun = Round(settings, new_game(words, settings.rules), entries=entries)
    is_clued = lesson.clue == "start" and lesson.has_meanings and offers_clue(lesson, begun)
    return with_clue(lesson, begun) if is_clued else begun


def offers_clue(lesson: Lesson, current: Round) -> bool:
    """Whether the rules allow a clue now."""
    return entry_for_clue(lesson, current) is not None


def entry_for_clue(lesson: Lesson, current: Round) -> Entry | None:
    """The entry that a clue would be about, if the rules allow one now.

    In a lesson with no meanings it may be any entry, and the page supplies the dictionary's. So a
    code replays without the dictionary, whatever that says in a later release.
    """
    if lesson.clue == "never" or current.has_clue or current.is_over:
        return None
    return next((e for e in current.entries_left if e.meaning or not lesson.has_meanings), None)


def with_clue(lesson: Lesson, current: Round) -> Round:
    """The round once a meaning is shown, which pins the host to that entry. Raises `NoClue`."""
    if not (entry := entry_for_clue(lesson, current)):
        raise NoClue
    word = current.game.index.words.index(current.letters_in(entry.term))
    game = replace(current.game, alive=1 << word)  # a set of one word: see engine/index.py
    clue = entry.meaning and masked(entry.meaning, entry.term, lesson.language)
    return replace(current, game=game, entries=(entry,), has_clue=True, clue=clue)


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
