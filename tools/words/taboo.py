"""Decide which words are offensive."""

import fnmatch
import json
import re
from collections.abc import Callable, Set
from functools import cache
from pathlib import Path

from tools.project import NODE_MODULES
from tools.words.wordnet import WordNet


def taboo_test(vocabulary: Set[str], wordnet: WordNet) -> Callable[[str], bool]:
    """A predicate for the words that the sources or block.txt flag, and their inflections."""
    allowed, blocked = _overrides("allow.txt"), _overrides("block.txt")

    def is_form_of(words: Set[str], word: str) -> bool:
        return any(lemma.word in words for lemma in wordnet.lemmas(word))

    flagged = {word for word in _flagged(wordnet) if not is_form_of(allowed, word)}
    # Only real words may be stems, or the listed misspelling "pric" would take "prices".
    stems = (flagged | blocked) & vocabulary
    globs = re.compile("|".join(map(fnmatch.translate, sorted(blocked))))

    @cache
    def is_taboo(word: str) -> bool:
        return word not in allowed and (bool(globs.match(word)) or is_form_of(stems, word))

    return is_taboo


def unlisted_taboo_words(vocabulary: Set[str], wordnet: WordNet) -> set[str]:
    """Flagged words that the vocabulary lacks, with plurals: other people's lists have them."""
    plain = {word for word in _flagged(wordnet) | _overrides("block.txt") if word.isalpha()}
    stems = {word for word in plain - vocabulary if word.isascii() and word.islower()}
    return {stem + ending for stem in stems for ending in ("", "s", "es")} - vocabulary


def plurals_left_in(words: Set[str], blocked: Set[str]) -> set[str]:
    """Plurals of blocked words that are in the list. Links depend on them, so they stay, masked."""
    plurals = {word + "s" for word in blocked if not word.endswith("s")}
    return (plurals & words) - _overrides("allow.txt")


def _flagged(wordnet: WordNet) -> set[str]:
    """The words that `cuss` rates surely offensive, `naughty-words` lists, or WordNet marks."""
    cuss = (NODE_MODULES / "cuss/index.js").read_text("utf-8")
    return {
        *re.findall(r"^  ([a-z]+): 2", cuss, re.MULTILINE),
        *json.loads((NODE_MODULES / "naughty-words/en.json").read_bytes()),
        *(lemma.word for lemma, senses in wordnet.senses.items() if any(s.taboo for s in senses)),
    }


def _overrides(name: str) -> set[str]:
    text = Path(__file__).with_name(name).read_text("utf-8")
    return set(re.sub("#.*", "", text).split())
