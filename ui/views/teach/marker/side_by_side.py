"""The dialog with two similar programs, which steps through the passages that they share."""

from collections.abc import Iterator

from marker.similarity.lexer import LINE_BREAK
from marker.similarity.pairs import Comparison, Pair
from marker.similarity.passages import Excerpt, Passage, passages_of
from marker.similarity.statements import python_files
from ui.model.formats import number, number_range, percent
from ui.platform import events, page
from ui.platform.nodes import Node, change, make, say
from ui.platform.phrase import Phrase

SIDES = ("#pair-left", "#pair-right")


class SideBySide:
    """`pair` is the last one that was opened."""

    def __init__(self) -> None:
        self.pair: Pair | None = None
        self._passages: list[Passage] = []
        self._position = 0
        events.on_press("#pair-previous", lambda: self._go_to(self._position - 1))
        events.on_press("#pair-next", lambda: self._go_to(self._position + 1))

    def open(self, comparison: Comparison, pair: Pair) -> None:
        """Show one of a comparison's pairs, at its first passage."""
        self.pair = pair
        self._passages = passages_of(*(comparison.programs[name] for name in pair.names))
        page.draw(say("#pair-measure", Phrase("similar.measure", share=percent(pair.share))))
        for side, name in enumerate(pair.names):
            excerpts = [passage[side] for passage in self._passages]
            page.draw(
                change(f"{SIDES[side]}-name", [name]),
                change(SIDES[side], _listing(comparison.files[name], excerpts)),
            )
        page.open_dialog("#pair")
        self._go_to(0)
        page.focus("#pair-next")

    def close(self) -> None:
        """Close the dialog, if it is open."""
        self.pair = None
        page.close_dialog("#pair")

    def _go_to(self, position: int) -> None:
        """Show a passage on both sides. After the last comes the first."""
        self._position = position % len(self._passages)
        place = Phrase(
            "similar.passage", at=number(self._position + 1), total=number(len(self._passages))
        )
        passage = self._passages[self._position]
        current = f"[data-passages~='{self._position}']"
        page.draw(
            change("#pair [aria-current]", aria_current=None),
            change(f"#pair {current}", aria_current="true"),
            change("#pair-place", [place, *map(_spoken_place, passage)]),
        )
        for side, excerpt in zip(SIDES, passage, strict=True):
            first, last = (f"{side} {current}[data-line='{excerpt.lines[at]}']" for at in (0, -1))
            page.scroll_within(side, first)
            page.reveal(last)
            page.reveal(first)  # which matters more, if the passage does not fit


def _spoken_place(excerpt: Excerpt) -> Node:
    lines = number_range(excerpt.lines[0], excerpt.lines[-1])
    return make("span", Phrase("similar.lines", path=excerpt.path, lines=lines), class_="spoken")


def _listing(files: dict[str, str], excerpts: list[Excerpt]) -> Iterator[Node]:
    """Each file under its path. A shared line has the positions of the passages that it is in."""
    passages: dict[tuple[str, int], list[str]] = {}
    for position, excerpt in enumerate(excerpts):
        for line in excerpt.lines:
            passages.setdefault((excerpt.path, line), []).append(str(position))
    for path, source in python_files(files).items():
        lines = [
            make("mark", text, data_line=str(line), data_passages=" ".join(passages[path, line]))
            if (path, line) in passages
            else make("span", text)
            for line, text in enumerate(LINE_BREAK.split(source.rstrip()), 1)
        ]
        yield make("div", make("h4", path), make("pre", *lines))
