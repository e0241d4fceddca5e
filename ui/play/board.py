"""Draw a game: its scores, pattern and tried letters, and at the end its word."""

from engine import Game
from ui import letters, phrases
from ui.browser import fill, find, has_flag, mark, patch, say
from ui.nodes import make
from ui.phrases import Phrase, named_word, number
from ui.round import Round


def draw(current: Round) -> None:
    settings, game = current.settings, current.game
    title = Phrase("daily.dated", date=settings.daily) if settings.daily else None
    opponent = title or Phrase(f"host.{settings.host}")
    patch(find("terms"), opponent, Phrase(f"cost.{game.rules.cost}"))
    with_count = settings.count == "1" and not has_flag("plain")
    _draw_scores(game, with_count)
    _draw_pattern(game)
    _draw_choices(current)
    patch(find("guessed"), *letters.chips(game.pattern, game.guessed))
    patch(find("answer"), named_word(game) or "")
    # This is the only live region that a guess changes, so a screen reader speaks once.
    said = Phrase("daily.task") if title and len(current.positions) == 1 else phrases.reply(game)
    spoken = make("span", " ", *phrases.position(game, with_count), class_="spoken")
    mark(find("status"), data_status=game.status, class_=None)
    fill(find("status"), said, spoken)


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
    patch(find("left"), left)
    say(find("left-unit"), Phrase("board.left", n=left))
    find("count-score").hidden = not with_count
    mark(find("count-value"), data_value=str(game.count) if with_count else None)
    patch(find("count-value"), count)
    if with_count:
        say(find("count-unit"), Phrase("board.count", n=count))


def _draw_pattern(game: Game) -> None:
    mark(find("pattern"), data_pattern=game.pattern)
    letters.lay(find("pattern"), letters.tiles(game.pattern, game.guessed, named_word(game)))
    say(find("pattern-spoken"), phrases.spelled(named_word(game) or game.pattern))


def _draw_choices(current: Round) -> None:
    """The daily puzzle shows its words, so that it takes thought and not vocabulary."""
    find("choices").hidden = not current.settings.daily
    if current.settings.daily:
        alive = current.game.candidates
        words = (
            make("li", word if word in alive else make("del", word)) for word in current.game.words
        )
        patch(find("choices"), *words)
