"""A worker that is kept for a student's code, so that the code can always be stopped."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ui.model.round import Round
from ui.model.watch import Question
from ui.platform import workers
from ui.platform.phrase import Phrase
from ui.work.jobs import Job, JobFailed, Report
from ui.work.strategy import answer_job, letter_job
from ui.work.worker import NoWorker, Worker


class OwnCode:
    """Runs one job at a time. It never falls back on the page's own thread."""

    def __init__(self) -> None:
        self._worker = Worker(timeout=None)  # the code's author decides how long is too long
        self._is_busy = False

    async def run(self, job: Job[Report], listen: Callable[[Report], None]) -> None:
        """As `run_job`. Raises `JobFailed`. Cancelling the task ends even an endless loop."""
        if self._is_busy:
            raise JobFailed(Phrase("own.busy"))
        self._is_busy = True
        try:
            await self._worker.run(job, listen)
        except NoWorker:
            key = "own.died" if workers.are_available() else "own.no.worker"
            raise JobFailed(Phrase(key)) from None
        except JobFailed:
            raise  # the job has ended by itself, so the worker can take another
        except BaseException:
            self._worker.stop()
            raise
        finally:
            self._is_busy = False

    async def host(self, code: str, current: Round, letter: str) -> Round:
        """The round after the code's `host` has answered a letter."""
        moves = "".join(current.game.guessed)
        job = partial(answer_job, code, current.settings.texts(), moves, letter)
        settings = replace(current.settings, answers=await self._result_of(job))
        return replace(current, settings=settings).guess(letter)

    async def guesser(self, code: str, question: Question) -> str:
        """The letter that the code's `guesser` chooses."""
        return await self._result_of(partial(letter_job, code, question))

    async def _result_of(self, job: Job[str]) -> str:
        reports: list[str] = []
        await self.run(job, reports.append)
        return reports[-1]
