"""Letters as every view draws them: a pattern's tiles, and tried letters as hits or misses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine import BLANK
from ui.browser import fill, label, make, mark
from ui.phrases import Phrase

if TYPE_CHECKING:
    from dom import Element


def tiles(pattern: str, guessed: Sequence[str] = (), answer: str | None = None) -> list[Element]:
    """A tile for each letter. The last guess's tiles flip; `answer` fills in the blanks."""

    def kind(shown: str) -> str:
        if shown == BLANK:
            return "told" if answer else "blank"
        return "found new" if shown in guessed[-1:] else "found"

    pairs = zip(answer or pattern, pattern, strict=True)
    return [make("span", letter.strip(BLANK), class_=kind(shown)) for letter, shown in pairs]


def lay(row: Element, pieces: list[Element]) -> None:
    """Put tiles in their row, which sizes them by their number."""
    row.style.setProperty("--length", str(len(pieces)))
    fill(row, *pieces)


def chips(pattern: str, guessed: Sequence[str]) -> list[Element]:
    """A list item for each tried letter."""
    return [make("li", show_outcome(make("span", c, role="img"), pattern, c)) for c in guessed]


def show_outcome(element: Element, pattern: str, letter: str) -> Element:
    """Mark a tried letter's key or chip as a hit or a miss, for the eye and for the ear."""
    outcome = "hit" if letter in pattern else "miss"
    mark(element, data_outcome=outcome)
    return label(element, Phrase(f"letter.{outcome}", letter=letter.upper()))
