"""How much of a review is proved, and how soon its summary comes."""

from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import Page

from engine import COSTS, built_in, par, suggest
from engine.search import solver_for
from tools.bench.figure import Figure
from tools.bench.in_browser import game_page
from tools.bench.waiting import BY_POPULARITY, START
from ui.model.settings import Settings, read_settings
from ui.work.ahead import ahead_job
from ui.work.analysis import EFFORT, review_job

SEED = "fresh games for the review"
GAMES = 100
GAMES_IN_THE_PAGE = 8
PACE_MS = 2000  # between a brisk player's guesses

# Presses the last key. Gives the time from the result to the review's summary.
LAST_GUESS = """async letter => {
  const $ = selector => document.querySelector(selector);
  const until = async isThere => {
    while (!isThere()) await new Promise(requestAnimationFrame);
    return performance.now();
  };
  $(`#keys [value=${letter}]`).click();
  const result = await until(() => !$("#review").hidden);
  return (await until(() => $("#grades-summary").textContent)) - result;
}"""


def games() -> Iterator[tuple[Settings, str]]:
    """Games near par, by a player who tries the best letter or a fairly common one, by turns."""
    rng = Random(SEED)
    for _ in range(GAMES):
        words, cost, length = (
            rng.choice(("full", "common")),
            rng.choice(COSTS),
            rng.randint(4, 9),
        )
        guesses = par(built_in(words), length, cost) + rng.choice((-2, 0, 0, 1, 3))
        host = rng.choice(("greedy", "greedy", "perfect"))
        texts = {"words": words, "length": length, "guesses": guesses, "cost": cost, "host": host}
        settings, _ = read_settings({name: str(value) for name, value in texts.items()})
        game = settings.game()
        while game.status == "playing":
            untried = [letter for letter in BY_POPULARITY if letter not in game.guessed]
            by_habit = untried[min(int(rng.expovariate(1 / 4)), len(untried) - 1)]
            game = game.guess(rng.choice((suggest(game, "frequency"), by_habit)))
        yield settings, "".join(game.guessed)


def is_proved(settings: Settings, moves: str, thinks_ahead: bool) -> bool:
    """Whether the page's review proves every grade, in a worker that knows only the book."""
    solver_for.cache_clear()
    for played in range(1, len(moves)) if thinks_ahead else ():
        list(ahead_job(settings.texts(), moves[:played]))
    *_, last = filter(None, review_job(settings.texts(), moves, EFFORT))
    return all(move.proved for move in last.moves)


def _wait_for_summary(page: Page, settings: Settings, moves: str, pace_ms: int) -> float:
    page.evaluate(START, settings.texts())
    for letter in moves[:-1]:
        page.keyboard.press(letter)
        page.wait_for_timeout(pace_ms)
    page.wait_for_selector(f"#keys [value={moves[-2]}][data-outcome]")
    return float(page.evaluate(LAST_GUESS, moves[-1]))


def figures() -> Iterator[Figure]:
    played = list(games())
    at_the_end = [is_proved(*game, thinks_ahead=False) for game in played]
    proved = sum(ok or is_proved(*game, True) for ok, game in zip(at_the_end, played, strict=True))
    text = f"{proved} of {GAMES} reviews are fully proved; {sum(at_the_end)} with no thinking ahead"
    yield Figure(text, "90%", proved >= 0.9 * GAMES)

    waits: dict[int, list[float]] = {PACE_MS: [], 0: []}
    for game in played[:GAMES_IN_THE_PAGE]:
        for pace, found in waits.items():
            with game_page() as page:
                found.append(_wait_for_summary(page, *game, pace))
    paced, hurried = map(median, waits.values())
    text = (
        f"from result to summary: median {paced:.0f} ms, worst {max(waits[PACE_MS]):.0f} ms; "
        f"with no time between guesses {hurried:.0f} ms; ratio {paced / hurried:.2f}"
    )
    yield Figure(text, "0.1", paced <= 0.1 * hurried)
