"""The one layer over the browser. Text goes into the page only as text, never as markup."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from ui.nodes import Attribute, Child, content, html_attributes, to_json
from ui.phrases import Phrase
from ui.records import Shelf

if TYPE_CHECKING:
    from dom import Element, Event, Worker

_shell = window.shell  # see static/js/

tab: Shelf = _shell.tab
device: Shelf = _shell.device
error_handlers: list[Callable[[Exception], None]] = []


def query() -> str:
    return window.location.search


def remember_in_address(name: str, value: str) -> None:
    _shell.rememberInAddress(name, value)


def address(query: str) -> str:
    """A whole link to this page."""
    return f"{window.location.origin}{window.location.pathname}?{query}"


def is_framed() -> bool:
    return _shell.framed


def languages() -> list[str]:
    return list(_shell.languages)


def release() -> str:
    """The folder of this release's files, which is also its name."""
    return _shell.release.folder


def ready() -> None:
    """Tell the page that Python accepts guesses."""
    _shell.ready()


def refresh_appearance() -> None:
    _shell.applyAppearance()


def hold_updates(playing: bool) -> None:
    """Keep a new release waiting while a game is in progress."""
    _shell.setPlaying(playing)


def find(element_id: str) -> Element:
    return document.getElementById(element_id)


def find_all(selector: str) -> list[Element]:
    return list(document.querySelectorAll(selector))


def mark(element: Element, **attributes: Attribute) -> None:
    """Set attributes, named as for `make`. None removes one."""
    _shell.mark(element, to_json(html_attributes(attributes)))


def fill(element: Element, *children: Child) -> None:
    """Replace an element's content in one step, which a screen reader announces once."""
    _shell.fill(element, to_json(content(*children)))


def say(element: Element, phrase: Phrase) -> None:
    """Give an element its text. It follows the page's language from then on."""
    mark(element, data_text=phrase)


def text(phrase: Phrase) -> str:
    """A phrase in the language that the page is in now."""
    return _shell.text(phrase.key, window.JSON.parse(to_json(phrase.values)))


def on(element_id: str | None, kind: str, handler: Callable[[Event], object]) -> None:
    """Listen on an element, or with None on the whole page. The handler may be async."""

    async def handle(event: Event) -> None:
        if asyncio.iscoroutine(outcome := handler(event)):
            await outcome

    def listener(event: Event) -> None:
        start(handle(event))

    target = find(element_id) if element_id else document.documentElement
    target.addEventListener(kind, create_proxy(listener))


def on_press(button_id: str, action: Callable[[], object]) -> None:
    """Enter in a form presses its button too. A sandboxed frame would swallow a submit event."""

    def press(event: Event) -> object:
        event.preventDefault()
        return action()

    on(button_id, "click", press)


def on_choice(group_id: str, action: Callable[[str], object]) -> None:
    """One listener for all the buttons in a group. `action` gets the value of the one pressed."""

    def press(event: Event) -> object:
        button = event.target.closest("button[value]")
        return action(button.value) if button else None

    on(group_id, "click", press)


def announce(kind: str) -> None:
    """Tell whoever listens on the whole page."""
    document.documentElement.dispatchEvent(window.Event.new(kind))


def start(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Run `work` at once as far as its first wait, and the rest later. An error is reported."""

    async def reported() -> None:
        try:
            await work
        except Exception as error:
            for report in error_handlers:
                report(error)
            raise

    loop = asyncio.get_event_loop()
    return asyncio.Task(reported(), loop=loop, eager_start=True)  # type: ignore[call-arg]


def start_worker() -> Worker | None:
    """A second Python, unless the browser refuses."""
    return _shell.startWorker()


def view() -> str:
    """The name of the view that is showing."""
    return document.documentElement.getAttribute("data-view")


def dialog_is_open() -> bool:
    return bool(find_all("dialog[open]"))
