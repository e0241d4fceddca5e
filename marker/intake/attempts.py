"""Arrange one owner's pieces as the student had them: by attempt, and under their own names."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from os.path import commonprefix
from typing import NamedTuple

from marker.intake.code import imports_in, may_be_code
from marker.intake.files import Files, kind_of, split_ending
from marker.intake.pieces import Piece
from marker.intake.platforms import TIME
from marker.intake.unpack import unused_path
from marker.submissions import Note

COPY = re.compile(r" ?[(（](\d{1,2})[)）](?=(?:\.\w+)*$)")  # as in "ann (1).zip"
REVISION = re.compile(
    r"(?i)[\W_]*(?:(?<![a-z])(?:v(\d\d?)|final|revised|updated)\b|修改版?|最终版?)[)）】]?"
)
FINAL = 100  # the number of a revision that has none, so that it comes after v99
LATE = re.compile(r"(?i)(?<![^/])(?:补交|迟交|重交|late|resubmissions?)/")  # a folder in a path


class Attempt(NamedTuple):
    """A student's work as it stood at one time, and the choices that were made in assembling it."""

    files: Files
    notes: tuple[Note, ...]


class Delivery(NamedTuple):
    """Pieces that were handed in together."""

    pieces: list[Piece]
    is_dated: bool  # it is the first of its time, and not just some files' next versions


def attempts_of(pieces: list[Piece]) -> list[Attempt]:
    """An attempt for each delivery, the oldest first.

    A student may hand in only what has changed. So an attempt keeps the files of the one before it
    that it does not replace, and any earlier module that its code imports.
    """
    imports = _imports_among(pieces) if len(pieces) > 1 else set()
    first, *later = _deliveries(pieces)
    files = history = newest_code = _files_of(first.pieces, imports)
    attempts = [Attempt(files, ())]
    for delivery in later:
        new = _files_of(delivery.pieces, imports)
        history = _moved_beside(new, history)
        old = {path: entry for path, entry in history.items() if entry in files.values()}
        history |= new
        files = _with_modules(_not_replaced(old, new, delivery) | new, history)
        newest_code = _code_in(new) or newest_code
        notes = (*_choices(files, newest_code, history), *_doubts(pieces))
        attempts.append(Attempt(files, notes))
    return attempts


def _deliveries(pieces: list[Piece]) -> Iterator[Delivery]:
    """For each time in turn, the first version of each piece, then the second, and so on."""
    pieces = sorted(pieces, key=lambda piece: (_time(piece), _version(piece)))
    for _, of_one_time in groupby(pieces, key=_time):
        rounds: dict[int, list[Piece]] = {}
        seen: Counter[str] = Counter()
        for piece in of_one_time:
            name = _unversioned(piece.stamp.rest if piece.stamp else piece.path)
            rounds.setdefault(seen[name], []).append(piece)
            seen[name] += 1
        yield from (Delivery(each, is_dated=number == 0) for number, each in rounds.items())


def _time(piece: Piece) -> tuple[str, bool]:
    """When a piece was handed in: a platform's time, and whether it is among the late work."""
    return piece.stamp.attempt if piece.stamp else "", bool(LATE.search(piece.path))


def _version(piece: Piece) -> tuple[int, ...]:
    """A key by which the later versions of a file sort last."""
    upload = piece.stamp.upload if piece.stamp else 0
    copy, revision = COPY.search(piece.name), REVISION.search(piece.name)
    return upload, int(revision[1] or FINAL) if revision else 0, int(copy[1]) if copy else 0


def _unversioned(path: str) -> str:
    """The path that all the versions of a file share.

    >>> _unversioned("game_v2 (1).py")
    'game.py'
    """
    return REVISION.sub("", COPY.sub("", path))


def _code_in(files: Files) -> Files:
    return {path: entry for path, entry in files.items() if may_be_code(entry)}


def _imports_of(files: Files) -> set[str]:
    return {name for entry in files.values() for name in imports_in(entry)}


def _module_name(path: str) -> str:
    return split_ending(path.rpartition("/")[2])[0]


def _moved_beside(new: Files, old: Files) -> Files:
    """The old files, with the folder that has their code renamed to that which has the new code."""
    old_code, new_code = list(_code_in(old)), list(_code_in(new))
    if not old_code or not new_code or set(old_code) & set(new_code):
        return dict(old)
    source, target = _folder_around(old_code), _folder_around(new_code)
    moved: Files = {}
    for path, entry in old.items():
        new_path = target + path.removeprefix(source) if path.startswith(source) else path
        moved[unused_path(new_path, moved)] = entry
    return moved


def _folder_around(paths: list[str]) -> str:
    """The innermost folder that has all these paths, ending with /, or "" for the top."""
    start = commonprefix(paths)  # noqa: RUF071, it is cut back to a whole folder
    return start[: start.rfind("/") + 1]


def _not_replaced(old: Files, new: Files, delivery: Delivery) -> Files:
    """The old files that stay. A whole new program replaces the old one, whatever it is called."""
    is_packed = any(piece.is_folder for piece in delivery.pieces)
    new_modules = set(map(_module_name, _code_in(new)))
    has_program = not new_modules <= _imports_of(old)
    replaces_code = has_program and (is_packed or delivery.is_dated)
    replaces_documents = is_packed and "document" in map(kind_of, new)
    names = set(map(_unversioned, new))
    return {
        path: entry
        for path, entry in old.items()
        if _unversioned(path) not in names
        and not (replaces_code and may_be_code(entry))
        and not (replaces_documents and kind_of(path) == "document")
    }


def _with_modules(files: Files, history: Files) -> Files:
    """The files, with each earlier module that they import and lack."""
    lacking = _imports_of(files) - set(map(_module_name, _code_in(files)))
    found = {path: entry for path, entry in history.items() if _module_name(path) in lacking}
    return _with_modules(files | _code_in(found), history) if _code_in(found) else files


def _choices(files: Files, newest_code: Files, history: Files) -> Iterator[Note]:
    """A note for each earlier Python file that is still used, or has gone with no new version."""
    names = set(map(_unversioned, files))
    for path, entry in history.items():
        if kind_of(path) == "code" and entry not in newest_code.values():
            if path in files:
                yield Note("intake.note.kept", path)
            elif _unversioned(path) not in names:
                yield Note("intake.note.left", path)


def _doubts(pieces: list[Piece]) -> list[Note]:
    """A note if any of the platform's times was not understood, so that the order may be wrong."""
    times = ((piece.name, piece.stamp.attempt) for piece in pieces if piece.stamp)
    unread = [name for name, time in times if time and not re.match(TIME, time)]
    return [Note("intake.note.order", name) for name in unread[:1]]


def _files_of(pieces: list[Piece], imports: set[str]) -> Files:
    """Some pieces' files. Those of the only folder, or the only one with code, are at the top."""
    code = [piece for piece in pieces if piece.has_code]
    files: Files = {}
    for piece in sorted(pieces, key=lambda piece: len(piece.name)):
        is_top = not piece.is_file and (len(pieces) == 1 or code == [piece])
        if is_top and _has_renamed_module(piece.children):
            own = _files_of(piece.children, _imports_among(piece.children))
        else:
            own = piece.files_under("" if is_top else _own_name(piece, imports - piece.imports))
        for path, entry in own.items():
            files[unused_path(path, files)] = entry
    return files


def _imports_among(pieces: list[Piece]) -> set[str]:
    return {name for piece in pieces for name in piece.imports}


def _has_renamed_module(pieces: list[Piece]) -> bool:
    """Whether one is imported under a name that none has, as ann_helper.py is by ann_main.py."""
    lacking = _imports_among(pieces) - {piece.stem for piece in pieces}
    renamed = [piece for piece in pieces if piece.imported_as(lacking)]
    return any(piece.is_module_of(other) for piece in renamed for other in pieces)


def _own_name(piece: Piece, imports: set[str]) -> str:
    """A piece's name without its owner's, since that is how their program refers to it."""
    if piece.stamp:
        name, plain = piece.stamp.rest, _unversioned(piece.stamp.rest)
        is_imported_plain = _module_name(plain) in imports and _module_name(name) not in imports
        return "receipt.txt" if name == ".txt" else plain if is_imported_plain else name
    ending = piece.name.removeprefix(piece.stem)
    if module := piece.imported_as(imports):
        return module + ending
    if piece.kind == "data" and piece.label.text:
        people = "|".join(re.escape(part) for member in piece.label.members for part in member)
        rest = re.sub(rf"^(?:(?:{people})[\W_]+)+", "", piece.stem)
        return (rest or piece.stem) + ending
    return piece.name
