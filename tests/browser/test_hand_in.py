"""The hand-in: its form, its previews, its Word files and its zip."""

import json
import re
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

from playwright.sync_api import expect

from marker.dictionary import WORDS
from marker.steps import STEPS
from marker.submissions import Submission
from tests.browser.player import PHONE, Player
from tests.browser.student import Student
from tests.programs.classes import FILES
from tests.programs.faults import LARGEST, changed, with_fault
from tools.project import SITE

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def store(player, files, texts):
    paper = [Submission("mine", files, []), None, {}]
    record = json.dumps({"version": 3, "paper": paper, "texts": texts, "is_checked": False})
    write = "text => shell.database.write('assignment', new TextEncoder().encode(text))"
    player.page.evaluate(write, record)


def open_hand_in(player, files, texts=None):
    store(player.open(), files, texts or {})
    player.open("view=assignment").page.check("[name=part][value=hand-in]")
    player.page.wait_for_selector("#name-1")
    return player.page


def download(page, selector):
    with page.expect_download() as saved:
        page.click(selector)
    return saved.value.suggested_filename, saved.value.path().read_bytes()


def paragraphs(docx, style=None):
    """The text of a Word file's paragraphs, or of those in one style."""
    body = ElementTree.fromstring(ZipFile(BytesIO(docx)).read("word/document.xml"))
    return [
        "".join("\t" if part.tag == f"{W}tab" else part.text or "" for part in each.iter())
        for each in body.iter(f"{W}p")
        if style is None or each.find(f"{W}pPr/{W}pStyle[@{W}val='{style}']") is not None
    ]


def test_a_student_on_a_tablet_goes_offline_from_the_starter_to_a_zip_that_is_marked(new_player):
    tablet = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
    player = new_player(locale="zh-CN", service_workers="allow", **tablet)
    page = player.open().wait("data-offline-ready").page
    page.context.set_offline(True)
    player.reload().press("编程作业")
    player.press("开始写代码")
    expect(page.locator(".cm-content")).to_contain_text("请逐个完成下面的函数")
    student = Student(player)
    student.write("if True")
    page.tap("#code-keys [value=':']")
    student.wait_until_saved("evil_hangman.py", "if True:")

    student.write(changed({LARGEST: "pattern = max(families)"}))
    student.run("nine", "4", "7", "y", "e")
    expect(page.locator(".split-of-turn")).to_contain_text("而 ---- 有 3 个")
    player.press("检查")
    expect(page.locator("#check-step h3")).to_contain_text("未通过")
    expect(page.locator("#check-step mark")).to_be_in_viewport()
    student.write(with_fault("largest"))  # which is better, but not yet right
    assert player.overflow() == 0

    student.go_to("hand-in")
    page.click("#hand-in-write-report summary")
    page.fill("#analysis-win", "我的分析")
    page.fill("#name-1", "张三")
    page.fill("#number-1", "2026001")
    page.click("#hand-in-zip")
    page.click("#hand-in-stop")
    expect(page.locator("#hand-in-running")).to_be_hidden()
    expect(page.locator("#hand-in-zip")).to_be_focused()

    name, data = download(page, "#hand-in-zip")
    inside = ZipFile(BytesIO(data))
    documents = ["1-设计文档.docx", "2-程序源代码.docx", "3-实验和测试报告.docx", "4-演讲提纲.docx"]
    assert name == "2026001-张三.zip"
    assert inside.namelist() == ["evil_hangman.py", *documents, "hand-in.json"]
    assert all({"张三", "2026001"} <= {*paragraphs(inside.read(each))} for each in documents[:3])
    report = inside.read(documents[2])
    assert {"我的分析", "未通过：最大类别。"} <= set(paragraphs(report))
    assert len(paragraphs(report, "Figure")) == len(paragraphs(report, "Heading2")) == len(STEPS)
    markup = ZipFile(BytesIO(report)).read("word/document.xml").decode()
    assert "My word was" in markup and "Mozilla" not in markup
    assert not set(re.findall("[a-z]+", markup.lower())) & set(WORDS)

    mate = Student(new_player()).open()
    mate.give({name: data})
    expect(mate.go_to("hand-in").page.locator("#number-1")).to_have_value("2026001")

    player.open("view=teach")
    player.field("批改作业").check()
    file = {"name": name, "mimeType": "application/zip", "buffer": data}
    page.set_input_files("#submissions-file", file)
    expect(page.locator("[data-testid=submission]")).to_have_count(1)
    expect(page.locator("#marker-table tbody [data-verdict=pass]")).to_have_count(len(STEPS) - 1)


def test_the_source_in_word_is_exact_and_no_text_can_spoil_the_file(player):
    files = FILES | {"odd.py": "def f(:\n  \t# <w:t> \x1b &amp;  \n"}
    page = open_hand_in(player, files, {"name-1": "A\0<b>\ud800"})
    _, docx = download(page, "#hand-in-word-source")
    names = paragraphs(docx, "Heading1")
    lines = "".join(files[name] for name in names).replace("\x1b", "\ufffd").splitlines()
    assert sorted(names) == sorted(files) and paragraphs(docx, "SourceCode") == lines
    assert "A\ufffd<b>\ufffd" in paragraphs(docx)
    _, docx = download(page, "#hand-in-word-design")
    assert paragraphs(docx, "Note")[0].startswith("odd.py has a syntax error at line 1")


def test_what_is_empty_is_listed_and_a_preview_is_never_stale(new_player):
    player = new_player(viewport=PHONE, color_scheme="dark")
    page = open_hand_in(player, FILES)
    expect(page.locator("#name-2")).to_be_hidden()
    page.fill("#name-1", "Ann")
    expect(page.locator("#name-2")).to_be_visible()
    page.click("#hand-in-empty summary")
    player.press("Overall idea")
    player.type("Keep them all.")
    expect(player.button("Overall idea")).to_have_count(0)
    assert player.axe_violations() == [] and player.overflow() == 0

    page.click("#hand-in-preview-design")
    sheet = page.locator("#hand-in-paper")
    expect(sheet).to_contain_text("Keep them all.")
    assert player.axe_violations() == [] and player.overflow() == 0
    page.emulate_media(media="print")
    assert page.inner_text("body") == sheet.inner_text()
    page.emulate_media(media="screen")

    other = player.another_tab().open()
    store(other, FILES, {"name-1": "Bo"})
    expect(sheet.locator("td").first).to_have_text("Bo")
    store(other, {"new.py": "def fresh(): pass"}, {"name-1": "Bo"})
    expect(sheet).to_be_empty()
    expect(page.locator("#name-1")).to_have_value("Bo")
    page.click("#hand-in-preview-source")
    expect(sheet.locator(".function")).to_have_text("fresh")
    page.click("#hand-in-back")
    expect(page.locator("#hand-in-preview-source")).to_be_focused()


def test_a_program_that_does_not_compile_has_a_report_with_the_labs_experiments(player):
    player.open().experiment("racquetball", games=20)
    player.page.wait_for_function("shell.device.read('report.racquetball')")
    page = open_hand_in(player, {"a.py": "def f(:"})
    page.get_by_label("Add my 1 experiment from the Lab").check()
    _, docx = download(page, "#hand-in-word-report")
    assert "SyntaxError, line 1 of a.py" in paragraphs(docx, "Note")[0]
    assert "Further experiments" in paragraphs(docx, "Heading1") and paragraphs(docx, "Figure")


def test_the_one_file_edition_says_what_it_cannot_do(browser):
    with browser.new_context(offline=True, locale="en-US") as context:
        player = Player(context.new_page(), (SITE / "evil-hangman.html").as_uri())
        page = player.open("view=assignment").page
        page.check("[name=part][value=hand-in]")
        expect(page.locator("#hand-in-no-worker")).to_be_visible()
        expect(page.locator("#hand-in-zip")).to_be_hidden()
        page.click("#hand-in-preview-report")
        expect(page.locator("#hand-in-paper")).to_contain_text("The program has not been tested")
