"""The Lab's code editor: its draft, its files, and running the code in it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from marker.source import NotText, decode_text, encode_source
from ui.model.players import OWN
from ui.model.round import Round
from ui.model.settings import Settings
from ui.model.watch import Question
from ui.platform import code_editor, events, files, page, workers
from ui.platform.code_editor import CodeEditor
from ui.platform.files import File
from ui.platform.nodes import say
from ui.platform.phrase import Phrase
from ui.storage.lab import SavedLab
from ui.views.app import App
from ui.views.lab.printed import Printed
from ui.widgets import forms
from ui.work import lazy_modules
from ui.work.background import compute
from ui.work.jobs import JobFailed
from ui.work.own_code import OwnCode
from ui.work.players import ShowProgress
from ui.work.strategy import TryOut, try_job
from ui.work.task_slot import TaskSlot

if TYPE_CHECKING:  # to import these for real would fetch them along with the Lab
    from ui.views.play import Play
    from ui.views.solve import Solve

STATUS = "#own-status"
LARGEST_FILE = 500_000  # bytes
AGAINST_OWN_HOST = Settings("common", length=5, guesses=10, cost="miss", host=OWN, count="1")

# The two docstrings are filled in from phrases, so that they are in the student's language.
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
    """The tab in which a student writes a guesser or a host."""

    def __init__(self, app: App, saved: SavedLab, printed: Printed) -> None:
        self._app, self._saved, self._printed = app, saved, printed
        self.own_code = OwnCode(on_busy=_show_running)
        self._editor: CodeEditor | None = None
        self._loading = TaskSlot()
        events.on("#editor", "change", self._save_draft)
        saved.strategy.watch(self._reload_draft)
        events.on_signal("view", self.own_code.stop_game)
        events.on_single_press("#own-run", self._run_or_stop)
        events.on_press("#own-play", self._play_host)
        events.on_press("#own-watch", self._watch_guesser)
        events.on_press("#own-save", self._save_file)
        events.on_press("#own-open", lambda: files.pick("#own-file"))
        events.on_file("#own-file", self._open_file)
        events.on_press("#own-reset", lambda: self._replace(_template()))

    @property
    def code(self) -> str:
        """The student's code, whether or not the editor has been loaded."""
        return self._editor.read() if self._editor else self._draft()

    def show(self) -> None:
        """Load the editor if this is the first time, or say why code cannot run here."""
        if not workers.are_available():
            forms.complain(STATUS, Phrase("own.no.worker"))
        elif not self._editor and not self._loading.is_busy:
            self._loading.start(self._load())

    def mark_error_line(self, reason: Phrase) -> None:
        """Mark the line that an error message names, if it names one."""
        if self._editor and "line" in reason.values:
            self._editor.mark(int(str(reason.values["line"])))

    async def _load(self) -> None:
        self._editor = await code_editor.create("#editor", self._draft())
        self._reload_draft()  # in case it has changed meanwhile

    def _draft(self) -> str:
        draft = self._saved.draft()
        return _template() if draft is None else draft

    async def _save_draft(self) -> None:
        if not await self._saved.keep_draft(self.code):
            forms.complain(STATUS, Phrase("own.unsaved"))

    def _reload_draft(self) -> None:
        if self._editor and self.code != (draft := self._draft()):
            self._editor.write(draft)

    async def _replace(self, code: str) -> None:
        await self._saved.replace_draft(code)  # which `_reload_draft` hears of
        forms.tell(STATUS)

    def _save_file(self) -> None:
        files.save("strategy.py", encode_source(self.code), "text/x-python")

    async def _open_file(self, file: File) -> None:
        if file.size > LARGEST_FILE:
            forms.complain(STATUS, Phrase("own.large.file"))
            return
        await compute(partial(lazy_modules.add_bundle, lazy_modules.FILE_READERS))  # for its codecs
        try:
            await self._replace(decode_text(await file.read()))
        except NotText:
            forms.complain(STATUS, Phrase("own.bad.file"))

    async def _run_or_stop(self) -> None:
        """Try the code out or, if it is running here or anywhere else, stop it."""
        if self.own_code.is_busy:
            self.own_code.stop()
            forms.tell(STATUS, Phrase("own.stopped"))
            return
        self._printed.clear()
        forms.tell(STATUS, Phrase("own.running"))
        games: list[TryOut] = []
        try:
            await self.own_code.run(partial(try_job, self.code), games.append)
        except JobFailed as failure:
            forms.complain(STATUS, failure.reason)
            self.mark_error_line(failure.reason)
            return
        said = [Phrase(f"own.tried.{role}", word=word, n=str(n)) for role, word, n in games]
        forms.tell(STATUS, *said, Phrase("own.next"))

    def _register_as_player(self) -> None:
        """Make the current code the player "My own" in Play and Watch."""
        self._app.players.hosts[OWN] = partial(self._host, self.code)
        self._app.players.guessers[OWN] = partial(self._guesser, self.code)

    async def _host(self, code: str, current: Round, letter: str) -> Round:
        if page.view() == "lab":  # a guess that was queued behind one that has been stopped
            raise JobFailed(Phrase("own.stopped"))
        if not current.game.guessed:
            self._printed.clear()
        return await self.own_code.host(code, current, letter)

    async def _guesser(self, code: str, question: Question, _: ShowProgress) -> str:
        if not question.guessed:
            self._printed.clear()
        return await self.own_code.guesser(code, question)

    async def _play_host(self) -> None:
        self._register_as_player()
        play: Play = await self._app.view("play")
        page.show_view("play")
        await play.start(AGAINST_OWN_HOST)

    async def _watch_guesser(self) -> None:
        self._register_as_player()
        solve: Solve = await self._app.view("solve")
        solve.watch(OWN)


def _show_running(is_running: bool) -> None:
    page.draw(say("#own-run", Phrase("lab.stop" if is_running else "lab.run")))


def _template() -> str:
    guesser, host = page.text(Phrase("template.guesser")), page.text(Phrase("template.host"))
    return TEMPLATE.format(guesser=guesser, host=host)
