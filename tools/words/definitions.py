"""Choose, for each word, the one sense that people would expect."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from tools.words.wordnet import Lemma, Sense, WordNet

INFLECTED = 0.35  # the share of a lemma's uses that one of its inflections can claim
VERB = 0.4  # texts use verbs far more than people think of them
HEADWORD = 1.5  # uses, credited to a sense whose first name is the lemma
PER_LINK = 0.2  # and for each link to another sense, since central senses have many
MOST_LINKS = 40
FIRST_SENSE = 0.7  # the lexicographers' own first choice

# For a word that WordNet lacks, the ways in which it may be made from one that it has.
DERIVATIONS = (
    (r"(.+)i(?:ly|ness)", r"\1y"),
    (r"(.+)(?:ly|ness|ally)", r"\1"),
    (r"(.+)is(e|es|ed|ing|ation)", r"\1iz\2"),
)


class DictionaryEntry(NamedTuple):
    lemma: str
    part_of_speech: str
    gloss: str


class Definer:
    """Chooses definitions from glossary.txt and WordNet."""

    def __init__(self, wordnet: WordNet, is_taboo: Callable[[str], bool]) -> None:
        self._wordnet, self._is_taboo = wordnet, is_taboo
        lines = Path(__file__).with_name("glossary.txt").read_text("utf-8").splitlines()
        entries = (line.split(maxsplit=2) for line in lines if line and not line.startswith("#"))
        self._glossary = {
            form: DictionaryEntry(forms.split(",")[0], part, gloss)
            for forms, part, gloss in entries
            for form in forms.split(",")
        }

    def knows(self, word: str) -> bool:
        """Whether WordNet has an inoffensive sense of the word."""
        return any(self._senses(word))

    def define(self, word: str) -> DictionaryEntry | None:
        """The likeliest definition of the word, or of the word that it is derived from."""
        if word in self._glossary:
            return self._glossary[word]
        roots = (re.sub(old, new, word) for old, new in DERIVATIONS if re.fullmatch(old, word))
        for form in word, *roots:
            if senses := list(self._senses(form)):
                return max(senses, key=lambda pair: pair[0])[1]
        return None

    def _senses(self, word: str) -> Iterator[tuple[float, DictionaryEntry]]:
        """Each inoffensive sense of the word, with a score for how likely people are to mean it."""
        for lemma in self._wordnet.lemmas(word):
            for rank, sense in enumerate(self._wordnet.senses.get(lemma, ())):
                gloss_words = re.findall("[a-z]+", sense.gloss.lower())
                if sense.gloss and not sense.taboo and not any(map(self._is_taboo, gloss_words)):
                    share = 1 if lemma.word == word else INFLECTED
                    yield (
                        share * _prominence(lemma, sense, rank),
                        DictionaryEntry(*lemma, sense.gloss),
                    )


def _prominence(lemma: Lemma, sense: Sense, rank: int) -> float:
    """A score for how well known one sense of a lemma is."""
    return (VERB if lemma.part_of_speech == "verb" else 1) * (
        sense.uses
        + HEADWORD * (sense.names[0] == lemma.word)
        + PER_LINK * min(sense.links, MOST_LINKS)
        + FIRST_SENSE * (rank == 0)
    )
