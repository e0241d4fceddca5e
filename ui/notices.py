"""Notices at the top of the page, which stay until they are dismissed."""

from ui import browser
from ui.browser import fill, find, on
from ui.nodes import Node, make
from ui.phrases import Phrase, quote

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


def _report(error: Exception) -> None:
    tell(Phrase("notice.error", detail=quote(repr(error))))
