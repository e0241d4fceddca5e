"""Where a student's place is kept: with the course if there is one, and otherwise on the device."""

from __future__ import annotations

from engine import BadInput
from ui.model import packing
from ui.model.formats import whole_number
from ui.model.lesson.attempt import Attempt
from ui.model.lesson.plan import Lesson
from ui.model.lesson.sitting import Sitting
from ui.platform import page, stores
from ui.platform.course import Course
from ui.platform.phrase import Phrase
from ui.storage import records
from ui.storage.lessons import Progress, progress_from
from ui.widgets import notices
from ui.work.background import compute
from ui.work.lesson_replay import replayed

LONGEST_SUSPEND_DATA = 4096  # characters
STATUS, SCORE = "cmi.core.lesson_status", "cmi.core.score.raw"


class Saving:
    """A course's students may share a computer, so in a course the device is left alone."""

    def __init__(self, lesson: Lesson, course: Course | None) -> None:
        self._lesson, self._course, self._name = lesson, course, f"progress.{lesson.id}"
        # The device comes first, or a tab that was left open would undo a later one's work.
        self._stores = (
            [stores.tab()] if page.has_flag("preview") else [stores.device(), stores.tab()]
        )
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

    async def load(self) -> Sitting | None:
        """The place that was kept, if there is one and it can be replayed."""
        progress = self._read()
        try:
            return await _sitting_from(self._lesson, progress) if progress else None
        except (BadInput, LookupError):
            records.set_aside([] if self._course else self._stores, self._name)
            notices.tell(Phrase("notice.progress"))
            return None

    def _read(self) -> Progress | None:
        if not self._course:
            return records.load(self._stores, self._name, progress_from, notices.tell)
        try:
            text = packing.unpack(self._course.get("cmi.suspend_data"))[self._name]
            return progress_from(records.parse(text, records.KINDS["progress"].version))
        except records.UNREADABLE:  # there is none, or the teacher has changed the lesson
            return None

    def keep(self, sitting: Sitting) -> None:
        """Save a place. Between rounds a course is told to store it, with any final score."""
        progress = _progress_of(sitting)
        if not self._course:
            records.save(self._stores, self._name, **progress._asdict())
            return
        self._course.set("cmi.suspend_data", self._suspend_data(progress))
        if sitting.current.round.is_over:
            is_told = not sitting.scored.to_come and _report(self._course, sitting.scored)
            self.is_reported = self._course.commit() and is_told

    def _suspend_data(self, progress: Progress) -> str:
        """The place or, if the course has no room for it, the furthest one that fits."""
        while True:
            packed = packing.pack({self._name: records.text_of(self._name, progress._asdict())})
            if len(packed) <= LONGEST_SUSPEND_DATA:
                return packed
            moves = progress.moves if progress.practice else progress.moves[:-50]
            progress = Progress(progress.seed, moves, has_moved_on=True)


def _progress_of(sitting: Sitting) -> Progress:
    scored, practice, current = sitting.scored, sitting.practice, sitting.current
    is_showing_a_result = current.round.is_over and not current.is_at_end
    return Progress(
        scored.seed,
        scored.moves,
        practice=(*practice.to_come, *(each.place for each in practice.outcomes))
        if practice
        else (),
        practice_moves=practice.moves if practice else "",
        has_moved_on=not is_showing_a_result,
        name=sitting.name,
    )


async def _sitting_from(lesson: Lesson, progress: Progress) -> Sitting:
    scored, practice = await replayed(lesson, progress.seed, progress.moves), None
    if progress.practice:
        scored = scored.moved_on()  # to its end, where the practice began
        practice = await replayed(lesson, progress.seed, progress.practice_moves, progress.practice)
    sitting = Sitting(scored, practice, progress.name)
    return await compute(sitting.moved_on) if progress.has_moved_on else sitting


def _report(course: Course, finished: Attempt) -> bool:
    """Tell a course that the lesson is complete. It keeps the student's best score."""
    earlier = whole_number(course.get(SCORE).partition(".")[0]) or 0
    percent = max(earlier, round(100 * finished.found / finished.rounds))
    fields = {"cmi.core.score.min": "0", "cmi.core.score.max": "100", SCORE: str(percent)}
    if course.get(STATUS) != "passed":
        fields[STATUS] = "completed"
    taken = {name: course.set(name, value) for name, value in fields.items()}
    return taken[SCORE]
