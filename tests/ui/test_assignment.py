"""The student's files, the advice on errors, and the record of their work."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from engine.text import sentence
from marker.finding import failure_of
from marker.submissions import Submission
from tests.marker.running import runs_of_each
from tests.ui.test_marking import PAPER
from ui.model.assignment import project, starter
from ui.model.assignment.advice import ADVICE, advice_on, place_of
from ui.storage.kinds import ASSIGNMENT

MISTAKES = {
    "advice.wide": "print（1）",
    "advice.path": r"open('C:\Users\me\dictionary.txt')",
    "advice.colon": "if True\n    pass",
    "advice.bracket": "print((1)",
    "advice.quote": "print('a)",
    "advice.equals": "if a = 1: pass",
    "advice.syntax": "a b",
    "advice.indent": "if True:\npass",
    "advice.unwritten": "raise NotImplementedError",
    "advice.unbound": "n = 1\ndef f(): n += 1\nf()",
    "advice.name": "wrods",
    "advice.int": "int('abc')",
    "advice.empty": "max({})",
    "advice.unpack": "a, b = 1, 2, 3",
    "advice.index": "'abc'[3]",
    "advice.key": "{}['----']",
    "advice.none": "[].sort().append(1)",
    "advice.string": "'----'[0] = 'e'",
    "advice.unhashable": "{['-']: 1}",
    "advice.number": "'5' > 0",
    "advice.arguments": "def f(a): pass\nf()",
    "advice.attribute": "[].add(1)",
    "advice.file": "open('nothing.txt')",
    "advice.recursion": "def f(): f()\nf()",
    "advice.loop": "while True: pass",
}


def test_each_common_mistake_on_the_pages_python_gets_its_advice_and_its_line():
    assert MISTAKES.keys() == {*ADVICE.values(), "advice.loop"}
    runs = runs_of_each([*MISTAKES.values(), "\n1 / 0", "\nwhile 1:\n    print('x' * 99)"])
    assert {advice_on(failure_of(runs[code])).key: code for code in MISTAKES.values()} == MISTAKES
    assert all(place_of(failure_of(run)) for run in runs.values())
    assert place_of(failure_of(list(runs.values())[-1]))[1] == 2
    other = failure_of(runs["\n1 / 0"])
    assert advice_on(other) is None and place_of(other)[1] == 2


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_starter_compiles_and_gives_no_solution(language):
    code = starter.code(lambda phrase: sentence(phrase.key, {}, language))
    compile(code, starter.NAME, "exec")
    assert code.count("def ") == code.count("raise NotImplementedError") == 5


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("工具。py", "工具.py"),
        ("data/score.txt", "data/score.txt"),
        ("../x.py", "assignment.name.bad"),
        ("my tools", "assignment.name.bad"),
        ("", "assignment.name.bad"),
        ("Dictionary.txt", "assignment.name.dictionary"),
        ("my_words.txt", "assignment.name.dictionary"),
        ("hand-in.json", "assignment.name.taken"),
        ("MAIN", "assignment.name.taken"),
    ],
)
def test_a_files_name_is_read_as_it_was_meant(typed, meant):
    name = project.read_name(typed, ["main.py"])
    assert getattr(name, "key", name) == meant


def test_run_takes_the_file_that_is_showing_unless_it_is_a_part_of_another():
    files = {"main.py": "import tools", "tools.py": "", "draft.py": "", "score.txt": ""}
    own = Submission("", files, [])
    ran = {name: project.file_to_run(own, name) for name in files}
    assert ran == dict.fromkeys(files, "main.py") | {"draft.py": "draft.py"}
    chosen = project.renamed(own._replace(main="main.py"), "main.py", "game.py")
    assert project.file_to_run(chosen, "draft.py") == next(iter(chosen.files)) == "game.py"


def test_two_uploads_with_a_file_of_one_name_keep_both():
    parts = {f"v{n}.zip": Submission("", {"main.py": str(n), "same.py": ""}, []) for n in (1, 2)}
    assert project.gathered(parts).files == {"main.py": "1", "same.py": "", "v2/main.py": "2"}


def test_a_download_keeps_a_declared_encoding():
    code = "# coding: gbk\nprint('你好')"
    archive = ZipFile(BytesIO(project.zipped(Submission("", {"a.py": code, "b.txt": "好"}, []))))
    assert (archive.read("a.py"), archive.read("b.txt")) == (code.encode("gbk"), "好".encode())


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_record_keeps_its_marks_until_it_is_checked_again(version):
    old = {"version": version, "paper": PAPER, "texts": {"cost": "miss"}}
    assert ASSIGNMENT.decode(json.dumps(old)) == old | {"is_checked": False}


def test_a_restored_file_joins_the_work_that_has_been_done_since():
    def record(files, texts):
        return {"paper": [["", files, []], None], "texts": texts, "is_checked": True}

    now, removed = record({"a.py": "2", "b.py": "2"}, {"idea": "new"}), record({"a.py": "1"}, {})
    both = record({"a.py": "1", "b.py": "2"}, {"idea": "new"}) | {"is_checked": False}
    assert ASSIGNMENT.restore(now, removed) == both
