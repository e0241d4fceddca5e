"""Facts that `python -m tools book` has proved ahead of time, for the lists that ship.

A book's file is named after the hash of its list, so a list that changes simply has no book.
Each line is a pattern, the letters that missed, and bounds on the need: `---ing cet 11 11`.
"""

from functools import lru_cache
from pathlib import Path

from engine.familiarity import DATA
from engine.index import BLANK
from engine.search.facts import Fact
from engine.words import WordList

NO_MISSES = "."


class Book:
    def __init__(self, text: str) -> None:
        self._lines = text.splitlines()

    def par(self, length: int) -> int | None:
        start = f"{BLANK * length} {NO_MISSES} "
        return next((int(line.split()[2]) for line in self._lines if line.startswith(start)), None)

    def facts(self, length: int) -> list[Fact]:
        rows = (line.split() for line in self._lines if line.index(" ") == length)
        return [
            Fact(pattern, missed, int(least), int(most)) for pattern, missed, least, most in rows
        ]


def book_path(words: WordList, cost: str) -> Path:
    return DATA / "books" / f"{words.digest}-{cost}.txt"


@lru_cache(maxsize=8)
def read_book(words: WordList, cost: str) -> Book:
    """The list's book, which is empty if it has none."""
    path = book_path(words, cost)
    return Book(path.read_text("utf-8") if path.exists() else "")
