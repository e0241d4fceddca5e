"""One game as the page knows it: with its settings, and what the player has done besides guess."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine import Game
from ui.link import query_of
from ui.settings import MYSTERY, Settings

KNOWN = "known"  # in place of a call, when the player goes back after making one


@dataclass(frozen=True)
class Round:
    settings: Settings
    game: Game
    aided: bool = False  # by a hint, undo or X-ray, or by moves from a link
    undone: str = ""  # the letters that redo would play, the next one first
    call: str = ""  # "honest" or "cheating", once the player has said what a mystery host was
    result: str = ""  # what its results are named after, once it has ended for the first time

    def guess(self, text: str) -> Round:
        game = self.settings.after(self.game, text)
        redoes = self.undone[:1] == game.guessed[-1]
        return replace(self, game=game, undone=self.undone[1:] if redoes else "")

    def rewound(self, moves: int) -> Round:
        """The round after only so many of the player's own moves."""
        game = self.positions[moves]
        undone = "".join(self.game.guessed[len(game.guessed) :]) + self.undone
        return replace(self, game=game, aided=True, undone=undone, call=self.call and KNOWN)

    @property
    def positions(self) -> list[Game]:
        """The position before each of the player's own moves, and then this one."""
        opening = len(self.settings.game().guessed) if self.settings.daily else 0
        return self.game.history[opening:]

    @property
    def is_secret(self) -> bool:
        """Whether the page must not give away which host this is."""
        return self.settings.host == MYSTERY and not self.call

    @property
    def called_right(self) -> bool | None:
        return (
            (self.call == "honest") == (self.game.host == "honest")
            if self.call not in ("", KNOWN)
            else None
        )

    def query(self, with_moves: bool) -> str:
        """A link to the same challenge, or with the moves to this very position."""
        moves = "".join(game.guessed[-1] for game in self.positions[1:]) if with_moves else ""
        settings = self.settings if moves else replace(self.settings, answers="")
        return query_of(settings.link() | ({"moves": moves} if moves else {}))
