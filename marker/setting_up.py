"""Find a submission's main file, the answers that start its game, and what each one means."""

import re
from pathlib import PurePosixPath

from marker.console import Console, Launch, ProgramRun
from marker.dictionary import MISSES, SCRIPTS
from marker.driver import (
    GUESSES,
    LENGTH,
    OTHER_LENGTH,
    YES,
    Driver,
    other_seeds,
    probe,
    search,
    with_pauses,
)
from marker.finding import Finding, failure_of, unknown
from marker.games import play
from marker.submissions import Submission, imports_of

MOST_MAINS = 3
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


async def launch_of(console: Console, main: str) -> tuple[Launch, ProgramRun]:
    """A launch that reaches the file's first question, and its run; or else the failed one."""
    launch = Launch(main)
    run = await console.run(launch, ())
    while run.error.kind == "ModuleNotFoundError" and len(launch.missing) < MOST_MISSING:
        if run.error.message in launch.missing:
            break
        launch = launch._replace(missing=(*launch.missing, run.error.message))
        run = await console.run(launch, ())
    if run.ending in ("ended", "crashed"):
        for other in launch._replace(arguments=("dictionary.txt",)), *other_seeds(launch)[:4]:
            if (again := await console.run(other, ())).ending == "waiting":
                return other, again
    return launch, run


async def set_up(console: Console, submission: Submission) -> Driver | Finding:
    """A driver for the submission, or a finding that says why it cannot be played."""
    reasons = []
    for main in [submission.main] if submission.main else likely_mains(submission)[:MOST_MAINS]:
        launch, first = await launch_of(console, main)
        driver = (
            await _find_driver(console, launch, submission.opening) if first.call_sites else None
        )
        if driver:
            return await identify_questions(console, await with_pauses(console, driver))
        reasons.append(_why_unplayable(submission, first))
    return reasons[0] if reasons else unknown(submission.trouble or "why.no.python")


async def _find_driver(
    console: Console, launch: Launch, opening: list[str] | None
) -> Driver | None:
    """A driver with the teacher's opening answers or, if there are none, one found by search."""
    if opening is None:
        return await search(console, launch)
    driver = await probe(console, Driver(launch, tuple(opening)))
    return driver or await probe(console, Driver(launch._replace(capitals=True), tuple(opening)))


def _why_unplayable(submission: Submission, first: ProgramRun) -> Finding:
    """Why a program could not be played, judging by its source and its first run."""
    source = "\n".join(text for name, text in submission.files.items() if name.endswith(".py"))
    if windows := sorted(GUI_PACKAGES & imports_of(source)):
        return unknown("why.window", first, package=windows[0])
    if first.error.kind in ("SyntaxError", "NameError") and PYTHON_2.search(source):
        return unknown("why.python2", first)
    if first.error.kind == "ModuleNotFoundError":
        return unknown("why.package", first, package=first.error.message)
    if first.has_failed:
        return failure_of(first)._replace(verdict="unknown")
    if first.ending == "ended":
        return unknown("why.silent", first)
    return unknown("why.no.way" if "open" in source or "read" in source else "why.own.words", first)


async def identify_questions(console: Console, driver: Driver) -> Driver:
    """Find which opening answers are the word length and the number of guesses."""
    for i, answer in enumerate(driver.opening):
        if not answer.isdigit() or answer in ("1", "2"):
            continue
        if driver.length_at is None and str(driver.length) == answer:
            other = OTHER_LENGTH if answer == LENGTH else LENGTH
            changed = await probe(console, driver.with_answer(i, other))
            if changed and str(changed.length) == other:
                driver = driver._replace(length_at=i)
                continue
        if driver.guesses_at is None:
            driver = await _try_as_guesses(console, driver, i) or driver
        if i in other_questions(driver):  # it takes anything here, so give it what a person would
            driver = await probe(console, driver.with_answer(i, YES[0])) or driver
    return await _choose_cheating_mode(console, driver)


async def _try_as_guesses(console: Console, driver: Driver, i: int) -> Driver | None:
    """If answer i sets the number of guesses, a driver that gives a generous number there."""
    before = await play(console, driver, MISSES)
    for guesses in GUESSES, "8", "7", "6", "12":
        changed = await probe(console, driver.with_answer(i, guesses))
        if changed and changed.length == driver.length and guesses != driver.opening[i]:
            after = await play(console, changed, MISSES)
            has_other_turn_count = len(after.texts) != len(before.texts)
            takes_a_word = await probe(console, driver.with_answer(i, YES[0]))  # as for a name
            is_guesses = has_other_turn_count or (after.texts != before.texts and not takes_a_word)
            return changed._replace(guesses_at=i) if is_guesses else None
    return None


async def _choose_cheating_mode(console: Console, driver: Driver) -> Driver:
    """If the driver starts an honest game, look for a menu choice that starts a cheating one."""

    async def cheats(tried: Driver) -> bool:
        for script in SCRIPTS[:3]:
            turns = (await play(console, tried, script)).turns
            if len(turns) < 2 or any(turn.is_smaller or turn.is_impossible for turn in turns):
                return False
        return True

    if await cheats(driver):
        return driver
    for i in other_questions(driver):
        for answer in "2", "3", YES[0], "n", "evil", "hard":
            other = await probe(console, driver.with_answer(i, answer))
            if other and await cheats(other):
                return other
    return driver


def other_questions(driver: Driver) -> list[int]:
    """The indexes of the opening answers that are neither the length nor the guesses."""
    return [i for i in range(len(driver.opening)) if i not in (driver.length_at, driver.guesses_at)]
