from pathlib import Path

import pytest

from engine.text import sentence
from marker.command import mark_all
from marker.steps import STEPS
from marker.submissions import Submission
from tests.awaiting import run
from tests.programs.faults import FAULTS, LARGEST, RIGHT, SUBTLE_FAULTS, changed, with_fault
from tests.programs.generator import generate
from tests.programs.habits import HABITS

PROGRAMS = Path(__file__).parents[1] / "programs"


def marks_of(code, cost="every", ties=None, files=None, lists=(), **given):
    main = {"main.py": code} if code is not None else {}
    submission = Submission("one", main | (files or {}), list(lists), **given)
    [marks] = run(mark_all([submission], cost, ties))
    for finding in marks.steps.values():
        assert finding.key != "why.marker.error", finding.values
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
    related = {
        "robust": {"letter"},  # a crash is also a failure to refuse what caused it
        "length": {"robust"},  # a length with no word ends in a crash
        "length from 4 to 24": {"robust"},
        "truthful denies a shared letter": {"reveal"},  # its word has the letter that it denied
    }.get(fault, set())
    assert steps_with("fail", marks_of(with_fault(fault))).keys() == {step, *related}


@pytest.mark.parametrize("fault", SUBTLE_FAULTS)
def test_a_fault_that_no_run_can_prove_is_not_passed(fault):
    step, _ = SUBTLE_FAULTS[fault]
    assert marks_of(with_fault(fault)).steps[step].verdict != "pass"


@pytest.mark.parametrize("habit", HABITS)
def test_a_right_program_loses_nothing_by_a_habit(habit):
    files, cost, wrong = HABITS[habit]
    marks = marks_of(None, cost, files=files)
    assert steps_with("fail", marks).keys() == set(wrong) and not steps_with("unknown", marks)
    assert marks.main == "evil.py"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_a_generated_program_fails_no_right_step_and_passes_no_planted_fault(seed):
    program = generate(seed)
    marks = marks_of(None, program.cost, files=program.files, lists=program.lists)
    assert steps_with("fail", marks).keys() <= {program.step, *program.touched}, program.habits
    assert marks.played and program.step not in steps_with("pass", marks), program.habits
    assert program.fault or not steps_with("unknown", marks), program.habits


@pytest.mark.parametrize(
    ("question", "verdict"),
    [("Play again", "fail"), ("Quit", "pass"), ("Nochmal", "unknown")],
)
def test_a_no_that_plays_again_is_judged_by_its_question(question, verdict):
    code = RIGHT.replace('if not input("Play again', f'if input("{question}')
    assert marks_of(code).steps["again"].verdict == verdict


LOSS = 'print("You lose. My word was", random.choice(words))'
WIN = 'print("You win! It was", pattern)'
GUESS = 'letter = input("Your guess: ").strip().lower()'


@pytest.mark.parametrize(
    ("old", "new", "others"),
    [
        ("            break", "            sys.exit()", {"again": "fail", "robust": "fail"}),
        (WIN, f'left or print("Last guess!"); {WIN}', {}),
        (LOSS, f'if input("Want my word (y/n)? ") == "y": {LOSS}', {}),
        (
            GUESS,
            f'{GUESS}\n        if letter == "v": print("Version 1"); continue',
            {},
        ),
        (
            "left -= 1",
            "left -= 1\n        if len(words) == 1: pattern = words[0]; break",
            {"win": "fail", "again": "unknown"},
        ),
        (
            'startswith("y"):\n            break',
            'startswith("y") and input("Sure (y/n)? ") == "y":\n            break',
            {},
        ),
        (
            'print("Tried:", " ".join(tried))',
            'print("  |   O" * bool(tried), "\\n  TRIED:", "".join(tried).upper())',
            {},
        ),
        (
            LARGEST,
            "pattern = max(families, key=families.get)",
            {"largest": "fail", "count": "unknown"},
        ),
        (  # the top of the gallows is no pattern, on a turn that lacks one
            'print("Word:", pattern)',
            'print(" _____"); len(tried) % 3 == 2 or print("Word:", [*pattern.replace("-", "_")])',
            {"board": "fail"},
        ),
        (WIN, "print(1 / 0)", {"win": "fail", "robust": "fail", "again": "unknown"}),
        ("if shows_count:", 'if shows_count or tried[-1:] == ["o"]:', {"count": "fail"}),
        ("if shows_count:", "if shows_count or not tried:", {"count": "unknown"}),
        ("if shows_count:", 'if shows_count == "y":', {"count": "fail"}),
        ('input("Show how many', 'not input("Play without showing how many', {"count": "unknown"}),
    ],
)
def test_each_branch_is_tried_and_only_what_a_run_shows_is_failed(old, new, others):
    marks = marks_of(RIGHT.replace(old, new))
    assert {step: f.verdict for step, f in marks.steps.items() if f.verdict != "pass"} == others


@pytest.mark.parametrize(
    ("changes", "step", "key", "last_screen"),
    [
        (  # the game is lost at once, and the next question is no second try
            {"number > 0": "number >= 0", 'input("Show how many words fit (y/n)? ")': '"y"'},
            "guesses",
            "why.takes",
            "You lose",
        ),
        (  # it takes the new length, but has kept a letter from the game before
            {
                'tried, pattern = [], "-" * length': 'tried, pattern = [], "-" * length\n'
                '    kept = ["l"] * (vars(play).setdefault("first", length) != length)',
                'print("Word:", pattern)': 'print("Word:", "".join(kept) + pattern[len(kept):])',
            },
            "again",
            "why.again.stale",
            "Word: lo----",
        ),
        (  # the second game is over before it has answered
            {
                "families = {}": 'if "over" in vars(play): return\n        families = {}',
                '    if "-" not in pattern:': '    play.over = True\n    if "-" not in pattern:',
            },
            "again",
            "why.again.guesses",
            "Play again",
        ),
    ],
)
def test_the_evidence_says_what_its_run_shows(changes, step, key, last_screen):
    finding = marks_of(changed(changes)).steps[step]
    assert (finding.verdict, finding.key) == ("fail", key) and last_screen in finding.dialogue[-1]


def test_length_and_guesses_on_one_line_are_played_and_not_said_to_be_missing():
    first, last = RIGHT.index("    length = ask_number"), RIGHT.index("    shows_count =")
    both = '    length, left = map(int, input("Length and guesses: ").split())\n'
    marks = marks_of(RIGHT[:first] + both + RIGHT[last:])
    assert steps_with("unknown", marks).keys() == {"length", "guesses"}
    assert not steps_with("fail", marks)


def test_a_loss_message_after_a_win_is_not_passed_even_if_no_game_can_be_lost():
    code = with_fault("cost never").replace(WIN, LOSS)
    assert marks_of(code).steps["win"].verdict == "unknown"


def test_a_crash_on_one_letter_and_a_huge_line_of_data_do_not_stop_the_marker():
    code = RIGHT.replace(
        "tried.append(ask_letter(tried))",
        'tried.append(ask_letter(tried)); "abcdefghijklmnopqrstuwxyz".index(tried[-1])',
    )
    marks = marks_of(code, files={"data.py": f"WORDS = {['abc'] * 100_000}"})
    assert marks.main == "main.py" and marks.steps["robust"].key == "why.crashed"


def test_a_list_of_tried_letters_is_not_taken_for_the_board():
    # With a dictionary in lowercase every guess misses, and ['K', 'O'] is the only row of letters.
    code = RIGHT.replace(".strip().lower()", ".upper()").replace('" ".join(tried)', "sorted(tried)")
    assert_all_pass(marks_of(code))


@pytest.mark.parametrize(
    "board", ["pattern", '" ".join(pattern)', '" ".join(pattern).replace("-", "_")']
)
def test_a_part_of_a_long_word_is_not_taken_for_the_board(board):
    asking = 'ask_number("Word length: ", lambda number: number in lengths)'
    code = RIGHT.replace(asking, "random.choice([6, 18, 28])")
    marks = marks_of(code.replace('"Word:", pattern', f'"Word:", {board}'))
    assert steps_with("fail", marks).keys() == {"length"} and marks.length == 6


def test_a_win_is_found_in_a_program_that_lies_when_a_guess_narrows_nothing():
    keep_hits = "pattern = max(families, key=lambda each: (each != pattern, len(families[each])))"
    lie = f"if len(families) == 1 and len(words) > 1: left -= 1; continue\n        {keep_hits}"
    marks = marks_of(RIGHT.replace(LARGEST, lie))
    assert marks.steps["truthful"].verdict == "fail" and marks.steps["win"].verdict == "pass"


def test_a_fault_in_the_work_is_not_hidden_by_a_better_honest_game():
    honest = with_fault("largest is random").replace(
        "random.choice(words), tried", "words[0], tried"
    )
    faulty = with_fault("letter").replace("number > 0", "True")
    assert marks_of(faulty, files={"a_first.py": honest}).main == "main.py"
    broken = "import honest\ninput('Length? ')\nhonest.no_such_function()"
    assert not marks_of(broken, files={"honest.py": honest}).played
    assert marks_of(honest, files={"stats.py": "import main"}).main == "main.py"


def test_a_screen_that_was_cut_short_is_no_evidence_that_something_is_missing():
    chatter = 'print("la " * 9000)\n        '
    code = RIGHT.replace('print("Tried:"', chatter + 'print("Tried:"')
    code = code.replace('print("Word:"', chatter + 'print("Word:"')
    assert steps_with("unknown", marks_of(code)).keys() == {"board"}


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
    locked = RIGHT.replace("def main():", 'def main():\n    while input()[::-1] != "emases": pass')
    assert marks_of(locked).steps["win"].key == "why.no.way"
    assert_all_pass(marks_of(locked, opening=["sesame", "5", "9", "y"]))


@pytest.mark.parametrize(
    ("code", "key"),
    [
        ("print 'hello'", "why.python2"),
        ("raw_input()", "why.python2"),
        ("from tkinter import *\nTk().mainloop()", "why.window"),
        ("import tools\ntools.play()", "why.no.file"),
        ("from tools import WORDS\nprint(len(WORDS))", "why.no.file"),
        ("import pandas\npandas.read_csv('words')", "why.package"),
        ("def main():\n    input()", "why.silent"),
        ("def main(:", "why.crashed.early"),
        ("while True: print('x')", "why.flooded"),
        ("while True: pass", "why.hung.early"),
        ("x = bytearray(2**33)", "why.crashed.early"),
        ("import os\nos.abort()", "why.gave.up"),
    ],
)
def test_a_program_that_cannot_be_played_says_why(code, key):
    marks = marks_of(code)
    assert not marks.played and set(steps_with("unknown", marks).values()) == {key}


@pytest.mark.slow
def test_a_hang_on_one_input_fails_robust_and_leaves_the_rest():
    marks = marks_of(
        RIGHT.replace('        print("That will not do.")', "        while number == 137: pass")
    )
    assert steps_with("fail", marks) == {"length": "why.hung.at", "robust": "why.hung.at"}
    assert marks.steps["robust"].values["typed"] == "137"
