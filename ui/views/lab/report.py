"""Draw an experiment's findings as a report that can be printed, and save its parts as files."""

from collections.abc import Iterator, Sequence
from functools import cache

from ui.model.formats import number, precise_percent
from ui.model.lab.fields import PLAYER_FIELDS
from ui.model.lab.findings import Bars, Chart, as_csv, heading, shown
from ui.platform import events, files, page, site
from ui.platform.nodes import Change, Child, Node, change, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.views.lab.form import descriptions
from ui.widgets import copying, forms, run_facts
from ui.widgets.charts import axis_label, picture
from ui.work.experiments.runs import ExperimentRun

ROWS_SHOWN = 100
# Tables and charts name these players themselves.
CHECKLISTS = tuple(name for name, field in PLAYER_FIELDS.items() if field.is_checklist)


class ReportSheet:
    """The report that is showing."""

    def __init__(self) -> None:
        self.run: ExperimentRun | None = None  # unless it is an example
        events.on_press("#lab-csv", self._save_table)
        events.on_press("#lab-print", files.print_out)
        events.on_choice("#lab-charts", self._save_chart)
        copying.connect("#lab-share", status="#lab-copied")

    def clear(self) -> None:
        """Hide the report and the example."""
        self.run = None
        page.draw(hide("#report, #example"))

    def draw_example(self, run: ExperimentRun) -> None:
        """Show the answer and the charts of a worked example."""
        self.clear()
        found = run.findings()
        settings = [*run_facts.settings_of(run, without=(*CHECKLISTS, "ties")).items()]
        page.draw(
            show("#example"),
            forms.paragraphs("#example-answer", found.answer),
            change("#example-charts", [make("figure", picture(each)) for each in found.charts[:2]]),
            say(
                "#example-settings", Phrase("fact.list", names=[_line(*each) for each in settings])
            ),
        )

    def draw(self, run: ExperimentRun, is_final: bool) -> None:
        """Draw a run's findings. Until `is_final` it has no buttons, which would lose focus."""
        if not self.run or is_final:
            page.draw(*_fixed_parts(run))
        self.run, found = run, run.findings()
        answer, notes = list(found.answer), list(found.notes)
        if run.report.progress < 1:
            answer.insert(0, Phrase("lab.partial" if is_final else "lab.so.far"))
        if len(found.rows) > ROWS_SHOWN:
            notes.append(Phrase("lab.note.cut", shown=str(ROWS_SHOWN), n=number(len(found.rows))))
        rows = [list(map(shown, found.columns, row)) for row in found.rows[:ROWS_SHOWN]]
        listed = [
            make("div", make("dt", a), make("dd", b)) for a, b in run_facts.all_of(run).items()
        ]
        page.draw(
            hide("#example, #report-earlier"),
            change("#lab-facts", listed),
            change("#report", hidden=False, aria_busy=None if is_final else "true"),
            forms.paragraphs("#lab-answer", answer),
            change("#lab-table", [_table([heading(name) for name in found.columns], rows)]),
            forms.paragraphs("#lab-notes", notes),
            change("#lab-charts", [_figure(chart, is_final) for chart in found.charts]),
        )

    def mark_as_earlier(self) -> None:
        """Say that the report is not the result of the last press of Run."""
        page.draw(show("#report-earlier"))

    def _save_table(self) -> None:
        if run := self.run:
            found = run.findings()
            settings = run_facts.settings_of(run, without=(*CHECKLISTS, "games", *found.columns))
            text = as_csv(found, settings, translate=cache(page.text))
            files.save(f"{run.file_name}.csv", text, "text/csv")

    async def _save_chart(self, chart_file: str) -> None:
        """Save a chart, such as "rates.png", with the settings written below it."""
        if not (run := self.run):
            return
        name, kind = chart_file.split(".")
        [chart] = (each for each in run.findings().charts if _name_of(each) == name)
        settings = run_facts.settings_of(run, without=CHECKLISTS).items()
        page.draw(change("#lab-export", [picture(chart, [_line(*each) for each in settings])]))
        if kind == "svg":
            files.save_svg(f"{run.file_name}-{chart_file}", "#lab-export svg")
        else:
            await files.save_png(f"{run.file_name}-{chart_file}", "#lab-export svg")


def _fixed_parts(run: ExperimentRun) -> Iterator[Change]:
    """The parts of the report that do not change while it runs."""
    plan, then = run.plan, run.circumstances
    yield say("#report-title", Phrase(f"lab.{plan.experiment}.question"))
    yield change("#lab-played", descriptions(plan.guessers, plan.hosts))
    can_share = then.is_shareable and site.has_address()
    yield change("#lab-link", value=site.address(then.link) if can_share else "")
    yield show("#lab-link, [for=lab-link], [value=lab-link]", can_share)
    yield change("#lab-copied", [] if can_share else [Phrase("lab.link.local")])
    yield show("#lab-code-part", plan.runs_code)
    yield change("#lab-code", [run.code])


def _name_of(chart: Chart | Bars) -> str:
    return chart.title.removeprefix("chart.")


def _line(label: Phrase, value: Phrase | str) -> Phrase:
    return Phrase("fact.line", label=label, value=value)


def _figure(chart: Chart | Bars, is_final: bool) -> Node:
    """A chart and, once it is final, buttons to save it and a table of its numbers."""
    if not is_final:
        return make("figure", picture(chart))
    name, title = _name_of(chart), Phrase(chart.title)
    tools = make(
        "div",
        make("button", Phrase("lab.save.svg"), type="button", value=f"{name}.svg"),
        make("button", Phrase("lab.save.png"), type="button", value=f"{name}.png"),
        class_="actions minor",
        role="group",
        data_label=title,
    )
    table = _data_table(chart)
    numbers = make("div", table, class_="scroller", role="group", tabindex="0", data_label=title)
    details = make("details", make("summary", Phrase("lab.numbers")), numbers)
    return make("figure", picture(chart), tools, details, id=f"chart-{name}")


def _data_table(chart: Chart | Bars) -> Node:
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
