"""How hard each level of the ladder is for a casual player, and how varied its games are."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from random import Random
from statistics import mean
from typing import NamedTuple

from engine import LEVELS, ladder_game
from tools.bench.casual import played_casually
from tools.bench.figure import Figure

GAMES = 1_000  # for each level
BATCH = 100  # games, among which the different words are counted


class Calibration(NamedTuple):
    win_rate: float
    fewest_words: int  # that any batch of games ended on
    mean_allowance: float


def calibration(level: int, games: int = GAMES) -> Calibration:
    """The casual player's results on the first `games` deals of a level."""
    ends = [played_casually(ladder_game(level, seed), Random(seed)) for seed in range(games)]
    batches = [ends[start : start + BATCH] for start in range(0, games, BATCH)]
    return Calibration(
        win_rate=mean(end.status == "won" for end in ends),
        fewest_words=min(len({end.answer for end in batch}) for batch in batches),
        mean_allowance=mean(end.rules.guesses for end in ends),
    )


def figures() -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        found = list(pool.map(calibration, range(1, len(LEVELS) + 1)))
    for number, (level, (rate, words, allowance)) in enumerate(zip(LEVELS, found, strict=True), 1):
        text = (
            f"level {number}, {level.name}: wins {rate:.1%} with {allowance:.1f} guesses; "
            f"{BATCH} games end on at least {words} words"
        )
        yield Figure(text, "70 words", words >= 70)
    rates = [each.win_rate for each in found]
    yield Figure(f"the first level is won in {rates[0]:.1%}", "70 to 95%", 0.7 <= rates[0] <= 0.95)
    yield Figure(f"the last level is won in {rates[-1]:.1%}", "under 10%", rates[-1] < 0.1)
    drops = [100 * (easier - harder) for easier, harder in pairwise(rates)]
    text = f"each level is {min(drops):.1f} to {max(drops):.1f} points harder than the one before"
    yield Figure(text, "more than 0, and at most 15", min(drops) > 0 and max(drops) <= 15)
