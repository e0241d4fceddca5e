"""The postcard's colours, and its text, which shrinks to fit in whichever font a device has."""

from collections.abc import Callable
from typing import NamedTuple

from engine.markup import Node, tag
from ui.platform.phrase import Phrase

NIGHT, DUSK, PANEL, LINE = "#1f1a40", "#54358a", "#181333", "#4a4175"
INK, SOFT = "#ffffff", "#c9c0e8"
VIOLET, GOLD, PINK, WATER = "#ab8dff", "#ffc85c", "#ff8fb0", "#8fc4ff"
FONTS = "system-ui, -apple-system, 'Segoe UI', Roboto, 'PingFang SC', 'Microsoft YaHei', sans-serif"


def shape(name: str, /, *children: Node | str, **attributes: str | float) -> Node:
    """An SVG element, whose attributes may be numbers."""
    return tag(name, *children, **{key: _written(value) for key, value in attributes.items()})


def _written(value: str | float) -> str:
    return value if isinstance(value, str) else f"{value:.4g}"


class Style(NamedTuple):
    """How a text looks."""

    size: float
    colour: str = INK
    weight: int = 400
    anchor: str = "start"  # or "middle" or "end": the part of the text that is at its x


class Lettering(NamedTuple):
    """Writes text in one language."""

    language: str
    translate: Callable[[Phrase], str]
    measure: Callable[[str, str], float]  # the width of a text in a CSS font

    def width(self, text: Phrase | str, style: Style) -> float:
        """How wide a text is at its full size."""
        return self.measure(self._plain(text), f"{style.weight} {style.size}px {FONTS}")

    def write(self, text: Phrase | str, x: float, y: float, style: Style, room: float) -> Node:
        """A line of text, made smaller if it would be wider than `room`."""
        return shape(
            "text",
            self._plain(text),
            x=x,
            y=y,
            fill=style.colour,
            font_size=style.size * room / max(room, self.width(text, style)),
            font_weight=style.weight,
            text_anchor=style.anchor,
        )

    def _plain(self, text: Phrase | str) -> str:
        return self.translate(text) if isinstance(text, Phrase) else text
