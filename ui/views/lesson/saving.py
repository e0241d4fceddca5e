"""Where a student's place is kept: with the course if there is one, and otherwise on the device."""

from __future__ import annotations

from ui.model import packing
from ui.model.formats import whole_number
from ui.model.lesson.attempt import Attempt
from ui.model.lesson.plan import Lesson
from ui.platform import page, stores
from ui.platform.course import Course
from ui.platform.phrase import Phrase
from ui.storage import records
from ui.storage.lessons import Progress, progress_from
from ui.widgets import notices

LONGEST_SUSPEND_DATA = 4096  # characters
STATUS, SCORE = "cmi.core.lesson_status", "cmi.core.score.raw"


class Saving:
    """A course's students may share a computer, so in a course the device is left alone."""

    def __init__(self, lesson: Lesson, course: Course | None) -> None:
        self._name, self._course = f"progress.{lesson.id}", course
        is_lasting = not page.has_flag("preview")
        self._stores = [stores.tab(), stores.device()] if is_lasting else [stores.tab()]
        self._name += f"-{lesson.teams}" if lesson.teams else ""  # apart from one's own play
        self.is_reported = False  # the course has taken the score

    @staticmethod
    async def open(lesson: Lesson, is_in_a_course: bool) -> Saving:
        """Find the course, if the link says that there is one."""
        course = await Course.connect() if is_in_a_course else None
        if is_in_a_course and not course:
            notices.tell(Phrase("series.no.course"))
        if course and course.get(STATUS) in ("", "not attempted"):
            course.set(STATUS, "incomplete")
        return Saving(lesson, course)

    def load(self) -> Progress | None:
        """The place that was kept, if any."""
        if not self._course:
            return records.load(self._stores, self._name, progress_from, notices.tell)
        try:
            text = packing.unpack(self._course.get("cmi.suspend_data"))[self._name]
            return progress_from(records.parse(text, records.KINDS["progress"].version))
        except records.UNREADABLE:  # there is none, or the teacher has changed the lesson
            return None

    def set_aside(self) -> None:
        """Keep a place that cannot be replayed from being written over."""
        if not self._course:
            records.set_aside(self._stores, self._name)

    def keep(self, progress: Progress, first: Attempt, is_urgent: bool) -> None:
        """Save a place. A course is also told the score of `first`, once that is finished."""
        if not self._course:
            records.save(self._stores, self._name, **progress._asdict())
            return
        self._course.set("cmi.suspend_data", self._suspend_data(progress))
        if is_urgent:
            is_told = not first.to_come and _report(self._course, first)
            self.is_reported = self._course.commit() and is_told

    def _suspend_data(self, progress: Progress) -> str:
        """The place or, if the course has no room for it, the furthest one that fits."""
        while True:
            packed = packing.pack({self._name: records.text_of(self._name, progress._asdict())})
            if len(packed) <= LONGEST_SUSPEND_DATA:
                return packed
            moves = progress.moves if progress.practice else progress.moves[:-50]
            progress = Progress(progress.seed, moves, has_moved_on=True)


def _report(course: Course, finished: Attempt) -> bool:
    """Tell a course that the lesson is complete. It keeps the student's best score."""
    earlier = whole_number(course.get(SCORE).partition(".")[0]) or 0
    percent = max(earlier, round(100 * finished.found / finished.rounds))
    fields = {"cmi.core.score.min": "0", "cmi.core.score.max": "100", SCORE: str(percent)}
    if course.get(STATUS) != "passed":
        fields[STATUS] = "completed"
    taken = {name: course.set(name, value) for name, value in fields.items()}
    return taken[SCORE]
