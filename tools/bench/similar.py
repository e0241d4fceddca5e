"""Similar work: what comparing a class costs beside marking it, and how often it is right.

Set PROGRAMS to a folder of independent programs, one in each subfolder, to measure the latter.
"""

import asyncio
import os
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from math import comb
from pathlib import Path
from time import perf_counter

from marker.command import mark_all, read_class
from marker.similarity.pairs import similar_pairs
from marker.submissions import Submission
from tools.bench.figure import Figure

CLASS, SAMPLE = 300, 10
DISGUISES = 5  # of each program


def cost() -> Iterator[Figure]:
    """Generated programs have much in common, which is the slow case for the comparison."""
    generate = import_module("tests.programs.generator").generate
    programs = [generate(seed) for seed in range(CLASS)]
    submissions = [Submission(str(n), p.files, list(p.lists)) for n, p in enumerate(programs)]
    asyncio.run(mark_all(submissions[-1:], "every"))  # the first run may prepare the sandbox
    start = perf_counter()
    asyncio.run(mark_all(submissions[:SAMPLE], "every"))
    marking = (perf_counter() - start) * CLASS / SAMPLE
    start = perf_counter()
    similar_pairs({each.name: each.files for each in submissions})
    comparing = perf_counter() - start
    text = (
        f"{CLASS} compared in {comparing:.1f} s, and marked in {marking:.0f} s going by a sample "
        f"of {SAMPLE}: {comparing / marking:.1%}"
    )
    yield Figure(text, "10%", comparing <= marking / 10)


def accuracy(folder: Path) -> Iterator[Figure]:
    """Each disguised copy is hidden among all the programs. One that does not parse has none."""
    disguised = import_module("tests.programs.disguises").disguised
    programs = {each.name: each.files for each in read_class(folder) if each.files}
    wrong = similar_pairs(programs)
    text = f"{len(wrong)} of {comb(len(programs), 2)} pairs of different programs listed"
    yield Figure(text + "".join(f"; {pair.names}" for pair in wrong), "none", not wrong)
    shares = []
    for seed in range(DISGUISES):
        copies = {}
        for name, files in programs.items():
            with suppress(SyntaxError):
                copies[name, f"copy of {name}"] = disguised(files, f"{name} {seed}")
        listed = dict(similar_pairs(programs | {copy: each for (_, copy), each in copies.items()}))
        shares += [listed.get(names, 0) for names in copies]
    found = [share for share in shares if share]
    least = min(found, default=0)
    text = f"{len(found)} of {len(shares)} disguised copies listed, with at least {least:.0%}"
    yield Figure(text, "all", found == shares)


def figures() -> Iterator[Figure]:
    yield from cost()
    if folder := os.environ.get("PROGRAMS"):
        yield from accuracy(Path(folder))
