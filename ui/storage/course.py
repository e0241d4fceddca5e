"""A learning platform as the store of a student's progress, and of their score."""

import re

from ui.platform.course import (
    CREDIT,
    EXIT,
    MODE,
    SCORE,
    SCORE_MAX,
    SCORE_MIN,
    STATUS,
    SUSPEND_DATA,
    Course,
)
from ui.platform.stores import WriteOutcome
from ui.storage import suspend_data
from ui.storage.kinds import PROGRESS, UNREADABLE, kind_of
from ui.storage.outbox import Outbox
from ui.storage.suspend_data import LONGEST, Best, Saved


class CourseStore:
    """A `Store` for one lesson's attempts. It fills an `Outbox`, which the view then sends."""

    def __init__(self, course: Course, lesson_id: str) -> None:
        launch = course.at_launch
        self._course, self.outbox = course, Outbox(course)
        # Moodle stores whatever it is sent, even in a review, so the lesson has to hold back.
        self.is_graded = launch[MODE] not in ("review", "browse") and launch[CREDIT] != "no-credit"
        is_number = re.fullmatch(r"\d+(\.\d*)?", launch[SCORE])
        self._score_at_launch = float(launch[SCORE]) if is_number else None
        self.is_full = False  # the platform has no room for the current attempt's last moves
        try:
            saved, self.was_damaged = suspend_data.decode(launch[SUSPEND_DATA]), False
        except UNREADABLE:
            saved, self.was_damaged = Saved({}), True

        stem = PROGRESS.name_of(lesson_id)  # the teacher may have replaced the lesson
        self._attempts = {n: r for n, r in saved.attempts.items() if n.startswith(stem)}
        self._best = saved.best if saved.best and saved.best.name.startswith(stem) else None
        self.was_cut = saved.is_cut and bool(self._attempts)

        self.outbox.fields[EXIT] = "suspend"  # or the next visit would start afresh
        if launch[STATUS] in ("", "not attempted"):  # Moodle would turn that into "completed"
            self.outbox.fields[STATUS] = "incomplete" if self.is_graded else "browsed"
        self._put_score()  # in case it did not arrive on an earlier visit
        self._put_attempts()

    # The score

    @property
    def confirmed_score(self) -> float | None:
        """The best score, if the server is known to have it. Only a launch can show that."""
        is_known = self._course.is_from_server and SCORE not in self.outbox.fields
        return self._score_at_launch if is_known else None

    def finish(self, attempt_id: str, percent: int) -> None:
        """Take the score of a finished attempt. The best one counts."""
        if not self._best or percent > self._best.percent:
            self._best = Best(PROGRESS.name_of(attempt_id), percent)
            self._put_score()
            self._put_attempts()

    def _put_score(self) -> None:
        if not (self._best and self.is_graded):
            return
        status, is_from_server = self._course.at_launch[STATUS], self._course.is_from_server
        score = max(self._best.percent, self._score_at_launch or 0)
        has_score = is_from_server and score == self._score_at_launch
        if not has_score:
            self.outbox.fields |= {SCORE_MIN: "0", SCORE_MAX: "100", SCORE: f"{score:g}"}
        is_settled = {"passed": True, "completed": is_from_server, "failed": has_score}
        if not is_settled.get(status):
            self.outbox.fields[STATUS] = "completed"

    # The attempts

    async def names(self, start: str) -> list[str]:
        return [name for name in self._attempts if name.startswith(start)]

    async def read(self, name: str) -> str:
        return PROGRESS.encode(self._attempts[name]) if name in self._attempts else ""

    async def write(self, name: str, text: str, expected: str | None = None) -> WriteOutcome:
        self._attempts.pop(name, None)
        if text and kind_of(name) is PROGRESS:
            begun = {other: record for other, record in self._attempts.items() if record["moves"]}
            self._attempts = {name: PROGRESS.decode(text)} | begun
            self._put_attempts()
        return "done"

    def _put_attempts(self) -> None:
        if not (self._attempts and self.is_graded):
            return
        whole = self._encoded()
        text = suspend_data.squeezed(whole)
        is_taken = self._course.set(SUSPEND_DATA, text)  # now, in case the platform ends the visit
        if not text.isascii() and not (is_taken and self._course.get(SUSPEND_DATA) == text):
            text = whole[:LONGEST]  # this platform counts bytes, or takes only ASCII
            self._course.set(SUSPEND_DATA, text)
        self.outbox.fields[SUSPEND_DATA] = text
        self.is_full = len(whole) > LONGEST and suspend_data.decode(text).is_cut

    def _encoded(self) -> str:
        """The current attempt, the best one, and as many of the latest others as fit."""
        current, *others = self._attempts
        others.sort(key=lambda name: not self._best or name != self._best.name)
        while True:
            attempts = {name: self._attempts[name] for name in (current, *others)}
            text = suspend_data.encode(Saved(attempts, self._best))
            if len(text) <= LONGEST or len(others) <= 1:
                return text
            others.pop()
