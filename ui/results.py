"""Finished games, and the statistics that they add up to.

Each result is a record of its own, so two tabs never write over each other's.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby, takewhile
from typing import NamedTuple

from engine import Game
from ui.records import Record

STANDINGS = ("under", "at", "over", "lost")  # against par


@dataclass(frozen=True)
class Result:
    time: int  # when it ended, in milliseconds since 1970
    link: str  # the query that replays it
    won: bool
    used: int  # see `allowance_used`
    par: int | None  # None if it was not known
    aided: bool
    daily: str = ""  # the puzzle's date
    called_right: bool | None = None  # whether the player saw through a mystery host

    @property
    def standing(self) -> str | None:
        if not self.won:
            return "lost"
        if self.par is None:
            return None
        return "under" if self.used < self.par else "over" if self.used > self.par else "at"


def allowance_used(game: Game) -> int:
    """The smallest allowance with which these guesses could have been played to a win."""
    return len(game.guessed) if game.rules.cost == "every" else len(game.misses) + 1


def result_from(record: Record) -> Result:
    values = {name: record[name] for name in Result.__annotations__}
    if not all(isinstance(values[name], kind) for name, kind in Result.__annotations__.items()):
        raise ValueError("a field is of the wrong type")
    return Result(**values)


class Summary(NamedTuple):
    games: int
    wins: int
    streak: int  # wins since the last loss
    best_streak: int
    standings: dict[str, int]
    calls: int
    right_calls: int


def summary(results: Iterable[Result]) -> Summary:
    ordered = sorted(results, key=lambda result: result.time)
    wins = [result.won for result in ordered]
    calls = [result.called_right for result in ordered if result.called_right is not None]
    standings = [result.standing for result in ordered]
    return Summary(
        games=len(wins),
        wins=sum(wins),
        streak=sum(takewhile(bool, reversed(wins))),
        best_streak=max((sum(run) for _, run in groupby(wins)), default=0),
        standings={name: standings.count(name) for name in STANDINGS},
        calls=len(calls),
        right_calls=sum(calls),
    )


def daily_streak(results: Iterable[Result], today: date) -> int:
    """How many daily puzzles in a row were won unaided. Today's may still be to come."""
    verdicts: dict[str, bool] = {}
    for result in sorted(results, key=lambda result: result.time):
        verdicts.setdefault(result.daily, result.won and not result.aided)  # the first try counts
    last = today if str(today) in verdicts else today - timedelta(1)
    days = (str(last - timedelta(back)) for back in range(len(verdicts)))
    return len(list(takewhile(verdicts.get, days)))
