"""The class's results: pasted codes are replayed, and become two tables and a CSV."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from operator import itemgetter

from engine import BadInput
from ui.model.formats import number, percent, quote, sort_key
from ui.model.lesson.codes import Code, codes_in
from ui.model.lesson.plan import Lesson, read_lesson
from ui.model.lesson.results import Student, hardest_first, note_on, spreadsheet, title_of
from ui.model.link import parameters
from ui.model.tables import csv_text
from ui.platform import events, files, page
from ui.platform.nodes import Change, change, make, show
from ui.platform.phrase import Phrase
from ui.storage.lessons import SavedLessons
from ui.storage.records import Records
from ui.storage.trash import Trash
from ui.widgets import forms
from ui.widgets.bars import bar
from ui.work.background import compute
from ui.work.lesson_replay import replayed
from ui.work.task_slot import TaskSlot

STATUS = "#results-status"
LINK = r"\?[!-~]*?lesson=[!-~]*[\w%]"
WORDS_SHOWN = 10
MOST_CODES = 1000


class ClassResults:
    """The Teach view's second tab. `built` gives the query of the lesson in the builder."""

    def __init__(
        self, saved: SavedLessons, codes: Records, trash: Trash, built: Callable[[], str]
    ) -> None:
        self._saved, self._codes, self._built = saved, codes, built
        self._replayed: dict[Code, Student | None] = {}  # None if its moves are no whole lesson
        self._shown: tuple[Lesson, list[Student]] | None = None
        self._reading = TaskSlot()
        self._take_up_codes()
        codes.watch(self._take_up_codes)
        events.on(
            "#results-codes",
            "input",
            lambda: trash.put_typed(codes, "text", page.value("#results-codes")),
        )
        events.on("#results-codes, #results-lesson", "input", self.refresh)
        events.on_press("#results-export", self._export)

    def _take_up_codes(self) -> None:
        page.draw(change("#results-codes", value=self._codes.get("", itemgetter("text")) or ""))
        if page.exists("#results:not([hidden])"):
            self.refresh()

    def refresh(self) -> None:
        """Follow what has been pasted."""
        self._reading.start(self._read(page.value("#results-codes")))

    async def _read(self, text: str) -> None:
        found = list(dict.fromkeys(codes_in(text)))
        if len(found) > MOST_CODES:
            forms.complain(STATUS, Phrase("results.too.many", most=number(MOST_CODES)))
            return
        codes = [each for each in found if isinstance(each, Code)]
        faults = [Phrase("results.damaged", text=each) for each in found if isinstance(each, str)]
        known = await self._lessons_for(codes, text)
        if strangers := [quote(code.name) for code in codes if code.lesson_id not in known]:
            faults.append(Phrase("results.unknown", names=strangers))

        lesson, students = _choose_among(known), []
        chosen_codes = [code for code in codes if lesson and code.lesson_id == lesson.id]
        for count, code in enumerate(chosen_codes, 1):
            if code not in self._replayed:
                forms.tell(
                    STATUS, Phrase("results.replaying", n=str(count), all=str(len(chosen_codes)))
                )
                await page.painted()
                self._replayed[code] = await _student(known[code.lesson_id], code)
            if student := self._replayed[code]:
                students.append(student)
            else:
                faults.append(Phrase("results.false", name=code.name))

        students.sort(key=lambda student: sort_key(student.name))
        self._shown = (lesson, students) if lesson and students else None
        page.draw(
            forms.paragraphs("#results-faults", faults),
            show("#results-tables", bool(students)),
            show("#results-example", not text.strip()),
            *(_tables(lesson, students) if lesson and students else ()),
        )
        if students:
            forms.tell(STATUS, Phrase("results.read", n=number(len(students))))
        elif text.strip() and not found:
            forms.complain(STATUS, Phrase("results.none"))
        else:
            forms.tell(STATUS)

    async def _lessons_for(self, codes: list[Code], text: str) -> dict[str, Lesson]:
        """The lessons that some codes name, the commonest first, as far as they can be found."""
        ids = [
            lesson_id for lesson_id, _ in Counter(code.lesson_id for code in codes).most_common()
        ]
        queries = [self._saved.link_of(lesson_id) for lesson_id in ids]
        queries += [self._built(), *dict.fromkeys(re.findall(LINK, text, re.ASCII))]
        found = {}
        for query in filter(None, queries):
            with suppress(BadInput):
                lesson = await compute(partial(read_lesson, parameters(query)))
                found[lesson.id] = lesson
        return {lesson_id: found[lesson_id] for lesson_id in ids if lesson_id in found}

    def _export(self) -> None:
        if self._shown:
            title = self._shown[0].title or page.text(Phrase("results.title"))
            files.save(f"{title}.csv", csv_text(spreadsheet(*self._shown), page.text), "text/csv")


def _choose_among(known: dict[str, Lesson]) -> Lesson | None:
    """Offer the lessons in a menu if there are several, and give the one that is chosen."""
    chosen = page.value("#results-lesson")
    chosen = chosen if chosen in known else next(iter(known), "")
    options = [
        make("option", f"{each.title} ({each.id})", value=each.id) for each in known.values()
    ]
    page.draw(
        change("#results-lesson", options, value=chosen),
        show("#results-lesson-part", len(known) > 1),
    )
    return known.get(chosen)


async def _student(lesson: Lesson, code: Code) -> Student | None:
    try:
        attempt = await replayed(lesson, code.seed, await compute(partial(code.moves, lesson)))
    except BadInput:
        return None
    return (
        None if attempt.to_come else Student(code.name, code.claimed, code.play, attempt.outcomes)
    )


def _tables(lesson: Lesson, students: list[Student]) -> Iterator[Change]:
    by_student = [
        make(
            "tr",
            make("th", student.name, make("small", note_on(student, students)), scope="row"),
            make("td", f"{student.found}/{lesson.rounds}"),
            make("td", percent(student.found / lesson.rounds)),
            make("td", str(student.clues)),
        )
        for student in students
    ]
    by_word = [
        make(
            "tr",
            make("th", title_of(lesson, place), scope="row"),
            make("td", f"{missed_by}/{len(students)}", bar(missed_by / len(students))),
            make("td", f"{mean_misses:.1f}"),
        )
        for place, missed_by, mean_misses in hardest_first(lesson, students)[:WORDS_SHOWN]
    ]
    yield change("#results-students", by_student)
    yield change("#results-words", by_word)
