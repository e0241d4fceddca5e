"""The review of a finished game: a grade for each guess, and a verdict on them all."""

from collections.abc import Iterator
from functools import partial

from engine import Appraisal, Game
from ui.model import review
from ui.model.formats import capital, percent
from ui.model.phrases import sentences
from ui.model.review import Grading
from ui.model.round import Round
from ui.platform import events, page
from ui.platform.nodes import Change, Child, Node, change, empty, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.views.play import cheat
from ui.widgets import letters
from ui.work.analysis import review_job
from ui.work.background import run_job
from ui.work.task_slot import TaskSlot

EFFORT = 10_000  # steps of search for each guess: a few seconds on a phone
MORE_EFFORT = 8  # times as many, each time that the player asks
FIRST_LOOK_DONE = 0.5  # the progress at which every guess has had a first, short search


class Review:
    """Has a worker grade a round, and draws the grades as they come in."""

    def __init__(self) -> None:
        self._round: Round | None = None
        self._effort = EFFORT
        self._grading = TaskSlot()
        events.on_press("#review-open", lambda: page.go_to("#review"))
        events.on_press("#review-more", self._think_longer)

    def draw(self, finished: Round) -> None:
        """Review a round, unless it is the one that is under review already."""
        if self._round and self._round.game is finished.game:
            return
        self._round, self._effort = finished, EFFORT
        page.draw(
            show("#review"),
            empty("#verdict, #grades, #cheat-note, #cheat, #cheat-fits"),
            *_progress(0),
        )
        self._grading.start(self._begin(finished))

    def clear(self) -> None:
        """Put the review away, and stop its work."""
        if self._round:
            self._round = None
            self._grading.cancel()
            page.draw(hide("#review"))

    async def _begin(self, finished: Round) -> None:
        await page.painted()  # the result comes first
        rows = [_row(i, after) for i, after in enumerate(finished.positions[1:])]
        page.draw(*cheat.changes(finished.positions), change("#grades", rows))
        await _grade(finished, self._effort)

    def _think_longer(self) -> None:
        if self._round:
            self._effort *= MORE_EFFORT
            page.draw(*_progress(0))
            self._grading.start(_grade(self._round, self._effort))


async def _grade(finished: Round, effort: int) -> None:
    """Grade a round. Only what has changed is drawn, so a screen reader repeats nothing."""
    positions = finished.positions
    drawn_grades: dict[int, tuple[Appraisal, bool]] = {}
    drawn_verdict: list[Phrase] | None = None

    def listen(grading: Grading) -> None:
        nonlocal drawn_verdict
        changes = list(_progress(grading.progress))
        fatal = review.fatal_guess(finished.game, grading.moves)
        for i, move in enumerate(grading.moves):
            if drawn_grades.get(i) != (move, i == fatal):
                drawn_grades[i] = move, i == fatal
                changes.append(_graded(i, positions[i], move, is_fatal=i == fatal))
        verdict = review.verdict(positions, grading.moves)
        if grading.progress >= FIRST_LOOK_DONE and verdict != drawn_verdict:
            drawn_verdict = verdict
            changes.append(change("#verdict", sentences(verdict)))
        if grading.progress == 1:
            changes += _conclusion(grading.moves)
        page.draw(*changes)

    moves = "".join(finished.game.guessed)
    await run_job(partial(review_job, finished.settings.texts(), moves, effort), listen)


def _progress(share: float) -> Iterator[Change]:
    yield hide("#review-more")
    yield change("#review", aria_busy="true" if share < 1 else None)
    yield change("#review-progress", value=str(share), hidden=share == 1)
    yield say("#review-proof", Phrase("review.progress", share=percent(share)))


def _conclusion(moves: list[Appraisal]) -> Iterator[Change]:
    """Whether every grade is proved and, if not, the button to think longer."""
    unproved = sum(not move.proved for move in moves)
    key = "review.bounded" if unproved else "review.proved"
    yield say("#review-proof", Phrase(key, n=str(unproved)))
    yield show("#review-more", unproved > 0)


def _row(i: int, after: Game) -> Node:
    """A guess. Its grade is filled in later, so that its button never loses the focus."""
    letter = after.guessed[-1]
    label = Phrase("review.retry.label", n=str(i + 1), letter=capital(letter))
    retry = make("span", Phrase("review.retry"), aria_hidden="true")
    return make(
        "li",
        letters.chip(after.pattern, letter),
        make("div", id=f"grade-{i}"),
        make("button", retry, type="button", value=str(i), data_label=label),
    )


def _graded(i: int, before: Game, move: Appraisal, is_fatal: bool) -> Change:
    """The grade in a guess's row: a badge, and the reasons for it."""
    notes: list[Child] = [review.grade_reason(before, move)]
    if better := review.better_letters(move):
        notes += [" ", make("b", better)]
    if not move.proved:
        key = "review.unproved.slip" if move.grade == "slip" else "review.unproved"
        notes += [" ", make("i", Phrase(key))]
    badge = make("span", review.grade_title(move, is_fatal), class_="badge")
    return change(
        f"#grade-{i}",
        [badge, " ", make("span", *notes, class_="soft")],
        data_grade="fatal" if is_fatal else move.grade or "unknown",
        data_proved="true" if move.proved else "false",
        class_="sure" if move.winnable else None,
    )
