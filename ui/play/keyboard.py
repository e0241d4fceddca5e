"""The letter keys on the screen. static/js/keys.js listens to them."""

from engine import Game
from ui.browser import apply, fill, find
from ui.letters import glyph, outcome
from ui.nodes import Change, Node, change, make
from ui.phrases import Phrase

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
UNADVISED = change("#keys .advised", class_=None)


def lay_out(alphabet: str) -> None:
    """Fresh keys for a list's letters: the QWERTY rows, then a row of any others."""
    rows = [[letter for letter in row if letter in alphabet] for row in QWERTY]
    rows.append([letter for letter in alphabet if letter not in "".join(QWERTY)])
    first = next(letter for row in rows for letter in row)

    def key(letter: str) -> Node:
        stop = "0" if letter == first else "-1"  # the arrows move it
        return glyph("button", letter, type="button", value=letter, tabindex=stop)

    *upper, last = ([*map(key, row)] for row in rows if row)
    hint = make("button", Phrase("hint.button"), type="button", id="hint")
    fill(find("keys"), *(make("div", *row) for row in (*upper, [*last, hint])))


def draw(game: Game) -> None:
    untried = change(
        "#keys [value]", data_outcome=None, data_label=None, aria_label=None, aria_disabled=None
    )
    apply(UNADVISED, untried, *(_tried(game, letter) for letter in game.guessed))


def after_guess(game: Game) -> list[Change]:
    return [UNADVISED, _tried(game, game.guessed[-1])]


def advise(letter: str) -> None:
    apply(UNADVISED, change(_key(letter), class_="advised"))


def _tried(game: Game, letter: str) -> Change:
    """The key is not disabled outright, which would drop the focus."""
    return change(_key(letter), None, aria_disabled="true", **outcome(game.pattern, letter))


def _key(letter: str) -> str:
    return f"#keys [value='{letter}']"
