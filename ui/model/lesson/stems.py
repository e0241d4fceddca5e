"""The stems that a word may have. Two words that share one are forms of the same word.

Words are given in lowercase and without accents.

>>> sorted(english_stems("stopped")), sorted(english_stems("carpet"))
(['stop', 'stopped'], ['carpet'])
>>> "haus" in other_stems("hauser")
True
"""

import re

from ui.model.lesson.language import english_words

SHORTEST = 3  # letters in a stem. Shorter ones would join "be" to "bed"

ENGLISH_ENDINGS = """s es ed ing er est
    or ly y al ful less ness ment ion ation isation ization able ous ish"""
# Words that only look as if they had an ending.
PLAIN_ENGLISH = """apartment apply army author belly bitter body brother business busy butter
    capable capital ceiling company copy corner county department dinner drawer during early evening
    factor factory fairy final finish flower forest ladder lady legal letter lion liver manner
    many master matter mayor metal million mission moment morning mother news number offer only
    party passion pepper penny pity pretty proper rubber seed shoulder shower sister story
    summer supper tailor tiny tower wicked wither"""
SHORT_ENGLISH = {"goes": "go", "going": "go", "does": "do", "doing": "do", "being": "be"}

# Of nouns, adjectives and verbs, in the languages that are most often taught.
ENDINGS = """s es ed ing x e n en er ern em et t st est te ten ung ungen nen se
    a o i as os ar ir re are ere ire an amos emos imos ado ido ada ando iendo ato ito iamo ano ono
    ez ons ent ee ees ait ais ant is it lar ler lari leri mak mek y ie ow ami
    а я ы и у ю е о ь ом ем ои еи ов ам ах ами ыи ии ая ое ые ть ать ить еть ет ит ешь ишь ют ут ят
    л ла ли α ο η ι ε ω οσ ου οι ων ασ εσ ησ ουσ ει εισ"""
# A German verb's prefix may stand apart, or before "ge": einkaufen, ich kaufe ein, eingekauft.
PREFIX = "ab|an|auf|aus|ein|fern|mit|nach|um|vor|weg|zuruck|zu"


def english_stems(word: str) -> set[str]:
    """A word, and each English word that a regular ending turns into it."""
    stems = {word, SHORT_ENGLISH.get(word, word)}
    if word in PLAIN_ENGLISH.split():
        return stems
    for ending in filter(word.endswith, ENGLISH_ENDINGS.split()):
        start = word.removesuffix(ending)
        for stem in start, start + "e", start[:-1], start[:-1] + "y":
            is_word = len(stem) >= SHORTEST and stem in english_words()
            if is_word and word in _spellings(stem, ending):
                stems.add(stem)
    if word.endswith("ves"):  # leaves, knives
        stems |= {word[:-3] + "f", word[:-3] + "fe"} & english_words() - {"safe", "cafe"}
    return stems


def other_stems(word: str) -> set[str]:
    """A word of any language, and what is left of it without each common ending."""
    words = {word, re.sub(rf"^({PREFIX})?ge(?=\w{{3,}}(t|en)$)", r"\1", word)}
    starts = {each.removesuffix(ending) for each in words for ending in ENDINGS.split()}
    return {word} | {start for start in starts if len(start) >= SHORTEST}


def without_prefix(word: str) -> str:
    """A German verb without a prefix that may stand apart. Any other word is unchanged."""
    return re.sub(rf"^({PREFIX})(?=\w{{3,}}en$)", "", word)


def _spellings(stem: str, ending: str) -> list[str]:
    """How English writes a stem with an ending."""
    if ending == "es" and not re.search("([sxzo]|[cs]h|[^aeiou]y)$", stem):
        return []
    if re.search("[^aeiou]y$", stem) and ending[0] != "i":
        return [stem[:-1] + "i" + ending, stem + ending]
    if ending[0] not in "aeiouy" or ending == "es":
        return [stem + ending]
    if stem.endswith("e"):
        return [stem[:-1] + ending] + [stem + ending] * (ending[0] != "e")
    doubled = stem + stem[-1] + ending
    is_one_short_syllable = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem)
    return [doubled] if is_one_short_syllable else [doubled, stem + ending]
