"""Which language a list is in, as far as its words show. It would rather not say than be wrong.

>>> [language_of([Entry(term, "")]) for term in ("river", "der Weg", "¿Qué tal?", "casa blanca")]
['en', 'de', 'es', '']
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine import Entry, built_in
from engine.words.alphabets import normal_form

MOSTLY = 0.8  # the share of a list's terms that have to be English words, for it to be English
FEW = 10  # terms. So few may all look like English by chance, as French "chat" and "pain" do
ACCENTED = "[ß-ž]"
TELLING_ACCENTS = 3  # so many accented letters name a language, if no other has them all
SHORT_GLOSS = 2  # words. A meaning this short is a translation, or else a synonym

# Everyday English that the game's word list leaves out.
ALSO_ENGLISH = """a i mr mrs ms dr sb sth etc ok tv english chinese
    monday tuesday wednesday thursday friday saturday sunday
    january february april june july september october november december"""


class Language(NamedTuple):
    """How to know a language. Both fields are regular expressions."""

    letters: str  # all that it uses, in lowercase
    sign: str  # what a term has in this language, and in no other with those letters


LANGUAGES = {
    "de": Language("[a-zäöüßé]", r"ß|^(?i:der|das|sich) |^[Dd]ie [A-ZÄÖÜ]"),
    "fr": Language("[a-zàâæçéèêëîïôœùûüÿ]", r"œ|ée\b|^[Uu]ne |^[Ll]e \w+[^aeio]$"),
    "es": Language("[a-záéíñóúü]", r"[ñ¿¡]|ción\b|^(?i:los|las) |^[Ee]l \w+o$"),
    "it": Language("[a-zàèéìòù]", r"ì|zione\b|^(?i:gli) |^(?i:il) \w+o$"),
    "pt": Language("[a-záàâãçéêíóôõúü]", r"ão\b|ões\b|^(?i:uma) "),
    "nl": Language("[a-zéëïö]", r"^(?i:het|een) "),
    "pl": Language("[a-ząćęłńóśźż]", r"[łńśźż]"),
    "tr": Language("[a-zâçğıîöşûü]", r"[ğıİ]"),
    "ru": Language("[а-яё]", r"[ыэё]|ть\b"),
    "uk": Language("[а-щьюяґєії]", r"[ґєії]"),
    "el": Language("[ά-ώΐ]", r"\w"),
    "he": Language("[\u05b0-\u05ea]", r"\w"),
    "ar": Language("[\u0621-\u0652]", r"[ةيك]"),
    "hi": Language("[\u0900-\u0932\u0935-\u097f]", "\u093c"),
    "ja": Language("[\u3005\u3041-\u30ff\u4e00-\u9fff]", "[\u3041-\u30ff]"),
    "ko": Language("[\uac00-\ud7a3]", r"\w"),
}


def language_of(entries: Sequence[Entry]) -> str:
    """The code of the terms' language, or "" if they do not settle it."""
    terms = [unicodedata.normalize("NFC", entry.term) for entry in entries]
    signed = _terms_with_signs(terms)
    english = set(filter(is_english, terms)).difference(*signed.values())
    if len(english) >= MOSTLY * len(set(terms)):
        return "" if len(terms) < FEW and _are_translated_to_english(entries) else "en"
    return next(iter(signed)) if len(signed) == 1 and 2 * len(english) < len(terms) else ""


def is_english(text: str) -> bool:
    """Whether a text has words, and English has them all."""
    plain = re.sub(r"n't\b|'\w{1,2}\b", "", normal_form(text))
    words = re.findall(r"[^\W\d_]+", plain)
    return bool(words) and english_words().issuperset(words)


@cache
def english_words() -> frozenset[str]:
    """The words that count as English. The page has them from the start."""
    return frozenset([*built_in("full"), *ALSO_ENGLISH.split()])


def _terms_with_signs(terms: list[str]) -> dict[str, set[str]]:
    """For each language that has all the terms' letters, any terms that speak for it."""
    letters = {char for char in normal_form("".join(terms)) if char.isalpha()}
    signs = {
        code: language.sign
        for code, language in LANGUAGES.items()
        if all(re.match(language.letters, letter) for letter in letters)
    }
    if len(signs) == 1 and len(re.findall(ACCENTED, "".join(letters))) >= TELLING_ACCENTS:
        signs = {code: f"{sign}|{ACCENTED}" for code, sign in signs.items()}
    found = {code: set(filter(re.compile(sign).search, terms)) for code, sign in signs.items()}
    return {code: signed for code, signed in found.items() if signed}


def _are_translated_to_english(entries: Sequence[Entry]) -> bool:
    glosses = [m for _, m in entries if len(m.split()) <= SHORT_GLOSS and is_english(m)]
    return 2 * len(glosses) > len(entries)
