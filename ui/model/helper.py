"""What "Help me with a puzzle" says about a puzzle."""

from engine import BLANK, Puzzle
from ui.model.formats import capital, number, percent
from ui.platform.phrase import Phrase

Chances = list[tuple[str, float]]  # letters or words, each with its chance, the likeliest first


def advice(puzzle: Puzzle, chances: Chances) -> list[Phrase]:
    """How many words fit and which letter to try, or why there is none to try."""
    if not puzzle.pattern:
        return []
    if BLANK not in puzzle.pattern:
        return [Phrase("helper.complete")]
    if not chances:
        return [Phrase("helper.exhausted")]
    letter, chance = chances[0]
    fits = Phrase("helper.fits", n=number(puzzle.count)) if puzzle.count else Phrase("helper.none")
    return [fits, Phrase("helper.best", letter=capital(letter), chance=percent(chance))]
