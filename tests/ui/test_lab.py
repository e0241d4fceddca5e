import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ui.lab.charts import Bars, picture
from ui.lab.findings import Findings, as_csv, findings
from ui.lab.jobs import experiment_job
from ui.lab.plan import DEFAULTS, FIELDS, read_plan
from ui.lab.strategy import try_job
from ui.nodes import to_json


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        ({"a": "1.5"}, "lab.bad.chance"),
        ({"b": "-0.1"}, "lab.bad.chance"),
        ({"a": "nan"}, "lab.bad.chance"),
        ({"a": "0", "b": "0"}, "lab.bad.feeble"),
        ({"best": "4"}, "lab.bad.best"),
        ({"games": "0"}, "lab.bad.games"),
        ({"a": "65%", "b": "０,６", "games": "1,000", "hosts": "unused"}, None),
    ],
)
def test_a_plan_names_what_is_wrong(texts, fault):
    _, faults = read_plan({"experiment": "racquetball", **texts})
    assert [phrase.key for phrase in faults.values()] == ([fault] if fault else [])


@given(st.dictionaries(st.sampled_from(sorted(DEFAULTS.keys() - {"words"})), st.text(max_size=4)))
def test_any_texts_give_a_plan_that_its_own_link_restores(texts):
    plan, _ = read_plan({"experiment": "racquetball" if "a" in texts else "wins"} | texts)
    again, faults = read_plan(plan.texts)
    assert (again.texts, faults) == (plan.texts, {})


@pytest.mark.parametrize("games", ["1", "30"])
@pytest.mark.parametrize("words", ["nine", "list:a"])
@pytest.mark.parametrize("experiment", FIELDS)
def test_every_report_can_be_drawn_even_for_the_smallest_runs(experiment, words, games):
    plan, _ = read_plan({"experiment": experiment, "words": words, "games": games})
    report = json.loads(json.dumps(list(experiment_job(plan.texts, ""))[-1]))
    found = findings(plan, report)
    assert report["progress"] == 1 and found.answer
    assert {len(row) for row in found.rows} == {len(found.columns)}
    assert all(picture(chart).tag == "svg" for chart in found.charts)


def test_the_csv_has_a_mark_for_excel_and_no_formula():
    text = as_csv(
        Findings([], ["word", "rate"], [["=1+1", 1 / 3], ["词", None]], []), lambda p: p.key
    )
    assert text[0] == "\ufeff"
    assert list(csv.reader(text.splitlines()))[1:] == [["'=1+1", "0.333333"], ["词", ""]]


@pytest.mark.parametrize(
    ("code", "key", "said"),
    [
        ("def guesser(turn):\n    return max([])", "own.error", {"line": "2"}),
        ("x = 1\ndef guesser(:", "own.error", {"line": "2"}),
        ("import sys\n\nsys.exit()", "own.error", {"line": "3", "problem": "SystemExit"}),
        ("def guesser(): pass", "own.error.call", {}),
        ("x = 1", "own.no.guesser", {}),
        ("def guesser(turn): pass", "own.letter", {"answer": "None"}),
        ("def guesser(turn): return 'q'", "own.repeat", {"answer": "'q'"}),
        ("def host(turn, letter, families): return []", "own.family", {"answer": "[]"}),
    ],
)
def test_a_fault_in_a_students_code_is_explained(code, key, said):
    [report] = try_job(code)
    assert report["fault"]["key"] == key and said.items() <= report["fault"]["values"].items()


def test_code_that_uses_random_repeats_with_the_seed():
    code = "import random\ndef guesser(turn): return random.choice(turn.untried)"
    texts = {"words": "nine", "guessers": "own", "hosts": "greedy", "games": "50", "guesses": "20"}
    runs = [list(experiment_job(texts | {"seed": seed}, code))[-1]["rows"][0] for seed in "112"]
    assert runs[0] == runs[1] != runs[2] and runs[0]["games"] == 50


def test_a_rare_random_choice_is_not_taken_for_a_deterministic_one():
    code = """from __future__ import annotations
import dataclasses, random
@dataclasses.dataclass
class Unused:
    field: int
def host(turn, letter, families):
    return list(families)[-(random.random() < 0.0001)]"""
    texts = {"words": "nine", "guessers": "fixed", "hosts": "own", "games": "30"}
    assert list(experiment_job(texts, code))[-1]["rows"][0]["games"] == 30


def test_the_answer_names_a_tie_and_how_the_students_guesser_did():
    def keys(code):
        texts = {"words": "nine", "guesses": "5", "guessers": "frequency,own", "hosts": "greedy"}
        plan, _ = read_plan(texts)
        report = list(experiment_job(plan.texts, f"def guesser(turn): return {code}"))[-1]
        return [phrase.key for phrase in findings(plan, report).answer]

    assert keys("turn.untried[-1]") == ["answer.wins.single", "answer.wins.own"]
    assert keys("__import__('engine').GUESSERS['frequency'](turn)")[1] == "answer.wins.tie"


def test_a_bar_does_not_round_a_rate_to_a_certainty():
    drawn = to_json(picture(Bars("rates", [("almost", 0.9996, (0.999, 1))])))
    assert ">99.9%" in drawn and "100.0%" not in drawn


def test_a_huge_allowance_does_not_stretch_the_chart_of_guesses():
    texts = {"experiment": "cheating", "words": "nine", "guesses": "9" * 400, "games": "5"}
    plan, _ = read_plan(texts)
    found = findings(plan, json.loads(json.dumps(list(experiment_job(plan.texts, ""))[-1])))
    assert max(found.charts[1].xs) == 8  # three more than par
    assert all(map(picture, found.charts))
