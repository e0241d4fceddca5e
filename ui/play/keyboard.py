"""The ways to guess: keys on the screen, a real keyboard, and a field for a phone's own."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine import Game
from ui.browser import dialog_is_open, fill, find, find_all, focus, mark, on, on_choice, view
from ui.letters import glyph, outcome
from ui.nodes import Node, make
from ui.phrases import Phrase

if TYPE_CHECKING:
    from dom import Event

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
INPUT_METHOD = 229  # the key code of a key whose text an input method will send later


def connect(guess: Callable[[str], object], hint: Callable[[], object]) -> None:
    """Call `guess` with whatever the player enters. Judging it is the engine's job."""

    def press(event: Event) -> None:
        if not hasattr(event, "key"):  # a browser's autofill sends a keydown with no key
            return
        if event.repeat and event.key == "Enter":
            event.preventDefault()  # or the last guess would run on into "Play again"
        if _is_meant_for_something_else(event):
            return
        if event.keyCode == INPUT_METHOD:
            focus("letter")
        elif len(event.key.strip()) == 1:  # not the space bar, nor a named key such as "Tab"
            guess(event.key)

    def take_text(event: Event) -> None:
        if not getattr(event, "isComposing", False):
            text, event.target.value = event.target.value, ""
            if text:
                guess(text)

    on_choice("keys", guess)
    on("keys", "click", lambda event: event.target.id == "hint" and hint())
    on(None, "keydown", press)
    on("letter", "input", take_text)
    on("letter", "compositionend", take_text)


def lay_out(alphabet: str) -> None:
    """Fresh keys for a list's letters: the QWERTY rows, then a row of any others."""
    rows = [[letter for letter in row if letter in alphabet] for row in QWERTY]
    rows.append([letter for letter in alphabet if letter not in "".join(QWERTY)])
    first = next(letter for row in rows for letter in row)

    def key(letter: str) -> Node:
        stop = "0" if letter == first else "-1"  # static/js/shortcuts.js moves it with the arrows
        return glyph("button", letter, type="button", value=letter, tabindex=stop)

    *upper, last = ([*map(key, row)] for row in rows if row)
    hint = make("button", Phrase("hint.button"), type="button", id="hint")
    fill(find("keys"), *(make("div", *row) for row in (*upper, [*last, hint])))


def draw(game: Game) -> None:
    """Mark the tried keys. They are not disabled outright, which would drop the focus."""
    for key in find_all("#keys .advised"):
        mark(key, class_=None)
    tried = ",".join(f"[value='{letter}']" for letter in ("", *game.guessed))
    for key in find_all(f"#keys [data-outcome]:not({tried})"):  # they have been undone
        mark(key, data_outcome=None, data_label=None, aria_label=None, aria_disabled=None)
    for key in find_all(f"#keys :is({tried}):not([data-outcome])"):
        mark(key, aria_disabled="true", **outcome(game.pattern, key.value))


def advise(letter: str) -> None:
    for key in find_all("#keys [value]"):
        key.classList.toggle("advised", key.value == letter)


def _is_meant_for_something_else(event: Event) -> bool:
    is_shortcut = event.ctrlKey or event.metaKey or event.altKey
    in_a_field = event.target.matches("input:not([type=checkbox]), select, textarea")
    return is_shortcut or event.isComposing or in_a_field or dialog_is_open() or view() != "play"
