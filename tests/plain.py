"""Plain versions of the engine's fast paths, and random inputs on which to compare them."""

from functools import cache

from hypothesis import strategies as st


def pattern_of(word, guessed):
    return "".join(letter if letter in guessed else "-" for letter in word)


def families_of(words, guessed):
    families = {}
    for word in sorted(words):
        families.setdefault(pattern_of(word, guessed), []).append(word)
    return families


def word_lists(letters="abcde", longest=5, most=30):
    """Lists of words of one length, over so few letters that they overlap a good deal."""
    return st.integers(1, longest).flatmap(
        lambda length: st.lists(
            st.text(letters, min_size=length, max_size=length),
            min_size=1,
            max_size=most,
            unique=True,
        )
    )


def minimax(words, cost, guessed=frozenset()):
    """The smallest allowance that wins, by trying every letter against every answer."""
    return _minimax(tuple(sorted(words)), cost, frozenset(guessed))


@cache
def _minimax(words, cost, guessed):
    before = pattern_of(words[0], guessed)
    if "-" not in before:
        return 0
    outcomes = []
    for letter in set("".join(words)) - guessed:
        spent = []
        for pattern, family in families_of(words, guessed | {letter}).items():
            rest = _minimax(tuple(family), cost, guessed | {letter})
            spent.append(rest + 1 if cost == "every" or pattern == before else max(rest, 1))
        outcomes.append(max(spent))
    return min(outcomes)
