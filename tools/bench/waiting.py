"""How long a player waits for the perfect host and for hints, in the real page."""

from collections.abc import Iterator
from random import Random
from statistics import quantiles

from playwright.sync_api import Page

from engine import COSTS, built_in, par
from tools.bench import reply
from tools.bench.figure import Figure
from tools.bench.in_browser import game_page, measure_in

GAMES = 200
SEED = "not the seeds that the book practised with"
LENGTHS = (2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12, 14, 18)
SPARE_GUESSES = (-2, 0, 0, 0, 1, 3, 10)  # beyond par
CARELESSNESS = (0, 0.3, 0.6, 1)  # how often the player ignores the hint, and how wildly
BY_POPULARITY = "esiarntolcdupmghbyfvkwzxjq"

START = """async settings => {
  const $ = id => document.getElementById(id);
  $("new-game").click();
  $("cost").checked = settings.cost === "miss";
  for (const name of ["words", "length", "guesses", "host"]) $(name).value = settings[name];
  $("start").click();
  while ($("board").hidden) await new Promise(resolve => setTimeout(resolve));
}"""

# Presses a button. Gives the time until the answer is in the page, and the longest time between
# two frames.
PRESS = """async selector => {
  let answered;
  const observer = new MutationObserver(() => (answered ??= performance.now()));
  observer.observe(document.getElementById("status"), { childList: true });
  const start = performance.now();
  let [last, busiest] = [start, 0];
  document.querySelector(selector).click();
  do {
    await new Promise(requestAnimationFrame);
    busiest = Math.max(busiest, performance.now() - last);
    last = performance.now();
  } while (!answered);
  observer.disconnect();
  return [answered - start, busiest];
}"""

WaitAndPause = tuple[float, float]  # milliseconds: the wait, and the page's longest pause within it


def _play(page: Page, rng: Random) -> Iterator[tuple[str, WaitAndPause]]:
    words, cost = rng.choice(("full", "full", "common")), rng.choice(COSTS)
    length, carelessness = rng.choice(LENGTHS), rng.choice(CARELESSNESS)
    guesses = max(1, par(built_in(words), length, cost) + rng.choice(SPARE_GUESSES))
    settings = {"words": words, "length": length, "guesses": guesses, "cost": cost}
    page.evaluate(START, {**settings, "host": "perfect"})
    untried = list(BY_POPULARITY)
    while page.get_attribute("#status", "data-status") == "playing":
        timing = page.evaluate(PRESS, "#hint")
        yield "hints", timing
        if page.query_selector("[data-text='hint.unproved']"):
            yield "unproved", timing
        letter = str(page.get_attribute(".advised", "value"))
        if rng.random() < carelessness:
            rank = int(rng.expovariate(1 / (1 + 6 * carelessness)))
            letter = untried[min(rank, len(untried) - 1)]
        untried.remove(letter)
        yield "replies", page.evaluate(PRESS, f"#keys [value={letter}]")


def figures() -> Iterator[Figure]:
    rng = Random(SEED)
    with game_page() as page:
        unit = measure_in(page, reply)["textbook"]
        timings = [timing for _ in range(GAMES) for timing in _play(page, rng)]
    for kind in "replies", "hints":
        waits = [wait for of, (wait, _) in timings if of == kind]
        middle, most = (quantiles(waits, n=100)[i - 1] for i in (50, 95))
        text = (
            f"{len(waits):,} {kind} in {GAMES} games: median {middle:.0f} ms, "
            f"95% within {most:.0f} ms, longest {max(waits):.0f} ms, "
            f"or {most / unit:.1f} and {max(waits) / unit:.0f} textbook replies"
        )
        yield Figure(text, "3 and 60", most <= 3 * unit and max(waits) <= 60 * unit)
    unproved = sum(kind == "unproved" for kind, _ in timings)
    pause = max(busiest for _, (_, busiest) in timings)
    text = f"{unproved} hints were cut short; the page's longest pause was {pause:.0f} ms"
    text += f", or {pause / unit:.1f} textbook replies"
    yield Figure(text, "8", pause <= 8 * unit)
