"""Read a word list from a file's bytes, and tell what was made of it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from math import ceil
from typing import NamedTuple

from engine import BadWordList, WordList
from engine.data import DATA, NotHereYet
from engine.familiarity import decent, offensive
from engine.reader import Reading
from engine.reader.decode import check_size
from ui.model.formats import quote
from ui.platform.phrase import Phrase
from ui.storage import data_folder
from ui.work import lazy_modules
from ui.work.background import run_here, run_job
from ui.work.jobs import JobFailed

SAMPLE = 12  # words
MOST_COLUMNS = 30
SMALL = 100_000  # bytes; reading so few takes less time than starting a worker
ZIP_SIGNATURE = b"PK"  # an Excel file is a zip file, so it may unpack to far more than its size

_file_numbers = count()


class Skipped(NamedTuple):
    """The entries that were left out for one reason."""

    reason: str
    entries: int
    examples: list[str]


class FoundList(NamedTuple):
    """A list that has been read, and all that its preview shows."""

    packed: str
    size: int
    sample: list[str]
    offensive: int  # words, whether or not they were dropped
    skipped: list[Skipped]
    columns: list[str]  # the first text in each
    column: int  # the one that was read


class Progress(NamedTuple):
    """The share of the file that has been read. The last report has the list too."""

    share: float
    found: FoundList | None = None


async def read_list(
    data: bytes,
    show_progress: Callable[[float], None],
    column: int | None = None,
    drop_offensive: bool = False,
) -> FoundList:
    """Read a list, in a worker unless it is small. Raises `JobFailed`."""
    refuse_if_too_large(len(data))
    found: list[FoundList] = []

    def listen(progress: Progress) -> None:
        show_progress(progress.share)
        if progress.found:
            found.append(progress.found)

    file_name = f"incoming/{next(_file_numbers)}"  # as a file, since it is too large for JSON
    data_folder.put(file_name, data)
    run = run_here if len(data) < SMALL and not data.startswith(ZIP_SIGNATURE) else run_job
    try:
        await run(partial(read_job, file_name, column, drop_offensive), listen)
    finally:
        (DATA / file_name).unlink(missing_ok=True)
    return found[-1]


def refuse_if_too_large(size: int) -> None:
    """Raise `JobFailed` if a file of so many bytes is past the limit."""
    try:
        check_size(size)
    except BadWordList as error:
        raise _refusal(error) from None


def read_job(file_name: str, column: int | None, drop_offensive: bool) -> Iterator[Progress]:
    """Read the list in a file of data/, and remove the file."""
    path = DATA / file_name
    if not path.exists():
        raise NotHereYet(file_name)
    data = path.read_bytes()
    if data.startswith(ZIP_SIGNATURE):
        lazy_modules.add_bundle(lazy_modules.XML)
    path.unlink()
    try:
        reading = Reading(data, column)
        yield from map(Progress, reading)
        yield Progress(1, _found_in(reading, drop_offensive))
    except BadWordList as error:
        raise _refusal(error) from None


def _found_in(reading: Reading, drop_offensive: bool) -> FoundList:
    words = reading.words
    offensive_count = sum(word in offensive() for word in words)
    if offensive_count and drop_offensive:
        words = WordList(word for word in words if word not in offensive())
    every_word = list(words)
    evenly_spaced = every_word[:: ceil(len(every_word) / SAMPLE)]
    return FoundList(
        packed=words.packed().decode(),
        size=len(every_word),
        sample=[decent(word) for word in evenly_spaced],
        offensive=offensive_count,
        skipped=[
            Skipped(reason, entries, [_fit_to_show(text) for text in reading.examples[reason]])
            for reason, entries in reading.skipped.items()
        ],
        columns=[quote(text) for text in reading.layout.columns[:MOST_COLUMNS]],
        column=reading.column,
    )


def _fit_to_show(entry: str) -> str:
    return quote(decent(entry.lower()) if entry.lower() in offensive() else entry)


def _refusal(error: BadWordList) -> JobFailed:
    return JobFailed(Phrase(f"lists.bad.{error.cause}"))
