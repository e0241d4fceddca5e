"""Par, hints and the perfect host, in the page."""

import pytest
from playwright.sync_api import expect

from engine import Rules, built_in, new_game, par
from tests.browser.player import NINE, copy_of_source
from tools.build import build_site
from tools.serve import serving


def par_line(player):
    return player.page.locator("#par-text")


def test_the_set_up_shows_par_and_offers_it(player):
    expect(par_line(player.open())).to_contain_text("Par is 16: with that many")
    player.field("Word length").fill("4")
    expect(par_line(player)).to_contain_text("Par is 17. With fewer")
    player.page.get_by_text("More options").click()
    player.field("Classic rule: only misses count").check()
    player.press("Use 14")
    expect(player.button("Play")).to_be_focused()
    player.press("Play")
    assert player.state == ("----", 14, "")


@pytest.mark.slow
def test_following_the_hints_beats_the_perfect_host_at_the_default_settings(player):
    player.open("host=perfect").press("Play")
    while player.result[0] == "playing":
        tried = player.state[2]
        player.press("Hint")
        expect(player.status).to_contain_text("sure")
        advised = player.page.locator(".advised")
        letter = advised.text_content()
        advised.click()
        expect(player.page.get_by_test_id("guessed")).to_have_text(tried + letter)
    assert (player.result[0], player.state[1]) == ("won", 0)


@pytest.mark.slow
def test_a_hint_admits_that_the_game_is_no_longer_sure(player):
    player.open("words=nine&length=4&guesses=3").press("Hint")
    expect(player.status).to_contain_text(
        "No letters can beat this opponent now. The likeliest is E"
    )
    assert player.state == ("----", 3, "")
    assert player.open(f"{NINE}&moves=e").axe_violations() == []


@pytest.fixture(scope="session")
def own_list(tmp_path_factory):
    """A site whose dictionary has changed, so that its book no longer applies."""
    source, site = copy_of_source(tmp_path_factory), tmp_path_factory.mktemp("site")
    words = [word for word in built_in("full") if word != "abandon"]
    (source / "data/dictionary.txt").write_text("\n".join(words))
    build_site(site, source)
    with serving(site) as address:
        yield address, words


@pytest.mark.slow
@pytest.mark.parametrize("has_workers", [True, False])
def test_par_for_a_list_with_no_book(new_player, own_list, has_workers):
    address, words = own_list
    player, workers = new_player(address), []
    player.page.on("worker", lambda worker: workers.append(worker))
    if not has_workers:
        player.page.add_init_script("Worker = class { constructor() { throw Error() } }")
    shown = player.open("words=nine").page.evaluate("""() => {  // in one go, before it can finish
      const [words, length, text, cancel] = ["words", "length", "par-text", "par-button"]
        .map(id => document.getElementById(id));
      [words.value, length.value] = ["full", "6"];
      length.dispatchEvent(new Event("input", { bubbles: true }));
      const before = [text.textContent, cancel.textContent];
      cancel.click();
      return before;
    }""")
    assert shown[0].startswith("Working out par: between") and shown[1] == "Cancel"
    expect(par_line(player)).to_contain_text("is between")
    player.field("Word length").fill("13")
    expect(par_line(player)).to_contain_text(f"Par is {par(words, 13)}:")
    assert bool(workers) == has_workers


@pytest.mark.slow
def test_letters_typed_while_the_host_thinks_are_played_in_order(new_player, own_list):
    player = new_player(own_list[0]).open("length=8&guesses=14&host=perfect")
    player.type("esa")
    expect(player.page.get_by_test_id("guessed")).to_have_text("esa")


JUST_SHORT_OF_PAR = "words=common&length=4&guesses=13&cost=miss&host=perfect&moves=h"


def test_a_hint_shows_its_progress_and_stops_at_its_limit_or_at_a_guess(player):
    player.open(JUST_SHORT_OF_PAR).page.evaluate("""() => {  // it may be gone before we could look
      const line = document.querySelector("#scene .thinking");
      new MutationObserver(() => (window.showedProgress ||= line.textContent.includes("%")))
        .observe(line, { childList: true, subtree: true, characterData: true });
    }""")
    player.press("Hint")
    expect(player.status).to_contain_text("Not proved yet")
    assert player.page.evaluate("window.showedProgress")
    player.page.evaluate("""() => {
      for (const key of ["#hint", "#keys [value=z]"]) document.querySelector(key).click();
    }""")
    expect(player.page.get_by_test_id("guessed")).to_have_text("hz")
    expect(player.page.locator("#scene .thinking")).to_have_text("Thinking…")


@pytest.mark.slow
def test_the_worker_thinks_between_guesses_and_the_summary_needs_no_press(player):
    game = new_game(built_in("common"), Rules(6, 3), "perfect")
    with player.page.expect_worker():
        player.open("words=common&length=6&guesses=3&host=perfect")
    for letter in "ejg":
        player.page.wait_for_timeout(1500)  # a player's pace; the verdict is the same at any
        player.type(letter)
        game = game.guess(letter)
        expect(player.page.get_by_test_id("guessed")).to_have_text("".join(game.guessed))
        assert player.state[0] == game.pattern
    expect(player.page.locator("#grades-summary")).to_contain_text("17")
    expect(player.page.locator("#grades-summary")).to_be_visible()
    while len(player.page.workers) > 1:  # a second one may still be closing
        player.page.wait_for_timeout(100)
    assert player.page.workers
