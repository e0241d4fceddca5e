"""The roster: its events and its record. `report` and `menus` draw it."""

from functools import partial
from pathlib import PurePosixPath

from ui.model.formats import number
from ui.model.grade_book.layout import Student
from ui.model.grade_book.matching import NOBODY, student_ids
from ui.model.grade_book.roster import GradeBook, Roster, new_roster
from ui.model.grade_book.sheets import LARGEST_ROSTER, BadRoster
from ui.platform import events, files, page, tasks
from ui.platform.files import File
from ui.platform.nodes import change, show
from ui.platform.phrase import Phrase
from ui.storage.kinds import ROSTER
from ui.storage.records import Records
from ui.storage.storage import Storage
from ui.storage.upgrades import Record
from ui.views.teach.marker.register import Register
from ui.views.teach.marker.roster import menus, report
from ui.widgets import forms
from ui.work import lazy_modules
from ui.work.background import compute

STATUS, SAVE_STATUS = "#roster-status", "#roster-saved"
SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")  # a lone file of these kinds is the roster
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class RosterCard:
    """The last part of the marker's tab."""

    def __init__(self, register: Register, storage: Storage, records: Records) -> None:
        self._register, self._trash, self._records = register, storage.trash, records
        self._book: GradeBook | None = None
        self._has_readers = False
        events.on_press("#roster-pick", lambda: files.pick("#roster-file"))
        events.on_file("#roster-file", self._take_file)
        events.on_drop_of("#marker", SUFFIXES, self._take_file)
        events.on_press("#roster-remove", self._remove)
        events.on_press("#roster-confirm", self._confirm_class)
        events.on_edit("#roster-layout, #roster-target", self._take_choice)
        events.on("#roster-incomplete", "input", self.draw)
        events.on_single_choice("#roster-questions, #roster-answers", self._take_answer)
        events.on_single_press("#roster-by-number", self._go_by_numbers)
        events.on_press("#roster-match", self._match_by_hand)
        events.on_press("#roster-save", self._save)
        records.watch(self.draw)

    @staticmethod
    async def open(register: Register, storage: Storage) -> "RosterCard":
        """The card, with the roster on this device."""
        return RosterCard(register, storage, await storage.open(ROSTER))

    def draw(self) -> None:
        """Show the roster. It is matched again only if it or the submissions have changed."""
        if self._records.text("") and not self._has_readers:
            tasks.start(self._fetch_readers_and_draw())
            return
        roster, papers = self._records.get("", _roster_from), self._register.papers
        submissions = [paper.submission for paper in papers.values()]
        if roster and submissions and not roster.submissions:
            roster = roster.for_class(submissions)
            self._records.put("", **roster._asdict())

        book = self._book
        if not roster:
            book = None
        elif not book or (book.roster, book.submissions) != (roster, submissions):
            book = GradeBook(roster, submissions)
            page.draw(*menus.changes(book), *report.matches(book))
        if book is not self._book:
            forms.tell(SAVE_STATUS)
        self._book = book
        page.draw(show("#roster-found, #roster-remove", bool(book)), show("#roster-lead", not book))
        if book:
            page.draw(*report.marks(book, papers, self._register.scheme, self._marks(book)))

    async def _fetch_readers_and_draw(self) -> None:
        await compute(partial(lazy_modules.add_bundle, lazy_modules.FILE_READERS))
        self._has_readers = True
        self.draw()

    async def _take_file(self, file: File) -> None:
        forms.tell(STATUS, Phrase("marker.reading"))
        page.reveal("#roster")
        await self._fetch_readers_and_draw()
        try:
            if file.size > LARGEST_ROSTER:
                raise BadRoster("roster.bad.large")
            roster = new_roster(file.name, await file.read())
        except BadRoster as error:
            forms.complain(STATUS, Phrase(error.args[0]))
            return
        roster = roster.for_class([paper.submission for paper in self._register.papers.values()])
        if self._book and not self._book.is_another_class:  # any that no longer fit are unused
            roster = roster._replace(answers=self._book.roster.answers)
        page.draw(change("#roster-incomplete", checked=False))
        await self._trash.replace(self._records, {"": roster._asdict()})
        forms.tell(STATUS)
        page.go_to("#roster-title")

    async def _remove(self) -> None:
        await self._trash.remove(self._records, [""])
        forms.tell(STATUS)
        page.focus("#undo-now")

    def _confirm_class(self) -> None:
        if self._book:
            page.draw(change("#roster-incomplete", checked=False))
            self._keep(self._book.roster.for_class(self._book.submissions))
            page.focus("#roster-title")

    def _take_choice(self, field_id: str) -> None:
        if not self._book:
            return
        roster, field = self._book.roster, field_id.removeprefix("roster-").replace("-", "_")
        forms.tell(STATUS)
        if field == "encoding":
            try:
                self._keep(roster.in_encoding(page.value("#roster-encoding")))
            except BadRoster as error:
                forms.complain(STATUS, Phrase(error.args[0]))
                page.draw(change("#roster-encoding", value=roster.encoding))
        elif field == "is_scaled":
            self._keep(roster.choosing(field, int(page.exists(f"#{field_id}:checked"))))
        else:
            self._keep(roster.choosing(field, int(page.value(f"#{field_id}"))))

    def _take_answer(self, button_value: str) -> None:
        """A button has a question's id and then, unless it takes an answer back, an answer."""
        question_id, has_answer, answer = button_value.partition("\n")
        self._answer({question_id: answer if has_answer else None})

    def _go_by_numbers(self) -> None:
        if self._book:
            ids = student_ids(self._book.students)
            doubts = report.with_only_a_number(self._book)
            self._answer({each.author.id: ids[each.candidates[0]] for each in doubts})

    def _match_by_hand(self) -> None:
        author_id = page.value("#roster-author")
        self._answer({author_id: page.value("#roster-student") or NOBODY})
        page.draw(change("#roster-author", value=author_id))
        page.focus("#roster-match")

    def _answer(self, new: dict[str, str | None]) -> None:
        if self._book:
            both = self._book.roster.answers | new
            answers = {question: said for question, said in both.items() if said is not None}
            self._keep(self._book.roster._replace(answers=answers))
            has_more = page.exists("#roster-questions li")
            page.focus("#roster-questions li" if has_more else "#roster-summary")

    def _keep(self, roster: Roster) -> None:
        self._records.put("", **roster._asdict())
        self.draw()

    def _marks(self, book: GradeBook) -> dict[Student, float]:
        with_incomplete = page.exists("#roster-incomplete:checked")
        return book.marks(self._register.papers, self._register.scheme, with_incomplete)

    def _save(self) -> None:
        self.draw()
        if not (book := self._book):
            return
        if not (marks := self._marks(book)):
            forms.complain(SAVE_STATUS, Phrase("roster.nothing"))
            return
        try:
            data = book.filled(marks, self._register.scheme)
        except BadRoster as error:
            forms.complain(SAVE_STATUS, Phrase(error.args[0]))
            return
        path, is_csv = PurePosixPath(book.roster.name), bool(book.file.encoding)
        name = f"{path.stem}-marks{(path.suffix or '.csv') if is_csv else '.xlsx'}"
        files.save(name, data, "application/octet-stream" if is_csv else XLSX)
        done, students = number(len(marks)), number(len(book.students))
        forms.tell(SAVE_STATUS, Phrase("roster.saved", file=name, done=done, n=students))


def _roster_from(record: Record) -> Roster:
    """Parse a stored roster. Raises an error if it or its file is malformed."""
    roster = Roster(*(record[field] for field in Roster._fields))
    if not roster.file.sheets or not all(isinstance(each, str) for each in roster.submissions):
        raise ValueError("this is not a roster")
    return roster
