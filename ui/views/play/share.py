"""The Share dialog: a result that spoils nothing, and a link that replays the game."""

from collections.abc import Callable

from ui.model.formats import number
from ui.model.round import Round
from ui.model.settings import Settings
from ui.platform import events, page, site
from ui.platform.nodes import change, empty, show
from ui.platform.phrase import Phrase
from ui.widgets import copying

HIT, MISS = "🟪", "⚪"  # they differ in shape too


def connect(current_round: Callable[[], Round]) -> None:
    """Make the dialog work, and the buttons that open it."""
    events.on_press("#share-open, #xray-share", lambda: _open(current_round()))
    copying.connect("#share", status="#share-status")


def _open(current: Round) -> None:
    page.draw(
        show("#share-result-part", current.is_over),
        change("#share-result", value=_result(current) if current.is_over else ""),
        change("#share-link", value=site.address(current.query(with_moves=True))),
        empty("#share-status"),
    )
    page.open_dialog("#share")


def _result(finished: Round) -> str:
    """Four lines: the rules, the hits and misses with no letters, the outcome, and a challenge."""
    game = finished.game
    letters = [after.guessed[-1] for after in finished.positions[1:]]
    outcome = [Phrase(f"share.{game.status}", n=str(len(letters)))]
    if finished.called_right is not None:
        outcome.append(Phrase("share.right" if finished.called_right else "share.wrong"))
    if finished.aided:
        outcome.append(Phrase("share.aided"))
    lines = [
        f"{page.text(Phrase('title'))} · {page.text(_terms(finished.settings))}",
        "".join(HIT if letter in game.pattern else MISS for letter in letters),
        "".join(page.text(phrase) for phrase in outcome),
        site.address(finished.query(with_moves=False)),
    ]
    return "\n".join(lines)


def _terms(settings: Settings) -> Phrase:
    """What was played. A mystery host stays a mystery."""
    if settings.daily:
        return Phrase("daily.dated", date=settings.daily)
    return Phrase(
        "share.terms",
        n=str(settings.length),
        guesses=number(settings.guesses),
        cost=Phrase(f"cost.{settings.cost}"),
        host=Phrase(f"hostname.{settings.host}"),
    )
