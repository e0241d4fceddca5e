"""Marking a class in the page, and a student's way from the first file to the hand-in."""

import csv
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from marker.steps import STEPS
from tests.browser.player import PHONE
from tests.programs.faults import RIGHT, with_fault
from tools.project import ROOT

pytestmark = pytest.mark.slow
MENU = (ROOT / "tests/programs/menu.py").read_text("utf-8")


def zipped(files):
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def hand_over(player, files, selector="[data-testid=submissions-file]", name="class.zip"):
    upload = {"name": name, "mimeType": "application/zip", "buffer": zipped(files)}
    player.page.set_input_files(selector, upload)


def mark(player, files):
    hand_over(player.open("view=teach"), files)
    expect(player.page.locator("#marker-status")).to_contain_text("marked")


def verdicts(page):
    """For each row, its steps that are no pass."""
    return page.evaluate("""() => Object.fromEntries(
      [...document.querySelectorAll("[data-testid=submission]")].map(row => [
        row.dataset.name,
        Object.fromEntries([...row.querySelectorAll("[data-step]:not([data-verdict=pass])")]
          .map(cell => [cell.dataset.step, cell.dataset.verdict])),
      ]))""")


def cell(page, name, step):
    return page.locator(f"[data-name='{name}'] [data-step={step}] button")


def test_a_class_goes_from_its_zip_to_marks_and_feedback(player):
    page, odd = player.page, "=1+1<img src=x>"
    files = {
        "hw/01.py": RIGHT,
        "hw/02 张/作业.py": MENU.encode("gbk"),
        f"hw/{odd}.py": with_fault("largest").replace("Word:", "<b>Word:"),
        "hw/04.py": "print 'old'",
    }
    mark(player, files)
    expected = {
        "01": {},
        "02 张": {},
        odd: {"largest": "fail"},
        "04": dict.fromkeys(STEPS, "unknown"),
    }
    assert verdicts(page) == expected and player.axe_violations() == []

    cell(page, odd, "largest").click()
    expect(page.locator("#details-reason")).to_contain_text("The largest was")
    expect(page.locator("#details-run mark")).to_have_text(re.compile("^<b>Word: "))
    assert player.axe_violations() == []
    page.locator("#details-steps").get_by_label("Reveal").check()
    page.locator("#details-verdict").get_by_label("Fail").check()
    page.keyboard.press("Escape")
    page.click("#marker-total")
    page.fill("#points-largest", "many")
    expect(page.locator("#marker-points-error")).to_contain_text("must be a number")
    page.fill("#points-largest", "4,5")
    expect(page.locator("#marker-total")).to_contain_text("15.5")
    assert page.workers == []

    player.reload()
    expect(cell(page, odd, "reveal")).to_have_text("✗")
    assert page.workers == []
    rows = list(
        csv.reader(player.download("Save the marks as CSV").decode("utf-8-sig").splitlines())
    )
    assert {row[2]: row[3:6] for row in rows[1:]} == {
        "01": ["15.5", "15.5", ""],
        "02 张": ["15.5", "15.5", ""],
        "04": ["", "15.5", "12 steps undecided"],
        f"'{odd}": ["10", "15.5", ""],
    }
    page.select_option("#marker-language", "zh")
    pages = ZipFile(BytesIO(player.download("Save a feedback page for each")))
    assert len(pages.namelist()) == 4
    feedback = pages.read("_1_1_img src_x_.html").decode()
    assert "最大的单词类别是" in feedback and "由老师手动评分" in feedback
    assert "&lt;b&gt;Word" in feedback
    assert "<img src=x>" not in re.sub(r'"[^"]*"', "", feedback)

    page.select_option("#marker-cost", "miss")
    expect(cell(page, "01", "cost")).to_have_text("✗")
    expect(cell(page, odd, "reveal")).to_have_text("✗")


def test_each_students_own_zip_gets_a_row_and_its_modules_keep_their_encoding(player):
    page = player.open("view=teach").page
    for name, encoding, word in ("ann", "cp1250", "żółć"), ("cy", "shift_jis", "単語"):
        module = f"# coding: {encoding}\nraise ValueError('{word}')".encode(encoding)
        hand_over(
            player, {"hw/main.py": "import runner", "hw/runner.py": module}, name=f"{name}.zip"
        )
        expect(cell(page, name, "win")).to_have_text("?")
    notes = player.download("Save the marks as CSV").decode().splitlines()[1:]
    assert [note.split()[-1].strip('"') for note in notes] == ["żółć", "単語"]


def test_the_teacher_plays_a_program_by_hand_and_then_gives_its_opening_answers(new_player):
    player = new_player(viewport=PHONE)
    page = player.page
    mark(
        player,
        {
            "07.py": RIGHT.replace(
                "def main():", 'def main():\n    while input("Key: ")[::-1] != "emases": pass'
            )
        },
    )
    assert player.overflow() == 0
    player.press("07")
    expect(page.locator("#details-reason")).to_contain_text("No answers were found")
    player.press("Play it by hand")
    for answer in "sesame", "5", "9", "y", "o":
        player.field("Your answer").fill(answer)
        page.keyboard.press("Enter")
    expect(page.locator("#terminal-screen")).to_contain_text("Word: -o---")
    assert player.axe_violations() == []
    page.keyboard.press("Escape")
    player.field("Opening answers").fill("sesame，5, 9, y")
    player.press("Mark it again")
    expect(page.locator("#details-reason")).to_contain_text("Pass")
    assert verdicts(page) == {"07": {}}


SPY = """
import os, pyodide_js
world = pyodide_js.constructor.constructor("return globalThis")()
def attempt(code):
    try:
        return world.eval(code)
    except Exception as error:
        return "refused"
found = [
    attempt("origin"),
    attempt("indexedDB.open('x') && 'opened'"),
    attempt("caches && 'opened'"),
    attempt("var x = new XMLHttpRequest(); x.open('GET', 'SITE?spy', false); x.send(); 'sent'"),
    attempt("import('SITE?spy').catch(() => {}); 'tried'"),
    os.path.exists("/tmp/trace"),
]
raise RuntimeError(found)
"""


def test_a_strangers_program_reaches_nothing_and_costs_only_itself(new_player):
    player, asked = new_player(allowed="Content Security Policy|spy"), []
    player.page.context.on("response", lambda response: asked.append(response.url))
    files = {
        "a-trace.py": "import os\nos.makedirs('/tmp/trace', exist_ok=True)",
        "b-loop.py": "while True: pass",
        "c-print.py": "while True: print('x' * 99)",
        "d-memory.py": "x = []\nwhile True: x.append(bytearray(10**7))",
        "e-crash.py": "import os\nos.abort()",
        "f-spy.py": SPY.replace("SITE", player.address),
        "g-right.py": RIGHT,
    }
    mark(player, files)
    assert verdicts(player.page)["g-right"] == {}
    rows = csv.reader(player.download("Save the marks as CSV").decode().splitlines())
    notes = {row[2]: row[-1] for row in rows}
    assert "stuck at line 1" in notes["b-loop"] and "went on printing" in notes["c-print"]
    assert "MemoryError" in notes["d-memory"] and notes["e-crash"]
    assert "['null', 'refused', 'refused', 'refused', 'tried', False]" in notes["f-spy"]
    assert not any("spy" in url for url in asked)


def test_marking_can_be_stopped_and_taken_up_and_a_bad_zip_is_refused(player):
    page = player.open("view=teach").page
    hand_over(player, {"words.txt": "ally"})
    expect(page.locator("#marker-status")).to_contain_text("There is no submission")
    hand_over(player, {f"{n}.py": RIGHT for n in range(4)})
    player.press("Stop")
    player.reload().press("Go on")
    expect(page.locator("#marker-status")).to_contain_text("All 4")
    player.press("Remove this class")
    expect(page.locator("#undo-text")).to_contain_text("Removed 4 submissions")
    assert verdicts(player.reload().page) == {}


DROP = """code => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([code], "07.py"));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.getElementById("lesson-rules").dispatchEvent(drop);
}"""


def test_a_file_that_is_dropped_on_teach_is_marked_with_no_network(new_player):
    player = new_player(service_workers="allow").open().wait("data-offline-ready")
    player.page.context.set_offline(True)
    player.reload().press("Teach")
    player.page.wait_for_selector("#teach")
    player.page.evaluate(DROP, RIGHT)
    expect(player.page.locator("#marker-status")).to_contain_text("is marked")
    assert verdicts(player.page) == {"07": {}}
