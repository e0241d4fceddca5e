"""A drop as a tree. Each piece of it is a file, a folder or a zip."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property

from marker.intake.code import imports_in, may_be_code
from marker.intake.files import Entry, Files, folder_name, kind_of, split_ending
from marker.intake.names import Label, label_of
from marker.intake.platforms import Stamp, stamp_of

WORK_KINDS = ("folder", "code", "notebook", "foreign", "document")  # that a student may hand in
WORD = re.compile(r"[^\W_]+")


class Piece:
    """The entries whose paths begin with the same `depth` names.

    For "class.zip/1班/ann.py", `place` is "class.zip/1班", `name` is "ann.py" and `stem` is "ann".
    Its `label` is what the stem says about its owner, and its `stamp` is what a platform says.
    """

    def __init__(self, entries: list[Entry], depth: int = 0) -> None:
        self.entries, self._depth = entries, depth
        names = entries[0].path.split("/") if entries else []
        self.path, self.place = "/".join(names[:depth]), "/".join(names[: max(0, depth - 1)])
        self.is_file = len(names) == depth > 0
        self.name = self.path.rpartition("/")[2]
        self.is_folder = not self.is_file or bool(entries[0].trouble)  # or stands for one
        self.stem = folder_name(self.name) if self.is_folder else split_ending(self.name)[0]
        self.kind = "folder" if self.is_folder else kind_of(self.name)
        self.label: Label = label_of(self.stem)
        self.stamp: Stamp | None = stamp_of(self.name)
        self._telling_stem = self.stem

    def forget(self, number: str) -> None:
        """Read its label again, without a number that has turned out to be no student's."""
        if number in self._telling_stem:
            self._telling_stem = self._telling_stem.replace(number, "")
            self.label = label_of(self._telling_stem)

    @cached_property
    def children(self) -> list[Piece]:
        """What is directly inside it."""
        groups: dict[tuple[str, bool], list[Entry]] = {}
        for entry in [] if self.is_file else self.entries:
            name, *deeper = entry.path.split("/")[self._depth :]
            groups.setdefault((name, bool(deeper)), []).append(entry)
        children = [Piece(entries, self._depth + 1) for entries in groups.values()]
        named = [child for child in children if child.label.text]
        if 2 * sum(child.stamp is not None for child in named) < len(named):
            for child in children:  # the few that look like a platform's do so by chance
                child.stamp = child.stamp if child.stamp and not child.stamp.upload else None
        return children

    @cached_property
    def folders(self) -> list[Piece]:
        """Those of its children that have something inside them."""
        return [child for child in self.children if child.children]

    @property
    def is_work(self) -> bool:
        """Whether it could be a student's whole submission."""
        return self.kind in WORK_KINDS or self.has_code

    @cached_property
    def has_code(self) -> bool:
        """Whether it has Python in it, or is an archive that cannot be opened and so may have."""
        if self.is_file:
            return may_be_code(self.entries[0])
        return any(kind_of(entry.path) in ("code", "archive") for entry in self.entries)

    @cached_property
    def imports(self) -> set[str]:
        """The names that a file imports, besides the standard library's."""
        return imports_in(self.entries[0]) if self.is_file else set()

    @cached_property
    def _words(self) -> set[str]:
        return set(WORD.findall(self.stem))

    @cached_property
    def _module_names(self) -> dict[str, set[str]]:
        """Each run of words in its stem, the longest first, with the words that it leaves over."""
        words = list(WORD.finditer(self.stem))
        runs = [self.stem[a.start() : b.end()] for i, a in enumerate(words) for b in words[i:]]
        runs = sorted([self.stem, *runs], key=len, reverse=True) if self.has_code else []
        return {run: set(WORD.findall(self.stem.replace(run, " ", 1))) for run in runs}

    def imported_as(self, imports: set[str]) -> str:
        """The longest part of its stem that is among some imports, or "" if there is none."""
        for name in self._module_names:
            if name in imports:
                return name
        return ""

    def is_module_of(self, other: Piece) -> bool:
        """Whether another piece imports this one, perhaps without words that both names have."""
        if other is self or other.place != self.place or not other.imports:
            return False
        module = self.imported_as(other.imports)
        return bool(module) and self._module_names[module] <= other._words

    def files_under(self, name: str) -> Files:
        """Its files by path, if it had this name. With "", a folder's files are at the top."""
        if self.is_file:
            return {name or self.name: self.entries[0]}
        top = [folder_name(name)] if name else []
        return {"/".join([*top, *entry.parts[self._depth :]]): entry for entry in self.entries}


def programs_among(pieces: Iterable[Piece]) -> list[Piece]:
    """The pieces that have code, and that no other imports."""
    code = [piece for piece in pieces if piece.has_code]
    importers = [piece for piece in code if piece.imports] if len(code) > 1 else []
    return [piece for piece in code if not any(map(piece.is_module_of, importers))] or code[:1]


def unwrapped(pieces: list[Piece]) -> tuple[list[Piece], list[Piece]]:
    """The folders that are each alone in the one before, and what is inside the last of them."""
    around = []
    while len(pieces) == 1 and pieces[0].children:
        around.append(pieces[0])
        pieces = pieces[0].children
    return around, pieces
