"""A guesser for words that are not in the list. It goes by how the list's words are spelled.

To fill the blanks of `-ost--ated`, it looks for n-grams (substrings) such as `ost--at` and
`--ated$` in other words. Each votes for the letters found in its blanks. A rare n-gram has more
weight, because it says more about this word. A blank matches only untried letters.

The list is one long string, and the places where an n-gram ends are the bits of an integer. Making
the n-gram one letter longer is then a shift and an AND.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import log, prod
from random import Random

from ..effort import pulse
from ..index import BLANK, rows_with
from ..words.word_list import WordList
from .simple import best_letter
from .turn import Turn

BOUNDARY = " "  # before and after every word
MIN_MATCHES = (1, 6, 40)  # from each start, the longest n-gram with so many matches votes
SAMPLE_SIZE = 120  # places read for one n-gram
RARITY_EXPONENT = 6  # how much more weight a rare n-gram has
SMOOTHING = 2  # an n-gram found only this many times has half a vote

Places = int  # bit i is set if an n-gram ends at position i of the corpus


def ngram(turn: Turn) -> str:
    """The letter that the list's spelling makes likeliest, whether or not the word is in it."""
    return best_letter(spelling_chances(turn.words, turn.pattern, turn.untried))


def spelling_chances(words: WordList, pattern: str, untried: list[str]) -> dict[str, float]:
    """An estimate of each untried letter's chance of being in the word."""
    votes = _votes(_corpus_of(words), BOUNDARY + pattern + BOUNDARY, untried)
    tallies = [(tally, tally.total() or 1) for tally in votes.values()]

    def chance_of_a_miss(letter: str) -> float:
        return prod(1 - tally[letter] / total for tally, total in tallies)

    return {letter: 1 - chance_of_a_miss(letter) for letter in untried}


def _votes(corpus: "Corpus", padded: str, untried: list[str]) -> dict[int, Counter[str]]:
    """For the position of each blank in `padded`, the votes for each letter to fill it."""
    votes: dict[int, Counter[str]] = {i: Counter() for i, c in enumerate(padded) if c == BLANK}
    for start, end, places in corpus.ngrams(padded, untried):
        found = places.bit_count()
        sample = list(islice(_set_bits(places), SAMPLE_SIZE))
        rarity = log(len(corpus.letters) / found)
        ngram_vote = rarity**RARITY_EXPONENT * found / (found + SMOOTHING)
        place_vote = round(1000 * (ngram_vote / len(sample)))  # the places share it equally
        for blank in votes.keys() & range(start, end + 1):
            fillers = Counter([corpus.letters[place - end + blank] for place in sample])
            for letter, times in fillers.items():
                votes[blank][letter] += place_vote * times
    return votes


class Corpus:
    """A list's words in one string, shuffled so that the first few matches are a fair sample."""

    def __init__(self, words: WordList) -> None:
        rng = Random(0)
        shuffled = sorted(words, key=lambda _: rng.random())
        self.letters = BOUNDARY + words.as_keys(BOUNDARY.join(shuffled)) + BOUNDARY
        self._symbols = BOUNDARY + words.alphabet
        codes = self.letters.translate({ord(c): code for code, c in enumerate(self._symbols)})
        self._codes = codes.encode("latin-1")
        self._at: dict[str, Places] = {}

    def _places(self) -> dict[str, Places]:
        """Where each letter occurs in the corpus. It is cached, and resumes after a `Pause`."""
        for code, symbol in enumerate(self._symbols):
            if symbol not in self._at:
                self._at[symbol] = rows_with(code, self._codes)
                pulse()
        return self._at

    def ngrams(self, padded: str, untried: list[str]) -> Iterator[tuple[int, int, Places]]:
        """Each n-gram that votes: its first and last position in `padded`, and its matches."""
        at = self._places()
        matches = {**at, BLANK: sum(at[letter] for letter in untried)}
        furthest_end = dict.fromkeys(MIN_MATCHES, -1)
        for start in range(padded.rindex(BLANK) + 1):
            new: dict[int, Places] = {}  # by the n-gram's last position
            for min_matches, (end, places) in _longest_ngrams(padded, start, matches).items():
                if end > furthest_end[min_matches]:  # an n-gram inside an earlier one adds nothing
                    furthest_end[min_matches] = end
                    new[end] = places
            for end, places in new.items():
                if BLANK in padded[start : end + 1]:
                    yield start, end, places


def _longest_ngrams(
    padded: str, start: int, matches: dict[str, Places]
) -> dict[int, tuple[int, Places]]:
    """For each count in `MIN_MATCHES`, the longest n-gram from `start` with that many matches.

    Each is given as its last position in `padded`, and the places where it ends in the corpus.
    """
    longest = {}
    places = -1  # every place
    for end in range(start, len(padded)):
        if end > start:
            places <<= 1  # move each match on by one letter
        places &= matches.get(padded[end], 0)
        found = places.bit_count()
        if not found:
            break
        for min_matches in MIN_MATCHES:
            if found >= min_matches:
                longest[min_matches] = end, places
    return longest


_corpus_of = lru_cache(maxsize=2)(Corpus)
_ANY_BIT = bytes([0] + [1] * 255)  # for `translate`: every byte but 0 becomes 1


def _set_bits(places: Places) -> Iterator[int]:
    """The positions of the set bits. `find` skips the empty bytes far faster than Python could."""
    data = places.to_bytes(places.bit_length() // 8 + 1, "little")
    flags = data.translate(_ANY_BIT)
    i = -1
    while (i := flags.find(1, i + 1)) >= 0:
        yield from (8 * i + bit for bit in range(8) if data[i] >> bit & 1)
