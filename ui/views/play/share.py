"""The Share dialog: a result that spoils nothing, and a link that replays the game."""

from collections.abc import Callable

from ui.model import sharing
from ui.model.round import Round
from ui.platform import clipboard, events, page, site
from ui.platform.nodes import change, empty, show
from ui.platform.phrase import Phrase
from ui.storage.results import Results
from ui.widgets import copying


def connect(current_round: Callable[[], Round], results: Results) -> None:
    """Make the dialog work, and the buttons that open it."""
    events.on_press("#share-open", lambda: _open(results.round_that_counts(current_round())))
    events.on_press("#xray-share", lambda: _open(current_round()))
    events.on_press("#share-send", lambda: clipboard.send(page.value("#share-result")))
    copying.connect("#share", status="#share-status")


def _open(current: Round) -> None:
    page.draw(
        show("#share-result-part", current.is_over),
        show("#share-send", clipboard.can_send()),
        change("#share-result", value=_text(current) if current.is_over else ""),
        change("#share-link", value=site.address(current.query(with_moves=True))),
        empty("#share-status"),
    )
    page.open_dialog("#share")


def _text(finished: Round) -> str:
    """Four lines: the game, the hits and misses with no letters, the outcome, and a challenge."""
    terms, row, outcome, query = sharing.shared(finished)
    lines = [
        f"{page.text(Phrase('title'))} · {page.text(terms)}",
        row,
        "".join(page.text(phrase) for phrase in outcome),
        page.text(Phrase("share.challenge", link=site.address(query))),
    ]
    return "\n".join(lines)
