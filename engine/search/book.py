"""Facts that `python -m tools book` has proved ahead of time, for the lists that ship.

A book's file is named after the hash of its list, so a list that changes simply has no book.
Each line is a pattern, the letters that missed, and bounds on the need: `---ing cet 11 11`.
Par is also in a small file of its own, which is all that a page needs in order to start.
"""

import re
from pathlib import Path

from ..data import data_file
from ..words.word_list import WordList
from .facts import Fact

NO_MISSES = "."  # written in place of the missed letters when there are none
PARS = "books/par.txt"  # each line is a list's hash, a cost, a length and its par


def book_path(words: WordList, cost: str) -> Path:
    """Where the book for this list and cost is, or would be."""
    return data_file(f"books/{words.digest}-{cost}.txt")


def par_from_book(words: WordList, length: int, cost: str) -> int | None:
    """The par that was proved ahead of time, or None if there is none."""
    found = re.search(rf"{words.digest} {cost} {length} (\d+)", _text(data_file(PARS)))
    return int(found[1]) if found else None


def facts_from_book(words: WordList, length: int, cost: str) -> list[Fact]:
    """The book's facts about words of one length, or none if the list has no book."""
    rows = re.findall(rf"\n(\S{{{length}}}) (\S+) (\d+) (\d+)", _text(book_path(words, cost)))
    return [Fact(pattern, missed, int(least), int(most)) for pattern, missed, least, most in rows]


def _text(path: Path) -> str:
    """A file's text with a newline before its first line, or nothing if there is no file."""
    return "\n" + path.read_text("utf-8") if path.exists() else ""
