"""The Play view: the first screen, then a game, then its result.

This module handles the events. The state is in ui/model/play.py, and `screen` draws it.
"""

from dataclasses import replace
from datetime import date
from functools import partial
from random import getrandbits, randrange

from engine import BadInput, hint, suggest
from ui.model import phrases, progress
from ui.model.formats import percent
from ui.model.link import XRAY_OFF
from ui.model.play import Challenge, PlayState
from ui.model.round import Round
from ui.model.settings import SEEDS, Settings
from ui.platform import events, page, site, stores, tasks
from ui.platform.nodes import change, say, show
from ui.platform.phrase import Phrase
from ui.storage.games import DAILY, GAME, SavedGames
from ui.views.app import App
from ui.views.play import home, result, scene, share
from ui.views.play.screen import Screen
from ui.views.play.setup import Setup
from ui.widgets import notices
from ui.work.analysis import par_of
from ui.work.background import compute, compute_within
from ui.work.jobs import JobFailed
from ui.work.move_queue import MoveQueue

HINT_EFFORT = 5_000  # steps of search, each time that the player asks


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
            xray_is_on=link.xray,
            is_disguised=page.has_flag("plain"),
            link_seed=link.seed,
            challenge=Challenge(link.settings.link(), link.to_beat) if link.settings else None,
        )
        # A link with rules means the same to everyone, and leaves the player's own records alone.
        device = None if link.settings or site.is_framed() else stores.device()
        self._saved = SavedGames(stores.tab(), device, notices.tell)
        self._setup = Setup(app.lists, on_change=self._settings_changed, on_start=self.start)
        self._screen = Screen(app.results, app.players.ahead)
        self._moves = MoveQueue(
            is_playing=lambda: self._state.accepts_guesses,
            on_busy=lambda busy: page.draw(change("#play", data_thinking=busy)),
        )
        page.draw(change("#xray-switch", checked=link.xray))
        self._listen()

    def _listen(self) -> None:
        events.on_keys(
            guess=lambda typed: self._moves.add(partial(self._guess, typed)),
            hint=lambda: self._moves.add(self._hint),
        )
        events.on_press("#new-game", self._again if page.has_flag("lock") else self._show_setup)
        events.on_press("#change", self._show_setup)
        events.on_press("#resume", self._resume)
        events.on_press("#again", self._again)
        events.on_press("#play-on", self._play_on)
        events.on_press("#climb", self._climb)
        events.on_choice("#levels", lambda level: self.start(Settings(level=int(level))))
        events.on_press("#daily", lambda: self.open_daily(str(date.today())))
        events.on_press("#undo", self._undo)
        events.on_press("#redo", lambda: self._moves.add(self._redo))
        events.on_choice("#review", self._try_again)
        events.on_choice("#call", self._call)
        events.on("#xray-switch", "input", self._switch_xray)
        events.on_signal("undisguised", lambda: self._go_to(self._state.undisguised()))
        events.on_signal("restored", self._take_up_backup)
        share.connect(lambda: self._state.round, self._app.results)
        tasks.start(home.count_down(on_new_day=self._redraw))

    async def open(self) -> None:
        """Show what the page opens on."""
        link, left_behind = self._app.link, await compute(self._saved.showing)
        for complaint in link.complaints:
            notices.tell(complaint)
        await self._fill_in_setup()
        if self._saved.is_showing_setup() or not (left_behind or link.game):
            self._go_to(self._state.at_setup())
            await self._refresh_setup()
            site.hold_updates(False)
        elif left_behind:
            await self._show_round(left_behind)
        elif link.settings and link.game:
            linked = Round(link.settings, link.game)
            linked = replace(linked, aided=len(linked.positions) > 1)
            await self._show_round(linked, keeps_xray=True)
        await self._setup.start_if_pressed()
        if page.exists("#climb[data-pressed]"):
            await self._climb()

    def _go_to(self, state: PlayState) -> None:
        """Make a state the current one: save its round, and draw all of it."""
        self._keep(state)
        self._screen.draw(state)

    def _keep(self, state: PlayState) -> None:
        self._state = state
        if state.panel == "board":
            self._saved.keep_round(state.round)

    def _redraw(self) -> None:
        self._screen.draw(self._state)

    # The set-up

    async def _fill_in_setup(self) -> None:
        saved, linked = await compute(self._saved.settings), self._app.link.settings
        self._setup.fill_in(saved or (linked if linked and not linked.is_dealt else Settings()))

    def _settings_changed(self, settings: Settings) -> None:
        self._saved.keep_settings(settings)
        page.draw(*scene.changes(left=settings.guesses, allowance=settings.guesses))

    async def _show_setup(self) -> None:
        self._moves.cancel()
        self._saved.keep_setup_showing()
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
            self._redraw()
            await self._refresh_setup()

    # Ways into a game

    async def start(self, settings: Settings, aided: bool = False) -> None:
        """Start a new game."""
        settings = self._state.for_new_game(settings, randrange(SEEDS))
        notices.clear()
        await self._enter(Round(settings, await compute(settings.game), aided))

    async def _again(self) -> None:
        finished = self._state.round
        if level := result.level_above(finished):
            await self.start(Settings(level=level))
        else:
            await self.start(finished.settings, aided=bool(finished.settings.daily))  # a second try

    async def _climb(self) -> None:
        level = progress.next_level(progress.levels_won(self._app.results.all()))
        await self.start(Settings(level=level))

    async def open_daily(self, day: str) -> None:
        """Go to a date's puzzle: to its result if it has one, or else as it was left."""
        results = self._app.results
        for name in DAILY, GAME:
            saved = await compute(partial(self._saved.round, name))
            if saved and saved.settings.daily == day:
                return await self._enter(results.round_that_counts(saved))
        if first := await compute(partial(results.first_try, day)):
            return await self._enter(first)
        return await self.start(Settings(daily=day))

    async def _resume(self) -> None:
        if unfinished := await self._unfinished():
            await self._enter(unfinished)

    async def _unfinished(self) -> Round | None:
        return await compute(self._saved.unfinished) or self._state.unfinished

    async def _enter(self, current: Round) -> None:
        await self._show_round(current)
        page.focus("#board")

    async def _show_round(self, current: Round, keeps_xray: bool = False) -> None:
        await compute(lambda: current.game.index.tiers)  # which may need a file, so get it now
        if not current.name:
            name = f"{getrandbits(64):016x}"
            current = replace(current, name=name, began=current.began or str(date.today()))
        if self._state.wants_xray_off(current) and not keeps_xray:
            self._state = replace(self._state, xray_is_on=False)
            _set_xray_switch(False)
        self._moves.cancel()
        self._setup.stop_work()
        self._screen.prepare_for(current)
        self._go_to(self._state.entered(current))

    # Moves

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
            if after.is_over and not after.loss:
                result.tell_parent(state.round)
            self._keep(state)
            self._screen.draw_guess(state)

    async def _hint(self) -> None:
        self._keep(self._state.helped())
        game = self._state.round.game

        def goes_on(share: float) -> bool:
            page.draw(say("#scene .thinking", Phrase("board.searching", share=percent(share))))
            return not self._moves.has_more  # a guess cuts the search short

        try:
            found = await compute_within(partial(hint, game), HINT_EFFORT, goes_on)
        finally:
            page.draw(say("#scene .thinking", Phrase("board.thinking")))
        letter, is_sure = found or (suggest(game, "frequency"), None)
        self._note(self._state.hinted(letter, is_sure))

    def _note(self, state: PlayState) -> None:
        """Go to a state in which only the note or the hint is new."""
        self._state = state
        self._screen.draw_note(state)

    async def _redo(self) -> None:
        if undone := self._state.round.undone:
            await self._guess(undone[0])

    def _undo(self) -> None:
        if (earlier := self._state.undone()) is not self._state:
            self._moves.cancel()
            self._go_to(earlier)

    def _try_again(self, moves: str) -> None:
        self._moves.cancel()
        self._go_to(self._state.rewound(int(moves)))
        page.focus("#board")

    def _switch_xray(self) -> None:
        is_on = page.exists("#xray-switch:checked")
        _set_xray_switch(is_on)
        self._go_to(self._state.with_xray(is_on))

    # The end

    def _play_on(self) -> None:
        self._go_to(self._state.played_on())
        page.focus("#board")

    def _call(self, call: str) -> None:
        state = self._state.called(call)
        self._go_to(self._counted(state) if state.round.is_counted else state)
        page.focus("#result-note")

    def _counted(self, state: PlayState) -> PlayState:
        """Add a state's finished round to the statistics."""
        return state.with_round(self._app.results.add(state.round, par_of(state.round)))


def _set_xray_switch(is_on: bool) -> None:
    """Turn the X-ray's switch, and have a reload find it so."""
    page.draw(change("#xray-switch", checked=is_on))
    off = XRAY_OFF if page.has_flag("lock") else "0"  # which would take a locked link's switch away
    site.remember_in_address("xray", "1" if is_on else off)
