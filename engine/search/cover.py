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
    # Keep only what each letter does for these words, with the commonest letter last.
    letters = [holders for letter in letters if (holders := letter & words)]
    letters.sort(key=int.bit_count)

    # Go through the letters from the commonest, noting the words that are touched at least once,
    # twice and three times, and counting the letters that touch a new word.
    once = twice = thrice = 0
    useful_letters = 0
    for letter in reversed(letters):
        thrice |= twice & letter
        twice |= once & letter
        touched = once | letter
        if touched != once:
            useful_letters += 1
            once = touched

    if once != words:
        return False  # some word has none of the letters
    if sum(map(int.bit_count, letters[-most:])) < words.bit_count():
        return False  # even the commonest letters touch too few words
    if useful_letters <= most:
        return True

    # Pick a word with few letters. One of them must be used, so try each, the commonest first.
    exactly_once, exactly_twice = once ^ twice, twice ^ thrice
    hardest_words = exactly_once or exactly_twice or thrice
    word = 1 << (hardest_words.bit_length() - 1)
    untried = [letter for letter in letters if letter & word]
    others = [letter for letter in letters if not letter & word]
    while untried and most > 1:
        chosen = untried.pop()
        if can_cover(words ^ chosen, untried + others, most - 1):
            return True
    return False
