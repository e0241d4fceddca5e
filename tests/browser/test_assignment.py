"""The Assignment tab: the lesson, the editor, the terminal and the check."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from engine import built_in
from tests.browser.player import PHONE
from tests.browser.student import Student
from tests.programs.faults import LARGEST, RIGHT, changed

SMALLEST = changed({LARGEST: "pattern = max(families)"})


@pytest.fixture
def student(player):
    return Student(player).open()


def test_the_builders_link_opens_the_lesson_with_the_teachers_rules_and_the_game(player):
    page = player.open("view=teach").page
    page.select_option("#lesson-preset", "uw")
    expect(page.locator("#lesson-link")).to_have_value(re.compile("ties=first"))
    player.open(page.input_value("#lesson-link").partition("?")[2])
    expect(page.locator("#views button:visible")).to_have_text(["Game", "Assignment"])
    expect(page.locator("#assignment-figure .kept:visible")).to_contain_text("cool")
    expect(page.locator("#flow-cost")).to_contain_text("After a miss")
    expect(page.locator("#own-ties")).to_have_value("first")
    assert player.axe_violations() == []
    player.press("Try the game first")
    assert player.state == ("-------", 7, "")


@pytest.mark.parametrize("views", ["", "&views=lab"])
def test_the_labs_link_to_the_assignment_leads_there(player, views):
    page = player.open(f"view=lab&experiment=assignment{views}").page
    expect(page.locator("#understand")).to_be_visible()
    player.press("Lab")
    expect(page.locator("#lab-run")).to_be_visible()
    expect(page.locator("#notices")).to_be_hidden()


def test_the_first_game_fetches_nothing_of_it_and_five_tabs_fit_a_small_phone(new_player):
    player = new_player(viewport=PHONE | {"width": 320})
    fetched = []
    player.page.on("response", lambda response: fetched.append(response))
    player.open()
    texts = [each.text() for each in fetched if each.url.endswith(("/", "rest.js"))]
    assert len(texts) == 2 and not any("assignment.flow" in text for text in texts)
    assert not any("assignment" in each.url for each in fetched) and player.overflow() <= 0


def test_an_error_is_marked_in_its_file_and_explained(student):
    page = student.page
    page.click("#run")
    expect(page.locator("#run-fault")).to_contain_text("not written yet")
    expect(page.locator(".at-fault")).to_contain_text('NotImplementedError("main")')

    student.write("import tools\ntools.greet()")
    page.click("#run")
    expect(page.locator("#run-fault")).to_contain_text("there is no tools.py")
    page.click("#check")
    expect(page.locator("#check-step")).to_contain_text("there is no tools.py")

    student.new_file("tools", "def greet():\n    print（'hi'）")
    page.check("#files [value='evil_hangman.py']")
    page.click("#run")
    expect(page.locator("#run-fault")).to_contain_text("English keyboard")
    expect(page.locator("#files :checked")).to_have_value("tools.py")
    student.player.press("Go to line 2 of tools.py")
    expect(page.locator(".cm-content")).to_be_focused()
    assert student.player.axe_violations() == []


def test_an_endless_loop_is_stopped_and_then_found(student):
    page = student.page
    student.write("input('Ready? ')\nwhile True:\n    pass")
    student.run("full", "yes", waits=False)
    page.click("#run-stop")
    expect(page.locator("#run-status")).to_contain_text("Stopped")
    student.run("nine", "yes")
    expect(page.locator("#run-fault")).to_contain_text("A loop never ends")
    expect(page.locator(".at-fault")).to_have_text("while True:")


def test_the_true_families_stand_beside_each_turn(student):
    page = student.page
    student.write(SMALLEST)
    student.run("nine", "4", "7", "y", "e", "e", "l")
    splits = page.locator(".split-of-turn")
    expect(splits).to_have_count(2)
    expect(splits.first.locator(".kept")).to_have_attribute("data-pattern", "e--e")
    expect(splits.first).to_contain_text("a family of 1, but ---- has 3")
    expect(splits.last).to_have_attribute("data-verdict", "pass")
    assert student.player.axe_violations() == []

    student.run("full", "5", "7", "y", "q")
    expect(splits).to_contain_text([f"{len(built_in('full').index(5).words):,} words"])


def test_a_student_chooses_the_main_file_and_the_opening_answers(student):
    page = student.page
    locked = RIGHT.replace("def main():", "def main():\n    assert input('PIN? ')[::-1] == '4321'")
    student.give({"main.py": RIGHT, "locked.py": locked})
    page.click("#own-set-up summary")
    page.select_option("#own-main", "locked.py")
    page.click("#check")
    expect(page.locator("#assignment-status")).to_contain_text("No game could be played")
    page.fill("#own-opening", "1234, 5, 9, y")
    expect(page.locator("#check-stale")).to_be_visible()
    page.click("#check")
    expect(page.locator("#assignment-status")).to_contain_text("locked.py passes all 12")


def test_files_are_imported_downloaded_and_never_lost(student):
    page, player = student.page, student.player
    assert player.download("Download dictionary.txt").decode().split() == list(built_in("full"))
    assert b"def largest_family" in player.download("Download my code")
    gbk = "print('你好，欢迎来到会作弊的猜单词游戏')"
    student.give({"main.py": RIGHT, "中文.py": gbk.encode("gbk"), "bad.zip": b"PK"})
    expect(page.locator("#files-status")).to_contain_text("Left out: bad.zip")
    archive = ZipFile(BytesIO(player.download("Download my code")))
    assert {name: archive.read(name).decode() for name in archive.namelist()} == {
        "main.py": RIGHT,
        "中文.py": gbk,
    }

    for lose_it in (
        lambda: student.give({"main.py": "new = 1"}),
        lambda: student.write("pasted = 1"),
        lambda: page.click("#file-remove"),
    ):
        page.check("#files [value='main.py']")
        lose_it()
        page.click("#undo-now")
        expect(page.locator("#undo-now")).to_be_hidden()
        student.wait_until_saved("main.py", RIGHT)

    page.check("#files [value='中文.py']")
    page.focus(".cm-content")
    page.keyboard.press("Control+z")  # which must not bring back another file's text
    expect(page.locator(".cm-content")).to_have_text(gbk)


def test_two_tabs_show_each_others_typing(student):
    other = Student(student.player.another_tab()).open()
    student.write("first = 1")
    expect(other.page.locator(".cm-content")).to_have_text("first = 1")
    other.new_file("second.py", "second = 2")
    other.wait_until_saved("second.py", "second = 2")
    student.player.reload()
    expect(student.page.locator("#files label")).to_have_text(["evil_hangman.py", "second.py"])


def test_a_released_record_opens_with_its_files_and_its_rule(player):
    paper = [["main.py", {"main.py": "released = 1"}, [], "", "", None], None, {}]
    record = json.dumps({"version": 1, "paper": paper, "texts": {"cost": "miss"}})
    page = player.open().page
    page.evaluate(
        "text => shell.database.write('assignment', new TextEncoder().encode(text))", record
    )
    player.open("view=assignment")
    expect(page.locator(".cm-content")).to_have_text("released = 1")
    expect(page.locator("#own-cost")).to_have_value("miss")
