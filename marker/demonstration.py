"""Runs of a program on real words, one for each step, for the pictures in a student's report.

The marker's own runs use invented words. These judge nothing: each records only what it showed.
"""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import Literal, NamedTuple

from engine.game import Game, new_game
from engine.guessers import suggest
from engine.rules import Rules
from engine.words.word_list import WordList
from marker import screen
from marker.answers import answers_to
from marker.console import Console, GaveUp, ProgramRun, Sandbox
from marker.driver import Driver, resume
from marker.finding import Finding, failure_of
from marker.following import FollowedTurn, follow
from marker.referee import Marks
from marker.setting_up import launch_of, set_up
from marker.steps.bad_input import BAD_GUESSES, BAD_LETTERS
from marker.submissions import Submission

# Letters to guess. With the vowels first, a game on real words soon has a hit as well as misses.
SCRIPTS = ("eaoiu", "aeioust", "iaeou", "oeaist")
LOSING = SCRIPTS[0] + "jzxwvkfbgpmhdcylntrs"  # without q, which a program may take for "quit"
TURNS_SHOWN = 3  # the last ones of a game
MOST_ANSWERS = 4  # that are tried at a question
MOST_PLANS = 8  # for a win; each wrong guess about the program's choice of family takes another
UNPLAYED = ""  # in place of a step, for the one run of a program that cannot be played

Outcome = Literal["waiting", "ended", "over", "won", "not.won", "again", "failed"]


class Demonstration(NamedTuple):
    """The part of a run that is worth showing, and the facts about it."""

    typed: tuple[str, ...]  # every answer from the program's start
    dialogue: list[str]  # the end of the run, as screens and answers by turns
    outcome: Outcome  # of the last answer
    failure: Finding | None = None  # if the outcome is "failed"
    turns: tuple[FollowedTurn, ...] = ()  # those whose patterns are to be set beside the true ones

    @property
    def is_whole(self) -> bool:
        """Whether the dialogue goes back to the first answer."""
        return len(self.dialogue) > 2 * len(self.typed)


async def demonstrate(
    submission: Submission,
    marks: Marks,
    new_sandbox: Callable[[], AbstractAsyncContextManager[Sandbox]],
    words: WordList,
    ties: str = "",
    on_step: Callable[[str], None] = lambda _: None,
) -> dict[str, Demonstration]:
    """A demonstration of each step for which a run could be finished, or else of `UNPLAYED`."""
    shown: dict[str, Demonstration] = {}
    driver = None
    if marks.played:
        async with new_sandbox() as sandbox:
            with suppress(GaveUp):
                driver = await set_up(Console(submission, sandbox), submission, marks.main)
    async with new_sandbox() as sandbox:
        console = Console(submission, sandbox, words)
        if isinstance(driver, Driver):
            for step, show in Demonstrator(console, driver, marks, words, ties).steps.items():
                on_step(step)
                with suppress(GaveUp):
                    shown[step] = await show()
        elif marks.main:
            with suppress(GaveUp):
                launch, _ = await launch_of(console, marks.main)
                shown[UNPLAYED] = _excerpt(await console.run(launch._replace(missing=()), ()))
    return shown


class Demonstrator:
    """Plays one program on one word list."""

    def __init__(
        self, console: Console, driver: Driver, marks: Marks, words: WordList, ties: str
    ) -> None:
        self._console, self._driver, self._findings = console, driver, marks.steps
        self._words, self._ties = words, ties
        self.steps: dict[str, Callable[[], Awaitable[Demonstration]]] = {
            "length": self._length,
            "guesses": self._guesses,
            "count": self._count,
            "board": self._board,
            "letter": self._letter,
            "truthful": self._truthful,
            "largest": self._largest,
            "cost": self._cost,
            "reveal": self._reveal,
            "win": self._win,
            "again": self._again,
            "robust": self._robust,
        }

    async def _length(self) -> Demonstration:
        unused = next(n for n in range(2, 137) if n not in self._words.lengths)
        bad = self._with_fault_first("length", "-41", "137", "abc", str(unused))
        lengths = set(map(str, self._words.lengths))
        return await self._refusals(self._driver.length_at, [b for b in bad if b not in lengths])

    async def _guesses(self) -> Demonstration:
        bad = self._with_fault_first("guesses", *BAD_GUESSES)
        return await self._refusals(self._driver.guesses_at, bad)

    async def _count(self) -> Demonstration:
        """Two turns, with the opening answer that turns the count on, if there is one."""
        usual, letters = self._driver, SCRIPTS[0][:2]
        first = await self._play(usual, letters)
        others = [
            usual.with_answer(i, answer)
            for i in reversed(usual.other_questions)
            if first.call_site(i)
            for answer in answers_to(self._console, first, i)[:MOST_ANSWERS]
        ]
        for driver in usual, *others:
            run = await self._play(driver, letters)
            turns = self._follow(driver, run)
            if turns and (after := position_after(turns[0])):
                reply = run.screens[turns[0].answer + 1]
                if after.count in screen.numbers(reply):
                    return _excerpt(run)._replace(turns=turns)
        return _excerpt(first)._replace(turns=self._follow(usual, first))

    async def _board(self) -> Demonstration:
        return self._game(self._driver, await self._play(self._driver, SCRIPTS[0]))

    async def _letter(self) -> Demonstration:
        letter, start = SCRIPTS[0][0], len(self._driver.opening)
        run = await self._run(*self._driver.opening, letter, letter, *BAD_LETTERS, SCRIPTS[0][1])
        return _excerpt(run, start)

    async def _truthful(self) -> Demonstration:
        return await self._families("truthful", SCRIPTS[1:], ("impossible",))

    async def _largest(self) -> Demonstration:
        return await self._families("largest", SCRIPTS, ("smaller", "tie"))

    async def _cost(self) -> Demonstration:
        return self._game(*await self._lose(len(SCRIPTS[0])))

    async def _reveal(self) -> Demonstration:
        return self._game(*await self._lose(2))

    async def _win(self) -> Demonstration:
        """A game that is won, on its last guess if the number of guesses can be chosen."""
        generous = await self._with_guesses(self._driver, len(self._words.alphabet))
        drivers = [generous]
        if generous.length_at is not None:  # with few guesses, only a rare length can be won
            few = [n for n in self._words.lengths if len(self._words.index(n).words) < 10]
            drivers += [
                generous.with_answer(generous.length_at, str(n))._replace(length=n) for n in few[:2]
            ]
        for driver in drivers:
            if letters := await self._winning_letters(driver):
                exact = await self._with_guesses(driver, len(letters))
                if not self._is_won(exact, await self._play(exact, letters)):
                    exact = driver
                won = self._game(exact, await self._play(exact, letters))
                return won if won.failure else won._replace(outcome="won")
        tried = self._game(generous, await self._play(generous, SCRIPTS[0]))
        return tried if tried.failure else tried._replace(outcome="not.won")

    async def _again(self) -> Demonstration:
        """The end of a game, and the start of the next if some answer leads to one."""
        driver, run = await self._lose(1)
        end = self._end_of_game(driver, run)
        run = await self._run(*run.answers[:end])
        is_asking = run.ending == "waiting" and not driver.is_playing_at(run, end)
        for answer in [*answers_to(self._console, run, end)[:MOST_ANSWERS], ""] * is_asking:
            route = await resume(self._console, self._driver, (*run.answers, answer))
            if route.driver:
                again = _excerpt(await self._play(route.driver, SCRIPTS[0][0]), end - 1)
                return again if again.failure else again._replace(outcome="again")
            if route.run.has_failed:
                return _excerpt(route.run, end - 1)
        return _excerpt(run, end - 1)

    async def _robust(self) -> Demonstration:
        """One run with a bad answer to each question that is known to need a good one."""
        driver, typed = self._driver, list[str]()
        for i, answer in enumerate(driver.opening):
            if i in (driver.length_at, driver.guesses_at):
                run = await self._run(*typed, "abc")
                if run.has_failed:
                    return _excerpt(run)
                if driver.opening_question(run, len(typed) + 1) == i:
                    typed.append("abc")
            typed.append(answer)
        return _excerpt(await self._run(*typed, *BAD_LETTERS, SCRIPTS[0][0]))

    def _with_fault_first(self, step: str, *answers: str) -> list[str]:
        """Some bad answers. The one at which the marker found a fault, if any, comes first."""
        finding = self._findings[step]
        typed = finding.values.get("typed", "")
        is_at_fault = typed in answers or finding.key in ("why.takes", "why.stops", "why.stuck")
        return list(dict.fromkeys([typed, *answers] if is_at_fault else answers))

    async def _refusals(self, at: int | None, bad: list[str]) -> Demonstration:
        """Bad answers to opening question `at` for as long as it is asked, and then a good one."""
        opening = self._driver.opening
        if at is None:
            return _excerpt(await self._run(*opening))
        run = await self._run(*opening[:at], *bad, opening[at])
        later = range(at + 1, len(run.answers))
        end = next((i for i in later if self._driver.opening_question(run, i) != at), None)
        return _excerpt(run, at, end)

    async def _families(
        self, step: str, scripts: tuple[str, ...], faults: tuple[str, ...]
    ) -> Demonstration:
        """A few turns. If the step has failed, they end with such a fault if any game has one."""
        driver = self._driver
        for letters in scripts if self._findings[step].verdict == "fail" else ():
            run = await self._play(driver, letters + "".join(c for c in "rnl" if c not in letters))
            turns = self._follow(driver, run)
            for i, turn in enumerate(turns):
                if turn.judgement in faults:
                    start = turns[max(0, i + 1 - TURNS_SHOWN)].answer
                    return _excerpt(run, start, turn.answer + 1)._replace(turns=turns[: i + 1])
        run = await self._play(driver, scripts[0])
        return self._game(driver, run)._replace(turns=self._follow(driver, run))

    async def _lose(self, guesses: int) -> tuple[Driver, ProgramRun]:
        driver = await self._with_guesses(self._driver, guesses)
        return driver, await self._play(driver, LOSING)

    async def _winning_letters(self, driver: Driver) -> str:
        """Plan against our own host, and again wherever the program differs. "" if none win."""
        if driver.length not in self._words.lengths:
            return ""
        rules = Rules(driver.length, len(self._words.alphabet), "miss", self._ties or "fewest")
        game, tried = new_game(self._words, rules), set[str]()
        for _ in range(MOST_PLANS):
            while game.status == "playing":
                game = game.guess(suggest(game, "frequency"))
            if (letters := "".join(game.guessed)) in tried:
                break
            tried.add(letters)
            positions = map(position_after, self._follow(driver, await self._play(driver, letters)))
            for after, planned in zip(positions, game.history[1:], strict=False):
                if after and after.status == "won":
                    return "".join(after.guessed)
                if after and after.alive != planned.alive:
                    game = after
                    break
        return ""

    def _is_won(self, driver: Driver, run: ProgramRun) -> bool:
        positions = map(position_after, self._follow(driver, run))
        return any(after and after.status == "won" for after in positions)

    async def _with_guesses(self, driver: Driver, guesses: int) -> Driver:
        """A driver that asks for this many guesses, or the same one if they are not accepted."""
        if driver.guesses_at is None:
            return driver
        changed = driver.with_answer(driver.guesses_at, str(guesses))
        run = await self._run(*changed.opening)
        return changed if changed.is_playing_at(run, len(changed.opening)) else driver

    def _game(self, driver: Driver, run: ProgramRun) -> Demonstration:
        """The last turns of a run's first game."""
        end = self._end_of_game(driver, run)
        excerpt = _excerpt(run, max(len(driver.opening), end - TURNS_SHOWN), end)
        is_over = excerpt.outcome == "waiting" and not driver.is_playing_at(run, end)
        return excerpt._replace(outcome="over") if is_over else excerpt

    def _end_of_game(self, driver: Driver, run: ProgramRun) -> int:
        """How many answers had been typed when a run stopped asking for letters."""
        turns = range(len(driver.opening) + 1, len(run.answers))
        return next((i for i in turns if not driver.is_playing_at(run, i)), len(run.answers))

    def _follow(self, driver: Driver, run: ProgramRun) -> tuple[FollowedTurn, ...]:
        """The turns of a run's first game."""
        end = self._end_of_game(driver, run)
        turns = follow(driver, run, self._words, self._ties)
        return tuple(turn for turn in turns if turn.answer < end)

    async def _play(self, driver: Driver, letters: str) -> ProgramRun:
        return await self._run(*driver.opening, *letters)

    async def _run(self, *answers: str) -> ProgramRun:
        return await self._console.run(self._driver.launch, answers)


def position_after(turn: FollowedTurn) -> Game | None:
    """The game after a turn. None if the program's pattern is impossible, or is not known."""
    patterns = list(turn.before.families(turn.letter))
    shown = turn.shown or (patterns[0] if len(patterns) == 1 else "")
    return turn.before.answered(turn.letter, shown) if shown in patterns else None


def _excerpt(run: ProgramRun, start: int = 0, end: int | None = None) -> Demonstration:
    """A run from the question for answer `start`, up to the reply to `end` answers."""
    start = max(0, min(start, len(run.answers)))
    first, *rest = run.dialogue(end)[2 * start :]
    if start and rest:
        first = first[first.rstrip().rfind("\n") + 1 :]  # only the question
    is_to_the_end = end is None or end >= len(run.answers)
    if is_to_the_end and run.has_failed:
        return Demonstration(run.answers, [first, *rest], "failed", failure_of(run))
    has_ended = is_to_the_end and run.ending == "ended"
    return Demonstration(run.answers[:end], [first, *rest], "ended" if has_ended else "waiting")
