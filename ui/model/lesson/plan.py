"""A lesson is a series of rounds with an end. This reads one from a link's parameters.

>>> lesson = read_lesson({"lesson": "words", "entries": "ally\\t盟友\\nice cream", "clue": "never"})
>>> lesson.rounds, lesson.entries[1], lesson.clue
(2, Entry(term='ice cream', meaning=''), 'never')
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from engine import LEVELS, LISTS, LONGEST_WORD, BadInput, Entry, WordList, built_in
from engine.words.alphabets import DOTLESS_I, looks_turkish
from engine.words.entries import is_term
from engine.words.word_list import short_hash
from ui.model import word_lists
from ui.model.formats import parse_whole_number
from ui.model.lesson.language import language_of
from ui.model.own_lists import entry_of
from ui.model.round import letters_in
from ui.model.settings import Settings, read_settings

KINDS = ("words", "levels", "games")
CLUES = ("request", "start", "never")  # when a word's meaning is shown
MOST_ROUNDS = 300  # so that the moves fit in what SCORM keeps
MOST_MISSES = 26
MOST_TEAMS = 4
LONGEST_TITLE = 80
MEANING_IN_ID = 200  # characters. Codes hold a lesson's id, so this can never change


class BadLesson(BadInput):
    """A link describes no lesson. The argument is the name of the parameter at fault."""


@dataclass(frozen=True)
class Lesson:
    """A word set if it has `entries`, and otherwise a series of `games`."""

    title: str = ""
    entries: tuple[Entry, ...] = ()
    clue: str = CLUES[0]
    misses: int = 8  # in a round of a word set
    joins_accents: bool = False
    games: tuple[Settings, ...] = ()
    meanings: tuple[Entry, ...] = ()  # of the words that those games may end on
    teams: int = field(default=0, compare=False)
    voice: str = field(default="", compare=False)  # the words' language, if the teacher chose it

    @property
    def rounds(self) -> int:
        """How many rounds it has."""
        return len(self.entries or self.games)

    @cached_property
    def meaning_of(self) -> dict[str, str]:
        """What the teacher says that each word or phrase means."""
        return dict(self.entries or self.meanings)

    @cached_property
    def has_meanings(self) -> bool:
        """Whether the teacher gave any word a meaning."""
        return any(self.meaning_of.values())

    @cached_property
    def language(self) -> str:
        """The words' language, such as "fr", or "" if neither the teacher nor the words say."""
        return self.voice or self.apparent_language

    @cached_property
    def apparent_language(self) -> str:
        """The language that the words themselves show, or ""."""
        if self.entries:
            return language_of(self.entries)
        if self.games[0].is_dealt or self.games[0].words in LISTS:
            return "en"
        sample = list(self.words)[:: 1 + len(self.words) // MOST_ROUNDS]
        return language_of([Entry(word, self.meaning_of.get(word, "")) for word in sample])

    @cached_property
    def spellings(self) -> list[str]:
        """The letters that have to be guessed in each entry."""
        terms = "\n".join(entry.term for entry in self.entries)
        is_turkish = DOTLESS_I in terms or looks_turkish(terms)
        return [letters_in(entry.term, is_turkish) for entry in self.entries]

    @cached_property
    def id(self) -> str:
        """A short name that follows from all that matters to a result. Codes hold it."""
        entries = [(term, meaning[:MEANING_IN_ID]) for term, meaning in self.entries]
        words = [entries, self.clue, self.misses, self.joins_accents] if self.entries else []
        facts = [self.title, words, [game.link() for game in self.games]]
        return short_hash(json.dumps(facts, sort_keys=True).encode())[:6]

    @cached_property
    def words(self) -> WordList:
        """The list whose keys it is played with. A phrase is in it as its letters alone."""
        if self.games:
            return (
                built_in("full")
                if self.games[0].is_dealt
                else word_lists.named(self.games[0].words)
            )
        words = WordList(self.spellings)
        return words.joining_accents() if self.joins_accents else words


def read_lesson(given: Mapping[str, str]) -> Lesson:
    """The lesson that some parameters describe. Raises `BadLesson` or `NotHereYet`."""
    kind = given.get("lesson", "").strip().lower()
    if kind not in KINDS:
        raise BadLesson("lesson")
    teams = _number(given, "teams", 0, range(MOST_TEAMS + 1))
    voice = given.get("voice", "")
    lesson = Lesson(
        title=given.get("title", "").strip()[:LONGEST_TITLE],
        teams=teams if teams > 1 else 0,
        voice=voice if re.fullmatch("[a-z]{2,3}(-[A-Za-z]{2,4})?", voice) else Lesson.voice,
    )
    if kind == "words":
        return _with_entries(lesson, given)
    if kind == "levels":
        return replace(lesson, games=_levels(given))
    meanings = tuple(map(entry_of, given.get("meanings", "").splitlines()))
    return replace(lesson, games=_games(given), meanings=meanings)


def _with_entries(lesson: Lesson, given: Mapping[str, str]) -> Lesson:
    meanings = dict(map(entry_of, given.get("entries", "").split("\n")))
    if len(meanings) > MOST_ROUNDS or not all(
        is_term(t) and len(t) <= LONGEST_WORD for t in meanings
    ):
        raise BadLesson("entries")
    if (clue := given.get("clue", Lesson.clue)) not in CLUES:
        raise BadLesson("clue")
    lesson = replace(
        lesson,
        entries=tuple(Entry(*entry) for entry in meanings.items()),
        clue=clue,
        misses=_number(given, "misses", Lesson.misses, range(1, MOST_MISSES + 1)),
        joins_accents=given.get("accents") == "1",
    )
    try:
        is_as_listed = set(lesson.words) == set(lesson.spellings)
    except BadInput:
        is_as_listed = False
    if not is_as_listed:  # it has too many different letters, or a sign that only looks like one
        raise BadLesson("entries")
    return lesson


def _levels(given: Mapping[str, str]) -> tuple[Settings, ...]:
    first = _number(given, "first", 1, range(1, len(LEVELS) + 1))
    last = _number(given, "last", len(LEVELS), range(first, len(LEVELS) + 1))
    return tuple(Settings(level=level) for level in range(first, last + 1))


def _games(given: Mapping[str, str]) -> tuple[Settings, ...]:
    settings, refused = read_settings(given)
    if refused or settings.opponent.runs_code:
        raise BadLesson(refused[0] if refused else "host")
    return (replace(settings, seed=0),) * _number(given, "rounds", 5, range(1, MOST_ROUNDS + 1))


def _number(given: Mapping[str, str], name: str, default: int, allowed: range) -> int:
    value = parse_whole_number(given[name]) if name in given else default
    if value is None or value not in allowed:
        raise BadLesson(name)
    return value
