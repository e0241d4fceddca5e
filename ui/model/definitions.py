"""What a word means. The build cuts data/definitions.tsv into one file for each first letter."""

import re
from functools import lru_cache
from typing import NamedTuple

from engine import WordList
from engine.data import data_file
from engine.words.familiarity import UNKNOWN, level

SAMPLE = 100  # words that `is_english` looks up
LARGE = 1000  # words


class Definition(NamedTuple):
    """One sense of a word."""

    lemma: str  # the form under which a dictionary lists it: "run" for "running"
    part_of_speech: str
    meaning: str


def look_up(word: str) -> Definition | None:
    """The word's definition, if there is one. Raises `NotHereYet`."""
    file = data_file(f"definitions/{word[0]}.tsv")
    if not file.exists():
        return None
    found = re.search(rb"\n%s\t(.*)" % re.escape(word.encode()), b"\n" + file.read_bytes())
    return Definition(*found[1].decode().split("\t")) if found else None


@lru_cache(maxsize=2)
def is_english(words: WordList) -> bool:
    """Whether a list is English, so that French "pain" does not get an English definition.

    The threshold is lower for a large list, since word-game lists have many obscure words.
    """
    sample = list(words)[:: 1 + len(words) // SAMPLE]
    known = sum(level(word) != UNKNOWN for word in sample) / len(sample)
    return known >= (0.35 if len(words) >= LARGE else 0.75)
