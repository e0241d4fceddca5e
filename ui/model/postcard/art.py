"""The postcard's small drawings. Each is drawn round (0, 0), and `placed` moves it."""

from typing import Literal

from engine.markup import Node
from ui.model.postcard.lettering import GOLD, INK, LINE, PANEL, PINK, SOFT, VIOLET, WATER, shape

Mood = Literal["cornered", "gloating", "masked"]

IMP, CLOUD = "#8d68f7", "#6a5aa3"
STAR = "M0-16 4.9-6.4 15.6-4.7 7.9 2.9 9.6 13.6 0 8.7-9.6 13.6-7.9 2.9-15.6-4.7-4.9-6.4z"
BALLOON = "M0-18C9-18 15-11 15-3 15 7 7 15 2 17l2 4h-8l2-4C-7 15-15 7-15-3-15-11-9-18 0-18z"
DROP = "M0-9Q6-1 6 3A6 6 0 0 1-6 3Q-6-1 0-9z"

HIT = shape("rect", x=-7, y=-7, width=14, height=14, rx=3, fill=VIOLET)
MISS = shape("circle", r=6, fill=PANEL, stroke=INK, stroke_width=2.5)
DODGE = shape("path", d="M2.5-9-6 2h5L-2.5 9 6-2H1z", fill=PINK, stroke=PINK)
SPLASH = shape("path", d=DROP, fill=WATER)


def placed(drawing: Node, x: float, y: float, scale: float = 1, turn: float = 0) -> Node:
    """A drawing in its place, turned clockwise by some degrees."""
    moves = f"translate({x:.1f} {y:.1f}) scale({scale:.2f}) rotate({turn})"
    return shape("g", drawing, transform=moves)


def star(is_earned: bool) -> Node:
    """A gold star, or the outline of one."""
    fill, stroke = (GOLD, GOLD) if is_earned else ("none", CLOUD)
    return shape("path", d=STAR, fill=fill, stroke=stroke, stroke_width=2.5)


def sparkle() -> Node:
    """A star in the sky."""
    return shape("path", d="M0-4Q0 0 4 0 0 0 0 4 0 0-4 0 0 0 0-4z", fill=SOFT, opacity=0.6)


def balloon(colour: str) -> Node:
    """A balloon on a loose string."""
    return shape(
        "g",
        _stroke("M0 20q-5 9 0 17t-1 17", SOFT, 0.8),
        shape("path", d=BALLOON, fill=colour),
        shape("g", _stroke("M-10-5q1-6 6-8", INK, 2.5), opacity=0.55),
    )


def imp(mood: Mood) -> Node:
    """The imp with its pin, on a cloud."""
    cloud = "M-26 44a11 11 0 0 1 1-22 17 17 0 0 1 32-4 12 12 0 0 1 17 7 9.5 9.5 0 0 1 2 19z"
    return shape(
        "g",
        _stroke("M14 14q20 2 17-14l-4 3m4-3 4 4", IMP, 3),
        _stroke("M-17 8l-22-15", SOFT, 1.6),
        shape("path", d="M-16-8q-6-9-2-19 4 7 12 9zM16-8q6-9 2-19-4 7-12 9z", fill=IMP),
        shape("circle", r=19, fill=IMP),
        shape("circle", cx=-18, cy=8, r=3.5, fill="#f2683c"),
        *_face(mood),
        shape("path", d=cloud, fill=CLOUD, transform="translate(0 10) scale(1 .75)"),
    )


def _face(mood: Mood) -> list[Node]:
    if mood == "cornered":
        brows, mouth = _stroke("M-12-9l7-3M11-9l-7-3", INK, 1.8), _stroke("M-6 10q5-5 11 0", INK, 2)
        return [*_eyes(), brows, mouth, placed(SPLASH, 23, -12, 0.5, 25)]
    if mood == "masked":
        mask = shape("path", d="M-18-8Q0-12 18-8l1 9Q9 6 0 1-9 6-19 1z", fill=LINE)
        return [mask, *_eyes(), _stroke("M-4 10h8", INK, 2)]
    grin = shape("path", d="M-10 4Q0 7 10 2 7 13-1 13-7 12-10 4z", fill=INK)
    return [_stroke("M-12-7l7 4M10-7l-7 4", INK, 2.6), grin]


def _eyes() -> list[Node]:
    whites = [shape("circle", cx=x, cy=-3, r=4.2, fill=INK) for x in (-7, 6)]
    return whites + [shape("circle", cx=x, cy=-2.5, r=1.9, fill=PANEL) for x in (-8, 5)]


def _stroke(path: str, colour: str, width: float) -> Node:
    return shape("path", d=path, fill="none", stroke=colour, stroke_width=width)
