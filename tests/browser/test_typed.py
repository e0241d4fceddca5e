"""What people type, and what must come of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import NINE

UNTOUCHED = ("-------", 16, "")


def submit(player, length="7", guesses="16"):
    if player.button("New game").is_visible():
        player.press("New game")
    player.field("Word length").fill(length)
    player.field("Guesses").fill(guesses)
    player.press("Play")
    return player


@pytest.fixture
def playing(regular):
    return submit(regular)


def expect_to_be_asked_again(player, name, text, message):
    expect(player.page.get_by_role("alert").filter(has_text=message)).to_be_visible()
    expect(player.field(name)).to_be_focused()
    expect(player.field(name)).to_have_attribute("aria-invalid", "true")
    expect(player.field(name)).to_have_value(text)
    expect(player.page.get_by_test_id("pattern")).to_be_hidden()


def short(text):
    return ascii(text[:9])


@pytest.mark.parametrize("text", ["-41", "137", "0", "abc", "4.5", "", "9" * 5000, "27"], ids=short)
def test_a_bad_length_is_asked_again(regular, text):
    submit(regular, length=text)
    expect_to_be_asked_again(regular, "Word length", text, "2–26, 31, or 32")


@pytest.mark.parametrize("text", ["0", "-1", "x", "", "9" * 5000], ids=short)
def test_bad_guesses_are_asked_again(regular, text):
    submit(regular, guesses=text)
    expect_to_be_asked_again(regular, "Guesses", text, "positive whole number")


@pytest.mark.parametrize("text", ["27", "1000000", "9" * 1000], ids=short)
def test_any_number_of_guesses_is_accepted(regular, text):
    submit(regular, guesses=text).type("z")
    assert regular.state == ("-------", int(text) - 1, "z")
    assert regular.overflow() == 0


@pytest.mark.parametrize("text", [" 7 ", "７"], ids=short)
def test_other_spellings_of_a_number(regular, text):
    assert submit(regular, text, text).state == ("-------", 7, "")


def test_a_corrected_field_loses_its_message(regular):
    submit(regular, "137", "x").field("Word length").fill("5")
    expect(regular.page.locator("#setup-error p")).to_have_text([re.compile("^Guesses")])
    assert submit(regular, guesses="1,000").state == ("-------", 1000, "")


def test_the_steppers_skip_lengths_that_no_word_has(regular):
    submit(regular, "26", "1").press("New game")
    regular.press("Longer word")
    regular.press("Fewer guesses")
    regular.press("Play")
    assert regular.state == ("-" * 31, 1, "")


def key_down(player, **event):
    """A key that Playwright's keyboard lacks, sent as Chromium's own input would send it."""
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", **event})


def phone_key(player, text):
    key_down(player, key="Unidentified", windowsVirtualKeyCode=229)
    player.page.keyboard.insert_text(text)


WAYS_TO_GUESS_E = {
    "capital": lambda player: player.page.keyboard.press("Shift+E"),
    "full-width key": lambda player: key_down(player, key="ｅ"),
    "full-width text": lambda player: player.field("Type a letter").fill("ｅ"),
    "in the field": lambda player: player.field("Type a letter").press("e"),
    "phone": lambda player: phone_key(player, "e"),
}


@pytest.mark.parametrize("way", WAYS_TO_GUESS_E)
def test_one_guess_of_e(playing, way):
    WAYS_TO_GUESS_E[way](playing)
    assert playing.state == ("-------", 15, "e")
    expect(playing.status).to_contain_text("No, there is no E.")


def test_a_tried_letter_or_a_held_key_spends_nothing(playing):
    for _ in range(5):
        playing.page.keyboard.down("e")
    playing.page.keyboard.up("e")
    expect(playing.status).to_contain_text("already tried E")
    playing.type("a")
    playing.button("E, miss").press("Enter")
    expect(playing.status).to_contain_text("already tried E")
    assert playing.state == ("-------", 14, "ea")


@pytest.mark.parametrize("text", ["1", "ab", "😀", "中", "é"], ids=short)
def test_text_that_is_not_a_letter_spends_nothing(playing, text):
    phone_key(playing, text)
    expect(playing.status).to_have_text("Type just one letter, from A to Z.")
    expect(playing.field("Type a letter")).to_have_value("")
    assert playing.state == UNTOUCHED


@pytest.mark.parametrize("key", ["1", "é", "中"], ids=short)
def test_a_key_that_is_not_a_letter_spends_nothing(playing, key):
    key_down(playing, key=key)
    expect(playing.status).to_have_text("Type just one letter, from A to Z.")
    assert playing.state == UNTOUCHED


@pytest.mark.parametrize("keys", ["Control+r", "Meta+c", "Alt+d", "Tab", "F5", "Space"])
def test_the_browsers_own_keys_are_left_to_it(playing, keys):
    playing.page.evaluate("void (onkeydown = event => (window.lastKey = event))")
    before = playing.status.text_content()
    playing.page.keyboard.press(keys)
    assert playing.page.evaluate("lastKey.defaultPrevented") is False
    assert (playing.state, playing.status.text_content()) == (UNTOUCHED, before)


def test_pinyin_is_no_guess_until_it_is_finished(playing):
    devtools = playing.page.context.new_cdp_session(playing.page)
    key_down(playing, key="Process", windowsVirtualKeyCode=229)
    devtools.send("Input.imeSetComposition", {"text": "e", "selectionStart": 1, "selectionEnd": 1})
    expect(playing.field("Type a letter")).to_have_value("e")
    assert playing.state == UNTOUCHED
    devtools.send("Input.insertText", {"text": "e"})
    assert playing.state == ("-------", 15, "e")
    expect(playing.status).to_contain_text("No, there is no E.")


def test_typing_elsewhere_is_no_guess(playing):
    playing.press("About")
    playing.type("e")
    playing.page.keyboard.press("Escape")
    playing.press("New game")
    playing.field("Guesses").press_sequentially("a")
    assert "a" in playing.field("Guesses").input_value()
    playing.press("Back to the game")
    assert playing.state == UNTOUCHED


def test_a_bad_link_plays_its_valid_part_and_says_so_in_plain_text(player):
    player.open("length=abc&guesses=9&host=</div><img src=x>&moves=ee1")
    assert player.state == ("-------", 8, "e")
    notices = player.page.locator("#notices")
    for text in "length=“abc”", "host=“</div><img src=x>”", "moves=“ee1”":
        expect(notices).to_contain_text(text)
    expect(notices.locator("img")).to_have_count(0)
    player.press("OK")
    expect(notices).to_be_hidden()
    assert player.open(NINE).page.locator("#notices").is_hidden()
