"""Draws the preview of how a file was read, with a control for each guess that the reader made."""

from collections.abc import Iterator

from engine.reader import ALL_SHEETS, EVERYWHERE, NOWHERE, Choices
from engine.reader.cuts import SEPARATORS
from engine.reader.decode import ENCODINGS, UNICODE
from ui.model.formats import number
from ui.platform.nodes import Change, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.work.list_reading import Column, FoundList, Preview, Skipped

# The name of each delimiter in the keys of static/locales/.
DELIMITER_NAMES = {"\t": "tab", ",": "comma", ";": "semicolon", "|": "bar"}
DELIMITER_NAMES |= {"，": "wide.comma", "；": "wide.semicolon", "、": "list.comma"}


def changes(found: FoundList, is_pasted: bool) -> Iterator[Change]:
    """The questions, the table of first rows, the menus, and what was skipped."""
    preview, choices = found.preview, found.preview.choices
    questions = [make("li", Phrase(f"lists.ask.{name}")) for name in preview.doubts]
    skipped = [_skipped_row(each) for each in preview.skipped]
    yield show("#lists-preview")
    yield change("#lists-doubts", questions, hidden=not questions)
    yield change("#lists-table", _table(preview))
    yield show("#lists-everywhere-part", len(preview.columns) > 1)
    yield change("#lists-everywhere", checked=choices.word == EVERYWHERE)
    yield from _menus(preview, is_pasted)
    yield change("#lists-skipped", skipped or [make("li", Phrase("skipped.none"))])
    yield show("#lists-drop-part", found.offensive > 0)
    yield say("#lists-drop-label", Phrase("lists.drop", n=number(found.offensive)))


def after_press(choices: Choices, shown: Choices, button: str) -> Choices:
    """The user's new choices after pressing a table button. `shown` has those in the preview."""
    name, _, text = button.partition("-")
    chosen = int(text)
    if name == "top":  # a row of the header comes out of it, and any other row joins it
        is_in_header = chosen < (shown.top or 0)
        return choices._replace(top=chosen if is_in_header else chosen + 1)
    if name == "word":
        return choices._replace(
            word=chosen, meaning=shown.word if chosen == shown.meaning else None
        )
    if chosen == shown.meaning:
        return choices._replace(word=shown.word, meaning=NOWHERE)
    if chosen == shown.word or shown.word == EVERYWHERE:  # so the words must be somewhere else
        other = shown.meaning if shown.meaning != NOWHERE else int(chosen == 0)
        return choices._replace(word=other, meaning=chosen)
    return choices._replace(word=shown.word, meaning=chosen)


def _table(preview: Preview) -> list[Node]:
    choices, columns = preview.choices, preview.columns
    heads = [_head(column, choices, len(columns)) for column in columns]
    corner = make("th", Phrase("lists.header"), scope="col")
    rows = []
    for i in range(len(columns[0].cells)):
        is_header = i < (choices.top or 0)
        label = Phrase("lists.header.label", n=str(i + 1))
        toggle = _toggle(f"top-{i}", is_header, "✓" if is_header else "", label)
        cells = [
            make("td", each.cells[i], class_=_role(each, choices), dir="auto") for each in columns
        ]
        rows.append(make("tr", make("td", toggle), *cells, class_="header" if is_header else None))
    return [make("thead", make("tr", corner, *heads)), make("tbody", *rows, translate="no")]


def _head(column: Column, choices: Choices, width: int) -> Node:
    """A column's heading, with the buttons that mark it as the words or the meanings."""
    n, role = str(column.number + 1), _role(column, choices)
    word = _toggle(
        f"word-{column.number}",
        role == "word",
        Phrase("lists.words"),
        Phrase("lists.words.label", i=n),
    )
    meaning = _toggle(
        f"meaning-{column.number}",
        role == "meaning",
        Phrase("lists.meanings"),
        Phrase("lists.meanings.label", i=n),
    )
    buttons = make("div", word, meaning if width > 1 else "")
    return make("th", buttons, make("small", column.name), scope="col", class_=role)


def _role(column: Column, choices: Choices) -> str | None:
    if choices.word in (column.number, EVERYWHERE):
        return "word"
    return "meaning" if choices.meaning == column.number else None


def _toggle(value: str, is_on: bool, text: Phrase | str, label: Phrase) -> Node:
    pressed = "true" if is_on else "false"
    face = make("span", text)
    return make("button", face, type="button", value=value, aria_pressed=pressed, data_label=label)


def _menus(preview: Preview, is_pasted: bool) -> Iterator[Change]:
    choices = preview.choices
    sheets = [make("option", name, value=str(i)) for i, name in enumerate(preview.sheets)]
    sheets.append(make("option", Phrase("lists.all.sheets"), value=str(ALL_SHEETS)))
    yield change("#lists-sheet", sheets, value=str(choices.sheet))
    yield show("#lists-sheet-part", len(preview.sheets) > 1)

    separators = [
        make("option", Phrase(f"separator.{DELIMITER_NAMES.get(each, each)}"), value=each)
        for each in SEPARATORS
    ]
    yield change("#lists-separator", separators, value=choices.separator)
    yield show("#lists-separator-part", bool(choices.separator))

    offered = [
        each for each in ENCODINGS if each not in UNICODE or each in ("utf-8", choices.encoding)
    ]
    encodings = [make("option", _encoding_title(each), value=each) for each in offered]
    yield change("#lists-encoding", encodings, value=choices.encoding)
    yield show("#lists-encoding-part", bool(choices.encoding) and not is_pasted)


def _encoding_title(name: str) -> Phrase | str:
    return name.upper().replace("-SIG", " BOM") if name in UNICODE else Phrase(f"encoding.{name}")


def _skipped_row(skipped: Skipped) -> Node:
    examples = [make("code", text) for text in skipped.examples]
    return make("li", Phrase(f"skipped.{skipped.reason}", n=number(skipped.entries)), *examples)
