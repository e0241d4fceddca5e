"""The postcard's chart: the words that were left after each guess, with a key to its marks."""

from collections.abc import Iterator
from math import log
from typing import NamedTuple

from engine.markup import Node
from ui.model.formats import number
from ui.model.postcard import art
from ui.model.postcard.lettering import (
    INK,
    LINE,
    PANEL,
    SOFT,
    VIOLET,
    WATER,
    Lettering,
    Style,
    shape,
)
from ui.model.sharing import Shared
from ui.platform.phrase import Phrase

LEFT, RIGHT, TOP, BOTTOM = 58, 482, 322, 428  # of the line
FLOOR, DODGES, KEY = 462, 450, 492  # the heights of the rows below it
ROOMY = 22  # the distance between guesses below which their marks shrink
QUESTION_MARKS = ((110, 344, 44), (190, 438, 36), (270, 350, 60), (360, 444, 48), (430, 338, 32))
HEADING, COUNT, LABEL = Style(16, SOFT, 600), Style(15, INK, 700, "middle"), Style(15, SOFT)


class Point(NamedTuple):
    """A place on the postcard."""

    x: float
    y: float


def draw_chase(result: Shared, lettering: Lettering) -> Iterator[Node]:
    """The whole panel. Against a mystery host it has only the hits and misses."""
    points = _points(result)
    heading = Phrase("postcard.chase" if result.words_left else "postcard.mystery")
    yield shape("rect", x=24, y=250, width=492, height=264, rx=20, fill=PANEL)
    yield lettering.write(heading, 44, 280, HEADING, room=452)
    if not result.words_left:
        for x, y, size in QUESTION_MARKS:
            yield lettering.write("?", x, y, Style(size, LINE, 800, "middle"), room=size)
    yield from _line(points, is_filled=bool(result.words_left))
    yield from _marks(result, points)
    yield from _counts(result.words_left, points, lettering)
    yield from _key(result, lettering)


def _points(result: Shared) -> list[Point]:
    """The start, and a point for each guess. The scale is logarithmic, so that the end shows."""
    steps, counts = len(result.steps), result.words_left
    xs = [LEFT + (RIGHT - LEFT) * step / max(steps, 1) for step in range(steps + 1)]
    if not counts:
        return [Point(x, (TOP + BOTTOM) / 2) for x in xs]
    heights = [log(count) / log(max(counts[0], 2)) for count in counts]
    return [Point(x, BOTTOM - (BOTTOM - TOP) * up) for x, up in zip(xs, heights, strict=True)]


def _line(points: list[Point], is_filled: bool) -> Iterator[Node]:
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    if is_filled:
        yield shape("path", d=f"{path}V{FLOOR}H{LEFT}z", fill=VIOLET, opacity=0.16)
    yield shape("path", d=path, fill="none", stroke=VIOLET, stroke_width=2.5)
    yield shape("circle", cx=points[0].x, cy=points[0].y, r=3.5, fill=VIOLET)
    yield shape("path", d=f"M44 {FLOOR}H496", stroke=LINE)


def _marks(result: Shared, points: list[Point]) -> Iterator[Node]:
    """A mark for each hit, miss and dodge, and one where the guesses ran out."""
    gap = (RIGHT - LEFT) / max(len(result.steps), 1)
    scale = min(1, gap / ROOMY)
    if result.lost_after is not None:
        x = points[result.lost_after].x + min(gap / 2, 14)
        wall = f"M{x:.1f} {TOP - 12}V{FLOOR}"
        yield shape("path", d=wall, stroke=WATER, stroke_dasharray="2 5", opacity=0.7)
        yield art.placed(art.SPLASH, x, TOP - 24, 0.9)
    for step, (x, y) in zip(result.steps, points[1:], strict=True):
        yield art.placed(art.HIT if step.is_hit else art.MISS, x, y, scale * 1.1)
        if step.is_dodge:
            yield art.placed(art.DODGE, x, DODGES, scale * 0.9)


def _counts(counts: list[int], points: list[Point], lettering: Lettering) -> Iterator[Node]:
    """The first and last counts, and each other one that is new and has room."""
    if not counts:
        return
    widths = [lettering.width(number(count), COUNT) for count in counts]
    # A wide number leans to the right, where the line is lower.
    xs = [x + max(0, width / 2 - 7) for (x, _), width in zip(points, widths, strict=True)]
    xs[-1] = points[-1].x

    def are_apart(one: int, other: int) -> bool:
        is_beside = abs(xs[one] - xs[other]) > (widths[one] + widths[other]) / 2 + 6
        return is_beside or abs(points[one].y - points[other].y) > COUNT.size + 14

    last, shown = len(counts) - 1, [0]
    for step in range(1, last):
        if (
            counts[step] != counts[step - 1]
            and are_apart(step, shown[-1])
            and are_apart(step, last)
        ):
            shown.append(step)
    for step in sorted({*shown, last}):
        yield lettering.write(number(counts[step]), xs[step], points[step].y - 16, COUNT, room=90)


def _key(result: Shared, lettering: Lettering) -> Iterator[Node]:
    """What each mark means, in a row that shrinks to fit."""
    hits = sum(step.is_hit for step in result.steps)
    entries = [
        (art.HIT, Phrase("postcard.hits", n=str(hits))),
        (art.MISS, Phrase("score.miss", n=str(len(result.steps) - hits))),
    ]
    if result.dodges:
        entries.append((art.DODGE, Phrase("postcard.dodges", n=str(result.dodges))))
    if result.lost_after is not None:
        entries.append((art.SPLASH, Phrase("postcard.lost")))
    parts, x = [], 0.0
    for mark, label in entries:
        parts += [art.placed(mark, x + 7, -5, 0.9), lettering.write(label, x + 21, 0, LABEL, 452)]
        x += lettering.width(label, LABEL) + 42
    width = x - 21
    scale = min(1, 452 / width)
    yield art.placed(shape("g", *parts), (LEFT + RIGHT - width * scale) / 2, KEY + 1, scale)
