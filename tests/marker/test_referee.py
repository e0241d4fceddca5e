from pathlib import Path

import pytest

from marker.command import mark_all, sentence
from marker.steps import STEPS
from marker.submissions import Submission
from tests.awaiting import run
from tests.programs.faults import FAULTS, RIGHT, with_fault

PROGRAMS = Path(__file__).parents[1] / "programs"


def marks_of(code, cost="every", ties=None, files=None, **given):
    submission = Submission("one", {"main.py": code, **(files or {})}, [], **given)
    [marks] = run(mark_all([submission], cost, ties))
    for finding in marks.steps.values():
        assert all(sentence(finding.key, finding.values, language) for language in ("en", "zh"))
    return marks


def steps_with(verdict, marks):
    return {
        step: finding.key for step, finding in marks.steps.items() if finding.verdict == verdict
    }


def assert_all_pass(marks):
    assert steps_with("fail", marks) | steps_with("unknown", marks) == {}


@pytest.mark.parametrize("name", ["right", "menu", "lists"])
def test_a_right_program_passes_every_step_in_any_wording(name):
    assert_all_pass(marks_of((PROGRAMS / f"{name}.py").read_text("utf-8")))


def test_every_step_has_a_fault():
    assert {step for step, _, _ in FAULTS.values()} == set(STEPS)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_fails_its_own_step_and_no_other(fault):
    step, _, _ = FAULTS[fault]
    # A crash is also a failure to refuse what caused it, and a length with no word ends in one.
    related = {"robust": {"letter"}, "length": {"robust"}}.get(fault, set())
    assert steps_with("fail", marks_of(with_fault(fault))).keys() == {step, *related}


def test_the_teacher_picks_the_cost_rule_and_the_tie_rule():
    assert_all_pass(marks_of(with_fault("cost"), cost="miss"))
    assert steps_with("fail", marks_of(RIGHT, cost="miss")).keys() == {"cost"}
    assert_all_pass(marks_of(RIGHT, ties="first"))
    for ties in "fewest", "rightmost":
        assert steps_with("fail", marks_of(RIGHT, ties=ties)) == {"largest": "why.tie"}


def test_the_evidence_ends_at_the_screen_that_is_wrong():
    finding = marks_of(with_fault("largest")).steps["largest"]
    assert finding.dialogue[-2] == finding.values["letter"]
    assert finding.values["shown"] in finding.dialogue[-1]
    crash = marks_of(RIGHT.replace("except ValueError", "except KeyError")).steps["length"]
    assert sentence(crash.key, crash.values).startswith(
        "After “abc” it stopped: ValueError, line 9"
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"dictionary.txt"', '"/usr/share/dict/words"'),
        ('"dictionary.txt"', 'input("Which file? ")'),
        ("file.read().split()", "file.read().upper().split()"),
        ('"-"', '"_"'),
        ('"-"', '"−"'),
        ('"Word:", pattern', '"Word:", list(pattern)'),
        ('"Word:", pattern', '"-----", pattern.replace("-", "_ "), "-----"'),
        ('print("Word:", pattern)', 'print(pattern); print("-----")'),
        ('print("That will not do.")', 'input("That will not do. Press Enter.")'),
        (
            'except ValueError:\n            print("That is not a number.")',
            "except:\n            pass",
        ),
        ("import random", "import random, numpy.linalg\nfrom tkinter import Tk"),
        (
            "import random",
            "import io, random, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)",
        ),
        ('.lower().startswith("y")', ' == "j"'),
        ("left -= 1", 'left -= 1; open("scores.txt", "a").write("x")'),
    ],
)
def test_a_habit_of_real_programs_changes_nothing(old, new):
    code = RIGHT.replace(old, new).replace("(y/n)", "(j/n)" if '"j"' in new else "(y/n)")
    assert_all_pass(
        marks_of(code.replace(".strip().lower()", ".upper()") if "upper" in new else code)
    )


def test_a_program_may_want_capitals_or_draw_its_own_length():
    assert_all_pass(marks_of(RIGHT.replace(".strip().lower()", ".upper()")))
    asking = 'ask_number("Word length: ", lambda number: number in lengths)'
    marks = marks_of(RIGHT.replace(asking, "random.randint(2, 12)"))
    assert steps_with("fail", marks) == {"length": "why.no.length.question"}


def test_the_main_file_is_found_or_can_be_pointed_out():
    files = {"game/rules.py": RIGHT, "test_game.py": "import game.rules"}
    assert_all_pass(marks_of("from game.rules import main\nmain()", files=files))
    assert not marks_of(RIGHT, files={"other.py": ""}, main="other.py").played


def test_the_teacher_can_give_the_opening_answers():
    locked = RIGHT.replace("def main():", 'def main():\n    while input() != "sesame": pass')
    assert marks_of(locked).steps["win"].key == "why.no.way"
    assert_all_pass(marks_of(locked, opening=["sesame", "5", "9", "y"]))


@pytest.mark.parametrize(
    ("code", "key"),
    [
        ("print 'hello'", "why.python2"),
        ("raw_input()", "why.python2"),
        ("from tkinter import *\nTk().mainloop()", "why.window"),
        ("import pandas\npandas.read_csv('words')", "why.package"),
        ("def main():\n    input()", "why.silent"),
        ("def main(:", "why.crashed.early"),
        ("while True: print('x')", "why.flooded"),
        ("while True:\n    try: print('x')\n    except: pass", "why.flooded"),
        ("while True: pass", "why.hung"),
        ("while True:\n    try:\n        while True: pass\n    except: pass", "why.hung"),
        ("x = bytearray(2**33)", "why.crashed.early"),
        ("import os\nos.abort()", "why.hung"),
        ("import os\nos.write(4, b'[[\\n[\"end\", 1]\\n')", "why.hung"),
    ],
)
def test_a_program_that_cannot_be_played_says_why(code, key):
    marks = marks_of(code)
    assert not marks.played and set(steps_with("unknown", marks).values()) == {key}


@pytest.mark.slow
def test_on_a_machine_too_slow_for_any_quick_run_steps_give_the_same_verdicts(monkeypatch):
    monkeypatch.setattr("marker.console.QUICK_SECONDS", 0)
    monkeypatch.setattr("marker.console.MOST_SECONDS", None)  # so only the steps can end a run
    assert_all_pass(marks_of(RIGHT))
    assert marks_of("while True: print('x')").steps["robust"].key == "why.flooded"
    assert marks_of("while True: pass").steps["robust"].key == "why.hung"


@pytest.mark.parametrize("declared", ["cp1250", "shift_jis", "utf-8", "unknown"])
def test_a_coding_line_garbles_neither_the_main_file_nor_a_module(declared):
    head = f"# coding: {declared}\n"
    files = {"marker.py": head + "TEXT = 'żółć 単語'"}
    marks = marks_of(head + "import marker\nprint('żółć 単語', marker.TEXT, end='')", files=files)
    assert marks.steps["robust"].dialogue == ["żółć 単語 żółć 単語"]


def test_every_source_of_chance_repeats_and_the_engine_cannot_be_imported():
    code = """import os, random, secrets, time
random.seed(a=time.time())
print(random.random(), random.Random().random(), secrets.token_hex(), os.urandom(4), {*"abcdefg"})
import engine
engine.new_game()"""
    first, second = (marks_of(code).steps["robust"] for _ in range(2))
    assert first == second and first.values == {"package": "engine"} and "0." in first.dialogue[0]


@pytest.mark.slow
def test_a_hang_on_one_input_fails_robust_and_leaves_the_rest():
    marks = marks_of(
        RIGHT.replace('        print("That will not do.")', "        while number == 137: pass")
    )
    assert steps_with("fail", marks) == {"length": "why.hung", "robust": "why.hung"}
