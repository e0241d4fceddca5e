"""Things that go wrong. Each ends with a page that plays, and with the stored data as it was."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.test_storage import FILL_STORAGE, PREFIX
from ui.model.views import SCREENS


def stored(player):
    return player.page.evaluate("({ ...localStorage })")


def with_a_game_and_a_result(player):
    player.open().set_up().type("eocgd")
    player.set_up().type("e")
    return stored(player)


def test_the_policy_is_on_and_refuses_a_script_that_is_not_ours(new_player):
    page = new_player(allowed="violates the following Content Security Policy").open().page
    page.evaluate("""() => document.body.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }))""")
    assert page.evaluate("window.ran") is None


def test_a_file_that_fails_to_arrive_later_can_be_asked_for_again(new_player):
    player = new_player(allowed="lab.zip.xz")
    before = with_a_game_and_a_result(player)
    player.page.route("**/lab.zip.xz", lambda route: route.abort())
    player.press("Lab")
    expect(player.page.locator("#notices")).to_contain_text("Check your connection")
    player.page.unroute_all()
    player.experiment("racquetball", games=10).to_contain_text("Done")
    assert stored(player).items() >= before.items()


def test_with_storage_full_it_plays_says_so_and_loses_nothing(player):
    before = with_a_game_and_a_result(player)
    player.page.evaluate(FILL_STORAGE)
    player.type("ocgd")
    assert player.reload().result == ("won", "good")
    player.page.evaluate(FILL_STORAGE)  # again, in case a record has shrunk
    player.press("Play again")
    player.type("zqxjkvw")
    player.press("Statistics")
    expect(player.page.locator("#stats-unsaved")).to_be_visible()
    results = {name: text for name, text in before.items() if ":result." in name}
    assert results and results.items() <= stored(player).items()


def test_records_from_a_newer_version_are_set_aside_whole(player):
    names = "game", "settings", "appearance", "result.1-a", "list.my-1", "strategy", "learned"
    newer = {PREFIX + name: json.dumps({"version": 99, "name": name}) for name in names}
    player.open().page.evaluate("records => Object.assign(localStorage, records)", newer)
    player = player.another_tab().open()
    player.set_up().type("eocgd")
    player.press("Dark theme")
    player.press("Statistics")
    expect(player.page.locator("[data-row=games] td").first).to_have_text("1")
    assert set(newer.values()) <= set(stored(player).values())


def test_the_worker_dies_in_mid_search_and_the_page_carries_on(new_player):
    player = new_player()
    player.page.add_init_script("""const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (...message) {
        post.apply(this, message);
        if ((this.asked = (this.asked ?? 0) + 1) < 6) return;
        this.terminate();
        window.died = this.dispatchEvent(new Event("error"));
      }""")
    page = player.open("length=9&guesses=5&cost=miss&moves=zqxjk").page
    assert "takes a limit of 7 misses, and you had 5" in player.summary()
    assert page.evaluate("window.died")
    player.press("Play again")
    assert player.state == ("-" * 9, 5, "")


def test_a_reload_in_the_middle_of_an_import_or_an_experiment(player):
    before = with_a_game_and_a_result(player)
    player.hold("**/readers.zip.xz")  # so that the import cannot finish before the reload
    player.give_file(b"ally\n" * 100_000).to_contain_text("Reading")
    assert (player.reload().state, stored(player)) == (("----", 6, "e"), before)
    player.experiment("racquetball", games=9_999_999)
    expect(player.page.locator("#lab-answer")).to_contain_text("So far")
    expect(player.reload().page.locator("#lab-games")).to_have_value("9999999")
    assert stored(player) == before
    player.experiment("racquetball", games=10).to_contain_text("Done")


# Presses a control, or fills one in, chosen by `draw`. Links, files and printing leave the page.
RANDOM_ACTION = """async ([draw, text]) => {
  const scope = document.querySelector("dialog[open]") ?? document;
  const leaves = "#export, #import, #own-open, #lists-pick, #lab-print, #retry";
  const controls = [...scope.querySelectorAll("button, input, select, textarea, summary")]
    .filter(control => control.checkVisibility() && !control.disabled && !control.matches(leaves))
    .filter(control => !control.closest("[inert]"));  // which only a script can press
  const isKey = control => control.closest("#keys");
  const pool = text.length % 2 ? controls : controls.filter(control => !isKey(control));
  const control = pool[Math.floor(draw * pool.length)];
  control.focus();
  if (control.matches("select")) control.selectedIndex = Math.floor(draw * 997) % control.length;
  else if (control.matches("input:not([type]), [type=search], textarea")) control.value = text;
  else return control.click();
  for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
}"""
TEXTS = ("", "3", "9", "12", "0", "-1", "0.5", "e", "_a__", "jazz", "<b>", "中", "ally beta cool")
KEYS = (*"etaoinsrz1!", "Escape", "Tab", "ArrowRight", "Backspace")


@pytest.mark.slow
@pytest.mark.parametrize("view", SCREENS)
def test_five_hundred_random_actions_from_each_view_raise_no_error(player, view):
    """Which controls are showing depends on the machine's speed. No order may raise an error."""
    rng = Random(view)
    page = player.open("words=nine").open(f"view={view}&words=common&length=9").page
    page.route("**/*embed=1*", lambda route: route.fulfill(body="", content_type="text/html"))
    for step in range(500):
        if step == 250:
            assert page.locator("[data-text='notice.error']").count() == 0
            page.go_back()
            player.wait().page.go_forward()
            player.wait()
        elif rng.random() < 0.25:
            page.keyboard.press(rng.choice(KEYS))
        else:
            page.evaluate(RANDOM_ACTION, [rng.random(), rng.choice(TEXTS)])
    assert page.locator("[data-text='notice.error']").count() == 0
