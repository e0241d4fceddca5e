"""Where word lists come from: a file's bytes, or the lists that ship with the game."""

import codecs
import re
from collections.abc import Callable
from functools import cache

from engine.errors import one_of
from engine.familiarity import DATA
from engine.words import WordList

NINE = b"ally beta cool deal else flew good hope ibex"  # the assignment's worked example

LISTS: dict[str, Callable[[], bytes]] = {
    "full": (DATA / "dictionary.txt").read_bytes,
    "common": (DATA / "common.txt").read_bytes,
    "nine": lambda: NINE,
}


def read_words(data: bytes) -> WordList:
    """The words in a text file, separated by white space, commas or semicolons.

    >>> list(read_words(b"Cool, ally\\r\\n BETA;cool"))
    ['ally', 'beta', 'cool']
    """
    return WordList(re.sub("[,;，；、]", " ", _decode(data)).split())


@cache
def built_in(name: str) -> WordList:
    """One of `LISTS`, read once."""
    return read_words(LISTS[one_of(LISTS, name, "word list")]())


def _decode(data: bytes) -> str:
    """UTF-16 if the data starts with its mark; otherwise UTF-8, or failing that Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.removeprefix(codecs.BOM_UTF8).decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
