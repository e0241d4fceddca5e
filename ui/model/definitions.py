"""What a word means. The build cuts data/definitions.tsv into one file for each first letter."""

import re
from typing import NamedTuple

from engine.data import data_file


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
