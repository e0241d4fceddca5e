"""A clue is a meaning with its own word masked.

>>> masked("Rivers run to the sea, but a driver does not.", "river", "en")
'____ run to the sea, but a driver does not.'
>>> masked("Der Weg ist das Ziel.", "der Weg", "de")
'____ ____ ist das Ziel.'
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache

from ui.model.lesson.language import is_english
from ui.model.lesson.stems import english_stems, other_stems, without_prefix

GAP = "____"  # of one length, whatever it hides
ACCENTS = "\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u0652"
# Thai, kana, Chinese and Korean, in which a word may run on into the next.
UNSPACED = "\u0e00-\u0e7f\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
WORD = rf"(?:[^\W\d_{UNSPACED}]|[{ACCENTS}\u0900-\u0963\u0980-\u0dff\xad])+"

# Words that give nothing away by themselves. They are masked only beside the rest of their phrase.
SMALL_WORDS = """an the to of in on at by for with from up out off as or and not be is it
    sb sth one oneself somebody someone something pl"""
SMALL_FOREIGN_WORDS = """der die das den dem ein eine sich zu le la les un une de du des se el los
    las una il lo gli os um uma het een"""


@lru_cache(maxsize=1024)  # a class's codes replay the same clues
def masked(meaning: str, term: str, language: str) -> str:
    """A meaning with a `GAP` for each form of the term's words. `language` may be ""."""
    for run in re.findall(f"[{UNSPACED}]+", term):
        meaning = meaning.replace(run, GAP)
    pieces = re.split(f"({WORD})", meaning)  # its words are at the odd indexes
    words = {i: _plain(pieces[i]) for i in range(1, len(pieces), 2)}
    gives_away = _matcher(term, language)
    hidden = {i for i, word in words.items() if gives_away(word)}
    hidden.update(_in_pieces(term, pieces))
    own = set(_words_in(term))
    for step in 2, -2:  # spread to the rest of the phrase, first forwards and then backwards
        for i in sorted(words, reverse=step < 0):
            is_joined = re.fullmatch(r"[-'’ .()]+", pieces[i - step // 2])
            if i - step in hidden and is_joined and words[i] in own:
                hidden.add(i)
    return "".join(GAP if i in hidden else piece for i, piece in enumerate(pieces))


def says_nothing(clue: str) -> bool:
    """Whether masking has left no word, as when "Hotel" means "hotel"."""
    return GAP in clue and not any(map(str.isalnum, clue))


def _in_pieces(term: str, pieces: list[str]) -> Iterator[int]:
    """The indexes of neighbouring words that together spell a term: "e-mail" for `email`."""
    whole = "".join(_words_in(term))
    for first in range(1, len(pieces), 2):
        spelt = ""
        for last in range(first, len(pieces), 2):
            spelt += _plain(pieces[last])
            if spelt == whole or (spelt == whole + "s" and term.isupper()):  # TVs
                yield from range(first, last + 1, 2)
            if not whole.startswith(spelt) or pieces[last + 1] not in ("-", ".", " "):
                break


def _matcher(term: str, language: str) -> Callable[[str], bool]:
    """A function that says whether a word is a form of one of the term's significant words."""
    in_english = language.partition("-")[0] in ("", "en") and is_english(term)
    small = (SMALL_WORDS if in_english else f"{SMALL_WORDS} {SMALL_FOREIGN_WORDS}").split()
    words = _words_in(term)
    significant = {word for word in words if len(word) > 1 and word not in small} or set(words)
    significant |= {"".join(words), "".join(_words_in(re.sub(r"\(.*?\)", "", term)))}  # colo(u)r
    if not in_english:
        significant |= set(map(without_prefix, significant))
    stems_of = english_stems if in_english else other_stems
    stems = {stem for word in significant for stem in stems_of(word)}
    return lambda word: not stems.isdisjoint({word} if word in small else stems_of(word))


def _words_in(text: str) -> list[str]:
    return [_plain(word) for word in re.findall(WORD, text)]


def _plain(word: str) -> str:
    """A word in lowercase and without accents."""
    decomposed = unicodedata.normalize("NFKD", word).casefold().replace("ı", "i")
    return re.sub(f"[{ACCENTS}\xad]", "", decomposed)
