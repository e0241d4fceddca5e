"""A guesser for words that are not in the list, which goes by what the list's words look like.

To fill the blanks of `-ost--ated`, it looks for stretches such as `ost--at` and `--ated$` inside
other words. Each stretch votes for the letters that it finds in the blanks. A rare stretch has the
louder vote, because it says more about this word. A blank matches only untried letters.

The list is one long text, and the places where a stretch ends are the bits of an integer. Making
the stretch one letter longer is then a shift and an AND.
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
from .simple import best
from .turn import Turn

EDGE = " "  # before and after every word
ENOUGH = (1, 6, 40)  # from each start, the longest stretch found this many times gets a vote
SAMPLE = 120  # places read for one stretch
SHARPNESS = 6  # how much louder a rare stretch is
DOUBT = 2  # a stretch found only this many times has half a vote

Places = int  # bit i is set if a stretch ends at position i of the text


def ngram(turn: Turn) -> str:
    """The letter that the list's spelling makes likeliest, whether or not the word is in it."""
    return best(spelling_chances(turn.words, turn.pattern, turn.untried))


def spelling_chances(words: WordList, pattern: str, untried: list[str]) -> dict[str, float]:
    """An estimate of each untried letter's chance of being in the word."""
    votes = _votes(_text_of(words), EDGE + pattern + EDGE, untried)
    tallies = [(tally, tally.total() or 1) for tally in votes.values()]

    def chance_of_a_miss(letter: str) -> float:
        return prod(1 - tally[letter] / total for tally, total in tallies)

    return {letter: 1 - chance_of_a_miss(letter) for letter in untried}


def _votes(text: "Text", padded: str, untried: list[str]) -> dict[int, Counter[str]]:
    """For the position of each blank in `padded`, the votes for each letter to fill it."""
    votes: dict[int, Counter[str]] = {i: Counter() for i, c in enumerate(padded) if c == BLANK}
    for start, end, places in text.stretches(padded, untried):
        found = places.bit_count()
        sample = list(islice(_set_bits(places), SAMPLE))
        rarity = log(len(text.letters) / found)
        stretch_vote = rarity**SHARPNESS * found / (found + DOUBT)
        place_vote = round(1000 * (stretch_vote / len(sample)))  # the places share it equally
        for blank in votes.keys() & range(start, end + 1):
            fillers = Counter([text.letters[place - end + blank] for place in sample])
            for letter, times in fillers.items():
                votes[blank][letter] += place_vote * times
    return votes


class Text:
    """A list's words in one string, shuffled so that the first few matches are a fair sample."""

    def __init__(self, words: WordList) -> None:
        rng = Random(0)
        shuffled = sorted(words, key=lambda _: rng.random())
        self.letters = EDGE + words.as_keys(EDGE.join(shuffled)) + EDGE
        self._symbols = EDGE + words.alphabet
        codes = self.letters.translate({ord(c): code for code, c in enumerate(self._symbols)})
        self._codes = codes.encode("latin-1")
        self._at: dict[str, Places] = {}

    def _places(self) -> dict[str, Places]:
        """The places of each letter, worked out once. It may be paused and run again."""
        for code, symbol in enumerate(self._symbols):
            if symbol not in self._at:
                self._at[symbol] = rows_with(code, self._codes)
                pulse()
        return self._at

    def stretches(self, padded: str, untried: list[str]) -> Iterator[tuple[int, int, Places]]:
        """The first and last position of each stretch that votes, and where it ends in the text."""
        at = self._places()
        matches = {**at, BLANK: sum(at[letter] for letter in untried)}
        furthest_end = dict.fromkeys(ENOUGH, -1)
        for start in range(padded.rindex(BLANK) + 1):
            new: dict[int, Places] = {}  # by the stretch's last position
            for enough, (end, places) in _longest_stretches(padded, start, matches).items():
                if end > furthest_end[enough]:  # a stretch inside an earlier one adds nothing
                    furthest_end[enough] = end
                    new[end] = places
            for end, places in new.items():
                if BLANK in padded[start : end + 1]:
                    yield start, end, places


def _longest_stretches(
    padded: str, start: int, matches: dict[str, Places]
) -> dict[int, tuple[int, Places]]:
    """For each count in `ENOUGH`, the longest stretch from `start` that is found so often.

    A stretch is given as its last position in `padded`, and the places where it ends in the text.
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
        for enough in ENOUGH:
            if found >= enough:
                longest[enough] = end, places
    return longest


_text_of = lru_cache(maxsize=2)(Text)
_ANY_BIT = bytes([0] + [1] * 255)  # for `translate`: every byte but 0 becomes 1


def _set_bits(places: Places) -> Iterator[int]:
    """The positions of the set bits. `find` skips the empty bytes far faster than Python could."""
    data = places.to_bytes(places.bit_length() // 8 + 1, "little")
    flags = data.translate(_ANY_BIT)
    i = -1
    while (i := flags.find(1, i + 1)) >= 0:
        yield from (8 * i + bit for bit in range(8) if data[i] >> bit & 1)
