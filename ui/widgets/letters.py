"""Letters as every view draws them: a pattern's tiles, and tried letters as hits or misses."""

import re
from collections.abc import Sequence
from functools import cache
from math import ceil

from engine import BLANK
from engine.words.alphabets import DOTLESS_I, runs_right_to_left
from ui.model.phrases import spelled, spoken_letter
from ui.platform.nodes import Attribute, Change, Node, change, make
from ui.platform.phrase import Phrase

LONGEST_AT_FULL_SIZE = 14  # letters, in a pattern that sits in a line of text
PHRASE_ROW = 12  # tiles. A longer phrase is broken between its words
MOST_IN_A_ROW = {"narrow": 21, "wide": 32}  # tiles, on the two sizes of board in letters.css
BROKEN_ROW = {"narrow": 11, "wide": 22}  # a word that breaks anyway may as well have larger tiles
SPACE = 0.6  # between two words, as a share of a tile's width
BETWEEN_BREAKS = 4  # letters, in a long word or pattern that sits in a line of text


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


def tile_row(selector: str, row: list[Node], shape: str = "") -> Change:
    """The change that puts some tiles in their row, among the marks of a phrase's `shape`.

    Tiles shrink to keep a word on one line. A word that is too long even so has marked breaks.
    """
    unused, shape = iter(row), shape or "_" * len(row)
    words = [
        [next(unused) if char == "_" else make("span", char, class_="mark") for char in word]
        for word in shape.split()
    ]
    style = ""
    for size in MOST_IN_A_ROW:
        length = max((_line_length(len(word), size) for word in words), default=1)
        width = max(length + SPACE, min(len(shape), PHRASE_ROW)) if len(words) > 1 else length
        style += f"--{size}: {width};"
    if len(words) == 1:
        return change(selector, _with_breaks(words[0]), style=style)
    groups = [make("span", *_with_breaks(word), class_="group") for word in words]
    return change(selector, groups, style=style)


def written(term: str) -> list[Node | str]:
    """A word or a phrase as text. A long word shrinks, and if it still has to break it says so."""
    return [
        _long_word(piece) if len(piece) > LONGEST_AT_FULL_SIZE else piece
        for piece in re.split("( )", term)
    ]


def small(pattern: str, guessed: Sequence[str] = (), answer: str | None = None) -> Node:
    """A pattern that fits in a line of text."""
    row, is_long = tiles(pattern, guessed, answer), len(pattern) > LONGEST_AT_FULL_SIZE
    if is_long:
        for i in reversed(range(BETWEEN_BREAKS, len(row), BETWEEN_BREAKS)):
            row.insert(i, make("span", class_="may-break"))
    seen = make("span", *row, aria_hidden="true", translate="no")
    heard = make("span", spelled(pattern, "spoken.parts"), class_="spoken")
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


def _breaks(tiles: int, size: str) -> list[int]:
    """The indexes at which a word begins a new line. The lines come out even.

    >>> _breaks(21, "narrow"), _breaks(45, "narrow"), _breaks(45, "wide")
    ([], [9, 18, 27, 36], [15, 30])
    """
    lines = ceil(tiles / BROKEN_ROW[size]) if tiles > MOST_IN_A_ROW[size] else 1
    return [ceil(tiles * line / lines) for line in range(1, lines)]


def _line_length(tiles: int, size: str) -> int:
    """How many tiles wide a word's longest line is, with any sign of a break."""
    breaks = _breaks(tiles, size)
    return breaks[0] + 1 if breaks else tiles


def _with_breaks(word: list[Node]) -> list[Node]:
    signs = [(i, size) for size in MOST_IN_A_ROW for i in _breaks(len(word), size)]
    row = list(word)
    for i, size in sorted(signs, reverse=True):
        row.insert(i, make("i", class_=f"break {size}", aria_hidden="true"))
    return row


def _long_word(word: str) -> Node:
    """Its places to break are elements, so that they are not copied with its text."""
    parts: list[Node | str] = []
    for i in range(0, len(word), BETWEEN_BREAKS):
        if i and word[i].isalpha():  # and not an accent, which has to stay with its letter
            parts.append(make("span", class_="may-break"))
        parts.append(word[i : i + BETWEEN_BREAKS])
    return make("span", *parts, class_="long-word", style=f"--length: {len(word)};")


@cache  # each guess draws much the same tiles and chips again
def _tile(letter: str, kind: str) -> Node:
    return letter_node("span", letter, class_=kind)


@cache
def _chip(letter: str, is_hit: bool) -> Node:
    return letter_node("span", letter, class_="chip", role="img", **outcome(letter, is_hit))
