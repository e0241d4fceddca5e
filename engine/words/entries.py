"""A vocabulary: words and phrases in a teacher's order, with their meanings."""

from typing import NamedTuple


class Entry(NamedTuple):
    """A lowercase word or phrase, and its meaning, which may be empty."""

    term: str
    meaning: str
