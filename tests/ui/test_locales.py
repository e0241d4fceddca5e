"""Every phrase that the page can ask for exists, in every language, and no other does."""

import ast
import json
import re
from typing import get_args

import pytest

from engine import COSTS, HOSTS, LEVELS, LISTS, TIES
from engine.analysis.grades import Grade
from engine.reader.cuts import SEPARATORS
from engine.reader.decode import ENCODINGS, UNICODE
from marker.finding import Verdict
from marker.steps import STEPS
from marker.transcript import report
from tools.imports import source_files
from tools.project import DATA, ROOT, SITE
from ui.model import calendar, imp
from ui.model.assignment import starter
from ui.model.assignment.documents import machine, talk, writing
from ui.model.grade_book.matching import Doubt
from ui.model.lab.fields import FIELDS, GAME_FIELDS
from ui.model.lesson.builder import PRESETS, STARTS
from ui.model.players import GUESSERS, OPPONENTS, OWN
from ui.model.preview.guess import QUESTIONS
from ui.model.results import STANDINGS
from ui.model.settings import KINDS, RULES
from ui.storage import backup, kinds, trash
from ui.views.play.xray import BY_SIZE
from ui.views.teach.marker.columns import SUGGESTED
from ui.widgets.list_preview.questions import DELIMITER_NAMES, MENUS
from ui.widgets.list_preview.window import FILTERS
from ui.work.experiments.table import EXPERIMENTS, read_plan
from ui.work.strategy import Role

LOCALES = {path.stem: json.loads(path.read_bytes()) for path in ROOT.glob("static/locales/*.json")}
ENGLISH = LOCALES["en"]
GROUPS = {key.partition(".")[0] for key in ENGLISH}
CHOICES = {name: kind.choices for name, kind in KINDS.items() if kind.choices}


def text_of(*patterns):
    paths = (path for pattern in patterns for path in ROOT.glob(pattern))
    return "".join(path.read_text("utf-8") for path in paths)


def found_in(source, regex):
    """What a pattern's groups match in some source files. It must match something."""
    matches = re.finditer(regex, text_of(source))
    found = {group for match in matches for group in match.groups() if group}
    assert found, regex
    return found


def nodes_in(prefix):
    for name, path in source_files(ROOT).items():
        if name.startswith(prefix):
            yield from ast.walk(ast.parse(path.read_bytes()))


def calls_of(function, prefix):
    calls = (node for node in nodes_in(prefix) if isinstance(node, ast.Call))
    return [call for call in calls if ast.unparse(call.func).endswith(function)]


def strings_in(*nodes):
    """The plain strings that some expressions can be, such as both of `"a" if x else "b"`."""
    for node in nodes:
        if isinstance(node, ast.IfExp):
            yield from strings_in(node.body, node.orelse)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def all_findings():
    for name, experiment in EXPERIMENTS.items():
        plan, _ = read_plan({"experiment": name, "words": "nine", "games": "5"})
        yield experiment.findings(plan, list(experiment.job(plan, ""))[-1])


FINDINGS = list(all_findings())
WORK = [kind.label for kind in kinds.KINDS if kind.is_work]
ENDINGS = ("won", "lost")
ROUND_ENDINGS = ("won", "cornered", *(f"lost.{cost}" for cost in COSTS))
PAR_STATES = found_in("ui/views/play/par.py", r'state = "(\w+)" if .+ else "(\w+)"')
BUILT_IN_HOSTS = [name for name, opponent in OPPONENTS.items() if not opponent.runs_code]
CAUSES = {"none", *(s for c in calls_of("BadWordList", "engine") for s in strings_in(*c.args[1:]))}
TERM_FAULTS = ("blank", "garbled", "long", "script", "symbols")
REASONS = {"hidden", "repeat", *found_in("engine/reader/*.py", r'reason ?= ?"(\w+)"')}


def imp_lines(topics):
    return [f"{topic} {n + 1}" for topic in topics for n in range(imp.LINES_PER_TOPIC)]


# Each key that is built by an f-string, with all that can go into its blanks.
BUILT_KEYS = {
    "backup.{}": get_args(backup.Reason),
    "board.left.{}": COSTS,
    "board.used.{}": COSTS,
    "calendar.{}": get_args(calendar.Mark),
    "check.{}": get_args(report.FaultKind),
    "check.note.{}": get_args(report.NoteKind),
    "column.{}": {column for found in FINDINGS for column in found.columns},
    "cost.{}": COSTS,
    "daily.{}": ("new", *ENDINGS),
    "desk.column.{}": SUGGESTED,
    "assignment.flow.cost.{}": COSTS,
    "field.{}": (*FIELDS, *GAME_FIELDS, *(each.counts for each in EXPERIMENTS.values())),
    "grade.{}": get_args(Grade),
    "guess.first.{}": COSTS,
    "guesser.{}": GUESSERS,
    "guesser.{}.about": GUESSERS,
    "host.{}": OPPONENTS,
    "host.{}.about": BUILT_IN_HOSTS,
    "imp.{}.{}": imp_lines(get_args(imp.Topic)),
    "imp.nervous.{}.{}": imp_lines(get_args(imp.Reason)),
    "imp.farewell.{}.{}": imp_lines(ENDINGS),
    "key.line.{}": COSTS,
    "key.rhythm.{}": [name for name, host in HOSTS.items() if host.counts_guesses],
    "key.won.{}": COSTS,
    "ladder.{}": ("won", "helped", "next", "open", "locked"),
    "level.{}": [level.name for level in LEVELS],
    "vocabulary.{}": {str(level.rarest) for level in LEVELS},
    "month.{}": [str(month) for month in range(1, 13)],
    "lab.{}": EXPERIMENTS,
    "lab.{}.lead": EXPERIMENTS,
    "lab.{}.question": EXPERIMENTS,
    "lists.bad.{}": CAUSES,
    "preview.ask.{}": set(QUESTIONS) - {"rows"},
    "preview.bad.{}": TERM_FAULTS,
    "preview.filter.{}": FILTERS,
    "preview.join.{}": ("term", "meaning"),
    "preview.menu.{}": MENUS,
    "preview.why.{}": {*TERM_FAULTS, *REASONS, "dropped", "joined", "offensive"},
    "separator.{}": [DELIMITER_NAMES.get(each, each) for each in SEPARATORS],
    "encoding.{}": set(ENCODINGS) - set(UNICODE),
    "notice.{}": WORK,
    "kind.{}": WORK,
    "trash.{}": get_args(trash.Cause),
    "saved.{}": ("open", "remove", "continue", "restore"),
    "saved.{}.label": ("open", "remove", "continue", "restore"),
    "builder.start.{}": STARTS,
    "own.no.{}": get_args(Role),
    "own.tried.{}": get_args(Role),
    "par.{}": PAR_STATES,
    "par.{}.button": PAR_STATES,
    "part.{}": set(
        re.findall(r"(?m)^\w+\t[^\t]+\t(\w+)", (DATA / "definitions.tsv").read_text("utf-8"))
    ),
    "preset.{}": PRESETS,
    "reason.{}": {*HOSTS, OWN} - set(BY_SIZE),
    "result.{}": ROUND_ENDINGS,
    "result.{}.honest": ENDINGS,
    "result.{}.note": ENDINGS,
    "results.column.{}": ("name", "found", "rounds", "percent", "clues", "note"),
    "review.needed.{}": COSTS,
    "roster.doubt.{}": get_args(Doubt),
    "score.{}": COSTS,
    "setup.bad.{}": [name for name in RULES if name not in CHOICES],
    "setup.guesses.{}": COSTS,
    "share.terms.{}": COSTS,
    "stars.more.{}": COSTS,
    "starter.{}": starter.PARTS,
    "step.{}": STEPS,
    "step.{}.about": STEPS,
    "step.{}.hint": STEPS,
    "verdict.is.{}": get_args(Verdict),
    "verdict.short.{}": COSTS,
    "hand.{}": writing.PARTS,
    "hand.{}.about": writing.PARTS,
    "hand.device.{}": get_args(machine.Kind),
    "hand.topic.{}": talk.MINUTES,
    "spoken.{}": ROUND_ENDINGS,
    "spoken.left.{}": COSTS,
    "stats.{}": (*STANDINGS, *found_in("ui/views/statistics/__init__.py", r'row\("(\w+)"')),
    "ties.{}": TIES,
    "ties.{}.about": TIES,
    "words.{}": LISTS,
    "{}.{}": [
        *(f"{name} {choice}" for name in RULES for choice in CHOICES.get(name, ())),
        *(f"{chart.title} x" for found in FINDINGS for chart in found.charts),
        *(
            f"{chart.title} y"
            for found in FINDINGS
            for chart in found.charts
            if hasattr(chart, "xs")
        ),
    ],
    "{}.{}.about": [
        f"{name} {choice}"
        for name in CHOICES
        for choice in CHOICES[name]
        if KINDS[name].is_explained and choice != OWN
    ],
}


def built_keys():
    return {form.format(*blanks.split()) for form in BUILT_KEYS for blanks in BUILT_KEYS[form]}


def written_keys():
    """The keys that stand whole in the Python, in the scripts, or in the built page's markup."""
    keys = {key for call in calls_of("Phrase", "ui") for key in strings_in(call.args[0])}
    source = text_of("ui/**/*.py", "marker/**/*.py", "engine/figure/*.py", "static/js/**/*.js")
    keys |= set(re.findall(rf'"((?:{"|".join(GROUPS)})\.[\w.]+)"', source))
    files = SITE / "index.html", *SITE.glob("release-*/rest.js"), *SITE.glob("release-*/views/*.js")
    page = "".join(file.read_text("utf-8") for file in files).replace('\\"', '"')
    return keys | set(re.findall(r'data-(?:text|label|title|placeholder)="([\w.]+)"', page))


def form_of(f_string):
    return "".join(
        part.value if isinstance(part, ast.Constant) else "{}" for part in f_string.values
    )


def slots(template):
    return set(re.findall(r"\{(\w+)[|}]", template))


@pytest.mark.parametrize("language", sorted(LOCALES.keys() - {"en"}))
def test_a_language_has_every_string_with_the_same_slots(language):
    table = LOCALES[language]
    assert table.keys() <= ENGLISH.keys()
    for key, english in ENGLISH.items():
        if not key.endswith(".one"):  # a singular is optional
            assert slots(table[key]) == slots(english), key
    untranslated = [key for key in table if table[key] == ENGLISH[key]]
    may_share = 0 if language == "zh" else len(table) / 20  # such as "OK" or "Date"
    assert len(untranslated) <= may_share, untranslated


def test_every_key_that_the_source_names_exists():
    named = written_keys()
    assert "setup.start" in named
    assert named - ENGLISH.keys() == set()


def test_every_key_that_the_source_builds_exists():
    assert built_keys() - ENGLISH.keys() == set()


def test_every_f_string_that_builds_a_key_is_in_the_table_above():
    arguments = [call.args[0] for call in calls_of("Phrase", "ui")]
    parts = [node for argument in arguments for node in ast.walk(argument)]
    assert not any(isinstance(node, ast.BinOp) for node in parts), "build a key with an f-string"
    forms = {form_of(node) for node in parts if isinstance(node, ast.JoinedStr)}
    anywhere = {form_of(node) for node in nodes_in("ui") if isinstance(node, ast.JoinedStr)}
    forms |= {form for form in anywhere if "." in form and form.partition(".")[0] in GROUPS}
    assert forms == BUILT_KEYS.keys()


def test_every_phrase_is_used():
    used = written_keys() | built_keys() | {"language"}
    stems = {key.removeprefix("plain.").removesuffix(".one") for key in ENGLISH}
    assert stems - used == set()


@pytest.mark.parametrize("name", ["host", "ties", "words", "guesser"])
def test_every_choice_has_a_name_and_a_description(name):
    for key in {**CHOICES, "guesser": GUESSERS, "words": LISTS}[name]:
        assert f"{name}.{key}" in ENGLISH
        assert f"{name}.{key}.about" in ENGLISH or name == "words" or key == OWN
