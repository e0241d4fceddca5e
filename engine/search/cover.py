"""Find a few letters such that every word contains one. If there are none, all of them can miss.

This is the set cover problem. It ignores the order of the guesses, so it is far smaller than the
game: on `-a--ed` it proves in dozens of steps what takes the game search tens of thousands.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from ..index import WordSet


def covers(words: WordSet, letters: list[WordSet], most: int) -> Iterator[list[WordSet]]:
    """Each choice of at most `most` letters that touches all of `words`. A letter is a word set.

    A letter *touches* the words that contain it. Every minimal choice is yielded at least once.
    It is quickest with common letters first.

    >>> next(covers(0b111, [0b110, 0b010, 0b001], most=2)), list(covers(0b111, [0b011, 0b110], 1))
    ([6, 1], [])
    """
    # Note the words that the letters touch at least once, twice and three times.
    once = twice = thrice = 0
    present, obvious = [], []
    for letter in letters:
        if touched := letter & words:
            present.append(letter)
            again = once & touched
            if again != touched:
                obvious.append(letter)  # it touches a word that no earlier letter does
                once |= touched
            thrice |= twice & touched
            twice |= again

    if once != words:
        return  # some word has none of the letters
    if len(obvious) <= most:
        yield obvious

    if exactly_once := once ^ twice:
        # A word that has only one of the letters forces that letter.
        forced = [letter for letter in obvious if letter & exactly_once]
        if len(forced) <= most:
            for others in covers(words & ~reduce(or_, forced), present, most - len(forced)):
                yield forced + others
    elif most == 1:
        yield from ([letter] for letter in present if letter & words == words)
    elif words and most:
        # Pick a word with few letters. One of them must be used, so try each in turn.
        word = 1 << ((twice ^ thrice or thrice).bit_length() - 1)
        for chosen in [letter for letter in present if letter & word]:
            present.remove(chosen)
            for others in covers(words & ~chosen, present, most - 1):
                yield [chosen, *others]


def touched_once(cover: list[WordSet]) -> WordSet:
    """The words that contain exactly one of the letters in `cover`."""
    once = twice = 0
    for letter in cover:
        twice |= once & letter
        once |= letter
    return once ^ twice
