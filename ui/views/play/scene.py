"""The drawing in static/html/scene.html: a figure held up by a balloon for each guess left, the
imp who pops them, and the scenery behind both."""

from ui.model import imp
from ui.model.formats import number
from ui.platform.nodes import Change, change, make

DRAWN = 26  # balloons; any more are shown as a number
RESTING = imp.Act()


def changes(
    left: int, allowance: int, status: str = "playing", act: imp.Act = RESTING
) -> list[Change]:
    """The balloons that are left, the figure, which sinks as they pop, and the imp."""
    flying = ",".join(f"[data-n='{n}']" for n in range(min(left, DRAWN) + 1))
    return [
        change(f".balloon:is({flying})", class_="balloon"),
        change(f".balloon:not({flying})", class_="balloon popped"),
        change("#more-balloons", [f"+{number(left - DRAWN)}" if left > DRAWN else ""]),
        change("#scene", data_mood=status),
        change("#flyer", style=f"--sunk: {1 - left / allowance:.3f}"),
        *imp_changes(act),
    ]


def imp_changes(act: imp.Act) -> list[Change]:
    """The imp's face, its speech bubble, and the word that it has thrown into the sea."""
    return [
        change("#scene", data_performing=act.is_performing),
        change("#imp", data_face=act.mood),
        change("#imp-face", href=f"#face-{act.mood}"),
        change("#imp-line", [make("p", act.line)] if act.line else []),
        change("#imp-dropped", [make("s", act.dropped)] if act.dropped else []),
    ]


def scenery(level: int | None) -> list[Change]:
    """The landscape for a level of the ladder, and what the imp wears there."""
    stage = imp.stage(level)
    return [
        change("#scene", data_stage=stage),
        change("#landscape", href=f"#landscape-{stage}"),
        change("#imp-costume", href=f"#costume-{stage}"),
    ]
