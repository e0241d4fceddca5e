"""Mark programs: the events. `register` keeps the class, and `table` and `details` draw it."""

import asyncio
from functools import partial

from marker.steps import STEPS
from marker.submissions import Submission
from ui.model.formats import number
from ui.model.marking import MOST_POINTS, read_points
from ui.platform import events, files, page, uploads, workers
from ui.platform.nodes import change
from ui.platform.phrase import Phrase
from ui.platform.uploads import Uploads
from ui.views.teach.marker import exports, table
from ui.views.teach.marker.columns import Columns
from ui.views.teach.marker.details import Details
from ui.views.teach.marker.intake import Intake
from ui.views.teach.marker.register import Register
from ui.views.teach.marker.roster import RosterCard
from ui.views.teach.marker.similar import SimilarWork
from ui.widgets import forms
from ui.work import marking
from ui.work.task_slot import TaskSlot

STATUS = "#marker-status"
LANES = 2  # programs that are marked at a time


class Marker:
    """The Teach view's tab for marking programs."""

    def __init__(self, register: Register, roster: RosterCard) -> None:
        self._roster = roster
        self._register, self._intake = register, Intake(register, on_change=self._take_rows)
        self._marking = TaskSlot(lambda _: self._draw())
        self._details = Details(self._register, on_change=self._take_change)
        self._similar = SimilarWork()
        self._rows = table.Rows()
        self._columns = Columns(self._register, on_change=self._draw)
        events.on_press("#marker-files", lambda: files.pick("#submissions-file"))
        events.on_press("#marker-folder", lambda: files.pick("#submissions-folder"))
        events.on("#marker-rules", "input", self._take_rules)
        events.on("#marker-points", "input", self._take_points)
        events.on_press("#marker-stop", self._stop_or_go_on)
        events.on_choice("#marker-rows", self._details.open)
        events.on_press("#marker-csv", partial(exports.save_marks, self._register))
        events.on_press("#marker-feedback", partial(exports.save_feedback, self._register))
        events.on_press("#marker-clear", self._clear)
        register.watch(on_scheme=self._draw_scheme, on_papers=self._follow)

    async def open(self) -> None:
        """Show the class that was left. Nothing runs until the teacher says so."""
        page.draw(change("#marker-language", value=page.language()))
        self._draw_scheme()
        page.draw(change("#marker-scheme", open=not self._register.papers))
        await uploads.listen("#teach", self._add)

    async def _add(self, given: Uploads) -> None:
        page.draw(change("[name=teach-tab][value=marker]", checked=True))
        events.send_input("[name=teach-tab][value=marker]")
        if not workers.are_available():
            forms.complain(STATUS, Phrase("marker.no.worker"))
            return
        await self._intake.take(given)

    def _take_rows(self) -> None:
        """Follow a drop, or a correction to who handed in what."""
        page.draw(change("#marker-scheme", open=False))
        papers = list(self._register.papers.values())
        forms.tell(STATUS, *table.summary(papers) if papers else [])
        self._start()

    async def _take_rules(self) -> None:
        self._marking.cancel()
        rules = forms.read("#marker-rules")
        await self._register.change_scheme(
            self._register.scheme._replace(cost=rules["cost"], ties=rules["ties"])
        )
        self._start()

    async def _take_points(self) -> None:
        points, wrong = read_points(forms.read("#marker-points"))
        fault = [Phrase("marker.bad.points", most=number(MOST_POINTS))] if wrong else []
        page.draw(
            *(change(f"#points-{s}", aria_invalid="true" if s in wrong else None) for s in STEPS),
            forms.paragraphs("#marker-points-error", fault),
        )
        if not wrong:
            await self._register.change_scheme(self._register.scheme._replace(points=points))
            self._draw()

    def _take_change(self, needs_marking: bool) -> None:
        """Follow the dialog, in which a verdict or a way to run a program has been changed."""
        if needs_marking and not self._marking.is_busy:
            self._start()
        elif not self._register.unmarked():
            forms.tell(STATUS, *table.summary(list(self._register.papers.values())))
        self._draw()

    def _stop_or_go_on(self) -> None:
        if self._marking.is_busy:
            self._marking.cancel()
            forms.tell(STATUS, Phrase("lab.stopped"))
        else:
            self._start()

    async def _clear(self) -> None:
        self._marking.cancel()
        await self._register.clear()
        forms.tell(STATUS)
        page.focus("#undo-now")

    def _start(self) -> None:
        if self._register.unmarked():
            forms.tell(STATUS, Phrase("marker.marking"))
            self._marking.start(self._mark_all())
        self._draw()

    async def _mark_all(self) -> None:
        taken: list[Submission] = []

        async def lane() -> None:
            while free := [each for each in self._register.unmarked() if each not in taken]:
                taken.append(submission := free[0])
                scheme = self._register.scheme
                marks = await marking.mark(submission, scheme)
                await self._register.keep_marks(submission, scheme, marks)
                taken.remove(submission)
                self._draw()

        await asyncio.gather(*(lane() for _ in range(LANES)))
        forms.tell(STATUS, *table.summary(list(self._register.papers.values())))

    def _draw_scheme(self) -> None:
        page.draw(*table.form(self._register.scheme))
        self._follow()

    def _follow(self) -> None:
        """Show a class that has changed under this tab, and say if any of it needs marking."""
        self._draw()
        if not self._marking.is_busy and not self._intake.drops_being_read:
            waiting = len(self._register.unmarked())
            forms.tell(STATUS, *[Phrase("marker.to.mark", n=number(waiting))] if waiting else [])

    def _draw(self) -> None:
        self._details.refresh()
        self._columns.refresh()
        papers, scheme = list(self._register.papers.values()), self._register.scheme
        page.draw(
            *table.changes(papers, scheme, self._marking.is_busy),
            *self._rows.changes(papers, scheme),
        )
        self._similar.follow(papers)
        self._roster.draw()
