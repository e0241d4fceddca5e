"""Read a word list in whatever form a person has it. docs/lists.md gives the rules.

bytes → text (`decode`) → rows of cells (`layout`) → entries → words, and a count of the rest

>>> list(read_words(b"Unit 3 vocabulary\\n1. Cool\\n2) ally n. friend\\n- beta"))
['ally', 'beta', 'cool']
>>> list(read_words("beta ally"))
['ally', 'beta']
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from ..errors import BadWordList
from ..words import LONGEST_WORD, WordList, normal_form
from .cells import HAN
from .layout import layout_of

MOST_ENTRIES = 2_000_000
EXAMPLES = 4  # of each kind of skipped entry
MIXED = f"[a-z]{HAN}|{HAN}[a-z]"  # such as T恤
STRIDE = 20_000  # entries between reports of progress


def read_words(data: bytes | str, column: int | None = None) -> WordList:
    """The words in a file, or in a text. Raises `BadWordList`, and nothing else."""
    reading = Reading(data.encode(errors="replace") if isinstance(data, str) else data, column)
    for _ in reading:
        pass
    return reading.words


class Reading:
    """The reading of one file, done in steps so that the page can show progress.

    Iterating does the work and yields the share that is done, from 0 to 1. After that, `words`,
    `skipped` and `examples` are complete.
    """

    words: WordList

    def __init__(self, data: bytes, column: int | None = None) -> None:
        self.layout = layout_of(data)
        self.column = self.layout.column if column is None else column
        self.skipped: Counter[str] = Counter()  # by reason
        self.examples: dict[str, list[str]] = defaultdict(list)

    def __iter__(self) -> Iterator[float]:
        words: dict[str, None] = {}
        for heading in self.layout.headings(self.column):
            self._skip("heading", heading)
        for count, entry in enumerate(self.layout.entries(self.column), 1):
            word = entry.lower() if entry.isascii() else normal_form(entry)
            if not word.isalpha() or (not word.isascii() and re.search(MIXED, word)):
                is_phrase = " " in word and word.replace(" ", "").isalpha()
                self._skip("phrase" if is_phrase else "symbols", entry)
            elif len(word) > LONGEST_WORD:
                self._skip("long", entry)
            elif word in words:
                self._skip("repeat", entry)
            else:
                words[word] = None
            if len(words) + self.skipped["repeat"] > MOST_ENTRIES:
                message = f"the list has more than {MOST_ENTRIES:,} entries; split it"
                raise BadWordList(message, "many")
            if count % STRIDE == 0:
                yield self.layout.progress
        self.words = WordList(words)

    def _skip(self, reason: str, entry: str) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= EXAMPLES:
            self.examples[reason].append(entry)
