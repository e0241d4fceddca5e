"""Step 1: list every file of a drop, through its zips. Only the zips' directories are read."""

import re
import struct
import zlib
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from itertools import count
from typing import IO, NamedTuple
from unicodedata import normalize
from zipfile import ZipFile, ZipInfo

from marker.intake.files import Entry, SubmittedFile, Unreadable, kind_of, split_ending

DEEPEST = 6  # zips, one inside another
MOST_INNER_ZIPS = 1000  # in one zip of a drop's zip, at any depth
LARGEST_IN_MEMORY = 64 * 2**20  # bytes; a larger zip in a zip is read as a stream
HAS_PASSWORD, HAS_UTF8_NAME = 0x1, 0x800  # flags of a zip's member
UNICODE_PATH = 0x7075  # the extra field in which WinRAR repeats a name, as UTF-8

# The code pages in which Windows writes the names in a zip.
NAME_ENCODINGS = ("gb18030", "big5hkscs", "cp932", "cp949", "cp850", "cp1252", "cp866")
KOREAN = "cp949"  # is only chosen by hand, since lists of Chinese names are often taken for it

# Files and folders that nobody wrote, by the key of the phrase that says why they are set aside.
CLUTTER = {
    "intake.aside.packages": r"\.?venv/|site-packages/|node_modules/",
    "intake.aside.system": r"__MACOSX/|__pycache__/|[.][^/.][^/]*/?|~\$[^/]*"
    r"|Thumbs\.db$|desktop\.ini$",
}
ENVIRONMENT_SIGNS = r"(.+/)(?:pyvenv\.cfg$|conda-meta/)"  # of a virtual environment, of any name
ENVIRONMENT_PARTS = r"(?i)pyvenv\.cfg|(?:lib|lib64|bin|scripts|include|share|conda-meta)/"

Route = tuple[int, ...]


class SetAside(NamedTuple):
    """A file, or a folder with all that is in it, that is in no student's row."""

    path: str  # a folder's ends with /
    reason: str  # a phrase's key
    files: int = 1


class Found(NamedTuple):
    """A file whose path has not been decoded yet."""

    names: tuple[str | bytes, ...]  # its path in the drop, and then in each zip
    size: int
    route: Route
    trouble: str = ""


class Unpacker:
    """Reads a drop's files by their routes. It keeps open only the zips on the latest route."""

    def __init__(self, files: Iterable[SubmittedFile]) -> None:
        self._files = list(files)
        self._found: list[Found] = []
        self._zips: dict[Route, tuple[ZipFile, IO[bytes]]] = {}

    def open_zips(self) -> Iterator[None]:
        """Find every file, and yield after each zip."""
        for i, file in enumerate(self._files):
            yield from self._add(Found((file.path,), file.size, (i,)), count())

    def listing(self, encoding: str = "") -> tuple[list[Entry], list[SetAside], str]:
        """What `open_zips` found: the files, the clutter, and the encoding of their names."""
        raw = {name for found in self._found for name in found.names if isinstance(name, bytes)}
        encoding = (encoding or _detect_encoding(raw)) if raw else ""
        paths = [_path_of(found, encoding) for found in self._found]
        environments = {sign[1] for path in paths if (sign := re.match(ENVIRONMENT_SIGNS, path))}
        kept: dict[str, Found] = {}
        clutter: Counter[tuple[str, str]] = Counter()
        for path, found in zip(paths, self._found, strict=True):
            if aside := clutter_in(path, environments):
                clutter[aside] += not path.endswith("/")
            else:
                kept[path if path.endswith("/") else unused_path(path, kept)] = found
        filled = {folder for path in kept for folder in _folders_of(path.rstrip("/"))}
        entries = [
            Entry(path.rstrip("/"), size, route, partial(self.read, route), trouble)
            for path, (_, size, route, trouble) in kept.items()
            if path.rstrip("/") and path not in filled
        ]
        return entries, [SetAside(*aside, files) for aside, files in clutter.items()], encoding

    def read(self, route: Route) -> bytes:
        """A file's content, but no more than its zip says that it has. Raises `Unreadable`."""
        with _reporting_damage(), self._open(route) as file:
            return file.read(self._size(route))

    def _add(self, found: Found, inner_zips: Iterator[int]) -> Iterator[None]:
        path = _path_of(found, "latin-1")
        if path.endswith("/"):
            self._found.append(found._replace(trouble="why.empty"))
        elif kind_of(path) != "archive" or clutter_in(path, set()):
            self._found.append(found)
        elif len(found.route) > DEEPEST or next(inner_zips) > MOST_INNER_ZIPS:
            self._found.append(found._replace(trouble="why.deep"))
        else:
            yield from self._add_zip(found, inner_zips)

    def _add_zip(self, found: Found, inner_zips: Iterator[int]) -> Iterator[None]:
        try:
            with _reporting_damage():
                members = self._zip(found.route).infolist()
        except Unreadable as error:  # a RAR is tried too, since some are zips that were renamed
            is_zip = split_ending(_path_of(found, "latin-1"))[1] == ".zip"
            self._found.append(found._replace(trouble=error.args[0] if is_zip else "why.archive"))
            return
        yield None
        self._found.append(Found((*found.names, "/"), found.size, found.route, "why.empty"))
        for i, (name, member) in enumerate(zip(_names_of(members), members, strict=True)):
            inner = Found((*found.names, name), member.file_size, (*found.route, i))
            yield from self._add(inner, count() if len(found.route) == 1 else inner_zips)

    def _size(self, route: Route) -> int:
        if len(route) == 1:
            return self._files[route[0]].size
        return self._zip(route[:-1]).infolist()[route[-1]].file_size

    def _open(self, route: Route) -> IO[bytes]:
        if len(route) == 1:
            return self._files[route[0]].open()
        archive = self._zip(route[:-1])
        member = archive.infolist()[route[-1]]
        if member.flag_bits & HAS_PASSWORD:
            raise Unreadable("why.locked")
        return archive.open(member)

    def _zip(self, route: Route) -> ZipFile:
        if route not in self._zips:
            for other in [each for each in self._zips if each != route[: len(each)]]:
                self._zips.pop(other)[1].close()
            is_small = len(route) > 1 and self._size(route) <= LARGEST_IN_MEMORY
            file = BytesIO(self.read(route)) if is_small else self._open(route)
            self._zips[route] = ZipFile(file), file
        return self._zips[route][0]


def unused_path(path: str, taken: Container[str]) -> str:
    """The path, with a number added if it is taken.

    >>> unused_path("a.py", {"a.py"})
    'a (2).py'
    """
    stem, ending = split_ending(path)
    numbered = (f"{stem} ({n}){ending}" for n in count(2))
    return next(each for each in numbered if each not in taken) if path in taken else path


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except Exception as error:  # a damaged zip can fail in a dozen ways
        raise Unreadable("why.damaged") from error


def _names_of(members: list[ZipInfo]) -> list[str | bytes]:
    """The members' names. Those that are in some Windows code page are left as bytes."""
    names = list(map(_name_of, members))
    try:  # macOS writes UTF-8, but does not set the flag
        return [name.decode() if isinstance(name, bytes) else name for name in names]
    except UnicodeDecodeError:
        return names


def _name_of(member: ZipInfo) -> str | bytes:
    name, extra = member.orig_filename, member.extra
    if member.flag_bits & HAS_UTF8_NAME or name.isascii():
        return name
    raw = name.encode("cp437")
    while len(extra) >= 4:  # Python reads the Unicode path itself only from version 3.12
        field, size = struct.unpack("<HH", extra[:4])
        if field == UNICODE_PATH and size > 5 and extra[5:9] == struct.pack("<L", zlib.crc32(raw)):
            return extra[9 : 4 + size].decode(errors="replace")
        extra = extra[4 + size :]
    return raw


def _detect_encoding(paths: set[bytes]) -> str:
    import chardet  # imported here, since the page fetches it only when a file is opened

    names = {name for path in paths for name in path.split(b"/") if not name.isascii()}
    found = chardet.detect(
        b" ".join(sorted(names)),
        include_encodings=NAME_ENCODINGS,
        exclude_encodings=[KOREAN],
        no_match_encoding=NAME_ENCODINGS[0],
        compat_names=False,
    )
    return found["encoding"] or NAME_ENCODINGS[0]


def _path_of(found: Found, encoding: str) -> str:
    """A file's whole path, without any ".." or drive's colon."""
    names = [n.decode(encoding, "replace") if isinstance(n, bytes) else n for n in found.names]
    path = normalize("NFC", "/".join(names).encode(errors="replace").decode())
    parts = [part for part in re.split(r":?[/\\]", path) if part.strip(".")]
    return "/".join(parts) + ("/" if path.endswith(("/", "\\")) else "")


def _folders_of(path: str) -> list[str]:
    """The folders that a path is in, the outermost first. Each ends with /."""
    return [path[: slash.end()] for slash in re.finditer("/", path)]


def clutter_in(path: str, environments: set[str]) -> tuple[str, str] | None:
    """The outermost part of a path that is clutter, and the reason."""
    found = [
        (path[: match.end()], reason)
        for reason, pattern in CLUTTER.items()
        if (match := re.search(f"(?:^|/)(?:{pattern})", path))
    ]
    for folder in environments.intersection(_folders_of(path)):
        if part := re.match(ENVIRONMENT_PARTS, path.removeprefix(folder)):
            found.append((folder + part[0], "intake.aside.packages"))
    return min(found, key=lambda pair: len(pair[0]), default=None)
