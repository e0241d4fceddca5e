"""The two parts of the hand-in: the source in colour, and a test report."""

from collections.abc import Iterator, Mapping
from datetime import date

from marker.referee import Marks
from marker.steps import STEPS
from ui.model.marking import reason
from ui.platform import site
from ui.platform.nodes import Change, Node, change, make
from ui.platform.phrase import Phrase
from ui.views.lab import facts
from ui.widgets import evidence
from ui.widgets.charts import picture
from ui.work.experiments.runs import ExperimentRun

MEMBERS = range(1, 6)

FormTexts = Mapping[str, str]  # what the student has typed, by the name of its field


def form() -> Iterator[Change]:
    """The fields for the members, and for the analysis of each step."""
    members = []
    for n in map(str, MEMBERS):
        for kind in "name", "number":
            spoken = Phrase(f"hand.in.{kind}", n=n)
            members.append(
                make(
                    "input",
                    name=f"{kind}-{n}",
                    data_label=spoken,
                    data_placeholder=f"hand.in.column.{kind}",
                )
            )
    yield change("#hand-in-members", members)
    notes = []
    for step in STEPS:
        label = make("label", Phrase(f"step.{step}"), for_=f"analysis-{step}")
        notes.append(
            make("div", label, make("textarea", id=f"analysis-{step}", name=f"analysis-{step}"))
        )
    yield change("#hand-in-analysis", notes)


def source(files: Mapping[str, str], texts: FormTexts) -> Node:
    """Part 1: each Python file on a page of its own. `paper.colour` then colours them."""
    listings = [
        make(
            "section",
            make("h2", name, translate="no"),
            make("pre", code, data_source="", class_="source", translate="no"),
            class_="file",
        )
        for name, code in files.items()
        if name.endswith(".py") and code.strip()
    ]
    return make("article", *_heading(Phrase("hand.in.source"), texts), *listings, class_="paper")


def report(marks: Marks, texts: FormTexts, runs: list[ExperimentRun]) -> Node:
    """Part 2: the set-up, a picture of the terminal for each step, and any experiments."""
    set_up: dict[str, Phrase | str] = {
        "hand.in.date": str(date.today()),
        "marker.main": marks.main,
        "marker.opening": ", ".join(marks.opening),
        "field.cost": Phrase(f"cost.{texts['cost']}"),
        "fact.version": site.release(),
        "fact.browser": site.user_agent(),
    }
    rows = [
        make("tr", make("th", Phrase(key), scope="row"), make("td", set_up[key])) for key in set_up
    ]
    method = make("p", Phrase("hand.in.method"))
    parts = [
        make(
            "section",
            make("h2", Phrase("hand.in.set.up")),
            method,
            make("table", make("tbody", *rows)),
            *evidence.dictionary(marks),
        )
    ]
    parts += [_step(marks, step, texts.get(f"analysis-{step}", "")) for step in STEPS]
    parts += map(experiment_section, runs)
    return make("article", *_heading(Phrase("hand.in.report"), texts), *parts, class_="paper")


def _heading(title: Phrase, texts: FormTexts) -> list[Node]:
    members = [(texts.get(f"name-{n}", ""), texts.get(f"number-{n}", "")) for n in MEMBERS]
    rows = [
        make("tr", make("td", name), make("td", number))
        for name, number in members
        if name or number
    ]
    columns = [
        make("th", Phrase(key), scope="col")
        for key in ("hand.in.column.name", "hand.in.column.number")
    ]
    table = make("table", make("thead", make("tr", *columns)), make("tbody", *rows))
    return [make("h1", title), *([table] if rows else [])]


def _step(marks: Marks, step: str, analysis: str) -> Node:
    finding = marks.steps[step]
    return make(
        "section",
        make("h2", Phrase(f"step.{step}"), " ", evidence.badge(finding.verdict)),
        make("p", Phrase(f"step.{step}.about"), class_="about"),
        make("p", reason(finding)),
        *evidence.terminal(finding, is_short=True),
        make("p", make("b", Phrase("hand.in.analysis")), "\n", analysis, class_="analysis"),
    )


def experiment_section(run: ExperimentRun) -> Node:
    """One of the Lab's reports, as a section of the test report."""
    found = run.findings()
    stopped = [Phrase("lab.partial")] if run.report.progress < 1 else []
    settings = [
        make("tr", make("th", label, scope="row"), make("td", value))
        for label, value in facts.settings_of(run).items()
    ]
    return make(
        "section",
        make("h2", Phrase(f"lab.{run.plan.experiment}.question")),
        *(make("p", said) for said in [*stopped, *found.answer]),
        make("div", *map(picture, found.charts), class_="pictures"),
        make("table", make("tbody", *settings)),
    )
