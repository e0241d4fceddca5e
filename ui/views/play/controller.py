"""The board on which both games and lessons are played. It takes guesses, and draws a round."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from engine import BadInput
from ui.model import imp, phrases
from ui.model.play import PlayState
from ui.model.round import Round
from ui.platform import events, page
from ui.platform.nodes import Change, change, show
from ui.platform.phrase import Phrase
from ui.views.play import board, keyboard, scene
from ui.views.play.definition import DefinitionLine
from ui.widgets import letters
from ui.work.background import compute
from ui.work.jobs import JobFailed
from ui.work.move_queue import Move, MoveQueue
from ui.work.players import Players


class Board:
    """Its owner is told of each answer, decides the next `state`, and draws what is round it."""

    def __init__(
        self,
        players: Players,
        state: PlayState,
        meanings: Mapping[str, str],
        on_answer: Callable[[Round], None],
        on_hint: Move,
    ) -> None:
        self.state = state
        self.moves = MoveQueue(
            is_playing=lambda: self.state.accepts_guesses,
            on_busy=lambda busy: page.draw(change("#play", data_thinking=busy)),
        )
        self._players, self._on_answer, self._on_hint = players, on_answer, on_hint
        self._is_hinting = False
        self._definition = DefinitionLine(meanings)
        self._is_set_by_teacher = page.has_flag("lesson") or page.has_flag("lock")
        self._status: Change | None = None  # the last one that was drawn
        events.on_keys(
            guess=lambda typed: self.moves.add(partial(self.guess, typed)),
            hint=self._ask_for_hint,
        )

    async def guess(self, typed: str) -> None:
        """Have the host answer a guess, or say why the guess cannot be played."""
        before = self.state.round
        try:
            after = await self._players.answer(before, typed)
            await compute(lambda: after.answer)  # to name a word may take a file
        except BadInput as error:
            self.note(self.state.refused(phrases.refusal(before.game, error)))
        except JobFailed as failure:
            self.note(self.state.refused(failure.reason))
        else:
            self._on_answer(after)

    def note(self, state: PlayState) -> None:
        """Go to a state in which only a hint or a refusal is new."""
        self.state = state
        page.draw(self._new_status(), *keyboard.advice(state))

    def lay_out_keys(self, alphabet: str) -> None:
        """Get ready for rounds that are played with these letters."""
        page.draw(keyboard.layout(alphabet), letters.writing("[data-screen=play]", alphabet))

    def draw(self) -> None:
        """Draw the whole round."""
        page.draw(*board.changes(self.state), *keyboard.changes(self.state))
        if self._wanted_status() != self._status:  # or a screen reader would say it again
            page.draw(self._new_status())
        self.draw_slow_parts()

    def draw_answer(self) -> None:
        """Draw only what a guess changes and is quick to paint. `draw_slow_parts` does the rest."""
        state = self.state
        page.draw(*board.after_guess(state), self._new_status(), *keyboard.after_guess(state))

    def draw_slow_parts(self) -> None:
        """Draw the scene and, at the end, the result's card in place of the keys."""
        current, official = self.state.round, self.state.round.official
        page.draw(
            board.let_tiles_move(),
            *board.aims(self.state),
            show("#result", current.is_over),
            show("#keys, #typing, #new-game", not current.is_over),
            *scene.changes(official.left, official.rules.guesses, official.status, self._act()),
            *scene.scenery(None if self.state.is_disguised else current.settings.level),
        )
        self._definition.draw(current)

    def _ask_for_hint(self) -> None:
        if not self._is_hinting:  # a second press would cut short the search for the first
            self.moves.add(self._hint)

    async def _hint(self) -> None:
        self._is_hinting = True
        try:
            await self._on_hint()
        finally:
            self._is_hinting = False

    def _act(self) -> imp.Act:
        may_speak = not (self._is_set_by_teacher or self.state.is_disguised)
        return imp.act(self.state.round, may_speak)

    def _wanted_status(self) -> Change:
        """The status line, which also gives a screen reader the imp's words."""
        state = self.state
        if line := self._act().line:
            spoken = [*state.aside.spoken, Phrase("imp.says", line=line)]
            state = replace(state, aside=state.aside._replace(spoken=spoken))
        return board.status(state)

    def _new_status(self) -> Change:
        self._status = self._wanted_status()
        return self._status
