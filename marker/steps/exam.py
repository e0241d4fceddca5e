"""What the steps share while one program is marked."""

from typing import NamedTuple

from marker.console import Console, ProgramRun
from marker.dictionary import ENDING, MISSES, SCRIPTS, SURE_HIT
from marker.driver import Driver
from marker.finding import Finding
from marker.games import Played, has_failed, play


class Allowance(NamedTuple):
    """The number of guesses and the cost rule that a program is seen to apply."""

    guesses: int  # the misses that end a game
    cost: str  # "every" or "miss", or "" if it follows neither rule


class Exam:
    """One program, the teacher's rules, and what has been found so far."""

    def __init__(self, console: Console, driver: Driver, cost: str, ties: str | None) -> None:
        self.console, self.driver, self.cost, self.ties = console, driver, cost, ties
        self.findings: dict[str, Finding] = {}
        self.failures: list[ProgramRun] = []  # the runs in which it broke down
        self._games: dict[tuple[Driver, str], Played] = {}

    def has_failed(self, *steps: str) -> bool:
        """Whether any of some earlier steps is a fail."""
        return any(self.findings[step].verdict == "fail" for step in steps if step in self.findings)

    async def play(self, letters: str, driver: Driver | None = None) -> Played:
        """Play these letters, with the usual driver unless another is given. Games are cached."""
        driver = driver or self.driver
        if (driver, letters) not in self._games:
            played = await play(self.console, driver, letters, self.ties or "fewest")
            self._games[driver, letters] = played
            if has_failed(driver, played):
                self.failures.append(played.run)
        return self._games[driver, letters]

    async def scripted_games(self) -> list[Played]:
        """One game for each of `SCRIPTS`, whose letters test the choice of family."""
        ending = ENDING[: min(2, self.driver.length - 4)]
        return [await self.play(script + ending) for script in SCRIPTS]

    async def allowance(self) -> Allowance | None:
        """Measure the allowance by losing with and without a hit. None if the game never ends."""
        missing, hitting = await self.play(MISSES), await self.play(SURE_HIT + MISSES)
        if not missing.has_ended or (missing.run in self.failures and len(missing.texts) < 3):
            return None
        rules = {0: "every", 1: "miss"} if hitting.has_ended else {}
        return Allowance(len(missing.texts), rules.get(len(hitting.texts) - len(missing.texts), ""))
