"""Line, column and bar charts, as SVG that stands on its own once it is saved."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, log10

from ui.model.formats import precise_percent
from ui.model.lab.findings import MOST_SERIES, Bars, Chart, Series
from ui.platform.nodes import Attribute, Child, Node, make
from ui.platform.phrase import Phrase

WIDTH = 420  # of the picture
LEFT, RIGHT, TOP, BOTTOM = 58, 404, 44, 234  # the edges of the plot inside it
LINE = 17  # the height of a line of text
INK, GRID = "#241e38", "#dcd5e6"  # the page's styles replace these with its theme's
MOST_TICKS = 16
MOST_DOTS = 15  # on a line; with more points than this, it has none

# Okabe and Ito's colours, which people with any common colour blindness can tell apart.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#d55e00", "#56b4e9", "#cc79a7", "#999999", "#c9b400")
DASHES = ("none", "7 5", "2 5")

Scale = Callable[[float], float]  # from a value to its place in the picture


def picture(chart: Chart | Bars, footnotes: Sequence[Phrase] = ()) -> Node:
    """A chart as an <svg> element, with a line below it for each caption and each footnote."""
    shapes, height = _bars(chart) if isinstance(chart, Bars) else _plot(chart)
    for line in *_captions(chart), *footnotes:
        height += LINE
        shapes.append(_text(line, 8, height - 9, "start", font_size="11"))
    title = Phrase(chart.title)
    return _shape(
        "svg",
        _shape("rect", width=WIDTH, height=height, fill="#fff", class_="paper"),
        _text(title, 8, 22, "start", font_size="15", font_weight="700"),
        *shapes,
        viewBox=f"0 0 {WIDTH} {height}",
        width=WIDTH,
        height=height,
        font_family="system-ui, sans-serif",
        font_size=12.5,
        role="img",
        data_label=title,
    )


def axis_label(chart: Chart | Bars, axis: str) -> Phrase:
    """The label of the axis "x" or "y"."""
    return Phrase(f"{chart.title}.{axis}")


def _captions(chart: Chart | Bars) -> Iterator[Phrase]:
    if isinstance(chart, Chart):
        if len(chart.series) > MOST_SERIES:
            yield Phrase("chart.crowded", shown=str(MOST_SERIES), n=str(len(chart.series)))
        yield from chart.captions


def _bars(chart: Bars) -> tuple[list[Node], int]:
    """The shapes of a bar chart, and its height."""
    left, step = 18, 2 * LINE
    bottom = TOP + step * len(chart.bars)

    def x_scale(rate: float) -> float:
        return left + rate * (RIGHT - 5 - left)

    shapes = [_text(axis_label(chart, "x"), WIDTH / 2, bottom + 2 * LINE + 3)]
    for rate in 0, 0.25, 0.5, 0.75, 1:
        shapes.append(_stroke(f"M{x_scale(rate):.1f} {TOP - 8}V{bottom}", GRID, 1, class_="grid"))
        shapes.append(_text(f"{rate:.0%}", x_scale(rate), bottom + LINE))
    for i, (label, rate, (low, high)) in enumerate(chart.bars):
        y = TOP + i * step + 14
        shapes += [
            _text(label, left + 3, y - 10, "start"),
            _text(precise_percent(rate), x_scale(1) - 3, y - 10, "end", font_weight="700"),
            _shape("rect", x=left, y=y - 6, width=x_scale(rate) - left, height=12, fill=COLOURS[4]),
        ]
        if low < high:
            whisker = f"M{x_scale(low):.1f} {y - 4}v8m0-4H{x_scale(high):.1f}m0-4v8"
            shapes.append(_stroke(whisker, INK, 1.5, class_="marker"))
    return shapes, bottom + 3 * LINE


def _plot(chart: Chart) -> tuple[list[Node], int]:
    """The shapes of a chart of lines or columns, and its height."""
    shown = chart.series[:MOST_SERIES]
    top = 1.0
    if chart.is_columns:
        tallest = max(y for series in shown for _, y in series.points)
        top = ceil(5 * tallest) / 5  # the next multiple of 20%
    x_scale = _x_scale(chart)

    def y_scale(y: float) -> float:
        return BOTTOM - y / top * (BOTTOM - TOP)

    label_y = BOTTOM + LINE * (3 if chart.pars else 2) + 3
    shapes = [
        *_grid(top, y_scale),
        *(_text(_tick_label(x), x_scale(x), BOTTOM + LINE) for x in _ticks(chart)),
        *_annotations(chart, x_scale),
        _text(axis_label(chart, "x"), (LEFT + RIGHT) / 2, label_y),
        _text(axis_label(chart, "y"), -(TOP + BOTTOM) / 2, 14, transform="rotate(-90)"),
    ]
    for i, series in enumerate(shown):
        colour, dash, legend_y = COLOURS[i], DASHES[i % len(DASHES)], label_y + LINE * (i + 1) + 4
        if chart.is_columns:
            shapes += _columns(series, i, len(shown), colour, x_scale, y_scale)
            shapes.append(_shape("rect", x=16, y=legend_y - 10, width=18, height=11, fill=colour))
        else:
            shapes += _line(series, colour, dash, x_scale, y_scale)
            shapes.append(_stroke(f"M8 {legend_y - 4}h28", colour, 2.5, dash))
        shapes.append(_text(series.name, 42, legend_y, "start"))
    return shapes, label_y + LINE * len(shown) + 14


def _x_scale(chart: Chart) -> Scale:
    """Spread the chart's values of x over the width of the plot."""
    xs = chart.xs
    measure = log10 if chart.is_log else float
    margin = 0.5 if chart.is_columns or len(xs) == 1 or chart.pars else 0
    low, high = measure(xs[0]) - margin, measure(xs[-1]) + margin
    return lambda x: LEFT + (measure(x) - low) / (high - low) * (RIGHT - LEFT)


def _ticks(chart: Chart) -> list[float]:
    """The values of x that get a label: powers of ten, whole numbers, or tenths."""
    xs = chart.xs
    first, last = xs[0], xs[-1]
    if chart.is_log:
        return [10.0**power for power in range(int(log10(last)) + 1)]
    if all(x == int(x) for x in xs):
        return list(range(int(first), int(last) + 1, ceil((last - first + 1) / MOST_TICKS)))
    return [tenth / 10 for tenth in range(11) if first <= tenth / 10 <= last]


def _grid(top: float, y_scale: Scale) -> Iterator[Node]:
    """A horizontal grid line and its label at each quarter of the y axis."""
    for quarter in range(5):
        level = top * quarter / 4
        yield _stroke(f"M{LEFT} {y_scale(level):.1f}H{RIGHT}", GRID, 1, class_="grid")
        yield _text(f"{level:.0%}", LEFT - 5, y_scale(level) + 4, "end")


def _annotations(chart: Chart, x_scale: Scale) -> Iterator[Node]:
    """The row of pars and the vertical marker, if the chart has them."""
    first, last = chart.xs[0], chart.xs[-1]
    for x, par in chart.pars.items():
        if first <= x <= last:
            yield _text(par, x_scale(x), BOTTOM + 2 * LINE, font_weight="700")
    if chart.pars:
        yield _text(Phrase("chart.par"), LEFT, BOTTOM + 2 * LINE, "end", font_weight="700")
    if chart.marker and first <= chart.marker[0] <= last:
        x, label = x_scale(chart.marker[0]), chart.marker[1]
        yield _stroke(f"M{x:.1f} {TOP - 3}V{BOTTOM}", INK, 1, "3 3", class_="marker")
        yield _text(label, min(x, RIGHT - 25), TOP - 7, font_weight="700")


def _line(series: Series, colour: str, dash: str, x_scale: Scale, y_scale: Scale) -> Iterator[Node]:
    """One series as a line through its points."""
    if series.level is not None:
        yield _stroke(f"M{LEFT} {y_scale(series.level):.1f}H{RIGHT}", colour, 0.8)
    positions = [(x_scale(x), y_scale(y)) for x, y in series.points]
    yield _stroke("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in positions), colour, 2.5, dash)
    if len(positions) <= MOST_DOTS:
        for x, y in positions:
            yield _shape("circle", cx=x, cy=y, r=3, fill=colour)


def _columns(
    series: Series, position: int, positions: int, colour: str, x_scale: Scale, y_scale: Scale
) -> Iterator[Node]:
    """One series as columns. Each x has `positions` columns side by side; this is `position`."""
    width = 0.84 * (x_scale(1) - x_scale(0)) / positions
    for x, y in series.points:
        left, height = x_scale(x) + (position - positions / 2) * width, BOTTOM - y_scale(y)
        yield _shape("rect", x=left, y=y_scale(y), width=width, height=height, fill=colour)


def _stroke(path: str, colour: str, width: float, dash: str = "none", **more: str) -> Node:
    style = {"stroke": colour, "stroke_dasharray": dash, "stroke_linejoin": "round"}
    return _shape("path", d=path, fill="none", stroke_width=width, **style, **more)


def _text(text: Child, x: float, y: float, anchor: str = "middle", **more: str) -> Node:
    return _shape("text", text, x=x, y=y, text_anchor=anchor, fill=INK, **more)


def _shape(tag: str, *children: Child, **values: Attribute | float) -> Node:
    """As `make`, but a number may be an attribute. It is rounded to a tenth."""
    attributes = {
        name: f"{round(value, 1):g}" if isinstance(value, int | float) else value
        for name, value in values.items()
    }
    return make(tag, *children, **attributes)


def _tick_label(x: float) -> str:
    """A tick's label.

    >>> _tick_label(0.3), _tick_label(10_000), _tick_label(1e6)
    ('0.3', '10k', '1M')
    """
    if x >= 1e6:
        return f"{x / 1e6:g}M"
    return f"{x / 1e3:g}k" if x >= 1e4 else f"{x:g}"
