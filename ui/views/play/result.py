"""How a game ended, for the player and for a page that embeds this one."""

from collections.abc import Iterator

from ui.model.formats import number
from ui.model.phrases import named_word, sentences
from ui.model.round import Round
from ui.platform import site
from ui.platform.nodes import Change, change, say, show
from ui.platform.phrase import Phrase


def changes(current: Round) -> Iterator[Change]:
    """The result's card in place of the keys, once the game is over."""
    yield show("#result", current.is_over)
    yield show("#keys, #typing, #new-game", not current.is_over)
    if not current.is_over:
        return
    is_daily = bool(current.settings.daily)
    yield say("#result-title", Phrase(f"result.{current.game.status}"))
    yield say("#again", Phrase("daily.again" if is_daily else "result.again"))
    yield say("#change", Phrase("board.new" if is_daily else "result.change"))
    yield show("#call", current.is_secret)
    yield show("#result-actions, #result-note", not current.is_secret)
    yield change("#result-note", [] if current.is_secret else sentences(_notes(current)))


def tell_parent(finished: Round) -> None:
    """Send the message that docs/teaching.md describes."""
    game = finished.game
    site.tell_parent(
        type="result",
        status=game.status,
        word=named_word(game),
        moves="".join(game.guessed),
        misses=len(game.misses),
        aided=finished.aided,
        link=site.address(finished.query(with_moves=True)),
    )


def _notes(finished: Round) -> list[Phrase]:
    """Whether the host was honest, and whether the player was right about that."""
    game, was_honest = finished.game, finished.host == "honest"
    if finished.called_right is not None:
        return [
            Phrase("call.right" if finished.called_right else "call.wrong"),
            Phrase("call.was.honest" if was_honest else "call.was.cheating"),
        ]
    if was_honest:
        return [Phrase(f"result.{game.status}.honest")]
    return [Phrase(f"result.{game.status}.note", n=number(game.count))]
