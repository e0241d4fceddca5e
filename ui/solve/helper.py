"""Help with a puzzle: a typed pattern and its wrong letters give the best next letter."""

from engine import BLANK, BadInput, Puzzle, WordList, read_puzzle
from ui import letters, phrases
from ui.browser import apply, fill, find, on
from ui.forms import tell
from ui.phrases import Phrase, capital, number, percent
from ui.solve.insight import Insight


class Helper:
    def __init__(self, insight: Insight) -> None:
        self._insight = insight
        self._words: WordList
        on("helper", "input", lambda _: self.show(self._words))

    async def show(self, words: WordList) -> None:
        self._words = words
        typed = _typed()
        try:
            puzzle = read_puzzle(words, *typed)
        except BadInput as error:
            tell("helper", phrases.bad_text(error, "helper.stray"), bad=True)
            fill(find("helper-tiles"))
            await self._insight.draw(None)
            return
        apply(letters.row("#helper-tiles", letters.tiles(puzzle.pattern)))
        chances = await self._insight.draw(puzzle if puzzle.pattern else None)
        if typed == _typed() and words is self._words:
            tell("helper", *_advice(puzzle, chances))


def _typed() -> tuple[str, str]:
    return find("helper-pattern").value, find("helper-wrong").value


def _advice(puzzle: Puzzle, chances: list[tuple[str, float]]) -> list[Phrase]:
    if not puzzle.pattern:
        return []
    if BLANK not in puzzle.pattern:
        return [Phrase("helper.complete")]
    if not chances:
        return [Phrase("helper.exhausted")]
    letter, chance = chances[0]
    best = Phrase("helper.best", letter=capital(letter), chance=percent(chance))
    if puzzle.count:
        return [Phrase("helper.fits", n=number(puzzle.count)), best]
    return [Phrase("helper.none"), best]
