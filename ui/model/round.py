"""One game as the page knows it: with its settings, and what the player has done besides guess."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine import Game
from ui.model.link import query_of
from ui.model.settings import Settings

KNOWN = "known"  # in place of a call, when the player goes back after making one


@dataclass(frozen=True)
class Round:
    """A game and its story. Like a `Game`, it never changes: each step returns a new one."""

    settings: Settings
    game: Game
    aided: bool = False  # by a hint, undo or X-ray, or by moves from a link
    undone: str = ""  # the letters that redo would play, the next one first
    call: str = ""  # "honest" or "cheating", once the player has said what a mystery host was
    result: str = ""  # what its results are named after, once it has ended for the first time

    def guess(self, letter: str) -> Round:
        """The round after one more guess. Raises `BadInput` if the guess cannot be played."""
        game = self.settings.after(self.game, letter)
        is_redo = self.undone[:1] == game.guessed[-1]
        return replace(self, game=game, undone=self.undone[1:] if is_redo else "")

    def rewound(self, moves: int) -> Round:
        """The round after only so many of the player's own moves."""
        game = self.positions[moves]
        undone = "".join(self.game.guessed[len(game.guessed) :]) + self.undone
        return replace(self, game=game, aided=True, undone=undone, call=KNOWN if self.call else "")

    @property
    def positions(self) -> list[Game]:
        """The position before each of the player's own moves, and then this one."""
        opening = len(self.settings.game().guessed) if self.settings.daily else 0
        return self.game.history[opening:]

    @property
    def is_over(self) -> bool:
        """Whether the game has been won or lost."""
        return self.game.status != "playing"

    @property
    def is_secret(self) -> bool:
        """Whether the page must not give away which host this is."""
        return self.settings.opponent.is_mystery and not self.call

    @property
    def host(self) -> str:
        """The name of whoever really answers, even if that is still a secret."""
        return self.settings.host if self.settings.opponent.runs_code else self.game.host

    @property
    def called_right(self) -> bool | None:
        """Whether the player saw through a mystery host, or None if there is no call to judge."""
        if self.call in ("", KNOWN):
            return None
        return (self.call == "honest") == (self.host == "honest")

    def query(self, with_moves: bool) -> str:
        """A link to the same challenge or, with the moves, to this very position."""
        moves = "".join(game.guessed[-1] for game in self.positions[1:])
        if with_moves and moves:
            return query_of(self.settings.link() | {"moves": moves})
        return query_of(replace(self.settings, answers="").link())
