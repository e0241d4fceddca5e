"""Print each figure beside its goal. The exit status is 1 if any goal is missed."""

import platform
import sys

from tools.bench import reply
from tools.bench.in_browser import game_page, measure_in

REPLY_GOAL = 50


def report_reply(where: str, figures: dict[str, float]) -> bool:
    ratio = figures["textbook"] / figures["engine"]
    print(
        f"First reply on {figures['words']:,} words of length {figures['length']}, {where}:\n"
        f"  textbook loop {figures['textbook']:.2f} ms, engine {figures['engine']:.3f} ms: "
        f"{ratio:.0f} times faster (goal {REPLY_GOAL}); "
        f"the index is built once, in {figures['index']:.0f} ms"
    )
    return ratio >= REPLY_GOAL


def main() -> int:
    met = [report_reply(f"CPython {platform.python_version()}", reply.measure())]
    with game_page() as page:
        met.append(report_reply("in Chromium", measure_in(page, reply)))
    return 0 if all(met) else 1


sys.exit(main())
