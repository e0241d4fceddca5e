"""The changes that show a game: its scores, its pattern, the letters tried and the last reply."""

from collections.abc import Iterator

from engine import Game
from ui.model import phrases
from ui.model.formats import number
from ui.model.play import PlayState
from ui.platform.nodes import Change, change, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets import letters


def changes(state: PlayState) -> Iterator[Change]:
    """The whole board, apart from its `status`."""
    settings, game = state.round.settings, state.round.game
    if settings.daily:
        title = Phrase("daily.dated", date=settings.daily)
    else:
        title = Phrase(f"host.{settings.host}")
    yield change("#terms", [title, Phrase(f"cost.{game.rules.cost}")])
    yield hide("#count-score")
    yield change("#count-value", [], data_value=None)
    yield show("#choices", bool(settings.daily))
    yield from after_guess(state)


def after_guess(state: PlayState) -> Iterator[Change]:
    """The parts that a guess can change, apart from the `status`."""
    game = state.round.game
    word = phrases.named_word(game)
    yield from _score("#left", "#left-unit", "board.left", game.left)
    if state.shows_count:
        yield show("#count-score")
        yield from _score("#count-value", "#count-unit", "board.count", game.count)
    yield change("#pattern", data_pattern=game.pattern, data_fresh=True)
    yield letters.tile_row("#pattern", letters.tiles(game.pattern, game.guessed, word))
    yield change("#pattern-spoken", [phrases.spelled(word or game.pattern)])
    yield change("#guessed", letters.chips(game.pattern, game.guessed))
    yield change("#answer", [word or ""])
    if state.round.settings.daily:
        yield _choices(game)


def let_tiles_move() -> Change:
    """Start the new tiles' animation. To start it at once would hold up their first paint."""
    return change("#pattern", data_fresh=False)


def status(state: PlayState) -> Change:
    """The note if there is one, or else the host's reply. A screen reader reads this out."""
    if state.note:
        return change("#status", [state.note.phrase], class_=state.note.kind)
    current, game = state.round, state.round.game
    is_new_puzzle = current.settings.daily and len(current.positions) == 1
    said = Phrase("daily.task") if is_new_puzzle else phrases.reply(game)
    spoken = make("span", " ", *phrases.position(game, state.shows_count), class_="spoken")
    return change("#status", [make("span", said, spoken)], data_status=game.status, class_=None)


def _score(figure: str, unit: str, unit_key: str, value: int) -> Iterator[Change]:
    """A number in one element, and the words that agree with it in another."""
    yield change(figure, [number(value)], data_value=str(value))
    yield say(unit, Phrase(unit_key, n=number(value)))


def _choices(game: Game) -> Change:
    """The daily puzzle's words, shown so that it takes thought and not vocabulary."""
    alive = game.candidates
    words = [make("li", word if word in alive else make("del", word)) for word in game.words]
    return change("#choices", words)
