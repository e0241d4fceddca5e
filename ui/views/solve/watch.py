"""Watch: the events, and the drawing. The state is in ui/model/watch.py."""

import asyncio
from collections.abc import Iterator
from functools import partial
from random import randrange

from ui.model.phrases import named_word
from ui.model.settings import KINDS, SEEDS
from ui.model.watch import WatchState
from ui.platform import events, page
from ui.platform.nodes import Change, change, empty, say, show
from ui.platform.phrase import Phrase
from ui.platform.site import Unreachable
from ui.views.solve.insight import Insight
from ui.widgets import forms, letters
from ui.work.background import compute
from ui.work.jobs import JobFailed
from ui.work.players import Players
from ui.work.task_slot import TaskSlot

PACE_SECONDS = 0.7  # between guesses, when it plays by itself


class Watch:
    """Turns each event into the next `WatchState`, which it then draws."""

    def __init__(self, insight: Insight, players: Players) -> None:
        self._insight, self._players = insight, players
        self._state = WatchState()
        self._stepping = TaskSlot()
        events.on("#watch-form", "input", _draw_form)
        events.on_press("#watch-start", self._start)
        events.on_press("#watch-step", lambda: self._play(self._state.paused()))
        events.on_press("#watch-run", self._run_or_pause)
        events.on_press("#watch-stop", self._stop)
        events.on_press("#watch-back", lambda: self._jump_to(self._state.stepped_back()))
        events.on_press("#watch-over", self._start_over)

    def show(self, words: str) -> None:
        """Draw the game or the form, for the list of this name."""
        _draw_form()
        self._jump_to(self._state.with_words(words))

    def choose(self, guesser: str) -> None:
        """Go to the form with a guesser chosen, even one that its menu was hiding."""
        page.draw(
            change(f"#watch-guesser [value={guesser}]", hidden=False, disabled=False),
            change("#watch-guesser", value=guesser),
        )
        self._jump_to(self._state.at_form())

    def pause(self) -> None:
        """Stop playing, even in the middle of a step."""
        self._stepping.cancel()
        self._state = self._state.paused()
        page.draw(_run_button(self._state), _thinking(False))

    def _start(self) -> None:
        self._jump_to(self._state.started(forms.read("#watch-form"), randrange(SEEDS)))
        if self._state.games:
            page.focus("#watch-step")
            page.reveal("#watch-tiles")

    def _start_over(self) -> None:
        self._jump_to(self._state.at_form())
        page.focus("#watch")

    def _run_or_pause(self) -> None:
        if self._state.is_running:
            self.pause()
        else:
            self._play(self._state.running())

    def _play(self, state: WatchState) -> None:
        self._state = state
        page.draw(_run_button(state))
        self._stepping.start(self._steps())

    async def _steps(self) -> None:
        """Play one step, and keep playing for as long as the state is running."""
        while self._state.can_step:
            page.draw(_thinking(True))
            try:
                await self._step()
            except JobFailed as failure:
                self._go_to(self._state.failed(failure.reason))
            except Unreachable:
                self._go_to(self._state.paused())
                raise  # and a notice says so
            if not self._state.is_running:
                return
            await asyncio.sleep(PACE_SECONDS)

    async def _step(self) -> None:
        """One guess and its answer. If the guesser's search is cut short, `frequency` chooses."""
        question = self._state.question
        chosen = await self._players.guessers[self._state.guesser](question, _show_progress)
        letter = chosen or question.puzzle().suggest("frequency", question.left, question.cost)
        page.draw(change("#watch-progress", value=None))  # nobody can say how long a host will be
        after = await compute(partial(self._state.game.guess, letter))
        self._go_to(self._state.stepped(after, is_proved=chosen is not None))

    def _stop(self) -> None:
        self.pause()
        page.focus("#watch-step")

    def _jump_to(self, state: WatchState) -> None:
        """Go to a state that is not the next step, and drop any step that is under way."""
        self._stepping.cancel()
        self._go_to(state)

    def _go_to(self, state: WatchState) -> None:
        self._state = state
        page.draw(*_changes(state))
        self._insight.show([state.question.puzzle()] if state.games else [])


def _changes(state: WatchState) -> Iterator[Change]:
    """The changes that draw the whole mode, apart from the form's fields."""
    yield show("#watch-form", not state.games)
    yield show("#watch-board", bool(state.games))
    yield forms.status_line("#watch-status", state.status)
    yield _run_button(state)
    yield _thinking(False)
    if not state.games:
        yield empty("#watch-tiles")
        return
    game = state.game
    terms = Phrase(
        "watch.terms",
        guesser=Phrase(f"guesser.{state.guesser}"),
        host=Phrase(f"host.{state.host}") if state.host else Phrase("watch.yours"),
        cost=Phrase(f"cost.{game.rules.cost}"),
    )
    tiles = letters.tiles(game.pattern, game.guessed, named_word(game))
    unproved = state.unproved_letters
    note = [Phrase("watch.unproved", letters=unproved)] if unproved else []
    yield change("#watch-unproved", note)
    yield say("#watch-terms", terms)
    yield letters.tile_row("#watch-tiles", tiles)
    yield change("#watch-guessed", letters.chips(game.keyed, game.guessed))
    yield change("#watch-status", data_status=game.status)
    yield change("#watch-step, #watch-run", aria_disabled=None if state.can_step else "true")


def _run_button(state: WatchState) -> Change:
    return say("#watch-run", Phrase("watch.pause" if state.is_running else "watch.run"))


def _thinking(is_thinking: bool) -> Change:
    return change("#watch", data_thinking=is_thinking)


def _show_progress(share: float) -> None:
    page.draw(change("#watch-progress", value=str(share)))


def _draw_form() -> None:
    """Describe the chosen guesser, and show the fields that suit a host or a typed word."""
    form = forms.read("#watch-form")
    has_host = bool(form["host"])
    only_for_a_host = ["length", *(name for name in KINDS if KINDS[name].needs_a_host)]
    page.draw(
        say("#watch-guesser-about", Phrase(f"guesser.{form['guesser']}.about")),
        show("#watch-form [data-field=word]", not has_host),
        *(show(f"#watch-form [data-field={name}]", has_host) for name in only_for_a_host),
    )
