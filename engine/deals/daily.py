"""A puzzle for each date: a deal of 100 to 300 everyday words, against the greedy host.

`python -m tools daily` chose the deals, and proved the best possible score of each. Links and saved
games name a puzzle by its date alone, so data/daily.txt must never change.
"""

from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

from ..data import data_file
from ..game import Game, new_game
from ..index import WordSet
from ..rules import Rules
from ..words.built_in import built_in
from .ladder import EVERYDAY, vocabulary
from .small_puzzles import small_puzzle

FIRST_DAY = date(2026, 1, 1)  # of puzzle number 1
FIRST_DEAL = date(2027, 1, 8)  # earlier days have small puzzles
DEALS = "daily.txt"


class DailyDeal(NamedTuple):
    """One line of data/daily.txt."""

    pattern: str
    given: str  # the letters that are guessed already: those in the pattern, and any misses
    guesses: int  # the allowance, under the classic rule. It includes the given misses
    par: int  # an allowance too
    best: int  # the fewest misses of the player's own with which the host can be beaten

    def words(self) -> WordSet:
        """The everyday words that fit, as a set of the full list's index."""
        length = len(self.pattern)
        index = built_in("full").index(length)
        missed = set(self.given) - set(self.pattern)
        return index.fitting(self.pattern, missed) & vocabulary(length, EVERYDAY)

    def game(self) -> Game:
        """The game, with its given letters already guessed."""
        length = len(self.pattern)
        words = built_in("full").part(length, self.words())
        game = new_game(words, Rules(length, self.guesses, "miss"), "greedy")
        for letter in self.given:
            game = game.guess(letter)
        return game


@lru_cache(maxsize=2)
def daily_puzzle(day: date) -> Game:
    """That day's game, in progress.

    >>> game = daily_puzzle(date(2027, 3, 2))
    >>> game.host, 100 <= game.count <= 300
    ('greedy', True)
    """
    return deal_of(day).game() if day >= FIRST_DEAL else small_puzzle(day)


def deal_of(day: date) -> DailyDeal:
    """The deal of a day from `FIRST_DEAL` on. After the last deal they start again."""
    return deals()[(day - FIRST_DEAL).days % len(deals())]


@cache
def deals() -> list[DailyDeal]:
    """Every deal, in the order of their days."""
    rows = map(str.split, data_file(DEALS).read_text("utf-8").splitlines())
    return [DailyDeal(pattern, given, *map(int, numbers)) for pattern, given, *numbers in rows]


def puzzle_number(day: date) -> int | None:
    """The number of a date's puzzle. A date before `FIRST_DAY` has a puzzle, but no number.

    >>> puzzle_number(date(2026, 2, 1))
    32
    """
    return (day - FIRST_DAY).days + 1 if day >= FIRST_DAY else None
