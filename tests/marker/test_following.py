"""Games that are played by hand on real words."""

import pytest

from engine import built_in
from marker.console import Console
from marker.following import follow
from marker.sandbox import DenoSandbox
from marker.setting_up import set_up
from marker.submissions import Submission
from tests.awaiting import run
from tests.programs.faults import LARGEST, RIGHT, changed

START = ("4", "7", "y")


def turns_of(code, *answers, words="nine", ties=""):
    submission = Submission("one", {"main.py": code}, [])

    async def play():
        async with DenoSandbox() as first, DenoSandbox() as second:
            driver = await set_up(Console(submission, first), submission, "main.py")
            launch = driver.launch._replace(replies=())
            played = await Console(submission, second, built_in(words)).run(launch, answers)
        return follow(driver, played, built_in(words), ties)

    return [(answers[turn.answer], turn.shown, turn.judgement) for turn in run(play())]


def test_refused_answers_are_no_turns_and_a_second_game_starts_afresh():
    first = ("137", "4", "3", "y", "e", "e", "1", "O", "x")
    assert turns_of(RIGHT, *first, "y", *START, "e") == [
        ("e", "----", "right"),
        ("O", "-oo-", "right"),
        ("x", "", None),  # it draws no pattern once the game is lost
        ("e", "----", "right"),
    ]


def test_a_smaller_family_is_followed_and_an_impossible_pattern_ends_the_game():
    smallest = changed({LARGEST: "pattern = max(families)"})
    assert turns_of(smallest, *START, "e", "l") == [
        ("e", "e--e", "smaller"),
        ("l", "el-e", "right"),
    ]
    lie = changed({'print("Word:", pattern)': 'print("Word:", pattern.replace("-oo-", "-o--"))'})
    assert turns_of(lie, *START, "e", "o", "c")[1:] == [("o", "-o--", "impossible")]


@pytest.mark.parametrize(("ties", "judgement"), [("", "right"), ("fewest", "tie")])
def test_a_tie_is_a_fault_only_under_a_tie_rule(ties, judgement):
    last = changed({LARGEST: "pattern = max(families, key=lambda p: (len(families[p]), p))"})
    assert turns_of(last, *START, "e", "o", "c", ties=ties)[-1] == ("c", "coo-", judgement)


def test_a_pause_a_fixed_length_and_a_short_word_are_followed():
    paused = changed({"left -= 1": 'left -= 1\n        input("Press Enter")'})
    assert turns_of(paused, *START, "e", "", "o", "")[1] == ("o", "-oo-", "right")
    fixed = RIGHT.replace('ask_number("Word length: ", lambda number: number in lengths)', "4")
    assert turns_of(fixed, "7", "y", "e") == [("e", "----", "right")]
    assert turns_of(RIGHT, "3", "7", "y", "q", words="common") == [("q", "---", "right")]
