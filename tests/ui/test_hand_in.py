"""The hand-in's documents, as plain data."""

import json
from xml.etree import ElementTree

import pytest

from marker.demonstration import Demonstration
from marker.finding import Finding
from marker.referee import Marks
from marker.steps import STEPS
from tests.programs.classes import FILES
from tests.programs.faults import RIGHT
from tools.project import ROOT
from ui.model.assignment.documents import chart, design, report, talk
from ui.model.assignment.documents.blocks import Heading, Listing, Paragraph, Picture
from ui.model.assignment.documents.machine import Machine, machine_of
from ui.model.assignment.documents.outline import outline_of
from ui.model.assignment.documents.scopes import Place
from ui.model.assignment.documents.screenshot import screenshot
from ui.model.assignment.documents.source import source
from ui.model.marking import Scheme
from ui.platform.nodes import to_json
from ui.platform.phrase import Phrase
from ui.views.assignment.hand_in.experiments import experiment_section
from ui.work.experiments.runs import example
from ui.work.experiments.table import EXPERIMENTS
from ui.work.marking import paper_from

OUTLINE = outline_of(FILES)
SETTING = report.Setting(Machine("tablet", "iPadOS", "Safari 18", 8), "3.14", 9, "2026-01-02")
PASS = Finding("pass", "why.robust", {}, ["ddzol"])
RUN = Demonstration(("5",), ["Length: ", "5", "Guess: "], "waiting")
ENGLISH = json.loads((ROOT / "static/locales/en.json").read_bytes())


def report_of(texts=None, played=True, shown=None, **findings):
    marks = Marks(played, dict.fromkeys(STEPS, PASS) | findings, "main.py")
    results = report.Results(marks, dict.fromkeys(STEPS, RUN) if shown is None else shown)
    return report.report(results, Scheme(), SETTING, [], texts or {})


def gaps_in(document):
    return to_json(document).count('"kind": "gap"')


def blocks_of(document, kind):
    return [block for block in document.blocks if isinstance(block, kind)]


def calls_in(files):
    calls = outline_of(files).calls
    return {a.name or a.file: [b.name for b in calls[a]] for a in calls if calls[a]}


def test_calls_are_followed_through_imports_aliases_and_objects():
    assert calls_in(FILES) == {
        "main.py": ["main"],
        "main": ["load", "play", "ask"],
        "play": ["ask", "Game.__init__", "Game.show", "Game.guess"],
        "Game.guess": ["Game.families"],
        "Game.families": ["pattern_of"],
    }


def test_a_call_that_could_mean_something_else_is_left_out():
    code = """
import random
class A:
    def go(self): pass
    def append(self): pass
    def choice(self): pass
class B:
    def go(self): pass
def size(): pass
def key(): pass
def main(size):
    size(), size.go(), size.append(), random.choice(), max([], key=key)
"""
    assert calls_in({"a.py": code}) == {"main": ["key"]}


def test_a_function_has_its_input_output_and_purpose():
    found = {each.name: each for each in OUTLINE.definitions}
    assert found["load"][3:] == (
        ["path = PATH"],
        ["list[str]"],
        {"open"},
        "读入词库，返回单词列表。",
    )
    assert found["ask"][3:] == (["question", "is_good"], ["answer"], {"input", "print"}, "")
    assert found["Game"].is_class and found["Game"].parameters == ["words", "left"]


def test_the_important_variables_are_those_that_are_used_most():
    chosen = design.important_variables(outline_of({"a.py": RIGHT}))
    assert {"words", "tried", "pattern", "families", "left"} <= {each.name for each in chosen}
    assert "shows_count" not in {each.name for each in chosen}
    assert ("self.tried", "[]") in [(each.name, each.first_value) for each in OUTLINE.variables]


@pytest.mark.parametrize("callees", [lambda n: [n + 1], lambda n: [2 * n, 2 * n + 1, 1]])
def test_a_large_chart_is_split_and_shows_every_call_once(callees):
    calls = {n: [m for m in callees(n) if m <= 60] for n in range(1, 61)}
    code = "".join(f"def f{n}(): {[f'f{m}()' for m in calls[n]]}\n".replace("'", "") for n in calls)
    outline = outline_of({"a.py": code + "f1()"})
    trees = chart.trees(outline, "a.py")
    drawn = [
        (box.place, to.place) for tree in trees for box, _ in tree.walk() for to in box.children
    ]
    assert sorted(drawn) == sorted((a, b) for a in outline.calls for b in outline.calls[a])
    assert trees[0].place == Place("a.py")
    pictures = chart.structure_charts(outline, "a.py")
    assert len(pictures) > 1 and all(p.width < 620 and p.height < 500 for p in pictures)


def test_each_prompt_is_one_gap_until_it_is_answered():
    members = {"name-1": "Ann", "number-1": "7"}
    for make, prompts in [
        (lambda texts: design.design(OUTLINE, "main.py", texts), design.prompts(OUTLINE)),
        (report_of, report.prompts(has_experiments=False)),
    ]:
        answers = {prompt.field: f"Answer {i}." for i, prompt in enumerate(prompts)}
        assert gaps_in(make(members)) == len(prompts) == len(answers)
        written = make(members | answers)
        assert gaps_in(written) == 0 and all(text in to_json(written) for text in answers.values())


def test_namesakes_in_two_files_have_fields_of_their_own():
    outline = outline_of({"a.py": "def f(): x = 1", "b.py": "def f(): x = 2"})
    fields = [prompt.field for prompt in design.prompts(outline)]
    assert len(set(fields)) == len(fields) == 3 + 2 + 2 + 2


def test_the_first_three_parts_list_the_members_and_mark_what_is_missing():
    texts = {"name-1": "Ann", "number-1": "7", "name-5": " Bo ", "analysis-win": "Mine."}
    parts = design.design(OUTLINE, "", texts), source(FILES, "", texts), report_of(texts)
    for part in parts:
        [ann, [bo, number]] = part.blocks[0].rows
        assert (ann, bo, number.kind) == (["Ann", "7"], "Bo", "gap")
    assert Paragraph("Mine.") in parts[2].blocks


def test_the_source_is_exact_with_the_main_file_first():
    document = source(FILES | {"art.txt": "+--+"}, "main.py", {})
    names = [heading.text for heading in blocks_of(document, Heading)]
    assert names == ["main.py", "words.py", "game.py"]
    assert [each.text + "\n" for each in blocks_of(document, Listing)] == [FILES[n] for n in names]
    assert "art.txt" in to_json(document)


@pytest.mark.parametrize(
    "code", ["def f(:\n", "x = '\0'", "x = " + "-" * 20_000 + "1"], ids=range(3)
)
def test_a_file_that_does_not_compile_is_named_and_costs_only_itself(code):
    document = to_json(design.design(outline_of(FILES | {"bad.py": code}), "main.py", {}))
    assert "hand.unread" in document and "Game.guess" in document


def test_no_sentence_of_the_marker_brings_an_invented_word_into_the_report():
    quoting = {
        key
        for key, text in ENGLISH.items()
        if key.startswith("why.")
        and any(f"{{{slot}}}" in text for slot in ("shown", "word", "best"))
    }
    assert quoting and quoting <= report.REWORDED.keys()
    crash = Finding("fail", "why.crashed", {"message": "'DDZOL' is not in ['vk']"}, ["ddzol"])
    document = to_json(
        report_of(robust=crash, win=Finding("pass", "why.won", {"word": "ddzol"}, []))
    )
    assert "ddzol" not in document.lower() and "is not in" in document


def test_a_failed_step_is_reported_as_failed_and_its_picture_claims_nothing():
    document = report_of(board=Finding("fail", "why.no.left", {}, []))
    assert [each.tone for each in blocks_of(document, Paragraph) if each.label].count("fail") == 1
    doubted = ["hand.run.other" in to_json(each) for each in blocks_of(document, Picture)]
    assert doubted == [step == "board" for step in STEPS]
    assert Paragraph(Phrase("hand.summary.fail", steps=[Phrase("step.board")])) in document.blocks


def test_the_report_says_what_is_missing():
    assert to_json(report_of(shown={"win": RUN})).count("hand.no.picture") == len(STEPS) - 1
    assert "hand.unplayed" in to_json(report_of(played=False, shown={}))
    assert "hand.untested" in to_json(report.report(None, Scheme(), SETTING, [], {}))


def test_a_screenshot_is_valid_svg_whatever_was_printed():
    printed = "\x1b[31m<b> & \0\x07\ud800\n" + "长" * 50 + "\n" + "line\n" * 99 + "Guess: "
    picture = screenshot([printed, "e", ""], True, "python <a>\x01.py", "")
    title, *lines = ("".join(each.itertext()) for each in ElementTree.fromstring(picture.svg)[3:])
    assert title == "python <a>\ufffd.py" and len(lines) == 20
    assert lines[:5] == ["<b> & ", "长" * 40, "长" * 10, "line", "⋮"] and lines[-1] == "Guess: e"


def test_the_talk_takes_ten_minutes_and_repeats_the_students_idea():
    document = talk.talk(OUTLINE, None, {"idea": "Mine."})
    assert sum(int(each.text.values["n"]) for each in blocks_of(document, Heading)) == 10
    assert Paragraph("Mine.") in document.blocks


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_an_experiment_has_its_table_and_charts_with_their_words_written_out(name):
    run = example(name)
    blocks = list(experiment_section(run, lambda phrase: f"<{phrase.key}>"))
    pictures = [block for block in blocks if isinstance(block, Picture)]
    assert len(pictures) == len(run.findings().charts)
    for picture in pictures:
        assert f"<{picture.caption.key}>" in ElementTree.fromstring(picture.svg).itertext()
    assert len(next(b for b in blocks if b.kind == "table").rows) == len(run.findings().rows)


@pytest.mark.parametrize(
    ("agent", "touch_points", "named"),
    [
        ("(Macintosh) Version/18.1 Safari/605", 5, ("tablet", "iPadOS", "Safari 18")),
        ("(Macintosh; rv:140.0) Firefox/140.0", 0, ("computer", "macOS", "Firefox 140")),
        ("(Linux; Android 10; K) Chrome/130.0 Safari/537", 5, ("tablet", "Android", "Chrome 130")),
        ("(iPhone; like Mac OS X) Mobile MicroMessenger/8.0", 5, ("phone", "iOS", "WeChat 8")),
        ("Something/1.0", 0, ("computer", "", "")),
    ],
)
def test_a_machine_is_named_in_plain_words(agent, touch_points, named):
    assert machine_of(agent, touch_points, 4)[:3] == named


def test_a_stored_paper_opens_with_its_members_or_without_the_field():
    old = ["ann", {"a.py": ""}, [], "", "", None, ""]
    assert paper_from([old, None, {}]).submission.members == ()
    assert paper_from([[*old, [["Ann", "7"]]], None, {}]).submission.members[0].id == "7"
