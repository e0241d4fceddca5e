"""Write your own: the editor, its draft, and trying the code out."""

from __future__ import annotations

from asyncio import Task
from typing import TYPE_CHECKING

from engine import BadWordList
from engine.reader.decode import decode
from ui import browser, notices, records, transfer
from ui.browser import fill, find, on, on_press
from ui.forms import tell
from ui.jobs import Report
from ui.lab.strategy import try_job
from ui.own import Stopped
from ui.phrases import Phrase
from ui.saved import strategy_from
from ui.settings import OWN, Settings
from ui.views import Views

if TYPE_CHECKING:
    from dom import CodeEditor, Event

LARGEST_FILE = 500_000  # bytes

# Each {name} is the phrase template.<name>, so that the comments are in the student's language.
TEMPLATE = '''\
from collections import Counter


def guesser(turn):
    """{guesser}"""
    # turn.pattern     "-oo-"
    # turn.guessed     ("e", "o")
    # turn.untried     ["a", "b", "c", "d", "f", ...]
    # turn.left        5
    # turn.candidates  ("cool", "good")
    counts = Counter()
    for word in turn.candidates:
        counts.update(set(word))
    return max(turn.untried, key=lambda letter: counts[letter])


def host(turn, letter, families):
    """{host}"""
    # families  {{"----": ("ally",), "-oo-": ("cool", "good")}}
    return max(families, key=lambda pattern: len(families[pattern]))
'''


class Editor:
    def __init__(self, views: Views) -> None:
        self._views = views
        self._editor: CodeEditor | None = None
        self._job: Task[None] | None = None
        on("editor", "change", lambda _: self._keep())
        on("own-file", "change", self._open_file)
        on(None, "printed", _show_printed)
        on(None, "restored", lambda _: self._restore())
        on_press("own-run", self._run_or_stop)
        on_press("own-save", lambda: transfer.save("strategy.py", self.code, "text/x-python"))
        on_press("own-open", find("own-file").click)
        on_press("own-reset", lambda: self._replace(_template()))
        on_press("own-play", self._play_host)
        on_press("own-watch", self._watch_guesser)

    @property
    def code(self) -> str:
        return self._editor.read() if self._editor else _draft()

    async def show(self) -> None:
        """The library is loaded only now."""
        if not browser.has_workers():
            tell("own", Phrase("own.no.worker"), bad=True)
        elif not self._editor:
            library = await transfer.script("static/editor.js")
            self._editor = self._editor or library.create(find("editor"), _draft())

    def point_to(self, fault: Phrase) -> None:
        if self._editor and fault.key == "own.error":
            self._editor.select(int(str(fault.values["line"])))

    def _keep(self) -> None:
        """The tab has a copy too, so that another tab's editing cannot take this draft away."""
        records.store([browser.tab], "strategy", code=self.code)
        if not records.store([browser.device], "strategy", code=self.code):
            tell("own", Phrase("own.unsaved"), bad=True)

    def _restore(self) -> None:
        if self._editor and self.code != _draft():
            self._editor.write(_draft())

    def _replace(self, code: str) -> None:
        if self._editor:
            self._editor.write(code)
            tell("own", Phrase("own.replaced"))

    async def _open_file(self, event: Event) -> None:
        if (file := transfer.take_file(event.target)) is not None:
            try:
                if file.size > LARGEST_FILE:
                    raise BadWordList("too large")
                self._replace(decode(await transfer.read(file)))
            except BadWordList:
                tell("own", Phrase("own.bad.file"), bad=True)

    def _run_or_stop(self) -> None:
        if self._job and not self._job.done():
            self._job.cancel()
            tell("own", Phrase("own.stopped"))
        else:
            self._job = browser.start(self._try())

    async def _try(self) -> None:
        said: list[Phrase] = []

        def heard(report: Report) -> None:
            key = f"own.tried.{report['role']}"
            said.append(Phrase(key, word=report["word"], n=str(report["misses"])))

        clear_printed()
        tell("own", Phrase("own.running"))
        browser.say(find("own-run"), Phrase("lab.stop"))
        try:
            await self._views.own_code.run(try_job, [self.code], heard)
            tell("own", *said, Phrase("own.next"))
        except Stopped as stopped:
            tell("own", *stopped.args, bad=True)
            self.point_to(*stopped.args)
        finally:
            browser.say(find("own-run"), Phrase("lab.run"))

    async def _play_host(self) -> None:
        self._views.own_code.armed = self.code
        browser.show_view("play")
        await self._views.play.start(Settings("common", 5, 10, "miss", OWN, count="1"))

    async def _watch_guesser(self) -> None:
        self._views.own_code.armed = self.code
        solve = await self._views.get("solve")
        await solve.watch_own()


def clear_printed() -> None:
    find("printed-part").hidden = find("printed-cut").hidden = True
    fill(find("printed"))


def _show_printed(event: Event) -> None:
    is_first, find("printed-part").hidden = find("printed-part").hidden, False
    find("printed").append(event.detail.text)
    if is_first and find("own-run").matches(":focus") and not browser.has_flag("embed"):
        find("printed-part").scrollIntoView(False)  # just far enough to see it
    find("printed-cut").hidden = not event.detail.isCut


def _draft() -> str:
    draft = records.load([browser.tab, browser.device], "strategy", strategy_from, notices.tell)
    return _template() if draft is None else draft


def _template() -> str:
    return TEMPLATE.format(
        **{k: browser.text(Phrase(f"template.{k}")) for k in ("guesser", "host")}
    )
