"""Read WordNet's database files: senses, and the lemmas behind inflected words."""

import re
from collections import defaultdict
from collections.abc import Iterator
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
    names: tuple[str, ...]
    gloss: str
    taboo: bool
    links: int  # to other senses
    uses: int = 0  # of one lemma in this sense, in WordNet's tagged texts


class WordNet:
    """The senses of every lemma that is not a proper name."""

    def __init__(self, folder: Path) -> None:
        self.senses: dict[Lemma, list[Sense]] = {}
        self._irregular: dict[Lemma, list[str]] = defaultdict(list)
        uses = _uses(folder / "cntlist.rev")
        for part in ENDINGS:
            synsets = {line[:8]: _sense(line) for line in _records(folder / f"data.{part}")}
            for word, _, count, *fields in map(str.split, _records(folder / f"index.{part}")):
                senses = [
                    synsets[offset]._replace(uses=uses.get((word, part, number), 0))
                    for number, offset in enumerate(fields[-int(count) :], 1)
                ]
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


def _uses(path: Path) -> dict[tuple[str, str, int], int]:
    """The count for each lemma, part of speech and sense number, from `cool%3:00:01:: 1 25`."""
    parts = dict(zip("12345", (*ENDINGS, "adj"), strict=True))
    lines = re.findall(r"^(.+)%(\d)\S+ (\d+) (\d+)$", path.read_text("utf-8"), re.MULTILINE)
    return {(word, parts[kind], int(number)): int(count) for word, kind, number, count in lines}


def _records(path: Path) -> list[str]:
    """A database file's lines, without the indented licence at its top."""
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _sense(record: str) -> Sense:
    """One line of a data file: `offset file type count name id name id … | gloss; "example"`."""
    head, gloss = record.split(" | ", 1)
    _, _, _, count, *fields = head.split()
    names = fields[: 2 * int(count, 16) : 2]
    return Sense(
        names=tuple(name.partition("(")[0] for name in names),
        gloss=gloss.partition('"')[0].strip().removesuffix("e.g.,").strip(" ;:,"),
        taboo=not TABOO_DOMAINS.isdisjoint(re.findall(r";u (\d{8})", head)),
        links=int(fields[2 * len(names)]),
    )
