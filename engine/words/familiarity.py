"""How well known a word is, and whether it is offensive. Neither depends on its list."""

import re
from functools import cache

from ..data import data_file

UNKNOWN = 95  # rarer than any word in the table
OFFENSIVE = 99  # last of all, so that any other word is named first

# How much likelier a person is to think of a word of each level. A judgement, not a measurement.
WEIGHTS = {10: 200, 20: 100, 35: 25, 40: 12, 50: 6, 55: 4, 60: 3, 70: 1, 80: 1}
WEIGHTS |= {UNKNOWN: 1, OFFENSIVE: 1}


def level(word: str) -> int:
    """How rare a word is: its SCOWL size from 10 (everyday) to 80, `UNKNOWN` or `OFFENSIVE`."""
    if listed := _levels(len(word)).get(word):
        return int(listed)
    return OFFENSIVE if word in offensive() else UNKNOWN


def censored(word: str) -> str:
    """The word, with most of it starred out if it is offensive."""
    return word[0] + "*" * (len(word) - 1) if word in offensive() else word


@cache
def offensive() -> frozenset[str]:
    """The offensive words, from data/blocked.txt."""
    return frozenset(data_file("blocked.txt").read_text("utf-8").split())


@cache
def _levels(length: int) -> dict[str, str]:
    """The level of each word of one length. Reading every length would freeze the page."""
    table = "\n" + data_file("levels.tsv").read_text("utf-8")
    return dict(re.findall(rf"\n([a-z]{{{length}}})\t(\d+)", table))
