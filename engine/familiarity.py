"""How well known a word is. This belongs to the word, whichever list it comes in."""

import re
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"
UNKNOWN = 95  # rarer than any word in the table

# How much likelier a person is to think of a word of each level. A judgement, not a measurement.
WEIGHTS = {10: 200, 20: 100, 35: 25, 40: 12, 50: 6, 55: 4, 60: 3, 70: 1, 80: 1, UNKNOWN: 1}


def level(word: str) -> int:
    """The word's SCOWL size, from 10 for everyday words to 80 for the rarest, or `UNKNOWN`."""
    return int(_levels(len(word)).get(word, UNKNOWN))


@cache
def _levels(length: int) -> dict[str, str]:
    """Only one length at a time, because the whole table would hold up the page."""
    table = "\n" + (DATA / "levels.tsv").read_text("utf-8")
    return dict(re.findall(rf"\n([a-z]{{{length}}})\t(\d+)", table))
