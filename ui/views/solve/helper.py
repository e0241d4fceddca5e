"""Help with a puzzle: a typed pattern and its wrong letters give the best next letter."""

from engine import BadInput, read_puzzle
from ui.model import phrases, word_lists
from ui.model.helper import advice
from ui.model.settings import Settings
from ui.platform import events, page
from ui.platform.nodes import empty
from ui.views.solve.insight import Insight
from ui.widgets import forms, letters

STATUS = "#helper-status"


class Helper:
    """Follows the two fields as they are typed in."""

    def __init__(self, insight: Insight) -> None:
        self._insight, self._words = insight, Settings.words
        events.on("#helper", "input", lambda: self.show(self._words))

    def show(self, words: str) -> None:
        """Solve what has been typed, with the list of this name."""
        self._words = words
        pattern, wrong = page.value("#helper-pattern"), page.value("#helper-wrong")
        try:
            puzzle = read_puzzle(word_lists.named(words), pattern, wrong)
        except BadInput as error:
            forms.complain(STATUS, phrases.bad_text(error, "helper.stray"))
            page.draw(empty("#helper-tiles"))
            self._insight.show(None)
            return
        page.draw(letters.tile_row("#helper-tiles", letters.tiles(puzzle.pattern)))
        self._insight.show(
            puzzle if puzzle.pattern else None,
            then=lambda chances: forms.tell(STATUS, *advice(puzzle, chances)),
        )
