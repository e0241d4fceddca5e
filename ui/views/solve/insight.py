"""The side panel: what the computer makes of a puzzle."""

from collections.abc import Callable, Iterator

from engine import Puzzle
from engine.familiarity import decent
from ui.model.formats import capital, number, percent
from ui.model.helper import Chances
from ui.platform import events, page
from ui.platform.nodes import Change, change, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets.bars import bar
from ui.work.background import compute
from ui.work.task_slot import TaskSlot

LETTERS_SHOWN = 8
WORDS_SHOWN = 12
LEAST_CHANCE_SHOWN = 0.01


class Insight:
    """Works out the chances for one puzzle at a time, whichever mode it comes from."""

    def __init__(self) -> None:
        self._likeliest: Chances = []
        self._work = TaskSlot()
        events.on("#all-words", "toggle", self._draw_all_words)

    def show(self, puzzle: Puzzle | None, then: Callable[[Chances], None] = lambda _: None) -> None:
        """Show a puzzle's letters and words, or with None an empty panel.

        `then` gets the letters with their chances, unless another puzzle has come meanwhile.
        """
        self._work.start(self._show(puzzle, then))

    async def _show(self, puzzle: Puzzle | None, then: Callable[[Chances], None]) -> None:
        chances = await compute(puzzle.chances) if puzzle else []
        page.draw(show("#insight-body", bool(puzzle)), show("#insight-empty", not puzzle))
        if puzzle:
            self._likeliest = puzzle.likeliest()
            page.draw(*_letters(chances, by_spelling=not self._likeliest), *_words(self._likeliest))
            self._draw_all_words()
        then(chances)

    def _draw_all_words(self) -> None:
        """The whole list is long, so it is drawn only while it is unfolded."""
        shown = self._likeliest if page.exists("#all-words[open]") else []
        page.draw(change("#every-word", [" ".join(sorted(decent(word) for word, _ in shown))]))


def _letters(chances: Chances, by_spelling: bool) -> Iterator[Change]:
    rows = [
        make("li", make("b", capital(letter)), bar(chance), make("span", percent(chance)))
        for letter, chance in chances[:LETTERS_SHOWN]
    ]
    yield change("#ranked-letters", rows)
    yield show("#letters-part", bool(rows))
    yield say("#letters-note", Phrase("insight.spelling" if by_spelling else "insight.weighted"))


def _words(likeliest: Chances) -> Iterator[Change]:
    rows = []
    for word, chance in likeliest[:WORDS_SHOWN]:
        figure = f" {percent(chance)}" if chance >= LEAST_CHANCE_SHOWN else ""
        rows.append(make("li", make("b", decent(word)), figure))
    count = len(likeliest)
    yield change("#likeliest", rows)
    yield say("#words-count", Phrase("insight.count", n=number(count)))
    yield change("#words-count", data_value=str(count))
    yield show("#all-words", count > WORDS_SHOWN)
