"""The Solve view's three modes."""

import re

import pytest
from playwright.sync_api import expect

from engine import built_in, read_phrase
from tests.browser.player import PHONE


def line(player, mode):
    return player.page.locator(f"#{mode}-status")


def think_of(player, word):
    player.field("How many letters does it have?").fill(str(len(word)))
    player.press("I’m ready")
    expect(line(player, "think")).to_contain_text("Does it have" if word else "from 1 to 64")


def expect_question(player, letter):
    expect(line(player, "think")).to_contain_text(f"the letter {letter}?")


def answer_truly(player, word):
    """Answer one question, and wait for the next."""
    expect(line(player, "think")).to_contain_text("Does it have")
    question = re.search(r"the letter (.)\?", line(player, "think").inner_text())
    places = [i + 1 for i, letter in enumerate(word) if letter == question[1].lower()]
    for place in places:
        player.press(f"Position {place}")
    player.press("Yes" if places else "No")
    expect(line(player, "think")).not_to_contain_text(question[0])


@pytest.mark.slow
def test_it_guesses_a_word_outside_its_list_and_learns_it(player):
    player.open("view=solve&words=common")
    think_of(player, "zabbling")
    went_by_spelling = False
    while player.button("No").is_visible():
        went_by_spelling |= player.page.get_by_text("going by spelling").is_visible()
        answer_truly(player, "zabbling")
    assert went_by_spelling
    expect(line(player, "think")).to_contain_text("It’s “zabbling”!")
    player.press("Check and learn it")
    expect(line(player, "think")).to_contain_text("I’ve learned “zabbling”")

    think_of(player.reload(), "zabbling")
    expect(player.page.locator("#likeliest b").first).to_have_text("zabbling")
    player.page.get_by_text("1 learned word").click()
    player.press("Forget them all")
    expect(player.page.locator("#likeliest")).not_to_contain_text("zabbling")


@pytest.mark.slow
def test_undo_a_reload_and_a_contradiction(new_player):
    player = new_player(viewport=PHONE, color_scheme="dark").open("words=nine")
    player.press("Solve")
    think_of(player, "")
    think_of(player, "hope")
    expect_question(player, "E")
    player.press("Yes")
    expect(line(player, "think")).to_contain_text("First mark the places")
    player.press("No")
    expect_question(player, "O")
    player.press("Undo")
    expect_question(player, "E")
    player.press("Position 1")
    assert player.axe_violations() == []
    player.press("Yes")
    expect(player.reload().page.locator("#think-guessed")).to_have_text("e")

    player.press("Tell the word")
    for word, message in ("hopes", "You said 4 letters"), ("h0pe", "“0”"), ("hope", "One of your"):
        player.field("The word you thought of").fill(word)
        player.page.keyboard.press("Enter")
        expect(line(player, "think")).to_contain_text(message)
    expect(player.page.get_by_text("You marked E at 1, but it is at 4.")).to_be_visible()
    assert (player.axe_violations(), player.overflow()) == ([], 0)
    player.press("Answer again")
    expect_question(player, "E")
    expect(player.page.locator("#learned")).to_be_hidden()


@pytest.mark.parametrize(
    ("pattern", "wrong", "message"),
    [
        ("_a__e", "st", "45 words fit. Try V next"),
        ("? A . - e", "S, T", "45 words fit. Try V next"),
        ("-a—e", "st", "45 words fit. Try V next"),
        ("_a__e", "sa", "A is both in the word and among the wrong letters"),
        ("_a<_e", "", "“<” cannot be used"),
        ("zabblin_", "", "goes by spelling. Try G next"),
        ("_" * 65, "", "at most 64"),
        ("__ " * 21, "", "at most 20 words"),
        ("_oo_ zabblin_", "", "Nothing in the list fits word 2"),
        ("maybe", "", "No blank is left"),
    ],
)
def test_help_with_a_puzzle(regular, pattern, wrong, message):
    regular.press("Solve")
    regular.page.get_by_role("radio", name="Help me with a puzzle").check()
    regular.field("The word so far").fill(pattern)
    regular.field("Wrong letters").fill(wrong)
    expect(line(regular, "helper")).to_contain_text(message)


def test_every_candidate_can_be_seen(regular):
    test_help_with_a_puzzle(regular, "_a__e", "st", "45 words")
    regular.page.get_by_text("All the words").click()
    expect(regular.page.locator("#every-word")).to_have_text(re.compile(r"^(\w{5} ?){45}$"))
    assert regular.axe_violations() == []


def test_every_candidate_for_each_word_of_a_phrase_can_be_seen(regular):
    test_help_with_a_puzzle(regular, "_a__e qu_z", "st", "Try")
    first, second = regular.page.locator("#phrase-words > li").all()
    first.get_by_text("All the words").click()
    expected = read_phrase(built_in("full"), "_a__e qu_z", "st")[0].likeliest()
    assert first.locator(".word-list").inner_text().split() == sorted(dict(expected))
    assert len(expected) > 8 and second.locator("summary").count() == 0
    assert regular.axe_violations() == []


@pytest.mark.parametrize(
    ("language", "typed", "tiles", "note"),
    [("en", "——a", 5, "two blanks"), ("zh", "——a", 2, "一个空位"), ("zh", "——a—", 7, "两个空位")],
)
def test_long_dashes_are_read_as_blanks_and_the_page_says_how(player, language, typed, tiles, note):
    page = player.open(f"view=solve&lang={language}").page
    page.check("[name=mode][value=helper]")
    page.fill("#helper-pattern", typed)
    expect(page.locator("#helper-reading")).to_contain_text(note)
    expect(page.locator("#helper-tiles > *")).to_have_count(tiles)


def test_pressing_a_tried_letter_or_a_filled_tile_asks_about_it_again(new_player):
    player = new_player(viewport=PHONE).open("view=solve&words=nine")
    page, tiles = player.page, player.page.locator("#think-tiles > *")
    think_of(player, "hope")
    page.keyboard.press("n")  # wrong: there is an E
    expect_question(player, "O")
    page.keyboard.type("3y")  # wrong: the O is second
    expect(tiles).to_have_text(["", "", "o", ""])

    player.press("E, miss. Change this answer")
    expect_question(player, "E")
    assert (player.axe_violations(), player.overflow()) == ([], 0)
    page.keyboard.type("4y")
    expect(page.locator("#think-guessed")).to_have_text("oe")

    player.button("Position 3: O. Change this answer").press("Enter")
    expect_question(player, "O")
    expect(page.locator("#think")).to_be_focused()
    player.reload()  # which keeps the old answer, since there is no new one
    player.press("Position 3: O. Change this answer")
    expect_question(player, "O")
    page.keyboard.type("2y")
    expect(page.locator("#think-tiles .found")).to_have_text(["o", "e"])
    expect(tiles).to_have_text(["", "o", "", "e"])


@pytest.mark.slow
def test_watching_a_host_and_then_a_typed_word(player):
    player.open("view=solve&words=nine&length=4&guesses=7")
    player.page.get_by_role("radio", name="Watch").check()
    player.field("Guesser").select_option("frequency")
    player.press("Start")
    expect(line(player, "watch")).to_contain_text("has: 4.")
    player.field("Letters in the word").fill("4")
    player.press("Start")
    player.press("Next guess")
    expect(line(player, "watch")).to_contain_text("It tries E: a miss. 15 guesses left.")
    assert player.axe_violations() == []
    player.press("Step back")
    expect(player.page.locator("#watch-guessed")).to_have_text("")
    player.type("e")

    player.page.locator("#watch-over").click()
    player.field("Plays against").select_option("")
    player.field("Secret word").fill("Cool")
    player.press("Start")
    player.press("Play to the end")
    expect(line(player, "watch")).to_contain_text("It found “cool”, with one miss.")
    player.press("Game")
    assert player.state == ("----", 7, "")


def test_watch_follows_the_tie_rule_which_it_offers_only_against_a_host(player):
    player.open("view=solve&words=list:else,seem").page.get_by_role("radio", name="Watch").check()
    player.field("Guesser").select_option("fixed")
    player.field("Letters in the word").fill("4")
    player.field("Tie rule").select_option("rightmost")
    player.press("Start")
    player.press("Next guess")
    expect(player.page.locator("#watch-tiles span")).to_have_text(["e", "", "", "e"])
    player.page.click("#watch-over")
    player.field("Plays against").select_option("")
    expect(player.page.locator("#watch-ties")).to_be_hidden()


def test_watch_pauses_if_a_file_fails_to_arrive_and_can_go_on(new_player):
    player = new_player(allowed="/books/").open("view=solve")
    player.page.get_by_role("radio", name="Watch").check()
    player.press("Start")
    player.page.route("**/books/*", lambda route: route.abort())
    player.press("Play to the end")
    expect(player.page.locator("#notices")).to_contain_text("Check your connection")
    expect(player.button("Play to the end")).to_be_visible()
    assert player.page.get_attribute("#watch", "data-thinking") is None
    player.page.unroute_all()
    player.press("Next guess")
    expect(line(player, "watch")).to_contain_text("It tries")


def test_solve_opens_on_an_example_and_then_solves_a_phrase_word_by_word(player):
    page = player.open("view=solve").page
    words = page.locator("#phrase-words > li")
    expect(page.locator("#insight-example")).to_be_visible()
    expect(words).to_contain_text(["ice", "cream"])
    page.get_by_role("radio", name="Help me with a puzzle").check()
    player.field("The word so far").fill("_oo_ _o__i__")
    player.field("Wrong letters").fill("e")
    expect(page.locator("#helper-reading")).to_contain_text("2 words, of 4 + 7 letters")
    expect(page.locator("#insight-example")).to_be_hidden()
    expect(line(player, "helper")).to_contain_text("Try N next")
    assert words.count() == 2 and "woodworking" not in page.inner_text("#solve")
    assert player.axe_violations() == []
    player.field("The word so far").fill("_ A _ _ _")
    expect(page.locator("#helper-reading")).to_contain_text("one word of 5 letters")
    expect(words).to_have_count(0)


def test_keys_answer_and_a_corrected_answer_leaves_the_later_ones(player):
    page = player.open("view=solve&words=nine").page
    think_of(player, "hope")
    expect_question(player, "E")
    page.keyboard.press("n")  # a slip
    expect_question(player, "O")
    page.keyboard.type("2Y")
    expect(page.locator("#think-guessed")).to_have_text("eo")
    player.press("Tell the word")
    player.field("The word you thought of").press_sequentially("hony")  # typed, not pressed
    player.field("The word you thought of").fill("hope")
    page.keyboard.press("Enter")
    player.press("Answer again")
    expect_question(player, "E")
    page.keyboard.type("4y")
    expect(page.locator("#think-tiles > *")).to_have_text(["", "o", "", "e"])


# The page presses Stop itself, since the search could end before a press from outside arrived.
STOP_AT_FIRST_PROGRESS = """() => {
  const [bar, stop] = ["watch-progress", "watch-stop"].map(id => document.getElementById(id));
  new MutationObserver((_, observer) => {
    if (!(bar.value > 0 && stop.checkVisibility({ visibilityProperty: true }))) return;
    observer.disconnect();
    stop.click();
    window.stopped = true;
  }).observe(bar, { attributes: true });
}"""


def test_a_long_search_in_watch_shows_progress_can_be_stopped_and_admits_its_limit(player):
    page = player.open("view=solve").page
    page.get_by_role("radio", name="Watch").check()
    player.field("Guesser").select_option("planner")
    player.field("Plays against").select_option("")  # the typed word, which is "jazz"
    player.press("Start")
    page.evaluate(STOP_AT_FIRST_PROGRESS)
    player.press("Next guess")
    page.wait_for_function("window.stopped")
    expect(page.locator("#watch-progress")).to_be_hidden()
    expect(page.locator("#watch-guessed")).to_have_text("")
    player.press("Next guess")
    expect(page.locator("#watch-unproved")).to_contain_text("Not proved: ")
    assert len(page.text_content("#watch-guessed")) == 1 and player.axe_violations() == []
    player.press("Step back")
    expect(page.locator("#watch-unproved")).to_be_empty()
