"""Take in a class in a worker, which reads only the slices of the dropped files that it needs."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from marker.intake import BadClass, Drop, taking_in
from marker.intake.files import SubmittedFile, Unreadable
from marker.intake.unpack import Route, Unpacker
from ui.platform.files import File
from ui.platform.uploads import Uploads
from ui.work import lazy_modules
from ui.work.jobs import JobFailed
from ui.work.marking import refusal
from ui.work.worker import Worker

SILENCE_SECONDS = 300  # one step may have to read through a zip of a gigabyte
REPORT_SECONDS = 0.5

_folders = (f"/mounted-{n}" for n in count())  # in the worker, each with files named 0, 1, 2…
_idle: list[Worker] = []  # at most one, kept for the next report, as it takes a second to start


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

    folder = next(_folders)
    job = partial(drop_job, folder, list(uploads), known, encoding)
    worker = Worker(SILENCE_SECONDS)
    try:
        worker.mount(folder, list(uploads.values()))
        await worker.run(job, listen)
    finally:
        worker.stop()  # marking comes next, and needs the memory
    return drops[0]


async def read_inside(archive: File, route: Route) -> bytes | None:
    """A file in a zip, by its positions there, or None if it cannot be read. Raises `NoWorker`."""
    texts: list[str] = []
    folder = next(_folders)
    worker = _idle.pop() if _idle else Worker(SILENCE_SECONDS)
    try:
        worker.mount(folder, [archive])
        await worker.run(partial(file_job, folder, route), texts.append)
    finally:
        if worker.is_running and not _idle:
            _idle.append(worker)
        else:
            worker.stop()
    return b64decode(texts[0]) if texts else None


def drop_job(folder: str, paths: list[str], known: list[str], encoding: str) -> Iterator[Progress]:
    """The job of `read_drop`."""
    lazy_modules.add_bundle(lazy_modules.FILE_READERS)
    files = [SubmittedFile.on_disk(path, Path(folder, str(i))) for i, path in enumerate(paths)]
    reported = monotonic()
    try:
        for steps, drop in enumerate(taking_in(files, known, encoding)):
            if drop or monotonic() > reported + REPORT_SECONDS:
                yield Progress(steps, drop)
                reported = monotonic()
    except BadClass as error:
        raise JobFailed(refusal(error)) from error


def file_job(folder: str, route: Route) -> Iterator[str]:
    """The job of `read_inside`. It yields the content in base 64."""
    with suppress(Unreadable):
        unpacker = Unpacker([SubmittedFile.on_disk("", Path(folder, "0"))])
        yield b64encode(unpacker.read((0, *route))).decode()
