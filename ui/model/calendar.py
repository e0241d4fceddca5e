"""A month of daily puzzles, as the calendar lays it out."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Literal

from engine.deals.daily import FIRST_DAY
from ui.model.results import Result

Mark = Literal["won", "helped", "lost", "open", "closed"]


def shifted(month: date, months: int) -> date:
    """The first day of the month that is `months` after `month`.

    >>> shifted(date(2026, 1, 31), -1)
    datetime.date(2025, 12, 1)
    """
    year, month_from_0 = divmod(month.year * 12 + month.month - 1 + months, 12)
    return date(year, month_from_0 + 1, 1)


def days_of(month: date) -> list[date]:
    """Every day of a month, given its first."""
    return [month + timedelta(days) for days in range((shifted(month, 1) - month).days)]


def mark(day: date, firsts: Mapping[str, Result], today: date) -> Mark:
    """The result of a day's puzzle or, if it is unplayed, whether it can be played."""
    if first := firsts.get(str(day)):
        if not first.won:
            return "lost"
        return "helped" if first.aided else "won"
    return "open" if FIRST_DAY <= day <= today else "closed"
