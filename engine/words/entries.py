"""A vocabulary: words and phrases as a teacher wrote them, in their order, with their meanings.

>>> is_term("help sb. (with sth.)"), is_term("R2D2")
(True, False)
>>> words_in_terms(["Monday", "vert(e)", "go (went)", "ice cream"])
['monday', 'vert', 'go']
"""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .alphabets import is_word, looks_turkish, lowercase, words_among

LONGEST_MEANING = 1000  # characters
MARKS = " '-./(),?!¿¡"  # which a term may have among its letters. Nobody has to guess them
WITHOUT_MARKS = str.maketrans("", "", MARKS)
OTHER_FORM = r"(?m)(?:(?<=\w\w) ?\(.*\)|(?<=\w{3})/[aoe]s?)$"  # vert(e), go (went) or alto/a


class Entry(NamedTuple):
    """A word or a phrase, and its meaning, which may be empty."""

    term: str
    meaning: str


class Vocabulary:
    """Terms with their meanings. A term that comes again adds its meaning to the first."""

    def __init__(self) -> None:
        self.meanings: dict[str, str] = {}
        self._spellings: dict[str, str] = {}  # of the terms that have capitals, by their lowercase

    def has(self, term: str, meaning: str) -> bool:
        """Whether an entry says nothing new, if case is ignored."""
        key = term.lower()
        known = self.meanings.get(term if term in self.meanings else self._spellings.get(key, key))
        return known is not None and (not meaning or f"; {meaning}; " in f"; {known}; ")

    def add(self, term: str, meaning: str) -> None:
        """Add an entry."""
        if term not in self.meanings:
            self.meanings[term] = meaning
            if not term.islower():
                self._spellings[term.lower()] = term
        elif not self.has(term, meaning):
            joined = f"{self.meanings[term]}; {meaning}".removeprefix("; ")
            self.meanings[term] = joined[:LONGEST_MEANING]

    def add_all_new(self, words: list[str]) -> bool:
        """Add many words at once, unless one is a repeat. Returns whether they were added."""
        new = dict.fromkeys(words, "")
        is_lowercase = "".join(words).islower()
        keys = new if is_lowercase else dict(zip(map(str.lower, words), words, strict=True))
        is_new = self.meanings.keys().isdisjoint(keys) and self._spellings.keys().isdisjoint(keys)
        if not is_new or len(keys) < len(words):
            return False
        self.meanings.update(new)
        if not is_lowercase:
            self._spellings.update(keys)
        return True


def is_term(text: str) -> bool:
    """Whether a text is letters, perhaps with `MARKS` among them."""
    return text.isalpha() or is_word(text.translate(WITHOUT_MARKS))


def main_form(term: str) -> str:
    """A term without the other form that follows it: `vert` for `vert(e)`. Each line is a term."""
    return re.sub(OTHER_FORM, "", term)


def words_in_terms(terms: Iterable[str]) -> list[str]:
    """The terms that are single words, in lowercase, as a game plays them, each once."""
    unique = terms if isinstance(terms, Mapping) else dict.fromkeys(terms)
    text = "\n".join(unique)  # one long text is far quicker to change than a million short ones
    played = main_form(text) if "(" in text or "/" in text else text
    played = lowercase(played, looks_turkish(text))
    return words_among(unique if played == text else dict.fromkeys(played.split("\n")))
