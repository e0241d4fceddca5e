"""A dropped file, and the kinds of file that students hand in."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from engine.errors import BadInput

ENDINGS = {
    "code": ".py .pyw .py3 .py.txt",
    "data": ".txt .csv .json .dat .dic .ini .cfg",
    "notebook": ".ipynb",
    "archive": ".zip .rar .7z .tar .tar.gz .tgz .gz .bz2 .xz",
    "foreign": ".java .c .cc .cpp .cs .js .go .rs .m .rb",
    "compiled": ".exe .pyc .lnk .url",
    "document": ".docx .doc .wps .odt .rtf .pages .pdf",
    "picture": ".png .jpg .jpeg .gif .bmp .heic .webp .mp4 .mov",
    "other": ".md .html .htm .xlsx .xls .pptx .ppt",
}
KIND_OF_ENDING = {ending: kind for kind, endings in ENDINGS.items() for ending in endings.split()}


class Unreadable(BadInput):
    """A file's content cannot be had. The argument is the key of a phrase that says why."""


class SubmittedFile(NamedTuple):
    """A dropped file's path and size. Its content is read on demand."""

    path: str  # with / between its folders. An empty folder's ends with /
    size: int
    open: Callable[[], IO[bytes]]

    @staticmethod
    def of(path: str, content: bytes) -> SubmittedFile:
        """A file that is in memory."""
        return SubmittedFile(path, len(content), partial(BytesIO, content))

    @staticmethod
    def on_disk(path: str, file: Path) -> SubmittedFile:
        """A file that is read from the disk, a slice at a time."""
        return SubmittedFile(path, file.stat().st_size, lambda: file.open("rb", buffering=2**16))


class Entry(NamedTuple):
    """A file that was dropped, or that is in a zip that was."""

    path: str  # as in an `Origin`
    size: int
    route: tuple[int, ...]  # its position among the dropped files, and then in each zip
    read: Callable[[], bytes]  # may raise `Unreadable`
    trouble: str = ""  # a phrase's key, if this is an archive or a folder that gave no files

    @property
    def parts(self) -> list[str]:
        """The names in its path, with each zip named as a folder would be."""
        *folders, name = self.path.split("/")
        return [*map(folder_name, folders), name]


Files = dict[str, Entry]  # one owner's, by the paths that their program knows them by


def split_ending(name: str) -> tuple[str, str]:
    """A file's name without its ending, and that ending in lowercase.

    >>> split_ending("Game.PY.txt"), split_ending("J. Doe")
    (('Game', '.py.txt'), ('J. Doe', ''))
    """
    for dots in 2, 1:
        found = re.search(rf"(?<=.)(\.[A-Za-z0-9]+){{{dots}}}$", name)
        if found and found[0].lower() in KIND_OF_ENDING:
            return name[: found.start()], found[0].lower()
    return name, ""


def kind_of(path: str) -> str:
    """A file's key in `ENDINGS`. One with no ending is data."""
    unknown = "other" if PurePosixPath(path).suffix else "data"
    return KIND_OF_ENDING.get(split_ending(path)[1], unknown)


def folder_name(name: str) -> str:
    """A folder's name, or the name that an archive would have once it was unpacked."""
    return split_ending(name)[0] if kind_of(name) == "archive" else name
