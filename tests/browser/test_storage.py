"""What a reload keeps, and what happens when storage fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import NINE

PREFIX = "evil-hangman:/site/:"

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, {
    configurable: true,
    get() { throw new DOMException("Access is denied.", "SecurityError"); },
  });
"""


def test_a_reload_or_a_new_visit_keeps_the_game_and_the_settings(player):
    player.open().field("Word length").fill("5")
    player.field("Show count").check()
    player.page.get_by_text("More options").click()
    player.field("Opponent").select_option("honest")
    expect(player.reload().field("Word length")).to_have_value("5")
    player.press("Play")
    player.type("eao")
    state, count = player.state, player.hook("count")
    assert (player.reload().state, player.hook("count")) == (state, count)
    later = player.another_tab().open()
    assert later.state == state
    later.press("New game")
    later.page.get_by_text("More options").click()
    expect(later.field("Opponent")).to_have_value("honest")


@pytest.mark.slow
def test_a_link_ignores_and_spares_what_the_player_has_saved(player):
    player.open().page.get_by_text("More options").click()
    player.field("Classic rule: only misses count").check()
    player.press("Play")
    player.type("q")
    player.open(NINE).type("eo")
    assert player.reload().state == ("-oo-", 5, "eo")
    assert player.open(NINE).state == ("----", 7, "")
    assert player.open().state == ("-------", 15, "q")


@pytest.mark.slow
def test_two_tabs_keep_their_own_games(player):
    other = player.another_tab().open()
    player.open().press("Play")
    player.type("e")
    other.press("Play")
    other.type("z")
    assert player.reload().state == ("-------", 15, "e")


def test_with_storage_blocked_it_plays_and_a_reload_still_keeps_the_game(player):
    player.page.add_init_script(BLOCK_STORAGE)
    player.open().press("Play")
    player.type("e")
    player.switch_to("zh")
    assert player.reload().state == ("-------", 15, "e")
    expect(player.page).to_have_title("邪恶猜词")


def test_corrupt_records_are_set_aside_and_it_plays(player):
    records = {"game": "{", "settings": "[" * 100_000, "appearance": "null"}
    player.open().page.evaluate(
        "records => Object.assign(localStorage, records)",
        {PREFIX + name: text for name, text in records.items()},
    )
    expect(player.open().page.locator("#notices")).to_contain_text("set aside")
    player.press("Play")
    player.type("e")
    assert player.state == ("-------", 15, "e")
    assert player.page.evaluate(f"localStorage['{PREFIX}game.unreadable.1']") == "{"


FILL_STORAGE = """() => {
  for (let size = 1 << 22, i = 0; size >= 1; i++) {
    try { localStorage["another site " + i] = "x".repeat(size); } catch { size >>= 1; }
  }
  const last = Object.keys(localStorage).find(key => key.startsWith("another site"));
  try { for (;;) localStorage[last] += "x"; } catch {} // the room that is too small for a new key
}"""


def test_full_storage_is_told_at_once_and_a_backup_saves_what_did_not_fit(player):
    player.open().page.evaluate(FILL_STORAGE)
    player.set_up(guesses=2).type("e")
    expect(player.page.locator("#full")).to_contain_text("storage is full")
    assert player.axe_violations() == []
    player.type("o")
    names = json.loads(player.download("Save a backup"))["records"]
    assert sum(name.startswith("result.") for name in names) == 1
    player.press("OK")
    player.press("Play again")
    player.type("e")
    expect(player.page.locator("#full")).to_be_hidden()
