"""Read SCOWL, which groups words by dictionary size: the smaller, the more familiar."""

import re
from collections.abc import Iterable
from pathlib import Path

COMMON = 35  # a small spell checker's words
TRUSTED = 60  # past this size a word is kept only if WordNet defines it
RAREST = 80  # size 95 is mostly not words at all

AMERICAN_SPELLINGS = ("english", "american")
ALL_SPELLINGS = (
    *AMERICAN_SPELLINGS,
    *("british", "variant_1", "variant_2", "british_variant_1", "british_variant_2"),
)

# Two or more of a-z, with a vowel or y: this leaves out names, possessives and "mph".
PLAYABLE = re.compile("(?=.*[aeiouy])[a-z]{2,}")


def read_levels(folder: Path, spellings: Iterable[str]) -> dict[str, int]:
    """Each playable word, with the smallest size that lists it."""
    levels: dict[str, int] = {}
    for spelling in spellings:
        for path in folder.glob(f"{spelling}-words.*"):
            level = int(path.suffix[1:])
            if level <= RAREST:
                for word in filter(PLAYABLE.fullmatch, path.read_text("utf-8").split()):
                    levels[word] = min(level, levels.get(word, level))
    return levels
