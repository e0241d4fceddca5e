"""Which of a list's lines the preview is showing: one page of those that pass its filter."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from ui.model.preview.lines import SET_ASIDE
from ui.model.preview.state import Preview

PAGE_LENGTH = 50
MOST_FOUND = 20_000  # by a filter or a search. Finding a million would freeze the page
FILTERS = ("all", "doubtful", "aside")


class Window(NamedTuple):
    """The places are fixed when the filter is, so a line stays in view once it is corrected."""

    places: Sequence[int] = ()
    filter: str = "all"  # one of `FILTERS`, or "" for a search
    at: int = 0  # the index among them of the current line

    @property
    def page(self) -> int:
        """The number of the page that the current line is on, from 0."""
        return self.at // PAGE_LENGTH

    @property
    def pages(self) -> int:
        """How many pages there are."""
        return -(-len(self.places) // PAGE_LENGTH)

    @property
    def shown(self) -> Sequence[int]:
        """The places on this page."""
        return self.places[self.page * PAGE_LENGTH : (self.page + 1) * PAGE_LENGTH]

    @property
    def current(self) -> int:
        """The place of the current line, or -1 if there are no lines."""
        return self.places[self.at] if self.places else -1

    def moved_to(self, at: int) -> Window:
        """With another current line, or the nearest that there is."""
        return self._replace(at=max(0, min(at, len(self.places) - 1)))

    def at_place(self, place: int) -> Window:
        """With the line in a place as the current one, or the next if it is filtered out."""
        return self.moved_to(bisect_left(self.places, place))


def filtered(preview: Preview, name: str) -> Window:
    """The lines that pass one of `FILTERS`."""
    if name == "all":
        return Window(range(len(preview.lines)))
    if name == "doubtful":
        return Window(list(islice(preview.doubtful_places(), MOST_FOUND)), name)
    corrected = {place: bool(line.reason) for place, line in preview.corrected.items()}
    return Window(_merged(preview.lines.marked(SET_ASIDE), corrected), name)


def searched(preview: Preview, text: str) -> Window:
    """The lines that hold some text, in any case."""
    corrected = {
        place: text.lower() in " ".join(line[:3]).lower()
        for place, line in preview.corrected.items()
    }
    return Window(_merged(preview.lines.search(text), corrected), "")


def _merged(as_read: Iterable[int], corrected: dict[int, bool]) -> list[int]:
    places = {*islice(as_read, MOST_FOUND), *corrected}
    return sorted(place for place in places if corrected.get(place, True))
