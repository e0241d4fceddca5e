"""The best possible score of a deal, and the stars that a win earns against it."""

from functools import lru_cache
from math import inf

from engine import Game
from engine.analysis.lines import LineSearch
from engine.deals.hard_deals import stored_line
from ui.model.settings import Settings

MOST_STARS = 3
CLOSE = 2  # a score within this much of the best earns two stars

_proved: dict[Settings, int] = {}  # the best possible score of each deal since the page opened


def stars_for(score: int, best: int, aided: bool) -> int:
    """The stars for a win. With help it earns one, since Hint knows the best line.

    >>> [stars_for(score, best=2, aided=False) for score in (2, 3, 4, 5)]
    [3, 2, 2, 1]
    """
    if aided or score > best + CLOSE:
        return 1
    return MOST_STARS if score <= best else 2


def spent_between(start: Game, end: Game) -> int:
    """The guesses made between two positions or, under the classic rule, the misses."""
    if start.rules.cost == "every":
        return len(end.guessed) - len(start.guessed)
    return len(end.misses) - len(start.misses)


def best_possible(deal: Settings) -> int:
    """The best score that a level or a daily puzzle allows. It resumes after a `Pause`."""
    if deal.daily_deal:
        return deal.daily_deal.best
    if deal not in _proved:
        start = end = deal.game()
        for letter in stored_line(deal.level, start) or _search(deal).best().line or "":
            end = end.guess(letter)
        _proved[deal] = spent_between(start, end)
    return _proved[deal]


def is_proved(deal: Settings) -> bool:
    """Whether `best_possible` has its answer ready, with no search."""
    return bool(deal.daily_deal) or deal in _proved


@lru_cache(maxsize=4)  # so that a search which was paused can go on
def _search(deal: Settings) -> LineSearch:
    return LineSearch(deal.game(), effort=inf)
