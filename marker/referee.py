"""Mark one submission."""

from collections.abc import Awaitable
from pathlib import PurePosixPath
from typing import NamedTuple, TypeVar

from marker.console import Console, GaveUp, Sandbox
from marker.finding import Finding, trouble_of, unknown
from marker.setting_up import likely_mains, set_up
from marker.steps import JUDGES, STEPS
from marker.steps.cheating import dodges
from marker.steps.exam import Exam
from marker.submissions import Submission, imports_of

MOST_MAINS = 8  # files that are tried as the game

T = TypeVar("T")


class Marks(NamedTuple):
    """What was found about one submission."""

    played: bool
    steps: dict[str, Finding]
    main: str = ""  # the file that was marked
    opening: tuple[str, ...] = ()  # how it was played, if it was
    length: int = 0
    capitals: bool = False  # in the dictionary that it was given
    word_list: str = ""  # the path at which it found the dictionary, if that is one of its own

    @property
    def passes(self) -> int:
        """How many steps have passed."""
        return sum(finding.verdict == "pass" for finding in self.steps.values())


class Attempt(NamedTuple):
    """One file's marks."""

    marks: Marks
    cheats: bool = False  # at all: no one word fits all its games

    @property
    def merit(self) -> tuple[bool, bool, int]:
        """A file that cheats is preferred to an honest game beside it, and then by its passes."""
        return self.marks.played, self.cheats, self.marks.passes


async def mark(
    submission: Submission, sandbox: Sandbox, cost: str = "every", ties: str | None = None
) -> Marks:
    """Play a submission, and judge each step. With no tie rule, any largest family will do."""
    mains = [submission.main] if submission.main else likely_mains(submission)[:MOST_MAINS]
    if not mains:
        return Marks(False, dict.fromkeys(STEPS, trouble_of(submission)))
    attempts = []
    for main in mains:
        attempts.append(await _attempt(Console(submission, sandbox), submission, main, cost, ties))
        if attempts[-1].marks.passes == len(STEPS):
            break
    best = max(attempts, key=lambda attempt: attempt.merit)
    importers = [each for each in attempts if _builds_on(submission, each.marks, best.marks.main)]
    # An honest game that is only imported is not the work, even if the work will not play.
    return (importers[0] if importers and not best.cheats else best).marks


def _builds_on(submission: Submission, marks: Marks, other: str) -> bool:
    """Whether a marked file imports another, and is itself more than a test or a helper."""
    if marks.main == other or "test" in marks.main.lower():
        return False
    does_something = marks.played or marks.steps["robust"].key != "why.silent"
    imported = imports_of(submission.files.get(marks.main, ""))
    return does_something and PurePosixPath(other).stem in imported


async def _attempt(
    console: Console, submission: Submission, main: str, cost: str, ties: str | None
) -> Attempt:
    driver = await or_unknown(set_up(console, submission, main))
    if isinstance(driver, Finding):
        return Attempt(Marks(False, dict.fromkeys(STEPS, driver), main))
    exam = Exam(console, driver, cost, ties)
    await or_unknown(exam.find_commands())
    for step, judge in JUDGES.items():
        exam.findings[step] = await or_unknown(judge(exam))
    steps, launch = {step: exam.findings[step] for step in STEPS}, driver.launch
    how = main, driver.opening, driver.length, launch.capitals, launch.word_list
    return Attempt(Marks(True, steps, *how), dodges(exam))


async def or_unknown(work: Awaitable[T]) -> T | Finding:
    """The result of some work. A program that defeats the marker costs only that result."""
    try:
        return await work
    except GaveUp:
        return unknown("why.gave.up")
    except (LookupError, ValueError, AssertionError) as error:
        return unknown("why.marker.error", error=repr(error))
