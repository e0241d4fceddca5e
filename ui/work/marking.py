"""Mark programs in the page. The referee runs here, and each program in a sandbox of its own."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from engine.data import data_file
from marker import console, referee
from marker.console import Console
from marker.driver import Driver
from marker.intake import BadClass
from marker.intake.files import SubmittedFile, kind_of
from marker.intake.unpack import clutter_in
from marker.referee import Marks
from marker.setting_up import set_up
from marker.steps import STEPS
from marker.submissions import Submission
from ui.model.marking import Paper, Scheme
from ui.platform import sandbox, tasks
from ui.platform.phrase import Phrase
from ui.platform.sandbox import Box
from ui.platform.site import Unreachable
from ui.platform.uploads import Uploads
from ui.work import lazy_modules
from ui.work.background import compute
from ui.work.jobs import from_json

LARGEST_IMPORT = 100 * 2**20  # bytes of a student's own files

_preparing = asyncio.Lock()
_box_makers: list[Callable[[], Box]] = []  # one, once it is ready


class WorkerSandbox:
    """A `marker.console.Sandbox` that is a web worker."""

    def __init__(self, box: Box) -> None:
        self._box, self._setup = box, ""

    async def ask(self, setup: str, request: str, seconds: float) -> list[str]:
        """The runner's messages about one run."""
        if setup != self._setup:  # it is long, and so is slow to pass to JavaScript
            self._box.load(setup)
            self._setup = setup
        answer = self._box.ask(request, seconds, console.MOST_SECONDS, console.MOST_MESSAGES)
        return (await answer).splitlines()


async def _box_maker() -> Callable[[], Box]:
    """The function that makes a `Box`. Its first call takes a snapshot. Raises `Unreachable`."""
    async with _preparing:
        if not _box_makers:
            names = f"code/{lazy_modules.LIBRARY}.zip", "code/runner.zip"
            files = await compute(lambda: [data_file(name).read_bytes() for name in names])
            _box_makers.append(await sandbox.prepare(*files))
    return _box_makers[0]


async def prepare_early() -> None:
    """Have the snapshot taken while the files are being read."""
    with suppress(Unreachable):  # marking tries again, and reports it
        await _box_maker()


@asynccontextmanager
async def new_sandbox() -> AsyncIterator[WorkerSandbox]:
    """A new sandbox, which is ended on leaving the block. Raises `Unreachable`."""
    box = (await _box_maker())()
    try:
        yield WorkerSandbox(box)
    finally:
        box.stop()


async def mark(submission: Submission, scheme: Scheme) -> Marks:
    """Mark one submission."""
    async with new_sandbox() as box:
        return await referee.mark(submission, box, scheme.cost, scheme.ties or None)


async def driver_of(submission: Submission, main: str) -> Driver | None:
    """How one of a submission's files asks for letters and draws its pattern, if it does."""
    async with new_sandbox() as box:
        found = await referee.or_unknown(set_up(Console(submission, box), submission, main))
    return found if isinstance(found, Driver) else None


async def entries_of(uploads: Uploads) -> list[SubmittedFile]:
    """A student's own uploads, of which the needed ones are read at once. Raises `BadClass`."""
    wanted = {path for path in uploads if _is_needed(path)}
    if sum(uploads[path].size for path in wanted) > LARGEST_IMPORT:
        raise BadClass("class.large", LARGEST_IMPORT >> 20)
    tasks.start(prepare_early())
    await compute(partial(lazy_modules.add_bundle, lazy_modules.FILE_READERS))  # for their texts
    return [
        SubmittedFile.of(path, await file.read() if path in wanted else b"")
        for path, file in uploads.items()
    ]


def _is_needed(path: str) -> bool:
    is_readable = kind_of(path) in ("code", "data", "archive") or path.lower().endswith(".docx")
    return is_readable and not clutter_in(path, set())


def refusal(error: BadClass) -> Phrase:
    """The message that says why a drop was refused."""
    key, most = error.args
    return Phrase(key, most=f"{most:,}")


def paper_from(data: Any) -> Paper:
    """Parse a stored paper. Raises an error if it is malformed."""
    paper: Paper = from_json(Paper, data)
    if paper.marks and paper.marks.steps.keys() != set(STEPS):
        raise ValueError("these are not the twelve steps")
    return paper
