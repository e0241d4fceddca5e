"""The Lab's reports, as sections of the hand-in's report."""

import json
from collections.abc import Callable, Iterator

from ui.model.assignment.documents.blocks import Block, Heading, Paragraph, Picture, Table
from ui.model.assignment.documents.drawing import svg_file
from ui.model.lab.findings import heading, shown
from ui.platform.nodes import Node
from ui.platform.phrase import Phrase
from ui.widgets import charts, run_facts
from ui.work.experiments.runs import ExperimentRun

SIDES = "width", "height"
SCALE = 0.8  # so that three charts fit on a page

Translate = Callable[[Phrase], str]


def experiment_section(run: ExperimentRun, translate: Translate) -> Iterator[Block]:
    """A report's question, answer, charts, table and settings."""
    found = run.findings()
    yield Heading(Phrase(f"lab.{run.plan.experiment}.question"), level=2)
    if run.report.progress < 1:
        yield Paragraph(Phrase("lab.partial"), tone="note")
    yield from map(Paragraph, found.answer)
    for chart in found.charts:
        drawn = _translated(charts.picture(chart), translate)
        width, height = (round(SCALE * int(str(drawn.attributes[side]))) for side in SIDES)
        yield Picture(svg_file(drawn), width, height, Phrase(chart.title), Phrase(chart.title))
    rows = [[shown(*pair) for pair in zip(found.columns, row, strict=True)] for row in found.rows]
    widths = [
        3 if any(isinstance(row[i], Phrase | str) for row in found.rows) else 2
        for i in range(len(found.columns))
    ]
    yield Table([*map(heading, found.columns)], widths, rows)
    yield from map(Paragraph, found.notes)
    settings = list(run_facts.settings_of(run).items())
    yield Table([Phrase("hand.item"), Phrase("hand.value")], [1, 3], settings)


def _translated(node: Node, translate: Translate) -> Node:
    """An element with its phrases written out, since a picture cannot look them up."""
    attributes = {k: v for k, v in node.attributes.items() if not k.startswith("data-")}
    if key := node.attributes.get("data-text"):
        values = json.loads(str(node.attributes["data-values"]))
        return Node(node.tag, attributes, [translate(Phrase(str(key), **values))])
    children = [c if isinstance(c, str) else _translated(c, translate) for c in node.children]
    return Node(node.tag, attributes, children)
