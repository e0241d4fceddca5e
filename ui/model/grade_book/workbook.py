"""Change some cells of an xlsx file. All its other cells, formats and sheets stay as they are."""

import re
from collections.abc import Mapping
from io import BytesIO
from string import ascii_uppercase
from typing import TYPE_CHECKING
from zipfile import ZIP_DEFLATED, ZipFile

from engine.reader.xlsx import column_number, visible_sheets
from ui.model.grade_book.sheets import BadRoster, Cells, Sheet

if TYPE_CHECKING:
    from xml.dom.minidom import Document, Element


def write_xlsx(data: bytes, sheets: list[Sheet], changes: Mapping[int, Cells]) -> bytes:
    """A workbook with new cells in some sheets. Raises `BadRoster` if one has a formula."""
    with ZipFile(BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    paths = dict(visible_sheets(files))
    for i, cells in changes.items():
        path = paths[sheets[i].name]
        files[path] = _changed_sheet(files[path], len(sheets[i].rows), cells)
    with ZipFile(result := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return result.getvalue()


def column_letters(column: int) -> str:
    """What a spreadsheet calls a column.

    >>> column_letters(0), column_letters(25), column_letters(26)
    ('A', 'Z', 'AA')
    """
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]


def _changed_sheet(xml: bytes, row_count: int, cells: Cells) -> bytes:
    # ElementTree would drop namespaces that Excel needs. The page fetches minidom with the readers.
    from xml.dom.minidom import parseString

    document = parseString(xml)
    rows = _elements(document, "row")[-row_count:]  # a `Sheet` omits the empty rows at its top
    for (row, column), text in cells.items():
        if text:
            _write(document, _cell_at(document, rows[row], column), text)

    last_changed = max(column for _, column in cells)
    for dimension in _elements(document, "dimension"):  # some importers read nothing outside it
        if corner := re.fullmatch(r"(\w+):([A-Z]+)(\d+)", dimension.getAttribute("ref")):
            last = max(last_changed, column_number(corner[2]) - 1)
            dimension.setAttribute("ref", f"{corner[1]}:{column_letters(last)}{corner[3]}")
    return document.toxml("utf-8")


def _cell_at(document: "Document", row: "Element", column: int) -> "Element":
    """A row's cell in some column, which is added if the file has left it out."""
    if row.hasAttribute("spans"):  # an optional note of the row's width
        row.removeAttribute("spans")
    cells, following, place = _elements(row, "c"), None, -1
    for cell in cells:
        letters = cell.getAttribute("r").rstrip("0123456789")
        place = column_number(letters) - 1 if letters else place + 1
        if place == column:
            return cell
        if place > column:
            following = cell
            break
    cell = _new_element(document, row, "c")
    row_number = row.getAttribute("r") or re.sub(r"\D", "", cells[0].getAttribute("r"))
    if row_number:
        cell.setAttribute("r", column_letters(column) + row_number)
    else:  # the cells have no addresses, so only their order places them
        for _ in range(column - place - 1):
            row.appendChild(_new_element(document, row, "c"))
    row.insertBefore(cell, following)
    return cell


def _write(document: "Document", cell: "Element", text: str) -> None:
    if _elements(cell, "f"):
        raise BadRoster("roster.bad.formulas")
    for child in list(cell.childNodes):
        cell.removeChild(child)
    is_number = re.fullmatch(r"[\d.]+", text)
    cell.setAttribute("t", "n" if is_number else "inlineStr")
    holder = cell
    for tag in ["v"] if is_number else ["is", "t"]:
        holder = holder.appendChild(_new_element(document, cell, tag))
    holder.appendChild(document.createTextNode(text))


def _elements(parent: "Document | Element", tag: str) -> "list[Element]":
    """The elements of the sheet's own namespace, which leaves out those of its drawings."""
    found = parent.getElementsByTagNameNS("*", tag)
    return [each for each in found if (each.namespaceURI or "main").endswith("main")]


def _new_element(document: "Document", like: "Element", tag: str) -> "Element":
    name = f"{like.prefix}:{tag}" if like.prefix else tag
    return document.createElementNS(like.namespaceURI, name)
