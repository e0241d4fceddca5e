"""Draw a game: its scores, pattern, tried letters and result."""

from engine import Game
from ui import letters, phrases
from ui.browser import fill, find, make, mark, say
from ui.phrases import Phrase, number


def draw(game: Game, with_count: bool) -> None:
    fill(find("terms"), Phrase(f"host.{game.host}"), Phrase(f"cost.{game.rules.cost}"))
    _draw_scores(game, with_count)
    _draw_pattern(game)
    fill(find("guessed"), *letters.chips(game.pattern, game.guessed))
    _draw_result(game)
    # This is the only live region that a guess changes, so a screen reader speaks once.
    spoken = make("span", " ", *phrases.position(game, with_count), class_="spoken")
    mark(find("status"), data_status=game.status, class_=None)
    fill(find("status"), phrases.reply(game), spoken)


def refuse(phrase: Phrase) -> None:
    """Say why a guess was not taken."""
    mark(find("status"), class_="refusal")
    fill(find("status"), phrase)


def advise(game: Game, letter: str, sure: bool | None) -> None:
    """Give a hint: a letter, and a line of why."""
    mark(find("status"), class_="advice")
    fill(find("status"), phrases.advice(game, letter, sure))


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
    mark(find("pattern"), data_pattern=game.pattern)
    letters.lay(find("pattern"), letters.tiles(game.pattern, game.guessed, game.answer))
    fill(find("pattern-spoken"), *phrases.spelled(game.answer or game.pattern))


def _draw_result(game: Game) -> None:
    over = game.status != "playing"
    for part in "keys", "typing", "new-game":
        find(part).hidden = over
    find("result").hidden = not over
    fill(find("answer"), game.answer or "")
    if over:
        say(find("result-title"), Phrase(f"result.{game.status}"))
        say(find("result-note"), phrases.verdict(game))
