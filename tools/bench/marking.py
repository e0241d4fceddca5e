"""The marker: how often it is right, and how long a class takes in the page.

Set PROGRAMS to a folder of other people's programs, one in each subfolder, to measure it on those
too. Its labels.json gives each one's `playable`, `cost` and `steps`, with true for a pass.
"""

import asyncio
import json
import os
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from pathlib import Path
from runpy import run_path
from statistics import median
from time import perf_counter
from typing import Any
from zipfile import ZipFile

from playwright.sync_api import Page

from marker.command import mark_all, read_class
from marker.steps import STEPS
from marker.submissions import Submission
from tools.bench import census
from tools.bench.figure import Figure
from tools.bench.in_browser import measure_in
from tools.bench.startup import STAY_MS, WHEN_READY
from tools.chromium import chromium
from tools.project import ROOT, SITE
from tools.serve import serving

OWN = ROOT / "tests/programs"
CLASS = 40
GENERATED, FIRST_SEED = 500, 2000  # the marker was developed on lower seeds

VERDICTS = """() => Object.fromEntries([...document.querySelectorAll("tr[data-name]")].map(
  row => [row.dataset.name, [...row.querySelectorAll("[data-step]")].map(c => c.dataset.verdict)]
))"""

Labelled = list[tuple[Submission, dict[str, Any]]]


def own_programs() -> Labelled:
    """The right programs in the tests, and one with each fault. A fault's label is its own step."""
    faults = run_path(str(OWN / "faults.py"))
    right = dict.fromkeys(STEPS, True)
    sources = {
        name: ((OWN / f"{name}.py").read_text("utf-8"), right)
        for name in ("right", "menu", "lists")
    }
    for name, (step, *_) in faults["FAULTS"].items():
        sources[f"fault {name}"] = faults["with_fault"](name), {step: False}
    return [
        (
            Submission(name, {"main.py": code}, []),
            {"playable": True, "cost": "every", "steps": steps},
        )
        for name, (code, steps) in sources.items()
    ]


def other_programs() -> Labelled:
    if not (folder := os.environ.get("PROGRAMS")):
        return []
    labels = json.loads(Path(folder, "labels.json").read_bytes())
    return [(submission, labels[submission.name]) for submission in read_class(Path(folder))]


def agreement(title: str, programs: Labelled) -> Iterator[Figure]:
    counts: Counter[str] = Counter()
    for submission, label in programs:
        if not label["playable"]:
            continue
        [marks] = asyncio.run(mark_all([submission], label["cost"] or "miss"))
        counts.update(playable=1, played=marks.played)
        for step, is_right in label["steps"].items():
            if is_right is not None:
                verdict = marks.steps[step].verdict
                counts.update(labelled=1, agreed=verdict == ("pass" if is_right else "fail"))
                counts.update(right=is_right, wronged=is_right and verdict == "fail")
    for part, whole, words, goal in (
        ("played", "playable", "played", 0.9),
        ("agreed", "labelled", "steps agreed", 0.95),
    ):
        text = f"{title}: {counts[part]} of {counts[whole]} {words}"
        yield Figure(text, f"{goal:.0%}", counts[part] >= goal * counts[whole])
    text = f"{title}: {counts['wronged']} of {counts['right']} right steps failed"
    yield Figure(text, "none", not counts["wronged"])


def generated() -> Iterator[Figure]:
    """Programs that combine habits at random, about half of them with one planted fault."""
    seeds = range(FIRST_SEED, FIRST_SEED + GENERATED)
    generate = import_module("tests.programs.generator").generate
    counts: Counter[str] = Counter()
    for seed in seeds:
        program = generate(seed)
        submission = Submission(str(seed), program.files, list(program.lists))
        [marks] = asyncio.run(mark_all([submission], program.cost))
        for step, finding in marks.steps.items():
            is_planted, is_wrong = step == program.step, step in program.touched
            is_missed = is_planted and finding.verdict == "pass"
            is_wronged = not is_planted and not is_wrong and finding.verdict == "fail"
            counts.update(planted=is_planted, missed=is_missed, wronged=is_wronged)
            counts.update(steps=1, unknown=finding.verdict == "unknown")
            if is_missed or is_wronged:
                print(f"  seed {seed}, {step}: {finding.verdict}, {finding.key}", flush=True)
    title = f"{GENERATED} generated programs"
    yield Figure(f"{title}: {counts['wronged']} right steps failed", "none", not counts["wronged"])
    text = f"{title}: {counts['missed']} of {counts['planted']} planted faults passed"
    yield Figure(text, "none", not counts["missed"])
    share = counts["unknown"] / counts["steps"]
    yield Figure(f"{title}: {share:.1%} of steps unknown", "under 5%", share < 0.05)


def _mark_in(page: Page, submissions: list[Submission]) -> float:
    """Seconds from handing a class's zip over until its last mark."""
    with ZipFile(data := BytesIO(), "w") as archive:
        for each in submissions:
            for path, text in each.files.items():
                archive.writestr(f"{each.name}/{path}", text)
    start = perf_counter()
    file: Any = {"name": "class.zip", "mimeType": "application/zip", "buffer": data.getvalue()}
    page.get_by_test_id("submissions-file").set_input_files(file)
    page.wait_for_selector("[data-text='marker.marking']")
    page.wait_for_selector("[data-text='marker.finished']", timeout=900_000)
    return perf_counter() - start


def in_the_page(programs: Labelled) -> Iterator[Figure]:
    forty = [programs[i % len(programs)][0]._replace(name=f"{i:02}") for i in range(CLASS)]
    with serving(SITE) as address, chromium() as browser:
        page, starts = browser.new_page(), []
        page.add_init_script(WHEN_READY)
        for _ in range(5):
            page.goto(address)
            starts.append(page.evaluate("readyAt") / 1000)
            page.wait_for_selector("html[data-offline-ready]")
            page.wait_for_timeout(STAY_MS)
        page.click("#views [value=teach]")
        page.wait_for_selector("#teach")
        seconds, verdicts = _mark_in(page, forty), page.evaluate(VERDICTS)
        heaps = [measure_in(page, census)["MB of Python"]]
        page.evaluate("document.getElementById('marker-clear').click()")
        page.wait_for_selector("#marker-class", state="hidden")
        _mark_in(page, forty)
        heaps.append(measure_in(page, census)["MB of Python"])
        page.wait_for_timeout(STAY_MS)
        workers = len(page.workers)

    start = median(starts[2:])
    text = f"{CLASS} in {seconds:.0f} s, or {seconds / start:.0f} cached starts of {start:.2f} s"
    yield Figure(text, "30", seconds <= 30 * start)
    text = (
        f"{heaps[0]:.0f} MB after {CLASS}, {heaps[1]:.0f} after {2 * CLASS}; {workers} workers left"
    )
    yield Figure(text, "flat, and none", heaps[1] <= heaps[0] and not workers)
    marked = zip(forty, asyncio.run(mark_all(forty, "every")), strict=True)
    differing = [
        s.name
        for s, marks in marked
        if verdicts[s.name] != [f.verdict for f in marks.steps.values()]
    ]
    yield Figure(f"rows that differ from the command's: {differing}", "none", not differing)


def figures() -> Iterator[Figure]:
    own, others = own_programs(), other_programs()
    yield from agreement("our own", own)
    if others:
        yield from agreement("other people's", others)
    yield from in_the_page(others + own)
