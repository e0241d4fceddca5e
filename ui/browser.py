"""The one layer over the browser. Text goes into the page only as text, never as markup."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from ui.phrases import Phrase
from ui.records import Shelf

if TYPE_CHECKING:
    from dom import Element, Event

_shell = window.shell  # see static/js/

tab: Shelf = _shell.tab
device: Shelf = _shell.device
error_handlers: list[Callable[[Exception], None]] = []


def query() -> str:
    return window.location.search


def languages() -> list[str]:
    return list(_shell.languages)


def ready() -> None:
    """Tell the page that Python accepts guesses."""
    _shell.ready()


def hold_updates(playing: bool) -> None:
    """Keep a new release waiting while a game is in progress."""
    _shell.setPlaying(playing)


def find(element_id: str) -> Element:
    return document.getElementById(element_id)


def find_all(selector: str) -> list[Element]:
    return list(document.querySelectorAll(selector))


def make(tag: str, *children: Element | Phrase | str, **attributes: str | None) -> Element:
    """A new element. In attribute names `_` stands for `-`, and `class_` for `class`."""
    element = document.createElement(tag)
    mark(element, **attributes)
    fill(element, *children)
    return element


def mark(element: Element, **attributes: str | None) -> None:
    """Set attributes, named as for `make`. None removes one."""
    for python_name, value in attributes.items():
        name = python_name.rstrip("_").replace("_", "-")
        if value is None:
            element.removeAttribute(name)
        else:
            element.setAttribute(name, value)


def fill(element: Element, *children: Element | Phrase | str) -> None:
    """Replace an element's content in one step, which a screen reader announces once."""
    nodes = [say(make("span"), child) if isinstance(child, Phrase) else child for child in children]
    element.replaceChildren(*nodes)


def say(element: Element, phrase: Phrase) -> Element:
    """Give an element its text. It follows the page's language from then on."""
    mark(element, data_text=phrase.key, data_values=json.dumps(phrase.values))
    _shell.translate(element)
    return element


def text(phrase: Phrase) -> str:
    """A phrase in the language that the page is in now."""
    return say(make("span"), phrase).textContent


def label(element: Element, phrase: Phrase) -> Element:
    """Give an element its name for screen readers, likewise."""
    mark(element, data_label=phrase.key, data_values=json.dumps(phrase.values))
    _shell.translate(element)
    return element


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


class Worker:
    """A second Python that is doing one job. `receive` gets each text, or None if it fails."""

    def __init__(self, request: str, receive: Callable[[str | None], None]) -> None:
        self._receive = create_proxy(receive)
        self._stop = _shell.startWorker(request, self._receive)

    def close(self) -> None:
        self._stop()
        self._receive.destroy()


def view() -> str:
    """The name of the view that is showing."""
    return document.documentElement.getAttribute("data-view")


def dialog_is_open() -> bool:
    return bool(find_all("dialog[open]"))
