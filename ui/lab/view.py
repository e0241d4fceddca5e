"""Run experiments, and find single games in them again."""

from asyncio import CancelledError, Task
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic

from ui import browser, copying, letters, notices, records
from ui.background import patiently, run_job
from ui.browser import fill, find, mark, on, on_press, say
from ui.forms import tell
from ui.jobs import Job, Report
from ui.lab import form
from ui.lab.editor import Editor, clear_printed
from ui.lab.findings import pairing
from ui.lab.jobs import experiment_job, replay_job
from ui.lab.plan import DEFAULTS, RULES, Plan, read_plan
from ui.lab.report import ReportSheet
from ui.link import parameters, query_of
from ui.nodes import make
from ui.own import Stopped
from ui.phrases import Phrase, number, percent, quote
from ui.records import Record
from ui.settings import OWN, whole_number
from ui.views import Views


async def begin(views: Views) -> None:
    """The link gives the settings, unless this tab has its own. Neither ever starts a run."""
    linked = parameters(browser.query())
    given = {name: linked[name] for name in linked if views.first == "lab" or name == "words"}
    tab = {"experiment": given.pop("experiment")} if given.get("experiment") == form.EDITOR else {}
    plan, faults = await patiently(partial(read_plan, given))
    for name in faults.keys() & given.keys() - set(RULES):  # Play has named those already
        notices.tell(Phrase("notice.link", name=name, value=quote(given[name])))
    lab = Lab(views)
    saved = records.load([browser.tab], "experiment", _texts_from, notices.tell)
    form.fill_in(DEFAULTS | {"words": plan.settings.words} | plan.texts | tab | (saved or {}))
    await lab.show_tab()


def _texts_from(record: Record) -> dict[str, str]:
    texts = {name: text for name, text in record["texts"].items() if name in DEFAULTS}
    if not all(isinstance(text, str) for text in texts.values()):
        raise ValueError("a field is of the wrong type")
    return texts


class Lab:
    def __init__(self, views: Views) -> None:
        self._own_code, self._editor, self._sheet = views.own_code, Editor(views), ReportSheet()
        self._job: Task[None] | None = None
        self._last: tuple[Plan, str, Report] | None = None  # with the code that it ran
        form.build()
        on("lab-tabs", "input", lambda _: self.show_tab())
        on("lab", "change", lambda _: records.store([browser.tab], "experiment", texts=form.read()))
        on_press("lab-run", self._run_or_stop)
        on_press("replay-find", lambda: self._begin(self._find_game))
        copying.connect("lab-share", "lab-copied")

    async def show_tab(self) -> None:
        form.show_tab()
        if form.tab() == form.EDITOR:
            await self._editor.show()
        elif not self._is_running():
            find("report").hidden = not self._last or self._last[0].experiment != form.tab()
            tell("lab")

    def _is_running(self) -> bool:
        return bool(self._job and not self._job.done())

    def _run_or_stop(self) -> None:
        if self._job and self._is_running():
            self._job.cancel()
        else:
            self._begin(self._experiment)

    def _begin(self, work: Callable[[], Awaitable[None]]) -> None:
        async def with_a_stop_button() -> None:
            say(find("lab-run"), Phrase("lab.stop"))
            try:
                await work()
            except CancelledError:
                tell("lab", Phrase("lab.stopped"))
            except Stopped as stopped:
                tell("lab", *stopped.args, bad=True)
                self._editor.point_to(*stopped.args)
            finally:
                say(find("lab-run"), Phrase("lab.run"))
                find("lab-running").hidden = True

        if not self._is_running():
            self._job = browser.start(with_a_stop_button())

    async def _run(
        self, plan: Plan, job: Job, arguments: Sequence[object], listen: Callable[[Report], None]
    ) -> None:
        await (self._own_code.run if plan.runs_own_code else run_job)(job, arguments, listen)

    async def _experiment(self) -> None:
        plan, faults = await patiently(partial(read_plan, form.read()))
        form.show_faults(faults)
        if faults:
            tell("lab")
            return
        code, clock = self._editor.code if plan.runs_own_code else "", Clock()

        def progress(report: Report) -> None:
            clock.show(report["progress"])
            if report["rows"]:
                self._last = plan, code, report
                if report["progress"] < 1:
                    self._sheet.draw(plan, report, is_final=False)

        browser.focus("lab-run")
        self._last = None
        self._sheet.begin(plan, code)
        clear_printed()
        tell("lab", Phrase("lab.started"))
        try:
            await self._run(plan, experiment_job, [plan.texts, code], progress)
            tell("lab", Phrase("lab.done"))
        finally:
            self._conclude()
        if find("lab-run").matches(":focus"):
            browser.bring_into_view("report")  # unless the user has gone on to something else

    def _conclude(self) -> None:
        if not self._last:
            return
        plan, _, report = self._last
        self._sheet.draw(plan, report, is_final=True)
        find("replay").hidden = plan.experiment not in ("wins", "cheating")
        if not find("replay").hidden:
            options = (
                make("option", _title(row, plan), value=str(i))
                for i, row in enumerate(report["rows"])
            )
            fill(find("replay-pairing"), *options)
            fill(find("replay-found"))

    async def _find_game(self) -> None:
        if not self._last:
            return
        plan, code, report = self._last
        row, chosen = (
            report["rows"][int(find("replay-pairing").value)],
            whole_number(find("replay-number").value),
        )
        if not chosen or chosen > row["games"]:
            fill(find("replay-found"), Phrase("replay.bad", n=number(row["games"])))
            return
        _, host, length, guesses = row["cell"]

        def found(game: Report) -> None:
            answers = game["pattern"] if host == OWN else ""
            settings = replace(plan.settings, host=host, length=length, guesses=guesses)
            settings = replace(settings, seed=int(game["seed"]), answers=answers)
            query = query_of(settings.link() | {"moves": game["moves"], "xray": "1"})
            link = make(
                "a", Phrase("replay.open", n=number(chosen)), href=f"?{query}", target="_blank"
            )
            tried = make("ol", *letters.chips(game["pattern"], game["moves"]), class_="chips")
            fill(find("replay-found"), tried, link)

        await self._run(plan, replay_job, [plan.texts, code, row["cell"], chosen], found)


class Clock:
    """Shows the progress, and the time left at the pace since the first report."""

    def __init__(self) -> None:
        self._first: tuple[float, float] | None = None
        find("lab-running").hidden = False
        mark(find("lab-progress"), value="0")
        say(find("lab-left"), Phrase("lab.starting"))

    def show(self, progress: float) -> None:
        started, at = self._first = self._first or (monotonic(), progress)
        mark(find("lab-progress"), value=str(progress))
        if progress > at:
            seconds = (monotonic() - started) * (1 - progress) / (progress - at)
            key, left = (
                ("lab.left.minutes", seconds / 60) if seconds > 90 else ("lab.left", seconds)
            )
            say(find("lab-left"), Phrase(key, share=percent(progress), n=number(int(left) + 1)))


def _title(row: Report, plan: Plan) -> Phrase:
    if plan.experiment == "wins":
        return pairing(row)
    _, _, length, guesses = row["cell"]
    return Phrase("replay.cell", pairing=pairing(row), length=str(length), guesses=number(guesses))
