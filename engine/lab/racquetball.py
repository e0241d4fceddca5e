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
from numbers import Real
from random import Random

from ..errors import BadSetting
from .sampling import Outcome, Tally, Trial, run

POINTS = 15  # to win a game
SMALLEST_SUM = (
    0.001  # the least that the two chances may add up to; with less, hardly anyone scores
)


def simulate_racquetball(
    a: float, b: float, games: int = 1000, seed: int = 1, best_of: int = 1
) -> Tally:
    """A's wins, when A and B win a rally on their own serve with chances `a` and `b`."""
    matches = trial(a, b, best_of)
    run([matches], games, seed)
    return matches.tally


def trial(a: float, b: float, best_of: int) -> Trial:
    """A match between A and B as a `Trial`, for `sampling.run`. Raises `BadSetting`."""
    are_numbers = isinstance(a, Real) and isinstance(b, Real)
    if not (are_numbers and 0 <= a <= 1 and 0 <= b <= 1 and a + b >= SMALLEST_SUM):
        raise BadSetting("each chance must be from 0 to 1, and they must not both be (nearly) 0")
    if not isinstance(best_of, Real) or best_of < 1 or best_of % 2 != 1:
        raise BadSetting("a match must be the best of an odd number of games")

    def play(seed: int) -> Outcome:
        return play_match(a, b, best_of, Random(seed))

    one_side_wins_every_rally = a == 1 or (a == 0 and b == 1)
    return Trial(play, Tally(varies=not one_side_wins_every_rally))


def play_match(a: float, b: float, best_of: int, rng: Random) -> Outcome:
    """Whether A wins most of the games, and B's points in the last of them.

    `rng` decides each rally.
    """
    games_a = games_b = 0
    while max(games_a, games_b) <= best_of // 2:
        score_a, score_b = play_game(a, b, rng)
        if score_a > score_b:
            games_a += 1
        else:
            games_b += 1
    return Outcome(games_a > games_b, score_b)


def play_game(a: float, b: float, rng: Random) -> tuple[int, int]:
    """The final scores. A serves first, only the server scores, and a lost rally ends a serve."""
    score_a = score_b = 0
    a_serves = True
    while not is_over(score_a, score_b):
        if rng.random() >= (a if a_serves else b):
            a_serves = not a_serves
        elif a_serves:
            score_a += 1
        else:
            score_b += 1
    return score_a, score_b


def is_over(score_a: int, score_b: int) -> bool:
    """Whether either player has enough points to win the game."""
    return score_a == POINTS or score_b == POINTS


# The exact answer, to check the simulation against.


def chance_of_match(a: float, b: float, best_of: int = 1) -> float:
    """A's chance of winning most games. Playing on after it is settled would change nothing."""
    game = chance_of_game(a, b)
    majorities = range(best_of // 2 + 1, best_of + 1)
    return sum(comb(best_of, n) * game**n * (1 - game) ** (best_of - n) for n in majorities)


def chance_of_game(a: float, b: float) -> float:
    """A's chance of winning one game, worked out from who scores the next point.

    Whoever scores a point goes on to serve.
    """
    someone_scores = 1 - (1 - a) * (1 - b)  # before the serve comes round again

    @cache
    def chance(score_a: int, score_b: int, a_serves: bool) -> float:
        if is_over(score_a, score_b):
            return float(score_a > score_b)
        a_scores_next = (a if a_serves else (1 - b) * a) / someone_scores
        if_a_scores = chance(score_a + 1, score_b, True)
        if_b_scores = chance(score_a, score_b + 1, False)
        return a_scores_next * if_a_scores + (1 - a_scores_next) * if_b_scores

    return chance(0, 0, True)
