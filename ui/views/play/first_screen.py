"""Keep the first screen in step with what is stored: the settings, the games and the results."""

from collections.abc import Awaitable, Callable

from ui.model.settings import Settings
from ui.platform import page, tasks
from ui.storage.games import SavedGames
from ui.views.app import App
from ui.views.play import home, scene
from ui.views.play.current import CurrentGame
from ui.views.play.setup import Setup
from ui.work.background import compute


class FirstScreen:
    """Follows the changes that this tab, another tab, an Undo or a backup makes."""

    def __init__(
        self,
        app: App,
        saved: SavedGames,
        current: CurrentGame,
        on_start: Callable[[Settings], Awaitable[None]],
    ) -> None:
        self._app, self._saved, self._current = app, saved, current
        self.form = Setup(app.lists, on_change=self._settings_changed, on_start=on_start)
        saved.games.watch(self._follow_games)
        saved.settings_record.watch(self._follow_settings)
        app.results.records.watch(self._follow_results)
        tasks.start(home.count_down(on_new_day=current.screen.draw))

    def show(self) -> None:
        """Put the first screen in the board's place."""
        self._current.jump_to(self._current.state.at_setup())
        self._refresh()

    async def fill_in(self) -> None:
        """Give the form the settings that it last held, or else the link's."""
        saved, linked = await compute(self._saved.settings), self._app.link.settings
        self.form.fill_in(saved or (linked if linked and not linked.is_dealt else Settings()))

    @property
    def _is_showing(self) -> bool:
        return self._current.state.panel == "setup"

    def _settings_changed(self, settings: Settings) -> None:
        self._saved.keep_settings(settings)
        page.draw(*scene.changes(left=settings.guesses, allowance=settings.guesses))

    def _refresh(self) -> None:
        self.form.refresh()
        self._follow_games()

    def _follow_games(self) -> None:
        if self._is_showing:
            page.draw(*home.unfinished(self._saved.unfinished()))

    async def _follow_settings(self) -> None:
        await self.fill_in()
        if self._is_showing:
            self._refresh()

    def _follow_results(self) -> None:
        if self._is_showing:
            self._current.screen.draw()
