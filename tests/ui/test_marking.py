import json

import pytest

from marker.steps import STEPS
from ui.model.grade_book.marks import mark_sheet
from ui.model.marking import Column, Scheme, file_names, read_points
from ui.work.experiments.runs import run_from
from ui.work.marking import paper_from

# Version 1 of a stored paper, and of a stored report. Both must always open.
FINDING = ["fail", "why.takes", {"typed": "0"}, ["Guesses: ", "0", "You lose"]]
PAPER = [
    ["07", {"main.py": "input()"}, ["words.txt"], "", "main.py", ["5", "9"]],
    [True, dict.fromkeys(STEPS, FINDING), "main.py", ["5", "9"], 5, False],
    {"win": "pass"},
]
REPORT = {
    "plan": {
        "experiment": "racquetball",
        "a": "0.65",
        "b": "0.6",
        "best": "1",
        "games": "2",
        "seed": "1",
    },
    "code": "",
    "report": [1.0, [[2, 1, [0.09, 0.91], True, 12.0, [[9, 1], [15, 1]], [[1, 1], [2, 1]], 0.67]]],
    "circumstances": ["", "", 0, "view=lab", True, "release-0", "Chrome", "2026-01-02"],
}


def test_version_1_of_a_paper_and_of_a_report_opens_whole():
    paper, run = paper_from(PAPER), run_from(REPORT)
    assert (paper.marks.steps["win"].dialogue, paper.marks.length) == (FINDING[3], 5)
    assert (paper.submission.opening, paper.score(Scheme())) == (["5", "9"], 1)
    assert (run.report.rows[0].wins, run.circumstances.date) == (1, "2026-01-02")
    submission, marks, overruled = PAPER
    with_new_fields = [
        [*submission, "", [], [], {}, [], []],
        [*marks, ""],
        overruled,
        "",
        {},
        [],
        False,
    ]
    assert json.loads(json.dumps([paper, run.as_record()])) == [with_new_fields, REPORT]


def test_a_step_that_is_still_open_has_no_points_and_an_overruling_can_be_taken_back():
    paper = paper_from(PAPER)._replace(marks=None).overruling("length", "fail")
    _, row = mark_sheet([paper], Scheme())
    assert row[2:5] + row[6:8] == ["07", 1, 12, 0, None]
    assert paper.overruling("win", "").overruled == {"length": "fail"}


@pytest.mark.parametrize(
    ("typed", "points"), [("２", 2), (" 0,5", 0.5), ("-1", None), ("nan", None), ("1001", None)]
)
def test_points_are_read_as_people_type_them(typed, points):
    good, wrong = read_points(dict.fromkeys(STEPS, "1") | {"win": typed})
    assert (good.get("win"), wrong) == (points, [] if points else ["win"])


def test_no_two_feedback_pages_share_a_name():
    paper = paper_from(PAPER)
    papers = [
        paper._replace(submission=paper.submission._replace(name=n)) for n in ("a?", "A*", "..")
    ]
    assert file_names(papers) == ["a_.html", "A_ (2).html", "3.html"]


def test_points_above_a_lowered_maximum_do_not_count_until_they_are_given_again():
    paper = paper_from(PAPER)._replace(given={"a": 8, "b": 2})
    scheme = Scheme(columns=(Column("a", "Report", 5), Column("b", "Talk", 5)))
    assert (paper.score(scheme), paper.open_columns(scheme)) == (3, [scheme.columns[0]])
