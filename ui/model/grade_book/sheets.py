"""Read a roster's file as sheets of cells, and write a CSV file back in the form that it had."""

import csv
from collections import Counter
from collections.abc import Mapping
from io import StringIO
from itertools import dropwhile, islice
from typing import NamedTuple

from engine.errors import BadWordList
from engine.reader.decode import decode_with
from engine.reader.table import MAX_COLUMNS, Row
from engine.reader.xlsx import ZIP_SIGNATURE, read_xlsx

LARGEST_ROSTER = 2 * 2**20  # bytes
MOST_ROWS = 5000  # in one sheet
DELIMITERS = "\t;,"  # the first is preferred where two fit equally well
BYTE_ORDER_MARK = "\ufeff"

Cells = Mapping[tuple[int, int], str]  # new texts, by row and column


class BadRoster(ValueError):
    """A file cannot be used. The argument is the key of the phrase that says what to do."""


class Sheet(NamedTuple):
    """A sheet of a workbook, or the whole of a CSV file."""

    name: str
    rows: list[Row]


class RosterFile(NamedTuple):
    """A file's cells, and how they were written."""

    sheets: list[Sheet]
    encoding: str = ""  # "" for a workbook
    delimiter: str = ""


def read_file(data: bytes, encoding: str = "") -> RosterFile:
    """Parse a CSV or xlsx file. With "", the encoding is detected. Raises `BadRoster`."""
    if len(data) > LARGEST_ROSTER:
        raise BadRoster("roster.bad.large")
    try:
        file = _read_workbook(data) if data.startswith(ZIP_SIGNATURE) else _read_csv(data, encoding)
    except BadWordList as error:
        keys = {
            "empty": "roster.bad.empty",
            "large": "roster.bad.large",
            "damaged": "roster.bad.damaged",
        }
        raise BadRoster(keys.get(error.cause, "roster.bad.format")) from None
    except UnicodeError:
        raise BadRoster("roster.bad.encoding") from None
    except csv.Error:
        raise BadRoster("roster.bad.damaged") from None
    if any(len(sheet.rows) > MOST_ROWS for sheet in file.sheets):
        raise BadRoster("roster.bad.large")
    return file


def write_csv(data: bytes, file: RosterFile, cells: Cells) -> bytes:
    """A CSV file with some cells changed, in its own encoding, quoting and line ends."""
    rows = [list(row) for row in file.sheets[0].rows]
    for (row, column), text in cells.items():
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = text

    old, new = data.decode(file.encoding), StringIO()
    if old.startswith(BYTE_ORDER_MARK):
        new.write(BYTE_ORDER_MARK)
    first_row = file.sheets[0].rows[0]
    all_quoted = file.delimiter.join(f'"{cell}"' for cell in first_row)
    is_all_quoted = first_row and old.lstrip(BYTE_ORDER_MARK).startswith(all_quoted)
    csv.writer(
        new,
        delimiter=file.delimiter,
        lineterminator="\r\n" if "\r" in old else "\n",
        quoting=csv.QUOTE_ALL if is_all_quoted else csv.QUOTE_MINIMAL,
    ).writerows(rows)
    return new.getvalue().encode(file.encoding)


def _read_workbook(data: bytes) -> RosterFile:
    sheets = []
    for table in read_xlsx(data):
        rows = list(islice(dropwhile(lambda row: not row, table.rows), MOST_ROWS + 1))
        if any(len(row) >= MAX_COLUMNS for row in rows):  # past which cells lose their places
            raise BadRoster("roster.bad.large")
        sheets.append(Sheet(table.sheet, rows))
    return RosterFile(sheets)


def _read_csv(data: bytes, encoding: str) -> RosterFile:
    text, encoding, _ = decode_with(data, encoding)
    data.decode(encoding)  # which fails on any byte that could not be written back
    if text.lstrip().startswith(("<", "{")):  # such as a web page that is named .xls
        raise BadRoster("roster.bad.format")
    delimiter = max(DELIMITERS, key=lambda each: _fit(text, each))
    rows = csv.reader(StringIO(text, newline=""), delimiter=delimiter, strict=True)
    return RosterFile([Sheet("", list(rows))], encoding, delimiter if delimiter in text else ",")


def _fit(text: str, delimiter: str) -> int:
    """How many rows a delimiter splits into the same number of cells."""
    rows = csv.reader(StringIO(text, newline=""), delimiter=delimiter)
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)
