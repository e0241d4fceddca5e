"""Par for every length of the full list, with no book."""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import perf_counter

from engine import COSTS, built_in, par
from engine.search.zoom import ZoomingSolver
from tools.bench import reply
from tools.bench.figure import Figure


def pars_without_book(cost: str) -> tuple[list[int], float, float | None]:
    """The pars, the seconds that they took, and this process's peak memory in MB if known."""
    start = perf_counter()
    indexes = map(built_in("full").index, built_in("full").lengths)
    pars = [ZoomingSolver(index, cost).need(index.everything) for index in indexes]
    seconds = perf_counter() - start
    if sys.platform != "linux":
        return pars, seconds, None
    from resource import RUSAGE_SELF, getrusage

    return pars, seconds, getrusage(RUSAGE_SELF).ru_maxrss / 1024


def figures() -> Iterator[Figure]:
    words, baseline = built_in("full"), reply.measure()["textbook"] / 1000
    for cost in COSTS:
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            pars, seconds, megabytes = fresh.submit(pars_without_book, cost).result()
        if pars != [par(words, length, cost) for length in words.lengths]:
            raise AssertionError("the search and the book disagree")
        memory = f"{megabytes:.0f} MB" if megabytes else "memory not measured"
        text = f"{cost}: {seconds:.1f} s ({seconds / baseline:,.0f} textbook replies), {memory}"
        is_met = seconds <= 1000 * baseline and (megabytes or 0) < 1024
        yield Figure(text, "1,000 textbook replies, 1 GB", is_met)
