"""The ways to guess: keys on the screen, a real keyboard, and a field for a phone's own."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine import Game
from ui.browser import dialog_is_open, fill, find, find_all, make, mark, on, view
from ui.letters import show_outcome

if TYPE_CHECKING:
    from dom import Event

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
INPUT_METHOD = 229  # the key code of a key whose text an input method will send later


def connect(guess: Callable[[str], object]) -> None:
    """Call `guess` with whatever the player enters. Judging it is the engine's job."""

    def click(event: Event) -> None:
        if event.target.matches("[value]"):
            guess(event.target.value)

    def press(event: Event) -> None:
        if not hasattr(event, "key"):  # a browser's autofill sends a keydown with no key
            return
        if event.repeat and event.key == "Enter":
            event.preventDefault()  # or the last guess would run on into "Play again"
        if _is_meant_for_something_else(event):
            return
        if event.keyCode == INPUT_METHOD:
            find("letter").focus()
        elif len(event.key.strip()) == 1:  # not the space bar, nor a named key such as "Tab"
            guess(event.key)

    def take_text(event: Event) -> None:
        if not getattr(event, "isComposing", False):
            text, event.target.value = event.target.value, ""
            if text:
                guess(text)

    on("keys", "click", click)
    on(None, "keydown", press)
    on("letter", "input", take_text)
    on("letter", "compositionend", take_text)


def lay_out(alphabet: str) -> None:
    """Fresh keys for a list's letters: the QWERTY rows, then a row of any others."""
    rows = [[letter for letter in row if letter in alphabet] for row in QWERTY]
    rows.append([letter for letter in alphabet if letter not in "".join(QWERTY)])
    keys = [[make("button", key, type="button", value=key) for key in row] for row in rows]
    *upper, last = filter(None, keys)
    fill(find("keys"), *(make("div", *row) for row in (*upper, [*last, find("hint")])))


def draw(game: Game, advised: str | None = None) -> None:
    """Mark the tried keys. They are not disabled outright, which would drop the focus."""
    for key in find_all("#keys [value]:not([data-outcome])"):
        key.classList.toggle("advised", key.value == advised)
        if key.value in game.guessed:
            mark(show_outcome(key, game.pattern, key.value), aria_disabled="true")


def _is_meant_for_something_else(event: Event) -> bool:
    is_shortcut = event.ctrlKey or event.metaKey or event.altKey
    in_a_field = event.target.matches("input, select, textarea")
    return is_shortcut or event.isComposing or in_a_field or dialog_is_open() or view() != "play"
