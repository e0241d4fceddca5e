"""How many words the guessers find before their sixth miss."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random

from engine import Puzzle, Rules, Turn, WordList, built_in, misses_by_word
from tools.bench.figure import Figure

MISSES = 6


def _found_in_list(guesser: str, length: int) -> int:
    misses = misses_by_word(built_in("full"), Rules(length, MISSES, "miss"), guesser)
    return sum(count < MISSES for count in misses.values())


def planner_figures() -> Iterator[Figure]:
    words = built_in("full")
    with ProcessPoolExecutor() as pool:
        frequency, planner = (
            100 * sum(pool.map(partial(_found_in_list, guesser), words.lengths)) / len(words)
            for guesser in ("frequency", "planner")
        )
    text = f"all {len(words):,} words: planner {planner:.2f}%, frequency {frequency:.2f}%"
    yield Figure(text, "0.8 points more", planner - frequency >= 0.8)


@cache
def _split() -> tuple[WordList, WordList]:
    """A seeded tenth of the words to hold out, and the rest."""
    words = list(built_in("full"))
    held_out = Random(1).sample(words, len(words) // 10)
    return WordList(held_out), WordList(set(words) - set(held_out))


def _found_outside_list(guesser: str, length: int) -> int:
    held_out, known = _split()

    def blind(turn: Turn) -> str:
        """Sees the pattern and the guesses, but not the held-out words that are in play."""
        plays_as = guesser if turn.left else "fixed"  # the game is lost; finish it quickly
        return Puzzle(known, turn.pattern, turn.guessed).suggest(plays_as, turn.left, turn.cost)

    misses = misses_by_word(held_out, Rules(length, MISSES, "miss"), blind)
    return sum(count < MISSES for count in misses.values())


def ngram_figures() -> Iterator[Figure]:
    words, _ = _split()
    with ProcessPoolExecutor() as pool:
        fixed, ngram = (
            100 * sum(pool.map(partial(_found_outside_list, guesser), words.lengths)) / len(words)
            for guesser in ("fixed", "ngram")
        )
    text = f"{len(words):,} held-out words: ngram {ngram:.2f}%, fixed {fixed:.2f}%"
    yield Figure(text, "62%", ngram >= 62)
