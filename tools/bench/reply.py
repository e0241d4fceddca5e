"""The host's first reply, against the textbook loop. This file also runs in the browser."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median
from timeit import timeit

from engine import Rules, built_in, new_game
from engine.index import Index

ROUNDS = 5
LETTERS = "etaoinsrlc"  # likely first guesses; they make the most families, so cost us most


def textbook_reply(words: Sequence[str], letter: str) -> list[str]:
    """The largest family, found as the assignment's handout suggests."""
    families: dict[str, list[str]] = {}
    for word in words:
        pattern = "".join([char if char == letter else "-" for char in word])
        families.setdefault(pattern, []).append(word)
    return max(families.values(), key=len)


def measure() -> dict[str, float]:
    """Milliseconds for each contender, on the length that has most words."""
    words = built_in("full")
    [(length, _)] = Counter(map(len, words)).most_common(1)
    game = new_game(words, Rules(length, guesses=10))
    candidates = game.candidates
    for letter in LETTERS:
        if list(game.guess(letter).candidates) != textbook_reply(candidates, letter):
            raise AssertionError(f"the contenders disagree on {letter}")

    def per_letter(reply: Callable[[str], object], repeats: int) -> float:
        seconds = sum(timeit(partial(reply, letter), number=repeats) for letter in LETTERS)
        return 1000 * seconds / repeats / len(LETTERS)

    rounds = [  # interleaved, so that a busy machine slows all alike
        {
            "textbook": per_letter(partial(textbook_reply, candidates), repeats=1),
            "engine": per_letter(game.guess, repeats=50),
            "index": 1000 * timeit(partial(Index, candidates), number=1),
        }
        for _ in range(ROUNDS)
    ]
    medians = {name: median(times[name] for times in rounds) for name in rounds[0]}
    return {"length": length, "words": len(candidates), **medians}
