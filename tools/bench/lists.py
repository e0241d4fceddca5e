"""Importing a huge word list in the page, and files that cost far more than their size suggests."""

import json
from collections.abc import Iterator
from random import Random
from time import perf_counter
from typing import NamedTuple

from engine import built_in
from tools.bench import census, reply
from tools.bench.figure import Figure
from tools.bench.in_browser import game_page, measure_in
from tools.bench.page import WATCH_PAUSES
from tools.build.archive import zipped

ANSWERED = "#lists-status[data-bad], [data-text='lists.kept'], [data-text='lists.asks']"


class ImportCost(NamedTuple):
    seconds: float
    pause: float  # the page's longest, in textbook replies
    heap: float  # MB


def figures() -> Iterator[Figure]:
    few, many = _import(_words(300_000)), _import(_words(1_200_000))
    for size, run in ("300,000", few), ("1,200,000", many):
        text = f"{size} words: {run.seconds:.1f} s, {run.heap:.0f} MB"
        yield Figure(
            f"{text}, longest pause {run.pause:.0f} textbook replies", "30", run.pause <= 30
        )
    ratio = many.seconds / few.seconds
    yield Figure(f"4 times the words take {ratio:.1f} times as long", "4", ratio <= 4)

    empty_objects = json.dumps([{f"k{i}": "ally" for i in range(200)}] + [{}] * 1_000_000)
    for name, file, goal in (
        ("900,000 rows of one far cell", _sparse_xlsx(), 2),
        ("a million empty objects", empty_objects.encode(), 1),
        ("refusing 2,100,000 lines", b"ally\n" * 2_100_000, 0.5),
    ):
        run = _import(file)
        ratio = run.seconds / many.seconds
        text = f"{name}: {run.seconds:.1f} s, or {ratio:.2f} of 1,200,000 words"
        yield Figure(f"{text}; longest pause {run.pause:.0f}", str(goal), ratio <= goal)


def _words(size: int) -> bytes:
    words = [word + end for end in "zqxjkvwfbgh" for word in built_in("full")][:size]
    return "\n".join(Random(1).sample(words, size)).encode()


def _sparse_xlsx() -> bytes:
    rows = b'<row><c r="GR1"><v>a</v></c></row>' * 900_000
    return zipped({"xl/worksheets/sheet1.xml": b"<s><sheetData>%s</sheetData></s>" % rows})


def _import(file: bytes) -> ImportCost:
    with game_page() as page:
        unit = measure_in(page, reply)["textbook"]
        page.evaluate(WATCH_PAUSES)
        page.set_input_files(
            "#wordlist-file", {"name": "big", "mimeType": "text/plain", "buffer": file}
        )
        start = perf_counter()
        page.wait_for_timeout(100)  # for the watcher to note the driver's handing over of the file
        page.evaluate("longest = 0")
        page.wait_for_selector(ANSWERED, timeout=300_000)
        seconds, pause = perf_counter() - start, page.evaluate("longest")
        return ImportCost(seconds, pause / unit, measure_in(page, census)["MB of Python"])
