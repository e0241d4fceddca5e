"""Help with a puzzle: a typed pattern and its wrong letters give the best next letter."""

from engine import BadInput, read_phrase
from ui.model import word_lists
from ui.model.helper import advice, error_message, resolve_dashes, split_note
from ui.model.settings import Settings
from ui.platform import events, page
from ui.platform.nodes import change, empty
from ui.views.solve.insight import Insight
from ui.widgets import forms, letters

STATUS = "#helper-status"


class PuzzleHelper:
    """Solves the pattern and the wrong letters again after each edit."""

    def __init__(self, insight: Insight) -> None:
        self._insight, self._words = insight, Settings.words
        events.on("#helper", "input", lambda: self.show(self._words))

    def show(self, words: str) -> None:
        """Solve what has been typed, with the list of this name."""
        self._words = words
        typed, wrong = page.value("#helper-pattern"), page.value("#helper-wrong")
        pattern, dash_note = resolve_dashes(typed, page.exists("html:lang(zh)"))
        listed = word_lists.named(words)
        try:
            puzzles = read_phrase(listed, pattern, wrong)
        except BadInput as error:
            forms.complain(STATUS, error_message(error, listed.alphabet))
            page.draw(empty("#helper-tiles, #helper-words, #helper-reading"))
            self._insight.show(())
            return
        word = puzzles[0].spelled if len(puzzles) == 1 else ""
        phrase = [] if word else [letters.small(puzzle.spelled) for puzzle in puzzles]
        page.draw(
            letters.tile_row("#helper-tiles", letters.tiles(word)),
            change("#helper-words", phrase),
            change("#helper-reading", [*split_note(pattern, puzzles), *dash_note]),
        )
        self._insight.show(
            puzzles, then=lambda chances: forms.tell(STATUS, *advice(puzzles, chances))
        )
