"""Letters as every view draws them: a pattern's tiles, and tried letters as hits or misses."""

from collections.abc import Sequence
from functools import cache

from engine import BLANK
from engine.words.alphabets import DOTLESS_I, runs_right_to_left
from ui.model.phrases import spelled, spoken_letter
from ui.platform.nodes import Attribute, Change, Node, change, make
from ui.platform.phrase import Phrase

LONGEST_AT_FULL_SIZE = 14  # letters, in a pattern that sits in a line of text


def writing(selector: str, alphabet: str) -> Change:
    """The change that sets an element's writing direction and letter case for an alphabet."""
    is_turkish = DOTLESS_I in alphabet
    return change(selector, data_backward=runs_right_to_left(alphabet), data_small=is_turkish)


def letter_node(tag: str, letter: str, **attributes: Attribute) -> Node:
    """An element that holds one letter. CSS shows it in uppercase, unless that is two letters."""
    if len(letter.upper()) > 1:
        attributes["data_caseless"] = ""
    return make(tag, letter, **attributes)


def tiles(pattern: str, guessed: Sequence[str] = (), answer: str | None = None) -> list[Node]:
    """A tile for each letter. Those of the last guess are "new", and `answer` fills the blanks."""
    row = []
    for i, shown in enumerate(pattern):
        if shown != BLANK:
            row.append(_tile(shown, "found new" if shown in guessed[-1:] else "found"))
        else:
            row.append(_tile(answer[i], "told") if answer else _tile("", "blank"))
    return row


def tile_row(selector: str, row: list[Node]) -> Change:
    """The change that puts some tiles in their row, which sizes them by their number."""
    return change(selector, row, style=f"--length: {len(row)};")


def small(pattern: str, guessed: Sequence[str] = (), answer: str | None = None) -> Node:
    """A pattern that fits in a line of text."""
    seen = make("span", *tiles(pattern, guessed, answer), aria_hidden="true", translate="no")
    heard = make("span", spelled(pattern, "spoken.parts"), class_="spoken")
    is_long = len(pattern) > LONGEST_AT_FULL_SIZE
    return make("span", seen, heard, class_="mini long" if is_long else "mini")


def chips(pattern: str, guessed: Sequence[str]) -> list[Node]:
    """A list item with a chip for each tried letter."""
    return [make("li", chip(pattern, letter)) for letter in guessed]


def chip(pattern: str, letter: str) -> Node:
    """A tried letter, marked as a hit or a miss."""
    return _chip(letter, is_hit=letter in pattern)


def outcome(letter: str, is_hit: bool) -> dict[str, Attribute]:
    """The attributes that mark a tried letter as a hit or a miss, for CSS and screen readers."""
    label = Phrase("letter.hit" if is_hit else "letter.miss", letter=spoken_letter(letter))
    return {"data_outcome": "hit" if is_hit else "miss", "data_label": label}


@cache  # each guess draws much the same tiles and chips again
def _tile(letter: str, kind: str) -> Node:
    return letter_node("span", letter, class_=kind)


@cache
def _chip(letter: str, is_hit: bool) -> Node:
    return letter_node("span", letter, class_="chip", role="img", **outcome(letter, is_hit))
