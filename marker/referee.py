"""Mark one submission."""

from typing import NamedTuple

from marker.console import Console, GaveUp, Sandbox
from marker.finding import Finding, unknown
from marker.setting_up import set_up
from marker.steps import JUDGES, STEPS
from marker.steps.exam import Exam
from marker.submissions import Submission


class Marks(NamedTuple):
    """What was found about one submission."""

    played: bool
    steps: dict[str, Finding]
    main: str = ""  # how it was played, if it was
    opening: tuple[str, ...] = ()
    length: int = 0
    capitals: bool = False  # in the dictionary that it was given


async def mark(
    submission: Submission, sandbox: Sandbox, cost: str = "every", ties: str | None = None
) -> Marks:
    """Play a submission, and judge each step. With no tie rule, any largest family will do."""
    console = Console(submission, sandbox)
    try:
        driver = await set_up(console, submission)
    except GaveUp:
        driver = unknown("why.gave.up")
    if isinstance(driver, Finding):
        return Marks(False, dict.fromkeys(STEPS, driver))

    exam = Exam(console, driver, cost, ties)
    for step, judge in JUDGES.items():
        try:
            exam.findings[step] = await judge(exam)
        except GaveUp:
            exam.findings[step] = unknown("why.gave.up")
    steps = {step: exam.findings[step] for step in STEPS}
    return Marks(
        True, steps, driver.launch.main, driver.opening, driver.length, driver.launch.capitals
    )
