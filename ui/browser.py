"""The one layer over the browser. Text goes into the page only as text, never as markup."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from traceback import format_exc
from typing import TYPE_CHECKING, Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from ui.nodes import Attribute, Change, Child, content, html_attributes, to_json
from ui.phrases import Phrase
from ui.records import Shelf

if TYPE_CHECKING:
    from dom import Channel, Element, Event

_shell = window.shell  # see static/js/
_found: dict[str, Element] = {}  # each look-up would make a new proxy, which is slow

tab: Shelf = _shell.tab
device: Shelf = _shell.device
bulk = _shell.bulk
error_handlers: list[Callable[[Exception], bool]] = []  # each says if the error is dealt with


def query() -> str:
    return window.location.search


def remember_in_address(name: str, value: str) -> None:
    _shell.rememberInAddress(name, value)


def address(query: str) -> str:
    """A whole link to this page."""
    return f"{window.location.href.partition('#')[0].partition('?')[0]}?{query}"


def is_framed() -> bool:
    return _shell.framed


def languages() -> list[str]:
    return list(_shell.languages)


def language() -> str:
    """The one that the page is in now."""
    return document.documentElement.getAttribute("lang")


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
    if not (known := _found.get(element_id)) or not known.isConnected:
        _found[element_id] = document.getElementById(element_id)
    return _found[element_id]


def find_all(selector: str) -> list[Element]:
    return list(document.querySelectorAll(selector))


def mark(element: Element, **attributes: Attribute) -> None:
    """Set attributes, named as for `make`. None or False removes one."""
    _shell.mark(element, to_json(html_attributes(attributes)))


def fill(element: Element, *children: Child) -> None:
    """Replace an element's content in one step, which a screen reader announces once."""
    _shell.fill(element, to_json(content(*children)))


def apply(*changes: Change) -> None:
    """Make many changes in one call. Children that are right already stay, to spare layout."""
    _shell.apply(to_json(changes))


async def painted() -> None:
    await _shell.painted()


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


def on_keys(guess: Callable[[str], None], hint: Callable[[], None]) -> None:
    """`guess` gets whatever the player enters, in any of the ways in static/js/keys.js."""
    _shell.onKeys(create_proxy(guess), create_proxy(hint))


def announce(kind: str, element: Element | None = None) -> None:
    """Send an event from an element, or to whoever listens on the whole page."""
    event = window.Event.new(kind, to_js({"bubbles": True}))
    (element or document.documentElement).dispatchEvent(event)


def focus(element_id: str) -> None:
    """In someone else's page, that page decides where it is scrolled to."""
    find(element_id).focus(to_js({"preventScroll": has_flag("embed")}))


def bring_into_view(element_id: str) -> None:
    focus(element_id)
    if not has_flag("embed"):
        find(element_id).scrollIntoView()


def reveal(element_id: str) -> None:
    """Scroll no further than is needed to show an element. The focus stays where it is."""
    if not has_flag("embed"):
        find(element_id).scrollIntoView(to_js({"block": "nearest"}))


def has_flag(name: str) -> bool:
    """Whether the link's `embed`, `lock` or `plain` is in force."""
    return document.documentElement.hasAttribute(f"data-{name}")


def set_flag(name: str, is_on: bool) -> None:
    document.documentElement.toggleAttribute(f"data-{name}", is_on)


def unmask() -> None:
    _shell.unmask()


def tell_parent(**message: object) -> None:
    _shell.tellParent(to_json(message))


def show_view(name: str) -> None:
    _shell.showView(name)


def print_page() -> None:
    window.print()


def user_agent() -> str:
    return str(window.navigator.userAgent)


def is_one_file() -> bool:
    return hasattr(_shell, "oneFile")


def has_workers() -> bool:
    return window.origin != "null" and not is_one_file() and hasattr(window, "Worker")


def start(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Run `work` at once as far as its first wait, and the rest later. An error is reported."""

    async def reported() -> None:
        try:
            await work
        except asyncio.CancelledError:
            pass  # or the task would keep it, and with it all that `work` held, in a cycle
        except Exception as error:
            if not any(report(error) for report in error_handlers):
                window.console.error(format_exc())

    loop = asyncio.get_event_loop()
    return asyncio.Task(reported(), loop=loop, eager_start=True)  # type: ignore[call-arg]


def start_worker() -> Channel | None:
    """A second Python, unless the browser refuses."""
    return _shell.startWorker()


def view() -> str:
    """The name of the view that is showing."""
    return document.documentElement.getAttribute("data-view")
