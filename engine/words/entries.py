"""A vocabulary: words and phrases in a teacher's order, with their meanings."""

from typing import NamedTuple


class Entry(NamedTuple):
    """A word or a phrase in lower case, and what it means, which may be ""."""

    term: str
    meaning: str
