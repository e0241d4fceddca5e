"""Report a lesson to its course, and tell the student no more than is known of how that went."""

from __future__ import annotations

from collections.abc import Iterator

from ui.model.lesson.codes import LONGEST_NAME
from ui.model.lesson.plan import Lesson
from ui.model.lesson.sitting import Sitting
from ui.platform import events, page, tasks
from ui.platform.course import SCORE, STUDENT, Course
from ui.platform.nodes import Change, change, say, show
from ui.platform.phrase import Phrase
from ui.storage.course import CourseStore
from ui.widgets import notices


class CourseReport:
    """Sends after each round, when the page is left or comes back, and when the student asks."""

    def __init__(self, course: Course, lesson: Lesson) -> None:
        self.store = CourseStore(course, lesson.id)
        self.student = " ".join(course.at_launch[STUDENT].split())[:LONGEST_NAME]
        self._outbox, self._is_from_server = self.store.outbox, course.is_from_server
        self._sitting: Sitting | None = None
        self._has_told_full = False
        self._outbox.on_change = lambda: page.draw(*self._changes())
        course.watch(on_leave=self._outbox.send_now, on_return=self._send)
        events.on_press("#course-retry", self._retry)
        events.on_press("#end-resend", lambda: self._send(again=True))
        events.on("#end-name", "change", self._send)

    @staticmethod
    async def open(lesson: Lesson) -> CourseReport | None:
        """Find the course, or say that there is none."""
        if course := await Course.connect():
            return CourseReport(course, lesson)
        notices.tell(Phrase("series.no.course"))
        return None

    def follow(self, attempt_id: str, sitting: Sitting) -> None:
        """Hear of each state of the lesson, once it is in the store."""
        before, self._sitting, scored = self._sitting, sitting, sitting.scored
        had_score = SCORE in self._outbox.fields
        if not scored.to_come:
            self.store.finish(attempt_id, round(100 * scored.found / scored.rounds))
        if before is None:
            self._tell_on_arrival(sitting)
            self._send(again=not self._is_from_server)
        elif sitting.current.round.is_over and sitting.current is not before.current:
            # An earlier attempt's score may have been lost with no sign of it.
            self._send(again=had_score and bool(before.scored.to_come) and not scored.to_come)
        if self.store.is_full and not self._has_told_full:
            self._has_told_full = True
            notices.tell(Phrase("course.full"))
        page.draw(*self._changes())

    def _tell_on_arrival(self, sitting: Sitting) -> None:
        if self.store.was_damaged:
            notices.tell(Phrase("course.damaged"))
        if self.store.was_cut:
            notices.tell(Phrase("course.cut", n=str(sitting.scored.round_number)))

    def _send(self, again: bool = False) -> None:
        tasks.start(self._outbox.send(again))

    async def _retry(self) -> None:
        await self._outbox.send()
        if not self._outbox.has_failed:  # the button has gone
            page.focus("#board:not([hidden]), #end:not([hidden]), #restart:not([hidden])")

    def _changes(self) -> Iterator[Change]:
        outbox, is_graded = self._outbox, self.store.is_graded
        is_at_end = self._sitting is not None and self._sitting.current.is_at_end
        has_failed, is_unconfirmed = is_graded and outbox.has_failed, SCORE in outbox.fields
        yield show("#course-ungraded", not is_graded)
        yield show("#course-trouble", has_failed and not (is_at_end and is_unconfirmed))
        yield say("#course-retry", Phrase("course.busy" if outbox.is_repeating else "course.retry"))
        state, said = self._score_state()
        yield change("#end-course", hidden=not said, data_state=state)
        if said:
            yield say("#end-course-status", said)
        yield show("#end-resend", is_unconfirmed)

    def _score_state(self) -> tuple[str, Phrase | None]:
        """A name for what is known of the best score, and the words for it."""
        outbox = self._outbox
        if (confirmed := self.store.confirmed_score) is not None:
            key = "course.confirmed" if self.store.is_graded else "course.stays"
            return "confirmed", Phrase(key, percent=f"{confirmed:g}")
        if SCORE not in outbox.fields:
            return "none", None
        if outbox.is_repeating:
            return "sending", Phrase("course.sending")
        if outbox.has_failed:
            return "failed", Phrase("course.failed")
        return "sent", Phrase("course.sent", percent=outbox.fields[SCORE])
