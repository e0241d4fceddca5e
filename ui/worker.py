"""A second Python, for long jobs. The other end is `Server` in jobs.py."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING

from pyscript.ffi import to_js

from ui import browser, later
from ui.jobs import Job, Report

if TYPE_CHECKING:
    import dom

SILENCE_SECONDS = 25  # a worker may never start, or may die, without a word


class NoWorker(Exception):
    """A worker could not be started, or has died."""


class Worker:
    """It starts with its first job. `patience` is the longest wait for a report, if any."""

    def __init__(self, patience: float | None = SILENCE_SECONDS) -> None:
        self._patience = patience
        self._channel: dom.Channel | None = None

    @property
    def is_running(self) -> bool:
        return self._channel is not None

    async def run(
        self, job: Job, arguments: Sequence[object], listen: Callable[[Report], None]
    ) -> None:
        """Raises `NoWorker`."""
        channel = self._channel or await self._start()
        request = json.dumps([job.__module__, job.__name__, arguments])
        answer = channel.ask(request)
        while (report := json.loads(await self._heard(answer, self._patience))) is not None:
            if name := report.get("missing"):
                channel.give(name, to_js(await later.content(name)))
            answer = channel.ask(request if name else "")  # now, so it works while the page draws
            if report and not name:
                listen(report)

    def stop(self) -> None:
        if self._channel:
            self._channel.stop()
        self._channel = None

    async def _start(self) -> dom.Channel:
        self._channel = channel = browser.start_worker()
        if not channel:
            raise NoWorker
        await self._heard(channel.ask(""), SILENCE_SECONDS)
        return channel

    async def _heard(self, answer: Awaitable[str | None], patience: float | None) -> str:
        try:
            text = await asyncio.wait_for(answer, patience)
        except TimeoutError:
            text = None
        if not text:
            self.stop()
            raise NoWorker
        return text
