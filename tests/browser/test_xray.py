from time import time

from playwright.sync_api import expect

from engine import Rules, built_in, new_game
from tests.browser.player import NINE, PHONE

FIVE = [("----", 3), ("--e-", 2), ("-e--", 2), ("---e", 1), ("e--e", 1)]


def families(player):
    rows = player.page.get_by_test_id("family")
    return [
        tuple(row)
        for row in rows.evaluate_all("rows => rows.map(r => [r.dataset.pattern, +r.dataset.size])")
    ]


def test_the_xray_of_e_on_the_nine_words(player):
    page = player.open(f"{NINE}&xray=1").page
    player.type("e")
    assert families(player) == FIVE
    expect(page.locator("#families .kept")).to_contain_text("good ally cool")
    expect(page.locator("#split-note")).to_have_text("It kept the largest family.")
    expect(page.locator("#shrinking b")).to_have_text(["9", "3"])
    assert player.axe_violations() == []

    player.field("X-ray").and_(page.get_by_role("switch")).uncheck()
    expect(player.reload().page.locator("#xray")).to_be_hidden()


def xray(player, **settings):
    player.set_up(**settings).page.check("#xray-switch")
    player.page.mouse.move(0, 0)
    player.page.focus("#board")
    return player.page


def test_pointing_at_a_key_or_focusing_it_previews_its_split(regular):
    page = xray(regular)
    regular.button("e").hover()
    assert families(regular) == FIVE and page.locator(".kept").count() == 0
    page.mouse.move(0, 0)
    assert families(regular) == []
    regular.button("x").focus()
    assert families(regular) == [("----", 8), ("---x", 1)]
    assert regular.state == ("----", 7, "")


def test_undo_and_redo_step_through_the_game_even_from_its_end(regular):
    xray(regular, guesses=3)
    regular.type("eoz")
    for _ in range(2):
        regular.press("Undo")
    assert regular.state == ("----", 2, "e") and families(regular) == FIVE
    expect(regular.button("o")).not_to_have_attribute("aria-disabled", "true")
    regular.press("Redo")
    assert regular.reload().state == ("-oo-", 1, "eo")
    regular.press("Redo")
    assert regular.result == ("lost", "good")
    regular.press("Undo")
    regular.press("Undo")
    regular.type("a")
    expect(regular.button("Redo")).to_be_disabled()


def test_every_family_is_listed_and_the_words_can_be_searched(regular):
    page = xray(regular, words="full", length=11, guesses=20, host="honest")
    regular.button("e").focus()
    expected = new_game(built_in("full"), Rules(11, 20)).families("e")
    assert families(regular) == list(expected.items()) and len(expected) > 150
    page.fill("#xray-search", "Q_ash(")
    expect(page.locator("#xray-found")).to_contain_text("No word")
    page.fill("#xray-search", "c_nversa")
    expect(page.locator("#xray-words")).to_have_text("conversance conversancy")
    assert regular.state[2] == ""


def test_the_reason_is_the_hosts_own(regular):
    page = xray(regular, host="easy")
    regular.type("eo")
    expect(page.locator("#split-note")).to_contain_text("relented")
    expect(page.locator("#families .kept")).to_have_attribute("data-size", "1")


def test_the_link_button_works_in_mid_game_and_typing_works_after_the_switch(regular):
    regular.set_up().page.uncheck("#xray-switch")
    regular.page.check("#xray-switch")
    regular.type("e")
    regular.press("Link")
    assert regular.page.input_value("#share-link").endswith("&moves=e")
    regular.press("Close")


def test_on_a_phone_it_moves_no_key_and_a_held_key_costs_nothing(new_player):
    player = new_player(viewport=PHONE, has_touch=True, is_mobile=True).open(NINE)
    page, key = player.page, player.button("e")
    box = key.bounding_box()
    page.tap("#xray-switch")
    assert key.bounding_box() == box and page.locator("#families").bounding_box()["y"] < box["y"]

    page.wait_for_function("!document.getElementById('keys').getAnimations().length")
    devtools = page.context.new_cdp_session(page)
    finger = [{"x": box["x"] + 10, "y": box["y"] + 10}]

    def touch(held_seconds):
        """The events carry their own times, so the machine's speed plays no part."""
        start = time()
        for kind, points, at in ("touchStart", finger, 0), ("touchEnd", [], held_seconds):
            event = {"type": kind, "touchPoints": points, "timestamp": start + at}
            devtools.send("Input.dispatchTouchEvent", event)

    for held_seconds in 0.45, 1.2:
        touch(held_seconds)
        assert (player.state, families(player)) == (("----", 7, ""), FIVE)
    touch(0.05)
    assert (player.state, player.button("w").bounding_box()["y"]) == (("----", 6, "e"), box["y"])


def test_the_search_hint_is_not_cut_off(new_player):
    page = new_player(viewport=PHONE).open(f"{NINE}&xray=1").page
    for _ in "en", "zh":
        page.fill("#xray-search", page.get_attribute("#xray-search", "placeholder"))
        assert page.locator("#xray-search").evaluate("f => f.scrollWidth <= f.clientWidth")
        page.click("#language")
