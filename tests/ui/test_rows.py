"""Resubmissions, and the teacher's corrections to a class."""

import json

import pytest

from marker.intake import take_in
from marker.intake.files import SubmittedFile
from marker.manifest import Member
from tests.marker.classes import zipped
from tests.ui.memory_store import MemoryStore, Tab, now
from ui.model import rows
from ui.views.teach.marker.register import Register

CLASS = {
    "2026001-张三/main.py": "a = 1",
    "2026001-张三/报告.pdf": "",
    "2026002-李四/main.py": "b = 1",
}
ZHANG, LI = "2026001-张三", "2026002-李四"


def drop(register, files, name="class.zip"):
    found = take_in([SubmittedFile.of(name, zipped(files))], register.papers).rows
    earlier = {each.name: before for each, before in found}
    return now(register.add([row.submission for row in found], earlier))


def marked_class():
    tab = Tab()
    register = now(Register.open(tab))
    drop(register, CLASS)
    decided = {"overruled": {"win": "pass"}, "comment": "Good", "given": {"report": 3}}
    now(register.update(ZHANG, lambda paper: paper._replace(**decided)))
    return tab, register


def test_a_resubmission_keeps_the_teachers_work_and_the_earlier_files():
    tab, register = marked_class()
    before = register.papers
    late = {"张三_2026001.py": "a = 2", "2026002.py": "b = 2"}
    assert sorted(drop(register, late, "late.zip").resubmitted) == [ZHANG, LI]
    zhang, li = register.papers.values()
    assert (zhang.overruled, zhang.comment, zhang.given) == ({"win": "pass"}, "Good", {"report": 3})
    assert [*zhang.submission.files.values()] == ["a = 2"]
    assert zhang.earlier == (before[ZHANG].submission,)
    assert (zhang.needs_second_look, li.needs_second_look) == (True, False)
    assert li.submission.members == (("李四", "2026002"),)
    now(tab.trash.restore(*tab.discarded()))
    assert register.papers == before


@pytest.mark.parametrize(
    ("again", "kept"),
    [
        ({"main.py": "import board  # 2"}, ["board.py", "tools.py"]),
        ({"tools.py": "b = 2"}, ["board.py", "main.py", "old.py", "random.py"]),
        ({"game.py": "import board", "board.py": "c = 2"}, []),
        ({"game.py": "import random\nfrom os import old"}, []),
    ],
)
def test_a_resubmission_of_some_files_keeps_the_rest_of_the_program(again, kept):
    first = {"main.py": "import board", "board.py": "import tools", "tools.py": "b", "old.py": "o"}
    first["random.py"] = "r"
    _, register = marked_class()
    for files in first, again:
        drop(register, {f"{LI}/{path}": text for path, text in files.items()}, "late.zip")
    submission = register.papers[LI].submission
    assert submission.files == {path: first[path] for path in kept} | again
    assert submission.notes == tuple(("intake.note.kept", path) for path in kept)


def test_students_whom_moodle_gives_no_number_do_not_replace_each_other():
    register = now(Register.open(Tab()))
    for names in ["Ann Lee", "Bob Roe"], ["Cy Wu"]:
        drop(register, {f"{name}_assignsubmission_file/a.py": f"a = {name!r}" for name in names})
    assert sorted(register.papers) == ["Ann Lee", "Bob Roe", "Cy Wu"]


def test_a_moodle_team_keeps_its_row_whichever_members_copy_comes_later():
    def copies(code, *names):
        return {f"{name}_assignsubmission_file/a.py": code for name in names}

    red, register = ("Red-Ann Lee_11", "Red-Bob Roe_12", "Red-Cy Wu_13"), now(Register.open(Tab()))
    drop(register, copies("a = 1", *red))
    members = register.papers["Red"].submission.members
    assert drop(register, copies("a = 1", *red, "Ed Solo_15")).resubmitted == []
    assert drop(register, copies("a = 2", red[1])).resubmitted == ["Red"]
    assert drop(register, copies("a = 3", *red)).resubmitted == ["Red"]
    assert sorted(register.papers) == ["Ed Solo", "Red"]
    assert register.papers["Red"].submission.members == members and len(members) == 3


def test_a_report_that_comes_late_joins_the_program():
    _, register = marked_class()
    drop(register, {"2026002_李四_报告.pdf": "%PDF"}, "late.zip")
    assert register.papers[LI].submission.paths == ["main.py", "2026002_李四_报告.pdf"]


def test_the_same_class_again_changes_nothing_whatever_the_teacher_has_corrected():
    _, register = marked_class()
    zhang, li = register.papers.values()
    now(register.rearrange({ZHANG: rows.renamed(rows.merged(zhang, li), "Team", ()), LI: None}))
    before = register.papers
    assert before["Team"].submission.paths == ["main.py", "2/main.py", "报告.pdf"]
    for name in "class.zip", "class (1).zip":
        fitted = drop(register, CLASS, name)
        assert (fitted.new, fitted.resubmitted, register.papers) == ([], [], before)


def test_a_renamed_row_is_found_by_its_old_name_and_keeps_its_members():
    _, register = marked_class()
    members = (Member("Li Si", "7"),)
    now(register.rearrange({LI: rows.renamed(register.papers[LI], "Li", members)}))
    assert drop(register, CLASS | {f"{LI}/main.py": "b = 2"}).resubmitted == ["Li"]
    assert register.papers["Li"].submission.members == members


def test_namesakes_and_a_mistyped_number_replace_nobody():
    _, register = marked_class()
    assert drop(register, {"2026001-王五/main.py": "c = 1"}, "late.zip").new == ["2026001-王五"]
    drop(register, {"doe_101_9001_main.py": "d = 1"})
    assert drop(register, {"doe_102_9002_main.py": "d = 2"}).new == ["doe (2)"]


def test_a_paper_of_an_earlier_release_opens_and_is_not_taken_for_a_resubmission():
    paper = [["ann", {"ann.py": "a = 1"}, [], "", "", None], None, {"win": "pass"}]
    old = {"marking.1f": json.dumps({"version": 1, "paper": paper})}
    register = now(Register.open(Tab(database=MemoryStore(**old))))
    assert drop(register, {"ann.py": "a = 1", "bob.py": ""}).resubmitted == []
    assert register.papers["ann"].overruled == {"win": "pass"}
    assert not register.papers["ann"].needs_second_look


def moodle(name, key):
    return f"{name}_{key}_assignsubmission_file_/main.py"


@pytest.mark.parametrize(
    ("stored", "path"),
    [
        ("Ann Lee_100_assignsubmission_file_", moodle("Ann Lee", 100)),
        ("leeann_101_9001_hangman", "leeann_101_9001_hangman.py"),
        ("张三_作业", "张三_作业.py"),
    ],
)
def test_a_class_of_an_earlier_release_gets_no_second_rows(stored, path):
    paper = [[stored, {"main.py": "a = 1"}, [], "", "", None], None, {"win": "pass"}]
    old = {"marking.1f": json.dumps({"version": 1, "paper": paper})}
    register = now(Register.open(Tab(database=MemoryStore(**old))))
    assert drop(register, {path: "a = 1", "2026009-王五.py": "b = 1"}).new == ["2026009-王五"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("1班/张伟/main.py", "2班/张伟/main.py"),
        (moodle("Wei Wang", 101), moodle("Wei Wang", 202)),
        ("2026001_张三_2026002_李四.py", "2026002_李四.py"),
    ],
)
def test_a_namesake_or_one_who_has_left_a_team_gets_another_row(first, second):
    register = now(Register.open(Tab()))
    drop(register, {first: "a = 1"})
    assert len(drop(register, {second: "b = 1"}).new) == 1
    assert len(drop(register, {second: "b = 2"}).resubmitted) == 1
    texts = [text for each in register.papers.values() for text in each.submission.files.values()]
    assert sorted(texts) == ["a = 1", "b = 2"]


def test_a_team_that_has_grown_gets_its_new_member():
    _, register = marked_class()
    drop(register, {"2026001_张三_2026003_王五.py": "a = 2"}, "late.zip")
    assert [each.name for each in register.papers[ZHANG].submission.members] == ["张三", "王五"]


def test_a_new_name_is_the_members_too_and_a_files_name_is_not_remembered():
    register = now(Register.open(Tab()))
    drop(register, {"hangman.py": "a = 1"}, "hangman.zip")
    [paper] = register.papers.values()
    now(register.rearrange({paper.name: rows.renamed(paper, "Ann", paper.submission.members)}))
    assert register.papers["Ann"].submission.members == (("Ann", ""),)
    assert drop(register, {"hangman.py": "b = 1"}, "hangman.zip").new == ["hangman"]


@pytest.mark.parametrize("late", ["数据.txt", "报告.rar", "报告.docx", "答辩.pptx"])
def test_a_late_file_that_is_no_program_leaves_the_program(late):
    _, register = marked_class()
    assert drop(register, {f"2026002_李四_{late}": "1 2"}, "late.zip").resubmitted == [LI]
    assert register.papers[LI].submission.files == {"main.py": "b = 1"}


def test_merged_students_keep_their_own_files_and_marks_until_they_are_split():
    register, files = now(Register.open(Tab())), {moodle("Ann", 1): "a", moodle("Bob", 2): "b"}
    drop(register, files)
    now(register.rearrange({"Ann": rows.merged(*register.papers.values()), "Bob": None}))
    for path, expected in zip(files, (["a2", "b"], ["a2", "b2"]), strict=True):
        files[path] += "2"
        assert drop(register, files).resubmitted == ["Ann"]
        [team] = register.papers.values()
        assert sorted(team.submission.files.values()) == expected
    assert [member.name for member in team.submission.members] == ["Ann", "Bob"]
    ann, bob = rows.split(team, ["main.py"], "Bob")
    assert (ann.submission.members, bob.submission.members) == ((("Ann", ""),), (("Bob", ""),))
