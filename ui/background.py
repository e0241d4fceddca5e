"""Keep the page alive while the engine thinks."""

import asyncio
import json
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from ui import browser
from ui.jobs import JOBS, Report, slices

SILENCE_SECONDS = 20  # in some frames a worker never starts, and never says so

T = TypeVar("T")


async def patiently(task: Callable[[], T]) -> T:
    """An engine task's result, worked out between the page's frames. A quick one does not wait."""
    steps = slices(task)
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            result: T = finished.value
            return result
        await asyncio.sleep(0)


async def run_job(name: str, arguments: list[object], report: Callable[[Report], None]) -> None:
    """Run one of `JOBS` in a worker, or else in slices here. Cancelling the task stops it."""
    try:
        await _in_worker(json.dumps([name, arguments]), report)
    except (OSError, TimeoutError):
        for progress in JOBS[name](*arguments):
            report(progress)
            await asyncio.sleep(0)


async def _in_worker(request: str, report: Callable[[Report], None]) -> None:
    inbox: asyncio.Queue[str | None] = asyncio.Queue()
    with closing(browser.Worker(request, inbox.put_nowait)):
        while text := await asyncio.wait_for(inbox.get(), SILENCE_SECONDS):
            if (progress := json.loads(text)) is None:
                return
            report(progress)
    raise OSError("the worker failed")
