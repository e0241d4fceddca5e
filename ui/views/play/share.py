"""The Share dialog: a result that spoils nothing, and a link or a file that replays the game."""

from collections.abc import Callable

from ui.model import word_lists
from ui.model.link import parameters, short_query
from ui.model.round import Round
from ui.model.sharing import shared
from ui.platform import clipboard, events, files, page, site
from ui.platform.nodes import change, empty, show
from ui.platform.phrase import Phrase
from ui.storage.results import Results
from ui.widgets import copying, forms, sharing

STATUS = "#share-status"


def connect(current_round: Callable[[], Round], results: Results) -> None:
    """Connect the dialog's buttons, and those that open it."""
    events.on_press("#share-open", lambda: _open(results.round_that_counts(current_round())))
    events.on_press("#xray-share", lambda: _open(current_round()))
    events.on_press("#share-send", lambda: clipboard.send(page.value("#share-result")))
    events.on_press("#share-file", lambda: _save_file(results.round_that_counts(current_round())))
    copying.connect("#share", status=STATUS)


def _open(current: Round) -> None:
    replay = _address(current.query(with_moves=True))
    said = (
        sharing.why_no_link(word_lists.portable({"words": current.settings.words}))
        or sharing.warning()
    )
    page.draw(
        show("#share-result-part", current.is_over),
        show("#share-send", clipboard.can_share()),
        change("#share-result", value=_text(current) if current.is_over else ""),
        change("#share-link", value=replay),
        show("#share-link-part", bool(replay)),
        show("#share-file", not replay),
        change("#share-warning", [said] if said else [], hidden=not said),
        empty(STATUS),
    )
    page.open_dialog("#share")


def _address(query: str) -> str:
    """A link that works on other devices too, or "" if there can be none."""
    portable = word_lists.portable(parameters(query))
    return site.address(short_query(portable)) if portable and site.has_address() else ""


def _text(finished: Round) -> str:
    """Four lines: the game, the hits and misses with no letters, the outcome, and a challenge."""
    terms, row, outcome, query = shared(finished)
    lines = [
        f"{page.text(Phrase('title'))} · {page.text(terms)}",
        row,
        "".join(page.text(phrase) for phrase in outcome),
    ]
    if challenge := _address(query):
        lines.append(page.text(Phrase("share.challenge", link=challenge)))
    return "\n".join(lines)


async def _save_file(current: Round) -> None:
    """Download the same game as a file, with the score to beat if it is over."""
    query = shared(current).query if current.is_over else current.query(with_moves=True)
    if made := await sharing.file_for(parameters(query), STATUS):
        files.save(f"{page.text(Phrase('title'))}.html", made[1], "text/html")
        forms.tell(STATUS, Phrase("share.file.done"))
