"""Check a paste of result codes: each one becomes a student's result, or a reason why not."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from engine import BadInput
from ui.model.formats import number
from ui.model.lesson.codes import Code, Damaged, codes_in
from ui.model.lesson.pasted import links_in
from ui.model.lesson.plan import Lesson, read_lesson
from ui.model.lesson.results import Student
from ui.model.link import parameters
from ui.platform.phrase import Phrase
from ui.work.background import compute
from ui.work.lesson_replay import replayed

MOST_CODES = 1000


class Checked(NamedTuple):
    """What has become of everything in a paste that looks like a code."""

    students: list[Student]
    repeats: int  # codes that are there more than once count once
    unread: int
    faults: list[Phrase]  # why those were not read


class CodeChecker:
    """`link_of` gives the link of a lesson by its id, if this device knows it."""

    def __init__(self, link_of: Callable[[str], str | None]) -> None:
        self._link_of = link_of
        self._replayed: dict[tuple[Code, str], Student | None] = {}  # by code and lesson id

    async def check(
        self, text: str, built: str, on_progress: Callable[[int, int], Awaitable[None]]
    ) -> Checked:
        """Replay the codes in a text. `built` is the link of the lesson in the builder."""
        found = list(codes_in(text))
        codes = Counter(each for each in found[:MOST_CODES] if isinstance(each, Code))
        faults = [_why_damaged(each) for each in found[:MOST_CODES] if isinstance(each, Damaged)]
        if len(found) > MOST_CODES:
            faults.insert(0, Phrase("results.too.many", most=number(MOST_CODES)))
        lessons, bad_links = await self._lessons({code.lesson_id for code in codes}, text, built)

        students, strangers = [], []
        for count, code in enumerate(codes, 1):
            if (code, code.lesson_id) not in self._replayed:
                await on_progress(count, len(codes))
            if code.lesson_id not in lessons:
                student = await self._in_corrected_lesson(code, lessons.values())
            else:
                student = await self._student(code, lessons[code.lesson_id])
            if student:
                students.append(student)
            elif code.lesson_id in lessons:
                faults.append(Phrase("results.false", name=code.name))
            else:
                strangers.append(code.name)
        if strangers:
            faults.append(Phrase("results.unknown", names=strangers))
            faults += [Phrase("results.bad.link", line=str(line)) for line in bad_links]
        repeats = codes.total() - len(codes)
        return Checked(students, repeats, len(found) - repeats - len(students), faults)

    async def _lessons(
        self, wanted: set[str], text: str, built: str
    ) -> tuple[dict[str, Lesson], list[int]]:
        """The lessons that may be meant, by id, and the lines of links that cannot be read."""
        queries = filter(None, [*map(self._link_of, sorted(wanted)), built])
        lessons, bad_links = await _read_lessons(map(parameters, queries)), []
        for link in links_in(text):
            readings = await _read_lessons(link.readings)
            lessons |= {i: readings[i] for i in sorted(wanted & readings.keys())} or readings
            if not readings:
                bad_links.append(link.line)
        return lessons, bad_links

    async def _in_corrected_lesson(self, code: Code, lessons: Iterable[Lesson]) -> Student | None:
        """A code's result in a known word set, if it was played before or after a correction.

        The evidence is that its moves spell most of the words, and end with the very score that
        it states. Moves that only lose could fit any lesson.
        """
        for lesson in lessons:
            if len(lesson.entries) == code.rounds < 2 * code.claimed:
                student = await self._student(code, lesson)
                if student and student.attempt.found == code.claimed:
                    return student._replace(is_other_version=True)
        return None

    async def _student(self, code: Code, lesson: Lesson) -> Student | None:
        """A code's result in a lesson, or None if its moves are not the whole of that lesson."""
        if (code, lesson.id) not in self._replayed:
            student = None
            with suppress(BadInput):
                moves = await compute(partial(code.moves, lesson))
                attempt = await replayed(lesson, code.seed, moves)
                student = None if attempt.to_come else Student(code.name, code.claimed, attempt)
            self._replayed[code, lesson.id] = student
        return self._replayed[code, lesson.id]


async def _read_lessons(links: Iterable[Mapping[str, str]]) -> dict[str, Lesson]:
    lessons = {}
    for link in links:
        with suppress(BadInput):
            lesson = await compute(partial(read_lesson, link))
            lessons[lesson.id] = lesson
    return lessons


def _why_damaged(code: Damaged) -> Phrase:
    key = "results.lost.case" if code.has_lost_case else "results.damaged"
    return Phrase(key, line=str(code.line), text=code.excerpt)
