"""Keep the page alive while the engine thinks, or waits for a file."""

import asyncio
import json
from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.data import NotHereYet
from ui import later
from ui.jobs import Job, Report, Sliced
from ui.worker import NoWorker, Worker

T = TypeVar("T")

_idle: list[Worker] = []  # at most one, kept because a worker takes a second or two to start


async def patiently(task: Callable[[], T]) -> T:
    """An engine task's result, worked out between the page's frames. A quick one does not wait."""
    sliced = Sliced(task)
    while True:
        try:
            for _ in sliced:
                await asyncio.sleep(0)
            return sliced.result
        except NotHereYet as missing:
            await later.fetch(missing.name)


async def run_job(job: Job, arguments: Sequence[object], listen: Callable[[Report], None]) -> None:
    """Run a job in a worker, or if that fails, here. Cancelling the task stops it."""
    worker = _idle.pop() if _idle else Worker()
    try:
        await worker.run(job, arguments, listen)
    except NoWorker:
        await run_here(job, arguments, listen)
    finally:
        if worker.is_running and not _idle:
            _idle.append(worker)
        else:
            worker.stop()


async def run_here(job: Job, arguments: Sequence[object], listen: Callable[[Report], None]) -> None:
    """Run a job in slices on the page's own thread."""
    while True:
        try:
            for report in job(*arguments):
                if report:
                    listen(json.loads(json.dumps(report)))  # just as it would come from a worker
                await asyncio.sleep(0)
            return
        except NotHereYet as missing:
            await later.fetch(missing.name)
