"""Finished games, and the statistics that they add up to."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine import Game
from ui.model.formats import parse_whole_number
from ui.model.link import parameters
from ui.model.settings import counted_day

BY_STARS = {3: "stars3", 2: "stars2", 1: "stars1"}  # for a win of a level or a daily puzzle
BY_PAR = ("under", "at", "over")  # for any other win
STANDINGS = (*BY_STARS.values(), *BY_PAR, "lost")


@dataclass(frozen=True)
class Result:
    """One finished game."""

    time: int  # when it ended, in milliseconds since 1970
    link: str  # the query that replays it
    won: bool
    used: int  # see `allowance_used`
    par: int | None  # None if it was not known
    aided: bool
    daily: str = ""  # the puzzle's date, unless it was begun only after that day
    called_right: bool | None = None  # whether the player identified a mystery host
    score: int | None = None  # see `Round.score`. A lost game gets one by playing on
    stars: int | None = None  # see `Round.stars`. None until they have been worked out

    @cached_property
    def parameters(self) -> dict[str, str]:
        """The parameters of the link that replays it."""
        return parameters(self.link)

    @property
    def day(self) -> str:
        """The date of its daily puzzle, whenever that was played, or "" for any other game."""
        given = self.parameters
        return self.daily or counted_day(given.get("daily", ""), "small" in given)

    @property
    def is_dealt(self) -> bool:
        """Whether it was a level or a puzzle, and so has stars if it was won."""
        return bool(self.level or self.daily or "daily" in self.parameters)

    @property
    def level(self) -> int | None:
        """Its level on the ladder, if it has one."""
        return parse_whole_number(self.parameters.get("level", ""))

    @property
    def standing(self) -> str | None:
        """One of `STANDINGS`, or None for a win whose stars or par are not known."""
        if not self.won:
            return "lost"
        if self.is_dealt:
            return BY_STARS.get(self.stars or 0)
        if self.par is None:
            return None
        if self.used == self.par:
            return "at"
        return "under" if self.used < self.par else "over"


class Summary(NamedTuple):
    """Statistics over a set of results."""

    games: int
    wins: int
    streak: int  # wins since the last loss
    best_streak: int
    standings: dict[str, int]
    calls: int
    right_calls: int


def allowance_used(game: Game) -> int:
    """The smallest allowance with which these guesses could have been played to a win."""
    return len(game.guessed) if game.rules.cost == "every" else len(game.misses) + 1


def summary(results: Iterable[Result]) -> Summary:
    """Compute statistics, taking the games in the order in which they ended."""
    ordered = sorted(results, key=lambda result: result.time)
    streak = best_streak = 0
    for result in ordered:
        streak = streak + 1 if result.won else 0
        best_streak = max(best_streak, streak)
    calls = [result.called_right for result in ordered if result.called_right is not None]
    standings = [result.standing for result in ordered]
    return Summary(
        games=len(ordered),
        wins=sum(result.won for result in ordered),
        streak=streak,
        best_streak=best_streak,
        standings={name: standings.count(name) for name in STANDINGS},
        calls=len(calls),
        right_calls=sum(calls),
    )
