"""The `mark` command, for a course's own autograder."""

import asyncio
import json
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.rules import COSTS, TIES
from engine.text import languages, sentence
from marker.finding import Finding, unknown
from marker.intake import BadClass, Drop, take_in
from marker.intake.files import SubmittedFile
from marker.intake.unpack import NAME_ENCODINGS
from marker.referee import Marks, mark
from marker.runtime import CannotStart
from marker.sandbox import DenoSandbox
from marker.similarity.pairs import similar_pairs
from marker.steps import STEPS
from marker.submissions import Submission

MOST_FAILED_STARTS = 3  # submissions, after which the command gives up if no sandbox has started


def add_arguments(parser: ArgumentParser) -> None:
    """Give a parser the command's arguments."""
    parser.add_argument("path", metavar="PATH", type=Path, help="a folder, a zip or one .py file")
    parser.add_argument("--cost", choices=COSTS, default="every", help="which guesses count")
    parser.add_argument("--ties", choices=TIES, help="without this, any largest family passes")
    parser.add_argument("--lang", choices=languages(), default="en")
    parser.add_argument("--encoding", choices=NAME_ENCODINGS, help="of the file names in zips")
    parser.add_argument("--json", action="store_true", help="print every verdict and its run")


def main(options: Namespace) -> int | str:
    """Mark a class, and print the verdicts. Returns what is wrong, if it cannot."""
    try:
        drop = read_drop(options.path, options.encoding or "")
    except BadClass as error:
        key, most = error.args
        return sentence(key, {"most": f"{most:,}"}, options.lang)
    except OSError as error:
        return str(error)
    submissions = [row.submission for row in drop.rows]
    try:
        marked = asyncio.run(mark_all(submissions, options.cost, options.ties))
    except CannotStart as error:
        return sentence("command.cannot.start", {"cause": str(error)}, options.lang)
    similar = similar_pairs({submission.name: submission.files for submission in submissions})
    if options.json:
        reports = [_report(*pair, options.lang) for pair in zip(submissions, marked, strict=True)]
        pairs = [pair._asdict() for pair in similar]
        whole = {"submissions": reports, "similar": pairs, **_left_over(drop, options.lang)}
        json.dump(whole, sys.stdout, indent=1)
        return 0
    for submission, marks in zip(submissions, marked, strict=True):
        is_named = submission.has_several_programs and marks.main
        main_file = f" ({marks.main!r})" if is_named else ""
        print(f"{submission.name!r}{main_file}: {marks.passes}/{len(marks.steps)}")
        for note in _notes_of(submission, options.lang):
            print(f"  {''.join(filter(str.isprintable, note))}")
        for step, (verdict, key, values, _) in marks.steps.items():
            if verdict != "pass" and (marks.played or step == "robust"):
                said = "".join(c for c in sentence(key, values, options.lang) if c.isprintable())
                print(f"  {step if marks.played else '*'}: {verdict}. {said}")
    for (first, second), share in similar:
        values = {"first": repr(first), "second": repr(second), "share": f"{share:.0%}"}
        print(sentence("similar.line", values, options.lang))
    for stray in drop.unowned:
        print(sentence("intake.command.unowned", {"file": repr(stray.name)}, options.lang))
    return 0


def read_class(path: Path) -> list[Submission]:
    """The submissions in a folder, a zip or a file. Raises `BadClass` or `OSError`."""
    return [row.submission for row in read_drop(path).rows]


def read_drop(path: Path, encoding: str = "") -> Drop:
    """What becomes of each file in a folder, a zip or a file. Raises `BadClass` or `OSError`."""
    path = path.resolve(strict=True)
    top = Path(path.name.lstrip("."))  # which would otherwise pass for a hidden folder
    files = []
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        name = (top / file.relative_to(path)).as_posix()
        if file.is_dir():
            files.append(SubmittedFile.of(f"{name}/", b""))
        elif file.is_file():
            files.append(SubmittedFile.on_disk(name, file))
    return take_in(files, encoding=encoding)


async def mark_all(
    submissions: list[Submission], cost: str, ties: str | None = None
) -> list[Marks]:
    """Mark some submissions, as many at a time as there are processors.

    One whose sandbox cannot start is `unknown`. Raises `CannotStart` if no sandbox can.
    """
    turns = asyncio.Semaphore(os.cpu_count() or 1)
    sandboxes = [DenoSandbox() for _ in submissions]
    errors: list[CannotStart] = []

    async def mark_one(submission: Submission, sandbox: DenoSandbox) -> Marks:
        async with turns, sandbox:
            if len(errors) >= MOST_FAILED_STARTS and not any(s.has_started for s in sandboxes):
                raise errors[0]
            try:
                return await mark(submission, sandbox, cost, ties)
            except CannotStart as error:
                errors.append(error)
                return Marks(False, dict.fromkeys(STEPS, unknown("why.no.sandbox", cause=error)))

    marked = await asyncio.gather(*map(mark_one, submissions, sandboxes))
    if errors and not any(sandbox.has_started for sandbox in sandboxes):
        raise errors[0]
    return marked


def _report(submission: Submission, marks: Marks, language: str) -> dict[str, object]:
    def step(finding: Finding) -> dict[str, object]:
        evidence = sentence(finding.key, finding.values, language)
        return {"verdict": finding.verdict, "evidence": evidence, "run": finding.dialogue}

    steps = {name: step(finding) for name, finding in marks.steps.items()}
    return {
        "name": submission.name,
        "id": submission.members[0].id if submission.members else "",
        "members": [member._asdict() for member in submission.members],
        "files": [origin.path for origin in submission.origins.values()],
        "notes": _notes_of(submission, language),
        "played": marks.played,
        "main": marks.main,
        "opening": marks.opening,
        "steps": steps,
    }


def _notes_of(submission: Submission, language: str) -> list[str]:
    return [sentence(key, {"file": file}, language) for key, file in submission.notes]


def _left_over(drop: Drop, language: str) -> dict[str, list[object]]:
    """The files that were not marked: earlier attempts, those with no owner, and the clutter."""
    replaced = [
        {"path": origin.path, "reason": sentence("intake.aside.earlier", {}, language)}
        for latest, earlier in drop.rows
        for origin in dict.fromkeys(each for old in earlier for each in old.origins.values())
        if origin not in latest.origins.values()
    ]
    aside = [
        {"path": path, "reason": sentence(key, {}, language)} for path, key, _ in drop.set_aside
    ]
    unowned = [origin.path for stray in drop.unowned for origin in stray.origins.values()]
    return {"unowned": [*unowned], "set_aside": [*replaced, *aside]}
