"""Listen to the user. Every action may be a plain function or an async one.

A listener is never removed, so listen once, on elements that are never drawn again.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from ui.platform import tasks
from ui.platform.browser import callback, element, shell, to_js, window
from ui.platform.files import File

if TYPE_CHECKING:
    from dom import Event

# News that concerns the whole page.
Signal = Literal[
    "view",  # another view is showing
    "appearance",  # the language or the theme may have changed
    "undisguised",  # the teacher has dropped the disguise
]


def on(selector: str, kind: str, action: Callable[[], object]) -> None:
    """Act on one kind of event, such as "input" or "toggle"."""
    _listen(selector, kind, lambda _: action())


def on_signal(signal: Signal, action: Callable[[], object]) -> None:
    """Act on some news from the scripts in static/js/boot/."""
    on("html", signal, action)


def on_stored(action: Callable[[str], object]) -> None:
    """Act when another tab changes a stored text. `action` gets its name, or "" for any."""
    _listen("html", "stored", lambda event: action(event.detail))


def send_input(selector: str) -> None:
    """Tell a field's listeners that it has changed, as if the user had changed it."""
    element(selector).dispatchEvent(window().Event.new("input", to_js({"bubbles": True})))


def on_press(selector: str, action: Callable[[], object]) -> None:
    """Act when a button is pressed, or when Enter is pressed in the form that it submits."""

    def press(event: Event) -> object:
        event.preventDefault()  # the form is never submitted: a sandboxed frame would forbid that
        return action()

    _listen(selector, "click", press)


def on_single_press(selector: str, action: Callable[[], object]) -> None:
    """As `on_press`, but the second half of a double click does not count."""
    _listen(selector, "click", lambda event: None if event.detail == 2 else action())


def on_choice(selector: str, action: Callable[[str], object]) -> None:
    """Act when any button with a value is pressed inside an element. `action` gets the value."""

    def press(event: Event) -> object:
        button = event.target.closest("button[value]")
        return action(button.value) if button else None

    _listen(selector, "click", press)


def on_single_choice(selector: str, action: Callable[[str], object]) -> None:
    """As `on_choice`, but a double click counts once, even if its first half removed the button."""

    def press(event: Event) -> object:
        button = event.target.closest("button[value]")
        return action(button.value) if button and event.detail < 2 else None

    _listen(selector, "click", press)


def on_point(selector: str, action: Callable[[str], object]) -> None:
    """Follow the pointer and the focus among the buttons inside an element.

    `action` gets the value of the button that is reached, or "" on leaving the element. A finger
    hides what it points at, so lifting it does not count as leaving.
    """

    def arrive(event: Event) -> object:
        return action(event.target.value) if event.target.matches("button") else None

    _listen(selector, "pointerover", arrive)
    _listen(selector, "pointerleave", lambda event: event.pointerType == "touch" or action(""))
    _listen(selector, "focusin", arrive)
    on(selector, "focusout", lambda: action(""))


def on_edit(selector: str, action: Callable[[str], object]) -> None:
    """Act when a field inside an element is edited. `action` gets the field's id."""
    _listen(selector, "input", lambda event: action(event.target.id))


def keep_edits_inside(selector: str) -> None:
    """Hide the edits of the fields inside an element from the form around it."""
    _listen(selector, "input", lambda event: event.stopPropagation())


def on_key(selector: str, action: Callable[[str], bool]) -> None:
    """Act on a key inside an element. `action` gets its name, and returns whether it took it."""

    def press(event: Event) -> None:
        if not event.isComposing and action(event.key):
            event.preventDefault()

    _listen(selector, "keydown", press)


def on_leaving(is_work_unsaved: Callable[[], bool]) -> None:
    """Have the browser ask before the page is closed or reloaded, if work would be lost."""

    def leave(event: Event) -> None:
        if is_work_unsaved():
            event.preventDefault()

    window().addEventListener("beforeunload", callback(leave))


def on_keys(guess: Callable[[str], None], hint: Callable[[], None]) -> None:
    """Listen for guesses, in any of the ways in static/js/page/keys.js, and for the Hint key."""
    shell().onKeys(callback(guess), callback(hint))


def on_printed(action: Callable[[str, bool], object]) -> None:
    """Hear what a worker prints. `action` gets the text, and whether the rest was cut off."""
    _listen("html", "printed", lambda event: action(event.detail.text, event.detail.isCut))


def on_file(selector: str, action: Callable[[File], object]) -> None:
    """Act when a file is picked with a file input."""

    def picked(event: Event) -> object:
        file = File.first_of(event.target.files)
        event.target.value = ""  # so that the same file can be picked again
        return action(file) if file else None

    _listen(selector, "change", picked)


def on_drop(action: Callable[[File], object], except_on: str) -> None:
    """Act when a file is dropped anywhere on the page, except on one element."""

    def accept(event: Event) -> bool:
        is_ours = "Files" in event.dataTransfer.types and not event.target.closest(except_on)
        if is_ours:
            event.preventDefault()
        return is_ours

    def drop(event: Event) -> object:
        file = File.first_of(event.dataTransfer.files) if accept(event) else None
        return action(file) if file else None

    _listen("html", "dragover", accept)
    _listen("html", "drop", drop)


def on_drop_of(selector: str, suffixes: tuple[str, ...], action: Callable[[File], object]) -> None:
    """Act when a lone file of some kinds is dropped on an element. No other listener gets it."""

    def drop(event: Event) -> object:
        dropped = event.dataTransfer.files
        if dropped.length != 1 or not dropped.item(0).name.lower().endswith(suffixes):
            return None
        event.preventDefault()
        event.stopPropagation()
        return action(File(dropped.item(0)))

    _listen(selector, "drop", drop)


def _listen(selector: str, kind: str, handler: Callable[[Event], object]) -> None:
    async def handle(event: Event) -> None:
        outcome = handler(event)
        if asyncio.iscoroutine(outcome):
            await outcome

    def listener(event: Event) -> None:
        tasks.start(handle(event))

    if not shell().listen(selector, kind, listener):
        raise LookupError(f"there is no {selector} to listen on")
