"""Play many seeded games, and say how sure the result is.

Game i gets a seed of its own from the run's seed. So any one game can be played again, and the
numbers do not depend on how the work is cut up.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil, erfc, sqrt
from typing import NamedTuple

from ..effort import pulse
from ..errors import BadSetting

MOST_GAMES = 10**9
Z = 1.959963984540054  # 95% of a normal distribution lies within so many standard deviations
GROWTH = 1.2  # the estimate is noted each time that the number of games has grown so much


class Outcome(NamedTuple):
    """How one game ended."""

    won: bool
    misses: int  # in racquetball, the opponent's points


@dataclass
class Tally:
    """The running totals of a simulation. Its size hardly grows with the number of games."""

    wins: int = 0
    games: int = 0
    histogram: Counter[int] = field(default_factory=Counter)  # games, by their misses
    trail: list[tuple[int, int]] = field(default_factory=list)  # games and wins so far
    varies: bool = True  # False if every game would be the same, so that only one is played

    def add(self, outcome: Outcome) -> None:
        """Count one more game."""
        self.games += 1
        self.wins += outcome.won
        self.histogram[outcome.misses] += 1

    @property
    def rate(self) -> float:
        """The share of the games that were won."""
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for the true win rate. If no game can differ, both ends are the rate."""
        return wilson(self.wins, self.games) if self.varies else (self.rate, self.rate)

    @property
    def mean_misses(self) -> float:
        """The average number of misses in a game."""
        return sum(misses * games for misses, games in self.histogram.items()) / self.games


class Trial(NamedTuple):
    """A function that plays the game with a given seed, and the tally of its results."""

    play: Callable[[int], Outcome]
    tally: Tally


def run(trials: Sequence[Trial], games: int, seed: int) -> None:
    """Play the trials side by side until each has `games` games. It may be paused and run again."""
    check(games, seed)
    for target in _checkpoints(games):
        for play, tally in trials:
            while tally.games < (target if tally.varies else 1):
                tally.add(play(game_seed(seed, tally.games)))
                if tally.games == target:
                    tally.trail.append((tally.games, tally.wins))
                pulse()


def check(games: int, seed: int) -> None:
    """Raise `BadSetting` unless the number of games and the seed can be used for a run."""
    if type(games) is not int or not 1 <= games <= MOST_GAMES or type(seed) is not int:
        raise BadSetting(
            f"games must be a whole number from 1 to {MOST_GAMES:,}, with a whole seed"
        )


def game_seed(seed: int, i: int) -> int:
    """The seed of game number `i`, counted from 0, in the run with this seed."""
    return seed * MOST_GAMES + i


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% score interval, which stays sensible even with no wins or no losses.

    >>> [round(end, 3) for end in wilson(8, 10)]
    [0.49, 0.943]
    """
    centre = (wins + Z**2 / 2) / (games + Z**2)
    margin = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    low = centre - margin if wins else 0.0
    high = centre + margin if wins < games else 1.0
    return low, high


def mcnemar(only_first: int, only_second: int) -> float:
    """McNemar's paired test, with the continuity correction. It gives the two-sided p-value.

    Two players have played the same games, and these are the games that only one of them won.
    The result is the chance of so uneven a split between players who are equally good.

    >>> round(mcnemar(12, 3), 3), mcnemar(0, 0)
    (0.039, 1.0)
    """
    lead = abs(only_first - only_second)
    return erfc((lead - 1) / sqrt(2 * (only_first + only_second))) if lead else 1.0


def _checkpoints(games: int) -> Iterator[int]:
    """The numbers of games, rising to `games`, at which `Tally.trail` gets an entry."""
    target = 1
    while target < games:
        yield target
        target = ceil(target * GROWTH)
    yield games
