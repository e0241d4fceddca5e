"""A verdict on one step, with its evidence."""

import sys
from typing import Literal, NamedTuple

from marker.console import CUT, ProgramRun
from marker.submissions import Submission

Verdict = Literal["pass", "fail", "unknown"]

LONGEST_SHOWN = 1_500  # characters of each screen that are kept as evidence
# A missing module of any other name is more likely to be a file that the student has left out.
WELL_KNOWN_PACKAGES = """
click emoji enchant inquirer keyboard matplotlib msvcrt nltk numpy pandas PIL prettytable pygame
pynput pytest requests rich scipy tabulate termios tqdm typer
""".split()  # noqa: SIM905


class Finding(NamedTuple):
    """A verdict, the sentence that gives the reason, and the run that shows it."""

    verdict: Verdict
    key: str  # of the sentence, in static/locales/
    values: dict[str, str]  # for the sentence's slots
    dialogue: list[str]  # screens and answers by turns. In a fail, the last screen is at fault


def passed(key: str, run: ProgramRun, answers: int | None = None, /, **values: object) -> Finding:
    """A pass, with the run as evidence, cut after `answers` answers if that is given."""
    return _finding("pass", key, run, answers, values)


def failed(key: str, run: ProgramRun, answers: int | None = None, /, **values: object) -> Finding:
    """A fail, with the run as evidence, cut after `answers` answers if that is given."""
    return _finding("fail", key, run, answers, values)


def unknown(key: str, run: ProgramRun | None = None, /, **values: object) -> Finding:
    """The finding for a step that cannot be judged."""
    return _finding("unknown", key, run, None, values)


def failure_of(run: ProgramRun) -> Finding:
    """The fail for a run that crashed, hung or never stopped printing."""
    typed = run.answers[-1] if run.answers else ""
    if run.error.kind == "ModuleNotFoundError":
        return missing_module(run, run.error.message)._replace(verdict="fail")
    if run.ending == "crashed":
        key = "why.crashed" if run.answers else "why.crashed.early"
        return failed(key, run, typed=typed, **run.error._asdict())
    if run.ending == "flooded":
        return failed("why.flooded", run, file=run.error.file, line=run.error.line)
    if not run.error.line:
        return failed("why.hung", run)
    key = "why.hung.at" if run.answers else "why.hung.early"
    return failed(key, run, typed=typed, file=run.error.file, line=run.error.line)


def is_package(module: str) -> bool:
    """Whether a module is known to be someone else's, and not a file of the student's."""
    return module.partition(".")[0] in (*WELL_KNOWN_PACKAGES, *sys.stdlib_module_names)


def missing_module(run: ProgramRun, name: str) -> Finding:
    """The finding for a program that imports something which is not there."""
    file, line = run.error.file, run.error.line
    if is_package(name):
        return unknown("why.package", run, package=name.partition(".")[0], file=file, line=line)
    wanted = name.replace(".", "/") + ".py"
    return unknown("why.no.file", run, module=name, wanted=wanted, file=file, line=line)


def trouble_of(submission: Submission) -> Finding:
    """The finding for a submission that has no code to run."""
    if submission.trouble_file:
        return unknown("why.not.text.file", file=submission.trouble_file)
    return unknown(submission.trouble or "why.no.python")


def _finding(
    verdict: Verdict,
    key: str,
    run: ProgramRun | None,
    answers: int | None,
    values: dict[str, object],
) -> Finding:
    dialogue = [_shortened(text) for text in run.dialogue(answers)] if run else []
    return Finding(verdict, key, {name: str(value) for name, value in values.items()}, dialogue)


def _shortened(screen: str) -> str:
    """A screen for the evidence. Of a long one, the head and the tail are kept."""
    half = LONGEST_SHOWN // 2
    return screen if len(screen) <= LONGEST_SHOWN else screen[:half] + CUT + screen[-half:]
