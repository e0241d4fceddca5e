"""The search's slowest positions, against the first released search in the same run."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from engine import COSTS, built_in, par
from tools.bench import stopwatch
from tools.bench.figure import Figure
from tools.bench.stopwatch import Position, Timing
from tools.project import ROOT, run

BASELINE = "004ee8135108bb1534ee4357c9cb4d97b0418768"
SEED = "neither the books nor the tuning have seen these"
POSITIONS = 2000  # of each call
SLOW = 0.25  # seconds that the baseline takes
SPARE_GUESSES = (-2, -1, -1, 0, 0, 1)  # beyond par; with more, nothing is slow


def positions(call: str, seed: str) -> list[Position]:
    """Openings of random letters, at the lengths and allowances where the search is slowest."""
    dice = Random(f"{call} {seed}")
    found = []
    for _ in range(POSITIONS):
        name, cost, length = dice.choice(("full", "common")), dice.choice(COSTS), dice.randint(4, 9)
        words = built_in(name)
        guesses = par(words, length, cost) + dice.choice(SPARE_GUESSES)
        moves = "".join(dice.sample(words.alphabet, dice.randint(1, 6)))
        found.append(Position(name, length, guesses, cost, moves[: guesses - 1], call))
    return found


def timings(tree: Path, asked: list[Position]) -> list[Timing]:
    """What the engine in the folder `tree` answers, in a process of its own."""
    script = Path(stopwatch.__file__).read_text("utf-8")
    command = [sys.executable, "-c", script]  # with -c, imports come from the working folder
    printed = subprocess.check_output(command, cwd=tree, input=json.dumps(asked), text=True)
    return [Timing(*timing) for timing in json.loads(printed)]


def unpack_baseline(folder: Path) -> None:
    archive = folder / "baseline.tar"
    advice = "This benchmark needs the project's whole git history."
    run("git", "archive", f"--output={archive}", BASELINE, "engine", "data", advice=advice)
    shutil.unpack_archive(archive, folder)


def summary(times: list[Timing]) -> str:
    seconds = [timing.seconds for timing in times]
    return (
        f"median {median(seconds):.3f} s, 95% in {quantiles(seconds, n=20)[-1]:.2f} s, "
        f"worst {max(seconds):.1f} s"
    )


def figures() -> Iterator[Figure]:
    slow: list[tuple[Timing, Timing]] = []
    with TemporaryDirectory() as baseline, ThreadPoolExecutor() as side_by_side:
        unpack_baseline(Path(baseline))
        for call in "reply", "suggest":
            asked = positions(call, SEED)
            old, new = side_by_side.map(timings, (Path(baseline), ROOT), (asked, asked))
            pairs = list(zip(old, new, strict=True))
            changed = sum(before.answer not in ("", after.answer) for before, after in pairs)
            text = f"{call}: {summary(new)}; baseline {summary(old)}; {changed} answers differ"
            yield Figure(text, "the same answers", changed == 0)
            slow += [(before, after) for before, after in pairs if before.seconds >= SLOW]
    then, now = (sum(timing.seconds for timing in times) for times in zip(*slow, strict=True))
    text = f"the {len(slow)} slow ones: {now:.0f} s, baseline {then:.0f} s, ratio {now / then:.2f}"
    yield Figure(text, "a third", 3 * now <= then)
