"""Can a few letters touch every word? If not, the host can answer "no" to all of them.

This is the set cover problem. It ignores the order of the guesses, so it is far smaller than the
game: on `-a--ed` it proves in dozens of steps what takes the game search tens of thousands.
"""

from ..index import WordSet


def can_cover(words: WordSet, letters: list[WordSet], most: int) -> bool:
    """Whether `most` of the letters are enough. Each letter is the set of words that hold it.

    >>> can_cover(0b111, [0b001, 0b010, 0b110], most=2), can_cover(0b111, [0b011, 0b110], most=1)
    (True, False)
    """
    letters = sorted([part for letter in letters if (part := letter & words)], key=int.bit_count)
    once = twice = thrice = taken = 0  # the words that hold at least so many of the letters
    for letter in reversed(letters):
        taken += once != (wider := once | letter)
        once, twice, thrice = wider, twice | once & letter, thrice | twice & letter
    if once != words or sum(map(int.bit_count, letters[-most:])) < words.bit_count():
        return False
    if taken <= most:
        return True

    # One of this word's letters must be used, and no word offers fewer to try.
    rarest = once ^ twice or twice ^ thrice or thrice
    word = 1 << rarest.bit_length() - 1
    untried = [letter for letter in letters if letter & word]
    others = [letter for letter in letters if not letter & word]
    while untried and most > 1:
        if can_cover(words ^ untried.pop(), untried + others, most - 1):
            return True
    return False
