"""The drawing in static/html/scene.html: a figure held up by a balloon for each guess left."""

from ui.model.formats import number
from ui.platform.nodes import Change, change

DRAWN = 26  # balloons; any more are shown as a number


def changes(left: int, allowance: int, status: str = "playing") -> list[Change]:
    """The balloons that are left, and the figure, which sinks as they pop."""
    flying = ",".join(f"[data-n='{n}']" for n in range(min(left, DRAWN) + 1))
    return [
        change(f".balloon:is({flying})", class_="balloon"),
        change(f".balloon:not({flying})", class_="balloon popped"),
        change("#more-balloons", [f"+{number(left - DRAWN)}" if left > DRAWN else ""]),
        change("#scene", data_mood=status, data_cornered=False),
        change("#flyer", style=f"--sunk: {1 - left / allowance:.3f}"),
    ]
