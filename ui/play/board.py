"""Draw a game: its scores, pattern, tried letters and result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine import BLANK, Game
from ui import phrases
from ui.browser import fill, find, label, make, mark, say
from ui.phrases import Phrase, number

if TYPE_CHECKING:
    from dom import Element


def draw(game: Game, with_count: bool) -> None:
    fill(find("terms"), Phrase(f"host.{game.host}"), Phrase(f"cost.{game.rules.cost}"))
    _draw_scores(game, with_count)
    _draw_pattern(game)
    _draw_guessed(game)
    _draw_result(game)
    # This is the only live region that a guess changes, so a screen reader speaks once.
    spoken = make("span", " ", *phrases.position(game, with_count), class_="spoken")
    mark(find("status"), data_status=game.status, class_=None)
    fill(find("status"), phrases.reply(game), spoken)


def hint(phrase: Phrase) -> None:
    """Say why a guess was not taken."""
    mark(find("status"), class_="hint")
    fill(find("status"), phrase)


def show_outcome(element: Element, game: Game, letter: str) -> Element:
    """Mark a tried letter's key or chip as a hit or a miss, for the eye and for the ear."""
    outcome = "hit" if letter in game.pattern else "miss"
    mark(element, data_outcome=outcome)
    return label(element, Phrase(f"letter.{outcome}", letter=letter.upper()))


def _draw_scores(game: Game, with_count: bool) -> None:
    left, count = number(game.left), number(game.count) if with_count else ""
    mark(find("left"), data_value=str(game.left))
    fill(find("left"), left)
    say(find("left-unit"), Phrase("board.left", n=left))
    find("count-score").hidden = not with_count
    mark(find("count-value"), data_value=str(game.count) if with_count else None)
    fill(find("count-value"), count)
    say(find("count-unit"), Phrase("board.count", n=count))


def _draw_pattern(game: Game) -> None:
    def kind(shown: str) -> str:
        if shown == BLANK:
            return "told" if game.answer else "blank"
        return "found new" if shown == game.guessed[-1] else "found"

    letters = game.answer or game.pattern
    tiles = [
        make("span", letter.strip(BLANK), class_=kind(shown))
        for letter, shown in zip(letters, game.pattern, strict=True)
    ]
    pattern = find("pattern")
    mark(pattern, data_pattern=game.pattern)
    pattern.style.setProperty("--length", str(len(tiles)))
    fill(pattern, *tiles)
    fill(find("pattern-spoken"), *phrases.spelled(letters))


def _draw_guessed(game: Game) -> None:
    chips = [show_outcome(make("span", tried, role="img"), game, tried) for tried in game.guessed]
    fill(find("guessed"), *(make("li", chip) for chip in chips))


def _draw_result(game: Game) -> None:
    over = game.status != "playing"
    for part in "keys", "typing", "new-game":
        find(part).hidden = over
    find("result").hidden = not over
    fill(find("answer"), game.answer or "")
    if over:
        say(find("result-title"), Phrase(f"result.{game.status}"))
        say(find("result-note"), phrases.verdict(game))
