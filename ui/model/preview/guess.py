"""How the reader took a file, and the answers that the user may give to each of its doubts."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine import Entry
from engine.reader import ALL_SHEETS, NO_CHOICES, Choices, Line, Reading
from engine.reader.decode import ENCODINGS, UNICODE
from engine.reader.table import Aside
from ui.model.formats import quote

QUESTIONS = ("sheet", "encoding", "layout", "meaning", "rows")  # in the order of asking
SAMPLES = 3  # entries on a card, or cells of a column
MOST_COLUMNS = 30
MOST_ENCODINGS = 4
SAMPLE_BYTES = 20_000


class Card(NamedTuple):
    """One answer to a question: the choices that it makes, and what they would give."""

    choices: Choices
    entries: list[Entry]
    is_shown: bool = False  # it is how the file has been read
    title: str = ""  # of a sheet or a column


class Column(NamedTuple):
    """One column of the file."""

    number: int
    name: str
    cells: list[str]  # the first few


class Guess(NamedTuple):
    """How a file was read. A stored list has no file, and so has an empty guess."""

    given: Choices  # by the user
    choices: Choices  # with each guess filled in
    cards: dict[str, list[Card]]  # by question
    sheets: list[str]
    columns: list[Column]


NO_GUESS = Guess(NO_CHOICES, NO_CHOICES, {}, [], [])


def guess_of(reading: Reading, given: Choices, data: bytes | str) -> Guess:
    """Describe a finished reading of some data."""
    shown, doubts = reading.choices, reading.doubts
    sheets, columns = list(map(_displayable, reading.sheets)), _columns(reading)
    cards = {}
    if "sheet" in doubts:
        cards["sheet"] = [
            Card(Choices(sheet=number), [], number == shown.sheet, title)
            for number, title in [*enumerate(sheets), (ALL_SHEETS, "")]
        ]
    if "encoding" in doubts and isinstance(data, bytes):
        cards["encoding"] = _encoding_cards(data, given, shown.encoding)
    if "separator" in doubts or "word" in doubts:
        lines = (Line(row) if isinstance(row, str) else row for row in reading.rows)
        first = islice((Entry(*line[:2]) for line in lines if not line.reason), SAMPLES)
        cards["layout"] = [
            Card(shown._replace(meaning=given.meaning), _all_displayable(list(first)), True),
            *(Card(rival.choices, _all_displayable(rival.entries)) for rival in reading.rivals),
        ]
    if "meaning" in doubts:
        cards["meaning"] = list(_meaning_cards(reading, columns))
    return Guess(given, shown, cards, sheets, columns)


def after_menu(guess: Guess, name: str, value: str) -> tuple[Choices, str]:
    """The choices once one of them is set, and the question that this answers.

    What was chosen about an earlier stage stays, and a later stage is guessed afresh.
    """
    given, shown = guess.given, guess.choices
    if name == "sheet":
        return Choices(sheet=int(value)), "sheet"
    if name == "encoding":
        return given._replace(encoding=value), "encoding"
    if name == "separator":
        return Choices(given.encoding, value, given.sheet), "layout"
    given = given._replace(separator=shown.separator)
    if name == "top":
        return given._replace(top=int(value) if value else None), ""
    if name == "across":
        return given._replace(across=int(value), word=None, meaning=None), "layout"
    number = int(value)
    if name == "word":
        swaps = number == shown.meaning and min(number, shown.word or 0) >= 0
        return given._replace(word=number, meaning=shown.word if swaps else None), "layout"
    word = shown.word
    if number >= 0 and (word == number or (word or 0) < 0):  # so the words must be elsewhere
        word = shown.meaning if (shown.meaning or 0) >= 0 else int(number == 0)
    return given._replace(word=word, meaning=number, across=shown.across), "meaning"


def _body(reading: Reading) -> list[list[str]]:
    rows = reading.first_rows[reading.layout.header.top :]
    return [row for row in rows if not isinstance(row, Aside)]


def _columns(reading: Reading) -> list[Column]:
    layout, rows = reading.layout, _body(reading)
    columns: list[Column] = []
    for number in range(layout.across or max(map(len, rows), default=0)):
        cells = ["".join(row[number : number + 1]) for row in rows]
        first = list(map(_displayable, islice(filter(None, cells), SAMPLES)))
        if (first and len(columns) < MOST_COLUMNS) or number in (layout.word, layout.meaning):
            name = _displayable("".join(layout.header.names[number : number + 1]))
            columns.append(Column(number, name, first))
    return columns


def _meaning_cards(reading: Reading, columns: list[Column]) -> Iterator[Card]:
    layout, rows = reading.layout, _body(reading)
    names = {column.number: column.name for column in columns}
    for number in (layout.meaning, *layout.unused)[:MOST_COLUMNS]:
        full = (row for row in rows if len(row) > max(number, layout.word) and row[number])
        pairs = ((row[layout.word], row[number] if number >= 0 else "") for row in full)
        entries = list(map(Entry._make, islice(pairs, SAMPLES)))
        choices, is_shown = reading.choices._replace(meaning=number), number == layout.meaning
        yield Card(choices, _all_displayable(entries), is_shown, names.get(number, ""))


def _encoding_cards(data: bytes, given: Choices, guessed: str) -> list[Card]:
    """The first words beyond ASCII in the guessed encoding, and in the others that look best."""
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 40) // 4 * 4 if first else 0
    samples: dict[tuple[str, ...], str] = {}
    for name in guessed, "utf-8", *(each for each in ENCODINGS if each not in UNICODE):
        words = re.split(
            r"[ \t\r\n,;]+", data[start : start + SAMPLE_BYTES].decode(name, "replace")
        )
        samples.setdefault(tuple(islice((w for w in words if not w.isascii()), 12)), name)
    shown, *others = samples
    plausible = sorted((words for words in others if "\ufffd" not in "".join(words)), key=_oddness)
    return [
        Card(
            given._replace(encoding=samples[words]),
            _all_displayable([Entry(word, "") for word in words[:SAMPLES]]),
            words == shown,
        )
        for words in [shown, *plausible][:MOST_ENCODINGS]
    ]


def _oddness(words: tuple[str, ...]) -> int:
    """Text in the wrong encoding has symbols, stray capitals and mixed scripts within its words."""
    mixed = r"[a-z][^\0-\u036f]|[^\0-\u036f][a-z]"
    return sum(
        (not word.isalpha()) + (word[1:] != word[1:].lower()) + bool(re.search(mixed, word))
        for word in words
    )


def _all_displayable(entries: list[Entry]) -> list[Entry]:
    return [Entry(_displayable(term), _displayable(meaning)) for term, meaning in entries]


def _displayable(text: str) -> str:
    """A text that is short, and has no lone surrogates."""
    return quote(text).encode(errors="replace").decode()
