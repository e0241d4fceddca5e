"""Make the hand-in's documents from the student's work as it is now."""

import sys
from collections.abc import Callable
from datetime import date

from engine import built_in
from marker.demonstration import demonstrate
from marker.setting_up import likely_mains
from marker.steps import STEPS
from ui.model.assignment.documents import design, report, talk
from ui.model.assignment.documents.blocks import Document
from ui.model.assignment.documents.machine import machine_of
from ui.model.assignment.documents.outline import Outline, outline_of
from ui.model.assignment.documents.report import Results, Setting
from ui.model.assignment.documents.source import source
from ui.model.assignment.documents.writing import Prompt
from ui.platform import device, page, site, workers
from ui.platform.phrase import Phrase
from ui.storage.records import Records
from ui.views.assignment.hand_in.experiments import experiment_section
from ui.views.assignment.homework import Homework
from ui.work import marking
from ui.work.background import compute
from ui.work.experiments.runs import ExperimentRun, run_from
from ui.work.experiments.table import EXPERIMENTS

Progress = Callable[[Phrase, float | None], None]  # what is being done, and the share that is done


class Documents:
    """Keeps what is slow to find out, for as long as the program stays the same."""

    def __init__(self, homework: Homework, reports: Records) -> None:
        self._homework, self._reports = homework, reports
        self._outlined: tuple[dict[str, str], Outline] = {}, outline_of({})
        self._results: tuple[object, Results] | None = None  # and the `program` that they are for

    @property
    def program(self) -> object:
        """All that a program's results depend on."""
        return self._homework.submission, self._homework.scheme

    @property
    def experiments(self) -> list[str]:
        """The names of the Lab's experiments that have been run on this device."""
        return [name for name in EXPERIMENTS if self._reports.text(name)]

    def prompts(self) -> dict[str, list[Prompt]]:
        """What the student has to write for each part."""
        has_experiments = bool(self._homework.texts.get("experiments") and self.experiments)
        return {
            "design": design.prompts(self._outline()),
            "source": [],
            "report": report.prompts(has_experiments),
            "talk": talk.PROMPTS,
        }

    async def prepare(self, parts: tuple[str, ...], tell: Progress) -> None:
        """Check and run the program, as far as these parts need it. Raises `Unreachable`."""
        homework = self._homework
        if "report" not in parts and "talk" not in parts:
            return
        words = await compute(lambda: built_in("full"))

        def tell_step(step: str) -> None:
            name = Phrase(f"step.{step}")
            tell(Phrase("hand.busy.running", step=name), STEPS.index(step) / len(STEPS))

        while workers.are_available():  # again, if the program is edited meanwhile
            program, submission, marks = self.program, homework.submission, homework.marks
            if not homework.is_checked or not marks:
                tell(Phrase("hand.busy.checking"), None)
                await homework.check()
            elif "report" in parts and not self._current_results():
                tell(Phrase("hand.busy.starting"), None)
                ties = homework.scheme.ties
                shown = await demonstrate(
                    submission, marks, marking.new_sandbox, words, ties, tell_step
                )
                self._results = program, Results(marks, shown)
            else:
                return

    def document(self, part: str) -> Document:
        """One of the parts. `prepare` it first."""
        homework = self._homework
        submission, texts = homework.submission, homework.texts
        marks = homework.marks if homework.is_checked else None
        mains = [submission.main, marks.main if marks else "", *likely_mains(submission)]
        main = next(filter(None, mains), "")
        if part == "design":
            return design.design(self._outline(), main, texts)
        if part == "source":
            return source(submission.files, main, texts)
        if part == "talk":
            return talk.talk(self._outline(), marks, texts)
        results = self._current_results() or (Results(marks, {}) if marks else None)
        sections = [block for run in self._runs() for block in experiment_section(run, page.text)]
        return report.report(results, homework.scheme, _setting(), sections, texts)

    def _current_results(self) -> Results | None:
        if self._results:
            program, results = self._results
            if program == self.program and results.marks == self._homework.marks:
                return results
        return None

    def _outline(self) -> Outline:
        files = self._homework.submission.files
        if files != self._outlined[0]:
            self._outlined = files, outline_of(files)
        return self._outlined[1]

    def _runs(self) -> list[ExperimentRun]:
        wanted = self.experiments if self._homework.texts.get("experiments") else []
        return [run for name in wanted if (run := self._reports.get(name, run_from))]


def _setting() -> Setting:
    machine = machine_of(site.user_agent(), device.touch_points(), device.cores())
    return Setting(machine, sys.version.split()[0], len(built_in("full")), str(date.today()))
