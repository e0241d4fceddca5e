"""Run long computations without freezing the page, and fetch the files that they need."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from itertools import takewhile
from typing import TypeVar

from ui.work import lazy_files
from ui.work.jobs import Job, Report
from ui.work.slices import Sliced
from ui.work.worker import NoWorker, Worker

T = TypeVar("T")

_idle: list[Worker] = []  # at most one, kept because a worker takes a second or two to start


async def compute(function: Callable[[], T]) -> T:
    """Call a function between the page's frames, fetching any file that it turns out to need.

    It may be called several times over. If it is quick and has its files, nothing waits.
    """
    call = Sliced(function)
    await run_here(lambda: call, listen=lambda _: None)
    return call.result


async def compute_within(
    function: Callable[[], T], most_steps: int, goes_on: Callable[[float], bool]
) -> T | None:
    """As `compute`, but it gives None after `most_steps`. Calling it again gets further.

    Between slices `goes_on` is told the share of the steps that is spent, and may say to stop.
    """
    call = Sliced(function, most_steps)
    slices = partial(takewhile, lambda steps: goes_on(steps / most_steps), call)
    await run_here(slices, listen=lambda _: None)
    return call.result if call.is_done else None


async def run_job(job: Job[Report], listen: Callable[[Report], None]) -> None:
    """Run a job in a worker or, if that fails, here. Pass each of its reports to `listen`."""
    try:
        await run_in_worker(job, listen)
    except NoWorker:
        await run_here(job, listen)


async def run_in_worker(job: Job[Report], listen: Callable[[Report], None]) -> None:
    """Run a job in the idle worker, or in a new one if there is none. Raises `NoWorker`."""
    worker = _idle.pop() if _idle else Worker()
    try:
        await worker.run(job, listen)
    finally:
        if worker.is_running and not _idle:
            _idle.append(worker)
        else:
            worker.stop()


async def run_here(
    job: Callable[[], Iterable[Report | None]], listen: Callable[[Report], None]
) -> None:
    """Run a job on the page's own thread, and let the page draw after each of its reports."""

    async def attempt() -> None:
        for report in job():
            if report is not None:
                listen(report)
            await asyncio.sleep(0)

    await lazy_files.retry(attempt)
