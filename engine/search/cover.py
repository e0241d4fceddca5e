"""Which few letters touch every word? If none do, the host can answer "no" to all of them.

This is the set cover problem. It ignores the order of the guesses, so it is far smaller than the
game: on `-a--ed` it proves in dozens of steps what takes the game search tens of thousands.
"""

from collections.abc import Iterator

from ..index import WordSet


def covers(words: WordSet, letters: list[WordSet], most: int) -> Iterator[list[WordSet]]:
    """Ways to touch all of `words` with at most `most` letters, each the set of words that hold it.

    Every way that wastes no letter comes at least once. It is quickest with common letters first.

    >>> next(covers(0b111, [0b110, 0b010, 0b001], most=2)), list(covers(0b111, [0b011, 0b110], 1))
    ([6, 1], [])
    """
    # Note the words that the letters touch at least once, twice and three times.
    once = twice = thrice = 0
    present, sizes, obvious = [], [], []
    for letter in letters:
        if touched := letter & words:
            present.append(letter)
            sizes.append(touched.bit_count())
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
    sizes.sort(reverse=True)
    if not words or sum(sizes[:most]) < words.bit_count():
        return  # even the commonest letters touch too few words

    # Pick a word with few letters. One of them must be used, so try each in turn.
    exactly_once, exactly_twice = once ^ twice, twice ^ thrice
    hardest_words = exactly_once or exactly_twice or thrice
    word = 1 << (hardest_words.bit_length() - 1)
    for chosen in [letter for letter in present if letter & word]:
        present.remove(chosen)
        for others in covers(words & ~chosen, present, most - 1):
            yield [chosen, *others]


def touched_once(cover: list[WordSet]) -> WordSet:
    """The words that hold exactly one of these letters."""
    once = twice = 0
    for letter in cover:
        twice |= once & letter
        once |= letter
    return once ^ twice
