"""What the hand-in's pictures share: text of a known width, and an SVG file round it."""

import re
from unicodedata import combining, east_asian_width

from engine.markup import Node, tag, to_markup

FONT = "Consolas, Menlo, 'DejaVu Sans Mono', 'PingFang SC', 'Microsoft YaHei', monospace"
FONT_SIZE = 12
COLUMN = 7.25  # the width of a character in the widest of those fonts
INK, SOFT, LINE, ACCENT = "#1d1830", "#57506e", "#8c84a3", "#5227c7"

NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def columns(text: str) -> int:
    """How wide a text is in a terminal.

    >>> columns("word"), columns("单词")
    (4, 4)
    """
    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text if not combining(c))


def shape(name: str, /, *children: Node | str, **attributes: str | float) -> Node:
    """An SVG element, whose attributes may be numbers."""
    texts = {key: f"{v:g}" if isinstance(v, int | float) else v for key, v in attributes.items()}
    return tag(name, *children, **texts)


def svg_file(picture: Node) -> str:
    """An <svg> element as the text of a file."""
    attributes = picture.attributes | {
        "xmlns": "http://www.w3.org/2000/svg",
        "xml:space": "preserve",
    }
    return NOT_IN_XML.sub("\ufffd", to_markup(picture._replace(attributes=attributes)))


def svg_of(shapes: list[Node], width: int, height: int) -> str:
    """The file of a picture with these shapes on white."""
    paper = shape("rect", width=width, height=height, fill="#fff")
    size = {"viewBox": f"0 0 {width} {height}", "width": str(width), "height": str(height)}
    return svg_file(shape("svg", paper, *shapes, **size, font_family=FONT, font_size=FONT_SIZE))
