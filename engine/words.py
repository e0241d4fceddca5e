"""A word list: its words, its alphabet, and an index for each length."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property
from hashlib import sha256
from string import ascii_lowercase

from engine.errors import BadWordList, NoSuchLength
from engine.index import Index

LONGEST_WORD = 64
LARGEST_ALPHABET = 100  # more keys than this would not fit on a screen


class WordList:
    """Sorted, unique, lower-case words. Entries that are not words are left out.

    >>> words = WordList(["Cool", "ally", "cool", "don't", "café"])
    >>> list(words), words.lengths, words.alphabet[-4:]
    (['ally', 'café', 'cool'], (4,), 'xyzé')
    """

    def __init__(self, entries: Iterable[str]) -> None:
        unique = dict.fromkeys(map(str.strip, normal_form("\n".join(entries)).split("\n")))
        self._words = sorted(w for w in unique if w.isalpha() and len(w) <= LONGEST_WORD)
        if not self._words:
            raise BadWordList("the list has no words; give one word a line, in letters only")
        self.lengths = tuple(sorted(set(map(len, self._words))))
        self.alphabet = _alphabet(self._words)
        self._indexes: dict[int, Index] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def __repr__(self) -> str:
        return f"<WordList of {len(self):,} words>"

    @cached_property
    def digest(self) -> str:
        """A short name for exactly these words."""
        return sha256("\n".join(self._words).encode()).hexdigest()[:12]

    def index(self, length: int) -> Index:
        """The words of one length, indexed on first use."""
        if length not in self.lengths:
            raise NoSuchLength(f"no word has that length; choose one of {self.lengths}")
        if length not in self._indexes:
            self._indexes[length] = Index([word for word in self._words if len(word) == length])
        return self._indexes[length]


def word_list(words: Iterable[str]) -> WordList:
    """Lets a plain list of words stand in for a `WordList`."""
    return words if isinstance(words, WordList) else WordList(words)


def normal_form(text: str) -> str:
    """One spelling for what people see as one letter: `E` and full-width `ｅ` are both `e`."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFKC", text).lower())


def _alphabet(words: list[str]) -> str:
    """The list's letters. A Latin list gets all of a to z, so that its keys give nothing away."""
    letters = set("".join(words))
    if not letters.isdisjoint(ascii_lowercase):
        letters.update(ascii_lowercase)
    if len(letters) > LARGEST_ALPHABET:
        raise BadWordList(
            f"the list uses {len(letters):,} different letters, and the limit is "
            f"{LARGEST_ALPHABET}; keep only the words of one language"
        )
    return "".join(sorted(letters))
