"""The daily puzzle: its number, its one result, the streak, the countdown and the calendar."""

from datetime import date

import pytest
from playwright.sync_api import expect

from engine import best_line, daily_puzzle
from engine.deals.daily import deal_of
from tests.browser.player import PHONE
from tests.browser.test_returning import shared

DAY = date(2027, 3, 2)


@pytest.fixture
def player(new_player):
    player = new_player(viewport=PHONE, timezone_id="UTC")
    player.page.clock.set_system_time(f"{DAY}T20:30:10Z")
    return player


def solve(player, day=DAY):
    expect(player.page.locator("#keys")).to_be_visible()
    player.type(best_line(daily_puzzle(day)))
    expect(player.status).to_have_attribute("data-status", "won")
    expect(player.page.locator("#change")).to_be_visible()  # the result follows a frame later


def test_it_has_a_number_a_streak_and_a_countdown_and_speaks_of_misses(player):
    page = player.open().page
    expect(page.locator("#daily-card")).to_contain_text("#426")
    player.press("Today’s puzzle")
    expect(page.locator("#left-unit")).to_have_text("misses left")
    solve(player)
    expect(page.locator("#result-daily")).to_contain_text("1-day streak")
    expect(page.locator("#result-daily")).to_contain_text("Next in 3 h")
    text, _ = shared(player)
    assert "Puzzle #426" in text and " miss" in text and "guess" not in text
    player.press("New game")
    expect(page.locator("#daily-card")).to_contain_text("Solved")


def test_an_xray_that_was_left_on_does_not_cost_the_streak(player):
    page = player.open().set_up().page
    page.check("#xray-switch")
    player.reload().press("New game")
    player.press("Today’s puzzle")
    expect(page.locator("#xray-switch")).not_to_be_checked()
    solve(player.reload())
    expect(page.locator("#result-daily")).to_contain_text("1-day streak")


def test_a_second_try_leaves_the_days_result_and_its_share(player):
    page = player.open("daily=today").page
    solve(player)
    first = player.state, shared(player)
    player.press("Try it again")
    player.type("zqxjvwkybfgpmhcdu")
    expect(page.locator("#result-note")).to_contain_text("This was practice")
    assert shared(player) == first[1]

    later = player.another_tab().open()
    later.press("Today’s puzzle")
    assert (later.state, shared(later)) == first


def test_a_puzzle_that_is_begun_before_midnight_counts_after_it(player):
    player.page.clock.set_system_time(f"{DAY}T23:58:00Z")
    player.open().press("Today’s puzzle")
    expect(player.page.locator("#keys")).to_be_visible()
    player.page.clock.set_system_time("2027-03-03T00:02:00Z")
    solve(player)
    player.press("New game")
    expect(player.page.locator("#daily-card")).to_contain_text("#427")
    expect(player.page.locator("#daily-card")).to_contain_text("1-day streak")


def test_the_first_screen_moves_on_at_midnight(player):
    page = player.open().page
    page.clock.fast_forward("04:00:00")
    expect(page.locator("#daily-card")).to_contain_text("#427")


def test_the_calendar_plays_a_past_puzzle_and_marks_it_but_gives_no_streak(player):
    page = player.open().page
    player.press("Past puzzles")
    expect(player.button("3 March, still to come")).to_be_disabled()
    assert (player.axe_violations(), player.overflow()) == ([], 0)
    player.press("Earlier month")
    player.press("28 February, not played yet")
    solve(player, date(2027, 2, 28))
    expect(page.locator("#result-daily .streak")).to_be_hidden()
    player.press("Past puzzles")
    player.press("Earlier month")
    expect(player.button("28 February, solved")).to_be_visible()


def test_the_words_are_hidden_and_the_best_score_earns_three_stars_and_leads_to_share(player):
    page = player.open("daily=today").page
    expect(page.locator("#target")).to_contain_text(f"Best possible: {deal_of(DAY).best} misses")
    expect(page.locator("#choices")).to_be_hidden()
    assert int(player.hook("count")) == daily_puzzle(DAY).count
    solve(player)
    expect(page.locator("#result").get_by_role("img", name="3 of 3 stars")).to_be_visible()
    expect(page.locator("#result .primary:visible")).to_have_text("Share")
    expect(player.button("Share")).to_be_focused()
    assert player.axe_violations() == []


def test_an_earlier_day_keeps_its_small_puzzle(player):
    player.open("daily=2026-12-25")
    expect(player.page.locator("#choices")).to_be_visible()
    solve(player, date(2026, 12, 25))


def test_a_friends_link_leads_to_the_players_own_try(player):
    line, best = best_line(daily_puzzle(DAY)), deal_of(DAY).best
    player.open().press("Today’s puzzle")
    expect(player.page.locator("#keys")).to_be_visible()
    player.type(line[:2])
    begun, link = player.state, f"daily={DAY}&beat={best + 1}"
    assert player.open(link).state == begun
    player.type(line[2:])
    for tab in player, player.another_tab().open(link):
        expect(tab.page.locator("#result-note")).to_contain_text("You beat your friend")
        expect(tab.page.locator("#result-daily")).to_contain_text("1-day streak")


def test_a_win_in_practice_earns_no_stars(player):
    page = player.open("daily=today").page
    solve(player)
    expect(page.locator("#result-stars .stars")).to_be_visible()
    player.press("Try it again")
    solve(player)
    expect(page.locator("#result-note")).to_contain_text("This was practice")
    expect(page.locator("#result-stars")).to_be_empty()
