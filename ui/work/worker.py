"""A Python in a web worker, which runs jobs without blocking the page."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from ui.platform.files import File
from ui.platform.workers import Channel
from ui.work import lazy_files
from ui.work.jobs import Job, JobDone, Report, read_answer, request_for

SILENCE_SECONDS = 25  # a worker may never start, or may die, without any event


class NoWorker(Exception):
    """A worker could not be started, or has died."""


class Worker:
    """A worker that starts on demand. It counts as dead after `timeout` seconds of silence."""

    def __init__(self, timeout: float | None = SILENCE_SECONDS) -> None:
        self._timeout = timeout
        self._channel: Channel | None = None
        self._first_answer: Awaitable[str | None] | None = None  # which says that Python is ready

    @property
    def is_running(self) -> bool:
        """Whether it has been started, and has neither died nor been stopped."""
        return self._channel is not None

    async def run(self, job: Job[Report], listen: Callable[[Report], None]) -> None:
        """Run a job, and pass each report to `listen`. Raises `NoWorker` or `JobFailed`."""
        self.start()
        if not (channel := self._channel):
            raise NoWorker
        first_answer, self._first_answer = self._first_answer, None
        if first_answer is not None:
            await self._wait_for(first_answer)

        async def attempt() -> None:
            answer = channel.ask(request_for(job))
            with suppress(JobDone):
                while True:
                    report = read_answer(job, await self._wait_for(answer))
                    answer = channel.ask("")  # now, so that the worker goes on while the page draws
                    if report is not None:
                        listen(report)

        await lazy_files.retry(attempt, deliver=channel.give_file)

    def start(self) -> None:
        """Start loading Python, unless the worker is running already."""
        if not self._channel:
            self._channel = Channel.open()
            self._first_answer = self._channel.ask("") if self._channel else None

    def mount(self, folder: str, files: list[File]) -> None:
        """Start the worker, with a folder in which it can read the user's files as 0, 1, 2…"""
        self.start()
        if self._channel:
            self._channel.mount(folder, files)

    def stop(self) -> None:
        """End the worker at once. The next job starts another."""
        if self._channel:
            self._channel.close()
        self._channel = None

    async def _wait_for(self, answer: Awaitable[str | None]) -> str:
        try:
            text = await asyncio.wait_for(answer, self._timeout)
        except TimeoutError:
            text = None
        if not text:
            self.stop()
            raise NoWorker
        return text
