from datetime import date

import pytest

from ui.model.progress import daily_streak
from ui.model.results import Result, allowance_used, summary
from ui.model.settings import Settings


def result(time, won, used=5, par=5, aided=False, **more):
    return Result(time, "", won, used, par, aided, **more)


def test_the_summary_goes_by_when_each_game_ended():
    games = [result(t, won) for t, won in enumerate([True, True, True, False, True])]
    assert summary(reversed(games))[:4] == (5, 4, 1, 3)
    assert summary([])[:4] == (0, 0, 0, 0)


def test_standings_against_par():
    games = [result(0, True, 4), result(1, True), result(2, True, 6), result(3, False, 4)]
    games.append(result(4, True, par=None))
    assert [game.standing for game in games] == ["under", "at", "over", "lost", None]


def test_a_level_or_a_puzzle_is_counted_by_its_stars_and_never_against_par():
    deals = ("level=1&seed=1", 3), ("level=2&seed=1", None), ("daily=2027-01-08", 2)
    games = [Result(0, link, True, 5, 5, False, stars=stars) for link, stars in deals]
    counted = {name: n for name, n in summary(games).standings.items() if n}
    assert counted == {"stars3": 1, "stars2": 1}


@pytest.mark.parametrize("cost", ["every", "miss"])
def test_the_allowance_used_is_the_smallest_that_would_have_won(cost):
    def game(guesses):
        return Settings("nine", 4, guesses, cost).game("eocgd")

    used = allowance_used(game(9))
    assert (game(used).status, game(used - 1).status) == ("won", "lost")


def test_the_daily_streak_counts_first_tries_and_waits_for_today():
    days = [result(day, True, daily=f"2026-12-{day}") for day in (21, 23, 24)]
    assert [daily_streak(days, date(2026, 12, day)) for day in (24, 25, 26)] == [2, 2, 0]
    failed = [result(25, False, daily="2026-12-25"), result(26, True, daily="2026-12-25")]
    assert daily_streak(days + failed, date(2026, 12, 25)) == 0
