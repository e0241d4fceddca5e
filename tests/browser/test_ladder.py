"""The first screen, the ladder, playing on, and a challenge to a friend."""

import re

import pytest
from playwright.sync_api import expect

from engine import best_line, ladder_game, winning_line
from tests.browser.player import PHONE, SAVED_GAME
from tests.browser.test_returning import shared, statistics

ON_SCREEN = """selector => {
  const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}"""


def deal_on_the_board(player):
    expect(player.page.locator("#keys")).to_be_visible()
    settings = player.page.evaluate(SAVED_GAME)["settings"]
    return int(settings["level"]), ladder_game(int(settings["level"]), int(settings["seed"]))


def win(player):
    level, game = deal_on_the_board(player)
    assert player.state == (game.pattern, game.left, "".join(game.guessed))
    player.type(winning_line(game))
    expect(player.status).to_have_attribute("data-status", "won")
    return level


def score(player):
    expect(player.page.locator("#score")).to_be_visible()
    return [" ".join(text.split()) for text in player.page.locator("#score p").all_inner_texts()]


def test_a_new_player_climbs_and_a_backup_takes_the_progress_along(new_player):
    player = new_player(viewport=PHONE).open()
    page = player.page
    expect(player.button("Level 2, locked")).to_be_disabled()
    page.get_by_test_id("start").click()
    expect(page.locator("#aims")).to_contain_text("It never picks a word")
    assert (player.axe_violations(), win(player)) == ([], 1)
    player.press("Play level 2")
    player.press("Hint")
    assert win(player) == 2

    later = player.another_tab().open()
    for name in "Level 1, won", "Level 2, won with help", "Level 3, up next", "Play level 3":
        expect(later.button(name)).to_be_enabled()
    later.press("Statistics")
    file = {"name": "b.json", "mimeType": "application/json", "buffer": later.download("Export")}
    heir = new_player().open()
    heir.page.set_input_files("#import-file", file)
    expect(heir.button("Play level 3")).to_be_visible()
    heir.press("Level 1, won")
    assert deal_on_the_board(heir)[0] == 1


def test_enter_starts_the_ladder_which_needs_no_further_download(player):
    page = player.open().page
    page.route("**/later/**", lambda route: route.abort())
    page.keyboard.press("Enter")
    assert deal_on_the_board(player)[0] == 1


def test_a_press_of_the_main_button_while_python_loads_is_kept(player):
    held = player.hold("**/*.wasm")
    player.page.goto(player.address)
    player.press("Play")
    player.press("Start the ladder")
    expect(player.page.get_by_test_id("start")).to_have_text("Starting soon…")
    held[0].continue_()
    assert deal_on_the_board(player.wait())[0] == 1


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_the_first_screen_and_each_kind_of_game_fit_a_small_phone(new_player, locale):
    player = new_player(viewport=PHONE, locale=locale, has_touch=True, is_mobile=True).open()
    page = player.page
    assert all(page.evaluate(ON_SCREEN, part) for part in ("#scene", "#start", "#options"))
    expect(page.locator("#host")).to_be_hidden()
    puzzles = "daily=2026-12-26&beat=1", "daily=2027-03-02&beat=1"
    for query in "level=9&seed=1&beat=2", *puzzles, "length=12&guesses=20&count=1":
        player.open(query)
        expect(page.locator("#letter")).to_be_hidden()
        assert page.evaluate("document.documentElement.scrollHeight") == PHONE["height"], query


def test_after_a_loss_the_player_plays_on_and_catches_the_host(player):
    page = player.open("words=nine&length=4&guesses=2").page
    player.type("eo")
    assert player.result == ("lost", "good")
    player.press("Play on, and catch it cheating")
    expect(page.locator("#aims")).to_contain_text("It says that the word is GOOD")
    expect(page.get_by_test_id("pattern")).to_have_text("good")
    player.type("g")
    expect(player.status).to_contain_text("Caught! It has dropped GOOD.")
    assert (player.reload().state, player.axe_violations()) == (("-oo-", 0, "eog"), [])
    player.type("zcl")
    expect(page.get_by_role("heading", name="Cornered!")).to_be_visible()
    assert (player.result, score(player)) == (
        ("lost", "cool"),
        ["6 guesses used", "5 enough for a sure win"],
    )
    assert statistics(player, "games", "wins") == [(1, 0), (0, 0)]

    for moves, best in ("gcl", "5 a new best!"), ("zqgcl", "5 your best"):
        player.press("Play again")
        player.type("eo")
        player.press("Play on, and catch it cheating")
        player.type(moves)
        assert score(player)[2] == best


def test_the_honest_host_offers_no_playing_on(player):
    player.open("words=nine&length=4&guesses=1&host=honest").type("z")
    expect(player.button("Play again")).to_be_visible()
    expect(player.page.locator("#play-on")).to_be_hidden()


def test_a_challenge_link_deals_the_same_game_and_shows_the_score_to_beat(player, new_player):
    game = ladder_game(3, seed=5)
    line = winning_line(game)
    player.open("level=3&seed=5").type(line)
    misses = len([letter for letter in line if letter not in player.result[1]])
    text, _ = shared(player)
    title, row, outcome, rating, challenge = text.split("\n")
    assert (title, row.count("⚪"), len(row)) == ("Evil Hangman · Level 3", misses, len(line))
    assert "of 3 stars · Best possible: " in rating
    assert "dodged me" in outcome and player.result[1] not in text

    friend = new_player().open(challenge.rpartition("?")[2])
    assert friend.state == (game.pattern, game.left, "".join(game.guessed))
    expect(friend.page.locator("#aims")).to_contain_text(f"The score to beat: {misses} miss")
    friend.type(line)
    expect(friend.page.locator("#result-note")).to_contain_text("You tied with your friend")
    friend.press("Play level 4")
    expect(friend.page.locator("#aims")).not_to_contain_text("to beat")


def test_a_reload_keeps_enter_working_on_a_result_and_keeps_the_first_screen(player):
    player.open().set_up(guesses=1).type("e")
    player.reload().page.keyboard.press("Enter")
    assert player.state == ("----", 1, "")
    player.type("e")
    player.press("Change settings")
    expect(player.reload().page.get_by_test_id("start")).to_be_visible()


def test_one_game_that_is_finished_in_two_tabs_counts_once(player):
    player.open().set_up(guesses=2).type("e")
    other = player.another_tab().open()
    player.type("o")
    other.type("z")
    assert other.result[0] == "lost" and statistics(other, "games") == [(1, 0)]


def test_a_win_earns_stars_against_the_best_possible_and_the_ladder_shows_them(player):
    page = player.open("level=1&seed=38").page
    expect(page.locator("#target")).to_have_text("Top 11,000 words only Best possible: 0 misses")
    player.type(best_line(ladder_game(1, 38)))
    assert score(player) == ["0 misses", "0 best possible"]
    level = player.another_tab().open().button("Level 1, won")
    expect(level).to_have_accessible_description("3 of 3 stars")


@pytest.mark.slow
def test_a_win_does_not_wait_for_a_slow_proof_and_its_stars_follow(player):
    page = player.open("level=6&seed=66").page
    win(player)
    expect(page.locator("#result-stars .earned").first).to_be_visible()
    expect(page.locator("[data-figure=possible] b")).to_have_text(re.compile(r"\d+"))
    earned = page.locator("#result-stars .earned").count()
    player.press("New game")
    expect(player.button("Level 6, won")).to_have_accessible_description(f"{earned} of 3 stars")


def test_a_win_says_what_would_have_earned_another_star(player):
    player.open("level=1&seed=38").type("easiounrbl")
    expect(player.page.locator("#result-note")).to_have_text(
        "4 misses fewer would have earned another star."
    )
    player.press("Statistics")
    expect(player.page.locator("[data-row=stars1]")).to_contain_text("Won with 1 star")
    assert " par" not in player.page.inner_text("#stats table")


def test_a_lost_challenge_can_be_tried_again_and_a_won_one_opens_the_next_level(player):
    start = player.open("level=4&seed=2&beat=3").state
    player.type("zqxjvkwyfbghmp")
    player.press("Try it again")
    expect(player.page.locator("#aims")).to_contain_text("The score to beat: 3 misses")
    assert (player.state, win(player)) == (start, 4)
    expect(player.button("Play level 5")).to_be_visible()
    expect(player.another_tab().open().button("Level 5, open")).to_be_enabled()


def test_a_late_tap_does_not_cost_the_result(new_player):
    player = new_player(viewport=PHONE, has_touch=True).open("words=nine&length=4&guesses=1")
    player.type("e")
    guard = "() => getComputedStyle(document.querySelector('#result-actions')).animationDuration"
    assert player.page.evaluate(guard) == "1s"
    player.press("Play again")
    assert player.state == ("----", 1, "")
    player.press("Last result")
    expect(player.status).to_have_attribute("data-status", "lost")
    assert player.state == ("----", 0, "e")
