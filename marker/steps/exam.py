"""What the steps share while one program is marked: the games, and ways to win or lose one."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from engine.game import Game
from engine.guessers import suggest
from marker.answers import constants_of
from marker.console import CUT, Console, ProgramRun
from marker.dictionary import EASY_LENGTH, ENDING, LETTERS, MISSES, SCRIPTS, SURE_HIT
from marker.driver import Driver
from marker.finding import Finding, failed, failure_of, unknown
from marker.games import Played, expected, play, start_of

MOST_PLANS = 6  # for one game; each wrong guess about the program's choice takes another


class Allowance(NamedTuple):
    """The number of guesses that a program is seen to allow, and how it counts them."""

    guesses: int
    costs: tuple[
        str, ...
    ]  # the rules that its losses fit: one, or none, or both if they cannot tell


class Exam:
    """One program, the teacher's rules, and what has been found so far."""

    def __init__(self, console: Console, driver: Driver, cost: str, ties: str | None) -> None:
        self.console, self.driver, self.cost, self.ties = console, driver, cost, ties
        self.findings: dict[str, Finding] = {}
        self.failures: list[ProgramRun] = []  # the runs in which it broke down
        self.games: dict[tuple[Driver, str], Played] = {}
        # A letter that it compares with something may be a command, such as q for quit.
        commands = {each.text.lower() for each in constants_of(console) if each.is_compared}
        self.misses = "".join(letter for letter in MISSES if letter not in commands)
        if len(self.misses) < len(MISSES) // 2:  # it only lists the alphabet
            self.misses = MISSES
        self._suspects, self._commands = commands.intersection(LETTERS), ""
        self._last_resort = "".join(letter for letter in MISSES if letter not in self.misses)

    async def find_commands(self) -> None:
        """Note the words' letters that are no guess to it: typed twice, they get one reply."""
        for letter in sorted(self._suspects - {SURE_HIT}):
            run = await self.console.run(self.driver.launch, (*self.driver.opening, letter, letter))
            replies = run.screens[len(self.driver.opening) + 1 :]
            if len(replies) == 2 and replies[0] == replies[1]:
                self._commands += letter

    def has_failed(self, *steps: str) -> bool:
        """Whether any of some earlier steps is a fail."""
        return any(self.findings[step].verdict == "fail" for step in steps if step in self.findings)

    def breakdown(self, run: ProgramRun) -> Finding:
        """The fail for a run that crashed or hung. It counts against `robust` too."""
        self.failures.append(run)
        return failure_of(run)

    async def play(self, letters: str, driver: Driver | None = None) -> Played:
        """Play these letters, with the usual driver unless another is given. Games are cached."""
        driver = driver or self.driver
        letters = "".join(letter for letter in letters if letter not in self._commands)
        if (driver, letters) not in self.games:
            played = await play(self.console, driver, letters, self.ties or "fewest")
            self.games[driver, letters] = played
            if played.has_broken_down:
                self.failures.append(played.run)
        return self.games[driver, letters]

    async def scripted_games(self) -> list[Played]:
        """One game for each of `SCRIPTS`, whose letters test the choice of family."""
        return [await self.play(script + ENDING[:2]) for script in SCRIPTS]

    async def lose(self, start: str = "", driver: Driver | None = None) -> Played:
        """A game that begins with some letters, and then misses for as long as it can."""
        played = await self.play("".join(dict.fromkeys(start + self.misses)), driver)
        if played.has_ended:
            return played
        if not played.last:  # there is nothing to steer by
            return await self.play("".join(dict.fromkeys(start + self.misses + LETTERS)), driver)
        return await self._steer(played.last, self._losing_letter, driver)

    async def win(self, start: str = "", driver: Driver | None = None) -> Played | None:
        """A game that begins with some letters and goes on until the word is complete, if any."""
        driver = driver or self.driver
        game = start_of(driver.length, self.ties or "fewest")
        for letter in start:
            game = expected(game, letter)
        played = await self._steer(game, _frequent_letter, driver)
        if _is_won(played):
            return played
        if driver.length_at is not None and driver.length != EASY_LENGTH:
            easy = driver.with_answer(driver.length_at, str(EASY_LENGTH))
            if won := await self.win(start, easy._replace(length=EASY_LENGTH)):
                return won
        played = await self._steer(game, _cornering_letter, driver)
        if _is_won(played):
            return played
        for first in "" if start else self.misses[0] + LETTERS:  # a fault may spoil only some games
            if won := await self.win(first, driver):
                return won
        return None

    async def allowance(self) -> Allowance | None:
        """Measure the allowance by losing with and without hits. None if no game can be lost."""
        missing, hitting = await self.lose(), await self.lose(SURE_HIT)
        if not missing.has_ended or (missing.has_broken_down and len(missing.replies) < 3):
            return None
        spent = {
            cost: {spent_in(game, cost) for game in (missing, hitting)}
            for cost in ("every", "miss")
        }
        costs = tuple(cost for cost in spent if len(spent[cost]) == 1 and hitting.has_ended)
        if not _is_miss(missing, -1):  # so a hit has cost the last guess
            costs = tuple(cost for cost in costs if cost == "every")
        for script in SCRIPTS:  # a long game needs many hits, and those two may have had as many
            if len(costs) > 1 and _is_lost(other := await self.lose(script)):
                fitting = tuple(cost for cost in costs if spent_in(other, cost) in spent[cost])
                costs = fitting or costs
        return Allowance(spent_in(missing, costs[0] if costs else "miss"), costs)

    async def _steer(
        self, game: Game, choose: Callable[[Game], str | None], driver: Driver | None = None
    ) -> Played:
        """Plan letters against our own host, and again wherever the program answers otherwise."""
        for _ in range(MOST_PLANS):
            while game.status == "playing" and (letter := choose(game)):
                game = expected(game, letter)
            played = await self.play("".join(game.guessed), driver)
            pairs = zip(played.turns, game.history[1:], strict=False)
            others = [
                turn.after for turn, plan in pairs if turn.after and turn.after.alive != plan.alive
            ]
            if not others or _is_won(played):
                break
            game = others[0]
        return played

    def _losing_letter(self, game: Game) -> str | None:
        """A letter that misses or, failing that, one that leaves the word unfinished."""
        untried = [each for each in LETTERS + self._last_resort if each not in game.guessed]
        after = {letter: expected(game, letter) for letter in untried}
        misses = (letter for letter in untried if after[letter].pattern == game.pattern)
        unfinished = (letter for letter in untried if after[letter].status == "playing")
        return next(misses, None) or next(unfinished, None)


def spent_in(played: Played, cost: str) -> int:
    """How many guesses a game has used, under one cost rule."""
    return sum(cost == "every" or _is_miss(played, i) for i in range(len(played.replies)))


def missing_from(key: str, run: ProgramRun, answers: int, /, **values: object) -> Finding:
    """The fail for something that a screen lacks. It is unknown if only a part of that was kept."""
    if CUT in run.screens[answers]:
        return unknown("why.too.long.to.read", run)
    return failed(key, run, answers, **values)


def _is_miss(played: Played, i: int) -> bool:
    letter = played.replies[i].letter
    shown = "".join(turn.after.pattern for turn in played.turns if turn.after)
    is_in_every_word = all(letter in word for word in played.turns[-1].before.candidates)
    return letter not in shown and not is_in_every_word


def _is_lost(played: Played) -> bool:
    is_over = played.has_ended and not played.has_broken_down
    return is_over and played.last is not None and played.last.status == "playing"


def _is_won(played: Played) -> bool:
    return any(turn.after and turn.after.status == "won" for turn in played.turns)


@lru_cache(maxsize=256)
def _frequent_letter(game: Game) -> str:
    return suggest(game, "frequency")


def _cornering_letter(game: Game) -> str:
    """A letter that our own host has to give if there is one, and that leaves it fewest words."""
    useful = [c for c in LETTERS if c not in game.guessed and c in "".join(game.candidates)]
    after = {letter: expected(game, letter) for letter in useful}
    return min(useful, key=lambda c: (after[c].pattern == game.pattern, after[c].count))
