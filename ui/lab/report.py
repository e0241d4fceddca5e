"""Draw an experiment's findings as a report that can be printed, and save its parts as files."""

from collections.abc import Sequence
from datetime import date
from functools import cache

from ui import browser, library, transfer, wordlists
from ui.browser import fill, find, find_all, mark, on_choice, on_press, say
from ui.jobs import Report
from ui.lab.charts import Bars, Chart, picture
from ui.lab.findings import SHARES, Findings, as_csv, findings, shown
from ui.lab.form import CHECKLISTS, cast
from ui.lab.plan import Plan
from ui.link import query_of
from ui.nodes import Child, Node, make
from ui.phrases import Phrase, number, quote, share

ROWS_SHOWN = 100


class ReportSheet:
    def __init__(self) -> None:
        self._name = ""
        self._found: Findings | None = None
        on_press("lab-csv", self._save_table)
        on_press("lab-print", browser.print_page)
        on_choice("lab-charts", self._save_chart)

    def begin(self, plan: Plan, code: str) -> None:
        self._name = plan.experiment
        find("report").hidden = True
        say(find("report-title"), Phrase(f"lab.{plan.experiment}.question"))
        fill(find("lab-facts"), *_facts(plan))
        fill(find("lab-played"), *cast(plan.guessers, plan.hosts))
        words = wordlists.travelling(plan.settings.words)
        link = {
            "view": "lab",
            **plan.texts,
            **({"words": words} if words and "words" in plan.texts else {}),
        }
        find("lab-link").value = browser.address(query_of(link))
        find("lab-code-part").hidden = not plan.runs_own_code
        fill(find("lab-code"), code)
        fill(find("lab-copied"), *([] if words else [Phrase("lab.link.local")]))

    def draw(self, plan: Plan, report: Report, is_final: bool) -> None:
        """While it runs there is nothing to press, since each redrawing would drop the focus."""
        self._found = found = findings(plan, report)
        find("report").hidden = False
        mark(find("report"), aria_busy=None if is_final else "true")
        is_partial = report["progress"] < 1
        caveat = [Phrase("lab.partial" if is_final else "lab.so.far")] if is_partial else []
        fill(find("lab-answer"), *(make("p", phrase) for phrase in (*caveat, *found.answer)))
        heads = [Phrase(f"column.{name}") for name in found.columns]
        rows = [list(map(shown, found.columns, row)) for row in found.rows[:ROWS_SHOWN]]
        fill(find("lab-table"), _table(heads, rows))
        notes = list(found.notes)
        if len(found.rows) > ROWS_SHOWN:
            notes.append(Phrase("lab.note.cut", shown=str(ROWS_SHOWN), n=number(len(found.rows))))
        fill(find("lab-notes"), *(make("p", note) for note in notes))
        fill(find("lab-charts"), *(_figure(chart, is_final) for chart in found.charts))

    def _save_table(self) -> None:
        if self._found:
            spelled = cache(lambda key: browser.text(Phrase(key)))  # no cell's phrase has values
            text = as_csv(self._found, lambda phrase: spelled(phrase.key))
            transfer.save(f"{self._name}.csv", text, "text/csv")

    async def _save_chart(self, file_name: str) -> None:
        name, kind = file_name.split(".")
        [drawing] = find_all(f"#chart-{name} svg")
        if kind == "svg":
            transfer.save_svg(file_name, drawing)
        else:
            await transfer.save_png(file_name, drawing)


def _figure(chart: Chart | Bars, is_final: bool) -> Node:
    if not is_final:
        return make("figure", picture(chart))
    title, table = Phrase(f"chart.{chart.name}"), _numbers(chart)
    numbers = make("div", table, class_="scroller", role="group", tabindex="0", data_label=title)
    buttons = [
        make("button", Phrase(f"lab.save.{kind}"), type="button", value=f"{chart.name}.{kind}")
        for kind in ("svg", "png")
    ]
    tools = make("div", *buttons, class_="actions minor", role="group", data_label=title)
    details = make("details", make("summary", Phrase("lab.numbers")), numbers)
    return make("figure", picture(chart), tools, details, id=f"chart-{chart.name}")


def _numbers(chart: Chart | Bars) -> Node:
    heads: list[Child]
    if isinstance(chart, Bars):
        heads = [Phrase("replay.pairing"), *(Phrase(f"column.{name}") for name in SHARES[:3])]
        return _table(heads, [[name, *map(share, (at, *ends))] for name, at, ends in chart.bars])
    values = [dict(series.points) for series in chart.series]
    heads = [Phrase(f"chart.{chart.name}.x"), *(series.name for series in chart.series)]
    rows = [[f"{x:,}", *(share(at[x]) if x in at else "—" for at in values)] for x in chart.xs]
    return _table(heads, rows)


def _table(heads: Sequence[Child], rows: Sequence[Sequence[Child]]) -> Node:
    head = make("tr", *(make("th", text, scope="col") for text in heads))
    body = [make("tr", *(make("td", cell) for cell in row)) for row in rows]
    return make("table", make("thead", head), make("tbody", *body))


def _facts(plan: Plan) -> list[Node]:
    """All that someone would need in order to get the same numbers."""
    facts: list[tuple[str, list[Child]]] = [
        (f"field.{name}", _setting(name, text))
        for name, text in plan.texts.items()
        if name != "experiment"
    ]
    if "words" in plan.texts:
        words = wordlists.named(plan.settings.words)
        facts.append(
            ("fact.hash", [Phrase("fact.hash.value", hash=words.digest, n=number(len(words)))])
        )
    facts += [
        ("fact.version", [browser.release()]),
        ("fact.browser", [browser.user_agent()]),
        ("fact.date", [str(date.today())]),
    ]
    return [make("div", make("dt", Phrase(key)), make("dd", *value)) for key, value in facts]


def _setting(name: str, text: str) -> list[Child]:
    if name in (*CHECKLISTS, "guesser", "player"):
        group = "hostname" if name in ("hosts", "rivals") else "guesser"
        return [
            make("span", Phrase(f"{group}.{c.strip()}"), class_="item") for c in text.split(",")
        ]
    if name == "words":
        return [library.titles().get(text, quote(text))]
    return [Phrase(f"cost.{text}") if name == "cost" else quote(text)]
