"""The page under load: a slow CPU, a thousand games, and the Lab."""

from collections.abc import Iterator
from random import Random
from statistics import quantiles

from playwright.sync_api import Page

from tools.bench import census, games
from tools.bench.figure import Figure
from tools.bench.in_browser import game_page, measure_in

LETTERS = "esiarntolcdupmghbyfvkwzxjq"
BETWEEN_KEYS_MS = 300
OBJECTS_IN_A_RESULT = 3  # a Result and its two dicts, which the page keeps for each finished game

# The baseline is F9, for which a line of JavaScript rewrites the status and Python does nothing.
TIME_KEYS = """() => {
  window.waits = { guesses: [], baseline: [] };
  addEventListener("keydown", event => {
    const isBaseline = event.key === "F9", { timeStamp } = event;
    if (isBaseline) event.stopPropagation();
    if (isBaseline) document.getElementById("status").textContent = timeStamp;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();  // a message comes after the frame is painted
      const kind = isBaseline ? "baseline" : "guesses";
      port1.onmessage = () => waits[kind].push(performance.now() - timeStamp);
      port2.postMessage(0);
    });
  }, true);
}"""
PLAY_GAMES = """async games => {
  const $ = selector => document.querySelector(selector);
  for (let game = 0; game < games; game++) {
    $($("#board").hidden ? "#start" : "#again").click();
    while ($("#status").dataset.status === "playing") {
      const keys = document.querySelectorAll("#keys [value]:not([data-outcome])");
      keys[(game * 7 + keys.length * 3) % keys.length].click();
    }
    // Wait for this game's review to begin.
    while (!$("#cheat-card").offsetParent) await new Promise(requestAnimationFrame);
  }
}"""
WATCH_PAUSES = """() => {
  let last = performance.now();
  window.longest = 0;
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 10);
}"""


def key_figures() -> Iterator[Figure]:
    rng = Random(1)
    with game_page() as page:
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.evaluate(TIME_KEYS)
        for game in range(12):
            page.click("#again" if game else "#start")
            for letter in rng.sample(LETTERS[:18], 16):
                if page.get_attribute("#status", "data-status") == "playing":
                    for key in "F9", letter:
                        page.wait_for_timeout(BETWEEN_KEYS_MS)
                        page.keyboard.press(key)
        page.wait_for_timeout(BETWEEN_KEYS_MS)
        waits = page.evaluate("waits")
    ours, base = (quantiles(waits[kind], n=100) for kind in ("guesses", "baseline"))
    text = (
        f"{len(waits['guesses'])} guesses, CPU slowed 4 times: median {ours[49]:.0f} ms, 95% in "
        f"{ours[94]:.0f} ms; baseline {base[49]:.0f} and {base[94]:.0f} ms; "
        f"ratios {ours[49] / base[49]:.2f} and {ours[94] / base[94]:.2f}"
    )
    yield Figure(text, "2 and 2", ours[49] <= 2 * base[49] and ours[94] <= 2 * base[94])


def _memory_use(page: Page) -> dict[str, float]:
    page.wait_for_selector("#key[aria-busy=false]", timeout=300_000)
    python = measure_in(page, census)
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    counts, heap = devtools.send("Memory.getDOMCounters"), devtools.send("Runtime.getHeapUsage")
    return {
        **python,
        "MB of JavaScript": heap["usedSize"] / 1e6,
        "nodes": counts["nodes"],
        "listeners": counts["jsEventListeners"],
    }


def leak_figures() -> Iterator[Figure]:
    with game_page() as page:
        page.evaluate(PLAY_GAMES, 100)
        before = _memory_use(page)
        page.evaluate(PLAY_GAMES, 1000)
        after = _memory_use(page)
    for name in before:
        text = f"{name}: {before[name]:,.1f} after 100 games, {after[name]:,.1f} after 1,100"
        kept = 1000 * OBJECTS_IN_A_RESULT if name == "objects" else 0
        goal = f"within a tenth, besides {kept:,} in results" if kept else "within a tenth"
        yield Figure(text, goal, after[name] - kept <= 1.1 * before[name])


def lab_figures() -> Iterator[Figure]:
    with game_page() as page:
        found = measure_in(page, games)
    ratio = found["plain"] / found["engine"]
    text = f"10,000 games: {found['engine']:.2f} s, plain {found['plain']:.0f} s, ratio {ratio:.0f}"
    yield Figure(text, "100 times", ratio >= 100)
    text = f"{found['heap']:.1f} MB after 10,000 games, {found['heap later']:.1f} after 1,000,000"
    yield Figure(text, "flat", found["heap later"] <= found["heap"])
