"""Ranking the letters of a blank board, against the Rust package hangman-solver-rs."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from timeit import timeit

from hangman_solver import Language, read_words_with_length, solve

from engine import Rules, Turn, WordList, new_game
from engine.guessers.simple import letter_counts
from engine.index import Index
from tools.bench.figure import Figure

LENGTH = 8
ROUNDS = 7


def figures() -> Iterator[Figure]:
    words = WordList(read_words_with_length(Language.En, LENGTH))
    turn = Turn.of(new_game(words, Rules(LENGTH, guesses=6)))

    def ours() -> list[tuple[str, int]]:
        return sorted(letter_counts(turn).items(), key=lambda pair: -pair[1])

    def theirs() -> list[tuple[str, int]]:
        return solve("_" * LENGTH, "", Language.En, 0).letter_frequency

    if dict(ours()) != dict(theirs()):
        raise AssertionError("the contenders disagree")
    contenders: dict[Callable[[], object], int] = {
        theirs: 5,
        ours: 200,
        partial(Index, list(words)): 1,
    }
    rounds = [
        [1000 * timeit(f, number=n) / n for f, n in contenders.items()] for _ in range(ROUNDS)
    ]
    peer, engine, index = map(median, zip(*rounds, strict=True))
    text = (
        f"{len(words):,} words: peer {peer:.2f} ms, engine {engine:.3f} ms, "
        f"{peer / engine:.0f} times faster; index {index:.0f} ms"
    )
    yield Figure(text, "20 times", peer / engine >= 20)
