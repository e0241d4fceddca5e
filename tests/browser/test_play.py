"""Whole games, as a player meets them."""

import pytest
from playwright.sync_api import expect

from engine import HOSTS, Rules, built_in, new_game
from tests.browser.player import NINE, PHONE


def test_one_press_starts_a_game_on_the_full_dictionary(player):
    player.open().press("Play")
    assert player.state == ("-------", 16, "")
    expect(player.page.get_by_test_id("count")).to_be_hidden()
    assert player.hook("count") is None
    player.type("eaiotns")
    assert player.state == ("----in-", 9, "eaiotns")


def test_a_win_by_touch_and_then_another_game(new_player):
    player = new_player(viewport=PHONE, has_touch=True, is_mobile=True).open(f"{NINE}&count=1")
    assert player.hook("count") == "9"
    for letter in "eo":
        player.button(letter).tap()
    assert (player.state, player.hook("count")) == (("-oo-", 5, "eo"), "2")
    expect(player.button("E, miss")).to_be_disabled()
    expect(player.button("O, hit")).to_be_disabled()
    for letter in "cgd":
        player.button(letter).tap()
    assert player.result == ("won", "good")
    expect(player.page.get_by_role("heading", name="You win!")).to_be_visible()
    player.press("Play again")
    assert (player.state, player.result) == (("----", 7, ""), ("playing", ""))
    expect(player.button("e")).to_be_enabled()


def test_a_loss_by_keyboard_alone(player):
    keys = player.open("words=nine").page.keyboard
    player.field("Guesses").focus()
    keys.press("ControlOrMeta+a")
    keys.type("2\n")
    expect(player.page.locator(".balloon:not(.popped)")).to_have_count(2)
    player.type("ez")
    assert player.result == ("lost", "good")
    expect(player.page.get_by_text("3 words still fit")).to_be_visible()
    expect(player.page.locator(".balloon:not(.popped)")).to_have_count(0)
    player.type("o")
    assert player.state == ("----", 0, "ez")
    expect(player.button("Play again")).to_be_focused()
    keys.press("Enter")
    assert player.state == ("----", 2, "")


PRESS_AND_LOOK = """key => {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const hook = name => document.querySelector(`[data-testid=${name}]`);
  const saved = JSON.parse(shell.device.read(shell.device.names("game.")[0])).moves;
  return [hook("status").dataset.status, hook("answer").textContent, saved];
}"""


def test_a_guess_is_answered_and_saved_without_waiting_for_a_frame(player):
    page = player.open("words=nine&length=4&guesses=2").page
    assert page.evaluate(PRESS_AND_LOOK, "e") == ["playing", "", "e"]
    assert page.evaluate(PRESS_AND_LOOK, "z") == ["lost", "good", "ez"]


PRESS_AND_WATCH = """async key => {
  const moving = () => document.getElementById("pattern").getAnimations({ subtree: true }).length;
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  await new Promise(requestAnimationFrame);
  const inFirstFrame = moving();
  for (let frames = 0; frames < 60 && !moving(); frames++) await new Promise(requestAnimationFrame);
  return [inFirstFrame, moving()];
}"""


def test_new_tiles_are_painted_before_they_move(new_player):
    page = (
        new_player(reduced_motion="no-preference")
        .open("words=nine&length=4&guesses=5&moves=e")
        .page
    )
    assert page.evaluate(PRESS_AND_WATCH, "o") == [0, 2]


def test_the_browser_keeps_every_key_but_a_guess(player):
    page = player.open("words=nine&length=4&guesses=5").page
    page.evaluate("taken = []")
    page.evaluate("addEventListener('keydown', e => e.defaultPrevented && taken.push(e.key))")
    for key in "e", "Space", "Tab", "Control+b", "ArrowDown", "/":
        page.get_by_test_id("pattern").click()
        page.keyboard.press(key)
    assert page.evaluate("taken") == ["e", "/"]


def test_a_keyboard_can_skip_the_header_and_start_with_enter(player):
    keys = player.open("words=nine").page.keyboard
    keys.press("Tab")
    expect(player.button("Skip to the content")).to_be_focused()
    keys.press("Enter")
    expect(player.page.get_by_role("main")).to_be_focused()
    keys.press("Enter")
    assert player.state == ("----", 16, "")


def test_holding_enter_on_the_last_key_does_not_skip_the_result(player):
    player.open("words=nine&length=4&guesses=1").button("e").focus()
    for _ in range(3):
        player.page.keyboard.down("Enter")
    assert player.result == ("lost", "good")


def test_a_double_tap_does_not_skip_the_result(new_player):
    player = new_player(viewport=PHONE).open("words=nine&length=4&guesses=1")
    player.button("z").dblclick()
    assert player.result == ("lost", "deal")


def test_the_switches_and_options_set_the_rules(player):
    player.open().field("Show count").check()
    player.page.get_by_text("More options").click()
    player.field("Classic rule: only misses count").check()
    expect(player.field("Misses")).to_have_value("16")
    player.field("Word list").select_option("nine")
    expect(player.field("Word length")).to_have_value("4")
    player.field("Opponent").select_option("obscure")
    expect(player.page.get_by_text("never heard of")).to_be_visible()
    player.press("Fewer guesses")
    player.press("Play")
    player.type("e")
    assert (player.state, player.hook("count")) == (("--e-", 15, "e"), "2")


def test_new_game_can_be_taken_back(player):
    player.open(f"{NINE}&moves=e").press("New game")
    player.type("o")
    player.press("Back to the game")
    assert player.state == ("----", 6, "e")


@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.slow
def test_a_link_plays_as_it_does_on_cpython(player, host):
    game = new_game(built_in("common"), Rules(6, 8, ties="rightmost"), host, seed=77)
    for letter in "etaoinsr":
        game = game.guess(letter)
    player.open(f"words=common&length=6&guesses=8&ties=rightmost&host={host}&seed=77&moves=etao")
    player.type("insr")
    expect(player.status).not_to_have_attribute("data-status", "playing")
    assert (player.state[0], player.result) == (game.pattern, (game.status, game.answer))
