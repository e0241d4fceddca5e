"""What a player's results say about the ladder, the daily puzzles and their best scores."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta

from engine import LEVELS
from ui.model.results import Result

# The link parameters to ignore when deciding whether two scores are comparable.
IGNORED_PARAMETERS = ("seed", "moves", "answers", "guesses", "count")


def levels_won(results: Iterable[Result]) -> dict[int, bool]:
    """Map each level that has been won to whether it was ever won without help."""
    won: dict[int, bool] = {}
    for result in results:
        if result.level and result.won:
            won[result.level] = won.get(result.level, False) or not result.aided
    return won


def most_stars(results: Iterable[Result]) -> dict[int, int]:
    """Map each level that has been won to the most stars that a win of it has earned."""
    most: dict[int, int] = {}
    for result in results:
        if result.level and result.won:
            most[result.level] = max(most.get(result.level, 1), result.stars or 1)
    return most


def next_level(won: Mapping[int, bool]) -> int:
    """The lowest level that is still to be won, or the top one if all have been."""
    return next((level for level in range(1, len(LEVELS)) if level not in won), len(LEVELS))


def best_score(results: Iterable[Result], link: Mapping[str, str]) -> int | None:
    """The lowest unaided score among games whose settings are comparable with a link's."""
    wanted = _set_up(link)
    scored = (result for result in results if not result.aided)
    scores = (result.score for result in scored if _set_up(result.parameters) == wanted)
    return min((score for score in scores if score is not None), default=None)


def first_tries(results: Iterable[Result]) -> dict[str, Result]:
    """The first result of each daily puzzle, by its date. Later tries are only practice."""
    firsts: dict[str, Result] = {}
    for result in sorted(results, key=lambda result: result.time):
        if result.day:
            firsts.setdefault(result.day, result)
    return firsts


def daily_streak(results: Iterable[Result], today: date) -> int:
    """The run of daily puzzles won unaided on their own day. Today's may still be unplayed."""
    firsts = first_tries(results)
    day = today if str(today) in firsts else today - timedelta(days=1)
    streak = 0
    while (first := firsts.get(str(day))) and first.won and first.daily and not first.aided:
        streak += 1
        day -= timedelta(days=1)
    return streak


def seconds_to_midnight(now: datetime) -> float:
    """How long it is until the next puzzle, even on a day when the clocks change.

    >>> seconds_to_midnight(datetime(2027, 1, 15, 23, 58))
    120.0
    """
    midnight = datetime.combine(now.date() + timedelta(days=1), time())
    return midnight.timestamp() - now.timestamp()


def _set_up(link: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in link.items() if name not in IGNORED_PARAMETERS}
