"""An Excel workbook as a table for each sheet. It is a zip of XML files, parsed as streams."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import ZipFile

from ..errors import BadWordList
from .decode import check_size
from .table import MAX_COLUMNS, Aside, Row, Table, damaged_error

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

ZIP_SIGNATURE = b"PK\3\4"
PARTS = r"(?i)xl/.*\.(xml|rels)$"
DAY_ZERO = datetime(1899, 12, 30)  # from which Excel counts a date
# The formats of dates and times that a workbook need not define. 27 to 58 are East Asian.
BUILT_IN_DATES = {"16": "d-mmm", "17": "mmm-yy", "18": "h:mm", "20": "h:mm", "58": "m月d日"}
BUILT_IN_DATES |= {str(number): "yyyy-mm-dd" for number in (14, 15, 22, 27, 30, 31, 57)}


def read_xlsx(data: bytes) -> list[Table]:
    """The visible sheets that have anything in them, in the workbook's order."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            names = [name for name in archive.namelist() if re.match(PARTS, name)]
            check_size(sum(archive.getinfo(name).file_size for name in names))
            files = {name: archive.read(name) for name in names}
        parts = {name.lower(): xml for name, xml in files.items()}  # Excel ignores their case
        dates = _date_styles(parts.get("xl/styles.xml", b"<none/>"))
        sheets = [(name, files[path]) for name, path in visible_sheets(files)]
    except BadWordList:
        raise
    except Exception as error:  # a damaged zip or its XML can fail in a dozen ways
        raise damaged_error() from error
    if not sheets:
        raise BadWordList("this is a document; save the words as text, docx or xlsx", "document")

    shared_xml = parts.get("xl/sharedstrings.xml", b"<none/>")
    shared: list[str] = []  # the strings that cells refer to by index. The first sheet fills it
    unread = _elements(shared_xml, "si")

    def rows(xml: bytes) -> Iterator[Row]:
        try:
            for text in unread:
                shared.append(_text(text))
                yield []
            for row in _elements(xml, "row"):
                cells = _cells(row, shared, dates)
                is_hidden = row.get("hidden") in ("1", "true")
                yield Aside(*cells, reason="hidden") if is_hidden else cells
        except (SyntaxError, ValueError, LookupError, OverflowError) as error:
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


def _cells(row: "Element", shared: list[str], dates: dict[str, str]) -> Row:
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
        elif kind == "e":  # an error, such as #N/A
            value = ""
        elif kind in (None, "n") and value and cell.get("s", "") in dates:
            value = _as_date(float(value), dates[cell.get("s", "")])
        if value:
            column = column_number(cell.get("r", "").rstrip("0123456789")[:3])
            cells += [""] * (column - 1 - len(cells))  # the file leaves out empty cells
        if value or not cell.get("r"):
            cells.append(value)
    return cells


def _date_styles(xml: bytes) -> dict[str, str]:
    """The format of each style that shows a number as a date or a time, by the style's number."""
    from xml.etree.ElementTree import fromstring

    styles = fromstring(xml)
    own = {each.get("numFmtId"): each.get("formatCode") for each in styles.findall("*/{*}numFmt")}
    numbers = (style.get("numFmtId", "") for style in styles.findall("{*}cellXfs/*"))
    codes = (own.get(number) or BUILT_IN_DATES.get(number, "") for number in numbers)
    plain = (re.sub(r'\[[^]]*]|;.*|["\\]', "", code).lower() for code in codes)
    return {str(i): code for i, code in enumerate(plain) if re.match(r"[ymdh]+([\W年月]|$)", code)}


def _as_date(days: float, code: str) -> str:
    """A number as a format shows it.

    >>> _as_date(45293, "d-mmm"), _as_date(0.4, "h:mm")
    ('2-Jan', '9:36')
    """
    time = DAY_ZERO + timedelta(seconds=round(days * 24 * 60 * 60))
    names = {"yyyy": "%Y", "yy": "%y", "mmmm": "%B", "mmm": "%b", "mm": "%m", ":mm": ":%M"}
    names |= {"dddd": "%A", "ddd": "%a", "dd": "%d", "hh": "%H", "ss": "%S", "am/pm": ""}
    names |= {"m": str(time.month), "d": str(time.day), "h": str(time.hour)}
    return re.sub("|".join(names), lambda part: time.strftime(names[part[0]]), code).strip()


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
