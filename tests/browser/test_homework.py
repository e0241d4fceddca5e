"""The teacher's job: build homework from a clean start, have it played, and paste the codes."""

import csv
import re
from io import StringIO

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.test_lessons import next_round, play_round
from tests.browser.test_losses import given_in, link_with
from ui.model.lesson.builder import STARTS

FIELDS = """[...document.querySelectorAll("#lesson-form [name]")].map(
  field => [field.name, field.value, field.checked])"""
EDIT_EVERY_FIELD = """for (const field of document.querySelectorAll("#lesson-form [name]")) {
  if (field.name === "start" || field.name === "lesson") continue;
  if (field.type === "checkbox") field.checked = !field.checked;
  else if (field.options) field.selectedIndex = (field.selectedIndex + 1) % field.length;
  else field.value = "3";
}"""


def test_each_starting_point_sets_every_field_and_keeps_the_last_lesson(player):
    page, clean = player.open("view=teach").page, {}
    for start in STARTS:
        page.click(f"#start-{start}")
        expect(page.locator("#lesson-form")).to_have_attribute("data-kind", STARTS[start]["lesson"])
        clean[start] = page.evaluate(FIELDS)
    expect(page.locator("#lessons li")).to_have_count(1)
    for count, start in enumerate([*STARTS, "words", "words"], 2):
        page.evaluate(EDIT_EVERY_FIELD)
        page.dispatch_event("#lesson-title", "input")
        page.click(f"#start-{start}")
        expect(page.locator("#lessons li")).to_have_count(count)
        assert page.evaluate(FIELDS) == clean[start]
    page.locator("#lessons li").nth(1).get_by_text("Open").click()
    expect(page.locator("#lesson-typed")).to_have_value("3")


def test_the_assignment_keeps_neither_a_vocabulary_list_nor_the_links(player):
    page = player.open("view=teach&words=nine").page
    link_with(player, "words=nine")
    player.give_file("duck 鸭\nlion 狮子".encode()).to_contain_text("saved")
    player.press("Done")
    page.check("#start-words")  # the list that was added just now is for this
    assert given_in(link_with(player, "lesson=words"))["entries"] == "duck\t鸭\nlion\t狮子"
    page.check("#start-assignment")
    link = link_with(player, "view=assignment")
    assert "words" not in given_in(link)
    assert link_with(player.reload(), "view=assignment") == link
    page.check("#start-words")
    assert "duck" not in given_in(link_with(player, "lesson=words"))["entries"]


def test_teach_takes_up_a_list_that_was_added_elsewhere_and_keeps_its_tab(player):
    page = player.open().page
    player.give_file("duck 鸭\nlion 狮子".encode()).to_contain_text("saved")
    player.press("Done")
    player.press("Teach")
    page.check("#start-words")
    assert given_in(link_with(player, "lesson=words"))["entries"] == "duck\t鸭\nlion\t狮子"
    player.field("Class results").check()
    expect(page.get_by_test_id("result-codes")).to_be_visible()
    player.reload()
    expect(page.get_by_test_id("result-codes")).to_be_visible()


def hand_in(pupil, link, name, terms, lost=0):
    page = pupil.page
    page.goto("about:blank")
    page.goto(link)
    pupil.wait()
    if pupil.button("Start a new attempt").is_visible():
        pupil.press("Start a new attempt")
    for number in range(len(terms)):
        play_round(page, terms, is_lost=number < lost)
        next_round(page)
    page.fill("#end-name", name)
    expect(page.get_by_test_id("result-code")).to_have_value(re.compile(name))
    return page.get_by_test_id("result-code").input_value()


@pytest.mark.slow
def test_homework_after_a_contest_from_the_builder_to_the_marks_for_two_weeks(player, new_player):
    page, pupil = player.open("view=teach").page, new_player(viewport=PHONE)
    page.click("#start-words")
    page.select_option("#lesson-teams", "2")
    expect(page.locator("#lesson-teams-note")).to_contain_text("no result code")
    other, chat = player.another_tab().open("view=teach"), ""
    other.field("Class results").check()
    rows = other.page.locator("#results-students th")

    for week, terms in enumerate([["cat", "frog"], ["red", "white"]], 1):
        page.check("[name=teach-tab][value=lesson]")
        page.click("#start-words")
        expect(page.locator("#lesson-teams-note")).to_be_hidden()
        page.fill("#lesson-typed", "\n".join(f"{term}\t词" for term in terms))
        page.fill("#lesson-misses", "3")
        page.fill("#lesson-title", f"Weak {week}")
        link = link_with(player, f"Weak+{week}")
        player.press("Copy the link")
        ann, bob = (hand_in(pupil, link, name, terms) for name in ("Ann", "Bob"))
        page.fill("#lesson-title", f"Week {week}")
        link = link_with(player, f"Week+{week}")
        player.press("Copy the link")
        li = hand_in(pupil, link, "李明", terms, lost=week - 1)

        chat += (
            f"{ann.replace('-', '–')}\n> {bob[:7]}\n> {bob[7:]}\n{li}，谢谢\n{li}\n{ann.lower()}\n"
        )
        player.field("Class results").check()
        page.get_by_test_id("result-codes").fill(chat)
        for tab in page, other.page:
            expect(tab.locator("#results-status")).to_contain_text(f"Read {3 * week} codes.")
            expect(tab.locator("#results-faults li")).to_have_count(week)
        expect(rows).to_contain_text(["Ann", "Bob", "李明"] * week)
        expect(other.page.locator("#results-words th")).to_have_count(week - 1)
        expect(other.page.locator("#results-none-missed")).to_be_visible(visible=week == 1)
        assert other.axe_violations() == []

    expect(page.locator("#results-status")).to_have_text(
        "Read 6 codes. 2 repeats were left out. 2 could not be read:"
    )
    expect(page.locator("#results-faults li").first).to_contain_text("Line 6: “ann eh1-")
    expect(page.locator("#results-students h3")).to_contain_text(["Week 1", "Week 2"])
    marks = list(csv.DictReader(StringIO(other.download("Download the CSV").decode("utf-8-sig"))))
    assert [row["Found"] for row in marks] == list("222221")
    assert (marks[-1]["Lesson"], {row["Note"] for row in marks}) == ("Week 2", {""})

    elsewhere = new_player(viewport=PHONE).open("view=teach")
    elsewhere.field("Class results").check()
    wrapped = "\n".join(link[at : at + 76] for at in range(0, len(link), 76))
    elsewhere.page.get_by_test_id("result-codes").fill(f"{wrapped}\n{ann}\n{li}")
    expect(elsewhere.page.locator("#results-students th")).to_contain_text(["Ann", "李明"])
    assert elsewhere.overflow() <= 0
