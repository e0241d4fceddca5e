"""A hand-in's zip, as the marker reads it back."""

import json
import subprocess
import sys

import pytest

from marker.manifest import MANIFEST, Member
from marker.submissions import Submission
from tests.marker.test_submissions import read, zipped
from tests.programs.classes import FILES
from tests.programs.faults import RIGHT
from tools.project import ROOT
from ui.model.assignment.documents.archive import archive

TEAM = Member("张三", "2026001"), Member("李四", "2026007")
DOCUMENTS = {"1-设计文档.docx": b"PK", "2-程序源代码.docx": b"PK"}


def hand_in(files, members=TEAM, **given):
    return archive(Submission("", files, [], **given), members, DOCUMENTS)


@pytest.mark.parametrize(
    "files",
    [
        FILES,
        {"a.py": RIGHT},
        {"a.py": RIGHT, "unrelated.py": "print(1)", "art/gallows.txt": "+--+\n|  O"},
        {"a.py": "# coding: gbk\nprint('猜一个字母，看看对不对')\n"},
    ],
)
def test_alone_it_is_one_submission_with_the_same_files_and_its_members(files):
    [found] = read(hand_in(files), "2026001-张三.zip").values()
    assert found._replace(origins={}) == Submission("2026001-张三", files, [], members=TEAM)
    assert found.documents == [*DOCUMENTS]


def test_in_a_class_each_is_one_submission_even_inside_a_folder():
    ann = (Member("Ann", "7"),)
    found = read(
        {
            "zhang.zip": hand_in(FILES),
            "Ann_1_file/7-Ann.zip": hand_in({"a.py": RIGHT}, ann, main="a.py", opening=["5", "9"]),
            "bo.py": RIGHT,
        }
    )
    assert {name: each.members for name, each in found.items()} == {
        "zhang": TEAM,
        "Ann_1_file": ann,
        "bo": (Member("bo", ""),),
    }
    assert found["Ann_1_file"].main == "7-Ann/a.py" and found["Ann_1_file"].opening == ["5", "9"]


@pytest.mark.parametrize(
    "text",
    ["{", "[1]", '{"members": 3}', '{"members": [{"name": 1, "id": ""}]}', "[" * 5000],
    ids=range(5),
)
def test_another_file_of_that_name_is_plain_data(text):
    found = read({"ann.zip": zipped({"a.py": RIGHT, MANIFEST: text}), "bo.py": RIGHT})
    assert found["ann"].members == (("ann", ""),) and found["ann"].files[MANIFEST] == text


def test_a_main_file_that_is_not_there_is_ignored():
    [found] = read(hand_in({"a.py": RIGHT}, main="gone.py")).values()
    assert found.main == ""


def test_the_command_plays_it_and_gives_the_members(tmp_path):
    (path := tmp_path / "2026001-张三.zip").write_bytes(hand_in({"a.py": RIGHT}))
    command = [sys.executable, "-m", "tools", "mark", path, "--json"]
    [row] = json.loads(subprocess.check_output(command, cwd=ROOT))["submissions"]
    assert (row["name"], row["id"], row["played"]) == ("2026001-张三", "2026001", True)
    assert row["members"] == [{"name": "张三", "id": "2026001"}, {"name": "李四", "id": "2026007"}]
