"""The textbook warm-up: does a small edge in skill give a large edge in wins?

It is written top-down. Each function does its job by naming smaller jobs, which follow it:

    simulate_racquetball → trial → play_match → play_game → is_over

>>> result = simulate_racquetball(0.65, 0.60, games=2000, seed=1)
>>> low, high = result.interval
>>> low < chance_of_match(0.65, 0.60) < high
True
"""

from functools import cache
from math import comb
from random import Random

from ..errors import BadSetting
from .sampling import Outcome, Tally, Trial, run

POINTS = 15  # to win a game
FEEBLEST = 0.001  # if the two chances add up to less, hardly anyone ever scores


def simulate_racquetball(
    a: float, b: float, games: int = 1000, seed: int = 1, best_of: int = 1
) -> Tally:
    """A's wins, when A and B win a rally on their own serve with chances `a` and `b`."""
    matches = trial(a, b, best_of)
    run([matches], games, seed)
    return matches.tally


def trial(a: float, b: float, best_of: int) -> Trial:
    if not (0 <= a <= 1 and 0 <= b <= 1 and a + b >= FEEBLEST):
        raise BadSetting("each chance must be from 0 to 1, and they must not both be (nearly) 0")
    if best_of < 1 or best_of % 2 == 0:
        raise BadSetting("a match must be the best of an odd number of games")
    is_foregone = a == 1 or (a, b) == (0, 1)  # one side wins every rally
    return Trial(
        lambda seed: play_match(a, b, best_of, Random(seed)), Tally(varies=not is_foregone)
    )


def play_match(a: float, b: float, best_of: int, dice: Random) -> Outcome:
    """Whether A wins most of the games, and B's points in the last of them."""
    games_a = games_b = 0
    while max(games_a, games_b) <= best_of // 2:
        score_a, score_b = play_game(a, b, dice)
        if score_a > score_b:
            games_a += 1
        else:
            games_b += 1
    return Outcome(games_a > games_b, score_b)


def play_game(a: float, b: float, dice: Random) -> tuple[int, int]:
    """The final scores. A serves first, only the server scores, and a lost rally ends a serve."""
    score_a = score_b = 0
    a_serves = True
    while not is_over(score_a, score_b):
        if dice.random() >= (a if a_serves else b):
            a_serves = not a_serves
        elif a_serves:
            score_a += 1
        else:
            score_b += 1
    return score_a, score_b


def is_over(score_a: int, score_b: int) -> bool:
    return score_a == POINTS or score_b == POINTS


# The exact answer, to check the simulation against.


def chance_of_match(a: float, b: float, best_of: int = 1) -> float:
    """A's chance of winning most games. Playing on after it is settled would change nothing."""
    game = chance_of_game(a, b)
    majorities = range(best_of // 2 + 1, best_of + 1)
    return sum(comb(best_of, n) * game**n * (1 - game) ** (best_of - n) for n in majorities)


def chance_of_game(a: float, b: float) -> float:
    """A's chance, by a recurrence on the next point. Whoever scores it goes on to serve."""
    someone_scores = 1 - (1 - a) * (1 - b)  # before the serve comes round again

    @cache
    def chance(score_a: int, score_b: int, a_serves: bool) -> float:
        if is_over(score_a, score_b):
            return float(score_a > score_b)
        a_next = (a if a_serves else (1 - b) * a) / someone_scores
        if_a, if_b = chance(score_a + 1, score_b, True), chance(score_a, score_b + 1, False)
        return a_next * if_a + (1 - a_next) * if_b

    return chance(0, 0, True)
