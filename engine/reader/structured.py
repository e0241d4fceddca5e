"""Rows of cells from the formats that spell out their own structure: xlsx and JSON."""

import json
import re
from io import BytesIO
from itertools import accumulate
from typing import Any
from zipfile import ZipFile

from ..errors import BadWordList
from .decode import check_size

DEEPEST = 20  # in the browser, very deep JSON kills Python instead of raising an error
WIDEST = 200  # columns that are read
LITERAL = r"""(?:"[^"\n]*+"|'[^'\n]*+')"""

Rows = list[list[str]]


def shallow_json(text: str) -> Any:
    """`json.loads`, which raises `ValueError` for very deep nesting too."""
    if text.count("[") + text.count("{") > DEEPEST:  # with fewer, there is no need to look
        marks = re.findall(r'"(?:[^"\\]++|\\.)*+"?|([][{}])', text, re.DOTALL)
        if max(accumulate((1 if m in "[{" else -1 for m in marks if m), initial=0)) > DEEPEST:
            raise ValueError("the JSON is nested too deeply")
    return json.loads(text)


def json_rows(text: str) -> Rows | None:
    """The rows in a JSON text, or None if it is not JSON that can hold a list.

    It may be an array of words, of rows or of objects, or an object that holds such arrays. Of any
    other object, the keys are taken.
    """
    value: Any
    try:
        value = shallow_json(text) if text.lstrip()[0] in "[{" else _array_in_code(text)
    except ValueError:
        value = _array_in_code(text)
    if isinstance(value, dict):
        arrays = {key: inner for key, inner in value.items() if isinstance(inner, list)}
        pairs = [[key, item] for key, inner in arrays.items() for item in inner]
        value = next(iter(arrays.values())) if len(arrays) == 1 else pairs or list(value)
    if not isinstance(value, list):
        return None
    if value and all(isinstance(item, dict) for item in value):
        names = list(value[0])[:WIDEST]
        value = [names, *([item.get(name) for name in names] for item in value)]
    rows = (item if isinstance(item, list) else [item] for item in value)
    return [[str(cell) if type(cell) in (str, int, float) else "" for cell in row] for row in rows]


def _array_in_code(text: str) -> list[str] | None:
    """The words of the one array in a text such as `WORDS = ['ally', 'beta',]  # unit 3`."""
    if text.count("[") != 1 or not (array := re.search(rf"\[(?:\s*+{LITERAL}\s*+,?)++\s*]", text)):
        return None
    fills_the_text = 3 * len(array[0]) > len(text)  # and not an aside in a longer list
    return [word[1:-1] for word in re.findall(LITERAL, array[0])] if fills_the_text else None


def xlsx_rows(data: bytes) -> Rows:
    """The rows of the first sheet that has anything in it. Raises `BadWordList`."""
    try:
        with ZipFile(BytesIO(data)) as book:
            check_size(sum(entry.file_size for entry in book.infolist()))
            names = [n for n in book.namelist() if re.fullmatch(r"xl/worksheets/[^/]+\.xml", n)]
            if names:
                sheets = (_sheet(book, name) for name in sorted(names, key=lambda n: (len(n), n)))
                return next(filter(None, sheets), [])
    except BadWordList:
        raise
    except Exception as error:  # a damaged zip or its XML can fail in a dozen ways
        raise BadWordList("the file is damaged; save it again", "damaged") from error
    raise BadWordList("this is a document; save the words as text, CSV or xlsx", "document")


def _sheet(book: ZipFile, name: str) -> Rows:
    """The rows of one sheet, without the empty ones."""
    from xml.etree.ElementTree import Element, fromstring  # the page fetches it only for this

    def text(holder: Element) -> str:
        """The text in an element, plain or formatted, without any phonetic guide."""
        return "".join(t.text or "" for path in ("{*}t", "{*}r/{*}t") for t in holder.findall(path))

    table = "xl/sharedStrings.xml"
    shared = list(map(text, fromstring(book.read(table)))) if table in book.namelist() else []
    rows = []
    for row in fromstring(book.read(name)).iterfind("{*}sheetData/{*}row"):
        cells: list[str] = []
        for cell in row:
            value, kind = cell.findtext("{*}v", ""), cell.get("t")
            if kind == "s":
                value = shared[int(value)]
            elif kind == "b":  # Excel turns the words "true" and "false" into these
                value = "true" if value == "1" else "false"
            elif kind == "inlineStr":
                value = "".join(map(text, cell.findall("{*}is")))
            column = min(_column(cell.get("r", "")), WIDEST)
            cells += [""] * (column - 1 - len(cells))  # the file leaves out empty cells
            cells.append(value)
        if any(cells):
            rows.append(cells)
    return rows


def _column(reference: str) -> int:
    """The column of a cell reference, counted from 1, so `AB7` gives 28."""
    letters = reference.rstrip("0123456789")[:3]
    return sum(26**i * (ord(letter) - ord("@")) for i, letter in enumerate(reversed(letters)))
