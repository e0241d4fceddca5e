"""The review of a finished game: the cheat, the key guess, and two collapsible sections."""

from functools import partial

from ui.model.round import Round
from ui.platform import events, page
from ui.platform.nodes import change, hide, show
from ui.views.play import cheat, key_guess
from ui.views.play.grades import Grades
from ui.work.ahead import Ahead
from ui.work.background import run_here
from ui.work.key_guess import key_guess_job
from ui.work.task_slot import TaskSlot


class Review:
    """Draws each part of the review as soon as it has been worked out."""

    def __init__(self, ahead: Ahead) -> None:
        self._round: Round | None = None
        self._grades = Grades(ahead)
        self._search = TaskSlot(lambda busy: page.draw(change("#key", aria_busy=str(busy).lower())))
        events.on_press("#review-open", lambda: page.go_to("#review"))

    def draw(self, finished: Round) -> None:
        """Review a round, unless it is the one that is under review already."""
        if self._round and self._round.game is finished.game:
            return
        self._round = finished
        page.draw(show("#review"), hide("#cheat-card, #cheat-fold"), *key_guess.waiting(finished))
        self._grades.offer(finished)
        self._search.start(_work_out(finished))

    def clear(self) -> None:
        """Hide the review, and cancel its searches."""
        if self._round:
            self._round = None
            self._search.cancel()
            self._grades.stop()
            page.draw(hide("#review"))


async def _work_out(finished: Round) -> None:
    await page.painted()  # the result comes first
    if finished.host != "honest":
        page.draw(*cheat.changes(finished))
    await run_here(
        partial(key_guess_job, finished),
        listen=lambda found: page.draw(*key_guess.changes(finished, found)),
    )
