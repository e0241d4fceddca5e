"""The class's results: pasted codes are replayed, and become two tables and a CSV."""

from collections.abc import Callable, Iterator
from operator import itemgetter

from ui.model.formats import number, percent
from ui.model.lesson.results import (
    Student,
    by_lesson,
    hardest_first,
    note_on,
    spreadsheet,
    title_of,
    titles_in,
)
from ui.model.tables import csv_text
from ui.platform import events, files, page
from ui.platform.nodes import Change, Node, change, make, show
from ui.platform.phrase import Phrase
from ui.storage.lessons import SavedLessons
from ui.storage.records import Records
from ui.storage.trash import Trash
from ui.widgets import forms
from ui.widgets.bars import bar
from ui.work.code_checker import Checked, CodeChecker
from ui.work.task_slot import TaskSlot

STATUS = "#results-status"
WORDS_SHOWN = 10
TERMS_IN_HEADING = 3


class ClassResults:
    """The Teach view's second tab. `built` gives the query of the lesson in the builder."""

    def __init__(
        self, saved: SavedLessons, codes: Records, trash: Trash, built: Callable[[], str]
    ) -> None:
        self._codes, self._built = codes, built
        self._checker = CodeChecker(saved.link_of)
        self._groups: list[list[Student]] = []  # the students of each lesson
        self._reading = TaskSlot()
        self._take_up_codes()
        codes.watch(self._take_up_codes)
        events.on(
            "#results-codes",
            "input",
            lambda: trash.put_typed(codes, "text", page.value("#results-codes")),
        )
        events.on("#results-codes", "input", self.refresh)
        events.on_press("#results-export", self._export)

    def _take_up_codes(self) -> None:
        page.draw(change("#results-codes", value=self._codes.get("", itemgetter("text")) or ""))
        if page.exists("#results:not([hidden])"):
            self.refresh()

    def refresh(self) -> None:
        """Follow what has been pasted."""
        self._reading.start(self._read(page.value("#results-codes")))

    async def _read(self, text: str) -> None:
        checked = await self._checker.check(text, self._built(), _show_progress)
        self._groups = by_lesson(checked.students)
        page.draw(
            change("#results-faults", [make("li", fault) for fault in checked.faults]),
            show("#results-faults", bool(checked.faults)),
            show("#results-tables", bool(self._groups)),
            show("#results-example", not text.strip()),
            *_tables(self._groups),
        )
        if text.strip() and not checked.students and not checked.unread:
            forms.complain(STATUS, Phrase("results.none"))
        else:
            forms.tell(STATUS, *_counts(checked))

    def _export(self) -> None:
        if self._groups:
            title = self._groups[0][0].attempt.lesson.title if len(self._groups) == 1 else ""
            name = title or page.text(Phrase("results.title"))
            files.save(f"{name}.csv", csv_text(spreadsheet(self._groups), page.text), "text/csv")


async def _show_progress(count: int, total: int) -> None:
    forms.tell(STATUS, Phrase("results.replaying", n=str(count), all=str(total)))
    await page.painted()


def _counts(checked: Checked) -> list[Phrase]:
    """Numbers that add up to all the codes in the paste."""
    counts = {
        "results.read": len(checked.students),
        "results.repeats": checked.repeats,
        "results.unread": checked.unread,
    }
    return [Phrase(key, n=number(count)) for key, count in counts.items() if count]


def _tables(groups: list[list[Student]]) -> Iterator[Change]:
    """Every lesson is in view at once. If there are several, each has a heading."""
    by_student: list[Node] = []
    by_word: list[Node] = []
    for group in groups:
        words = _word_rows(group)
        if len(groups) > 1:
            by_student.append(_heading(group, columns=4))
            by_word += [_heading(group, columns=3)] if words else []
        by_student += [_student_row(student, group) for student in group]
        by_word += words
    yield change("#results-students", by_student)
    yield change("#results-words", by_word)
    yield show("#results-words-table", bool(by_word))
    yield show("#results-none-missed", not by_word)


def _heading(group: list[Student], columns: int) -> Node:
    """A row with a lesson's titles and first words, since two lessons may have the same title."""
    lesson = group[0].attempt.lesson
    title = " / ".join(filter(None, titles_in(group))) or Phrase("results.untitled")
    terms = ", ".join(entry.term for entry in lesson.entries[:TERMS_IN_HEADING])
    more = "…" if len(lesson.entries) > TERMS_IN_HEADING else ""
    heading = make("h3", title, " ", make("span", terms + more or lesson.id))
    return make("tr", make("td", heading, colspan=str(columns)), class_="lesson")


def _student_row(student: Student, group: list[Student]) -> Node:
    attempt = student.attempt
    title = make("span", attempt.lesson.title if len(titles_in(group)) > 1 else "")
    return make(
        "tr",
        make("th", student.name, title, make("small", note_on(student, group)), scope="row"),
        make("td", f"{attempt.found}/{attempt.rounds}"),
        make("td", percent(attempt.found / attempt.rounds)),
        make("td", str(student.clues)),
    )


def _word_rows(group: list[Student]) -> list[Node]:
    return [
        make(
            "tr",
            make("th", title_of(group[0].attempt.lesson, place), scope="row"),
            make("td", f"{missed_by}/{len(group)}", bar(missed_by / len(group))),
            make("td", f"{mean_misses:.1f}"),
        )
        for place, missed_by, mean_misses in hardest_first(group)[:WORDS_SHOWN]
    ]
