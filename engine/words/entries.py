"""A vocabulary: words and phrases as a teacher wrote them, in their order, with their meanings.

>>> is_term("help sb. (with sth.)"), is_term("R2D2")
(True, False)
>>> words_in_terms(["Monday", "vert(e)", "ice cream"])
['monday', 'vert']
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .alphabets import is_word, looks_turkish, lowercase, words_among

MARKS = " '-./(),?!¿¡"  # which a term may have among its letters. Nobody has to guess them
WITHOUT_MARKS = str.maketrans("", "", MARKS)
OTHER_FORM = r"(?m)(?<=\w{3})(?: ?\(.*\)|/[aoe]s?)$"  # of a word: vert(e), go (went), alto/a


class Entry(NamedTuple):
    """A word or a phrase, and its meaning, which may be empty."""

    term: str
    meaning: str


def is_term(text: str) -> bool:
    """Whether a text is letters, perhaps with `MARKS` among them."""
    return text.isalpha() or is_word(text.translate(WITHOUT_MARKS))


def words_in_terms(terms: Iterable[str]) -> list[str]:
    """The terms that are single words, in lowercase, as a game plays them, each once."""
    text = "\n".join(terms)  # one long text is far quicker to change than a million short ones
    if "(" in text or "/" in text:
        text = re.sub(OTHER_FORM, "", text)
    return words_among(dict.fromkeys(lowercase(text, looks_turkish(text)).split("\n")))
