import ast

import pytest

from marker.intake import one_submission
from marker.intake.files import SubmittedFile
from tests.marker.classes import GAME, HELPER, MAIN, docx, numbered, paragraphs, table
from tests.programs.faults import RIGHT
from tools.project import ROOT

MENU = (ROOT / "tests/programs/menu.py").read_text("utf-8")
WORDS_NUMBERING = '<w:pPr><w:numPr/><w:tabs><w:tab w:pos="420"/></w:tabs></w:pPr>'


def curly(code):
    parts = code.split('"')
    return "".join(part + "“”"[i % 2] for i, part in enumerate(parts[:-1])) + parts[-1]


FORMS = {
    "plain": str,
    "indented": lambda code: numbered(code, "    {1}"),
    "right-aligned": numbered,
    "left-aligned": lambda code: numbered(code, "{:<4}{}"),
    "after a space": lambda code: numbered(code, "{} {}"),
    "after a tab": lambda code: numbered(code, "{}.\t{}"),
    "with zeros and a bar": lambda code: numbered(code, "{:03} | {}"),
    "double-spaced": lambda code: numbered(code, "{}: {}\n"),
    "Word's numbering": lambda code: paragraphs(code, WORDS_NUMBERING),
    "a row for each line": lambda code: table(
        *((str(n), line) for n, line in enumerate(code.splitlines(), 1))
    ),
    "a cell of numbers": lambda code: table((numbered(code, "{0}"), code)),
    "autocorrected": lambda code: numbered(curly(code).replace("    ", "\xa0" * 4)),
}


def read(*parts):
    return one_submission([SubmittedFile.of("report.docx", docx(*parts))], "ann")


def tree(code):
    return ast.dump(ast.parse(code))


@pytest.mark.parametrize("code", [RIGHT, MENU], ids=["right", "menu"])
@pytest.mark.parametrize("form", FORMS)
def test_a_listing_is_read_back_from_among_prose(form, code):
    before = "Evil Hangman\n作者：张三\n1. Aim\n2. Design\n3. Source\nAppendix (source)"
    found = read(before, FORMS[form](code), "四、总结\nfor this work, I learned a lot.")
    assert tree(found.files["main.py"]) == tree(code)
    assert found.notes == (("intake.note.listing", "report.docx"),)
    assert found.documents == ["report.docx"]


@pytest.mark.parametrize(
    "parts",
    [
        ("文件一：main.py", MAIN, "文件二：helper.py", HELPER),
        ("1. main.py", numbered(MAIN), "2. helper.py", "", numbered(HELPER)),
        ("# main.py", MAIN, "# ---- helper.py ----", HELPER),
        (numbered(MAIN), "And the other file:", numbered(HELPER)),
    ],
)
def test_one_document_can_have_several_files(parts):
    files = {name: tree(code) for name, code in read(*parts).files.items()}
    assert files == {"main.py": tree(MAIN), "helper.py": tree(HELPER)}


def test_excerpts_are_left_out_and_prose_between_functions_is_skipped():
    excerpt = "def play():\n    input(…… and so on"
    assert read("The idea:", excerpt, "All of it:", GAME).files == {"main.py": GAME}
    assert tree(read(HELPER, "Then we call it.", "play()").files["main.py"]) == tree(GAME)


def test_a_numbered_menu_inside_a_string_is_left_alone():
    code = 'input("""\n1. Easy (short words)\n2. Hard\n3. Quit\n""")\n'
    assert read(code).files == {"main.py": code}


def test_quotation_marks_inside_a_string_are_left_alone():
    code = 'input("输入“y”继续")\n'
    assert read(code).files == {"main.py": code}


@pytest.mark.parametrize("fault", [("def main():", "def main()"), ("    ", "")])
def test_part_of_a_broken_listing_is_never_marked_for_the_whole(fault):
    found = read(RIGHT.replace(*fault))
    assert (found.files, found.trouble) == ({}, "why.listing")
