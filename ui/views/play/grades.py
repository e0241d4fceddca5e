"""The collapsible part of the review that grades each guess against perfect play."""

from collections.abc import Iterator
from functools import partial

from engine import Appraisal, Game
from ui.model import review
from ui.model.formats import percent
from ui.model.review import Grading
from ui.model.round import Round
from ui.platform import events, page
from ui.platform.nodes import Change, Child, Node, change, empty, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.platform.site import Unreachable
from ui.widgets import letters
from ui.work.ahead import Ahead
from ui.work.analysis import EFFORT, review_job
from ui.work.background import run_in_worker, run_job
from ui.work.task_slot import TaskSlot
from ui.work.worker import NoWorker

MORE_EFFORT = 8  # the effort is multiplied by this each time that the player asks for more
FIRST_PASS_DONE = 0.5  # the progress at which every guess has had a first, short search


class Grades:
    """Has a worker grade a round, and draws the grades as they come."""

    def __init__(self, ahead: Ahead) -> None:
        self._ahead = ahead
        self._round: Round | None = None
        self._effort = 0  # until the grading has begun
        self._grading = TaskSlot()
        events.on("#grades-fold", "toggle", self._begin_if_open)
        events.on_press("#review-more", lambda: self._grade(self._effort * MORE_EFFORT))

    def offer(self, finished: Round) -> None:
        """Make this the round to grade, and collapse the review's sections."""
        self.stop()
        self._round = finished
        page.draw(change("#review details", open=False), empty("#grades-summary, #grades"))
        page.draw(say("#grades-title", review.heading(finished)), *_progress(0))
        page.draw(show("#grades-about", finished.host != "perfect"))
        self._grading.start(self._grade_in_advance(finished))

    def stop(self) -> None:
        """Forget the round, and stop its work."""
        self._round, self._effort = None, 0
        self._grading.cancel()

    async def _grade_in_advance(self, finished: Round) -> None:
        """Grade in advance if there is a worker. Otherwise wait until the section is opened."""
        if await self._ahead.may_begin(finished):
            self._effort = EFFORT
            try:
                await _draw_grades(finished, EFFORT, in_worker_only=True)
            except (NoWorker, Unreachable):
                self._effort = 0
                if page.exists("#grades-fold[open]"):
                    self._effort = EFFORT
                    await _draw_grades(finished, EFFORT)

    def _begin_if_open(self) -> None:
        if not self._effort and page.exists("#grades-fold[open]"):
            self._grade(EFFORT)

    def _grade(self, effort: int) -> None:
        if self._round:
            self._effort = effort
            self._grading.start(_draw_grades(self._round, effort))


async def _draw_grades(finished: Round, effort: int, in_worker_only: bool = False) -> None:
    positions = finished.official_positions
    drawn: list[Appraisal] = []

    def on_progress(grading: Grading) -> None:
        page.draw(*_progress(grading.progress))
        if grading.progress >= FIRST_PASS_DONE and grading.moves != drawn:
            drawn[:] = moves = grading.moves
            rows = [_row(positions, moves, run) for run in review.runs(moves)]
            page.draw(
                say("#grades-summary", review.summary(positions, moves)), change("#grades", rows)
            )
        if grading.progress == 1:
            page.draw(*_conclusion(grading.moves))

    moves = "".join(finished.official.guessed)
    page.draw(*_progress(0))
    run = run_in_worker if in_worker_only else run_job
    await run(partial(review_job, finished.settings.texts(), moves, effort), on_progress)


def _progress(share: float) -> Iterator[Change]:
    yield hide("#review-more")
    yield change("#grades", aria_busy="true" if share < 1 else None)
    yield change("#review-progress", value=str(share), hidden=share == 1)
    yield say("#review-proof", Phrase("review.progress", share=percent(share)))


def _conclusion(moves: list[Appraisal]) -> Iterator[Change]:
    """Whether every grade is proved and, if not, the button to think longer."""
    unproved = sum(not move.proved for move in moves)
    key = "review.bounded" if unproved else "review.proved"
    yield say("#review-proof", Phrase(key, n=str(unproved)))
    yield show("#review-more", unproved > 0)


def _row(positions: list[Game], moves: list[Appraisal], run: range) -> Node:
    """A row for consecutive guesses with one grade."""
    first, afters = moves[run[0]], [positions[i + 1] for i in run]
    notes: list[Child] = [review.grade_reason(positions[run[0]], first)]
    for i, after in zip(run, afters, strict=True):
        if moves[i].better:
            notes += [Phrase("spoken.gap"), make("b", review.better_letters(after, moves[i]))]
    if not first.proved:
        key = "review.unproved.slip" if first.grade == "slip" else "review.unproved"
        notes += [Phrase("spoken.gap"), make("i", Phrase(key))]
    chips = [letters.chip(after.keyed, after.guessed[-1]) for after in afters]
    badge = make("span", review.grade_title(first), class_="badge")
    return make(
        "li",
        make("div", *chips, badge, class_="chips"),
        make("p", *notes, class_="soft"),
        data_grade=first.grade or "unknown",
        data_proved="true" if first.proved else "false",
        class_="sure" if first.winnable else None,
    )
