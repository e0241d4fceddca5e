"""Run a student's code in a worker of its own, so that it starts afresh and can be stopped."""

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

GameKey = tuple[str, str, int]  # the code, its role and the game's seed


class OwnCode:
    """Runs one job at a time, never on the page's own thread. `on_busy` hears each start and end.

    Each experiment, try-out and game gets a new Python, so nothing is left over from the last.
    """

    def __init__(self, on_busy: Callable[[bool], None]) -> None:
        self.is_busy = False
        self._on_busy = on_busy
        self._worker = Worker(timeout=None)  # the code's author decides how long is too long
        self._game: GameKey | None = None  # whose variables the worker is keeping between turns
        self._was_stopped = False

    async def run(
        self, job: Job[Report], listen: Callable[[Report], None], game: GameKey | None = None
    ) -> None:
        """As `run_job`. Raises `JobFailed`. Cancelling the task ends even an endless loop."""
        if not workers.are_available():
            raise JobFailed(Phrase("own.no.worker"))
        if self.is_busy:
            raise JobFailed(Phrase("own.busy"))
        if self._game not in (None, game):
            self._worker.stop()
        self._game, self._was_stopped = game, False
        self._set_busy(True)
        keeps_worker = False
        try:
            await self._worker.run(job, listen)
            keeps_worker = game is not None
        except NoWorker:
            raise JobFailed(Phrase("own.stopped" if self._was_stopped else "own.died")) from None
        finally:
            if not keeps_worker:
                self._game = None
                self._worker.stop()
                self._worker.start()  # now, so that the next run need not wait for Python
            self._set_busy(False)

    def stop(self) -> None:
        """End the job that is running, if any. Its `run` then raises `JobFailed`."""
        if self.is_busy:
            self._was_stopped = True
            self._worker.stop()

    def stop_game(self) -> None:
        """As `stop`, but only if the job is a turn in Play or Watch."""
        if self._game:
            self.stop()

    async def host(self, code: str, current: Round, letter: str) -> Round:
        """The round after the code's `host` has answered a letter."""
        moves = "".join(current.game.guessed)
        job = partial(answer_job, code, current.settings.texts(), moves, letter)
        pattern = await self._play_turn(job, (code, "host", current.game.seed), not moves)
        return replace(current, settings=replace(current.settings, answers=pattern)).guess(letter)

    async def guesser(self, code: str, question: Question) -> str:
        """The letter that the code's `guesser` chooses."""
        job = partial(letter_job, code, question)
        return await self._play_turn(job, (code, "guesser", question.seed), not question.guessed)

    async def _play_turn(self, job: Job[str], game: GameKey, is_first: bool) -> str:
        if is_first and self._game == game:  # the same seed again, or all was undone
            self._worker.stop()
        reports: list[str] = []
        await self.run(job, reports.append, game)
        return reports[-1]

    def _set_busy(self, is_busy: bool) -> None:
        self.is_busy = is_busy
        self._on_busy(is_busy)
