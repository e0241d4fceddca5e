import pytest
from playwright.sync_api import expect

from tests.browser.player import NINE, PHONE


def grades(player):
    expect(player.page.locator("#review-proof")).to_have_attribute("data-text", "review.proved")
    return player.page.locator("[data-grade]").evaluate_all("all => all.map(g => g.dataset.grade)")


def test_the_review_finds_the_guess_that_lost_and_offers_another_try(regular):
    page = regular.set_up(guesses=7).page
    regular.type("ezocqgx")
    assert grades(regular) == ["best", "safe", "best", "best", "safe", "best", "fatal"]
    expect(page.locator("#verdict")).to_contain_text("Guess 7, X, lost the game.")
    expect(page.locator("#verdict")).to_contain_text("D would have kept the win.")
    assert len(page.workers) == 1
    assert regular.axe_violations() == []
    regular.press("Try again from here: guess 5, Q")
    assert regular.state == ("-oo-", 3, "ezoc")
    expect(page.locator("#review")).to_be_hidden()
    regular.type("gd")
    expect(page.locator("#verdict")).to_have_text("The win was never in doubt.")


def test_a_game_that_was_never_sure_gives_par(regular):
    regular.set_up(guesses=2).type("eo")
    expect(regular.page.locator("#verdict")).to_contain_text("par is 5, and you had 2")


def test_the_cheat_is_replayed_and_the_word_is_defined(regular):
    page = regular.set_up(guesses=3).page
    regular.type("eog")
    expect(page.locator("#cheat p")).to_contain_text(
        ["holding “deal”", "drops “deal”, which has the E", "holding “good”", "for “cool”"]
    )
    expect(page.locator("#cheat .mini [aria-hidden]")).to_have_text(["cool"] * 4)
    expect(page.locator("#definition")).to_contain_text("adjective: neither warm nor very cold")


@pytest.mark.slow
def test_with_no_worker_it_is_worked_out_in_the_page(new_player):
    player = new_player(viewport=PHONE, locale="zh-CN", color_scheme="dark")
    player.page.add_init_script("Worker = class { constructor() { throw Error() } }")
    page = player.open(f"{NINE}&moves=ezocqgx&xray=1").page
    expect(page.locator("#verdict")).to_contain_text("输在第 7 步")
    assert (player.axe_violations(), player.overflow()) == ([], 0)


@pytest.mark.slow
def test_a_guess_that_is_too_hard_is_marked_as_only_bounded(player):
    # The worker is asked for no effort at all at first, as if the position were very hard.
    player.page.add_init_script("""const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (text) {
        post.call(this, text.replace?.(", 10000]", ", 0]") ?? text);
      }""")
    page = player.open("length=6&guesses=3&cost=miss&moves=zqx").page
    expect(page.locator("#review-proof")).to_contain_text("too hard")
    expect(page.locator("[data-proved=false]").first).to_contain_text("Not fully proved")
    player.press("Think longer")
    assert len(grades(player)) == page.locator("[data-proved=true]").count() == 3


@pytest.mark.slow
def test_an_offensive_word_is_starred_and_not_defined(player):
    for query in "bitch&length=5&guesses=1&moves=b", "shit&length=4&guesses=3&moves=sit":
        definition = player.open(f"words=list:{query}").page.locator("#definition span")
        expect(definition).to_have_attribute("data-text", "definition.none")
        assert "*" in player.result[1]
