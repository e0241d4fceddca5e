"""Notices at the top of the page, which stay until they are dismissed."""

from collections.abc import Iterator
from contextlib import contextmanager

from ui.model.formats import quote
from ui.platform import events, page, tasks
from ui.platform.files import DownloadBlocked, DownloadUnconfirmed, InsideAnApp
from ui.platform.nodes import change, show
from ui.platform.phrase import Phrase
from ui.platform.site import Unreachable
from ui.widgets.forms import complain, paragraphs

# Errors that are no fault of the code's, each with the key of the phrase that says what to do.
EXPECTED: dict[type[Exception], str] = {
    Unreachable: "notice.download",
    DownloadBlocked: "notice.sandboxed",
    DownloadUnconfirmed: "notice.sandboxed.maybe",
    InsideAnApp: "notice.app",
}

_showing: list[Phrase] = []


def connect() -> None:
    """Make the OK buttons work, and turn every error that nothing else catches into a notice."""
    events.on_press("#notices-close", clear)
    events.on_press(
        "#full-close", lambda: page.draw(change("#full", hidden=True, data_dismissed=True))
    )
    tasks.error_handlers.append(_report)


def tell(phrase: Phrase) -> None:
    """Add a notice, unless it is showing already."""
    if phrase not in _showing:
        _showing.append(phrase)
        _draw()


def withdraw(phrase: Phrase) -> None:
    """Take a notice away, if it is showing."""
    if phrase in _showing:
        _showing.remove(phrase)
        _draw()


def tell_full() -> None:
    """Say that the browser's storage is full, and offer a backup, unless that was dismissed."""
    page.draw(show("#full:not([data-dismissed])"))


@contextmanager
def told_in(status: str) -> Iterator[None]:
    """Show any expected error in a dialog's status line, since a notice would be behind it."""
    try:
        yield
    except tuple(EXPECTED) as error:
        complain(status, Phrase(EXPECTED[type(error)]))


def clear() -> None:
    """Dismiss every notice."""
    _showing.clear()
    _draw()


def _draw() -> None:
    page.draw(show("#notices", bool(_showing)), paragraphs("#notice-list", _showing))


def _report(error: Exception) -> bool:
    """Tell the user about an error, and return whether it was an expected one."""
    key = EXPECTED.get(type(error))
    tell(Phrase(key) if key else Phrase("notice.error", detail=quote(repr(error))))
    return key is not None
