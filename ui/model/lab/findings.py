"""What an experiment's report says: an answer in words, a table and some charts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ui.model.formats import number, precise_percent
from ui.model.tables import Value, csv_text
from ui.platform.phrase import Phrase

SHARES = ("rate", "low", "high", "exact")  # the columns that are shown as percentages
MOST_SERIES = 8  # on one chart; there are no more colours that everyone can tell apart


class Series(NamedTuple):
    """One line, or one set of columns, on a chart."""

    name: Phrase
    points: list[tuple[float, float]]  # y is a share, from 0 to 1
    level: float | None = None  # drawn as a thin line right across


@dataclass(frozen=True)
class Chart:
    """A chart of lines or columns."""

    title: str  # a phrase's key. The axes are labelled by the phrases <title>.x and <title>.y
    series: list[Series]
    is_columns: bool = False
    is_log: bool = False
    pars: Mapping[float, str] = field(default_factory=dict)  # a second row below the ticks
    marker: tuple[float, Phrase] | None = None  # an upright line, and its label
    captions: Sequence[Phrase] = ()

    @property
    def xs(self) -> list[float]:
        """Every x at which some series has a point, in order."""
        return sorted({x for series in self.series for x, _ in series.points})


class Bars(NamedTuple):
    """A chart of horizontal bars."""

    title: str  # as for a `Chart`, but there is only an x axis
    bars: list[tuple[Phrase, float, tuple[float, float]]]  # a label, a share and its interval


class Findings(NamedTuple):
    """The content of a report: its answer, table, charts and notes."""

    answer: list[Phrase]
    columns: Sequence[str]  # each is headed by the phrase column.<name>
    rows: list[list[Value]]
    charts: Sequence[Chart | Bars]
    notes: Sequence[Phrase] = ()


def heading(column: str) -> Phrase:
    """The heading of one of the table's columns."""
    return Phrase(f"column.{column}")


def shown(column: str, value: Value) -> Phrase | str:
    """Format a table cell for display."""
    if value is None:
        return "—"
    if isinstance(value, Phrase | str):
        return value
    if column in SHARES:
        return precise_percent(value)
    return f"{value:.2f}" if column == "mean" else number(int(value))


def as_shares(histogram: list[tuple[int, int]]) -> list[tuple[float, float]]:
    """A histogram's points, with each count turned into its share of the total."""
    total = sum(count for _, count in histogram)
    return [(x, count / total) for x, count in histogram]


def as_csv(
    found: Findings, settings: Mapping[Phrase, Value], translate: Callable[[Phrase], str]
) -> str:
    """The table as CSV. Each row ends with the settings, so several runs can share one sheet."""
    rows = ([*row, *settings.values()] for row in found.rows)
    return csv_text([[*map(heading, found.columns), *settings], *rows], translate)
