"""The runs on real words, for the pictures of a student's report."""

import re

from engine import built_in
from marker.demonstration import UNPLAYED, demonstrate, position_after
from marker.dictionary import WORDS
from marker.referee import mark
from marker.sandbox import DenoSandbox
from marker.steps import STEPS
from marker.submissions import Submission
from tests.awaiting import run
from tests.programs.faults import FAULTS, RIGHT, changed

REAL = built_in("common")


def shown_for(code):
    submission = Submission("one", {"main.py": code}, [])

    async def mark_and_show():
        async with DenoSandbox() as sandbox:
            marks = await mark(submission, sandbox)
        return await demonstrate(submission, marks, DenoSandbox, REAL)

    return run(mark_and_show())


def test_each_step_of_a_right_program_has_a_run_that_shows_it():
    shown = shown_for(RIGHT)
    text = {step: "".join(each.dialogue) for step, each in shown.items()}
    assert tuple(shown) == STEPS
    assert not set(re.findall("[a-z]+", " ".join(text.values()).lower())) & set(WORDS)
    assert (text["length"].count("Word length"), text["guesses"].count("Guesses:")) == (5, 4)
    assert text["letter"].count("Type one new letter.") == 3
    assert f"fit: {position_after(shown['count'].turns[0]).count}\n" in text["count"]
    assert {turn.judgement for turn in shown["largest"].turns} == {"right"}
    assert text["reveal"].split("My word was ")[1].split()[0] in set(REAL)
    assert shown["cost"].outcome == "over" and len(shown["cost"].typed) == 3 + 5
    assert shown["win"].outcome == "won" and "You win!" in text["win"]
    assert int(shown["win"].typed[1]) == len(shown["win"].typed) - 3  # on the last guess
    assert shown["again"].outcome == "again" and "Word length" in text["again"]


def test_a_faulty_program_is_shown_at_fault_and_no_outcome_is_made_up():
    faults = "guesses", "largest is random", "again never"
    changes = dict(FAULTS[name][1:] for name in faults) | {"except ValueError": "except KeyError"}
    shown = shown_for(changed(changes))
    assert shown["length"].typed == ("abc",) and shown["length"].outcome == "failed"
    assert shown["guesses"].typed == ("5", "0")
    assert shown["largest"].turns[-1].judgement == "smaller"
    assert shown["again"].outcome == "ended"
    assert shown["robust"].failure.values["kind"] == "ValueError"


def test_a_program_that_cannot_be_played_has_only_its_first_run():
    [(step, shown)] = shown_for('print(open("dictionary.txt").readline())\n1 / 0').items()
    assert step == UNPLAYED and shown.outcome == "failed"
    assert shown.dialogue[0].split()[0] in set(REAL)
