"""A student's code. It runs in a worker of its own, and only after its author has pressed a button.

The jobs that run it are in ui/lab/strategy.py.
"""

from collections.abc import Callable, Sequence

from engine import Game
from ui import browser, parts
from ui.jobs import Job, Report
from ui.phrases import Phrase
from ui.settings import Settings
from ui.worker import NoWorker, Worker


class Stopped(Exception):
    """The code gave no answer. The argument is what to tell its author."""


class OwnCode:
    def __init__(self) -> None:
        self.armed: str | None = None  # the code that its author has chosen to play against
        self._worker = Worker(patience=None)  # the author decides how long is too long
        self._is_busy = False

    async def run(
        self, job: Job, arguments: Sequence[object], listen: Callable[[Report], None]
    ) -> None:
        """Raises `Stopped`. Cancelling the task ends even an endless loop."""

        def checked(report: Report) -> None:
            if fault := report.get("fault"):
                raise Stopped(Phrase(fault["key"], **fault["values"]))
            listen(report)

        if self._is_busy:
            raise Stopped(Phrase("own.busy"))
        self._is_busy, is_done = True, False
        try:
            await self._worker.run(job, arguments, checked)
            is_done = True
        except NoWorker:
            raise Stopped(
                Phrase("own.died" if browser.has_workers() else "own.no.worker")
            ) from None
        except Stopped:
            is_done = True
            raise
        finally:
            self._is_busy = False
            if not is_done:
                self._worker.stop()

    async def answer(self, settings: Settings, game: Game, letter: str) -> str:
        """The pattern with which the armed host answers."""
        return await self._ask("answer_job", settings.texts(), "".join(game.guessed), letter)

    async def letter(self, words: str, game: Game) -> str:
        """The armed guesser's letter. It sees the real list, even if the word was typed."""
        position = game.pattern, game.guessed, game.left, game.rules.cost
        return await self._ask("letter_job", words, *position)

    async def _ask(self, job: str, *arguments: object) -> str:
        if self.armed is None:
            raise Stopped(Phrase("own.unarmed"))
        reports: list[Report] = []
        strategy = parts.module("ui.lab.strategy")
        await self.run(getattr(strategy, job), [self.armed, *arguments], reports.append)
        return str(reports[-1]["result"])
