"""Get one file of a submission to play, or say why it will not."""

import re
from pathlib import PurePosixPath

from marker.console import Console, Launch, ProgramRun
from marker.driver import Driver
from marker.finding import Finding, failure_of, is_package, unknown
from marker.opening import driver_for, other_seeds, search
from marker.questions import identify_questions
from marker.submissions import Submission, imports_of

MOST_LISTS = 4  # missing files that are tried as its word list
MOST_MISSING = 6  # packages
GUI_PACKAGES = {
    "tkinter",
    "Tkinter",
    "turtle",
    "pygame",
    "PyQt5",
    "PyQt6",
    "PySide6",
    "easygui",
    "wx",
}
PYTHON_2 = re.compile(r"(?m)^\s*print +[\"'\w]|\b(?:raw_input|xrange)\(")


def likely_mains(submission: Submission) -> list[str]:
    """The Python files, with the likeliest to be the one to run first."""
    sources = {name: text for name, text in submission.files.items() if name.endswith(".py")}
    imported = {module for text in sources.values() for module in imports_of(text)}

    def rank(name: str) -> tuple[object, ...]:
        stem = PurePosixPath(name).stem
        has_telling_name = re.search("main|evil|cheat|demon", stem.lower())
        is_part = stem in imported or stem == "__init__"
        return "test" in stem.lower(), is_part, not has_telling_name, name.count("/"), name

    return sorted(sources, key=rank)


async def launch_of(console: Console, main: str, word_list: str = "") -> tuple[Launch, ProgramRun]:
    """A launch that reaches the file's first question, and its run; or else the failed one."""
    launch = Launch(main, word_list=word_list)
    run = await console.run(launch, ())
    while run.error.kind == "ModuleNotFoundError" and len(launch.missing) < MOST_MISSING:
        if run.error.message in launch.missing:
            break
        launch = launch._replace(missing=(*launch.missing, run.error.message))
        run = await console.run(launch, ())
    if run.ending in ("ended", "crashed") and (word_list or not run.lacked):
        for other in launch._replace(arguments=("dictionary.txt",)), *other_seeds(launch)[:4]:
            if (again := await console.run(other, ())).ending == "waiting":
                return other, again
    return launch, run


async def run_with_a_list(
    console: Console, launch: Launch, answers: tuple[str, ...]
) -> tuple[Launch, ProgramRun]:
    """A run by hand. If it stops for want of a file, the dictionary is tried as that file."""
    run = await console.run(launch, answers)
    for path in () if launch.word_list or run.ending == "waiting" else run.lacked[-MOST_LISTS:]:
        other = launch._replace(word_list=path)
        if (again := await console.run(other, answers)).ending == "waiting":
            return other, again
    return launch, run


async def set_up(console: Console, submission: Submission, main: str) -> Driver | Finding:
    """A driver for one file, or a finding that says why it cannot be played.

    A file that it looks for and lacks is its word list only if a game starts once it is there.
    """
    first_runs = []
    for attempt in range(1 + MOST_LISTS):
        paths = ["", *console.lacked]  # each attempt may add to these
        if attempt == len(paths):
            break
        launch, first = await launch_of(console, main, word_list=paths[attempt])
        # If it will not play without one of its own files, then that import is what to show.
        known = tuple(filter(is_package, launch.missing))
        first_runs.append(await console.run(launch._replace(missing=known), ()))
        if not first.call_sites:
            continue
        if submission.opening is None:
            driver = await search(console, launch)
        else:
            driver = await driver_for(console, launch, tuple(submission.opening))
        if driver:
            return await identify_questions(console, driver, is_fixed=bool(submission.opening))
    # The run to show is the first that got anywhere, so that no file is replaced without need.
    furthest = max(
        first_runs, key=lambda run: (bool(run.call_sites), run.error.kind != "FileNotFoundError")
    )
    return _why_unplayable(submission, furthest)


def _why_unplayable(submission: Submission, first: ProgramRun) -> Finding:
    """Why a program could not be played, judging by its source and its first run."""
    source = "\n".join(text for name, text in submission.files.items() if name.endswith(".py"))
    if windows := sorted(GUI_PACKAGES & imports_of(source)):
        return unknown("why.window", first, package=windows[0])
    if first.error.kind in ("SyntaxError", "NameError") and PYTHON_2.search(source):
        return unknown("why.python2", first)
    if first.has_failed:
        return failure_of(first)._replace(verdict="unknown")
    if first.ending == "ended":
        return unknown("why.silent", first)
    return unknown("why.no.way" if "open" in source or "read" in source else "why.own.words", first)
