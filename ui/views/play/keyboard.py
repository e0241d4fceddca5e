"""The changes that show the letter keys. static/js/page/keys.js listens to them."""

from collections.abc import Iterator

from engine import Game
from ui.model.play import PlayState
from ui.platform.nodes import Change, Node, change, make
from ui.platform.phrase import Phrase
from ui.widgets import letters

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def layout(alphabet: str) -> Change:
    """Fresh keys for a list's letters: the QWERTY rows, then a row of any others, and Hint."""
    rows = [[letter for letter in row if letter in alphabet] for row in QWERTY]
    rows.append([letter for letter in alphabet if letter not in "".join(QWERTY)])
    rows = [row for row in rows if row]

    def key(letter: str) -> Node:
        tab_order = "0" if letter == rows[0][0] else "-1"  # Tab stops at one, and arrows move on
        return letters.letter_node(
            "button", letter, type="button", value=letter, tabindex=tab_order
        )

    keys = [[key(letter) for letter in row] for row in rows]
    keys[-1].append(make("button", Phrase("hint.button"), type="button", id="hint"))
    return change("#keys", [make("div", *row) for row in keys])


def changes(state: PlayState) -> Iterator[Change]:
    """Redraw every key, and the hint's highlight."""
    game = state.round.game
    yield change(
        "#keys [value]", data_outcome=None, data_label=None, aria_label=None, aria_disabled=None
    )
    for letter in game.guessed:
        yield _tried(game, letter)
    yield from advice(state)


def after_guess(state: PlayState) -> Iterator[Change]:
    """Redraw only the guessed key and the hint's highlight."""
    yield _tried(state.round.game, state.round.game.guessed[-1])
    yield from advice(state)


def advice(state: PlayState) -> Iterator[Change]:
    """Highlight the hinted key, and no other."""
    yield change("#keys .advised", class_=None)
    if state.advised:
        yield change(_key(state.advised), class_="advised")


def _tried(game: Game, letter: str) -> Change:
    """Mark a guessed key. It gets `aria-disabled`, since `disabled` would drop the focus."""
    outcome = letters.outcome(letter, is_hit=letter in game.keyed)
    return change(_key(letter), None, aria_disabled="true", **outcome)


def _key(letter: str) -> str:
    return f"#keys [value='{letter}']"
