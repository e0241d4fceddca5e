"""The lines of a Word document."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import ZipFile

from marker.intake.files import Unreadable

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

LARGEST_XML = 32 * 2**20  # bytes
MARGINS = ("}left", "}start", "}firstLine")  # the attributes that indent a paragraph's first line
TWIPS_PER_SPACE = 105
CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
SKIPPED = ("pPr", "del", "moveFrom", "Fallback")  # styles, deleted text, a text box's second copy
SPACES = str.maketrans("\xa0\u2002\u2003\u2007\u202f", "     ", "\u200b\ufeff")


def lines_of(document: bytes, with_margins: bool = False) -> list[str]:
    """Its text, without Word's own numbering or a table's column of numbers.

    `with_margins` turns each paragraph's indent into spaces. Raises `Unreadable`.
    """
    from xml.etree.ElementTree import fromstring  # the page fetches it only when a file is opened

    try:
        with ZipFile(BytesIO(document)) as archive, archive.open("word/document.xml") as xml:
            root = fromstring(xml.read(LARGEST_XML))
        for paragraph in root.findall(".//{*}p"):
            paragraph.text = _margin_of(paragraph) if with_margins else ""
        text = _text_of(root)
    except Exception as error:  # a damaged zip or its XML can fail in a dozen ways
        raise Unreadable("why.damaged") from error
    return text.translate(SPACES).split("\n")


def _margin_of(paragraph: "Element") -> str:
    indents = (each for indent in paragraph.findall("{*}pPr/{*}ind") for each in indent.items())
    twips = sum(int(value) for name, value in indents if name.endswith(MARGINS))
    return " " * min(round(twips / TWIPS_PER_SPACE), 200)


def _text_of(element: "Element") -> str:
    tag = element.tag.rpartition("}")[2]
    if tag == "t":
        return element.text or ""
    if tag in SKIPPED or tag in CHARACTERS:
        return CHARACTERS.get(tag, "")
    if tag == "tr":
        return "".join(_cells_of(element))
    inside = "".join(map(_text_of, element))
    return {"p": f"{element.text}{inside}\n", "txbxContent": f"\n{inside}"}.get(tag, inside)


def _cells_of(row: "Element") -> Iterator[str]:
    """The text of a row's cells, without those that hold only line numbers."""
    cells = [text for cell in row if (text := _text_of(cell))]
    for i, text in enumerate(cells):
        if i == len(cells) - 1 or not re.fullmatch(r"[\d\s.:|]*", text):
            yield text
