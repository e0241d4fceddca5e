"""Notices at the top of the page, which stay until they are dismissed."""

from ui import browser
from ui.browser import find, make, on, say
from ui.phrases import Phrase, quote


def connect() -> None:
    on("notices-close", "click", lambda _: clear())
    browser.error_handlers.append(_report)


def tell(phrase: Phrase) -> None:
    notices, notice = find("notice-list"), say(make("p"), phrase)
    find("notices").hidden = False
    if notice.textContent not in notices.textContent:
        notices.append(notice)


def clear() -> None:
    find("notices").hidden = True
    find("notice-list").replaceChildren()


def _report(error: Exception) -> None:
    tell(Phrase("notice.error", detail=quote(repr(error))))
