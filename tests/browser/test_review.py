import pytest
from playwright.sync_api import expect

from tests.browser.player import NINE, PHONE

TRAPPED = "length=7&guesses=16&moves=eaioutnsrlcdmpbh"  # the first game of many a new player


def grades(player):
    """The letters and the grade of each row."""
    expect(player.page.locator("#review-proof")).to_have_attribute("data-text", "review.proved")
    rows = player.page.locator("[data-grade]").all()
    letters = ["".join(row.locator(".chip").all_text_contents()) for row in rows]
    return dict(zip(letters, (row.get_attribute("data-grade") for row in rows), strict=True))


def test_the_review_finds_the_guess_that_lost_and_offers_another_try(regular):
    page = regular.set_up(guesses=7).page
    regular.type("ezocqgx")
    expect(page.locator("#verdict")).to_have_text(
        "Guess 2, Z, left you fewer guesses to spare. From there, L G O D beats this opponent. "
        "You could still have won as late as guess 7, X, when only one word fitted."
    )
    expect(page.locator("#key-words")).to_have_text("good ally cool")
    assert regular.axe_violations() == []
    regular.press("Try again from guess 2")
    assert regular.state == ("----", 6, "e")
    expect(page.locator("#review")).to_be_hidden()


def test_the_grades_are_folded_and_like_rows_are_merged(regular):
    page = regular.set_up(guesses=7).page
    regular.type("ezocqgx")
    page.get_by_text("What if it had been perfect?").click()
    expected = {"e": "best", "z": "safe", "oc": "best", "q": "safe", "g": "best", "x": "slip"}
    assert grades(regular) == expected
    expect(page.locator("#grades")).to_contain_text("D would have kept the sure win.")
    assert len(page.workers) == 1 and regular.axe_violations() == []
    expect(page.locator("#grades button")).to_have_count(0)


def test_after_a_retry_hint_follows_the_review_even_in_another_tab(player):
    page = player.open("level=1&seed=38").page
    player.type("easiounrld")
    expect(page.locator("#verdict")).to_contain_text("From there, B L beats this opponent.")
    expect(page.locator("#key-timing")).to_contain_text("on every second letter")
    player.press("Try again from guess 9")
    expect(player.status).to_contain_text("Hint knows the way")

    def follow_hint(tab, letter):
        tab.press("Hint")
        expect(tab.status).to_contain_text(f"Try {letter}.")
        tab.page.click(".advised")

    follow_hint(player.reload(), "B")
    other = player.another_tab().open()
    other.press("Back to the game")
    follow_hint(other, "L")
    expect(player.status).to_have_attribute("data-status", "won")


def test_a_win_is_praised_first_and_the_best_score_has_no_retry(regular):
    page = regular.set_up(guesses=7).page
    regular.type("ezocgd")
    expect(page.locator("#verdict b")).to_have_text("Well played: you won in 6 guesses!")
    regular.press("Try again from guess 2")
    regular.type("lgod")
    expect(page.locator("#verdict")).to_contain_text("No one could have scored better")
    expect(page.locator("#key-retry")).to_be_hidden()
    assert "perfect opponent" in regular.summary() and regular.axe_violations() == []


def test_a_review_shows_no_proof_from_the_game_before(regular):
    regular.set_up(guesses=7).type("ezocqgx")
    regular.summary()
    regular.press("Try again from guess 2")
    regular.type("lgod")
    expect(regular.page.locator("#grades-fold summary")).to_be_visible()
    proof, rows = regular.page.locator("#grades-fold").evaluate(
        "fold => [fold.querySelector('p').dataset.text, fold.querySelectorAll('li').length]"
    )
    assert rows or proof == "review.progress"


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_it_fits_one_screen_and_its_line_beats_the_host_that_was_played(new_player, locale):
    player = new_player(viewport=PHONE, locale=locale).open(TRAPPED)
    page = player.page
    expect(page.locator("#key-splits .split")).to_have_count(2)
    expect(page.locator("#grades-summary")).not_to_be_empty()
    assert page.locator("#review").bounding_box()["height"] <= PHONE["height"]
    line = page.locator("#verdict > :last-child").evaluate("s => JSON.parse(s.dataset.values)")
    page.click("#key-retry")
    player.type("".join(line["letters"]))
    expect(player.status).to_have_attribute("data-status", "won")


def test_a_game_that_was_never_sure_gives_par(regular):
    regular.set_up(guesses=2).type("eo")
    expect(regular.page.locator("#verdict")).to_contain_text("No letters could have beaten")
    expect(regular.page.locator("#key-retry")).to_be_hidden()
    assert "takes 5 guesses, and you had 2" in regular.summary()


def test_the_cheat_comes_first_and_is_replayed_and_the_word_is_defined(regular):
    page = regular.set_up(guesses=3).page
    regular.type("eog")
    expect(page.locator("#review > :first-child")).to_have_text(
        "It was DEAL, then GOOD, then COOL: it dodged you twice."
    )
    page.get_by_text("Dodge by dodge").click()
    expect(page.locator("#cheat p")).to_contain_text(
        ["holding “deal”", "drops “deal”, which has the E", "holding “good”", "for “cool”"]
    )
    expect(page.locator("#cheat .mini [aria-hidden]")).to_have_text(["cool"] * 4)
    expect(page.locator("#definition")).to_contain_text("adjective: neither warm nor very cold")


def test_against_the_honest_host_it_tells_skill_from_luck_and_nothing_of_hiding(player):
    page = player.open("words=common&length=6&guesses=3&cost=miss&host=honest&moves=zqx").page
    expect(page.locator("#luck p")).to_contain_text(["Skill:", "Luck: even"])
    expect(page.locator("#verdict")).not_to_contain_text("lost the game")
    for part in "#cheat-card", "#cheat-fold", "#key-retry":
        expect(page.locator(part)).to_be_hidden()


@pytest.mark.slow
def test_with_no_worker_it_is_worked_out_in_the_page(new_player):
    player = new_player(viewport=PHONE, locale="zh-CN", color_scheme="dark")
    player.page.add_init_script("Worker = class { constructor() { throw Error() } }")
    page = player.open(f"{NINE}&moves=ezocqgx&xray=1").page
    expect(page.locator("#verdict")).to_contain_text("直到第 7 步")
    assert "第 7 步猜 X" in player.summary()
    assert (player.axe_violations(), player.overflow()) == ([], 0)


@pytest.mark.slow
def test_a_guess_that_is_too_hard_is_marked_as_only_bounded(player):
    # The worker is asked for no effort at all at first, as if the position were very hard.
    player.page.add_init_script("""const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (text) {
        post.call(this, text.replace?.(", 10000]", ", 0]") ?? text);
      }""")
    page = player.open("length=6&guesses=3&cost=miss&moves=zqx").page
    page.click("#grades-fold summary")
    expect(page.locator("#review-proof")).to_contain_text("too hard")
    expect(page.locator("[data-proved=false]").first).to_contain_text("Not fully proved")
    player.press("Think longer")
    assert "".join(grades(player)) == "zqx" and page.locator("[data-proved=false]").count() == 0


@pytest.mark.slow
def test_an_offensive_word_is_starred_and_not_defined(player):
    for query in "bitch&length=5&guesses=1&moves=b", "shit&length=4&guesses=3&moves=sit":
        definition = player.open(f"words=list:{query}").page.locator("#definition span")
        expect(definition).to_have_attribute("data-text", "definition.none")
        assert "*" in player.result[1]


def test_a_second_press_of_hint_does_not_cut_the_search_short(player):
    page = player.open("length=7&guesses=11").page
    page.evaluate("""() => {
      const status = document.getElementById("status"), hint = document.getElementById("hint");
      window.said = [];
      new MutationObserver(() => said.push(status.textContent)).observe(status, {childList: true});
      hint.click();
      hint.click();
    }""")
    expect(player.status).to_contain_text("leads to a win")
    assert page.evaluate("said") == [player.status.text_content()]
