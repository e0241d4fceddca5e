"""Take in a class in a worker, which reads only the slices of the dropped files that it needs."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic
from typing import NamedTuple

from marker.intake import BadClass, Drop, taking_in
from marker.intake.files import SubmittedFile, Unreadable
from marker.intake.unpack import Route, Unpacker
from ui.platform.files import File
from ui.platform.uploads import Uploads
from ui.work import lazy_modules
from ui.work.jobs import Job, JobFailed, Report
from ui.work.marking import refusal
from ui.work.worker import Worker

MOUNTED = "/mounted"  # the worker's folder of the files, which are named 0, 1, 2 and so on
SILENCE_SECONDS = 300  # one step may have to read through a zip of a gigabyte
REPORT_SECONDS = 0.5


class Progress(NamedTuple):
    """How many zips and students have been read, and at last the result."""

    steps: int
    drop: Drop | None = None


async def read_drop(
    uploads: Uploads, known: list[str], encoding: str, on_step: Callable[[int], None]
) -> Drop:
    """Sort some files by student. Raises `JobFailed` or `NoWorker`."""
    drops = []

    def listen(progress: Progress) -> None:
        if progress.drop:
            drops.append(progress.drop)
        else:
            on_step(progress.steps)

    sizes = {path: file.size for path, file in uploads.items()}
    await _run(partial(drop_job, sizes, known, encoding), list(uploads.values()), listen)
    return drops[0]


async def read_inside(archive: File, route: Route) -> bytes | None:
    """A file in a zip, by its positions there, or None if it cannot be read. Raises `NoWorker`."""
    texts: list[str] = []
    await _run(partial(file_job, archive.size, route), [archive], texts.append)
    return b64decode(texts[0]) if texts else None


def drop_job(sizes: dict[str, int], known: list[str], encoding: str) -> Iterator[Progress]:
    """The job of `read_drop`."""
    lazy_modules.add_bundle(lazy_modules.FILE_READERS)
    files = [_mounted(i, path, size) for i, (path, size) in enumerate(sizes.items())]
    reported = monotonic()
    try:
        for steps, drop in enumerate(taking_in(files, known, encoding)):
            if drop or monotonic() > reported + REPORT_SECONDS:
                yield Progress(steps, drop)
                reported = monotonic()
    except BadClass as error:
        raise JobFailed(refusal(error)) from error


def file_job(size: int, route: Route) -> Iterator[str]:
    """The job of `read_inside`. It yields the content in base 64."""
    try:
        yield b64encode(Unpacker([_mounted(0, "", size)]).read((0, *route))).decode()
    except Unreadable:
        return


def _mounted(position: int, path: str, size: int) -> SubmittedFile:
    return SubmittedFile(path, size, partial(open, f"{MOUNTED}/{position}", "rb", 2**16))


async def _run(job: Job[Report], files: list[File], listen: Callable[[Report], None]) -> None:
    """Run a job in a worker of its own, so that the worker's memory is freed afterwards."""
    worker = Worker(SILENCE_SECONDS)
    try:
        worker.mount(MOUNTED, files)
        await worker.run(job, listen)
    finally:
        worker.stop()
