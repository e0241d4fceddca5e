"""Read a word list from a file's bytes, and tell what was made of it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from engine import BadWordList
from engine.data import DATA, NotHereYet
from engine.reader import Choices, Reading
from engine.reader.decode import check_size
from engine.reader.xlsx import SIGNATURE
from engine.words.alphabets import words_among
from engine.words.familiarity import decent, offensive
from ui.model import own_lists, word_lists
from ui.model.formats import quote
from ui.platform.phrase import Phrase
from ui.storage import data_folder
from ui.work import lazy_modules
from ui.work.background import run_here, run_job
from ui.work.jobs import JobFailed

ROWS_SHOWN = 5  # below the header
MOST_COLUMNS = 30
SMALL = 100_000  # bytes; reading so few takes less time than starting a worker
PIECE = 2_000_000  # characters

_file_numbers = count()


class Options(NamedTuple):
    """All that a person has settled about a list."""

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
    name: str  # which the format gives it. A header's names are among the cells
    cells: list[str]


class Preview(NamedTuple):
    """How a file was read."""

    columns: list[Column]
    choices: Choices  # as they were made or guessed
    doubts: list[str]
    sheets: list[str]
    skipped: list[Skipped]


class FoundList(NamedTuple):
    """A list that has been read. If it has no entries, `refusal` is the cause."""

    preview: Preview
    refusal: str = ""
    name: str = ""  # under which it is stored
    packed: str = ""
    words: int = 0
    phrases: int = 0
    offensive: int = 0  # words, whether or not they were dropped


class ReadingProgress(NamedTuple):
    """The share of the file that has been read. The last reports bring the list."""

    share: float
    piece: str = ""  # of its packed text. To take all of it at once would hold up the page
    found: FoundList | None = None


async def read_list(
    data: bytes, options: Options, show_progress: Callable[[float], None]
) -> FoundList:
    """Read a list, in a worker unless it is small. Raises `JobFailed` if it has no preview."""
    refuse_if_too_large(len(data))
    found: list[FoundList] = []
    pieces: list[str] = []

    def listen(progress: ReadingProgress) -> None:
        show_progress(progress.share)
        if not progress.piece and not progress.found:  # in case the job has had to start again
            pieces.clear()
        pieces.append(progress.piece)
        if progress.found:
            found.append(progress.found)

    file_name = f"incoming/{next(_file_numbers)}"  # as a file, since it is too large for JSON
    data_folder.put(file_name, data)
    is_small = len(data) < SMALL and not data.startswith(SIGNATURE)  # a zip may unpack to far more
    try:
        await (run_here if is_small else run_job)(partial(read_job, file_name, options), listen)
    finally:
        (DATA / file_name).unlink(missing_ok=True)
    return found[-1]._replace(packed="".join(pieces))


def refuse_if_too_large(size: int) -> None:
    """Raise `JobFailed` if a file of so many bytes is past the limit."""
    try:
        check_size(size)
    except BadWordList as error:
        raise JobFailed(refusal(error.cause)) from None


def refusal(cause: str) -> Phrase:
    """What to do about a file that gave no list."""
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
        found = _found_in(reading, options)
        for start in range(0, len(found.packed), PIECE):
            yield ReadingProgress(1, found.packed[start : start + PIECE])
        yield ReadingProgress(1, found=found._replace(packed=""))


def _found_in(reading: Reading, options: Options) -> FoundList:
    preview, meanings = _preview(reading, options.choices), reading.meanings
    unfit = offensive() & meanings.keys()
    if options.drops_offensive:
        for word in unfit:
            del meanings[word]
    if not meanings:
        return FoundList(preview, refusal="none", offensive=len(unfit))
    words = len(words_among(meanings))
    packed = own_lists.pack(meanings, options.joins_accents)
    name = word_lists.stored_name(packed)
    return FoundList(preview, "", name, packed, words, len(meanings) - words, len(unfit))


def _preview(reading: Reading, given: Choices) -> Preview:
    layout = reading.layout
    rows = reading.first_rows[: layout.top + ROWS_SHOWN]
    filled = {number for row in rows for number, cell in enumerate(row) if cell}
    shown = {*sorted(filled)[:MOST_COLUMNS], layout.word, layout.meaning}
    columns = [
        Column(
            number,
            "" if layout.top else quote(name),
            [_fit_to_show(row[number]) if number < len(row) else "" for row in rows],
        )
        for number, name in enumerate(layout.columns)
        if number in shown
    ]
    skipped = [
        Skipped(reason, entries, [_fit_to_show(text) for text in reading.examples[reason]])
        for reason, entries in reading.skipped.items()
    ]
    choices = Choices(
        reading.encoding, reading.separator, given.sheet, layout.top, layout.word, layout.meaning
    )
    return Preview(columns, choices, reading.doubts, list(map(quote, reading.sheets)), skipped)


def _fit_to_show(cell: str) -> str:
    text = decent(cell.lower()) if cell.lower() in offensive() else cell
    return quote(text.encode(errors="replace").decode())
