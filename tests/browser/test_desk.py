"""The teacher's desk: the source beside the verdicts, their own columns and their comments."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from marker.steps import STEPS
from tests.browser.player import PHONE
from tests.browser.test_losses import QUICK, drop, undo
from tests.browser.test_marker import cell, mark
from tests.programs.faults import RIGHT

pytestmark = pytest.mark.slow


def score_of(page, name):
    return page.locator(f"[data-name='{name}'] td").first


def add_column(page, kind, points):
    page.evaluate("document.getElementById('columns-fold').open = true")
    page.click(f"#columns-add [value={kind}]")
    expect(page.locator("#columns div").last.locator("[inputmode]")).to_be_focused()
    page.keyboard.type(points)


def test_points_and_comments_are_typed_student_by_student_and_reach_the_feedback(player):
    page = player.page
    mark(player, {"ann.py": RIGHT, "bob.py": QUICK + " # <b>", "cy.py": QUICK})
    add_column(page, "style", "10")
    expect(score_of(page, "bob")).to_have_text("")
    expect(page.locator("#marker-rows .note").first).to_contain_text("without asking anything")

    player.press("ann")
    expect(page.locator("#details-source .keyword").first).to_have_text("import")
    assert page.locator("#details-source pre > span").count() == RIGHT.count("\n")
    assert player.axe_violations() == []
    player.field("Style / 10").press_sequentially("7,5")
    player.field("Comment for the student").press_sequentially("Neat, n <i>plain</i>")
    expect(page.locator("#details-score")).to_have_text("19.5 out of 22")
    page.keyboard.press("Alt+ArrowDown")
    expect(page.locator("#details-source")).to_contain_text("# <b>")
    expect(page.locator("#details-comment")).to_have_value("")
    player.field("Style / 10").press_sequentially("12")
    expect(page.locator("#details-faults")).to_contain_text("from 0 to 10")
    page.focus("#details-source")
    page.keyboard.type("nn")
    expect(page.locator("#details-title")).to_have_text("cy")
    page.keyboard.type("pp")
    expect(player.field("Style / 10")).to_have_value("7.5")

    player.reload()
    expect(score_of(page, "ann")).to_have_text("19.5")
    expect(score_of(page, "bob")).to_have_text("")
    pages = ZipFile(BytesIO(player.download("Save a feedback page for each")))
    feedback = pages.read("ann.html").decode()
    assert all(part in feedback for part in ("19.5 out of 22", "7.5/10", "n &lt;i&gt;plain"))
    assert "0 out of" not in pages.read("bob.html").decode()

    page.click("#columns-total")
    player.press("Remove Style")
    expect(score_of(page, "ann")).to_have_text("12")
    undo(player, "marking rules")
    expect(score_of(page, "ann")).to_have_text("19.5")


def test_the_notes_about_open_steps_go_once_all_are_decided(player):
    page = player.open("view=teach").page
    drop(player, {"ann.py": QUICK}, "ann.zip")
    expect(page.locator("#marker-undecided")).to_be_visible()
    cell(page, "ann", "win").click()
    for step in STEPS:
        page.check(f"#details-steps [value={step}]")
        page.check("#details-verdict [value=fail]")
    expect(page.locator("#marker-undecided")).to_be_hidden()
    expect(page.locator("#marker-status")).to_have_text("The submission is marked.")
    expect(score_of(page, "ann")).to_have_text("0")


def test_on_a_phone_the_headings_stay_in_view_and_a_long_name_is_whole(new_player):
    player, name = new_player(viewport=PHONE), "2026001-Alexandria Montgomery-Featherstone"
    page = player.open("view=teach").page
    drop(player, {f"{name}.py": QUICK} | {f"2026{n}.py": QUICK for n in range(100, 109)})
    assert player.button(name).evaluate("button => button.scrollWidth <= button.clientWidth")
    page.locator("[data-testid=submission] th").last.scroll_into_view_if_needed()
    page.locator("#marker-table").evaluate("table => table.scrollIntoView()")
    assert page.locator("#marker-table").evaluate("table => table.scrollTop") > 0
    expect(page.locator("#marker-headings th").first).to_be_in_viewport()
    assert player.overflow() == 0
