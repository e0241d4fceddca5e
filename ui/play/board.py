"""Draw a game: its scores, pattern and tried letters, and at the end its word."""

from collections.abc import Iterator

from engine import Game
from ui import letters, phrases
from ui.browser import apply, fill, find, has_flag, mark
from ui.nodes import Change, change, make
from ui.phrases import Phrase, named_word, number
from ui.round import Round


def draw(current: Round) -> None:
    settings, game = current.settings, current.game
    title = Phrase("daily.dated", date=settings.daily) if settings.daily else None
    terms = title or Phrase(f"host.{settings.host}"), Phrase(f"cost.{game.rules.cost}")
    apply(
        change("#terms", terms),
        change("#count-score", hidden=True),
        change("#count-value", [], data_value=None),
        change("#choices", hidden=not settings.daily),
        *after_guess(current),
    )


def after_guess(current: Round) -> Iterator[Change]:
    """The parts that a guess can change."""
    game, word = current.game, named_word(current.game)
    yield from _score("#left", "#left-unit", "board.left", game.left)
    with_count = current.settings.count == "1" and not has_flag("plain")
    if with_count:
        yield change("#count-score", hidden=False)
        yield from _score("#count-value", "#count-unit", "board.count", game.count)
    yield change("#pattern", data_pattern=game.pattern, data_fresh=True)
    yield letters.row("#pattern", letters.tiles(game.pattern, game.guessed, word))
    yield change("#pattern-spoken", [phrases.spelled(word or game.pattern)])
    yield change("#guessed", letters.chips(game.pattern, game.guessed))
    yield change("#answer", [word or ""])
    yield _status(current, with_count)
    if current.settings.daily:
        yield _choices(game)


def settle() -> None:
    """Let the new tiles move. To start an animation would have held up their first paint."""
    apply(change("#pattern", data_fresh=False))


def refuse(phrase: Phrase) -> None:
    """Say why a guess was not taken."""
    mark(find("status"), class_="refusal")
    fill(find("status"), phrase)


def advise(game: Game, letter: str, sure: bool | None) -> None:
    """Give a hint: a letter, and a line of why."""
    mark(find("status"), class_="advice")
    fill(find("status"), phrases.advice(game, letter, sure))


def _score(figure: str, unit: str, key: str, value: int) -> list[Change]:
    text = number(value)
    return [
        change(figure, [text], data_value=str(value)),
        change(unit, data_text=Phrase(key, n=text)),
    ]


def _status(current: Round, with_count: bool) -> Change:
    """The only live region that a guess changes. With one child, it is announced once."""
    game = current.game
    is_new_puzzle = current.settings.daily and len(current.positions) == 1
    said = Phrase("daily.task") if is_new_puzzle else phrases.reply(game)
    spoken = make("span", " ", *phrases.position(game, with_count), class_="spoken")
    return change("#status", [make("span", said, spoken)], data_status=game.status, class_=None)


def _choices(game: Game) -> Change:
    """The daily puzzle shows its words, so that it takes thought and not vocabulary."""
    alive = game.candidates
    words = (make("li", word if word in alive else make("del", word)) for word in game.words)
    return change("#choices", words)
