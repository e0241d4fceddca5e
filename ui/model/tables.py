"""Export tables as CSV."""

import csv
from collections.abc import Callable, Iterable
from io import StringIO

from ui.platform.phrase import Phrase

Value = Phrase | str | float | None  # in a cell
FORMULA_STARTS = tuple("=+-@\t\r")  # a spreadsheet would run a cell that begins with one


def csv_text(rows: Iterable[Iterable[Value]], translate: Callable[[Phrase], str]) -> str:
    """Some rows as CSV, after the byte order mark without which Excel garbles Chinese."""

    def cell(value: Value) -> str | float | None:
        plain = translate(value) if isinstance(value, Phrase) else value
        if isinstance(plain, str) and plain.lstrip(" ").startswith(FORMULA_STARTS):
            return f"'{plain}"
        return round(plain, 6) if isinstance(plain, float) else plain

    text = StringIO()
    csv.writer(text).writerows(map(cell, row) for row in rows)
    return "\ufeff" + text.getvalue()
