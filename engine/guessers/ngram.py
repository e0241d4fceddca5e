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
from ..words import WordList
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
    text, padded = _text_of(words), EDGE + pattern + EDGE
    votes: dict[int, Counter[str]] = {i: Counter() for i, c in enumerate(padded) if c == BLANK}
    for start, end, places in text.stretches(padded, untried):
        found, ends = places.bit_count(), list(islice(_set_bits(places), SAMPLE))
        vote = log(len(text.letters) / found) ** SHARPNESS * found / (found + DOUBT) / len(ends)
        for blank in votes.keys() & range(start, end + 1):
            for letter, times in Counter([text.letters[i - end + blank] for i in ends]).items():
                votes[blank][letter] += round(1000 * vote) * times
    shares = [(tally, tally.total() or 1) for tally in votes.values()]
    return {c: 1 - prod(1 - tally[c] / total for tally, total in shares) for c in untried}


class Text:
    """A list's words in one string, shuffled so that the first few matches are a fair sample."""

    def __init__(self, words: WordList) -> None:
        dice = Random(0)
        self.letters = EDGE + EDGE.join(sorted(words, key=lambda _: dice.random())) + EDGE
        self._symbols = EDGE + words.alphabet
        codes = self.letters.translate({ord(c): code for code, c in enumerate(self._symbols)})
        self._codes = codes.encode("latin-1")
        self._at: dict[str, Places] = {}

    def _places(self) -> dict[str, Places]:
        """Where each letter stands. This is all the training there is, and it may be paused."""
        for code, symbol in enumerate(self._symbols):
            if symbol not in self._at:
                self._at[symbol] = rows_with(code, self._codes)
                pulse()
        return self._at

    def stretches(self, padded: str, untried: list[str]) -> Iterator[tuple[int, int, Places]]:
        """The first and last position of each stretch that votes, and where it ends in the text."""
        at = self._places()
        matches = {**at, BLANK: sum(at[letter] for letter in untried)}
        reach = dict.fromkeys(ENOUGH, -1)  # a stretch inside an earlier one adds nothing
        for start in range(padded.rindex(BLANK) + 1):
            longest: dict[int, tuple[int, Places]] = {}
            places = -1  # every place
            for end in range(start, len(padded)):
                places = (places << 1 if end > start else places) & matches.get(padded[end], 0)
                if not (found := places.bit_count()):
                    break
                longest.update({enough: (end, places) for enough in ENOUGH if found >= enough})
            new = {end: found for n, (end, found) in longest.items() if end > reach[n]}
            reach.update({n: max(end, reach[n]) for n, (end, _) in longest.items()})
            yield from ((start, end, new[end]) for end in new if BLANK in padded[start : end + 1])


_text_of = lru_cache(maxsize=2)(Text)
_ANY_BIT = bytes([0] + [1] * 255)


def _set_bits(places: Places) -> Iterator[int]:
    """The positions of the set bits. `find` skips the empty bytes far faster than Python could."""
    data = places.to_bytes(places.bit_length() // 8 + 1, "little")
    flags, i = data.translate(_ANY_BIT), -1
    while (i := flags.find(1, i + 1)) >= 0:
        yield from (8 * i + bit for bit in range(8) if data[i] >> bit & 1)
