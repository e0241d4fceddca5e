"""Guessers that do not look ahead. Ties go to the first letter in the alphabet."""

from collections.abc import Mapping
from dataclasses import replace

from ..index import Index, WordSet
from ..words.familiarity import WEIGHTS
from .turn import Turn

ENGLISH_ORDER = "etaoinshrdlcumwfgypbvkjxqz"


def random(turn: Turn) -> str:
    """Any untried letter."""
    rng = replace(turn).rng  # from a copy, so that the same turn always gives the same letter
    return turn.untried[int(rng.random() * len(turn.untried))]


def fixed(turn: Turn) -> str:
    """The letters in order of their frequency in English text, whatever the pattern."""
    untried = turn.untried
    return next((letter for letter in ENGLISH_ORDER if letter in untried), untried[0])


def frequency(turn: Turn) -> str:
    """The letter in most candidates."""
    return best_letter(letter_counts(turn))


def spread(turn: Turn) -> str:
    """The letter in most candidates, with a bonus for one that appears in many positions."""
    length = len(turn.pattern)
    return best_letter(
        {
            letter: count * (length + turn.index.positions(turn.alive, letter))
            for letter, count in letter_counts(turn).items()
        }
    )


def information(turn: Turn) -> str:
    """The letter that leaves the fewest candidates on average. Ties go to the likeliest hit."""

    def badness(letter: str) -> tuple[int, int]:
        families = turn.index.partition(turn.alive, letter)
        # A family of n words is the answer for n candidates, and leaves n each time.
        total_left = sum(family.bit_count() ** 2 for family in families.values())
        words_missed = families.get(0, 0).bit_count()
        return total_left, words_missed

    return min(turn.holders(), key=badness)


def familiar(turn: Turn) -> str:
    """The letter in most candidates, where an everyday word counts far more than a rare one."""
    return best_letter(
        {letter: total_weight(turn.index, held) for letter, held in turn.holders().items()}
    )


def letter_counts(turn: Turn) -> dict[str, int]:
    """How many candidates contain each untried letter."""
    return {letter: held.bit_count() for letter, held in turn.holders().items()}


def total_weight(index: Index, words: WordSet) -> int:
    """The sum of the words' `WEIGHTS`."""
    return sum(WEIGHTS[level] * (words & tier).bit_count() for level, tier in index.tiers.items())


def best_letter(scores: Mapping[str, float]) -> str:
    """The letter with the highest score. Ties go to the first."""
    return max(scores, key=scores.__getitem__)
