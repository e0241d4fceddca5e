"""The Lab: run one of the experiments in ui/work/experiments/, and show its findings."""

from asyncio import CancelledError, shield
from collections.abc import Callable
from functools import partial

from ui.model.formats import quote
from ui.model.lab.fields import DEFAULTS, GAME_FIELDS
from ui.model.lab.plan import Plan
from ui.model.link import parameters
from ui.platform import events, page, site
from ui.platform.nodes import say
from ui.platform.phrase import Phrase
from ui.platform.tasks import Work
from ui.storage.lab import SavedLab
from ui.views.app import App
from ui.views.lab import form, replay
from ui.views.lab.editor import Editor
from ui.views.lab.printed import Printed
from ui.views.lab.progress import ProgressBar
from ui.views.lab.report import ReportSheet
from ui.widgets import forms, notices, run_facts
from ui.work.background import compute, run_job
from ui.work.experiments.runs import ExperimentRun, example, run_from
from ui.work.experiments.table import EXPERIMENTS, ExperimentReport, read_plan
from ui.work.jobs import Job, JobFailed, Report
from ui.work.task_slot import TaskSlot

STATUS = "#lab-status"


async def begin(app: App) -> None:
    """Fill in the form from the link, unless this tab has its own. Neither ever starts a run."""
    saved = await SavedLab.open(app.storage)
    await Lab(app, saved, form.LabForm(await _linked_texts(app), saved, app.lists)).show_tab()


async def _linked_texts(app: App) -> dict[str, str]:
    """What the link says about the form. A link to another view only gives its word list."""
    given = parameters(site.query())
    if app.linked_view != "lab":
        given = {"words": given.get("words", DEFAULTS["words"])}
    _, faults = await compute(partial(read_plan, given))
    if given.get("experiment") == form.EDITOR:
        del faults["experiment"]
    for name in faults:
        if name in given and name not in GAME_FIELDS:  # Play has complained of those already
            notices.tell(Phrase("notice.link", name=name, value=quote(given[name])))
    return await compute(partial(form.linked_texts, given))


class Lab:
    """Runs one experiment, or one replay, at a time."""

    def __init__(self, app: App, saved: SavedLab, lab_form: form.LabForm) -> None:
        self._form, self._printed = lab_form, Printed()
        self._editor = Editor(app, saved, self._printed)
        self._saved, self._lists, self._sheet = saved, app.lists, ReportSheet()
        self._running = TaskSlot(_show_running)
        self._experiment_running = ""  # its name, or ""
        events.on("#lab-tabs", "input", self.show_tab)
        saved.reports.watch(self._follow_reports)
        events.on_press("#lab-run", self._run_or_stop)
        events.on_press("#replay-find", self._find_game)

    async def show_tab(self) -> None:
        """Show the chosen tab. An experiment shows its last report, or an example."""
        tab = form.tab()
        self._form.follow_tab()
        if tab == form.EDITOR:
            self._editor.show()
            return
        self._sheet.clear()
        if not self._running.is_busy:
            forms.tell(STATUS)
        if tab == self._experiment_running:
            return  # its next report will be drawn
        if run := self._last_run(tab):
            self._show(run)
            return
        worked = await compute(partial(example, tab))
        if form.tab() == tab != self._experiment_running and not self._sheet.run:
            self._sheet.draw_example(worked)

    def _run_or_stop(self) -> None:
        if self._running.is_busy:
            self._running.cancel()
        else:
            self._running.start(self._with_status(self._experiment()))

    def _find_game(self) -> None:
        if (run := self._sheet.run) and not self._running.is_busy:
            finding = replay.find_game(run, partial(self._run, run.plan))
            self._running.start(self._with_status(finding))

    async def _with_status(self, work: Work) -> None:
        """Await `work`, and say so in the status line if it is stopped or the code fails."""
        try:
            await work
        except CancelledError:
            forms.tell(STATUS, Phrase("lab.stopped"))
        except JobFailed as failure:
            forms.complain(STATUS, failure.reason)
            self._editor.mark_error_line(failure.reason)

    async def _run(self, plan: Plan, job: Job[Report], listen: Callable[[Report], None]) -> None:
        """Run a job: in the editor's worker if the plan has a student's code in it."""
        await (self._editor.own_code.run if plan.runs_code else run_job)(job, listen)

    async def _experiment(self) -> None:
        plan, faults = await compute(partial(read_plan, form.read()))
        form.show_faults(faults)
        if faults:
            forms.tell(STATUS)
            self._sheet.mark_as_earlier()
            return
        code = self._editor.code if plan.runs_code else ""
        name, circumstances = plan.experiment, run_facts.current_circumstances(plan, self._lists)
        progress, latest = ProgressBar(), None

        def listen(report: ExperimentReport) -> None:
            nonlocal latest
            progress.show(report.progress)
            if report.rows:
                latest = ExperimentRun(plan, code, report, circumstances)
                if report.progress < 1 and form.tab() == name:
                    self._sheet.draw(latest, is_final=False)

        self._experiment_running = name
        page.focus("#lab-run")
        self._sheet.clear()
        self._printed.clear()
        forms.tell(STATUS, Phrase("lab.started"))
        try:
            await self._run(plan, partial(EXPERIMENTS[name].job, plan, code), listen)
        finally:
            progress.close()
            self._experiment_running = ""
            await shield(self._finish_run(name, latest))  # a late Stop must not stop the saving
        forms.tell(STATUS, Phrase("lab.done", name=Phrase(f"lab.{name}")))
        if form.tab() == name and page.exists("#lab-run:focus"):  # the user is still waiting
            page.go_to("#report")

    async def _finish_run(self, name: str, run: ExperimentRun | None) -> None:
        """Save and show a run's results, whether it ended, failed or was stopped."""
        if run:
            await self._saved.keep_report(name, run.as_record())
        if form.tab() == name != self._experiment_running and (last := self._last_run(name)):
            self._show(last)
        if not run:
            self._sheet.mark_as_earlier()

    def _last_run(self, name: str) -> ExperimentRun | None:
        return self._saved.report(name, run_from)

    def _follow_reports(self) -> None:
        """Show the report that another tab, an Undo or a backup has brought."""
        tab = form.tab()
        is_stale = tab != self._experiment_running and self._saved.reports.is_stale(tab)
        if is_stale and (run := self._last_run(tab)):
            self._show(run)

    def _show(self, run: ExperimentRun) -> None:
        self._sheet.draw(run, is_final=True)
        page.draw(*replay.changes(run))


def _show_running(is_running: bool) -> None:
    page.draw(say("#lab-run", Phrase("lab.stop" if is_running else "lab.run")))
