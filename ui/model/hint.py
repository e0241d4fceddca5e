"""A hint, and the reason that the page gives for it."""

from typing import NamedTuple

from engine import Game
from ui.model.formats import capital, percent
from ui.platform.phrase import Phrase


class Advice(NamedTuple):
    """A letter to try, and why."""

    letter: str
    reason: Phrase
    line: str = ""  # letters that beat the game's own host, if any are known. `letter` is the first


def along_line(game: Game, line: str) -> Advice:
    """The first letter of a winning line. The reason warns of a miss, so it asks the host."""
    letter = line[0]
    after = game.guess(letter)
    if after.status == "won":
        key = "hint.line.last"
    elif letter in after.keyed:
        key = "hint.line"
    else:
        key = "hint.line.pass" if after.count == game.count else "hint.line.miss"
    return Advice(letter, Phrase(key, letter=capital(letter, game.words.alphabet)), line)


def hopeless(game: Game, letter: str) -> Advice:
    """The likeliest letter, once it is proved that no letters beat the game's own host."""
    return _with_share("hint.hopeless", game, letter)


def against_any_host(game: Game, letter: str, is_sure: bool | None) -> Advice:
    """A letter that assumes nothing of the host. `is_sure` is None if the search gave up."""
    is_in_all = _share(game, letter) == 1
    if is_sure is None:
        key = "hint.unproved"
    elif is_sure:
        key = "hint.sure.all" if is_in_all else "hint.sure"
    else:
        key = "hint.unsure.all" if is_in_all else "hint.unsure"
    return _with_share(key, game, letter)


def _with_share(key: str, game: Game, letter: str) -> Advice:
    shown, share = capital(letter, game.words.alphabet), percent(_share(game, letter))
    return Advice(letter, Phrase(key, letter=shown, share=share))


def _share(game: Game, letter: str) -> float:
    """The fraction of the candidates that have a letter."""
    return (game.alive & game.index.holding.get(letter, 0)).bit_count() / game.count
