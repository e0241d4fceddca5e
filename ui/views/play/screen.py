"""Draw a `PlayState` in every part of the Play view."""

from ui.model.play import PlayState
from ui.model.round import Round
from ui.platform import page, site
from ui.platform.nodes import Change, change, show
from ui.storage.results import Results
from ui.views.play import board, home, keyboard, result, scene
from ui.views.play.definition import DefinitionLine
from ui.views.play.review import Review
from ui.views.play.xray import Xray
from ui.widgets import letters
from ui.work.ahead import Ahead
from ui.work.task_slot import TaskSlot


class Screen:
    """`draw` draws everything. The other methods are quicker ways for when little has changed."""

    def __init__(self, results: Results, ahead: Ahead) -> None:
        self._results, self._ahead = results, ahead
        self._xray, self._review, self._definition = Xray(), Review(ahead), DefinitionLine()
        self._next_frame = TaskSlot()
        self._status: Change | None = None  # the last one that was drawn

    def prepare_for(self, current: Round) -> None:
        """Get ready for a round that is not a step from the last one."""
        alphabet = current.game.words.alphabet
        page.draw(keyboard.layout(alphabet), letters.writing("[data-screen=play]", alphabet))
        self._xray.clear_search()
        self._review.clear()

    def draw(self, state: PlayState) -> None:
        """Draw the whole view."""
        self._next_frame.cancel()
        is_board = state.panel == "board"
        page.draw(show("#setup", not is_board), show("#board, #terms", is_board))
        if is_board:
            _follow_status(state.round)
            page.draw(*board.changes(state), *keyboard.changes(state))
            if board.status(state) != self._status:  # or a screen reader would say it again
                page.draw(self._new_status(state))
            self._draw_slow_parts(state)
        else:
            page.draw(*home.changes(self._results.all()))
            self._ahead.follow(None)
            self._review.clear()
        self._xray.draw(state)

    def draw_guess(self, state: PlayState) -> None:
        """Draw the answer to a guess. What is slower to paint follows by a frame."""
        _follow_status(state.round)
        page.draw(*board.after_guess(state), self._new_status(state), *keyboard.after_guess(state))
        if state.shows_xray:
            self._xray.draw(state)
        self._next_frame.start(self._catch_up(state))

    def draw_note(self, state: PlayState) -> None:
        """Draw a hint, or the reason why a guess was not taken."""
        page.draw(self._new_status(state), *keyboard.advice(state))

    def _new_status(self, state: PlayState) -> Change:
        self._status = board.status(state)
        return self._status

    async def _catch_up(self, state: PlayState) -> None:
        await page.painted()
        self._draw_slow_parts(state)
        if state.round.is_over and not page.exists("#redo:focus"):
            page.focus("#call" if state.round.is_secret else "#again")

    def _draw_slow_parts(self, state: PlayState) -> None:
        current, official = state.round, state.round.official
        page.draw(
            board.let_tiles_move(),
            *board.aims(state),
            *result.changes(state, self._results),
            *scene.changes(official.left, official.rules.guesses, official.status),
            change("#scene", data_cornered=current.game.status == "won"),
        )
        self._definition.draw(current.game, current.settings.words)
        self._ahead.follow(current)
        if state.shows_review:
            self._review.draw(state.round)
        else:
            self._review.clear()


def _follow_status(current: Round) -> None:
    """While a game goes on, a new release has to wait. When it ends, the disguise drops."""
    if current.is_over:
        page.drop_disguise()
    site.hold_updates(not current.is_over)
