"""Draw an experiment's findings as a report that can be printed, and save its parts as files."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from ui.model import word_lists
from ui.model.formats import number, precise_percent, quote
from ui.model.lab.fields import PLAYER_FIELDS
from ui.model.lab.findings import Bars, Chart, Findings, as_csv, heading, shown
from ui.model.lab.plan import Plan
from ui.model.link import query_of
from ui.model.settings import KINDS, RULES
from ui.platform import events, files, page, site
from ui.platform.nodes import Child, Node, change, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.views.lab.form import descriptions
from ui.widgets import copying, forms
from ui.widgets.charts import axis_label, picture
from ui.widgets.list_menus import ListMenus
from ui.work.experiments.table import EXPERIMENTS, ExperimentReport

ROWS_SHOWN = 100


class Run(NamedTuple):
    """A plan, the student's code that it ran, and its latest report."""

    plan: Plan
    code: str
    report: ExperimentReport


class ReportSheet:
    """The report of the last run."""

    def __init__(self, lists: ListMenus) -> None:
        self._lists = lists
        self._experiment = ""
        self._findings: Findings | None = None
        events.on_press("#lab-csv", self._save_table)
        events.on_press("#lab-print", page.print_out)
        events.on_choice("#lab-charts", _save_chart)
        copying.connect("#lab-share", status="#lab-copied")

    def begin(self, plan: Plan, code: str) -> None:
        """Fill in the parts that are known before the run. The report stays hidden."""
        self._experiment = plan.experiment
        link, is_shareable = {"view": "lab", **plan.texts}, True
        if "words" in link:
            shareable = word_lists.shareable_name(link["words"])
            link["words"], is_shareable = shareable or link["words"], bool(shareable)
        page.draw(
            hide("#report"),
            say("#report-title", Phrase(f"lab.{plan.experiment}.question")),
            change("#lab-facts", self._facts(plan)),
            change("#lab-played", descriptions(plan.guessers, plan.hosts)),
            change("#lab-link", value=site.address(query_of(link))),
            change("#lab-copied", [] if is_shareable else [Phrase("lab.link.local")]),
            show("#lab-code-part", plan.runs_code),
            change("#lab-code", [code]),
        )

    def draw(self, run: Run, is_final: bool) -> None:
        """Show what has been found. Until the end there are no buttons, which would lose focus."""
        found = self._findings = EXPERIMENTS[run.plan.experiment].findings(run.plan, run.report)
        answer, notes = list(found.answer), list(found.notes)
        if run.report.progress < 1:
            answer.insert(0, Phrase("lab.partial" if is_final else "lab.so.far"))
        if len(found.rows) > ROWS_SHOWN:
            notes.append(Phrase("lab.note.cut", shown=str(ROWS_SHOWN), n=number(len(found.rows))))
        rows = [list(map(shown, found.columns, row)) for row in found.rows[:ROWS_SHOWN]]
        page.draw(
            change("#report", hidden=False, aria_busy=None if is_final else "true"),
            forms.paragraphs("#lab-answer", answer),
            change("#lab-table", [_table([heading(name) for name in found.columns], rows)]),
            forms.paragraphs("#lab-notes", notes),
            change("#lab-charts", [_figure(chart, is_final) for chart in found.charts]),
        )

    def _save_table(self) -> None:
        if self._findings:
            text = as_csv(self._findings, translate=cache(page.text))
            files.save(f"{self._experiment}.csv", text, "text/csv")

    def _facts(self, plan: Plan) -> list[Node]:
        """All that someone would need in order to get the same numbers."""
        facts: dict[Phrase, Sequence[Child]] = {
            Phrase(f"field.{name}"): self._value_of(name, plan.texts[name])
            for name in EXPERIMENTS[plan.experiment].fields
        }
        if "words" in plan.texts:
            words = word_lists.named(plan.texts["words"])
            digest = Phrase("fact.hash.value", hash=words.digest, n=number(len(words)))
            facts[Phrase("fact.hash")] = [digest]
        facts[Phrase("fact.version")] = [site.release()]
        facts[Phrase("fact.browser")] = [site.user_agent()]
        facts[Phrase("fact.date")] = [str(date.today())]
        return [make("div", make("dt", name), make("dd", *facts[name])) for name in facts]

    def _value_of(self, name: str, text: str) -> Sequence[Child]:
        """A field's text as a reader would want it."""
        if field := PLAYER_FIELDS.get(name):
            return [make("span", field.title(one), class_="item") for one in field.read(text) or ()]
        if name == "words":
            return [self._lists.titles().get(text, quote(text))]
        if name in RULES and KINDS[name].choices:
            return [Phrase(f"{name}.{text}")]
        return [quote(text)]


async def _save_chart(file_name: str) -> None:
    name, kind = file_name.split(".")
    if kind == "svg":
        files.save_svg(file_name, f"#chart-{name} svg")
    else:
        await files.save_png(file_name, f"#chart-{name} svg")


def _figure(chart: Chart | Bars, is_final: bool) -> Node:
    """A chart and, once it is final, buttons to save it and a table of its numbers."""
    if not is_final:
        return make("figure", picture(chart))
    name, title = chart.title.removeprefix("chart."), Phrase(chart.title)
    tools = make(
        "div",
        make("button", Phrase("lab.save.svg"), type="button", value=f"{name}.svg"),
        make("button", Phrase("lab.save.png"), type="button", value=f"{name}.png"),
        class_="actions minor",
        role="group",
        data_label=title,
    )
    table = _numbers(chart)
    numbers = make("div", table, class_="scroller", role="group", tabindex="0", data_label=title)
    details = make("details", make("summary", Phrase("lab.numbers")), numbers)
    return make("figure", picture(chart), tools, details, id=f"chart-{name}")


def _numbers(chart: Chart | Bars) -> Node:
    """A chart as a table, for those who cannot see it or want its exact values."""
    rows: list[list[Child]] = []
    if isinstance(chart, Bars):
        for label, rate, interval in chart.bars:
            rows.append([label, *map(precise_percent, (rate, *interval))])
        return _table([Phrase("replay.pairing"), *map(heading, ("rate", "low", "high"))], rows)
    curves = [dict(series.points) for series in chart.series]
    for x in chart.xs:
        rows.append([f"{x:,}", *(shown("rate", curve.get(x)) for curve in curves)])
    return _table([axis_label(chart, "x"), *(series.name for series in chart.series)], rows)


def _table(headings: Sequence[Child], rows: Sequence[Sequence[Child]]) -> Node:
    head = make("tr", *(make("th", text, scope="col") for text in headings))
    body = [make("tr", *(make("td", cell) for cell in row)) for row in rows]
    return make("table", make("thead", head), make("tbody", *body))
