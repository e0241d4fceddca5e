"""Draw a document of the hand-in in the page. static/js/page/word.js does the same for Word."""

from base64 import b64encode

from ui.model.assignment.documents.blocks import (
    Block,
    Bullets,
    Code,
    Document,
    Gap,
    Heading,
    Line,
    Listing,
    Paragraph,
    Picture,
    Table,
    Text,
)
from ui.platform import page
from ui.platform.nodes import Child, Node, make

SHORT_TABLE = 5  # rows, which are kept on one page


def sheet(document: Document) -> Node:
    """The document as an element. `paper.colour` then colours its listings."""
    title = make("h2", document.title, id="hand-in-sheet-title")
    subtitle = make("p", document.subtitle, class_="subtitle")
    return make("article", title, subtitle, *map(_block, document.blocks), class_="sheet")


def _block(block: Block) -> Node:
    match block:
        case Heading(text, level, number):
            return make(f"h{level + 2}", make("span", number, class_="number"), " ", text)
        case Paragraph(text, "", tone):
            return make("p", text, class_=tone)
        case Paragraph(text, label, tone):
            return make("p", make("b", label, class_=f"verdict {tone}"), " ", text, class_="judged")
        case Gap():
            return make("p", _line(block))
        case Bullets(items):
            return make("ul", *(make("li", item) for item in items))
        case Table():
            return _table(block)
        case Picture():
            return _figure(block)
        case Listing(text):
            return make("pre", text, data_source="", class_="source", translate="no")


def _line(line: Line) -> Child:
    if isinstance(line, Code):
        return make("code", line.text, translate="no")
    return make("mark", line.text) if isinstance(line, Gap) else line


def _table(table: Table) -> Node:
    def cell(content: Line | list[Line]) -> Node:
        lines = content if isinstance(content, list) else [content]
        return make("td", *(make("div", _line(line)) for line in lines))

    headings = [
        make("th", text, scope="col", style=f"width: {width / sum(table.widths):.1%}")
        for text, width in zip(table.headings, table.widths, strict=True)
    ]
    rows = [make("tr", *map(cell, row)) for row in table.rows]
    parts = make("thead", make("tr", *headings)), make("tbody", *rows)
    return make("table", *parts, class_="short" if len(rows) <= SHORT_TABLE else None)


def _figure(picture: Picture) -> Node:
    address = "data:image/svg+xml;base64," + b64encode(picture.svg.encode()).decode()
    size = {"width": str(picture.width), "height": str(picture.height)}
    image = make("img", src=address, alt=_plain(picture.description), **size)
    return make("figure", image, make("figcaption", picture.caption))


def _plain(text: Text) -> str:
    return text if isinstance(text, str) else page.text(text)
