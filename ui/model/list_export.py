"""A stored list as a file, which is read back as the very same entries with no question.

>>> text = as_csv([Entry("Monday", "[day] one"), Entry("-ing", "")], "Word", "Meaning")
>>> entries_in_export(text.encode())
[Entry(term='Monday', meaning='[day] one'), Entry(term='-ing', meaning='')]
"""

import csv
import re
from collections.abc import Iterable
from contextlib import suppress
from io import StringIO

from engine import BadWordList, Entry
from engine.reader import Reading
from engine.reader.cells import tidy_term
from engine.reader.lines import fault_of
from engine.reader.table import MOST_ENTRIES
from engine.words.entries import LONGEST_MEANING
from ui.model.tables import csv_text

SIGNATURE = "Evil Hangman list, version 1"  # in the header's third cell
GUARD = r"^'(?='*[-+=@])"  # which keeps a spreadsheet from running a cell
LINES_TRIED = 2000


def as_csv(entries: Iterable[Entry], *header: str) -> str:
    """Some entries as CSV, below a header with the names of their two columns."""
    rows = ([re.sub(GUARD, "''", cell) for cell in entry] for entry in entries)
    return csv_text([(*header, SIGNATURE), *rows], str)


def as_plain_text(text: str) -> str:
    """A list's lines as they are, or "" unless they would be read back so, with no question."""
    *first, rest = f"{text}\n".split("\n", LINES_TRIED)
    rest = rest.replace("\n", "")
    if "\t" not in text and (not rest or (rest.isalpha() and text.islower())):
        with suppress(BadWordList):
            reading = Reading("\n".join(first)).finished()
            if not reading.doubts and reading.rows == first:
                return f"{text}\n" if text.isascii() else f"\ufeff{text}\n"
    return ""


def entries_in_export(data: bytes) -> list[Entry] | None:
    """The entries in a file that `as_csv` wrote. None if it is any other, and must be guessed."""
    if SIGNATURE.encode() not in data[:100] or data.count(b"\n") > MOST_ENTRIES + 1:
        return None
    try:
        _, *rows = csv.reader(StringIO(data.decode("utf-8-sig"), newline=""))
    except (UnicodeError, csv.Error):
        return None
    if not all(len(row) > 1 and not any(row[2:]) for row in rows):
        return None
    entries = [Entry(re.sub(GUARD, "", row[0]), re.sub(GUARD, "", row[1])) for row in rows]
    return entries if entries and all(map(_is_as_stored, entries)) else None


def _is_as_stored(entry: Entry) -> bool:
    term, meaning = entry
    is_tidy = (term.isascii() and term.isalpha()) or term == tidy_term(term)
    is_one_line = len(meaning) <= LONGEST_MEANING and not re.search(r"[\t\r\n]", meaning)
    return is_tidy and is_one_line and not fault_of(term, allows_cjk=True)
