"""Read a word list from a file's bytes, and build the preview of how it was read."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from engine import BadWordList
from engine.data import DATA, NotHereYet
from engine.reader import Choices, Reading
from engine.reader.decode import check_size
from engine.reader.xlsx import ZIP_SIGNATURE
from engine.words.alphabets import words_among
from engine.words.familiarity import censored, offensive
from ui.model import own_lists, word_lists
from ui.model.formats import quote
from ui.platform.phrase import Phrase
from ui.storage import data_folder
from ui.work import lazy_modules
from ui.work.background import run_here, run_job
from ui.work.jobs import JobFailed

ROWS_SHOWN = 5  # below the header
MOST_COLUMNS = 30
SMALL_FILE = 100_000  # bytes; reading so few takes less time than starting a worker
CHUNK_LENGTH = 2_000_000  # characters

_file_numbers = count()


class Options(NamedTuple):
    """The user's choices on how to read and store a list."""

    choices: Choices = Choices()
    drops_offensive: bool = False
    joins_accents: bool = False


class Skipped(NamedTuple):
    """The entries that were left out for one reason."""

    reason: str
    entries: int
    examples: list[str]


class Column(NamedTuple):
    """One column of the preview."""

    number: int
    name: str  # if the format names its columns. A header's names are among the cells
    cells: list[str]


class Preview(NamedTuple):
    """How a file was read."""

    columns: list[Column]
    choices: Choices  # as they were made or guessed
    doubts: list[str]
    sheets: list[str]
    skipped: list[Skipped]


class FoundList(NamedTuple):
    """A list that has been read. If it has no entries, `refusal` names the cause."""

    preview: Preview
    refusal: str = ""
    name: str = ""  # under which it is stored
    packed: str = ""
    words: int = 0
    phrases: int = 0
    offensive: int = 0  # words, whether or not they were dropped


class ReadingProgress(NamedTuple):
    """The fraction of the file that has been read. The last reports carry the list itself."""

    share: float
    chunk: str = ""  # of the packed list. Receiving all of it at once would freeze the page
    found: FoundList | None = None


async def read_list(
    data: bytes, options: Options, show_progress: Callable[[float], None]
) -> FoundList:
    """Read a list, in a worker unless it is small. Raises `JobFailed` if it has no preview."""
    refuse_if_too_large(len(data))
    found: list[FoundList] = []
    chunks: list[str] = []

    def listen(progress: ReadingProgress) -> None:
        show_progress(progress.share)
        if not progress.chunk and not progress.found:  # in case the job has had to start again
            chunks.clear()
        chunks.append(progress.chunk)
        if progress.found:
            found.append(progress.found)

    file_name = f"incoming/{next(_file_numbers)}"  # as a file, since it is too large for JSON
    data_folder.put(file_name, data)
    is_small = len(data) < SMALL_FILE and not data.startswith(
        ZIP_SIGNATURE
    )  # a zip may unpack to far more
    try:
        await (run_here if is_small else run_job)(partial(read_job, file_name, options), listen)
    finally:
        (DATA / file_name).unlink(missing_ok=True)
    return found[-1]._replace(packed="".join(chunks))


def refuse_if_too_large(size: int) -> None:
    """Raise `JobFailed` if a file of so many bytes is past the limit."""
    try:
        check_size(size)
    except BadWordList as error:
        raise JobFailed(refusal(error.cause)) from None


def refusal(cause: str) -> Phrase:
    """The message for a file that gave no list, by the `cause` of its `BadWordList`."""
    return Phrase(f"lists.bad.{cause}")


def read_job(file_name: str, options: Options) -> Iterator[ReadingProgress]:
    """Read the list in a file of data/, and remove the file."""
    path = DATA / file_name
    if not path.exists():
        raise NotHereYet(file_name)
    if options.choices.encoding != "utf-8":  # as pasted text is known to be
        lazy_modules.add_bundle(lazy_modules.FILE_READERS)
    reading = Reading(path.read_bytes(), choices=options.choices)
    path.unlink()
    try:
        yield from map(ReadingProgress, reading)
    except BadWordList as error:
        if not reading.first_rows or error.cause not in ("none", "header", "alphabet"):
            raise JobFailed(refusal(error.cause)) from None
        yield ReadingProgress(
            1, found=FoundList(_preview(reading, options.choices), refusal=error.cause)
        )
    else:
        yield ReadingProgress(1)
        found = _found_list(reading, options)
        for start in range(0, len(found.packed), CHUNK_LENGTH):
            yield ReadingProgress(1, found.packed[start : start + CHUNK_LENGTH])
        yield ReadingProgress(1, found=found._replace(packed=""))


def _found_list(reading: Reading, options: Options) -> FoundList:
    """The finished reading as a packed list, with its preview and counts."""
    preview, meanings = _preview(reading, options.choices), reading.meanings
    offensive_words = offensive() & meanings.keys()
    if options.drops_offensive:
        for word in offensive_words:
            del meanings[word]
    if not meanings:
        return FoundList(preview, refusal="none", offensive=len(offensive_words))
    words = len(words_among(meanings))
    packed = own_lists.pack(meanings, options.joins_accents)
    name = word_lists.stored_name(packed)
    return FoundList(preview, "", name, packed, words, len(meanings) - words, len(offensive_words))


def _preview(reading: Reading, given: Choices) -> Preview:
    layout = reading.layout
    rows = reading.first_rows[: layout.top + ROWS_SHOWN]
    filled = {number for row in rows for number, cell in enumerate(row) if cell}
    shown = {*sorted(filled)[:MOST_COLUMNS], layout.word, layout.meaning}
    columns = [
        Column(
            number,
            "" if layout.top else quote(name),
            [_displayable(row[number]) if number < len(row) else "" for row in rows],
        )
        for number, name in enumerate(layout.columns)
        if number in shown
    ]
    skipped = [
        Skipped(reason, entries, [_displayable(text) for text in reading.examples[reason]])
        for reason, entries in reading.skipped.items()
    ]
    choices = Choices(
        reading.encoding, reading.separator, given.sheet, layout.top, layout.word, layout.meaning
    )
    return Preview(columns, choices, reading.doubts, list(map(quote, reading.sheets)), skipped)


def _displayable(cell: str) -> str:
    """A cell as the preview shows it: censored, shortened, and with no lone surrogates."""
    text = censored(cell.lower()) if cell.lower() in offensive() else cell
    return quote(text.encode(errors="replace").decode())
