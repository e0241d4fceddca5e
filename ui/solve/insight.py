"""The side panel: what the computer makes of a puzzle."""

from engine import Puzzle
from engine.familiarity import decent
from ui.background import patiently
from ui.browser import fill, find, mark, on, say
from ui.nodes import bar, make
from ui.phrases import Phrase, capital, number, percent

LETTERS_SHOWN = 8
WORDS_SHOWN = 12


class Insight:
    def __init__(self) -> None:
        self._puzzle: Puzzle | None = None
        self._likeliest: list[tuple[str, float]] = []
        on("all-words", "toggle", lambda _: self._draw_all_words())

    async def draw(self, puzzle: Puzzle | None) -> list[tuple[str, float]]:
        """Show a puzzle's letters and words, and return the letters with their chances."""
        self._puzzle = puzzle
        chances = await patiently(puzzle.chances) if puzzle else []
        if self._puzzle is not puzzle:  # a newer one came while this was being worked out
            return chances
        find("insight-body").hidden, find("insight-empty").hidden = not puzzle, bool(puzzle)
        if puzzle:
            self._likeliest = puzzle.likeliest()
            _draw_letters(chances, by_spelling=not self._likeliest)
            _draw_words(self._likeliest)
            self._draw_all_words()
        return chances

    def _draw_all_words(self) -> None:
        shown = self._likeliest if find("all-words").hasAttribute("open") else []
        fill(find("every-word"), " ".join(sorted(decent(word) for word, _ in shown)))


def _draw_letters(chances: list[tuple[str, float]], by_spelling: bool) -> None:
    rows = [
        make("li", make("b", capital(letter)), bar(chance), make("span", percent(chance)))
        for letter, chance in chances[:LETTERS_SHOWN]
    ]
    fill(find("ranked-letters"), *rows)
    find("letters-part").hidden = not rows
    say(find("letters-note"), Phrase("insight.spelling" if by_spelling else "insight.weighted"))


def _draw_words(likeliest: list[tuple[str, float]]) -> None:
    rows = [
        make("li", make("b", decent(word)), f" {percent(chance)}" if chance >= 0.01 else "")
        for word, chance in likeliest[:WORDS_SHOWN]
    ]
    fill(find("likeliest"), *rows)
    count = len(likeliest)
    said = Phrase("insight.count", n=number(count))
    mark(find("words-count"), data_text=said, data_value=str(count))
    find("all-words").hidden = count <= WORDS_SHOWN
