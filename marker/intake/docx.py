"""The lines of a Word document."""

import re
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import ZipFile

from engine.reader.docx import DOCUMENT, PREFIX, text_of
from marker.intake.files import Unreadable

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

LARGEST_XML = 32 * 2**20  # bytes
MARGINS = ("}left", "}start", "}firstLine")  # the attributes that indent a paragraph's first line
TWIPS_PER_SPACE = 105
SPACES = str.maketrans("\xa0\u2002\u2003\u2007\u202f", "     ", "\u200b\ufeff")


def lines_of(document: bytes, with_margins: bool = False) -> list[str]:
    """Its text, without Word's own numbering or a table's column of numbers.

    `with_margins` turns each paragraph's indent into spaces. Raises `Unreadable`.
    """
    from xml.etree.ElementTree import fromstring  # the page fetches it only when a file is opened

    try:
        with ZipFile(BytesIO(document)) as archive, archive.open(DOCUMENT) as xml:
            root = fromstring(xml.read(LARGEST_XML))
        for paragraph in root.findall(".//{*}p"):
            paragraph.set(PREFIX, _margin_of(paragraph) if with_margins else "")
        text = text_of(root, _without_line_numbers)
    except Exception as error:  # a damaged zip or its XML can fail in a dozen ways
        raise Unreadable("why.damaged") from error
    return text.translate(SPACES).split("\n")


def _margin_of(paragraph: "Element") -> str:
    indents = (each for indent in paragraph.findall("{*}pPr/{*}ind") for each in indent.items())
    twips = sum(int(value) for name, value in indents if name.endswith(MARGINS))
    return " " * min(round(twips / TWIPS_PER_SPACE), 200)


def _without_line_numbers(row: list[str]) -> str:
    """The text of a row's cells, without those that hold only line numbers."""
    cells = list(filter(None, row))
    before_the_last = (text for text in cells[:-1] if not re.fullmatch(r"[\d\s.:|]*", text))
    return "".join([*before_the_last, *cells[-1:]])
