"""The game that the Play view holds. Each new state is saved and drawn, and other tabs follow."""

from dataclasses import replace
from datetime import date
from functools import partial
from random import getrandbits

from ui.model.formats import percent
from ui.model.link import XRAY_OFF
from ui.model.play import Challenge, PlayState
from ui.model.round import Round
from ui.platform import page, site
from ui.platform.nodes import change, hide, say
from ui.platform.phrase import Phrase
from ui.storage.games import SavedGames
from ui.views.app import App
from ui.views.play import result
from ui.views.play.controller import Board
from ui.views.play.screen import Screen
from ui.work.analysis import par_of
from ui.work.background import compute
from ui.work.hint import advice_for
from ui.work.task_slot import TaskSlot


class CurrentGame:
    """Owns the board, and is the only part of the view that changes its `PlayState`."""

    def __init__(self, app: App, saved: SavedGames) -> None:
        self._results, self._saved, link = app.results, saved, app.link
        state = PlayState(
            xray_is_on=link.xray,
            is_disguised=page.has_flag("plain"),
            link_seed=link.seed,
            challenge=Challenge(link.settings.link(), link.to_beat) if link.settings else None,
        )
        self.board = Board(app.players, state, link.meanings, self._take_answer, self._hint)
        self.screen = Screen(self.board, app.results, app.players.ahead)
        self._stars = TaskSlot()
        page.draw(change("#xray-switch", checked=link.xray))
        saved.games.watch(self._follow_other_tabs)
        app.results.records.watch(self.add_missing_stars)

    @property
    def state(self) -> PlayState:
        """The state that is showing."""
        return self.board.state

    def go_to(self, state: PlayState) -> None:
        """Make a state the current one: save its round, and draw all of it."""
        self._keep(state)
        self.screen.draw()

    def jump_to(self, state: PlayState) -> None:
        """As `go_to`, but first drop any guesses that are still waiting for an answer."""
        self.board.moves.cancel()
        self.go_to(state)

    async def show(self, current: Round, keeps_xray: bool = False) -> None:
        """Put another round on the board, whether it is new or was left earlier."""
        await compute(lambda: current.game.index.tiers)  # which may need a file, so get it now
        page.draw(hide("#last-result"))
        if not current.name:
            name = f"{getrandbits(64):016x}"
            current = replace(current, name=name, began=current.began or str(date.today()))
        if self.state.wants_xray_off(current) and not keeps_xray:
            self.board.state = replace(self.state, xray_is_on=False)
            set_xray_switch(False)
        self.screen.prepare_for(current)
        self.jump_to(self.state.entered(current))

    def counted(self, state: PlayState) -> PlayState:
        """Add a state's finished round to the statistics."""
        finished = self._results.add(state.round, par_of(state.round))
        if finished.awaits_proof:
            self.add_missing_stars()
        return state.with_round(finished)

    def add_missing_stars(self) -> None:
        """Start giving stars to wins that lack them: old ones, and any that outran its proof."""
        self._stars.start(self._work_out_stars())

    async def _work_out_stars(self) -> None:
        for result_id in self._results.lacking_stars():
            await page.painted()
            await compute(partial(self._results.work_out_stars, result_id))
            self.screen.draw_stars()

    def _keep(self, state: PlayState) -> None:
        self.board.state = state
        if state.panel == "board":
            self._saved.keep_round(state.round)

    def _take_answer(self, after: Round) -> None:
        page.draw(hide("#last-result"))
        state = self.state.guessed(after)
        if after.is_over:
            state = self.counted(state)
        if after.is_over and not after.loss:
            result.tell_parent(state.round)
        self._keep(state)
        self.screen.draw_guess()

    async def _hint(self) -> None:
        self._keep(self.state.helped())

        def goes_on(share: float) -> bool:
            page.draw(say("#scene .thinking", Phrase("board.searching", share=percent(share))))
            return not self.board.moves.has_more  # a guess cuts the search short

        try:
            advice = await advice_for(self.state, goes_on)
        finally:
            page.draw(say("#scene .thinking", Phrase("board.thinking")))
        self._keep(self.state.hinted(advice))
        self.board.note(self.state)

    def _follow_other_tabs(self) -> None:
        if self.state.panel == "board":
            game_id = self._saved.id_of(self.state.round.name)
            if self._saved.games.text(game_id) and self._saved.games.is_stale(game_id):
                self.board.moves.start_with(partial(self._catch_up, game_id))

    async def _catch_up(self, game_id: str) -> None:
        if newer := await compute(partial(self._saved.round, game_id)):
            self.board.state = state = self.state.with_round(newer)
            if state.round != newer:  # this tab's X-ray has made it a game with help
                self._keep(state)
            self.screen.draw()


def set_xray_switch(is_on: bool) -> None:
    """Turn the X-ray's switch, and have a reload find it so."""
    page.draw(change("#xray-switch", checked=is_on))
    off = XRAY_OFF if page.has_flag("lock") else "0"  # which would take a locked link's switch away
    site.remember_in_address("xray", "1" if is_on else off)
