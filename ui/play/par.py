"""The line in the set-up that says whether the game can be won for sure."""

from asyncio import Task
from collections.abc import Callable

from ui import browser
from ui.analysis import par_job, proved_par
from ui.background import run_job
from ui.browser import find, on, say
from ui.jobs import Report
from ui.phrases import Phrase, number
from ui.settings import Settings

Question = tuple[str, int, str]  # the list, the length and the cost


class ParLine:
    """Par comes from the book, or from a moment's search, or else from the worker."""

    def __init__(self, use: Callable[[int], None]) -> None:
        self._settings = Settings()
        self._reports: dict[Question, Report] = {}
        self._job: Task[None] | None = None
        self._use = use
        on("par-button", "click", lambda _: self._press())

    def show(self, settings: Settings) -> None:
        before, self._settings = self._question, settings
        if self._question != before or self._question not in self._reports:
            self.stop()
            self._start()
        self._draw()

    def stop(self) -> None:
        """Cancel the work in progress, if any."""
        if self._job:
            self._job.cancel()
        self._job = None

    @property
    def _question(self) -> Question:
        return self._settings.words, self._settings.length, self._settings.cost

    @property
    def _par(self) -> int | None:
        return proved_par(self._reports[self._question])

    def _start(self) -> None:
        question = self._question
        if question not in self._reports:
            self._reports[question] = next(par_job(*question))

        def progress(report: Report) -> None:
            known = self._reports[question]  # a job that was cancelled may have got further
            least, most = max(known["least"], report["least"]), min(known["most"], report["most"])
            self._reports[question] = {**report, "least": least, "most": most}
            self._draw()

        if not self._par:
            self._job = browser.start(run_job(par_job, question, progress))

    def _press(self) -> None:
        if self._par:
            self._use(self._par)
        elif self._job:
            self.stop()
        else:
            self._start()
        self._draw()

    def _draw(self) -> None:
        report, guesses = self._reports[self._question], self._settings.guesses
        if self._par:
            state = "enough" if guesses >= self._par else "short"
        else:
            state = "working" if self._job else "stopped"
        values = {name: number(value) for name, value in report.items()}
        say(find("par-text"), Phrase(f"par.{state}", **values))
        say(find("par-button"), Phrase(f"par.{state}.button", **values))
        find("par-button").hidden = guesses == self._par
        browser.mark(find("par"), data_state=state, aria_busy=str(state == "working").lower())
