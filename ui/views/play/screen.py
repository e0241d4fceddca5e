"""Draw the Play view: the first screen, or the board with its X-ray, result and review."""

from ui.model import progress
from ui.model.round import Round
from ui.platform import page, site
from ui.platform.nodes import show
from ui.storage.results import Results
from ui.views.play import home, result, scene, target
from ui.views.play.controller import Board
from ui.views.play.review import Review
from ui.views.play.xray import Xray
from ui.work.ahead import Ahead
from ui.work.task_slot import TaskSlot


class Screen:
    """Draws the board's state. `draw_guess` is a quicker `draw`, for when little has changed."""

    def __init__(self, board: Board, results: Results, ahead: Ahead) -> None:
        self._board, self._results, self._ahead = board, results, ahead
        self._xray, self._review = Xray(), Review(ahead)
        self._next_frame, self._target = TaskSlot(), TaskSlot()

    def prepare_for(self, current: Round) -> None:
        """Get ready for a round that is not a step from the last one."""
        self._board.lay_out_keys(current.game.words.alphabet)
        self._xray.clear_search()
        self._review.clear()
        self._target.start(self._draw_target(current))

    def draw(self) -> None:
        """Draw the whole view."""
        self._next_frame.cancel()
        state = self._board.state
        is_board = state.panel == "board"
        page.draw(show("#setup", not is_board), show("#board, #terms", is_board))
        if is_board:
            _follow_status(state.round)
            self._board.draw()
            self._draw_outcome()
        else:
            page.draw(*home.changes(self._results.all()))
            self._draw_stage_reached()
            self._ahead.follow(None)
            self._review.clear()
        self._xray.draw(state)

    def draw_guess(self) -> None:
        """Draw the answer to a guess. What is slower to paint follows by a frame."""
        state = self._board.state
        _follow_status(state.round)
        self._board.draw_answer()
        if state.shows_xray:
            self._xray.draw(state)
        self._next_frame.start(self._catch_up())

    def draw_stars(self) -> None:
        """Draw what depends on a best possible score, which may have just been proved."""
        state = self._board.state
        if state.panel == "board":
            page.draw(*result.changes(state, self._results))
        elif state.panel == "setup":
            page.draw(*home.changes(self._results.all()))

    async def _draw_target(self, current: Round) -> None:
        await target.draw(current)
        self.draw_stars()

    def _draw_stage_reached(self) -> None:
        reached = progress.next_level(progress.levels_won(self._results.all()))
        level = None if self._board.state.is_disguised else reached
        page.draw(*scene.scenery(level), *scene.imp_changes(scene.RESTING))

    async def _catch_up(self) -> None:
        await page.painted()
        self._board.draw_slow_parts()
        self._draw_outcome()
        current = self._board.state.round
        if current.is_over and not page.exists("#redo:focus"):
            page.focus("#call" if current.is_secret else "#result-actions .primary")

    def _draw_outcome(self) -> None:
        state = self._board.state
        page.draw(*result.changes(state, self._results))
        self._ahead.follow(state.round)
        if state.shows_review:
            self._review.draw(state.round)
        else:
            self._review.clear()


def _follow_status(current: Round) -> None:
    """While a game goes on, a new release has to wait. When it ends, the disguise drops."""
    if current.is_over:
        page.drop_disguise()
    site.hold_updates(not current.is_over)
