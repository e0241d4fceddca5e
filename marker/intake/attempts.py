"""Arrange one owner's pieces as the student had them: by attempt, and under their own names."""

import re
from collections import Counter
from itertools import groupby

from marker.intake.files import Entry
from marker.intake.pieces import Piece
from marker.intake.unpack import unused_path

COPY = re.compile(r" ?[(（](\d{1,2})[)）](?=(?:\.\w+)*$)")  # as in "ann (1).zip"
REVISION = re.compile(
    r"(?i)[\W_]*(?:(?<![a-z])(?:v(\d\d?)|final|revised|updated)\b|修改版?|最终版?)"
)
LATE = re.compile(r"(?i)(?<![^/])(?:补交|迟交|重交|late|resubmissions?)/")  # a folder in a path


def attempts_of(pieces: list[Piece]) -> list[dict[str, Entry]]:
    """The files of each attempt by path, the oldest first.

    An attempt keeps the files of the one before it that it does not replace. On a platform that
    dates whole attempts, any new code replaces all the old code.
    """
    attempts, current = [], list[Piece]()
    pieces = sorted(pieces, key=lambda piece: (_date(piece), _version(piece)))
    for date, dated in groupby(pieces, key=_date):
        for new in _rounds(list(dated)):
            names, has_code = set(map(_name, new)), any(piece.has_code for piece in new)
            current = [
                piece
                for piece in current
                if _name(piece) not in names and not (date and has_code and piece.has_code)
            ] + new
            attempts.append(_files_of(current))
    return attempts


def _date(piece: Piece) -> str:
    return piece.stamp.attempt if piece.stamp else ""


def _version(piece: Piece) -> tuple[int, ...]:
    """A key by which the later versions of a file sort last."""
    if piece.stamp and piece.stamp.upload:
        return (piece.stamp.upload,)
    copy, revision = COPY.search(piece.name), REVISION.search(piece.name)
    number = int(revision[1] or 100) if revision else 0
    return bool(LATE.search(piece.path)), number, int(copy[1]) if copy else 0


def _name(piece: Piece) -> str:
    """A name that all the versions of a file share."""
    if piece.stamp and (piece.stamp.upload or piece.stamp.attempt):
        return piece.stamp.rest
    return REVISION.sub("", COPY.sub("", LATE.sub("", piece.path)))


def _rounds(pieces: list[Piece]) -> list[list[Piece]]:
    """The first version of each file, then the second of those that have one, and so on."""
    rounds: dict[int, list[Piece]] = {}
    seen: Counter[str] = Counter()
    for piece in pieces:
        rounds.setdefault(seen[_name(piece)], []).append(piece)
        seen[_name(piece)] += 1
    return list(rounds.values())


def _files_of(pieces: list[Piece]) -> dict[str, Entry]:
    imports = set[str]().union(*(piece.imports for piece in pieces if len(pieces) > 1))
    code = [piece for piece in pieces if piece.has_code]
    files: dict[str, Entry] = {}
    for piece in pieces:
        is_home = not piece.is_file and (len(pieces) == 1 or code == [piece])
        name = "" if is_home else _own_name(piece, imports)
        for path, entry in piece.files_under(name).items():
            files[unused_path(path, files)] = entry
    return files


def _own_name(piece: Piece, imports: set[str]) -> str:
    """A piece's name without its owner's, since that is how their program refers to it."""
    if piece.stamp:
        return "receipt.txt" if piece.stamp.rest == ".txt" else piece.stamp.rest
    ending = piece.name.removeprefix(piece.stem)
    if module := piece.imported_as(imports)[1]:
        return module + ending
    if piece.kind == "data" and piece.label.text:
        known = "|".join(re.escape(part) for member in piece.label.members for part in member)
        rest = re.sub(rf"^(?:(?:{known})[\W_]+)+", "", piece.stem)
        return (rest or piece.stem) + ending
    return piece.name
