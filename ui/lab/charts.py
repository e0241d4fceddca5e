"""Line, column and bar charts, as SVG that stands on its own once it is saved."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import cycle
from math import ceil, log10
from typing import NamedTuple

from ui.nodes import Attribute, Child, Node, make
from ui.phrases import Phrase, share

WIDTH, LEFT, RIGHT, TOP, BOTTOM = 420, 58, 404, 44, 234  # the picture, and the plot inside it
LINE = 17  # of text
INK, GRID = "#241e38", "#dcd5e6"  # the page's styles replace these with its theme's

# Okabe and Ito's colours, which people with any common colour blindness can tell apart.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#d55e00", "#56b4e9", "#cc79a7", "#999999", "#c9b400")
DASHES = ("none", "7 5", "2 5")
MOST_SERIES = len(COLOURS)

Scale = Callable[[float], float]


class Series(NamedTuple):
    name: Phrase
    points: list[tuple[float, float]]  # y is a share, from 0 to 1
    level: float | None = None  # drawn as a thin line right across


@dataclass(frozen=True)
class Chart:
    name: str  # its title and axes are the phrases chart.<name>, chart.<name>.x and chart.<name>.y
    series: list[Series]
    is_columns: bool = False
    is_log: bool = False
    notes: Mapping[float, str] = field(default_factory=dict)  # a second line for ticks: par
    marker: tuple[float, Phrase] | None = None  # an upright line
    caption: Phrase | None = None

    @property
    def xs(self) -> list[float]:
        return sorted({x for series in self.series for x, _ in series.points})


class Bars(NamedTuple):
    name: str  # as for a `Chart`, which has one more axis
    bars: list[tuple[Phrase, float, tuple[float, float]]]  # a label, a share and its interval


def picture(chart: Chart | Bars) -> Node:
    parts, height = _bars(chart) if isinstance(chart, Bars) else _plot(chart)
    title = Phrase(f"chart.{chart.name}")
    return _shape(
        "svg",
        _shape("rect", width=WIDTH, height=height, fill="#fff", class_="paper"),
        _text(title, 8, 22, "start", font_size="15", font_weight="700"),
        *parts,
        viewBox=f"0 0 {WIDTH} {height}",
        width=WIDTH,
        height=height,
        font_family="system-ui, sans-serif",
        font_size=12.5,
        role="img",
        data_label=title,
    )


def _bars(chart: Bars) -> tuple[list[Node], int]:
    left, step = 18, 2 * LINE
    bottom = TOP + step * len(chart.bars)

    def across(rate: float) -> float:
        return left + rate * (RIGHT - 5 - left)

    parts = [_text(Phrase(f"chart.{chart.name}.x"), WIDTH / 2, bottom + 2 * LINE + 3)]
    for rate in (quarter / 4 for quarter in range(5)):
        parts.append(_stroke(f"M{across(rate):.1f} {TOP - 8}V{bottom}", GRID, 1, class_="grid"))
        parts.append(_text(f"{rate:.0%}", across(rate), bottom + LINE))
    for i, (label, rate, (low, high)) in enumerate(chart.bars):
        y = TOP + i * step + 14
        parts += [
            _text(label, left + 3, y - 10, "start"),
            _text(share(rate), across(1) - 3, y - 10, "end", font_weight="700"),
            _shape("rect", x=left, y=y - 6, width=across(rate) - left, height=12, fill=COLOURS[4]),
        ]
        if low < high:
            whisker = f"M{across(low):.1f} {y - 4}v8m0-4H{across(high):.1f}m0-4v8"
            parts.append(_stroke(whisker, INK, 1.5, class_="marker"))
    return parts, bottom + 3 * LINE


def _plot(chart: Chart) -> tuple[list[Node], int]:
    shown = chart.series[:MOST_SERIES]
    top = 1.0
    if chart.is_columns:
        top = ceil(5 * max(y for series in shown for _, y in series.points)) / 5
    ticks, across = _x_axis(chart)

    def up(y: float) -> float:
        return BOTTOM - y / top * (BOTTOM - TOP)

    below = BOTTOM + LINE * (3 if chart.notes else 2) + 3
    height = below + LINE * (len(shown) + bool(chart.caption)) + 14
    parts = [
        *_grid(top, up),
        *(_text(_short(x), across(x), BOTTOM + LINE) for x in ticks),
        *_notes(chart, across),
        _text(Phrase(f"chart.{chart.name}.x"), (LEFT + RIGHT) / 2, below),
        _text(Phrase(f"chart.{chart.name}.y"), -(TOP + BOTTOM) / 2, 14, transform="rotate(-90)"),
    ]
    for i, (series, colour, dash) in enumerate(zip(shown, COLOURS, cycle(DASHES), strict=False)):
        y = below + LINE * (i + 1) + 4
        if chart.is_columns:
            parts += _columns(series, i, len(shown), colour, across, up)
            parts.append(_shape("rect", x=16, y=y - 10, width=18, height=11, fill=colour))
        else:
            parts += _line(series, colour, dash, across, up)
            parts.append(_stroke(f"M8 {y - 4}h28", colour, 2.5, dash))
        parts.append(_text(series.name, 42, y, "start"))
    if chart.caption:
        parts.append(_text(chart.caption, 8, height - 9, "start", font_size="11"))
    return parts, height


def _x_axis(chart: Chart) -> tuple[list[float], Scale]:
    xs, bend = chart.xs, log10 if chart.is_log else float
    margin = 0.5 if chart.is_columns or len(xs) == 1 or chart.notes else 0
    low, high = bend(xs[0]) - margin, bend(xs[-1]) + margin
    if chart.is_log:
        ticks = [10.0**power for power in range(int(log10(xs[-1])) + 1)]
    elif all(x == int(x) for x in xs):
        ticks = [*range(int(xs[0]), int(xs[-1]) + 1, ceil((xs[-1] - xs[0] + 1) / 16))]
    else:
        ticks = [tenth / 10 for tenth in range(11) if xs[0] <= tenth / 10 <= xs[-1]]
    return ticks, lambda x: LEFT + (bend(x) - low) / (high - low) * (RIGHT - LEFT)


def _grid(top: float, up: Scale) -> Iterator[Node]:
    for level in (top * quarter / 4 for quarter in range(5)):
        yield _stroke(f"M{LEFT} {up(level):.1f}H{RIGHT}", GRID, 1, class_="grid")
        yield _text(f"{level:.0%}", LEFT - 5, up(level) + 4, "end")


def _notes(chart: Chart, across: Scale) -> Iterator[Node]:
    xs = chart.xs
    for x, note in chart.notes.items():
        if xs[0] <= x <= xs[-1]:
            yield _text(note, across(x), BOTTOM + 2 * LINE, font_weight="700")
    if chart.notes:
        yield _text(Phrase("chart.par"), LEFT, BOTTOM + 2 * LINE, "end", font_weight="700")
    if chart.marker and xs[0] <= chart.marker[0] <= xs[-1]:
        x, label = across(chart.marker[0]), chart.marker[1]
        yield _stroke(f"M{x:.1f} {TOP - 3}V{BOTTOM}", INK, 1, "3 3", class_="marker")
        yield _text(label, min(x, RIGHT - 25), TOP - 7, font_weight="700")


def _line(series: Series, colour: str, dash: str, across: Scale, up: Scale) -> Iterator[Node]:
    if series.level is not None:
        yield _stroke(f"M{LEFT} {up(series.level):.1f}H{RIGHT}", colour, 0.8)
    places = [(across(x), up(y)) for x, y in series.points]
    yield _stroke("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in places), colour, 2.5, dash)
    if len(places) <= 15:
        yield from (_shape("circle", cx=x, cy=y, r=3, fill=colour) for x, y in places)


def _columns(
    series: Series, place: int, places: int, colour: str, across: Scale, up: Scale
) -> Iterator[Node]:
    width = 0.84 * (across(1) - across(0)) / places
    for x, y in series.points:
        left, height = across(x) + (place - places / 2) * width, BOTTOM - up(y)
        yield _shape("rect", x=left, y=up(y), width=width, height=height, fill=colour)


def _stroke(path: str, colour: str, width: float, dash: str = "none", **more: str) -> Node:
    style = {"stroke": colour, "stroke_dasharray": dash, "stroke_linejoin": "round"}
    return _shape("path", d=path, fill="none", stroke_width=width, **style, **more)


def _text(text: Child, x: float, y: float, anchor: str = "middle", **more: str) -> Node:
    return _shape("text", text, x=x, y=y, text_anchor=anchor, fill=INK, **more)


def _shape(tag: str, *children: Child, **values: Attribute | float) -> Node:
    rounded = {
        k: f"{round(v, 1):g}" if isinstance(v, int | float) else v for k, v in values.items()
    }
    return make(tag, *children, **rounded)


def _short(x: float) -> str:
    """
    >>> _short(0.3), _short(10_000), _short(1e6)
    ('0.3', '10k', '1M')
    """
    return f"{x / 1e6:g}M" if x >= 1e6 else f"{x / 1e3:g}k" if x >= 1e4 else f"{x:g}"
