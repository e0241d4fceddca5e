"""Get a submission playing: find its main file, its way in, and what each of its questions is."""

import re
from pathlib import PurePosixPath

from marker.console import Console, Launch, ProgramRun
from marker.dictionary import MISSES, SCRIPTS
from marker.finding import Finding, failure_of, unknown
from marker.games import play
from marker.submissions import Submission, imports_of
from marker.way_in import (
    GUESSES,
    LENGTH,
    OTHER_LENGTH,
    YES,
    WayIn,
    other_seeds,
    probed,
    search,
    with_pauses,
)

MOST_MAINS = 3
MOST_MISSING = 6  # packages
WINDOWS = {"tkinter", "Tkinter", "turtle", "pygame", "PyQt5", "PyQt6", "PySide6", "easygui", "wx"}
PYTHON_2 = re.compile(r"(?m)^\s*print +[\"'\w]|\b(?:raw_input|xrange)\(")


def likely_mains(submission: Submission) -> list[str]:
    """The Python files, with the likeliest to be the one to run first."""
    sources = {name: text for name, text in submission.files.items() if name.endswith(".py")}
    imported = {module for text in sources.values() for module in imports_of(text)}

    def doubt(name: str) -> tuple[object, ...]:
        stem = PurePosixPath(name).stem
        is_named_so = re.search("main|evil|cheat|demon", stem.lower())
        is_part = stem in imported or stem == "__init__"
        return "test" in stem.lower(), is_part, not is_named_so, name.count("/"), name

    return sorted(sources, key=doubt)


async def launch_of(console: Console, main: str) -> tuple[Launch, ProgramRun]:
    """A way to start a file so that it gets to its first question, or else the last that failed."""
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


async def set_up(console: Console, submission: Submission) -> WayIn | Finding:
    """How to play a submission, or why it cannot be played."""
    reasons = []
    for main in [submission.main] if submission.main else likely_mains(submission)[:MOST_MAINS]:
        launch, first = await launch_of(console, main)
        way = await _way_in(console, launch, submission.opening) if first.places else None
        if way:
            return await _understood(console, await with_pauses(console, way))
        reasons.append(_why_not(submission, first))
    return reasons[0] if reasons else unknown(submission.trouble or "why.no.python")


async def _way_in(console: Console, launch: Launch, opening: list[str] | None) -> WayIn | None:
    """The way in that the teacher has given, if it works, or else one that a search finds."""
    if opening is None:
        return await search(console, launch)
    way = await probed(console, WayIn(launch, tuple(opening)))
    return way or await probed(console, WayIn(launch._replace(capitals=True), tuple(opening)))


def _why_not(submission: Submission, first: ProgramRun) -> Finding:
    """Why a program could not be played, going by its source and by how it began."""
    source = "\n".join(text for name, text in submission.files.items() if name.endswith(".py"))
    if windows := sorted(WINDOWS & imports_of(source)):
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


async def _understood(console: Console, way: WayIn) -> WayIn:
    """The way in, once it is known which answers are the length and the guesses."""
    for i, answer in enumerate(way.opening):
        if not answer.isdigit() or answer in ("1", "2"):
            continue
        if way.length_at is None and str(way.length) == answer:
            other = OTHER_LENGTH if answer == LENGTH else LENGTH
            changed = await probed(console, way.answering(i, other))
            if changed and str(changed.length) == other:
                way = way._replace(length_at=i)
                continue
        if way.guesses_at is None:
            way = await _as_guesses(console, way, i) or way
        if i in choices_in(way):  # it takes anything here, so give it what a person would
            way = await probed(console, way.answering(i, YES[0])) or way
    return await _most_evil(console, way)


async def _as_guesses(console: Console, way: WayIn, i: int) -> WayIn | None:
    """The way in with a generous allowance, if changing answer i changes the allowance."""
    before = await play(console, way, MISSES)
    for guesses in GUESSES, "8", "7", "6", "12":
        changed = await probed(console, way.answering(i, guesses))
        if changed and changed.length == way.length and guesses != way.opening[i]:
            after = await play(console, changed, MISSES)
            lasts_otherwise = len(after.texts) != len(before.texts)
            takes_a_word = await probed(console, way.answering(i, YES[0]))  # as for a name
            is_guesses = lasts_otherwise or (after.texts != before.texts and not takes_a_word)
            return changed._replace(guesses_at=i) if is_guesses else None
    return None


async def _most_evil(console: Console, way: WayIn) -> WayIn:
    """A menu may offer an honest game too. If this one does not cheat, look for one that does."""

    async def cheats(tried: WayIn) -> bool:
        for script in SCRIPTS[:3]:
            turns = (await play(console, tried, script)).turns
            if len(turns) < 2 or any(turn.is_smaller or turn.is_untrue for turn in turns):
                return False
        return True

    if await cheats(way):
        return way
    for i in choices_in(way):
        for answer in "2", "3", YES[0], "n", "evil", "hard":
            other = await probed(console, way.answering(i, answer))
            if other and await cheats(other):
                return other
    return way


def choices_in(way: WayIn) -> list[int]:
    """Which of the opening answers are neither the length nor the guesses."""
    return [i for i in range(len(way.opening)) if i not in (way.length_at, way.guesses_at)]
