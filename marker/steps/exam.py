"""What the steps share while one program is marked."""

from typing import NamedTuple

from marker.console import Console, ProgramRun
from marker.dictionary import ENDING, MISSES, SCRIPTS, SURE_HIT
from marker.finding import Finding
from marker.games import Played, has_failed, play
from marker.way_in import WayIn


class Allowance(NamedTuple):
    """How a program really counts guesses."""

    guesses: int  # the misses that end a game
    cost: str  # "every" or "miss", or "" if it follows neither rule


class Exam:
    """One program, the teacher's rules, and what has been found so far."""

    def __init__(self, console: Console, way: WayIn, cost: str, ties: str | None) -> None:
        self.console, self.way, self.cost, self.ties = console, way, cost, ties
        self.findings: dict[str, Finding] = {}
        self.failures: list[ProgramRun] = []  # the runs in which it broke down
        self._games: dict[tuple[WayIn, str], Played] = {}

    def has_failed(self, *steps: str) -> bool:
        """Whether any of some earlier steps is a fail."""
        return any(self.findings[step].verdict == "fail" for step in steps if step in self.findings)

    async def play(self, letters: str, way: WayIn | None = None) -> Played:
        """Play a game, by the usual way in or by another."""
        way = way or self.way
        if (way, letters) not in self._games:
            played = await play(self.console, way, letters, self.ties or "fewest")
            self._games[way, letters] = played
            if has_failed(way, played):
                self.failures.append(played.run)
        return self._games[way, letters]

    async def scripted_games(self) -> list[Played]:
        """A game for each script, in which the families matter."""
        ending = ENDING[: min(2, self.way.length - 4)]
        return [await self.play(script + ending) for script in SCRIPTS]

    async def allowance(self) -> Allowance | None:
        """What ends a game of misses, with a hit first and without. None if nothing does."""
        missing, hitting = await self.play(MISSES), await self.play(SURE_HIT + MISSES)
        if not missing.has_ended or (missing.run in self.failures and len(missing.texts) < 3):
            return None
        rules = {0: "every", 1: "miss"} if hitting.has_ended else {}
        return Allowance(len(missing.texts), rules.get(len(hitting.texts) - len(missing.texts), ""))
