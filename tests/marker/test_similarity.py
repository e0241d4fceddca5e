"""Similar work: which pairs are listed, and the passages that they share."""

import json
from argparse import ArgumentParser
from itertools import combinations
from random import Random

import pytest

from engine.text import languages, sentence
from marker import command
from marker.referee import Marks
from marker.similarity.lexer import split
from marker.similarity.pairs import Comparison, similar_pairs
from marker.similarity.passages import passages_of
from marker.similarity.statements import statements_of
from tests.programs.disguises import DISGUISES, disguised, unrelated_code
from tools.project import ROOT
from ui.model.assignment import starter


def program(name):
    return {"main.py": (ROOT / f"tests/programs/{name}.py").read_text("utf-8")}


DIFFERENT = {name: program(name) for name in ("right", "menu", "lists")}
RIGHT, MENU = DIFFERENT["right"]["main.py"], DIFFERENT["menu"]["main.py"]


def listed(files):
    return {pair.names for pair in similar_pairs(files)}


def own_work(seed, functions=4):
    return unrelated_code(Random(seed), functions)


def class_of(size, template=""):
    return {f"s{n:02}": {"main.py": template + own_work(n)} for n in range(size)}


def simplified(code):
    return [statement.tokens for statement in statements_of({"main.py": code})]


def test_different_programs_are_not_listed():
    assert listed(DIFFERENT) == listed({}) == set()


@pytest.mark.parametrize("name", DIFFERENT)
@pytest.mark.parametrize("disguise", sorted(DISGUISES.keys() - {"pad"}))
def test_a_disguise_leaves_a_copy_whole(name, disguise):
    copy = disguised(DIFFERENT[name], 0, [disguise])
    [pair] = similar_pairs(DIFFERENT | {"copy": copy})
    assert pair.names == (name, "copy") and pair.share == 1


@pytest.mark.parametrize("seed", range(20))
def test_all_disguises_together_do_not_hide_a_copy(seed):
    copies = {f"{name} copy": disguised(DIFFERENT[name], f"{name}{seed}") for name in DIFFERENT}
    assert listed(DIFFERENT | copies) == {(name, f"{name} copy") for name in DIFFERENT}


def test_a_retyped_copy_is_listed():
    assert listed(DIFFERENT | {"copy": program("retyped")}) == {("right", "copy")}


def test_a_long_shared_part_is_listed_however_much_else_both_have():
    files = {str(n): {"a.py": RIGHT + MENU + own_work(n, functions=30)} for n in range(2)}
    [pair] = similar_pairs(files)
    assert pair.share < 0.2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("int(input(question))", "int(input(question)"),
        ('"That will not do.")', '"That will not do.)'),
        ("def play(dictionary):", "  def play(dictionary"),
        ('print("Word:", pattern)', 'print "Word:", pattern'),
        ("import random", "\0 ）$ ]]"),
        ('at a time."""', "at a time."),
    ],
)
def test_a_program_that_does_not_compile_is_compared(old, new):
    assert old in RIGHT
    [pair] = similar_pairs(DIFFERENT | {"broken": {"a.py": RIGHT.replace(old, new)}})
    assert pair.names == ("right", "broken") and pair.share > 0.8


@pytest.mark.parametrize(
    "text",
    [
        "f'{a!r:>{b}} it is'",
        'f"{d["key"]} and {{"',
        'Rf"""{a}\n# no comment"""',
        "'it\\'s' \"two\"",
        "(t'{a}'\n'more')",
    ],
)
def test_every_kind_of_string_is_alike(text):
    assert simplified(f"return {text}, x") == simplified("return 'plain', x") != []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("if (a): a += 1; f(a,)", "if a:\n\ta = a + \\\n 2\n\tf(a)"),
        ("import random\nreturn random.choice(a)", "from random import choice\nreturn choice(a)"),
        ("self.a: int = f(self.a)\ng(self.a)", "a = f(a)\ng(a)"),
        ("return input('Go ' + str(a)).lower()", "return input().lower()"),
        ("b = 1\nb += 1\nsleep(1)\nreturn a", "return a"),
    ],
)
def test_small_rewritings_are_alike(one, other):
    assert simplified(one) == simplified(other) != []


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
def test_lines_are_counted_through_strings_and_continuations(line_break):
    code = "\ufeff'''a\nb'''\nx = \\\n (1,\n 2)\n\ny".replace("\n", line_break)
    assert [(each[0].line, each[-1].line) for each in split(code)] == [(1, 1), (3, 5), (7, 7)]


@pytest.mark.parametrize("language", languages())
def test_nothing_in_the_starter_file_counts(language):
    code = starter.code(lambda phrase: sentence(phrase.key, {}, language))
    assert simplified(code) == []
    begun = code.replace('raise NotImplementedError("read_dictionary")', "return open(path).read()")
    assert simplified(begun) == [("return", "open", "$path", "$read")]


def test_tiny_programs_and_data_files_are_not_listed():
    files = {"a.py": RIGHT[: RIGHT.index("def play")], "notes.txt": MENU}
    list(comparison := Comparison({"a": files, "b": files, "none": {}, "c": program("menu")}))
    assert comparison.pairs == [] and comparison.too_short() == ["a", "b", "none"]


def test_a_list_of_words_is_one_token():
    [tokens] = split("WORDS = [" + "'word',\n" * 1000 + "]")
    assert [token.text for token in tokens] == ["WORDS", "=", "[", '""', ",", "]"]
    assert tokens[-1].line == 1001


def test_a_table_of_data_counts_for_little():
    table = f"SCORES = {dict.fromkeys(range(200), 'x')}\nuse(SCORES)\n"
    assert listed(class_of(2, template=table)) == set()


def test_a_template_does_not_count_but_a_copy_on_top_of_it_does():
    files = class_of(20, template=RIGHT) | {"idle": program("right"), "idler": program("right")}
    assert listed(files | {"copy": disguised(files["s07"], 0)}) == {("s07", "copy")}


@pytest.mark.parametrize(("ring", "others"), [(2, 0), (8, 0), (12, 0), (5, 35), (15, 25)])
def test_every_pair_of_a_ring_is_listed(ring, others):
    light = ["rename", "reword", "reorder"]
    copies = {f"c{n}": disguised(program("right"), n, light) for n in range(ring)}
    assert listed(class_of(others) | copies) == set(combinations(copies, 2))


def test_the_most_alike_come_first():
    files = {"retyped": program("retyped"), **DIFFERENT, "twin": program("menu")}
    first, second = similar_pairs(files)
    assert first.names == ("menu", "twin") and first.share > second.share


def test_the_command_prints_each_pair(tmp_path, capsys, monkeypatch):
    async def mark_nothing(submissions, *_):
        return [Marks(played=False, steps={}) for _ in submissions]

    def printed(*flags):
        command.add_arguments(parser := ArgumentParser())
        assert command.main(parser.parse_args([str(tmp_path), *flags])) == 0
        return capsys.readouterr().out

    monkeypatch.setattr(command, "mark_all", mark_nothing)
    for name, code in {"Ann": RIGHT, "Bo": MENU, "张三": RIGHT}.items():
        (tmp_path / f"{name}.py").write_text(code, "utf-8")
    assert json.loads(printed("--json"))["similar"] == [{"names": ["Ann", "张三"], "share": 1}]
    assert printed().endswith("\nSimilar work: 'Ann' and '张三' have 100% in common.\n")


def test_passages_join_the_same_lines_across_files_and_orders():
    cut = RIGHT.index("def play")
    left, right = {"main.py": RIGHT}, {"a.py": RIGHT[cut:], "b.py": "\n\n" + RIGHT[:cut]}

    def texts(files, excerpt):
        return [files[excerpt.path].split("\n")[line - 1] for line in excerpt.lines]

    passages = passages_of(statements_of(left), statements_of(right))
    assert [theirs.path for _, theirs in passages] == ["b.py"] * 3 + ["a.py"] * 4
    assert all(texts(left, ours) == texts(right, theirs) for ours, theirs in passages)
    assert "        words = families[pattern]" in texts(left, passages[5][0])
