"""Keep the page alive while the engine thinks."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from ui import browser
from ui.jobs import JOBS, Report, Sliced

if TYPE_CHECKING:
    from dom import Worker

SILENCE_SECONDS = 20  # in some frames a worker never starts, and never says so

T = TypeVar("T")

_idle: list[Worker] = []  # at most one, kept because a worker takes a second or two to start


async def patiently(task: Callable[[], T]) -> T:
    """An engine task's result, worked out between the page's frames. A quick one does not wait."""
    sliced = Sliced(task)
    for _ in sliced:
        await asyncio.sleep(0)
    return sliced.result


async def run_job(name: str, arguments: list[object], report: Callable[[Report], None]) -> None:
    """Run one of `JOBS` in a worker, or else in slices here. Cancelling the task stops it."""
    if worker := _idle.pop() if _idle else browser.start_worker():
        failed = False
        try:
            await _ask_until_done(worker, json.dumps([name, arguments]), report)
            return
        except OSError:
            failed = True
        finally:
            if failed or _idle:
                worker.stop()
            else:
                _idle.append(worker)
    for progress in JOBS[name](*arguments):
        report(json.loads(json.dumps(progress)))
        await asyncio.sleep(0)


async def _ask_until_done(worker: Worker, request: str, report: Callable[[Report], None]) -> None:
    answer = worker.ask(request)
    while text := await asyncio.wait_for(answer, SILENCE_SECONDS):
        if (progress := json.loads(text)) is None:
            return
        answer = worker.ask("")  # first, so that it works on while the page draws
        report(progress)
    raise OSError("the worker failed")
