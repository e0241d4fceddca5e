"""Group a class's files into submissions: a file, a folder or a zip for each student."""

import re
import sys
import zlib
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from engine.errors import BadInput, BadWordList
from engine.reader.decode import decode
from marker.manifest import MANIFEST, Manifest, Member, read_manifest
from marker.source import NotText, decode_text

LARGEST_ZIP = 100 * 2**20  # bytes, and also the most that is unpacked in all
MOST_FILES = 20_000
DEEPEST = 3  # zips, one inside another
MOST_SUBMISSIONS = 500
MOST_MODULES = 12  # side by side in one program; more are a class
LARGEST_SUBMISSION = 2**20  # bytes of code and data
LARGEST_DATA = 50_000  # bytes; a larger text file is taken for a word list

IGNORED = re.compile(r"(?:^|/)(?:\.[^/]|__MACOSX/|__pycache__/|\.?venv/|site-packages/)")
WORD_LIST = re.compile("dict|word|词")  # in the name of a data file
DATA_ENDINGS = ("", ".txt", ".csv", ".json", ".dat", ".dic", ".ini", ".cfg")
TROUBLES = {".ipynb": "why.notebook"} | dict.fromkeys((".zip", ".rar", ".7z"), "why.archive")
OTHER_WORK = (*TROUBLES, ".java", ".c", ".cpp", ".js", ".doc", ".docx", ".pdf")


class BadClass(BadInput):
    """A whole drop is refused. The arguments are a phrase's key and the limit that it names."""


class SubmittedFile(NamedTuple):
    """A file's path and size. Its content is read on demand."""

    path: str  # with / between its folders
    size: int
    read: Callable[[], bytes]  # may raise `BadZipFile` or `OSError`


class Submission(NamedTuple):
    """One student's work."""

    name: str
    files: dict[str, str]  # the code and its small data files, by path
    lists: list[str]  # the paths of its word lists, which our dictionary replaces
    trouble: str = ""  # a phrase's key that says why it has no code to run, if that is known
    main: str = ""  # the file to run, if the teacher has said
    opening: list[str] | None = None  # the answers that start a game, likewise
    trouble_file: str = ""  # the file that is not text, if that is the trouble
    members: tuple[Member, ...] = ()  # if it is a hand-in that names them
    logins: tuple[str, ...] = ()  # what a learning platform calls its owners

    @property
    def has_several_programs(self) -> bool:
        """Whether it has more than one Python file, so that it matters which was marked."""
        return sum(path.endswith(".py") for path in self.files) > 1


def submissions_in(
    entries: Iterable[SubmittedFile], known: Container[str] = ()
) -> list[Submission]:
    """Group some files, which may be inside one folder or zip, by student. Raises `BadClass`.

    `known` has the names of the students who are in the class already.
    """
    files = sorted(Unpacker().unpacked(entries), key=lambda entry: _natural_sort_key(entry.path))
    inside, dropped = _strip_top_folder(files)
    groups = _groups(inside, dropped)
    if dropped and len(groups) == 1:
        [(inner, own)] = groups.items()
        if (inner not in known or dropped in known) and not _is_student_number(inner, dropped):
            groups = {dropped: own}  # ann.zip is Ann's, though it holds only main.py
    if len(groups) > MOST_SUBMISSIONS:
        raise BadClass("class.many", MOST_SUBMISSIONS)
    if not any(entry.path.lower().endswith((".py", *OTHER_WORK)) for entry in files):
        raise BadClass("class.empty", 0)
    return [
        _submission(student, groups[student]) for student in sorted(groups, key=_natural_sort_key)
    ]


def one_submission(entries: Iterable[SubmittedFile], name: str) -> Submission:
    """Treat all these files as one student's work. Raises `BadClass`."""
    files, _ = _strip_top_folder(list(Unpacker().unpacked(entries)))
    return _submission(name, files)


def imports_of(source: str) -> set[str]:
    """Every name in a program's import lines. It works even if the program has syntax errors."""
    lines = re.findall(r"(?m)^[ \t]*(?:from|import)[ \t]+([^#\n]+)", source)
    return {name for line in lines for name in re.findall(r"\w+", line)}


def is_wanted(path: str, size: int) -> bool:
    """Whether the marker needs the content of a file with this path and size."""
    ending = PurePosixPath(path).suffix.lower()
    limits = {".zip": LARGEST_ZIP, ".py": LARGEST_SUBMISSION} | dict.fromkeys(
        DATA_ENDINGS, LARGEST_DATA
    )
    return not IGNORED.search(path) and size <= limits.get(ending, -1)


class Unpacker:
    """Expands zips, and enforces the limits on files, bytes and depth."""

    def __init__(self) -> None:
        self._files = self._bytes = 0

    def unpacked(self, entries: Iterable[SubmittedFile], depth: int = 0) -> Iterator[SubmittedFile]:
        """The entries that are not `IGNORED`, with each zip replaced by its files."""
        for entry in entries:
            self._files += 1
            if self._files > MOST_FILES:
                raise BadClass("class.files", MOST_FILES)
            if IGNORED.search(entry.path):
                continue
            is_zip = entry.path.lower().endswith(".zip")
            if depth and is_wanted(entry.path, entry.size):
                self._bytes += entry.size
            if self._bytes > LARGEST_ZIP or (is_zip and entry.size > LARGEST_ZIP):
                raise BadClass("class.large", LARGEST_ZIP >> 20)
            if is_zip and depth >= DEEPEST:
                raise BadClass("class.deep", DEEPEST)
            if not is_zip:
                yield entry._replace(path=re.sub(r"(?i)\.py$", ".py", entry.path))
                continue
            try:
                inside = _entries_in(entry)
            except (BadZipFile, OSError):
                yield entry  # as a submission that cannot be opened
            else:
                yield from self.unpacked(inside, depth + 1)


def _entries_in(entry: SubmittedFile) -> list[SubmittedFile]:
    archive, folder = ZipFile(BytesIO(entry.read())), entry.path[: -len(".zip")]
    return [
        SubmittedFile(
            f"{folder}/{_path_of(info)}", info.file_size, partial(_read_member, archive, info)
        )
        for info in archive.infolist()
        if not info.is_dir()
    ]


def _read_member(archive: ZipFile, info: ZipInfo) -> bytes:
    """Read a file in a zip, but no more bytes than the zip says that it has."""
    try:
        with archive.open(info) as file:
            return file.read(info.file_size)
    except (zlib.error, RuntimeError, NotImplementedError, EOFError, OSError) as error:
        raise BadZipFile from error  # it is damaged, or has a password


def _path_of(info: ZipInfo) -> str:
    """A zip member's path, without any "..". Windows writes names in its local encoding."""
    is_unicode = info.flag_bits & 0x800 or info.filename.isascii()
    path = info.filename
    if not is_unicode:
        with suppress(BadWordList):
            path = decode(path.encode("cp437"))
    return "/".join(part for part in re.split(r"[/\\:]", path) if part.strip("."))


def _strip_top_folder(files: list[SubmittedFile]) -> tuple[list[SubmittedFile], str]:
    """The files without the folder that they all share, and that folder's name or ""."""
    name = files[0].path.partition("/")[0] if files else ""
    if not all(entry.path.startswith(f"{name}/") for entry in files):
        return files, ""
    return [entry._replace(path=entry.path.removeprefix(f"{name}/")) for entry in files], name


def _groups(files: list[SubmittedFile], name: str) -> dict[str, list[SubmittedFile]]:
    """Each student's files, by name. A single folder around the whole class is skipped."""
    groups: dict[str, list[SubmittedFile]] = {}
    loose = [entry for entry in files if "/" not in entry.path]
    if any(map(_manifest_in, loose)):
        return {name or PurePosixPath(MANIFEST).stem: files}  # they are one hand-in
    for entry in files:
        folder, _, rest = entry.path.partition("/")
        if rest:
            groups.setdefault(folder, []).append(entry._replace(path=rest))
    scripts = [entry for entry in loose if entry.path.endswith(".py")]
    siblings = {entry.path.removesuffix(".py") for entry in scripts} | groups.keys()
    for entry in scripts if len(siblings) <= MOST_MODULES else ():
        others = siblings - {entry.path.removesuffix(".py"), *sys.stdlib_module_names}
        with suppress(NotText, BadZipFile, OSError):  # which `_submission` reports
            if is_wanted(entry.path, entry.size) and imports_of(_read(entry)) & others:
                return {name or PurePosixPath(entry.path).stem: files}  # they are one program

    for entry in loose:
        path = PurePosixPath(entry.path)
        is_other_work = path.suffix.lower() in OTHER_WORK and path.stem not in siblings
        if path.suffix == ".py" or is_other_work:
            groups[entry.path if path.stem in groups else path.stem] = [entry]
    if len(groups) == 1 and not scripts:
        [(folder, inside)] = groups.items()
        if inside[0] not in loose and len(inner := _groups(inside, folder)) > 1:
            return inner
    return groups


def _is_student_number(name: str, dropped: str) -> bool:
    """Whether a submission's name starts with a number that the drop's lacks, as 07 in late.zip."""
    return bool(re.match(r"\d\d", name)) and not re.search(r"\d", dropped)


def _manifest_in(entry: SubmittedFile) -> Manifest | None:
    if PurePosixPath(entry.path).name == MANIFEST and is_wanted(entry.path, entry.size):
        with suppress(BadZipFile, OSError):  # which `_program` reports
            return read_manifest(entry.read())
    return None


def _submission(name: str, entries: list[SubmittedFile]) -> Submission:
    """One student's files as a submission, with what their manifest says, if they have one."""
    manifests = {entry.path: found for entry in entries if (found := _manifest_in(entry))}
    submission = _program(name, [entry for entry in entries if entry.path not in manifests])
    if not manifests:
        return submission
    path, (members, main, opening) = next(iter(manifests.items()))
    main = path.removesuffix(MANIFEST) + main
    main = main if main in submission.files else ""
    return submission._replace(members=members, main=main, opening=opening)


def _program(name: str, entries: list[SubmittedFile]) -> Submission:
    """One student's files as a submission. If its code cannot be read, `trouble` says why."""
    wanted = [e for e in entries if e.path.endswith(".py") or is_wanted(e.path, e.size)]
    if sum(e.size for e in wanted if not e.path.lower().endswith(".zip")) > LARGEST_SUBMISSION:
        return Submission(name, {}, [], "why.too.large")
    files, lists = {}, []
    try:
        for entry in entries:
            if entry.path.endswith(".py"):
                files[entry.path] = _read(entry)
            elif PurePosixPath(entry.path).suffix.lower() in DATA_ENDINGS:
                with suppress(NotText):  # binary data is left out, as pictures are
                    if entry.size > LARGEST_DATA or _is_word_list(entry.path, text := _read(entry)):
                        lists.append(entry.path)
                    else:
                        files[entry.path] = text
    except NotText:
        return Submission(name, {}, [], "why.not.text", trouble_file=entry.path)
    except (BadZipFile, OSError):
        return Submission(name, {}, [], "why.damaged")
    endings = {PurePosixPath(entry.path).suffix.lower() for entry in entries}
    trouble = next((key for ending, key in TROUBLES.items() if ending in endings), "")
    return Submission(name, files, lists, trouble)


def _is_word_list(path: str, text: str) -> bool:
    words = text.split()
    has_telling_name = WORD_LIST.search(PurePosixPath(path).stem.lower())
    one_to_a_line = len(words) == len(text.strip().splitlines()) > 2
    return bool(has_telling_name) or (one_to_a_line and all(word.isalpha() for word in words[:100]))


def _read(entry: SubmittedFile) -> str:
    return decode_text(entry.read())


def _natural_sort_key(path: str) -> list[tuple[int, str]]:
    """A sort key by which 2 comes before 10."""
    return [(len(part) * part.isdigit(), part) for part in re.split(r"(\d+)", path.lower())]
