"""Bounds on par, the fewest guesses that guarantee a win."""

from __future__ import annotations

from typing import NamedTuple


class ParBounds(NamedTuple):
    """Par is at least `least` and at most `most`, after `steps` steps of search."""

    least: int
    most: int
    steps: int = 0

    @property
    def par(self) -> int | None:
        """Par itself, once the bounds have met."""
        return self.least if self.least == self.most else None

    def narrowed(self, newer: ParBounds) -> ParBounds:
        """The tighter of two pairs of bounds. A search that was cancelled may have got further."""
        return ParBounds(max(self.least, newer.least), min(self.most, newer.most), newer.steps)
