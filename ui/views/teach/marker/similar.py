"""Similar work: the list of pairs that are worth a look. `side_by_side` shows one of them."""

from collections.abc import Iterator
from time import monotonic

from marker.similarity.pairs import Comparison, Pair
from ui.model.formats import number, percent
from ui.model.marking import Paper
from ui.platform import events, page
from ui.platform.nodes import Change, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.views.teach.marker.side_by_side import SideBySide
from ui.work.slices import SLICE_SECONDS
from ui.work.task_slot import TaskSlot

PAIRS_AT_A_TIME = 12


class SimilarWork:
    """Compares the class between the page's frames, whenever its files change."""

    def __init__(self) -> None:
        self._files: dict[str, dict[str, str]] = {}  # the class as it is now
        self._finished = Comparison({})  # which is of an older class while another is running
        self._comparing = TaskSlot()
        self._most_shown = PAIRS_AT_A_TIME
        self._dialog = SideBySide()
        events.on_choice("#similar-pairs", self._open)
        events.on_press("#similar-more", self._show_more)

    def follow(self, papers: list[Paper]) -> None:
        """Take the class as it is now. This does nothing if only its marks have changed."""
        files = {paper.name: paper.submission.files for paper in papers}
        if files != self._files:
            self._files, self._most_shown = files, PAIRS_AT_A_TIME
            if self._dialog.pair and not self._is_current(self._dialog.pair):
                self._dialog.close()
            page.draw(*self._changes())
            self._comparing.start(self._compare(Comparison(files)))

    async def _compare(self, comparison: Comparison) -> None:
        deadline = monotonic() + SLICE_SECONDS
        for _ in comparison:
            if monotonic() > deadline:
                await page.painted()
                deadline = monotonic() + SLICE_SECONDS
        self._finished = comparison
        page.draw(*self._changes())

    def _is_current(self, pair: Pair) -> bool:
        """Whether both submissions are still in the class, with the files that were compared."""
        return all(self._files.get(name) == self._finished.files.get(name) for name in pair.names)

    def _open(self, position: str) -> None:
        self._dialog.open(self._finished, self._finished.pairs[int(position)])

    def _show_more(self) -> None:
        first_new = self._most_shown + 1
        self._most_shown += PAIRS_AT_A_TIME
        page.draw(*self._changes())
        page.focus(f"#similar-pairs li:nth-child({first_new}) button")

    def _changes(self) -> Iterator[Change]:
        is_done = self._finished.files == self._files
        pairs = [
            (at, pair) for at, pair in enumerate(self._finished.pairs) if self._is_current(pair)
        ]
        short = self._finished.too_short() if is_done else []
        summary = Phrase("similar.found", n=number(len(pairs))) if pairs else Phrase("similar.none")
        yield show("#similar", len(self._files) > 1)
        yield say("#similar-summary", summary if is_done else Phrase("similar.comparing"))
        yield show("#similar-about", bool(pairs))
        yield change("#similar-pairs", [_row(*each) for each in pairs[: self._most_shown]])
        yield show("#similar-more", len(pairs) > self._most_shown)
        yield show("#similar-short", bool(short))
        yield say("#similar-short summary", Phrase("similar.short", n=number(len(short))))
        yield change("#similar-short p", [" · ".join(short)])


def _row(position: int, pair: Pair) -> Node:
    names = make("span", *(make("b", name) for name in pair.names), translate="no")
    share = make("span", Phrase("similar.share", share=percent(pair.share)), class_="badge")
    return make("li", make("button", names, share, type="button", value=str(position)))
