"""The Play view: the set-up, then a game, then its result.

This module handles the events. The state is in ui/model/play.py, and `screen` draws it.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date
from functools import partial
from random import randrange

from engine import BadInput, hint, suggest
from ui.model import phrases
from ui.model.play import PlayState
from ui.model.round import Round
from ui.model.settings import SEEDS, Settings
from ui.platform import events, page, site, stores
from ui.platform.nodes import change, show
from ui.storage.games import DAILY, SavedGames
from ui.views.app import App
from ui.views.play import result, scene, share
from ui.views.play.screen import Screen
from ui.views.play.setup import Setup
from ui.widgets import notices
from ui.work.analysis import quick_par
from ui.work.background import compute
from ui.work.jobs import JobFailed
from ui.work.task_slot import TaskSlot

HINT_SECONDS = 1.5  # a hint is no part of a replay, so a clock may cut it short

Move = Callable[[], Awaitable[None]]


async def begin(app: App) -> "Play":
    """Show the game that was left, or else the link's game, or else the set-up."""
    play = Play(app)
    await play.open()
    return play


class Play:
    """Turns each event into the next `PlayState`, which it then saves and draws."""

    def __init__(self, app: App) -> None:
        link = app.link
        self._app = app
        self._state = PlayState(
            xray_is_on=link.xray, is_disguised=page.has_flag("plain"), link_seed=link.seed
        )
        # A link with rules means the same to everyone, and leaves the player's own records alone.
        device = None if link.settings or site.is_framed() else stores.device()
        self._saved = SavedGames(stores.tab(), device, notices.tell)
        self._setup = Setup(app.lists, on_change=self._settings_changed, on_start=self.start)
        self._screen = Screen()
        self._thinking = TaskSlot(lambda busy: page.draw(change("#play", data_thinking=busy)))
        self._waiting: deque[Move] = deque()  # moves made while the host thinks, in order
        page.draw(change("#xray-switch", checked=link.xray))
        self._listen()

    def _listen(self) -> None:
        events.on_keys(
            guess=lambda typed: self._in_turn(partial(self._guess, typed)),
            hint=lambda: self._in_turn(self._hint),
        )
        events.on_press("#new-game", self._again if page.has_flag("lock") else self._show_setup)
        events.on_press("#change", self._show_setup)
        events.on_press("#resume", self._resume)
        events.on_press("#again", self._again)
        events.on_press("#daily", self._daily)
        events.on_press("#undo", self._undo)
        events.on_press("#redo", lambda: self._in_turn(self._redo))
        events.on_choice("#grades", self._try_again)
        events.on_choice("#call", self._call)
        events.on("#xray-switch", "input", self._switch_xray)
        events.on_signal("undisguised", lambda: self._go_to(self._state.undisguised()))
        events.on_signal("restored", self._take_up_backup)
        share.connect(lambda: self._state.round)

    async def open(self) -> None:
        """Show what the page opens on."""
        link, left_behind = self._app.link, await compute(self._saved.showing)
        for complaint in link.complaints:
            notices.tell(complaint)
        await self._fill_in_setup()
        if left_behind:
            await self._show_round(left_behind)
        elif link.settings and link.game:
            linked = Round(link.settings, link.game)
            await self._show_round(replace(linked, aided=len(linked.positions) > 1))
        else:
            self._go_to(self._state.at_setup())
            self._setup.refresh()
            site.hold_updates(False)
        await self._setup.start_if_pressed()

    def _go_to(self, state: PlayState) -> None:
        """Make a state the current one: save its round, and draw all of it."""
        self._keep(state)
        self._screen.draw(state)

    def _keep(self, state: PlayState) -> None:
        self._state = state
        if state.panel == "board":
            self._saved.keep_round(state.round)

    # The set-up

    async def _fill_in_setup(self) -> None:
        saved = await compute(self._saved.settings)
        self._setup.fill_in(saved or self._app.link.settings or Settings())

    def _settings_changed(self, settings: Settings) -> None:
        self._saved.keep_settings(settings)
        page.draw(*scene.changes(left=settings.guesses, allowance=settings.guesses))

    async def _show_setup(self) -> None:
        self._thinking.cancel()
        self._go_to(self._state.at_setup())
        page.focus("#setup-title")
        await self._refresh_setup()

    async def _refresh_setup(self) -> None:
        self._setup.refresh()
        page.draw(show("#resume", await self._unfinished() is not None))

    async def _take_up_backup(self) -> None:
        """Use the settings that a backup has brought, but never replace a game in progress."""
        await self._fill_in_setup()
        if self._state.panel == "setup":
            await self._refresh_setup()

    # Ways into a game

    async def start(self, settings: Settings, aided: bool = False) -> None:
        """Start a new game."""
        settings = self._state.for_new_game(settings, randrange(SEEDS))
        notices.clear()
        await self._enter(Round(settings, await compute(settings.game), aided))

    async def _again(self) -> None:
        settings = self._state.round.settings
        await self.start(settings, aided=bool(settings.daily))  # a second try at the same puzzle

    async def _daily(self) -> None:
        """Go to today's puzzle, as it was left."""
        today, saved = str(date.today()), await compute(partial(self._saved.round, DAILY))
        if saved and saved.settings.daily == today:
            await self._enter(saved)
        else:
            await self.start(Settings(daily=today))

    async def _resume(self) -> None:
        if unfinished := await self._unfinished():
            await self._enter(unfinished)

    async def _unfinished(self) -> Round | None:
        return await compute(self._saved.unfinished) or self._state.unfinished

    async def _enter(self, current: Round) -> None:
        await self._show_round(current)
        page.focus("#board")

    async def _show_round(self, current: Round) -> None:
        await compute(lambda: current.game.index.tiers)  # which may need a file, so get it now
        self._thinking.cancel()
        self._setup.stop_work()
        self._screen.prepare_for(current)
        self._go_to(self._state.entered(current))

    # Moves

    def _in_turn(self, move: Move) -> None:
        """Make a move once the earlier ones are done, if the game is then still going on."""
        if self._thinking.is_busy:
            self._waiting.append(move)
        else:
            self._waiting = deque([move])
            self._thinking.start(self._make_moves())

    async def _make_moves(self) -> None:
        while self._waiting and self._state.accepts_guesses:
            await self._waiting.popleft()()

    async def _guess(self, typed: str) -> None:
        before = self._state.round
        try:
            after = await self._app.players.answer(before, typed)
        except BadInput as error:
            self._note(self._state.refused(phrases.refusal(before.game, error)))
        except JobFailed as failure:
            self._note(self._state.refused(failure.reason))
        else:
            state = self._state.guessed(after)
            if after.is_over:
                state = self._counted(state)
                result.tell_parent(state.round)
            self._keep(state)
            self._screen.draw_guess(state)

    async def _hint(self) -> None:
        self._keep(self._state.helped())
        game = self._state.round.game
        try:
            found = await asyncio.wait_for(compute(partial(hint, game)), HINT_SECONDS)
            self._note(self._state.hinted(found.letter, found.sure))
        except TimeoutError:  # nothing is lost: asking again carries on from here
            self._note(self._state.hinted(suggest(game, "frequency"), is_sure=None))

    def _note(self, state: PlayState) -> None:
        """Go to a state in which only the note or the hint is new."""
        self._state = state
        self._screen.draw_note(state)

    async def _redo(self) -> None:
        if undone := self._state.round.undone:
            await self._guess(undone[0])

    def _undo(self) -> None:
        if (earlier := self._state.undone()) is not self._state:
            self._thinking.cancel()
            self._go_to(earlier)

    def _try_again(self, moves: str) -> None:
        self._thinking.cancel()
        self._go_to(self._state.rewound(int(moves)))
        page.focus("#board")

    def _switch_xray(self) -> None:
        is_on = page.exists("#xray-switch:checked")
        site.remember_in_address("xray", "1" if is_on else "0")
        self._go_to(self._state.with_xray(is_on))

    # The end

    def _call(self, call: str) -> None:
        state = self._state.called(call)
        self._go_to(self._counted(state) if state.round.result else state)
        page.focus("#result-note")

    def _counted(self, state: PlayState) -> PlayState:
        """Add a state's finished round to the statistics."""
        finished, settings = state.round, state.round.settings
        if settings.daily:
            par: int | None = finished.game.rules.guesses
        else:
            par = quick_par(settings.words, settings.length, settings.cost).par
        return state.with_round(self._app.results.add(finished, par))
