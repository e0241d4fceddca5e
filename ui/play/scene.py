"""The drawing in static/html/scene.html: a figure held up by a balloon for each guess left."""

from ui.browser import apply
from ui.nodes import change
from ui.phrases import number

DRAWN = 26  # balloons; any more are shown as a number


def draw(left: int, allowance: int, status: str = "playing") -> None:
    flying = ",".join(f"[data-n='{n}']" for n in range(min(left, DRAWN) + 1))
    apply(
        change(f".balloon:is({flying})", class_="balloon"),
        change(f".balloon:not({flying})", class_="balloon popped"),
        change("#more-balloons", [f"+{number(left - DRAWN)}" if left > DRAWN else ""]),
        change("#scene", data_mood=status),
        change("#flyer", style=f"--sunk: {1 - left / allowance:.3f}"),
    )
