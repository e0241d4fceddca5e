"""Letters as every view draws them: a pattern's tiles, and tried letters as hits or misses."""

from collections.abc import Sequence
from functools import cache, lru_cache

from engine import BLANK
from ui.nodes import Attribute, Change, Node, change, make
from ui.phrases import Phrase, capital, spelled


@lru_cache(maxsize=500)  # each guess draws much the same letters again
def glyph(tag: str, letter: str, **attributes: Attribute) -> Node:
    """The styles show a letter in capitals, unless it has no capital of its own."""
    caseless: dict[str, Attribute] = {"data_caseless": ""} if len(letter.upper()) > 1 else {}
    return make(tag, letter, **attributes, **caseless)


def tiles(pattern: str, guessed: Sequence[str] = (), answer: str | None = None) -> list[Node]:
    """A tile for each letter. The last guess's tiles are `new`; `answer` fills in the blanks."""

    def kind(shown: str) -> str:
        if shown == BLANK:
            return "told" if answer else "blank"
        return "found new" if shown in guessed[-1:] else "found"

    pairs = zip(answer or pattern, pattern, strict=True)
    return [glyph("span", letter.strip(BLANK), class_=kind(shown)) for letter, shown in pairs]


def row(selector: str, pieces: list[Node]) -> Change:
    """Tiles in their row, which sizes them by their number."""
    return change(selector, pieces, style=f"--length: {len(pieces)};")


def small(pattern: str, guessed: Sequence[str] = (), answer: str | None = None) -> Node:
    """A pattern that fits in a line of text."""
    seen = make("span", *tiles(pattern, guessed, answer), aria_hidden="true", translate="no")
    return make(
        "span",
        seen,
        make("span", spelled(pattern, "spoken.parts"), class_="spoken"),
        class_="mini long" if len(pattern) > 14 else "mini",
    )


def chips(pattern: str, guessed: Sequence[str]) -> list[Node]:
    """A list item for each tried letter."""
    return [make("li", chip(pattern, letter)) for letter in guessed]


def chip(pattern: str, letter: str) -> Node:
    return glyph("span", letter, class_="chip", role="img", **outcome(pattern, letter))


def outcome(pattern: str, letter: str) -> dict[str, Attribute]:
    """What marks a tried letter's key or chip as a hit or a miss, for the eye and for the ear."""
    return _outcome("hit" if letter in pattern else "miss", letter)


@cache  # the same phrase each time, so that `glyph` finds its chip again
def _outcome(kind: str, letter: str) -> dict[str, Attribute]:
    return {"data_outcome": kind, "data_label": Phrase(f"letter.{kind}", letter=capital(letter))}
