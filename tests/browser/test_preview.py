"""The preview of a word list, in the dialog and below the builder's paste box."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from engine import built_in
from tests.browser.test_faults import RANDOM_ACTION, TEXTS
from tests.engine.reader.test_office import docx, paragraph
from ui.model.link import parameters

WRAPPED = "river\ta stream\nof water\nbridge\ta way across\nR2D2\ta robot\nlake\tstill water"
UNMARKED = "apple a red fruit\npear a green fruit\nplum a dark fruit"


def kept(page, prefix="lists"):
    return expect(page.locator(f"#{prefix}-entries tr:not([data-aside]) th"))


def stored(page):
    return expect(page.locator("#lists-stored b"))


def test_nothing_is_stored_until_the_doubtful_lines_are_settled_by_keyboard(new_player):
    player = new_player(viewport={"width": 320, "height": 640}).open()
    page, keys = player.page, player.page.keyboard
    player.give_file(WRAPPED.encode()).to_contain_text("question")
    stored(page).to_have_count(0)
    assert page.input_value("#words") == "full" and player.axe_violations() == []
    assert page.evaluate("lists.scrollWidth <= lists.clientWidth")
    player.button("Show the next").press("Enter")
    for key in "Tab", "Tab", "Enter":  # past Keep and Drop, to Join
        keys.press(key)
    expect(page.locator("#lists-entries tr").first).to_contain_text("a stream of water")
    keys.press("Enter")  # Keep, on the next doubtful line
    expect(page.locator("#lists-fault")).to_contain_text("Take out the digits")
    assert player.axe_violations() == []
    keys.press("Escape")
    stored(page).to_have_count(0)
    keys.press("Enter")
    player.field("Word").fill("Robot")
    keys.press("Enter")
    expect(page.locator("#lists-status")).to_contain_text("Read 4 words. The list is saved.")
    keys.press("ArrowDown")
    expect(player.button("Edit “lake”")).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    expect(page.locator("#lists-status")).to_contain_text("Read 3 words")
    player.press("Undo correction")
    expect(page.locator("#lists-status")).to_contain_text("Read 4 words")
    stored(page).to_have_count(1)
    player.press("Done")
    player.set_up(words=page.input_value("#words"), length=5)
    page.wait_for_selector("#board")
    player.type("vrobt")
    expect(page.locator("#definition")).to_have_text("a robot")


def test_an_unanswered_list_outlasts_closing_the_dialog_and_another_drop(player):
    page = player.open().page
    page.click("#options summary")
    player.give_file(UNMARKED.encode(), "fruit.txt").to_contain_text("question")
    player.press("Drop “pear”")
    page.keyboard.press("Escape")
    expect(page.locator("#notices")).to_contain_text("“fruit” was not saved")
    player.press("My lists…")
    kept(page).to_have_text(["apple", "plum"])
    player.give_file(b"ally\nbeta", "plain.txt").to_contain_text("saved")
    stored(page).to_have_text(["plain"])
    player.press("Open fruit")
    assert player.axe_violations() == []
    page.locator("#lists-question button", has_text="A word, then its meaning").click()
    stored(page).to_have_text(["fruit", "plain"])
    expect(page.locator("#lists-status")).to_contain_text("Read 2 words")
    expect(page.locator("#lists-waiting-part")).to_be_hidden()
    player.give_file(WRAPPED.encode()).to_contain_text("question")
    player.press("Discard")
    player.press("Done")
    expect(page.locator("#notices")).to_be_hidden()


def test_a_stored_list_is_corrected_in_place_and_its_old_version_goes_to_the_trash(player):
    page = player.open().page
    word_file = docx("".join(map(paragraph, ("China: 中国", "china: 瓷器", "Mr.: 先生"))))
    player.give_file(word_file, "unit.docx").to_contain_text("2 words and one phrase")
    player.press("Open unit")
    expect(page.locator("#lists-fold")).to_be_hidden()
    player.press("Edit “Mr.”")
    player.field("Meaning").fill("[title] /ˈmɪstə/")
    player.press("Drop “china”")  # which saves the open edit too
    expect(page.locator("#lists-status")).to_contain_text("one word and one phrase")
    player.press("Open unit")
    expect(page.locator("#lists-entries .details")).to_have_text(["中国", "[title] /ˈmɪstə/"])
    page.click("#undo-now")
    expect(page.locator("#lists-entries .details")).to_have_text(["中国", "瓷器", "先生"])


@pytest.mark.slow
def test_a_long_list_is_paged_filtered_searched_and_corrected_in_a_worker(player):
    page, words = player.open().page, list(built_in("full").index(8).words)[:15_000]
    lines = [*words[:9000], "R2D2", *words[9000:]]
    player.give_file("\n".join(lines).encode()).to_contain_text("question")
    expect(page.locator("#lists-entries tr")).to_have_count(50)
    player.press("Show the next")
    expect(player.field("Page")).to_have_value("181")
    player.press("Drop")
    expect(page.locator("#lists-status")).to_contain_text("Read 15,000 words")
    player.press("Set aside 1")
    expect(page.locator("#lists-entries th")).to_have_text(["R2D2"])
    player.field("Search words and meanings").fill(words[-1].upper())
    player.press(f"Drop “{words[-1]}”")
    expect(page.locator("#lists-status")).to_contain_text("Read 14,999 words")
    player.press("All 15,001")
    player.field("Page").fill("300")
    player.press("Next page")
    expect(page.locator("#lists-entries th")).to_have_text([words[-1]])


def test_the_builder_offers_a_link_once_it_is_answered_and_keeps_corrections_in_the_draft(player):
    page = player.open("view=teach").page
    page.route("**/*embed=1*", lambda route: route.fulfill(body="", content_type="text/html"))
    page.check("#start-words")
    page.fill("#lesson-typed", WRAPPED)
    expect(page.locator("#lesson-faults")).to_contain_text("Answer the question")
    expect(page.locator("#lesson-pending")).to_be_in_viewport()
    expect(page.locator("#lesson-output")).to_be_hidden()
    assert player.axe_violations() == []
    player.press("Join to the meaning of “river”")
    player.reload()
    expect(page.locator("#lesson-output")).to_be_hidden()
    player.press("It is right as shown")
    expect(page.locator("#lesson-output")).to_be_visible()
    expect(page.locator("#lesson-pending")).to_be_hidden()
    page.fill("#lesson-typed", f"sea\tsalt water\n{WRAPPED}")
    page.fill("#lesson-title", "Water")
    expect(player.reload().page.locator("#lesson-link")).to_have_value(re.compile("Water"))
    entries = parameters(page.input_value("#lesson-link").partition("?")[2])["entries"]
    assert entries.split("\n")[:2] == ["sea\tsalt water", "river\ta stream of water"]
    player.press("Undo correction")
    kept(page, "pasted").to_have_text(["sea", "river", "of water", "bridge", "lake"])
    page.fill("#lesson-typed", "cat dog\nhen fox\nowl pig")
    page.locator("#pasted-question button", has_text="Every cell is a word").click()
    kept(page, "pasted").to_have_count(6)
    expect(page.locator("#lesson-output")).to_be_visible()

    # A cell that is still being edited counts as soon as the teacher turns to the link.
    page.locator("#pasted-entries button[value='edit 0']").first.click()
    page.fill("#pasted-term", "cow")
    link = page.input_value("#lesson-link")
    page.click("#lesson-link")
    expect(page.locator("#lesson-link")).not_to_have_value(link)
    assert parameters(page.input_value("#lesson-link").partition("?")[2])["entries"][:4] == "cow\n"


@pytest.mark.slow
def test_random_actions_in_the_dialog_raise_no_error(player):
    rng, page = Random(1), player.open().page
    page.on("download", lambda download: download.cancel())
    files = WRAPPED, UNMARKED, "ally,amigo,ami\nBitch,perra,chienne\nélève,alumno,élève"
    for step in range(300):
        if step % 30 == 0 or not page.locator("#lists").is_visible():
            player.give_file(rng.choice(files).encode())
            page.wait_for_selector("#lists[open]")
        page.evaluate(RANDOM_ACTION, [rng.random(), rng.choice(TEXTS)])
        if rng.random() < 0.2:
            page.keyboard.press(rng.choice(("ArrowDown", "End", "Tab")))
    assert page.locator("[data-text='notice.error']").count() == 0
