"""Draw a run as a picture of a terminal's window."""

from itertools import accumulate, groupby
from operator import itemgetter

from engine.markup import Node
from marker import screen
from ui.model.assignment.documents.blocks import Picture, Text
from ui.model.assignment.documents.drawing import (
    ACCENT,
    COLUMN,
    INK,
    LINE,
    columns,
    shape,
    svg_of,
)

COLUMNS = 80  # after which a line is wrapped
FIRST_LINES, LAST_LINES = 4, 15  # of a long run
LINE_HEIGHT, BLANK_HEIGHT, TITLE_HEIGHT, MARGIN = 15, 6, 20, 10
SCALE = 0.88  # so that three steps fit on a page

Character = tuple[str, bool]  # and whether it was typed
LEFT_OUT: list[Character] = [("⋮", False)]


def screenshot(dialogue: list[str], is_whole: bool, title: str, caption: Text) -> Picture:
    """A picture of screens and answers by turns. ⋮ stands for lines that are left out."""
    lines = _lines(dialogue)
    if len(lines) > FIRST_LINES + 1 + LAST_LINES:
        lines[FIRST_LINES:-LAST_LINES] = [LEFT_OUT]
    if not is_whole:
        lines.insert(0, LEFT_OUT)
    baselines = list(accumulate(LINE_HEIGHT if line else BLANK_HEIGHT for line in lines))
    width = round(COLUMNS * COLUMN) + 2 * MARGIN
    height = TITLE_HEIGHT + max(baselines, default=0) + MARGIN + 2
    frame = {"x": 0.5, "y": 0.5, "width": width - 1, "height": height - 1, "rx": 5}
    title_bar = f"M1 {TITLE_HEIGHT}V5q0-4 4-4H{width - 5}q4 0 4 4V{TITLE_HEIGHT}z"
    shapes = [
        shape("rect", **frame, fill="#faf9fd", stroke=LINE),
        shape("path", d=title_bar, fill=INK),
        shape("text", title[:COLUMNS], x=MARGIN, y=14, fill="#fff", font_size=11),
        *(_text(line, TITLE_HEIGHT + y + 2) for line, y in zip(lines, baselines, strict=True)),
    ]
    transcript = "\n".join("".join(character for character, _ in line) for line in lines)
    size = round(width * SCALE), round(height * SCALE)
    return Picture(svg_of(shapes, width, height), *size, caption, transcript)


def _lines(dialogue: list[str]) -> list[list[Character]]:
    """The lines that a terminal would show, with no blank line first, last or after another."""
    lines: list[list[Character]] = [[]]
    used = 0
    for i, text in enumerate(dialogue):
        is_typed = i % 2 == 1
        for character in screen.COLOURS.sub("", text).expandtabs() + "\n" * is_typed:
            if character == "\n" or used + columns(character) > COLUMNS:
                lines.append([])
                used = 0
            if character.isprintable() or character == "\u3000":
                lines[-1].append((character, is_typed))
                used += columns(character)
    kept = [line for i, line in enumerate(lines) if line or (i and lines[i - 1])]
    return kept[:-1] if kept and not kept[-1] else kept


def _text(line: list[Character], y: int) -> Node:
    parts: list[Node | str] = []
    for is_typed, characters in groupby(line, key=itemgetter(1)):
        text = "".join(character for character, _ in characters)
        typed = shape("tspan", text, fill=ACCENT, font_weight=700, text_decoration="underline")
        parts.append(typed if is_typed else text)
    return shape("text", *parts, x=MARGIN, y=y, fill=INK)
