"""The imp's speech bubble and face, and the scenery of the ladder."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.browser.test_access import WATCH_LIVE_REGIONS
from tests.browser.test_ladder import win
from tools.project import ROOT

LEVEL = "level=1&seed=38"
DAILY = "daily=2026-12-30&moves=b"
SCREENS = (320, 568), (360, 640), (375, 720), (390, 844), (568, 320), (768, 1024), (1920, 1080)

# The lines whose bubble leaves the scene or covers its caption.
MISFITS = """([keys, word]) => keys.filter(key => {
  const bubble = document.querySelector("#imp-line p"), caption = document.getElementById("terms");
  shell.say(bubble, key, { word, letter: "W" });
  const [box, scene, terms] = [bubble, bubble.closest("#scene"), caption]
    .map(element => element.getBoundingClientRect());
  const isInside = box.left >= scene.left && box.right <= scene.right
    && box.top >= scene.top && box.bottom <= scene.bottom;
  const coversCaption = getComputedStyle(caption).opacity === "1" && box.left < terms.right
    && box.right > terms.left && box.top < terms.bottom && box.bottom > terms.top;
  return !isInside || coversCaption;
})"""

# What is wrong with the imp's place, and with its bubble's.
FAULTS = """() => {
  const [imp, bubble, scene, xray] = ["#imp", "#imp-line p", "#scene", "#xray-control"]
    .map(selector => document.querySelector(selector).getBoundingClientRect());
  const meets = (a, b) => a.left < b.right && a.right > b.left
    && a.top < b.bottom && a.bottom > b.top;
  const faults = {
    tiny: imp.width < 44,
    outside: !meets(imp, scene) || bubble.top < scene.top || bubble.bottom > scene.bottom,
    covered: meets(imp, xray) || meets(bubble, xray),
  };
  return Object.keys(faults).filter(name => faults[name]);
}"""


def expect_imp(player, mood, said):
    """`said` is a part of its line, or "" if it is silent."""
    expect(player.page.locator("#imp")).to_have_attribute("data-face", mood)
    bubble = expect(player.page.get_by_test_id("imp"))
    if said:
        bubble.to_contain_text(said)
    else:
        bubble.to_be_empty()


def test_the_imp_follows_a_game_through_undo_a_reload_a_loss_and_playing_on(new_player):
    player = new_player(viewport=PHONE).open(LEVEL)
    page = player.page
    expect_imp(player, "smug", "")
    page.evaluate(WATCH_LIVE_REGIONS)
    keys = page.locator("#keys").bounding_box()

    player.type("e")
    expect_imp(player, "worried", "Quick, move the E! Sorry, BETTED!")
    assert page.locator("#keys").bounding_box() == keys
    [heard] = page.evaluate("announced")
    assert heard.startswith("Yes! “E” appears once.")
    assert heard.endswith("The imp says: “Quick, move the E! Sorry, BETTED!”")
    assert player.axe_violations() == []

    player.type("a")
    expect_imp(player, "panicked", "BOTTLE")
    assert page.evaluate("document.querySelector('#imp').getAnimations().length") == 0
    page.check("#xray-switch")
    player.press("Undo")
    expect_imp(player, "worried", "BETTED")
    player.press("Redo")
    page.uncheck("#xray-switch")
    expect_imp(player, "panicked", "BOTTLE")
    player.reload().switch_to("zh")
    expect_imp(player, "panicked", "好吧，A 给你！再见了，BOTTLE……")

    page.focus("#board")
    player.type("s")
    expect_imp(player, "panicked", "")
    player.type("iounrld")
    expect_imp(player, "gloating", "我作弊？")
    page.click("#play-on")
    expect_imp(player, "panicked", "")
    player.type("zb")  # Z takes the turn on which it would relent
    expect_imp(player, "trapped", "BATTLE")
    page.click("#new-game")
    expect_imp(player, "smug", "")


@pytest.mark.parametrize(
    "query",
    [
        "level=8&seed=2&plain=1",
        "level=8&seed=2&lock=1",
        "lesson=levels&first=8&last=9",
        "words=common&length=5&guesses=20&host=mystery",
    ],
)
def test_it_is_silent_and_gives_nothing_away(player, query):
    page = player.open(query).page
    balloons = page.locator(".balloon:not(.popped)")
    tried = player.state[2]
    player.type("".join(letter for letter in "aeiourst" if letter not in tried)[:4])
    expect(balloons).to_have_count(player.state[1])
    expect_imp(player, "smug", "")
    assert "imp" not in player.status.text_content()
    stage = "morning" if "plain" in query or "mystery" in query else "storm"
    expect(page.locator("#scene")).to_have_attribute("data-stage", stage)


def test_every_line_fits_the_scene_on_every_screen(player):
    phrases = json.loads((ROOT / "static/locales/en.json").read_bytes())
    keys = [key for key in phrases if key.startswith("imp.") and key != "imp.says"]
    for query, word in ("level=8&seed=2&moves=a", "COMMONWEALS"), (DAILY, "MOMENTUM"):
        player.open(query)
        for language in "en", "zh":
            player.switch_to(language)
            for width, height in SCREENS:
                player.page.set_viewport_size({"width": width, "height": height})
                assert player.page.evaluate(MISFITS, [keys, word]) == [], (query, width, language)


def test_the_imp_can_be_seen_on_every_screen_in_play_and_at_the_result(player):
    page = player.open(LEVEL).page
    for letters, mood, said in ("e", "worried", "BETTED"), ("asiounrld", "gloating", "Me, cheat?"):
        player.type(letters)
        expect_imp(player, mood, said)
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(FAULTS) == [], (mood, width)


def test_on_a_small_phone_a_levels_tip_gives_way_to_the_imp_but_a_challenge_stays(new_player):
    player = new_player(viewport=PHONE).open(f"{LEVEL}&beat=3")
    tip, challenge = player.page.locator("#aims p").all()
    expect(tip).to_be_visible()
    player.type("e")
    expect(tip).to_be_hidden()
    expect(challenge).to_be_visible()
    player.page.set_viewport_size(DESKTOP)
    expect(tip).to_be_visible()


@pytest.mark.slow
def test_the_scene_changes_as_the_ladder_climbs(player):
    scene = expect(player.open().page.locator("#scene"))
    player.page.click("#climb")
    for level in 1, 2, 3:
        assert win(player) == level
        scene.to_have_attribute("data-stage", "morning")
        expect(player.page.locator("#imp")).to_have_attribute("data-face", "beaten")
        player.page.click("#again")
    scene.to_have_attribute("data-stage", "sunset")
    player.page.click("#new-game")
    expect(player.reload().page.locator("#setup")).to_be_visible()
    scene.to_have_attribute("data-stage", "sunset")
