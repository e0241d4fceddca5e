"""A word list: its words, its alphabet, and an index for each length."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from hashlib import sha256
from string import ascii_lowercase

from ..errors import BadWordList, NoSuchLength
from ..index import Index, WordSet
from .alphabets import DOTLESS_I, is_word, key_table, looks_turkish, lowercase
from .familiarity import level

LONGEST_WORD = 64
LARGEST_ALPHABET = 100  # more keys than this would not fit on a screen
PACKED = b"# evil-hangman words, version 1 "


class WordList:
    """Sorted, unique, lowercase words. Entries that are not words are left out.

    >>> words = WordList(["Cool", "ally", "cool", "don't", "café"])
    >>> list(words), words.lengths, words.alphabet[-4:]
    (['ally', 'café', 'cool'], (4,), 'xyzé')
    """

    def __init__(self, entries: Iterable[str]) -> None:
        given = "\n".join(entries)  # one call on all of them is quicker than one on each
        lines = lowercase(given, looks_turkish(given)).split("\n")
        unique = dict.fromkeys(map(str.strip, lines))
        self._init_from_words(
            [word for word in unique if is_word(word) and len(word) <= LONGEST_WORD]
        )

    @classmethod
    def from_normalized(cls, words: list[str]) -> WordList:
        """A list of words that are already unique and in normal form. It skips the checks."""
        listed = cls.__new__(cls)
        listed._init_from_words(words)
        return listed

    def _init_from_words(self, words: list[str]) -> None:
        if not words:
            raise BadWordList("the list has no words; give one word a line, in letters only")
        text = "\n".join(sorted(words))
        lengths = sorted(set(map(len, words)))
        self._init_fields(text, short_hash(text.encode()), lengths, letters_of(text))

    def _init_fields(
        self,
        text: str,
        digest: str,
        lengths: Iterable[int],
        alphabet: str,
        levels: Iterable[str] = (),
        joins_accents: bool = False,
    ) -> None:
        """Set the fields. `unpacked` relies on the names of the arguments."""
        self._text = text  # a word on each line: a tenth of the memory that a list would take
        self.digest = digest  # a short hash that identifies these words
        self.lengths = tuple(lengths)
        self.letters = alphabet  # every form that the words use, where `alphabet` has only the keys
        self.joins_accents = joins_accents
        self._keys = key_table(alphabet, joins_accents)
        self.alphabet = "".join(sorted(set(self.as_keys(alphabet))))
        self._levels = dict(zip(self.lengths, levels, strict=False))
        self._indexes: dict[int, Index] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._text.split("\n"))

    def __len__(self) -> int:
        return self._text.count("\n") + 1

    def __repr__(self) -> str:
        return f"<WordList of {len(self):,} words>"

    def as_keys(self, text: str) -> str:
        """A word or a pattern with each letter as the key that reveals it, so `ς` becomes `σ`."""
        return text.translate(self._keys) if self._keys else text

    def lowercase(self, text: str) -> str:
        """Typed text in lowercase and normal form, by the rules of this list's language."""
        return lowercase(text, is_turkish=DOTLESS_I in self.alphabet)

    def joining_accents(self) -> WordList:
        """The same words, for a game in which `e` reveals `é` and `è` too."""
        joined, digest = WordList.__new__(WordList), short_hash(f"{self.digest} joined".encode())
        joined._init_fields(
            self._text, digest, self.lengths, self.letters, self._levels.values(), True
        )
        return joined

    def packed(self, with_levels: bool = False) -> bytes:
        """Serialise the list for `unpacked`: a header line with JSON, then a word on each line."""
        known: dict[str, object] = {
            "digest": self.digest,
            "lengths": self.lengths,
            "alphabet": self.letters,
        }
        if self.joins_accents:
            known["joins_accents"] = True
        if with_levels:
            each_length = (self.index(length).words for length in self.lengths)
            known["levels"] = tuple(bytes(map(level, words)).decode() for words in each_length)
        return PACKED + f"{json.dumps(known)}\n{self._text}".encode()

    @classmethod
    def unpacked(cls, data: bytes) -> WordList:
        """Load what `packed` wrote. Nothing is checked, so even a huge list loads at once."""
        known, _, text = data.removeprefix(PACKED).decode().partition("\n")
        words = cls.__new__(cls)
        words._init_fields(text, **json.loads(known))
        return words

    def part(self, length: int, words: WordSet) -> WordList:
        """A new list of the words in a set of `index(length)`, with this list's alphabet."""
        index = self.index(length)
        text, levels = "\n".join(index.members(words)), index.levels_of(words).decode()
        part = WordList.__new__(WordList)
        part._init_fields(text, short_hash(text.encode()), [length], self.letters, [levels])
        return part.joining_accents() if self.joins_accents else part

    def only(self, words: Iterable[str]) -> WordList:
        """A new list of the given words, which need not be in this one, with its alphabet."""
        chosen, only = sorted(set(words)), WordList.__new__(WordList)
        text, lengths = "\n".join(chosen), sorted(set(map(len, chosen)))
        only._init_fields(text, short_hash(text.encode()), lengths, self.letters)
        return only.joining_accents() if self.joins_accents else only

    def index(self, length: int) -> Index:
        """The words of one length, indexed on first use."""
        if length not in self.lengths:
            raise NoSuchLength(f"no word has that length; choose one of {self.lengths}")
        if length not in self._indexes:
            words = re.findall(rf"\n(.{{{length}}})(?=\n)", f"\n{self._text}\n")
            levels = self._levels.get(length, "").encode()
            if self._keys:  # words that the same keys spell cannot be told apart, so keep one
                words, levels = sorted({self.as_keys(w): w for w in reversed(words)}.values()), b""
            self._indexes[length] = Index(words, levels, self._keys)
        return self._indexes[length]


def word_list(words: Iterable[str]) -> WordList:
    """`words` as a `WordList`, so that a caller may pass a plain list instead."""
    return words if isinstance(words, WordList) else WordList(words)


def short_hash(lines: bytes) -> str:
    """A short hash of a list's text, which identifies exactly those words."""
    return sha256(lines).hexdigest()[:12]


def letters_of(lines: str) -> str:
    """The sorted letters in `lines`. A Latin list gets all of a to z, to give nothing away."""
    letters = set(lines) - {"\n"}
    if not letters.isdisjoint(ascii_lowercase):
        letters.update(ascii_lowercase)
    if len(letters) > LARGEST_ALPHABET:
        raise BadWordList(
            f"the words use {len(letters):,} different letters, too many to play, as the limit is "
            f"{LARGEST_ALPHABET}; keep the words of one alphabet, with any Chinese, Japanese or "
            "Korean as their meanings",
            "alphabet",
        )
    return "".join(sorted(letters))
