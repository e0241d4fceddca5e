"""The Play view: the first screen, then a game, then its result.

This module handles the events, apart from guesses, which `controller` takes. The state is in
ui/model/play.py, and `screen` draws it.
"""

from dataclasses import replace
from datetime import date
from functools import partial
from random import getrandbits, randrange

from ui.model import progress
from ui.model.formats import percent
from ui.model.link import XRAY_OFF
from ui.model.play import Challenge, PlayState
from ui.model.round import Round
from ui.model.settings import SEEDS, Settings
from ui.platform import events, page, site, tasks
from ui.platform.nodes import change, hide, say, show
from ui.platform.phrase import Phrase
from ui.storage.games import SavedGames
from ui.views.app import App
from ui.views.play import home, result, scene, share
from ui.views.play.controller import Board
from ui.views.play.screen import Screen
from ui.views.play.setup import Setup
from ui.widgets import notices
from ui.work.analysis import par_of
from ui.work.background import compute
from ui.work.hint import advice_for
from ui.work.task_slot import TaskSlot


async def begin(app: App) -> "Play":
    """Show the game that was left, or else the link's game, or else the set-up."""
    # A link with rules means the same to everyone, so the player's own settings play no part.
    is_linked = bool(app.link.settings) or site.is_framed()
    play = Play(app, await SavedGames.open(app.storage, is_linked))
    await play.open()
    return play


class Play:
    """Turns each event into the next `PlayState`, which it then saves and draws."""

    def __init__(self, app: App, saved: SavedGames) -> None:
        self._app, self._saved, link = app, saved, app.link
        state = PlayState(
            xray_is_on=link.xray,
            is_disguised=page.has_flag("plain"),
            link_seed=link.seed,
            challenge=Challenge(link.settings.link(), link.to_beat) if link.settings else None,
        )
        self._board = Board(app.players, state, link.meanings, self._take_answer, self._hint)
        self._moves = self._board.moves
        self._last_result: Round | None = None  # the round that Play again took off the board
        self._stars = TaskSlot()
        self._setup = Setup(app.lists, on_change=self._settings_changed, on_start=self.start)
        self._screen = Screen(self._board, app.results, app.players.ahead)
        page.draw(change("#xray-switch", checked=link.xray))
        self._listen()

    @property
    def _state(self) -> PlayState:
        return self._board.state

    def _listen(self) -> None:
        events.on_press("#new-game", self._again if page.has_flag("lock") else self._show_setup)
        events.on_press("#change", self._show_setup)
        events.on_choice("#resume", self._resume_or_remove)
        events.on_single_choice("#games", self._resume_or_remove)
        events.on_press("#again", self._again)
        events.on_press("#last-result", self._back_to_the_result)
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
        self._saved.games.watch(self._follow_games)
        self._saved.settings_record.watch(self._follow_settings)
        self._app.results.records.watch(self._redraw_home)
        self._app.results.records.watch(lambda: self._stars.start(self._work_out_stars()))
        share.ShareDialog(self._app, lambda: self._state.round)
        tasks.start(home.count_down(on_new_day=self._screen.draw))

    async def open(self) -> None:
        """Show what the page opens on."""
        link, left_behind = self._app.link, await compute(self._saved.to_show)
        for complaint in link.complaints:
            notices.tell(complaint)
        await self._fill_in_setup()
        if self._saved.is_showing_setup() or not (left_behind or link.game):
            self._go_to(self._state.at_setup())
            self._refresh_setup()
            site.hold_updates(False)
        elif left_behind:
            await self._show_round(left_behind)
        elif link.settings and link.game:
            linked = Round(link.settings, link.game)
            if link.played_on:
                linked = replace(linked, game=link.played_on, loss=link.game)
            await self._open_linked(linked)
        await self._setup.start_if_pressed()
        if page.exists("#climb[data-pressed]"):
            await self._climb()
        self._saved.tidy()
        self._stars.start(self._work_out_stars())

    async def _open_linked(self, linked: Round) -> None:
        """Show a link's game. A plain link to a puzzle leads to the player's own try at it."""
        day, has_moves = linked.settings.daily, len(linked.positions) > 1
        own = await compute(partial(self._own_try, day)) if day else None
        if own and own.settings == linked.settings and not (has_moves or self._app.link.xray):
            await self._show_round(own)
        else:
            aided = has_moves or own is not None
            await self._show_round(replace(linked, aided=aided), keeps_xray=True)

    async def _work_out_stars(self) -> None:
        """Give stars to the wins that an earlier release stored without them."""
        results = self._app.results
        for result_id in results.lacking_stars():
            await page.painted()
            await compute(partial(results.work_out_stars, result_id))
            self._redraw_home()

    def _go_to(self, state: PlayState) -> None:
        """Make a state the current one: save its round, and draw all of it."""
        self._keep(state)
        self._screen.draw()

    def _keep(self, state: PlayState) -> None:
        self._board.state = state
        if state.panel == "board":
            self._saved.keep_round(state.round)

    # Changes that another tab, an Undo or a backup has made

    def _follow_games(self) -> None:
        if self._state.panel == "setup":
            self._draw_unfinished()
        elif self._state.panel == "board":
            game_id = self._saved.id_of(self._state.round.name)
            if self._saved.games.text(game_id) and self._saved.games.is_stale(game_id):
                self._moves.start_with(partial(self._catch_up, game_id))

    async def _catch_up(self, game_id: str) -> None:
        if newer := await compute(partial(self._saved.round, game_id)):
            self._board.state = state = self._state.with_round(newer)
            if state.round != newer:  # this tab's X-ray has made it a game with help
                self._keep(state)
            self._screen.draw()

    async def _follow_settings(self) -> None:
        await self._fill_in_setup()
        if self._state.panel == "setup":
            self._refresh_setup()

    def _redraw_home(self) -> None:
        if self._state.panel == "setup":
            self._screen.draw()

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
        self._refresh_setup()

    def _refresh_setup(self) -> None:
        self._setup.refresh()
        self._draw_unfinished()

    def _draw_unfinished(self) -> None:
        page.draw(*home.unfinished(self._saved.unfinished()))

    # Ways into a game

    async def start(self, settings: Settings) -> None:
        """Start a new game, with a new seed."""
        await self._begin(self._state.for_new_game(settings, randrange(SEEDS)))

    async def _begin(self, settings: Settings, aided: bool = False) -> None:
        notices.clear()
        self._app.undo_bar.dismiss()
        await self._enter(Round(settings, await compute(settings.game), aided))

    async def _again(self) -> None:
        """Go on to the next level, another try at the same game, or a fresh deal."""
        finished = self._state.round
        settings = finished.settings
        if level := result.level_above(finished):
            await self.start(Settings(level=level))
        elif settings.daily or self._state.is_challenge_open:
            # After a first try, a puzzle is only practice, and an honest host's word is known.
            aided = bool(settings.daily) or settings.opponent.uses_seed
            await self._begin(replace(settings, answers=""), aided)
        else:
            await self.start(settings)
        self._last_result = finished if finished.is_over else None
        page.draw(show("#last-result", finished.is_over))

    async def _back_to_the_result(self) -> None:
        if self._last_result:
            await self._enter(self._last_result)

    async def _climb(self) -> None:
        level = progress.next_level(progress.levels_won(self._app.results.all()))
        await self.start(Settings(level=level))

    async def open_daily(self, day: str) -> None:
        """Go to a date's puzzle: to its result if it has one, or else as it was left."""
        if own := await compute(partial(self._own_try, day)):
            await self._enter(own)
        else:
            await self.start(Settings(daily=day))

    def _own_try(self, day: str) -> Round | None:
        """The player's try at a date's puzzle, finished or not, if they have made one."""
        results, saved = self._app.results, self._saved
        first = results.first_try(day)
        game_id = saved.id_of(first.name) if first else saved.begun_on(day)
        kept = None if game_id is None else saved.round(game_id)
        if first and kept and kept.loss and kept.loss.guessed == first.game.guessed:
            return kept  # it has been played on, perhaps with help
        found = kept or first
        return found and results.round_that_counts(found)

    async def _resume_or_remove(self, button: str) -> None:
        action, game_id = button.split(" ")
        if action == "remove":
            await self._app.storage.trash.remove(self._saved.games, [game_id])
            page.focus("#undo-now")
        elif unfinished := await compute(partial(self._saved.round, game_id)):
            await self._enter(unfinished)

    async def _enter(self, current: Round) -> None:
        await self._show_round(current)
        page.focus("#board")

    async def _show_round(self, current: Round, keeps_xray: bool = False) -> None:
        await compute(lambda: current.game.index.tiers)  # which may need a file, so get it now
        await compute(lambda: current.is_over and current.best)
        page.draw(hide("#last-result"))
        if not current.name:
            name = f"{getrandbits(64):016x}"
            current = replace(current, name=name, began=current.began or str(date.today()))
        if self._state.wants_xray_off(current) and not keeps_xray:
            self._board.state = replace(self._state, xray_is_on=False)
            _set_xray_switch(False)
        self._moves.cancel()
        self._setup.stop_work()
        self._screen.prepare_for(current)
        self._go_to(self._state.entered(current))

    # Moves

    def _take_answer(self, after: Round) -> None:
        page.draw(hide("#last-result"))
        state = self._state.guessed(after)
        if after.is_over:
            state = self._counted(state)
        if after.is_over and not after.loss:
            result.tell_parent(state.round)
        self._keep(state)
        self._screen.draw_guess()

    async def _hint(self) -> None:
        self._keep(self._state.helped())

        def goes_on(share: float) -> bool:
            page.draw(say("#scene .thinking", Phrase("board.searching", share=percent(share))))
            return not self._moves.has_more  # a guess cuts the search short

        try:
            advice = await advice_for(self._state, goes_on)
        finally:
            page.draw(say("#scene .thinking", Phrase("board.thinking")))
        self._keep(self._state.hinted(advice))
        self._board.note(self._state)

    async def _redo(self) -> None:
        if undone := self._state.round.undone:
            await self._board.guess(undone[0])

    def _undo(self) -> None:
        if (earlier := self._state.undone()) is not self._state:
            self._moves.cancel()
            self._go_to(earlier)

    def _try_again(self, button: str) -> None:
        moves, line = button.split(" ")
        self._moves.cancel()
        self._go_to(self._state.retried(int(moves), line))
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
