"""A Word document as plain text: a line for each paragraph, and for each row of a table."""

from collections.abc import Callable
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import ZipFile

from ..errors import BadWordList
from .decode import check_size
from .table import damaged_error

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

DOCUMENT = "word/document.xml"
PREFIX = "prefix"  # an attribute that we give to a paragraph: the text to put before it
CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
SKIPPED = ("pPr", "del", "moveFrom", "Fallback")  # styles, deleted text, a text box's second copy
HEADING_STYLES = ("title", "subtitle", "heading")  # how their names begin


def docx_text(data: bytes) -> str | None:
    """The text of a document, or None if this zip is something else. Raises `BadWordList`."""
    from xml.etree.ElementTree import fromstring  # the page fetches it only when a file is read

    try:
        with ZipFile(BytesIO(data)) as archive:
            if DOCUMENT not in archive.namelist():
                return None
            check_size(archive.getinfo(DOCUMENT).file_size)
            root = fromstring(archive.read(DOCUMENT))
        for paragraph in root.findall("{*}body/{*}p"):
            paragraph.set(PREFIX, _prefix_of(paragraph))
        return text_of(root, _tab_separated)
    except BadWordList:
        raise
    except Exception as error:  # a damaged zip or its XML can fail in a dozen ways
        raise damaged_error() from error


def text_of(element: "Element", join_cells: Callable[[list[str]], str]) -> str:
    """The text that Word shows for an element. `join_cells` makes a table's row into text."""
    tag = element.tag.rpartition("}")[2]
    if tag == "t":
        return element.text or ""
    if tag in SKIPPED or tag in CHARACTERS:
        return CHARACTERS.get(tag, "")
    if tag == "tr":
        cells = (child for child in element if not child.tag.endswith(("Pr", "PrEx")))
        return join_cells([text_of(cell, join_cells) for cell in cells])
    inside = "".join(text_of(child, join_cells) for child in element)
    if tag == "p":
        return f"{element.get(PREFIX, '')}{inside}\n"
    return f"\n{inside}" if tag == "txbxContent" else inside


def _prefix_of(paragraph: "Element") -> str:
    """`# ` for a heading, and an indented bullet for an item of a list, as Markdown has them."""

    def value(path: str) -> str:
        return "".join(text for each in paragraph.findall(path) for text in each.attrib.values())

    if value("{*}pPr/{*}pStyle").lower().startswith(HEADING_STYLES):
        return "# "
    level = value("{*}pPr/{*}numPr/{*}ilvl")
    return "  " * min(int(level), 9) + "- " if level else ""


def _tab_separated(cells: list[str]) -> str:
    """A row as a line of TSV. A cell's own paragraphs stay apart, inside its quotes."""
    texts = (cell.strip().replace('"', '""') for cell in cells)
    return "\t".join(f'"{text}"' if '"' in text or "\n" in text else text for text in texts) + "\n"
