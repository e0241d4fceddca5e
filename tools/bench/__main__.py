"""Print each figure beside its goal. The exit status is 1 if any goal is missed."""

import platform
import sys
from collections.abc import Callable, Iterator

from tools.bench import (
    accuracy,
    daily,
    embedding,
    ladder,
    lists,
    marking,
    page,
    par,
    ranking,
    reply,
    review,
    similar,
    startup,
    waiting,
)
from tools.bench.figure import Figure
from tools.bench.in_browser import game_page, measure_in


def first_reply() -> Iterator[Figure]:
    with game_page() as tab:
        results = {"CPython": reply.measure(), "Chromium": measure_in(tab, reply)}
    for where, ms in results.items():
        ratio = ms["textbook"] / ms["engine"]
        text = (
            f"{where}, {ms['words']:,} words: textbook loop {ms['textbook']:.2f} ms, engine "
            f"{ms['engine']:.3f} ms, {ratio:.0f} times faster; index {ms['index']:.0f} ms"
        )
        yield Figure(text, "50 times", ratio >= 50)


BENCHMARKS: dict[str, Callable[[], Iterator[Figure]]] = {
    "reply": first_reply,
    "par": par.figures,
    "waiting": waiting.figures,
    "review": review.figures,
    "ranking": ranking.figures,
    "planner": accuracy.planner_figures,
    "ngram": accuracy.ngram_figures,
    "ladder": ladder.figures,
    "daily": daily.figures,
    "lab": page.lab_figures,
    "marking": marking.figures,
    "habits": marking.generated,
    "similar": similar.figures,
    "lists": lists.figures,
    "startup": startup.figures,
    "figure": embedding.figures,
    "keys": page.key_figures,
    "leaks": page.leak_figures,
}


def main(names: list[str]) -> int | str:
    if not set(names) <= BENCHMARKS.keys():
        return f"Name any of {', '.join(BENCHMARKS)}, or nothing for all of them."
    print(f"CPython {platform.python_version()} on {platform.machine()}")
    all_met = True
    for name in names or BENCHMARKS:
        print(name, flush=True)
        for figure in BENCHMARKS[name]():
            print(figure, flush=True)
            all_met &= figure.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
