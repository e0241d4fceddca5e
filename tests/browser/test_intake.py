"""Dropping a class in the page, and correcting who handed in what."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.marker.classes import CLASSES, folders, summary, zipped
from ui.work.marking import paper_from

pytestmark = pytest.mark.slow
QUICK = "print('I never ask')"  # a program that takes no time to mark

STORED = """async () => {
  const names = await shell.database.names("marking.");
  return Promise.all([...names].map((name) => shell.database.read(name)));
}"""


def drop(teacher, files, said, name="class.zip"):
    data = files if isinstance(files, bytes) else zipped(files)
    upload = {"name": name, "mimeType": "application/zip", "buffer": data}
    teacher.page.evaluate("document.getElementById('intake-status')?.replaceChildren()")
    teacher.page.get_by_test_id("submissions-file").set_input_files(upload)
    expect(teacher.page.locator("#intake-status")).to_contain_text(said)


def expect_rows(teacher, *names):
    expect(teacher.page.locator("#intake-all li b")).to_have_text(list(names))


def edit(teacher, name):
    teacher.page.evaluate("document.getElementById('intake-all').open = true")
    teacher.page.locator("#intake-all").get_by_role("button", name=f"Edit {name}").press("Enter")


def undo(teacher, *names):
    teacher.page.click("#undo-now")
    expect_rows(teacher, *names)


def test_every_class_gives_the_same_rows_on_the_pages_python(player):
    page = player.open("view=teach").page
    page.route("**/sandbox.html*", lambda route: None)  # left waiting, so that nothing is marked
    for title, case in CLASSES.items():
        drop(player, case.data, f"{len(case.rows)} new", case.name)
        stored = [paper_from(json.loads(text)["paper"]) for text in page.evaluate(STORED)]
        assert {paper.name: summary(paper.submission) for paper in stored} == case.rows, title
        expect(page.locator("#intake-unowned li > div")).to_have_text(list(case.unowned))
        player.press("Remove this class")
        expect(page.locator("#intake")).to_be_hidden()


def test_rows_are_renamed_merged_split_and_removed_and_each_can_be_undone(new_player):
    teacher = new_player(viewport=PHONE).open("view=teach")
    page, odd = teacher.page, "<img src=x>"
    files = {"2026001-ann/a.py": QUICK, "2026001-ann/b.py": "", "2026002-bob/c.py": "1"}
    drop(teacher, files, "2 new")
    edit(teacher, "2026001-ann")
    page.click("#row-merging summary")
    page.click("#row-splitting summary")
    assert teacher.axe_violations() == [] and teacher.overflow() == 0
    page.fill("#row-name", "2026002-bob")
    teacher.press("Save")
    expect(page.locator("#row-name-error")).to_contain_text("has that name")
    page.fill("#row-name", odd)
    teacher.field("Student number 1").fill("2026009")
    page.keyboard.press("Enter")
    expect_rows(teacher, "2026002-bob", odd)
    expect(page.locator("#intake-all li").last).to_contain_text("ann 2026009")
    expect(page.locator("#intake-title")).to_be_focused()
    undo(teacher, "2026001-ann", "2026002-bob")

    edit(teacher, "2026001-ann")
    page.click("#row-splitting summary")
    teacher.field("b.py").check()
    page.fill("#row-new-name", "cy")
    teacher.press("Split")
    expect_rows(teacher, "2026001-ann", "2026002-bob", "cy")
    edit(teacher, "cy")
    page.click("#row-merging summary")
    page.select_option("#row-other", "2026002-bob")
    teacher.press("Merge")
    expect_rows(teacher, "2026001-ann", "2026002-bob")
    expect(page.locator("#intake-all li").last).to_contain_text("c.py · b.py")
    drop(teacher, files, "2 already here")
    expect(page.locator("#marker-status")).to_contain_text("are marked")
    edit(teacher, "2026001-ann")
    teacher.press("Remove this submission")
    expect_rows(teacher, "2026002-bob")
    undo(teacher, "2026001-ann", "2026002-bob")
    undo(teacher, "2026001-ann", "2026002-bob", "cy")
    undo(teacher, "2026001-ann", "2026002-bob")
    expect(page.locator("#intake-all li").first).to_contain_text("a.py · b.py")


def test_what_is_in_no_row_outlasts_a_reload_and_can_be_given_to_one(player):
    page = player.open("view=teach").page
    files = {"2026001.py": QUICK, "2026002.rar": "Rar!", "2026003.py": "", "main.py": QUICK}
    drop(player, files | {".DS_Store": ""}, "3 new")
    player.reload()
    expect(page.locator("#intake-troubled")).to_contain_text("Ask for a zip")
    expect(page.locator("#intake-aside")).to_contain_text("class.zip/.DS_Store")
    player.press("Assign class.zip/main.py")
    assert player.axe_violations() == []
    page.select_option("#stray-owner", "2026002")
    player.press("Add it")
    expect(page.locator("#intake-troubled")).to_be_hidden()
    expect(page.locator("#intake-unowned")).to_be_hidden()
    assert player.axe_violations() == []
    page.click("#undo-now")
    expect(page.locator("#intake-unowned")).to_contain_text("main.py")


def test_the_names_can_be_read_again_in_another_encoding(player):
    files = dict.fromkeys(folders(["李四", "马超"]), QUICK)
    drop(player.open("view=teach"), zipped(files, "gbk"), "2 new")
    player.page.select_option("#intake-encoding", "cp1252")
    expect_rows(player, "ÀîËÄ", "Âí³¬")
    player.page.select_option("#intake-encoding", "gb18030")
    expect_rows(player, "李四", "马超")


def test_a_report_in_a_zip_of_zips_is_within_reach_until_a_reload(player):
    report = bytes(range(256)) * 1000
    files = {"ann.zip": zipped({"main.py": QUICK, "报告.doc": report}), "bob.py": QUICK}
    drop(player.open("view=teach"), files, "2 new")
    button = player.page.locator("#details-documents button")
    player.page.click("[data-name=ann] th button")
    with player.page.expect_download() as download:
        button.click()
    assert download.value.path().read_bytes() == report
    player.reload().page.click("[data-name=ann] th button")
    button.click()
    expect(player.page.locator("#documents-status")).to_contain_text("again")
