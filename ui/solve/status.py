"""Each mode has one line in which it speaks, and which a screen reader announces."""

from collections.abc import Sequence

from ui.browser import fill, find, mark
from ui.nodes import make
from ui.phrases import Phrase


def tell(mode: str, *said: Phrase, bad: bool = False, spoken: Sequence[Phrase | str] = ()) -> None:
    """`spoken` is for screen readers only."""
    line = find(f"{mode}-status")
    mark(line, data_bad="" if bad else None)
    fill(line, *(make("span", p, " ") for p in said), make("span", *spoken, class_="spoken"))
