"""Read WordNet's database files: senses, and the lemmas behind inflected words."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

# The usage domains "disparagement", "ethnic slur" and "obscenity", by synset offset.
TABOO_DOMAINS = {"06717170", "06718862", "07124340"}

# For each part of speech, "inflected ending:the lemma's ending".
ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er:e est:e er: est: ier:y iest:y",
    "adv": "",
}
SHORTEST_STEM = 3  # or "as" would be the plural of "a"


class Lemma(NamedTuple):
    word: str
    part_of_speech: str


class Sense(NamedTuple):
    names: frozenset[str]
    gloss: str
    taboo: bool


class WordNet:
    """The senses of every lemma that is not a proper name."""

    def __init__(self, folder: Path) -> None:
        self.senses: dict[Lemma, list[Sense]] = {}
        self._irregular: dict[Lemma, list[str]] = defaultdict(list)
        for part in ENDINGS:
            synsets = {line[:8]: _sense(line) for line in _records(folder / f"data.{part}")}
            for word, _, count, *fields in map(str.split, _records(folder / f"index.{part}")):
                senses = [synsets[offset] for offset in fields[-int(count) :]]
                # The index is all lower case; only a synset shows that a word is a name.
                self.senses[Lemma(word, part)] = [s for s in senses if word in s.names]
            for form, *words in map(str.split, _records(folder / f"{part}.exc")):
                self._irregular[Lemma(form, part)] += words

    def lemmas(self, word: str) -> Iterator[Lemma]:
        """Each lemma that `word` might be a form of, the word itself first."""
        yield from (Lemma(word, part) for part in ENDINGS)
        for part, rules in ENDINGS.items():
            yield from (Lemma(stem, part) for stem in self._irregular.get(Lemma(word, part), ()))
            for old, new in (rule.split(":") for rule in rules.split()):
                stem = word.removesuffix(old) + new
                if word.endswith(old) and len(stem) >= SHORTEST_STEM:
                    yield Lemma(stem, part)

    def define(self, word: str, is_taboo: Callable[[str], bool]) -> tuple[str, str, str] | None:
        """The lemma, part of speech and gloss of the first sense that is fit to show."""
        for lemma in self.lemmas(word):
            for _, gloss, taboo in self.senses.get(lemma, ()):
                gloss_words = re.findall("[a-z]+", gloss.lower())
                if gloss and not taboo and not any(map(is_taboo, gloss_words)):
                    return (*lemma, gloss)
        return None


def _records(path: Path) -> list[str]:
    """A database file's lines, without the indented licence at its top."""
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _sense(record: str) -> Sense:
    """One line of a data file: `offset file type count name id name id … | gloss; "example"`."""
    head, gloss = record.split(" | ", 1)
    _, _, _, count, *fields = head.split()
    names = fields[: 2 * int(count, 16) : 2]
    return Sense(
        names=frozenset(name.partition("(")[0] for name in names),
        gloss=gloss.partition('"')[0].strip(" ;:"),
        taboo=not TABOO_DOMAINS.isdisjoint(re.findall(r";u (\d{8})", head)),
    )
