"""The dictionary's meanings, for an English word set that has none of its own."""

from functools import lru_cache

from engine import built_in
from ui.model.definitions import Definition, look_up
from ui.model.lesson.clues import masked
from ui.model.lesson.language import MOSTLY, english_words
from ui.model.lesson.plan import Lesson


def uses_dictionary(lesson: Lesson) -> bool:
    """Whether a lesson's meanings are the dictionary's. Its words have to look English."""
    if lesson.has_meanings or not lesson.entries:
        return False
    return lesson.apparent_language == lesson.language.partition("-")[0] == "en"


def has_clues(lesson: Lesson) -> bool:
    """Whether any of a lesson's entries has a meaning, its own or the dictionary's."""
    return lesson.has_meanings or any(may_define(lesson, term) for term in lesson.meaning_of)


def may_define(lesson: Lesson, term: str) -> bool:
    """Whether a term is worth looking up. The dictionary has no phrases and no names."""
    if not uses_dictionary(lesson) or term.lower() not in english_words():
        return False
    return term.islower() or _capitals_mean_nothing(tuple(lesson.meaning_of))


def definition_of(lesson: Lesson, term: str) -> Definition | None:
    """What the dictionary says of one of a lesson's terms. Raises `NotHereYet`."""
    return look_up(term.lower()) if may_define(lesson, term) else None


def clue_for(lesson: Lesson, term: str) -> str:
    """A term's definition, masked, or "" if it has none. Raises `NotHereYet`."""
    found = definition_of(lesson, term)
    return masked(masked(found.meaning, term, "en"), found.lemma, "en") if found else ""


@lru_cache(maxsize=1)
def _capitals_mean_nothing(terms: tuple[str, ...]) -> bool:
    """Whether a list gives ordinary words a capital. If not, "China" is no porcelain."""
    ordinary = set(built_in("common")).intersection(map(str.lower, terms))
    words = [term for term in terms if term.isalpha()]
    capitalised = sum(not word.islower() for word in words)
    return min(capitalised, len(ordinary)) >= MOSTLY * len(words)
