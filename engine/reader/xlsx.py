"""An Excel workbook as a table for each sheet. It is a zip of XML files, parsed as streams."""

import re
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import ZipFile

from ..errors import BadWordList
from .decode import check_size
from .table import MAX_COLUMNS, Row, Table, damaged_error

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

ZIP_SIGNATURE = b"PK\3\4"


def read_xlsx(data: bytes) -> list[Table]:
    """The visible sheets that have anything in them, in the workbook's order."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            names = [name for name in archive.namelist() if re.match(r"xl/.*\.(xml|rels)$", name)]
            check_size(sum(archive.getinfo(name).file_size for name in names))
            files = {name: archive.read(name) for name in names}
        sheets = [(name, files[path]) for name, path in visible_sheets(files)]
    except BadWordList:
        raise
    except Exception as error:  # a damaged zip or its XML can fail in a dozen ways
        raise damaged_error() from error
    if not sheets:
        raise BadWordList("this is a document; save the words as text, CSV or xlsx", "document")

    shared_xml = files.get("xl/sharedStrings.xml", b"<none/>")
    shared: list[str] = []  # the strings that cells refer to by index. The first sheet fills it
    unread = _elements(shared_xml, "si")

    def rows(xml: bytes) -> Iterator[Row]:
        try:
            for text in unread:
                shared.append(_text(text))
                yield []
            yield from (_cells(row, shared) for row in _elements(xml, "row"))
        except (SyntaxError, ValueError, LookupError) as error:
            raise damaged_error() from error

    shared_count = _count(shared_xml, b"si")
    filled = [(name, xml) for name, xml in sheets if re.search(rb"[<:](?:v|is)>", xml)]
    if not filled:
        raise BadWordList("the file has no words; its visible sheets are empty", "empty")
    return [
        Table(rows(xml), shared_count + _count(xml, b"row"), sheet=name) for name, xml in filled
    ]


def visible_sheets(files: dict[str, bytes]) -> list[tuple[str, str]]:
    """The name and the path of each sheet that is not hidden."""
    paths = [path for path in files if re.fullmatch(r"xl/worksheets/[^/]+\.xml", path)]
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= files.keys():
        return [(str(i), path) for i, path in enumerate(sorted(paths), 1)]
    targets = {
        link.get("Id"): "xl/" + link.get("Target", "").removeprefix("/").removeprefix("xl/")
        for link in _elements(files["xl/_rels/workbook.xml.rels"], "Relationship")
    }
    visible = []
    for sheet in _elements(files["xl/workbook.xml"], "sheet"):
        [path] = [targets[value] for name, value in sheet.items() if name.endswith("}id")]
        if sheet.get("state", "visible") == "visible" and path in paths:  # and not a chart
            visible.append((sheet.get("name", ""), path))
    return visible


def _elements(xml: bytes, tag: str) -> "Iterator[Element]":
    """Each element with this tag. It is cleared after use, to save memory on a large sheet."""
    from xml.etree.ElementTree import iterparse  # the page fetches it only when a file is read

    ending = "}" + tag
    for _, element in iterparse(BytesIO(xml)):
        if element.tag.endswith(ending) or element.tag == tag:
            yield element
            element.clear()


def _count(xml: bytes, tag: bytes) -> int:
    """Roughly how many elements have this tag, counted without parsing."""
    return xml.count(b"</" + tag + b">") or xml.count(b":" + tag + b">") // 2


def _cells(row: "Element", shared: list[str]) -> Row:
    """The text of each cell in a row, with "" for the cells that the file omits."""
    cells: Row = []
    for cell in row:
        value = next((child.text or "" for child in cell if child.tag[-2:] in ("}v", "v")), "")
        kind = cell.get("t")
        if kind == "s" and value:
            value = shared[int(value)]
        elif kind == "b":  # Excel turns the words "true" and "false" into these
            value = "true" if value == "1" else "false"
        elif kind == "inlineStr":
            value = "".join(map(_text, cell.findall("{*}is")))
        if value:
            column = column_number(cell.get("r", "").rstrip("0123456789")[:3])
            cells += [""] * (column - 1 - len(cells))  # the file leaves out empty cells
        if value or not cell.get("r"):
            cells.append(value)
    return cells


def _text(holder: "Element") -> str:
    """The text in an element, plain or formatted, without any phonetic guide."""
    pieces = [child for child in holder if not child.tag.endswith("rPh")]
    text = "".join(
        each.text or "" for piece in pieces for each in piece.iter() if each.tag[-1] == "t"
    )
    return re.sub("_x([0-9A-F]{4})_", lambda code: chr(int(code[1], 16)), text)


@cache
def column_number(letters: str) -> int:
    """A column's number from 1, so `AB` gives 28. It is capped at `MAX_COLUMNS`."""
    number = sum(26**i * (ord(letter) - ord("@")) for i, letter in enumerate(reversed(letters)))
    return min(number, MAX_COLUMNS)
