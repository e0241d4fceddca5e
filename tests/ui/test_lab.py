import csv
import json
import random
import sys
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import TIES, Rules, built_in, misses_by_word, new_game, read_words, simulate
from engine.lab.match import Match
from engine.lab.sampling import game_seed
from tests.ui.memory_store import Tab, now
from tests.ui.test_jobs import reports_from_a_worker
from tools.examples import example_text
from tools.project import DATA
from ui.model.lab.fields import DEFAULTS, FIELDS, GAME_FIELDS
from ui.model.lab.findings import Bars, Findings, as_csv, shown
from ui.model.watch import Question
from ui.platform.nodes import to_json
from ui.platform.phrase import Phrase
from ui.storage import backup
from ui.storage.lab import SavedLab
from ui.views.assignment.hand_in.experiments import experiment_section
from ui.views.lab.editor import TEMPLATE
from ui.views.lab.form import linked_texts
from ui.widgets import run_facts as facts
from ui.widgets.charts import picture
from ui.work.experiments.runs import Circumstances, ExperimentRun, example, run_from
from ui.work.experiments.table import EXPERIMENTS, read_plan
from ui.work.jobs import JobFailed
from ui.work.strategy import letter_job, try_job


def last_report(texts, code=""):
    plan, _ = read_plan(texts)
    return reports_from_a_worker(partial(EXPERIMENTS[plan.experiment].job, plan, code))[-1]


def findings(plan, report):
    return EXPERIMENTS[plan.experiment].findings(plan, report)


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
@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_every_report_can_be_drawn_even_for_the_smallest_runs(experiment, words, games):
    plan, _ = read_plan({"experiment": experiment, "words": words, "games": games})
    report = last_report(plan.texts)
    found = findings(plan, report)
    assert report.progress == 1 and found.answer
    assert {len(row) for row in found.rows} == {len(found.columns)}
    assert all(picture(chart).tag == "svg" for chart in found.charts)


def test_the_csv_has_a_mark_for_excel_and_no_formula():
    text = as_csv(
        Findings([], ["word", "rate"], [["=1+1", 1 / 3], ["词", None]], []), {}, lambda p: p.key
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
        ("x = 1\nname = input('Who?')", "own.input", {"line": "2"}),
        ("x = 1", "own.no.guesser", {}),
        ("def guesser(turn): pass", "own.letter", {"answer": "None"}),
        ("def guesser(turn): return 'q'", "own.repeat", {"answer": "'q'"}),
        ("def host(turn, letter, families): return []", "own.family", {"answer": "[]"}),
    ],
)
def test_a_fault_in_a_students_code_is_explained(code, key, said):
    with pytest.raises(JobFailed) as failure:
        reports_from_a_worker(partial(try_job, code))
    fault = failure.value.reason
    assert fault.key == key and said.items() <= fault.values.items()


@pytest.mark.parametrize(
    "generator",
    [
        "random",
        "(random.seed() or random)",
        "(random.seed(time.time_ns()) or random)",
        "random.Random()",
        "random.SystemRandom()",
    ],
)
def test_code_that_uses_random_repeats_with_the_seed(generator):
    code = f"import random, time\ndef guesser(turn): return {generator}.choice(turn.untried)"
    texts = {"words": "nine", "guessers": "own", "hosts": "greedy", "games": "50", "guesses": "20"}
    runs = [last_report(texts | {"seed": seed}, code).rows[0].estimate for seed in "112"]
    assert runs[0] == runs[1] != runs[2] and runs[0].games == 50


def test_output_is_passed_on_unfinished_and_the_codes_patches_end_with_its_call(capsys):
    before = sys.stdin, sys.stdout, random.seed
    code = """import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, "utf-8")
def guesser(turn):
    print("词", end=" ")
    return "e" """
    assert next(letter_job(code, Question("nine", "----", "", 5, "miss", 0))) == "e"
    assert (sys.stdin, sys.stdout, random.seed) == before and capsys.readouterr().out == "词 "


def test_a_joined_accent_is_no_miss_for_its_plain_letter(monkeypatch):
    words = read_words("été ami").joining_accents()
    monkeypatch.setattr("ui.model.word_lists.named", lambda _: words)
    plan, _ = read_plan({"experiment": "hardest", "length": "3", "player": "fixed"})
    rows = last_report(plan.texts).rows
    assert {row.word: len(row.wrong_letters) for row in rows} == misses_by_word(
        words, Rules(3, 12), "fixed"
    )
    assert "e" not in next(row for row in rows if row.word == "été").wrong_letters


def test_the_facts_and_the_hand_in_count_the_games_that_were_played():
    def games(run):
        return facts.settings_of(run)[Phrase("field.games")]

    run = run_of(words="nine", games="30")
    assert games(run) == "30" and Phrase("fact.partial") not in facts.all_of(run)
    assert games(run_of(words="nine", guessers="fixed", hosts="greedy")) == "1"
    first, *others = run.report.rows
    ahead = first._replace(estimate=first.estimate._replace(games=36))
    stopped = run._replace(
        plan=read_plan(run.plan.texts | {"games": "1000"})[0],
        report=run.report._replace(progress=0.03, rows=[ahead, *others]),
    )
    assert games(stopped) == "30–36" and Phrase("fact.partial") in facts.all_of(stopped)
    section = to_json(list(experiment_section(stopped, lambda phrase: phrase.key)))
    assert "lab.partial" in section and '"1000"' not in section


@pytest.mark.parametrize(
    ("link", "changed"),
    [
        ({"experiment": "racquetball", "seed": "7"}, {"racquetball.seed"}),
        ({"games": "7"}, {"wins.games"}),
        ({"experiment": "cheating", "words": "full"}, {"cheating.words"}),
        ({"experiment": "own", "words": "full"}, {"wins.words", "cheating.words", "hardest.words"}),
    ],
)
def test_a_links_values_belong_to_the_experiment_that_it_names(link, changed):
    texts, usual = linked_texts(link), linked_texts({})
    assert {key for key in texts if texts[key] != usual[key]} - {"experiment"} == changed


def test_a_rare_random_choice_is_not_taken_for_a_deterministic_one():
    code = """from __future__ import annotations
import dataclasses, random
@dataclasses.dataclass
class Unused:
    field: int
def host(turn, letter, families):
    return list(families)[-(random.random() < 0.0001)]"""
    texts = {"words": "nine", "guessers": "fixed", "hosts": "own", "games": "30"}
    assert last_report(texts, code).rows[0].estimate.games == 30


def test_the_answer_names_a_tie_and_how_the_students_guesser_did():
    def keys(code):
        texts = {"words": "nine", "guesses": "5", "guessers": "frequency,own", "hosts": "greedy"}
        plan, _ = read_plan(texts)
        report = last_report(plan.texts, f"def guesser(turn): return {code}")
        return [phrase.key for phrase in findings(plan, report).answer]

    assert keys("turn.untried[-1]") == ["answer.wins.single", "answer.wins.own"]
    assert keys("__import__('engine').GUESSERS['frequency'](turn)")[1] == "answer.wins.tie"


def test_a_bar_does_not_round_a_rate_to_a_certainty():
    drawn = to_json(picture(Bars("chart.rates", [("almost", 0.9996, (0.999, 1))])))
    assert ">99.9%" in drawn and "100.0%" not in drawn


def test_a_huge_allowance_does_not_stretch_the_chart_of_guesses():
    texts = {"experiment": "cheating", "words": "nine", "guesses": "9" * 400, "games": "5"}
    plan, _ = read_plan(texts)
    found = findings(plan, last_report(plan.texts))
    assert max(found.charts[1].xs) == 8  # three more than par
    assert all(map(picture, found.charts))


def test_the_tie_rule_reaches_an_experiment():
    words, misses = "else,seem", {}
    texts = {"words": f"list:{words}", "guessers": "fixed", "hosts": "greedy", "guesses": "26"}
    for ties in TIES:
        misses[ties] = last_report(texts | {"ties": ties}).rows[0].estimate.mean_misses
        expected = simulate(read_words(words), Rules(4, 26, ties=ties), "greedy", "fixed")
        assert misses[ties] == expected.mean_misses
    assert len(set(misses.values())) > 1


def test_a_students_guesser_may_call_the_engines_search():
    code = "from engine import GUESSERS\ndef guesser(turn): return GUESSERS['planner'](turn)"
    texts = {"experiment": "hardest", "length": "3", "guesses": "5", "cost": "miss"}
    assert last_report(texts | {"player": "own"}, code).progress == 1


def test_every_field_belongs_to_an_experiment_and_every_experiments_field_exists():
    used = {name for experiment in EXPERIMENTS.values() for name in experiment.fields}
    assert used == {*FIELDS, *GAME_FIELDS}


def run_of(code="", **texts):
    plan, _ = read_plan(texts)
    return ExperimentRun(
        plan, code, last_report(plan.texts, code), Circumstances(date="2026-01-02")
    )


def keys_of(phrases):
    return [phrase.key for phrase in phrases]


def test_two_guessers_that_win_the_same_games_have_no_winner():
    run = run_of(
        TEMPLATE.format(guesser="", host=""),
        guessers="frequency,own",
        hosts="honest",
        games="100",
        seed="3",
    )
    assert [row.estimate.wins for row in run.report.rows] == [97, 97]
    found = run.findings()
    assert keys_of(found.answer) == ["answer.wins.unsure", *["answer.wins.close"] * 2]
    assert {"ours": "0", "theirs": "0", "p": "p = 1.000"}.items() <= found.notes[-1].values.items()


@pytest.mark.parametrize(
    ("games", "key"), [("3", "answer.wins.unsure"), ("99", "answer.wins.exact")]
)
def test_a_winner_is_named_only_when_there_are_games_enough(games, key):
    run = run_of(guessers="random,frequency", hosts="honest", games=games)
    assert run.findings().answer[0].key == key


def test_the_paired_counts_are_those_of_the_games_themselves():
    run = run_of(
        words="nine", guesses="18", guessers="random,fixed", hosts="honest,greedy", games="40"
    )
    for host in "honest", "greedy":
        by_chance, fixed = (row for row in run.report.rows if row.pairing.host == host)
        start = new_game(built_in("nine"), Rules(4, 18))
        won = {
            name: {
                i
                for i in range(40)
                if Match(start, host, name, 1, {}).game(game_seed(1, i)).status == "won"
            }
            for name in ("random", "fixed")
        }
        assert won["random"] != won["fixed"]
        assert by_chance.lone_wins["fixed"] == len(won["random"] - won["fixed"])
        assert fixed.lone_wins["random"] == len(won["fixed"] - won["random"])


def test_a_chart_says_which_pairings_it_leaves_out():
    _, misses, settling = run_of(words="nine", games="5").findings().charts
    assert len(misses.series) == len(settling.series) == 4  # of six
    assert misses.captions[0] == settling.captions[0] == Phrase("chart.left.out", n="2")
    assert "chart.crowded" in to_json(picture(replace(misses, series=misses.series * 3)))


def test_racquetball_counts_matches_says_who_serves_and_claims_no_false_certainty():
    found = run_of(experiment="racquetball", a="0.9", b="0.3", best="99", games="5").findings()
    assert found.columns[:3] == ("side", "serves", "matches")
    assert [row[1].key for row in found.rows] == ["column.yes", "column.no"]
    assert [shown("exact", row[-1]) for row in found.rows] == [">99.9%", "<0.1%"]
    assert found.charts[-1].title == "chart.matches"


@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_a_saved_report_opens_whole_even_from_a_backup_and_without_its_list(experiment):
    run = run_of(experiment=experiment, words="nine", games="5")
    if "words" in run.plan.texts:
        run.plan.texts["words"] = "mine:0123456789ab"
    tab, heir = Tab(), Tab()
    now(now(SavedLab.open(tab)).keep_report(experiment, run.as_record()))
    now(backup.restore(heir, now(backup.export(tab, with_class=True))[0]))
    again = now(SavedLab.open(heir)).report(experiment, run_from)
    assert (again, again.file_name, heir.told) == (run, run.file_name, [])


def test_a_damaged_report_is_set_aside():
    record = json.loads(json.dumps(run_of(words="nine", games="5").as_record()))
    record["report"][1][0] = ["no", "row"]
    tab = Tab()
    saved = now(SavedLab.open(tab))
    now(saved.keep_report("wins", record))
    assert saved.report("wins", run_from) is None and tab.told == ["notice.report"]
    assert list(tab.device.texts) == ["report.wins.unreadable.1"]


def test_file_names_tell_runs_apart():
    settings = [{"seed": "3"}, {"seed": "4"}, {"seed": "3", "guesses": "9"}]
    names = [run_of(words="nine", games="5", **texts).file_name for texts in settings]
    assert len(set(names)) == 3 and names[0].startswith("wins-seed3-")


def test_what_a_students_code_draws_at_its_top_level_differs_from_game_to_game():
    code = """import random
order = random.sample("abcdefghijklmnopqrstuvwxyz", 26)
def guesser(turn): return order[0]"""
    questions = [Question("nine", "----", "", 5, "miss", seed) for seed in (1, 2, 3, 4, 1)]
    letters = [next(letter_job(code, question)) for question in questions]
    assert len(set(letters)) > 1 and letters[0] == letters[-1]


@pytest.mark.slow
@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_a_worked_example_is_what_its_command_writes(experiment):
    assert (DATA / f"examples/{experiment}.json").read_text("utf-8") == example_text(experiment)
    assert example(experiment).plan == read_plan({"experiment": experiment})[0]
