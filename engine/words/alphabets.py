"""What differs from one script to another: what a letter is, and which key reveals it.

>>> is_word("किताब"), is_word("don't")
(True, False)
>>> lowercase("IŞIK", is_turkish=True), lowercase("INDIA", is_turkish=False)
('ışık', 'india')
>>> "λόγος".translate(key_table("λόγος", joins_accents=True))
'λογοσ'
"""

import re
import unicodedata
from collections.abc import Iterable

Keys = dict[int, str]  # for `str.translate`: the key of each letter that has none of its own

FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))  # how a letter is written at a word's end
NOT_ACCENTED = "ñйў"  # they look like accented letters, but their languages do not treat them so
DOTLESS_I = "ı"  # Turkish has it beside i. Its capital is I, and that of i is İ
SAMPLE_LENGTH = 10_000  # characters, from which a text's language is guessed


def normal_form(text: str) -> str:
    """The text in lowercase and Unicode normal form: `E` and full-width `ｅ` both become `e`."""
    return lowercase(text, is_turkish=False)


def lowercase(text: str, is_turkish: bool) -> str:
    """The text in lowercase and Unicode normal form. In Turkish, `I` becomes `ı`."""
    plain = unicodedata.normalize("NFKC", text).replace("İ", "i")
    if is_turkish:
        plain = plain.replace("I", DOTLESS_I)
    return unicodedata.normalize("NFC", plain.lower())


def looks_turkish(text: str) -> bool:
    """Whether over 1% of the characters are specific to Turkish and related languages."""
    sample = unicodedata.normalize("NFC", text[:SAMPLE_LENGTH])
    is_romanian = re.search("[ăĂţŢ]", sample)  # which is often typed with ş
    return 100 * len(re.findall("[ıİğĞşŞ]", sample)) > len(sample) and not is_romanian


def is_word(text: str) -> bool:
    """Whether a text is letters only. Combining marks, such as Hindi vowels, count as letters."""
    if text.isalpha():
        return True
    if text.isascii() or not text[0].isalpha():
        return False
    return all(unicodedata.category(char)[0] in "LM" for char in text)


def words_among(terms: Iterable[str]) -> list[str]:
    """The terms that are single words."""
    return [term for term in terms if term.isalpha() or is_word(term)]  # the first is far quicker


def key_table(letters: str, joins_accents: bool) -> Keys:
    """A table that maps final forms, and optionally accented letters, to their base letters."""
    table = {}
    for letter in letters:
        key = FINAL_FORMS.get(letter, _without_accent(letter) if joins_accents else letter)
        if key != letter:
            table[ord(letter)] = key
    return table


def has_accents(letters: str) -> bool:
    """Whether any of the letters has an accent."""
    return any(_without_accent(letter) != letter for letter in letters)


def runs_right_to_left(letters: str) -> bool:
    """Whether at least half of the letters are of a script such as Hebrew or Arabic."""
    backward = sum(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters)
    return 2 * backward >= len(letters)


def _without_accent(letter: str) -> str:
    """The base letter of an accented one, such as `e` for `é`. Any other letter is unchanged."""
    parts = unicodedata.normalize("NFD", letter)
    base, marks = parts[0], parts[1:]
    has_only_accents = all("\u0300" <= mark <= "\u036f" for mark in marks)
    return base if has_only_accents and letter not in NOT_ACCENTED else letter
