"""Plain versions of the engine's fast paths, and random inputs on which to compare them."""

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
