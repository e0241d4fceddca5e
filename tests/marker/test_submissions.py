import ast
import json
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from marker.finding import trouble_of
from marker.intake import BadClass, take_in
from marker.intake.files import SubmittedFile
from marker.source import encode_source
from marker.steps import STEPS
from tests.marker.classes import zipped
from tests.programs.faults import RIGHT, with_fault
from tools.project import ROOT


def read(files, dropped="class.zip"):
    data = files if isinstance(files, bytes) else zipped(files)
    rows = take_in([SubmittedFile.of(dropped, data)]).rows
    return {each.name: each for each, _ in rows}


@pytest.mark.parametrize(
    ("files", "found"),
    [
        ({"10.PY": "", "2.py": "", "dictionary.txt": ""}, {"2": ["2.py"], "10": ["10.py"]}),
        ({"hw/a/x.py": "", "hw/b/src/y.py": ""}, {"a": ["x.py"], "b": ["src/y.py"]}),
        (
            {"a.zip": zipped({"x.py": ""}), "b/c.zip": zipped({"y.py": ""})},
            {"a": ["x.py"], "b": ["c/y.py"]},
        ),
        ({"main.py": "import game", "game.py": ""}, {"class": ["game.py", "main.py"]}),
        ({"a.py": "import random", "random.py": ""}, {"a": ["a.py"], "random": ["random.py"]}),
        (
            {"a.py": "", "b.py": "", "__MACOSX/._a.py": "", "c/.venv/x.py": ""},
            {"a": ["a.py"], "b": ["b.py"]},
        ),
        ({"../../a/x.py": "", "C:\\b\\y.py": ""}, {"a": ["x.py"], "C": ["b/y.py"]}),
        (
            {"a.py": "", "a.pdf": "", "b.docx": "", "c/notes.md": ""},
            {"a": ["a.py"], "b": [], "c": []},
        ),
    ],
)
def test_a_class_is_sorted_into_submissions(files, found):
    assert {name: list(each.files) for name, each in read(files).items()} == found


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_code_and_names_are_read_as_windows_saves_them(encoding):
    code = "print('请输入一个字母，然后按回车')\n"
    name = "张三的作业".encode("gbk")
    data = zipped(
        {"x" * len(name) + "/a.py": code.replace("\n", "\r\n").encode(encoding), "b.py": ""}
    )
    assert read(data.replace(b"x" * len(name), name))["张三的作业"].files == {"a.py": code}


@pytest.mark.parametrize(("encoding", "text"), [("cp1250", "żółć"), ("shift_jis", "単語を当てる")])
def test_a_declared_encoding_is_obeyed_and_its_line_is_left_alone(encoding, text):
    code = f"# -*- coding: {encoding} -*-\nprint('{text}')\n"
    assert read({"a.py": code.encode(encoding), "b.py": ""})["a"].files == {"a.py": code}
    assert encode_source(code) == code.encode(encoding)
    assert ast.literal_eval(encode_source(f"# coding: {encoding}\n'🎈'").decode(encoding)) == "🎈"


@pytest.mark.parametrize(
    ("code", "encoding"),
    [
        ("print('\x1b[31mred\x1b[0m')", "utf-8"),
        ("print('\x1b[31mé\x1b(B\x1b[m')", "utf-8"),
        ("print('\x1b[31m欢迎来到猜词游戏，请输入一个字母\x1b[0m')", "gbk"),
        ("# coding: shift_jis\nprint('単語\x1b[0m')", "shift_jis"),
        ("print('~{ab~}')", "utf-8"),
    ],
)
def test_colour_codes_and_tildes_are_plain_text(code, encoding):
    assert read({"a.py": code.encode(encoding), "b.py": ""})["a"].files == {"a.py": code}


def test_an_unreadable_file_costs_only_its_submission_and_names_the_cause():
    picture = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
    with ZipFile(data := BytesIO(), "w") as archive:
        files = {"a.py": picture, "b.py": "to be damaged", "c/x.py": "", "c/scores.dat": picture}
        for name, content in (files | {"c/empty.txt": ""}).items():
            archive.writestr(name, content)
    found = read(data.getvalue().replace(b"to be damaged", b"x" * 13))
    assert [each.trouble for each in found.values()] == ["why.not.text", "why.damaged", ""]
    assert trouble_of(found["a"]).values == {"file": "a.py"}
    assert found["c"].files == {"empty.txt": "", "x.py": ""}


@pytest.mark.parametrize(
    ("dropped", "inside", "name"),
    [
        ("ann.zip", "main.py", "ann"),
        ("cy.zip", "project/main.py", "cy"),
        ("2026001.zip", "03/main.py", "2026001"),
        ("late.zip", "2026001-ann/main.py", "2026001-ann"),
    ],
)
def test_one_students_zip_or_folder_is_named_after_what_was_dropped(dropped, inside, name):
    assert list(read({inside: ""}, dropped)) == [name]
    in_a_folder = SubmittedFile.of(f"{dropped.removesuffix('.zip')}/{inside}", b"")
    assert [each.name for each, _ in take_in([in_a_folder]).rows] == [name]


def test_a_word_list_gives_way_to_ours_but_other_data_stays():
    files = {
        "a/x.py": "",
        "a/list.txt": "one\ntwo\nsix",
        "a/big.txt": "a b\n" * 20_000,
        "a/art.txt": "|-o",
    }
    found = read(files | {"b.py": ""})["a"]
    assert (list(found.files), found.lists) == (["art.txt", "x.py"], ["big.txt", "list.txt"])


def test_one_bad_submission_costs_only_itself():
    files = {"a.ipynb": "{}", "b.rar": "", "c.zip": "no zip", "d.py": "#" * 2**21, "e.py": ""}
    troubles = [each.trouble for each in read(files).values()]
    assert troubles == ["why.notebook", "why.archive", "why.damaged", "why.too.large", ""]


@pytest.mark.parametrize(
    ("files", "key"),
    [
        (lambda: {f"{n}.py": "" for n in range(501)}, "class.many"),
        (lambda: {"words.txt": "a"}, "class.empty"),
    ],
)
def test_past_a_limit_the_class_is_refused(files, key):
    with pytest.raises(BadClass) as refusal:
        read(files())
    assert refusal.value.args[0] == key


def test_the_command_prints_json_or_says_what_is_wrong(tmp_path):
    def command(*arguments):
        line = [sys.executable, "-m", "tools", "mark", *arguments]
        return subprocess.run(line, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)

    assert "no submission" in command(tmp_path).stderr
    assert command(tmp_path / "missing.zip").returncode == 1
    (tmp_path / "07.py").write_text(RIGHT)
    (tmp_path / "08").mkdir()
    (tmp_path / "08/game.py").write_text(with_fault("cost"))
    first, second = json.loads(command(tmp_path, "--cost", "miss", "--json").stdout)["submissions"]
    assert (first["name"], first["played"], tuple(first["steps"])) == ("07", True, STEPS)
    assert (first["id"], first["members"]) == ("", [{"name": "07", "id": ""}])
    assert first["steps"]["cost"]["evidence"].startswith("Only misses should")
    assert {step["verdict"] for step in second["steps"].values()} == {"pass"}
    (tmp_path / "08/notes.py").touch()
    printed = command(tmp_path).stdout
    assert "cost: fail" in printed and "'07': " in printed and "'08' ('game.py'): " in printed
