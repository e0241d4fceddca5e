"""Every way to name a word list, as a link's `words` does. docs/lists.md describes them."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from engine import LISTS, BadSetting, WordList, built_in, read_words
from engine.data import DATA, NotHereYet
from engine.words import PACKED, digest_of
from ui.records import Record

INLINE = "list:"  # and the words themselves
STORED = "my-"  # and the list's digest
PATH = r'(?![/\\]{2})[^<>:"\\#\x00-\x1f]{1,300}\.[A-Za-z]{1,5}'
LONGEST_LIST = 1500  # characters in a link; some servers and course tools cut a much longer one
FOLDER = "lists/"


class Entry(NamedTuple):
    """What is recorded of a stored list. Its words are too many for a record."""

    name: str
    words: int


def entry_from(record: Record) -> Entry:
    if not isinstance(record["name"], str) or type(record["words"]) is not int:
        raise ValueError("a field is of the wrong type")
    return Entry(record["name"], record["words"])


def named(name: str) -> WordList:
    """Raises `NotHereYet`, or a `BadInput` if there is no such list."""
    if name in LISTS:
        return built_in(name)
    if name.startswith(INLINE):
        return _inline(name)
    if not is_stored(name) and not re.fullmatch(PATH, name):
        raise BadSetting(f"{name!r} does not name a word list")
    if not file_of(name).exists():
        raise NotHereYet(FOLDER + file_of(name).name)
    if not file_of(name).stat().st_size:
        raise BadSetting(f"the list {name!r} could not be had")
    return _unpacked(name)


def is_stored(name: str) -> bool:
    return bool(re.fullmatch(STORED + "[0-9a-f]{12}", name))


def travelling(words: str) -> str | None:
    """A name for the list that works on any device, unless it is too long for a link."""
    if not is_stored(words):
        return words
    listed = named(words)
    if len(listed) > LONGEST_LIST:
        return None
    inline = INLINE + ",".join(listed)
    return inline if len(quote(inline, safe=",:")) <= LONGEST_LIST else None


def file_of(name: str) -> Path:
    """Where Python keeps the list while the page is open. An empty file means that it failed."""
    return DATA / FOLDER / quote(name, safe="")


def name_of(file_name: str) -> str:
    return unquote(file_name.removeprefix(FOLDER))


def is_whole(name: str, packed: bytes) -> bool:
    """Whether a stored list still has the words that it is named after."""
    return packed.startswith(PACKED) and name == STORED + digest_of(packed.partition(b"\n")[2])


@lru_cache(maxsize=4)
def _inline(name: str) -> WordList:
    return read_words(name.removeprefix(INLINE))


@lru_cache(maxsize=3)
def _unpacked(name: str) -> WordList:
    return WordList.unpacked(file_of(name).read_bytes())
