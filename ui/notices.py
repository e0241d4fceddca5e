"""Notices at the top of the page, which stay until they are dismissed."""

from ui import browser
from ui.browser import fill, find, mark, on, say
from ui.nodes import Node, make
from ui.phrases import Phrase, quote
from ui.transfer import Sandboxed, Unreachable

_showing: list[Node] = []


def connect() -> None:
    on("notices-close", "click", lambda _: clear())
    browser.error_handlers.append(_report)


def tell(phrase: Phrase) -> None:
    find("notices").hidden = False
    if (notice := make("p", phrase)) not in _showing:
        _showing.append(notice)
        fill(find("notice-list"), *_showing)


def clear() -> None:
    _showing.clear()
    find("notices").hidden = True
    fill(find("notice-list"))


def progress(share: float) -> None:
    """How far a link's word list has been read, in the bar that shows the page loading."""
    say(find("load-step"), Phrase("lists.reading"))
    mark(find("progress"), value=str(share))


def _report(error: Exception) -> bool:
    expected = {Unreachable: "notice.download", Sandboxed: "notice.sandboxed"}.get(type(error))
    tell(Phrase(expected or "notice.error", detail=quote(repr(error))))
    return bool(expected)
