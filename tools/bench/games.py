"""The Lab's games, against a solver that refilters a list each turn. This runs in the browser."""

import gc
from collections import Counter
from collections.abc import Sequence
from time import perf_counter

from engine import Rules, built_in, new_game
from engine.hosts import drawn
from engine.lab.match import Match
from engine.lab.sampling import game_seed, run

RULES = Rules(8, 6, "miss")
GAMES, MANY_GAMES = 10_000, 1_000_000
PLAIN_GAMES = 60  # it would take ten minutes over all of them, so its time is scaled up


def plain_misses(words: Sequence[str], secret: str) -> int:
    guessed: set[str] = set()
    while not set(secret) <= guessed and len(guessed - set(secret)) < RULES.guesses:
        counts = Counter(letter for word in words for letter in set(word) - guessed)
        letter = max(sorted(counts), key=counts.__getitem__)
        guessed.add(letter)
        places = [c == letter for c in secret]
        words = [word for word in words if [c == letter for c in word] == places]
    return len(guessed - set(secret))


def measure() -> dict[str, float]:
    from pyodide_js import _module  # type: ignore[import-not-found]

    start = perf_counter()
    match = Match(new_game(built_in("full"), RULES), "honest", "frequency", 1, {})
    run([match.trial], GAMES, seed=1)
    engine = perf_counter() - start

    words, seeds = built_in("full").index(8).words, [game_seed(1, i) for i in range(PLAIN_GAMES)]
    start = perf_counter()
    misses = [plain_misses(words, words[drawn(seed, len(words))]) for seed in seeds]
    plain = (perf_counter() - start) * GAMES / PLAIN_GAMES
    if misses != [match.trial.play(seed).misses for seed in seeds]:
        raise AssertionError("the contenders disagree")

    match.take_census()  # as the Lab does
    heaps = []
    for games in GAMES, MANY_GAMES:
        run([match.trial], games, seed=1)
        gc.collect()
        heaps.append(_module.HEAP8.length / 1e6)
    return {"engine": engine, "plain": plain, "heap": heaps[0], "heap later": heaps[1]}
