"""From a class's zip and a roster to a file with a mark for each student."""

import pytest
from playwright.sync_api import expect

from marker.manifest import MANIFEST, Manifest, Member
from marker.steps import STEPS
from tests.browser.player import PHONE
from tests.browser.test_losses import QUICK, drop, undo
from tests.browser.test_marker import cell
from tests.engine.reader.files import xlsx
from ui.model.grade_book.sheets import read_file

pytestmark = pytest.mark.slow
SAVE = "Save the roster with marks"
TEAM = Manifest((Member("张三", "007"), Member("李四", "008"))).encode()
CLASS = {
    "team/main.py": QUICK,
    f"team/{MANIFEST}": TEAM,
    "王伟/main.py": QUICK,
    "Xi/main.py": QUICK,
}
ROSTER = (
    "程序设计基础学生名单\r\n学号,姓名\r\n"
    "007,张三\r\n008,李四\r\n009,王伟\r\n010,王伟\r\n011,赵六\r\n"
)
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector("#marker .drop").dispatchEvent(event);
}"""


def pick_roster(teacher, data, name):
    upload = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    teacher.page.get_by_test_id("roster-file").set_input_files(upload)


def pass_steps(teacher, name, passes, fails=0):
    cell(teacher.page, name, "win").click()
    for step, verdict in zip(STEPS, ["pass"] * passes + ["fail"] * fails, strict=False):
        teacher.page.check(f"#details-steps [value={step}]")
        teacher.page.check(f"#details-verdict [value={verdict}]")
        expect(cell(teacher.page, name, step)).to_have_text("✓" if verdict == "pass" else "✗")
    teacher.page.keyboard.press("Escape")


def test_a_zip_and_a_roster_become_a_file_with_a_mark_for_each_student(new_player):
    teacher = new_player(viewport=PHONE)
    page = teacher.open("view=teach").page
    drop(teacher, CLASS)
    page.evaluate(DROP, ["名单.csv", list(ROSTER.encode("gbk"))])
    expect(page.locator("#roster-missing li")).to_have_text(["赵六 011"])
    expect(page.locator("#roster-strangers li")).to_have_text(["Xi"])
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert teacher.axe_violations() == []
    assert page.locator("#roster").evaluate("card => card.scrollWidth <= card.clientWidth")
    teacher.press(SAVE)
    expect(page.locator("#roster-saved")).to_contain_text("No student has a final mark")

    teacher.button("王伟 010").press("Enter")
    expect(page.locator("#roster-summary")).to_be_focused()
    team = page.get_by_test_id("submission").filter(has_not_text="王伟").filter(has_not_text="Xi")
    pass_steps(teacher, team.get_attribute("data-name"), 10, fails=2)
    pass_steps(teacher, "王伟", 1)
    teacher.reload()
    expect(page.locator("#roster-missing li")).to_have_text(["王伟 009", "赵六 011"])
    expect(page.locator("#roster-ready")).to_contain_text("Marks for 2 of 5")
    teacher.download("Save the marks as CSV")
    expect(page.locator("#marker-csv-warning")).to_contain_text("2 submissions are not fully")

    page.check("#roster-incomplete")
    assert teacher.download(SAVE).decode("gbk").splitlines() == [
        *("程序设计基础学生名单", "学号,姓名,Evil Hangman"),
        *("007,张三,10", "008,李四,10", "009,王伟,", "010,王伟,1", "011,赵六,"),
    ]


def test_a_roster_can_come_first_follows_tabs_and_waits_before_the_next_class(player):
    page = player.open("view=teach").page
    page.check("[name=teach-tab][value=marker]")
    pick_roster(player, b"%PDF-1.7\n\0\1\2", "class.pdf")
    expect(page.locator("#roster-status")).to_contain_text("not CSV or .xlsx")
    pick_roster(player, xlsx(("Name", "ID"), ("Ann Lee", "01"), ("Bo Wu", "02")), "class.xlsx")
    expect(page.locator("#roster-summary")).to_contain_text("class.xlsx has 2 students")
    drop(player, {"Ann Lee.py": QUICK, "Robert.py": QUICK})
    page.click("#roster-by-hand summary")
    page.select_option("#roster-student", label="Bo Wu 02")
    player.press("Match")
    expect(page.locator("#roster-answers p")).to_have_text(["Robert → Bo Wu 02"])
    pass_steps(player, "Robert", 1)
    page.check("#roster-incomplete")
    assert read_file(player.download(SAVE)).sheets[0].rows[2] == ["Bo Wu", "02", "1"]

    other = player.another_tab().open("view=teach")
    expect(other.page.locator("#roster-summary")).to_contain_text("2 have handed in")
    player.press("Remove roster")
    expect(other.page.locator("#roster-lead")).to_be_visible()
    undo(player, "Removed the roster “class.xlsx”")
    expect(other.page.locator("#roster-lead")).to_be_hidden()
    other.page.close()
    pick_roster(player, b"Name\nCy\n", "wrong.csv")
    undo(player, "Replaced the roster “class.xlsx”")
    expect(page.locator("#roster-summary")).to_contain_text("2 have handed in")

    page.click("#marker-clear")
    expect(page.locator("#roster-summary")).to_contain_text("Now add their programs")
    drop(player, {"Ann Lee.py": "print('next year')", "Robert.py": "print('next year')"})
    expect(player.button(SAVE)).to_be_hidden()
    player.press("It is this class’s roster")
    expect(page.locator("#roster-missing li")).to_have_text(["Bo Wu 02"])
