"""The changes that show a game: its scores, its pattern, the letters tried and the last reply."""

from collections.abc import Iterator

from engine import Game
from engine.words.familiarity import censored
from ui.model import phrases, sharing
from ui.model.formats import number
from ui.model.play import PlayState
from ui.model.round import Round
from ui.platform.nodes import Change, Child, change, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets import letters


def changes(state: PlayState) -> Iterator[Change]:
    """The whole board, apart from its `status`."""
    settings, game = state.round.settings, state.round.game
    title = phrases.title(settings)
    if settings.level:
        title = Phrase("ladder.terms", level=title, host=Phrase(f"host.{game.host}"))
    yield change("#terms", [title, Phrase(f"cost.{game.rules.cost}")])
    yield hide("#count-score")
    yield change("#count-value", [], data_value=None)
    yield show("#hint", not state.round.loss)
    yield from after_guess(state)


def after_guess(state: PlayState) -> Iterator[Change]:
    """The parts that a guess can change, apart from the `status`."""
    current, game = state.round, state.round.game
    if current.loss:
        yield from _score("#left", "#left-unit", f"board.used.{game.rules.cost}", current.spent)
        yield change("#left", data_value="0")
    else:
        yield from _score("#left", "#left-unit", f"board.left.{game.rules.cost}", game.left)
    if state.shows_count:
        yield show("#count-score")
        yield from _score("#count-value", "#count-unit", "board.count", game.count)
    yield change("#pattern", data_pattern=state.shown_pattern, data_fresh=True)
    yield _tiles(state)
    yield change("#pattern-spoken", phrases.sentences(state.spelled))
    yield change("#guessed", letters.chips(game.keyed, game.guessed))
    answer = current.answer or phrases.named_word(current.official) or ""
    yield change("#answer", letters.written(answer))
    if current.settings.is_small_puzzle:
        yield _choices(game)


def aims(state: PlayState) -> Iterator[Change]:
    """What the player is trying to do, and a small puzzle's words. They go when the game ends."""
    current, said = state.round, list[Child]()
    if current.loss:
        said.append(Phrase("on.claim" if state.shown_word else "on.dropped", word=state.claim))
    if state.to_beat:
        said.append(sharing.challenge(current, state.to_beat))
    paragraphs = [make("p", aim, dir="auto") for aim in said]
    if tip := _tip(current):
        paragraphs.insert(0, make("p", tip, class_="tip", data_seen=len(current.positions) > 1))
    yield change("#aims", paragraphs, hidden=current.is_over or not paragraphs)
    yield show("#choices", current.settings.is_small_puzzle and not current.is_over)


def let_tiles_move() -> Change:
    """Start the new tiles' animation. To start it at once would hold up their first paint."""
    return change("#pattern", data_fresh=False)


def status(state: PlayState) -> Change:
    """The note if there is one, or else the host's reply. A screen reader reads this out."""
    if state.note:
        return change("#status", [state.note.phrase], class_=state.note.kind)
    heard = phrases.sentences([*state.spoken, *state.aside.spoken])
    seen = phrases.sentences([*state.reply, *state.aside.said])
    said = make("span", *seen, make("span", " ", *heard, class_="spoken"))
    return change("#status", [said], data_status=state.round.official.status, class_=None)


def _tip(current: Round) -> Phrase | None:
    """What a level teaches, or the aim of a daily deal. A small screen shows it only at first."""
    if current.loss:
        return None
    if current.settings.level:
        return phrases.lesson(current.settings.level)
    return Phrase("daily.aim") if current.settings.daily_deal else None


def _tiles(state: PlayState) -> Change:
    game = state.round.game
    tiles = letters.tiles(game.pattern, game.guessed, state.shown_word)
    return letters.tile_row("#pattern", tiles, state.round.shape)


def _score(figure: str, unit: str, unit_key: str, value: int) -> Iterator[Change]:
    """A number in one element, and the words that agree with it in another."""
    yield change(figure, [number(value)], data_value=str(value))
    yield say(unit, Phrase(unit_key, n=number(value)))


def _choices(game: Game) -> Change:
    """A small puzzle's words, shown so that it takes thought and not vocabulary."""
    alive = game.candidates
    words = [
        make("li", censored(word) if word in alive else make("del", censored(word)))
        for word in game.words
    ]
    return change("#choices", words)
