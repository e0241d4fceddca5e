"""The preview's open question, and the folded menus with which any guess can be changed."""

from collections.abc import Iterator

from engine.reader import ALL_SHEETS, EVERYWHERE, NOWHERE
from engine.reader.columns import MAX_HEADER_ROWS
from engine.reader.cuts import SEPARATORS
from engine.reader.decode import ENCODINGS, UNICODE
from ui.model.formats import number, quote
from ui.model.preview.guess import Card, Column, Guess
from ui.model.preview.state import Preview
from ui.platform.nodes import Change, Child, Node, change, make, show
from ui.platform.phrase import Phrase
from ui.widgets.list_preview.rows import censored_term

MENUS = ("sheet", "separator", "word", "meaning", "top", "across", "encoding")
WIDEST_ENTRY = 5  # columns, in a list whose entries stand side by side

# The name of each delimiter in the keys of static/locales/.
DELIMITER_NAMES = {"\t": "tab", ",": "comma", ";": "semicolon", "|": "bar"}
DELIMITER_NAMES |= {"，": "wide.comma", "；": "wide.semicolon", "、": "list.comma"}


def question(preview: Preview) -> list[Node]:
    """The open question, with a button for each answer. Nothing if there is none."""
    if not (name := preview.question):
        return []
    if name == "rows":
        step = make("button", Phrase("preview.next.doubt"), type="button", value="doubt")
        n = number(preview.doubts)
        accept = make("button", Phrase("preview.accept", n=n), type="button", value="accept")
        return [make("b", Phrase("preview.check", n=n)), make("div", step, accept, class_="verbs")]
    cards = [_card(name, card, i) for i, card in enumerate(preview.guess.cards[name])]
    other = make("button", Phrase("preview.other"), type="button", value="other")
    return [
        make("b", Phrase(f"preview.ask.{name}")),
        make("div", *cards, class_="cards"),
        *([] if name == "sheet" else [make("div", other, class_="actions links")]),
    ]


def empty_menus(prefix: str) -> Iterator[Node]:
    """The label and the menu for each choice."""
    for name in MENUS:
        label = make("label", Phrase(f"preview.menu.{name}"), for_=f"{prefix}-{name}")
        yield make("div", label, make("select", id=f"{prefix}-{name}"), id=f"{prefix}-{name}-part")


def menus(guess: Guess, prefix: str) -> Iterator[Change]:
    """Fill in each menu, and hide those that do not apply to this file."""
    for name, options in _options(guess).items():
        chosen = getattr(guess.choices, name)
        nodes = [make("option", title, value=str(value)) for value, title in options.items()]
        yield change(f"#{prefix}-{name}", nodes, value="" if chosen is None else str(chosen))
        yield show(f"#{prefix}-{name}-part", len(options) > 1)


def _card(name: str, card: Card, index: int) -> Node:
    entries = [
        make("span", make("b", censored_term(term)), " ", make("span", meaning), dir="auto")
        for term, meaning in card.entries
    ]
    title = make("small" if entries else "b", _title(name, card))
    shown = [make("em", Phrase("preview.shown"))] if card.is_shown else []
    return make("button", *entries, title, *shown, type="button", value=f"card {index}")


def _title(name: str, card: Card) -> Child:
    choices = card.choices
    if name == "sheet":
        return card.title or Phrase("lists.all.sheets")
    if name == "encoding":
        return _encoding_title(choices.encoding)
    if name == "meaning":
        return card.title or Phrase("preview.column", i=str((choices.meaning or 0) + 1))
    if choices.word == EVERYWHERE:
        return Phrase("preview.everywhere")
    if choices.across:
        return Phrase("preview.side.by.side")
    if choices.word or not choices.separator:
        return Phrase("preview.words.in", i=str((choices.word or 0) + 1))
    if choices.separator == "gloss":
        return Phrase("preview.by.line")
    if choices.separator == "first":
        return Phrase("preview.first.word")
    if choices.separator == "next":
        return Phrase("preview.by.next")
    if choices.separator == "outline":
        return Phrase("preview.by.outline")
    return Phrase("preview.cut", how=_separator_title(choices.separator))


def _options(guess: Guess) -> dict[str, dict[object, Child]]:
    choices = guess.choices
    columns: dict[object, Child] = {each.number: _column_title(each) for each in guess.columns}
    sheets: dict[object, Child] = dict(enumerate(guess.sheets))
    encodings = [e for e in ENCODINGS if e not in UNICODE or e in ("utf-8", choices.encoding)]
    widths = range(2, WIDEST_ENTRY + 1) if choices.across or len(columns) > 2 else ()
    is_wide = len(columns) > 1
    return {
        "sheet": sheets | {ALL_SHEETS: Phrase("lists.all.sheets")} if len(sheets) > 1 else {},
        "separator": {each: _separator_title(each) for each in SEPARATORS if choices.separator},
        "word": columns | {EVERYWHERE: Phrase("preview.everywhere")} if is_wide else {},
        "meaning": columns | {NOWHERE: Phrase("preview.nowhere")} if is_wide else {},
        "top": {"": Phrase("preview.guess"), **{n: str(n) for n in range(MAX_HEADER_ROWS + 1)}},
        "across": {n: _width_title(n) for n in (0, *widths)},
        "encoding": {each: _encoding_title(each) for each in encodings if choices.encoding},
    }


def _column_title(column: Column) -> str:
    name = column.name or ", ".join(map(censored_term, column.cells))
    return f"{column.number + 1}. {quote(name)}"


def _width_title(width: int) -> Child:
    return Phrase("preview.across", n=str(width)) if width else Phrase("preview.one.a.row")


def _separator_title(separator: str) -> Phrase:
    return Phrase(f"separator.{DELIMITER_NAMES.get(separator, separator)}")


def _encoding_title(name: str) -> Child:
    return name.upper().replace("-SIG", " BOM") if name in UNICODE else Phrase(f"encoding.{name}")
