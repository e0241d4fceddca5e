"""A learning platform as the store of a student's progress, and of their score."""

import json

from ui.model import packing
from ui.model.formats import parse_whole_number
from ui.platform.course import Course
from ui.platform.stores import WriteOutcome
from ui.storage.kinds import PROGRESS, kind_of

LONGEST_SUSPEND_DATA = 4096  # characters
STATUS, SCORE = "cmi.core.lesson_status", "cmi.core.score.raw"


class CourseStore:
    """A `Store` that has room for one record: the last one written outlasts the visit."""

    def __init__(self, course: Course) -> None:
        self._course = course
        if course.get(STATUS) in ("", "not attempted"):
            course.set(STATUS, "incomplete")
        try:
            self._texts = packing.unpack(course.get("cmi.suspend_data"))
        except ValueError:  # there is none yet
            self._texts = {}

    async def names(self, start: str) -> list[str]:
        return [name for name in self._texts if name.startswith(start)]

    async def read(self, name: str) -> str:
        return self._texts.get(name, "")

    async def write(self, name: str, text: str, expected: str | None = None) -> WriteOutcome:
        self._texts[name] = text
        if text and kind_of(name) is PROGRESS:
            self._course.set("cmi.suspend_data", _suspend_data(name, text))
        return "done"

    def commit(self, percent: int | None) -> bool:
        """Have the course store all this, with any final score. Return whether it has a score."""
        has_score = percent is not None and self._report(percent)
        return self._course.commit() and has_score

    def _report(self, percent: int) -> bool:
        """Tell the course that the lesson is complete. It keeps the student's best score."""
        course = self._course
        best = max(percent, parse_whole_number(course.get(SCORE).partition(".")[0]) or 0)
        fields = {"cmi.core.score.min": "0", "cmi.core.score.max": "100", SCORE: str(best)}
        if course.get(STATUS) != "passed":
            fields[STATUS] = "completed"
        taken = {name: course.set(name, value) for name, value in fields.items()}
        return taken[SCORE]


def _suspend_data(name: str, text: str) -> str:
    """A record of progress, packed. If it is too long, the furthest progress that fits."""
    while len(packed := packing.pack({name: text})) > LONGEST_SUSPEND_DATA:
        record = json.loads(text)
        moves = record["moves"] if record["practice"] else record["moves"][:-50]
        record |= {"moves": moves, "practice": [], "practice_moves": "", "has_moved_on": True}
        text = json.dumps(record | {"name": ""})
    return packed
