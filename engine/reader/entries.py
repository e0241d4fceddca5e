"""Collect a table's entries, and count what is skipped."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from ..errors import BadWordList
from ..words.alphabets import looks_turkish, lowercase
from ..words.word_list import LONGEST_WORD, letters_of
from . import table
from .cells import (
    LONGEST_CELL,
    LONGEST_MEANING,
    has_cjk,
    is_term,
    read_cell,
    tidy_meaning,
    without_sense_number,
)
from .table import Row, share

MAX_EXAMPLES = 4  # of each kind of skipped entry
BULLET_OR_NUMBER = r"[\d.,()%*•·–—+-]*"


class Collector:
    """The terms that have been found so far, each with its meaning."""

    def __init__(self) -> None:
        self.meanings: dict[str, str] = {}
        self.skipped: Counter[str] = Counter()  # by reason
        self.examples: dict[str, list[str]] = defaultdict(list)
        self._count = 0
        self._is_turkish = self._is_cjk_list = self._has_headings = False

    def inspect_sample(self, cells: list[str]) -> None:
        """Detect from the first cells whether the list is Turkish, CJK, or has letter headings."""
        self._is_turkish = looks_turkish("".join(cells))
        self._is_cjk_list = share(has_cjk(read_cell(cell)[0][0]) for cell in cells) > 0.8
        # The letters above the parts of a syllabus: A, ally, B, beta. "I" may be the word.
        lone = [(cell, below) for cell, below in pairwise(cells) if _is_lone_capital(cell)]
        heads_its_part = share(
            below.lstrip("*")[:1].upper() == cell and not below.isupper() for cell, below in lone
        )
        self._has_headings = heads_its_part > 0.7 and any(cell != "I" for cell, _ in lone)

    def add_rows(self, rows: list[Row], word: int, meaning: int) -> None:
        """Add the entry in each row. `word` and `meaning` are column numbers."""
        # A huge list is nearly always a plain new word on each line, and those can go in together.
        cells = [
            row[0].lower() for row in rows if len(row) == 1 and 1 < len(row[0]) <= LONGEST_WORD
        ]
        letters, new = "".join(cells), dict.fromkeys(cells, "")
        are_plain = letters.isascii() and letters.isalpha() and not self._is_turkish
        if (
            word == 0
            and are_plain
            and len(new) == len(rows)
            and self.meanings.keys().isdisjoint(new)
        ):
            self._count_entries(len(new))
            self.meanings.update(new)
        else:
            for row in filter(None, rows):
                self._add_row(row, word, meaning)

    def _add_row(self, row: Row, word: int, meaning: int) -> None:
        cell = row[word] if word < len(row) else ""
        if cell and not cell.isspace():
            self._add(cell, tidy_meaning(row[meaning]) if 0 <= meaning < len(row) else "")
        elif text := " ".join(filter(None, row)).strip():
            self.skip("blank", text)

    def add_grid_cell(self, cell: str) -> None:
        """Add one cell of a grid of words, unless it is a number or a bullet."""
        if cell.isalpha() or not re.fullmatch(BULLET_OR_NUMBER, cell.strip()):
            self._add(cell, "")

    def skip(self, reason: str, text: str) -> None:
        """Count a skipped entry under its reason, and keep the first few as examples."""
        self.skipped[reason] += 1
        if self.skipped[reason] <= MAX_EXAMPLES:
            self.examples[reason].append(text.strip())

    def check(self, has_header: bool) -> None:
        """Raise `BadWordList` if no entry was found, or the entries use too many letters."""
        if self.meanings:
            letters = "".join(self.meanings)
            if not letters.isascii():  # ASCII cannot exceed the limit
                letters_of(re.sub("[ '-]", "", letters))
        elif has_header and self.skipped.keys() == {"heading"}:
            raise BadWordList("the file has only a header; put the words below it", "header")
        else:
            raise BadWordList("the list has no words; give one word a line, in letters only")

    def _add(self, cell: str, meaning: str) -> None:
        """Parse a cell, and keep or skip each of its terms."""
        if cell.isascii() and cell.isalpha() and len(cell) > 1 and not self._is_turkish:
            self._keep(cell.lower(), meaning)  # nearly every cell, so it has a fast path
            return
        if len(cell) > LONGEST_CELL:
            self.skip("long", cell[:LONGEST_WORD])
            return
        terms, gloss = read_cell(cell)
        for term in terms:
            if meaning or gloss:  # without one, a digit may be anything
                term = without_sense_number(term)
            if not is_term(term):
                self.skip("garbled" if "\ufffd" in term else "symbols", term)
            elif has_cjk(term) and not self._is_cjk_list:
                self.skip("script", term)
            elif self._has_headings and _is_lone_capital(term) and not (meaning or gloss):
                self.skip("heading", term)
            else:
                self._keep(lowercase(term, self._is_turkish), meaning or gloss)

    def _count_entries(self, entries: int) -> None:
        self._count += entries
        if self._count > table.MOST_ENTRIES:
            raise table.too_many_error()

    def _keep(self, term: str, meaning: str) -> None:
        """Store a term, unless it is too long. A repeated term adds its meaning to the first."""
        self._count_entries(1)
        if len(term) > LONGEST_WORD:
            self.skip("long", term)
        elif term not in self.meanings:
            self.meanings[term] = meaning
        else:
            self.skip("repeat", term)
            known = self.meanings[term]
            if meaning not in known:  # another sense of the word
                self.meanings[term] = f"{known}; {meaning}".removeprefix("; ")[:LONGEST_MEANING]


def _is_lone_capital(cell: str) -> bool:
    return len(cell) == 1 and cell.isupper()
