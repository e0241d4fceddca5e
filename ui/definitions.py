"""What a word means. The build cuts data/definitions.tsv into one file for each first letter."""

import re

from engine.data import data_file


def look_up(word: str) -> list[str] | None:
    """The lemma, part of speech and gloss, if there are any. Raises `NotHereYet`."""
    file = data_file(f"definitions/{word[0]}.tsv")
    table = b"\n" + file.read_bytes() if file.exists() else b""
    found = re.search(rb"\n%s\t(.*)" % re.escape(word.encode()), table)
    return found[1].decode().split("\t") if found else None
