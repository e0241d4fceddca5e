"""How a casual player's scores on the daily deals are spread, and how long their proofs take."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from engine import best_line
from engine.deals.daily import DailyDeal, deals
from tools.bench import reply
from tools.bench.casual import played_casually
from tools.bench.figure import Figure
from tools.daily import misses_of
from tools.project import ToolError

GAMES = 500  # for each deal, with other seeds than those that chose it


class Spread(NamedTuple):
    win_rate: float
    scores: int  # different ones, among the wins
    at_best: float  # the share of games that reached the best possible score
    proof_seconds: float


def spread(deal: DailyDeal, games: int = GAMES) -> Spread:
    """The casual player's results on one deal."""
    start, rng = deal.game(), Random(f"bench {deal.pattern} {deal.given}")
    ends = [played_casually(start, rng) for _ in range(games)]
    scores = [len(end.misses) - len(start.misses) for end in ends if end.status == "won"]
    began = process_time()
    line = best_line(start)
    seconds = process_time() - began
    if line is None or misses_of(start, line) != deal.best:
        raise ToolError(f"data/daily.txt has a wrong best score for {deal.pattern}")
    return Spread(len(scores) / games, len(set(scores)), scores.count(deal.best) / games, seconds)


def figures() -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        found = list(pool.map(spread, deals()))
    rates, scores, at_best, seconds = zip(*found, strict=True)
    text = (
        f"{len(found)} deals: won in {min(rates):.1%} to {max(rates):.1%}, mean {mean(rates):.1%}"
    )
    yield Figure(text, "70 to 90%", min(rates) >= 0.7 and max(rates) <= 0.9)
    text = f"{min(scores)} to {max(scores)} different scores, median {median(scores):.0f}"
    yield Figure(text, "at least 5", min(scores) >= 5)
    text = (
        f"the best possible is reached in {mean(at_best):.2%} of games, at most {max(at_best):.1%}"
    )
    yield Figure(text, "under 5%", max(at_best) < 0.05)
    textbook = reply.measure()["textbook"] / 1000
    usual, worst = median(seconds), max(seconds)
    text = (
        f"proving the best: median {usual * 1000:.0f} ms, worst {worst * 1000:.0f} ms "
        f"({worst / textbook:.0f} textbook replies)"
    )
    yield Figure(text, "50 textbook replies", worst <= 50 * textbook)
