"""Languages, themes, screen sizes and screen readers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, NINE, PHONE


@pytest.mark.parametrize(
    ("locale", "theme", "screen"), [("en-GB", "light", DESKTOP), ("zh-CN", "dark", PHONE)]
)
def test_axe_finds_nothing_on_any_screen(new_player, locale, theme, screen):
    player = new_player(locale=locale, color_scheme=theme, viewport=screen)
    page = player.open("words=nine&count=1&cost=free").page
    assert page.get_attribute("html", "lang") == locale[:2]
    assert page.get_attribute("html", "data-theme") == theme

    def check():
        assert player.axe_violations() == []
        assert player.overflow() == 0

    page.click("#options summary")
    page.fill("#guesses", "x")
    page.click("#start")
    check()
    page.fill("#guesses", "5")
    page.click("#start")
    for letters in "eo", "1", "cgz":
        player.type(letters)
        check()
    page.click("#about-open")
    check()


WATCH_LIVE_REGIONS = """() => {
  window.announced = [];
  const regions = document.querySelectorAll("[role=status], [role=alert], [aria-live]");
  const observer = new MutationObserver(changes =>
    announced.push(...changes.map(change => change.target.textContent)));
  for (const region of regions)
    observer.observe(region, { childList: true, characterData: true, subtree: true });
}"""


def test_a_screen_reader_hears_one_announcement_for_each_guess(player):
    player.open("words=nine&length=4&guesses=3&count=1").page.evaluate(WATCH_LIVE_REGIONS)
    player.type("eoz")
    assert player.page.evaluate("announced")[:3] == [
        "No, there is no E. The word has 4 letters: 4 blanks. 2 guesses left. 3 words remain.",
        "Yes! “O” appears 2 times. The word has 4 letters: blank, O, O, blank. 1 guess left. "
        "2 words remain.",
        "No, there is no Z. Out of guesses. The word was good.",
    ]


@pytest.mark.slow
def test_language_and_theme_switch_in_mid_game_and_are_remembered(player):
    player.open(f"{NINE}&moves=e&lang=en").press("Dark theme")
    player.switch_to("zh")
    expect(player.status).to_contain_text("可惜，没有 E。")
    expect(player.button("E，没猜中")).to_be_visible()
    assert re.findall("[a-z]{2,}", player.page.inner_text("main")) == []
    expect(player.reload().page).to_have_title("邪恶猜词")
    expect(player.open().button("深色模式")).to_have_attribute("aria-pressed", "true")
    expect(player.open("lang=en").page).to_have_title("Evil Hangman")


def test_the_longest_word_is_readable_on_the_narrowest_screen(new_player):
    player = new_player(viewport={"width": 320, "height": 568})
    tiles = player.open("length=32&guesses=1000000&count=1&moves=e").page.locator("#pattern span")
    assert tiles.count() == 32 and tiles.first.bounding_box()["width"] > 20
    assert player.overflow() == 0


def test_about_shows_the_licences(player):
    player.open().press("About")
    about = player.page.get_by_role("dialog")
    expect(about.locator("pre").first).to_contain_text("Copyright (c) J Ross Beresford 1993-1999")
    about.get_by_text("WordNet", exact=True).click()
    expect(about.get_by_text("WordNet 3.0 Copyright 2006")).to_be_visible()
    links = about.get_by_role("link").evaluate_all("links => links.map(link => link.href)")
    assert [player.page.request.get(link).status for link in links] == [200] * 10


IS_COVERED = """() => {
  const { x, y, width, height } = document.activeElement.getBoundingClientRect();
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  return !top || top.closest(".actions, .runner")?.contains(document.activeElement) === false;
}"""


def test_the_button_that_stays_in_reach_never_covers_the_focus(new_player):
    player = new_player(viewport=PHONE).open(NINE)
    page = player.page

    def tab_to(last):
        while not page.locator(last).evaluate("control => control.matches(':focus')"):
            page.keyboard.press("Tab")
            assert not page.evaluate(IS_COVERED), page.evaluate("document.activeElement.outerHTML")

    player.press("New game")
    page.click("#options summary")
    page.focus("#setup-title")
    tab_to("#start")
    player.experiment("wins", games=0)
    page.focus("[name=experiment]:checked")
    tab_to("#lab-run")


def test_the_letter_keys_are_one_stop_with_arrows_inside(player):
    keys = player.open(NINE).page.keyboard
    player.page.focus("#letter")
    for key in "Tab", "ArrowRight", "ArrowDown", "ArrowRight", "Space":
        keys.press(key)
    assert player.state == ("----", 6, "d")
    keys.press("Tab")
    expect(player.button("Hint")).to_be_focused()
    keys.press("Shift+Tab")
    expect(player.button("D, miss")).to_be_focused()


def test_a_screen_reader_hears_a_refusal_each_time_but_no_reply_twice(player):
    player.open(f"{NINE}&moves=e").page.evaluate(WATCH_LIVE_REGIONS)
    player.page.check("#xray-switch")
    player.type("ee")
    assert player.page.evaluate("announced") == ["You already tried E. Pick another letter."] * 2
