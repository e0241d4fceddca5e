"""Draw a structure chart: each function is a box, and those that it calls are to its right."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.markup import Node
from ui.model.assignment.documents.blocks import Picture
from ui.model.assignment.documents.drawing import COLUMN, INK, LINE, SOFT, columns, shape, svg_of
from ui.model.assignment.documents.outline import Outline
from ui.model.assignment.documents.scopes import Place
from ui.platform.phrase import Phrase

MOST_ROWS, MOST_LEVELS = 12, 5  # in one picture; the rest goes on in another
LONGEST_NAME = 28  # characters
GAP_ACROSS, GAP_DOWN, PADDING = 26, 7, 8
FILLS = ("#efe9fd", "#dff1fb", "#e0f4e8", "#fdf0c8", "#fde5de", "#eceaf0")  # one for each file


@dataclass
class Box:
    """A function in a chart."""

    place: Place
    children: list["Box"] = field(default_factory=list)

    @property
    def rows(self) -> int:
        """How many rows it takes, with all that is to its right."""
        return sum(child.rows for child in self.children) or 1

    def walk(self, level: int = 0) -> Iterator[tuple["Box", int]]:
        """This box and all to its right, each with its level."""
        yield self, level
        for child in self.children:
            yield from child.walk(level + 1)


def structure_charts(outline: Outline, main: str) -> list[Picture]:
    """Pictures that together show every function, beginning from the main file."""
    sheets: list[list[Box]] = []
    for tree in trees(outline, main):
        if not sheets or sum(each.rows for each in sheets[-1]) + tree.rows > MOST_ROWS:
            sheets.append([])
        sheets[-1].append(tree)
    captions = [
        Phrase("hand.chart.more" if i else "hand.chart.caption") for i in range(len(sheets))
    ]
    return [_picture(*pair, outline) for pair in zip(sheets, captions, strict=True)]


def trees(outline: Outline, main: str) -> list[Box]:
    """Trees in which each function's calls are shown once, as near to a root as there is room."""
    calls = outline.calls
    called = {callee for caller in calls for callee in calls[caller] if callee != caller}
    functions = {Place(each.file, each.name) for each in outline.definitions if not each.is_class}
    roots = [place for place in calls if calls[place] or place in functions]
    roots.sort(key=lambda place: (place != Place(main), place in called))
    opened: set[Place] = set()
    found = []
    while roots:
        if (root := roots.pop(0)) in opened:
            continue
        found.append(tree := Box(root))
        waiting, put_off = [(tree, 1)], []
        for box, level in waiting:  # which grows, so that the nearest are opened first
            more = calls[box.place]
            if box.place in opened:
                continue
            is_too_large = level >= MOST_LEVELS or tree.rows + len(more) - 1 > MOST_ROWS
            if more and is_too_large and box is not tree:
                put_off.append(box.place)
                continue
            opened.add(box.place)
            box.children = [Box(place) for place in more]
            waiting += [(child, level + 1) for child in box.children]
        roots = put_off + roots
    return found


def _picture(sheet: list[Box], caption: Phrase, outline: Outline) -> Picture:
    files = [module.file for module in outline.modules]
    boxes = [pair for tree in sheet for pair in tree.walk()]
    box_height = 34 if len(files) > 1 else 24
    widths = [0.0] * (1 + max(level for _, level in boxes))
    for box, level in boxes:
        name, file = _labels(box.place, files)
        widths[level] = max(widths[level], COLUMN * max(columns(name), 0.8 * columns(file)))
    widths = [width + 2 * PADDING for width in widths]

    def middle(box: Box, row: int) -> float:
        return (row + box.rows / 2) * (box_height + GAP_DOWN)

    def draw(box: Box, level: int, row: int) -> Iterator[Node]:
        x, y = 1 + sum(widths[:level]) + GAP_ACROSS * level, middle(box, row)
        is_elsewhere = bool(outline.calls[box.place]) and not box.children
        yield from _box(box.place, files, (x, y, widths[level], box_height), is_elsewhere)
        for child in box.children:
            yield from _arrow(x + widths[level], y, middle(child, row))
            yield from draw(child, level + 1, row)
            row += child.rows

    shapes, rows = list[Node](), 0
    for tree in sheet:
        shapes += draw(tree, 0, rows)
        rows += tree.rows
    width = round(sum(widths) + GAP_ACROSS * (len(widths) - 1)) + 2
    height = rows * (box_height + GAP_DOWN)
    description = "\n".join(
        f"{_name(box.place)} → {', '.join(_name(child.place) for child in box.children)}"
        if box.children
        else _name(box.place)
        for box, level in boxes
        if box.children or not level
    )
    return Picture(svg_of(shapes, width, height), width, height, caption, description)


def _name(place: Place) -> str:
    return place.name or place.file


def _labels(place: Place, files: list[str]) -> tuple[str, str]:
    """A box's name, and its file if there are several. Of a long one the end is kept."""
    name, file = (
        text if len(text) <= LONGEST_NAME else "…" + text[1 - LONGEST_NAME :]
        for text in (_name(place), place.file if place.name and len(files) > 1 else "")
    )
    return name, file


def _box(
    place: Place, files: list[str], bounds: tuple[float, float, float, int], is_elsewhere: bool
) -> Iterator[Node]:
    """A box whose bounds are its left, middle, width and height."""
    (x, y, width, height), (name, file) = bounds, _labels(place, files)
    fill = FILLS[files.index(place.file) % len(FILLS)] if place.name else INK
    edge = {"stroke": SOFT, "stroke_dasharray": "4 3" if is_elsewhere else "none"}
    yield shape("rect", x=x, y=y - height / 2, width=width, height=height, rx=6, fill=fill, **edge)
    ink = INK if place.name else "#fff"
    yield shape("text", name, x=x + PADDING, y=y + (-1 if file else 4), fill=ink)
    if file:
        yield shape("text", file, x=x + PADDING, y=y + 11, fill=SOFT, font_size=9.5)


def _arrow(x: float, start: float, end: float) -> Iterator[Node]:
    """An arrow across the gap that begins at `x`, from one height to another."""
    yield shape("path", d=f"M{x} {start}h10V{end}H{x + GAP_ACROSS - 2}", fill="none", stroke=LINE)
    yield shape("path", d=f"M{x + GAP_ACROSS} {end}l-6-3.5v7z", fill=LINE)
