"""The state of the Play view, and the next state after each thing that can happen in it.

>>> settings = Settings("nine", length=4, guesses=7)
>>> state = PlayState().entered(Round(settings, settings.game()))
>>> state = state.guessed(state.round.guess("e"))
>>> state.round.game.left, state.round.aided
(6, False)
>>> state.with_xray(True).round.aided
True
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from engine import Game
from engine.index import masked
from ui.model import phrases
from ui.model.formats import capital, number
from ui.model.hint import Advice
from ui.model.phrases import HYPHEN, StatusLine
from ui.model.round import Round
from ui.model.settings import Settings
from ui.platform.phrase import Phrase


class Note(NamedTuple):
    """Something to say in place of the host's last reply."""

    kind: Literal["refusal", "advice"]
    phrase: Phrase


class Challenge(NamedTuple):
    """A friend's score on one deal."""

    deal: dict[str, str]  # the parameters of its link
    to_beat: str


@dataclass(frozen=True)
class PlayState:
    """All that the board and the Play view show follows from this."""

    panel: Literal["loading", "setup", "board"] = "loading"
    last_round: Round | None = None  # None until a game has begun
    xray_is_on: bool = False
    is_disguised: bool = False  # as plain Hangman
    link_seed: int | None = None  # for the first game
    challenge: Challenge | None = None
    note: Note | None = None
    advised: str = ""  # the letter of the last hint
    aside: StatusLine = field(default_factory=StatusLine)  # which a lesson adds to the host's reply

    @property
    def round(self) -> Round:
        """The round on the board. Ask for it only once a game has begun."""
        if self.last_round is None:
            raise LookupError("no game has begun")
        return self.last_round

    @property
    def accepts_guesses(self) -> bool:
        """Whether a game is showing and is still going on."""
        return self.panel == "board" and not self.round.is_over

    @property
    def offers_xray(self) -> bool:
        """Whether the X-ray's switch is there. It would give a mystery host away."""
        return self.panel == "board" and not self.round.is_secret

    @property
    def shows_xray(self) -> bool:
        """Whether the X-ray's panel is showing."""
        return self.xray_is_on and self.offers_xray and not self.is_disguised

    @property
    def shows_count(self) -> bool:
        """Whether the board says how many words are left."""
        settings = self.round.settings
        return (settings.count == "1" or settings.is_hidden_deal) and not self.is_disguised

    @property
    def to_beat(self) -> str:
        """A friend's score, if the round on the board is the deal that they played."""
        return self._to_beat_in(self.round)

    @property
    def is_challenge_open(self) -> bool:
        """Whether the round on the board is a friend's deal, and has not been won."""
        return bool(self.to_beat) and self.round.official.status != "won"

    def _to_beat_in(self, current: Round) -> str:
        is_theirs = self.challenge and self.challenge.deal == current.settings.link()
        return self.challenge.to_beat if self.challenge and is_theirs else ""

    @property
    def shown_word(self) -> str | None:
        """The word that fills the blanks. When playing on, it stays until it is dropped."""
        game, loss = self.round.game, self.round.loss
        if loss and not self.round.is_over and _fits(loss.alibi, game):
            return phrases.named_word(loss)
        return self.round.letters_in(self.round.answer) or None

    @property
    def shown_pattern(self) -> str:
        """The pattern, with the marks of a phrase in their places."""
        pattern = iter(self.round.game.pattern)
        shape = self.round.shape.replace("-", HYPHEN)
        return "".join(next(pattern) if mark == "_" else mark for mark in shape)

    @property
    def spelled(self) -> list[Phrase]:
        """The pattern for a screen reader, a word at a time. At the end it is the whole answer."""
        shown = self.round.answer.replace("-", HYPHEN) or self.shown_pattern
        return [phrases.spelled(word) for word in re.split(r" (?=\S*[-*\w])", shown)]

    @property
    def reply(self) -> list[Phrase]:
        """The host's answer to the last guess, or an invitation to make the first."""
        current, game, loss = self.round, self.round.game, self.round.loss
        if len(current.positions) == 1 and current.settings.is_dealt:
            is_small = current.settings.is_small_puzzle
            return [Phrase("daily.task" if is_small else f"guess.first.{game.rules.cost}")]
        if not loss:
            return [phrases.reply(game)]
        if game.guessed == loss.guessed:
            return [Phrase("on.first")]
        if _fits(loss.alibi, current.positions[-2]) and not _fits(loss.alibi, game):
            return [phrases.reply(game), Phrase("on.caught", word=self.claim)]
        return [phrases.reply(game)]

    @property
    def claim(self) -> str:
        """The word that the host named at the end of the official game, in capitals."""
        return capital(
            phrases.named_word(self.round.official) or "", self.round.game.words.alphabet
        )

    @property
    def spoken(self) -> list[Phrase]:
        """For a screen reader, all that a sighted player takes in at a glance after a guess."""
        current, game = self.round, self.round.game
        if current.answer:
            return [Phrase(f"spoken.{current.ending}", word=current.answer)]
        said = self.spelled
        if not current.loss:
            said.append(phrases.left(game))
        if self.shows_count:
            said.append(Phrase("spoken.count", n=number(game.count)))
        return said

    @property
    def shows_review(self) -> bool:
        """Whether a game has ended, with nothing about it still a secret."""
        return self.panel == "board" and self.round.is_over and not self.round.is_secret

    def for_new_game(self, settings: Settings, fresh_seed: int) -> Settings:
        """The settings with the seed for a new game: the link's at first, and later a fresh one."""
        if settings.daily:
            return settings
        seed = fresh_seed if self.link_seed is None else self.link_seed
        return replace(settings, seed=seed, answers="")

    def at_setup(self) -> PlayState:
        """The set-up takes the place of the board."""
        return replace(self, panel="setup")

    def entered(self, current: Round) -> PlayState:
        """A round comes onto the board, whether it is new or was left earlier."""
        return replace(self, panel="board", link_seed=None).with_round(current)

    def wants_xray_off(self, current: Round) -> bool:
        """Whether a round is played for a score that an X-ray, left on from before, would spoil."""
        is_scored = current.settings.is_dealt or bool(self._to_beat_in(current))
        return self.xray_is_on and is_scored and not current.aided and not current.is_over

    def played_on(self) -> PlayState:
        """The player carries on after a loss."""
        return self.with_round(self.round.played_on())

    def guessed(self, after: Round) -> PlayState:
        """The host has answered. Help that the player took while it was thinking still counts."""
        return self.with_round(replace(after, aided=self.round.aided))

    def refused(self, reason: Phrase) -> PlayState:
        """A guess was not taken, and cost nothing."""
        return replace(self, note=Note("refusal", reason))

    def helped(self) -> PlayState:
        """The player has asked for a hint."""
        return replace(self, last_round=replace(self.round, aided=True))

    def hinted(self, advice: Advice) -> PlayState:
        """A hint has been worked out. If it comes with a new line, the round remembers that."""
        current = self.round
        if advice.line not in ("", current.line_ahead):
            current = current.with_line(advice.line)
        note = Note("advice", advice.reason)
        return replace(self, last_round=current, note=note, advised=advice.letter)

    def retried(self, moves: int, line: str) -> PlayState:
        """The player goes back to where the review has found a line, which Hint will follow."""
        state = self.with_round(self.round.rewound(moves).with_line(line))
        return replace(state, note=Note("advice", Phrase("hint.retry", n=str(moves + 1))))

    def rewound(self, moves: int) -> PlayState:
        """The player goes back to the position after so many of their moves."""
        return self.with_round(self.round.rewound(moves))

    def undone(self) -> PlayState:
        """The player takes back their last move, if they have made one."""
        moves = len(self.round.positions) - 1
        return self.rewound(moves - 1) if moves else self

    def called(self, call: str) -> PlayState:
        """The player says that the mystery host was "honest" or "cheating"."""
        return self.with_round(replace(self.round, call=call))

    def with_xray(self, is_on: bool) -> PlayState:
        """The X-ray's switch has been turned."""
        return replace(self, xray_is_on=is_on).with_round(self.round)

    def undisguised(self) -> PlayState:
        """The teacher has dropped the disguise."""
        state = replace(self, is_disguised=False)
        return state.with_round(self.round) if self.panel == "board" else state

    def with_round(self, current: Round) -> PlayState:
        """The round has changed. Its end drops the disguise, and an open X-ray counts as help."""
        is_disguised = self.is_disguised and not current.is_over
        state = replace(self, last_round=current, is_disguised=is_disguised, note=None, advised="")
        return state.helped() if state.shows_xray and not current.is_over else state


def _fits(word: str, game: Game) -> bool:
    """Whether a word fits every answer that a game has had."""
    return masked(game.words.as_keys(word), game.guessed) == game.keyed
