"""A hidden phrase. Each word is a `Puzzle`, and all of them share the guessed letters.

>>> from engine import built_in
>>> good, morning = read_phrase(built_in("full"), "_oo_ _o__i__", wrong="e")
>>> morning.pattern, morning.guessed
('-o--i--', ('o', 'i', 'e'))
"""

import re
from collections.abc import Sequence
from math import prod

from ..errors import TooManyWords
from ..words.alphabets import normal_form
from ..words.word_list import WordList
from .puzzle import Puzzle, normalize_blanks, read_guesses, read_pattern
from .unlisted import APOSTROPHE

MOST_WORDS = 20
APOSTROPHES = "[’‘`ʼ′]"  # what keyboards put in place of the plain one


def read_phrase(words: WordList, pattern: str, wrong: str = "") -> tuple[Puzzle, ...]:
    """A puzzle for each word of a phrase, as a person types it. Raises a `BadInput`."""
    typed = split_phrase(normalize_blanks(words.lowercase(pattern)))
    if len(typed) > MOST_WORDS:
        raise TooManyWords(f"a phrase may have at most {MOST_WORDS} words")
    patterns = [read_pattern(words, word, also=APOSTROPHE) for word in typed]
    guessed = read_guesses(words, "".join(patterns).replace(APOSTROPHE, ""), wrong)
    return tuple(Puzzle(words, shown, guessed) for shown in patterns)


def split_phrase(text: str) -> list[str]:
    """The words of a typed phrase. Spaces separate words, unless every letter is spaced out.

    >>> split_phrase("_oo_ _o__i__"), split_phrase("_ A _ _ E"), split_phrase("_ t / _ s   _ _")
    (['_oo_', '_o__i__'], ['_a__e'], ['_t', '_s', '__'])
    """
    plain = re.sub(APOSTROPHES, APOSTROPHE, normal_form(text))
    return [word for part in re.split("[/,!]", plain) for word in _split_at_spaces(part.strip())]


def phrase_chances(puzzles: Sequence[Puzzle]) -> list[tuple[str, float]]:
    """The letters worth trying, with each one's chance of a hit in any word; the best first."""
    by_word = [dict(puzzle.chances()) for puzzle in puzzles]
    if len(by_word) == 1:
        return list(by_word[0].items())
    letters = dict.fromkeys(letter for chances in by_word for letter in chances)
    in_any = {c: 1 - prod(1 - chances.get(c, 0) for chances in by_word) for c in letters}
    return sorted(in_any.items(), key=lambda pair: -pair[1])


def _split_at_spaces(part: str) -> list[str]:
    """Split text into words at its spaces, or at its wider gaps if every letter is spaced out."""
    gaps = re.findall(r"\s+", part)
    is_spaced_out = gaps and not re.search(r"[^\s']{2}", part)
    if not is_spaced_out:
        return part.split()
    between_letters = min(map(len, gaps))  # so any wider gap is between words
    return ["".join(word.split()) for word in re.split(rf"\s{{{between_letters + 1},}}", part)]
