"""The Play view: the first screen, then a game, then its result.

This module has the ways into a game. `current` holds that game, `controller` takes its guesses,
`controls` has its other buttons, and `screen` draws it. The state is in ui/model/play.py.
"""

from dataclasses import replace
from datetime import date
from functools import partial
from random import randrange

from ui.model import progress
from ui.model.round import Round
from ui.model.settings import SEEDS, Settings
from ui.platform import events, page, site
from ui.platform.nodes import show
from ui.storage.games import SavedGames
from ui.views.app import App
from ui.views.play import controls, result, share
from ui.views.play.current import CurrentGame
from ui.views.play.first_screen import FirstScreen
from ui.widgets import notices
from ui.work.background import compute


async def begin(app: App) -> "Play":
    """Show the game that was left, or else the link's game, or else the first screen."""
    # A link with rules means the same to everyone, so the player's own settings play no part.
    is_linked = bool(app.link.settings) or site.is_framed()
    play = Play(app, await SavedGames.open(app.storage, is_linked))
    await play.open()
    return play


class Play:
    """Decides which game comes onto the board: a new one, a link's, or one that was left."""

    def __init__(self, app: App, saved: SavedGames) -> None:
        self._app, self._saved = app, saved
        self._current = CurrentGame(app, saved)
        self._first_screen = FirstScreen(app, saved, self._current, on_start=self.start)
        self._last_result: Round | None = None  # the round that Play again took off the board
        controls.connect(self._current)
        share.ShareDialog(app, lambda: self._current.state.round)
        events.on_press("#new-game", self._again if page.has_flag("lock") else self._leave)
        events.on_press("#change", self._leave)
        events.on_choice("#resume", self._resume_or_remove)
        events.on_single_choice("#games", self._resume_or_remove)
        events.on_press("#again", self._again)
        events.on_press("#last-result", self._back_to_the_result)
        events.on_press("#climb", self._climb)
        events.on_choice("#levels", lambda level: self.start(Settings(level=int(level))))
        events.on_press("#daily", lambda: self.open_daily(str(date.today())))

    async def open(self) -> None:
        """Show what the page opens on."""
        link, left_behind = self._app.link, await compute(self._saved.to_show)
        for complaint in link.complaints:
            notices.tell(complaint)
        await self._first_screen.fill_in()
        if self._saved.is_showing_setup() or not (left_behind or link.game):
            self._first_screen.show()
            site.hold_updates(False)
        elif left_behind:
            await self._current.show(left_behind)
        elif link.settings and link.game:
            linked = Round(link.settings, link.game)
            if link.played_on:
                linked = replace(linked, game=link.played_on, loss=link.game)
            await self._open_linked(linked)
        await self._first_screen.form.start_if_pressed()
        if page.exists("#climb[data-pressed]"):
            await self._climb()
        self._saved.tidy()
        self._current.add_missing_stars()

    async def start(self, settings: Settings) -> None:
        """Start a new game, with a new seed."""
        await self._begin(self._current.state.for_new_game(settings, randrange(SEEDS)))

    async def open_daily(self, day: str) -> None:
        """Go to a date's puzzle: to its result if it has one, or else as it was left."""
        if own := await compute(partial(self._own_try, day)):
            await self._enter(own)
        else:
            await self.start(Settings(daily=day))

    async def _open_linked(self, linked: Round) -> None:
        """Show a link's game. A plain link to a puzzle leads to the player's own try at it."""
        day, has_moves = linked.settings.day, len(linked.positions) > 1
        own = await compute(partial(self._own_try, day)) if day else None
        if own and own.settings == linked.settings and not (has_moves or self._app.link.xray):
            await self._current.show(own)
        else:
            aided = has_moves or own is not None
            await self._current.show(replace(linked, aided=aided), keeps_xray=True)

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

    async def _climb(self) -> None:
        level = progress.next_level(progress.levels_won(self._app.results.all()))
        await self.start(Settings(level=level))

    async def _again(self) -> None:
        """Go on to the next level, another try at the same game, or a fresh deal."""
        state = self._current.state
        finished, settings = state.round, state.round.settings
        if level := result.level_above(finished):
            await self.start(Settings(level=level))
        elif settings.daily or state.is_challenge_open:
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

    async def _resume_or_remove(self, button: str) -> None:
        action, game_id = button.split(" ")
        if action == "remove":
            await self._app.storage.trash.remove(self._saved.games, [game_id])
            page.focus("#undo-now")
        elif unfinished := await compute(partial(self._saved.round, game_id)):
            await self._enter(unfinished)

    async def _begin(self, settings: Settings, aided: bool = False) -> None:
        notices.clear()
        self._app.undo_bar.dismiss()
        await self._enter(Round(settings, await compute(settings.game), aided))

    async def _enter(self, entered: Round) -> None:
        await self._current.show(entered)
        self._first_screen.form.stop_work()
        page.focus("#board")

    def _leave(self) -> None:
        self._saved.keep_setup_showing()
        self._first_screen.show()
        page.focus("#setup-title")
