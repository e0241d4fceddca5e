"""Read a word list into its preview, and pack a corrected preview for storage."""

from collections.abc import Callable, Generator, Iterator, Mapping
from functools import partial
from itertools import count
from typing import NamedTuple

from engine import BadWordList
from engine.data import DATA, NotHereYet
from engine.reader import NO_CHOICES, Choices, Line, Reading
from engine.reader.decode import check_size
from engine.reader.xlsx import ZIP_SIGNATURE
from engine.words.alphabets import normal_form
from engine.words.entries import WITHOUT_MARKS, Vocabulary, words_in_terms
from engine.words.familiarity import offensive
from engine.words.word_list import letters_of
from ui.model import own_lists, word_lists
from ui.model.list_export import entries_in_export
from ui.model.preview.guess import NO_GUESS, Guess, guess_of
from ui.model.preview.lines import Lines, line_in, rows_and_marks
from ui.model.preview.state import Preview
from ui.platform.phrase import Phrase
from ui.storage import data_folder
from ui.work import lazy_modules
from ui.work.background import run_here, run_job
from ui.work.jobs import Job, JobFailed

SMALL_FILE = 100_000  # bytes; reading so few takes less time than starting a worker
FEW_LINES = 10_000  # and so does packing so few
CHUNK_LENGTH = 2_000_000  # characters
BLOCKS_PER_REPORT = 20
CORRECTABLE = ("none", "header", "alphabet")  # refusals that the preview may put right

_file_numbers = count()


class FoundList(NamedTuple):
    """A list that is ready to store or, if it has a `refusal`, the cause of there being none."""

    refusal: str = ""
    name: str = ""  # under which it is stored
    words: int = 0
    phrases: int = 0
    guess: Guess = NO_GUESS
    offensive: tuple[int, ...] = ()  # the places of those entries among the lines
    # These texts can be huge, so they travel in chunks.
    packed: str = ""
    rows: str = ""
    marks: str = ""


class ReadingProgress(NamedTuple):
    """The fraction of the work that is done. The last reports carry the list itself."""

    share: float
    field: str = ""  # of `FoundList`
    chunk: str = ""  # of that field's text. Receiving all of it at once would freeze the page
    found: FoundList | None = None


Reports = Iterator[ReadingProgress]
ShowProgress = Callable[[float], None]


async def read_list(
    data: bytes | str, show_progress: ShowProgress, choices: Choices = NO_CHOICES
) -> FoundList:
    """Read a file or a text, in a worker unless it is small. Raises `JobFailed`."""
    content = data.encode(errors="replace") if isinstance(data, str) else data
    refuse_if_too_large(len(content))
    is_small = len(content) < SMALL_FILE and not content.startswith(ZIP_SIGNATURE)
    job = partial(read_job, _hand_over(content), isinstance(data, str), choices)
    return await _run(job, is_small, show_progress)


async def pack_list(preview: Preview, joins_accents: bool) -> FoundList:
    """Pack the entries of a preview, with its corrections. Nothing is guessed again."""
    rows = preview.lines.with_changes(preview.corrected).encode()
    job = partial(pack_job, _hand_over(rows), joins_accents)
    return await _run(job, len(preview.lines) < FEW_LINES, show_progress=lambda _: None)


def refuse_if_too_large(size: int) -> None:
    """Raise `JobFailed` if a file of so many bytes is past the limit."""
    try:
        check_size(size)
    except BadWordList as error:
        raise JobFailed(refusal(error.cause)) from None


def refusal(cause: str) -> Phrase:
    """The message for a file that gave no list, by the `cause` of its `BadWordList`."""
    return Phrase(f"lists.bad.{cause}")


def read_job(file_name: str, is_text: bool, choices: Choices) -> Iterator[ReadingProgress]:
    """Read the list in a file of data/, and remove the file."""
    if (DATA / file_name).exists() and not is_text:
        lazy_modules.add_bundle(lazy_modules.FILE_READERS)
    content = _take(file_name)
    if exported := entries_in_export(content):
        rows, marks = rows_and_marks([Line(*entry) for entry in exported])
        found = yield from _packing(Lines(rows), joins_accents=False)
    else:
        data = content.decode() if is_text else content
        reading = Reading(data, choices=choices)
        cause = yield from steps_of(reading)
        rows, marks = rows_and_marks(reading.rows)
        found = FoundList(cause) if cause else _packed(reading.meanings, joins_accents=False)
        found = found._replace(guess=guess_of(reading, choices, data))
    yield ReadingProgress(1)
    places = tuple(_offensive_places(Lines(rows, marks)))
    yield from _in_chunks(found._replace(rows=rows, marks=marks, offensive=places))


def pack_job(file_name: str, joins_accents: bool) -> Iterator[ReadingProgress]:
    """Pack the entries among the rows in a file of data/, and remove the file."""
    found = yield from _packing(Lines(_take(file_name).decode()), joins_accents)
    yield from _in_chunks(found)


def steps_of(reading: Reading) -> Generator[ReadingProgress, None, str]:
    """Do a reading. Returns its refusal, if any. Raises `JobFailed` if there is nothing to show."""
    try:
        yield from map(ReadingProgress, reading)
    except BadWordList as error:
        if not reading.first_rows or error.cause not in CORRECTABLE:
            raise JobFailed(refusal(error.cause)) from None
        return error.cause
    return ""


def _hand_over(content: bytes) -> str:
    """Give a job its input as a file, since it is too large for JSON. Returns the file's name."""
    data_folder.put(file_name := f"incoming/{next(_file_numbers)}", content)
    return file_name


def _take(file_name: str) -> bytes:
    if not (path := DATA / file_name).exists():
        raise NotHereYet(file_name)
    content = path.read_bytes()
    path.unlink()
    return content


async def _run(job: Job[ReadingProgress], is_small: bool, show_progress: ShowProgress) -> FoundList:
    found: list[FoundList] = []
    chunks: dict[str, list[str]] = {}

    def listen(progress: ReadingProgress) -> None:
        show_progress(progress.share)
        if progress.found:
            found.append(progress.found)
        elif progress.field:
            chunks.setdefault(progress.field, []).append(progress.chunk)
        else:  # in case the job has had to start again
            chunks.clear()

    try:
        await (run_here if is_small else run_job)(job, listen)
    finally:
        (DATA / str(job.args[0])).unlink(missing_ok=True)
    packed, rows, marks = ("".join(chunks.pop(name, [])) for name in ("packed", "rows", "marks"))
    if packed and marks and not rows:
        rows = own_lists.text_in(packed)
    return found[-1]._replace(packed=packed, rows=rows, marks=marks)


def _in_chunks(found: FoundList) -> Reports:
    """Send a list to the page. Rows that are just the list's entries are not sent twice."""
    are_entries = found.packed.endswith(own_lists.GAP + found.rows)
    texts = {"packed": found.packed, "rows": "" if are_entries else found.rows}
    for field, text in (texts | {"marks": found.marks}).items():
        for start in range(0, len(text), CHUNK_LENGTH):
            yield ReadingProgress(1, field, text[start : start + CHUNK_LENGTH])
    yield ReadingProgress(1, found=found._replace(packed="", rows="", marks=""))


def _packing(lines: Lines, joins_accents: bool) -> Generator[ReadingProgress, None, FoundList]:
    vocabulary = Vocabulary()
    for number, (first, block) in enumerate(lines.blocks()):
        rows = block.split("\n")
        if "\t" in block or not vocabulary.add_all_new(rows):
            for line in map(line_in, rows):
                if not line.reason:
                    vocabulary.add(line.term, line.meaning)
        if number % BLOCKS_PER_REPORT == 0:
            yield ReadingProgress(first / len(lines))
    try:
        letters = "".join(set("".join(vocabulary.meanings)))
        letters_of(normal_form(letters).translate(WITHOUT_MARKS))
    except BadWordList as error:
        return FoundList(error.cause)
    return _packed(vocabulary.meanings, joins_accents) if letters else FoundList("none")


def _packed(meanings: Mapping[str, str], joins_accents: bool) -> FoundList:
    packed, phrases = own_lists.pack(meanings, joins_accents), own_lists.count_phrases(meanings)
    name = word_lists.stored_name(packed)
    return FoundList("", name, len(meanings) - phrases, phrases, packed=packed)


def _offensive_places(lines: Lines) -> Iterator[int]:
    for first, block in lines.blocks():
        pieces = block.lower().replace("(", " ").replace("/", " ").split()
        if suspects := tuple(offensive().intersection(pieces)):
            rows = enumerate(block.lower().split("\n"), first)
            for place, line in ((i, line_in(row)) for i, row in rows if row.startswith(suspects)):
                if not line.reason and offensive().intersection(words_in_terms([line.term])):
                    yield place
