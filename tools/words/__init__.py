"""Rebuild data/ from pinned packages. docs/words.md describes the files."""

from collections.abc import Iterable
from pathlib import Path

from tools.project import DATA, NODE_MODULES
from tools.words import scowl
from tools.words.definitions import Definer
from tools.words.packages import unpacked
from tools.words.taboo import plurals_left_in, taboo_test, unlisted_taboo_words
from tools.words.wordnet import WordNet


def build_words(out: Path = DATA) -> None:
    """Write the word lists, levels, definitions and licences into `out`."""
    scowl_files = unpacked("scowl", "2020.12.07-2") / "usr/share"
    wordnet_files = unpacked("wordnet-base", "1:3.0-37") / "usr/share"
    levels = scowl.read_levels(scowl_files / "dict/scowl", scowl.ALL_SPELLINGS)
    american = scowl.read_levels(scowl_files / "dict/scowl", scowl.AMERICAN_SPELLINGS)
    wordnet = WordNet(wordnet_files / "wordnet")
    is_taboo = taboo_test(levels.keys(), wordnet)

    blocked = set(filter(is_taboo, levels))
    clean = levels.keys() - blocked
    definer = Definer(wordnet, is_taboo)
    words = {word for word in clean if levels[word] <= scowl.TRUSTED or definer.knows(word)}
    meanings = {word: meaning for word in words if (meaning := definer.define(word))}
    common = {word for word in words if american.get(word, scowl.RAREST) <= scowl.COMMON}

    (out / "licences").mkdir(parents=True, exist_ok=True)
    _write(out / "dictionary.txt", words)
    _write(out / "common.txt", common)
    _write(out / "levels.tsv", (f"{word}\t{levels[word]}" for word in words))
    _write(out / "definitions.tsv", ("\t".join((word, *m)) for word, m in meanings.items()))
    unlisted = unlisted_taboo_words(levels.keys(), wordnet)
    _write(out / "blocked.txt", blocked | unlisted | plurals_left_in(words, blocked))
    for name, source in {
        "scowl": scowl_files / "doc/scowl/copyright",
        "wordnet": wordnet_files / "doc/wordnet-base/copyright",
        "cuss": NODE_MODULES / "cuss/license",
        "naughty-words": NODE_MODULES / "naughty-words/LICENSE",
    }.items():
        (out / "licences" / f"{name}.txt").write_text(source.read_text("utf-8"), "utf-8")


def _write(path: Path, lines: Iterable[str]) -> None:
    ordered = sorted(lines)
    path.write_text("".join(f"{line}\n" for line in ordered), "utf-8")
    print(f"{path.name}: {len(ordered):,} lines")
