"""Run the student's program in the terminal.

It is run again from its start after each answer, so it never has to wait for one. Meanwhile a
second copy is played by the marker, to learn how the program draws its pattern.
"""

import asyncio
from dataclasses import dataclass
from random import randrange

from engine import WordList, built_in
from marker.console import Console, GaveUp, Launch, ProgramRun
from marker.driver import Driver
from marker.finding import failure_of
from marker.following import follow
from marker.setting_up import run_with_a_list
from marker.submissions import Submission
from ui.model.assignment import project
from ui.platform import events, page
from ui.platform.nodes import Node, change, empty, show
from ui.platform.phrase import Phrase
from ui.views.assignment import faults, screen
from ui.views.assignment.editing import Editing
from ui.views.assignment.homework import Homework
from ui.widgets import forms
from ui.work import marking
from ui.work.background import compute
from ui.work.task_slot import TaskSlot

STATUS = "#run-status"
ANSWER = "#run-answer"


@dataclass
class Session:
    """One press of Run."""

    submission: Submission
    main: str
    words: WordList
    ties: str
    run: ProgramRun | None = None  # so far
    driver: Driver | None = None  # once it has been learned

    def rows(self) -> list[Node]:
        """What the terminal shows."""
        if not self.run:
            return screen.rows(self.main, [""], [])
        turns = follow(self.driver, self.run, self.words, self.ties) if self.driver else ()
        return screen.rows(self.main, self.run.dialogue(), list(turns))


class Running:
    """The terminal beside the editor."""

    def __init__(self, homework: Homework, editing: Editing) -> None:
        self._homework, self._editing = homework, editing
        self._session: Session | None = None
        self._typed: asyncio.Queue[str] = asyncio.Queue()
        self._playing, self._learning = TaskSlot(_show_running), TaskSlot(_show_learning)
        page.draw(change("#run-words", value=homework.texts.get("words", "full")))
        events.on("#run-words", "input", self._keep_words)
        events.on_single_press("#run", self._start)
        events.on_press("#run-stop", self._stop)
        events.on_press("#run-send", self._send)
        events.on_choice("#run-fault", lambda _: self._go_to_fault())

    def _keep_words(self) -> None:
        self._homework.put_texts({"words": page.value("#run-words")})

    def _start(self) -> None:
        self._learning.cancel()
        self._typed = asyncio.Queue()
        screen.show_pane("terminal")
        page.draw(empty("#run-fault"), show("#run-unread", False))
        self._playing.start(self._play())
        page.focus(ANSWER)

    def _stop(self) -> None:
        self._playing.cancel()
        self._learning.cancel()
        forms.tell(STATUS, Phrase("own.stopped"))
        page.focus("#run")

    def _send(self) -> None:
        self._typed.put_nowait(page.value(ANSWER))
        page.draw(change(ANSWER, value=""))

    def _go_to_fault(self) -> None:
        if self._session and self._session.run:
            self._editing.go_to(failure_of(self._session.run))

    async def _play(self) -> None:
        submission, list_name = self._homework.submission, page.value("#run-words")
        if not (main := project.file_to_run(submission, self._editing.file)):
            forms.complain(STATUS, Phrase("assignment.no.code"))
            return
        forms.tell(STATUS, Phrase("lab.starting"))
        words = await compute(lambda: built_in(list_name))
        session = self._session = Session(submission, main, words, self._homework.scheme.ties)
        await self._draw(session)
        async with marking.new_sandbox() as sandbox:
            console, launch = Console(submission, sandbox, words), Launch(main, randrange(1000))
            try:
                launch, run = await run_with_a_list(console, launch, ())
                if run.ending == "waiting":
                    self._learning.start(self._learn(session))
                while await self._show(session, run):
                    answer = await self._typed.get()
                    forms.tell(STATUS, Phrase("own.running"))
                    launch, run = await run_with_a_list(console, launch, (*run.answers, answer))
            except GaveUp:
                forms.complain(STATUS, Phrase("assignment.gave.up"))

    async def _learn(self, session: Session) -> None:
        session.driver = await marking.driver_of(session.submission, session.main)
        page.draw(show("#run-unread", not session.driver))
        await self._draw(session)

    async def _show(self, session: Session, run: ProgramRun) -> bool:
        """Show a run so far, and return whether it is waiting for an answer."""
        session.run = run
        await self._draw(session)
        page.draw(change("#run-heard", [run.screens[-1]]))
        has_done_nothing = not run.answers and not run.screens[0].strip()
        ended = Phrase("why.silent" if has_done_nothing else "terminal.ended")
        forms.tell(STATUS, *([ended] if run.ending == "ended" else []))
        if run.has_failed:
            page.draw(change("#run-fault", faults.explanation(failure_of(run))))
            if session.submission.files == self._homework.submission.files:
                self._editing.point_at(failure_of(run))
        _keep_in_view()
        return run.ending == "waiting"

    async def _draw(self, session: Session) -> None:
        page.draw(change("#run-screen", await compute(session.rows)))
        page.scroll_to_bottom("#run-screen")
        _keep_in_view()


def _keep_in_view() -> None:
    """The terminal grows, so scroll the page with it, unless the student has gone elsewhere."""
    if page.exists("#run:focus, #run-form:focus-within"):
        page.reveal("#terminal-pane")


def _show_learning(is_learning: bool) -> None:
    page.draw(show("#run-learning", is_learning))


def _show_running(is_running: bool) -> None:
    if not is_running and page.exists("#run-form:focus-within"):
        page.focus("#run")
    page.draw(show("#run-form", is_running))
