"""The side panel: what the computer makes of a puzzle."""

from engine import Puzzle
from ui.background import patiently
from ui.browser import fill, find, make, mark, on, say
from ui.phrases import Phrase, number, percent

LETTERS_SHOWN = 8
WORDS_SHOWN = 12

_shown: list[Puzzle | None] = [None]


def connect() -> None:
    on("all-words", "toggle", lambda _: _draw_all_words())


async def draw(puzzle: Puzzle | None) -> list[tuple[str, float]]:
    """Show a puzzle's letters and words, and return the letters with their chances."""
    _shown[0] = puzzle
    chances = await patiently(puzzle.chances) if puzzle else []
    if _shown[0] is not puzzle:  # a newer one came while this was being worked out
        return chances
    find("insight-body").hidden, find("insight-empty").hidden = not puzzle, bool(puzzle)
    if puzzle:
        _draw_letters(chances, by_spelling=not puzzle.count)
        _draw_words(puzzle)
    return chances


def _draw_letters(chances: list[tuple[str, float]], by_spelling: bool) -> None:
    rows = []
    for letter, chance in chances[:LETTERS_SHOWN]:
        bar = make("span", class_="bar")
        bar.style.setProperty("--share", f"{chance:.3f}")
        rows.append(make("li", make("b", letter.upper()), bar, make("span", percent(chance))))
    fill(find("ranked-letters"), *rows)
    find("letters-part").hidden = not rows
    say(find("letters-note"), Phrase("insight.spelling" if by_spelling else "insight.weighted"))


def _draw_words(puzzle: Puzzle) -> None:
    rows = [
        make("li", make("b", word, lang="en"), f" {percent(chance)}" if chance >= 0.01 else "")
        for word, chance in puzzle.likeliest()[:WORDS_SHOWN]
    ]
    fill(find("likeliest"), *rows)
    count = number(puzzle.count)
    mark(say(find("words-count"), Phrase("insight.count", n=count)), data_value=str(puzzle.count))
    find("all-words").hidden = puzzle.count <= WORDS_SHOWN
    _draw_all_words()


def _draw_all_words() -> None:
    puzzle = _shown[0] if find("all-words").hasAttribute("open") else None
    fill(find("every-word"), " ".join(sorted(w for w, _ in puzzle.likeliest())) if puzzle else "")
