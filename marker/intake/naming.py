"""Choose a row's name and its members, from the names of its files and folders."""

import re
from collections.abc import Container, Iterator

from marker.intake.names import label_of, members_in, members_on_platform
from marker.intake.pieces import WORD, WORK_KINDS, Piece, programs_among
from marker.manifest import Member


def name_of_only_row(around: list[Piece], inside: list[Piece], known: Container[str]) -> str:
    """The most telling name of the folders around one student's work, or of the work inside."""
    names = [folder.stem for folder in around]
    names += [name_of([piece]) for piece in programs_among(inside) or inside]
    reports = {p.label.text for p in inside if p.kind == "document" and p.label.is_person}
    if len(reports) == 1 and not any(label_of(name).text for name in names):
        names += reports

    def rank(name: str) -> tuple[bool, ...]:
        label = label_of(name)
        is_numbered = bool(re.match(r"\d\d", name)) and not re.search(r"\d", names[0])
        return bool(label.ids), name in known, is_numbered, bool(label.text)

    return max(names, key=rank)


def name_of(pieces: list[Piece]) -> str:
    """A folder's name, or else the part of some files' names that says whose they are."""
    if folders := [piece.stem for piece in pieces if piece.is_folder]:
        return min(folders, key=len)
    first = max(pieces, key=lambda piece: (bool(piece.label.ids), bool(piece.label.chinese_names)))
    if not first.label.text or (len(pieces) == 1 and not first.label.is_person):
        return first.stem
    texts = [piece.label.text for piece in pieces if piece.label.ids == first.label.ids]
    shared = _shared_part(first.label.text, [text for text in texts if text])
    label = label_of(shared)
    is_enough = (label.ids, label.chinese_names) == (first.label.ids, first.label.chinese_names)
    has_lost_name = shared.isdigit() and not first.label.text.startswith(shared)
    return shared if shared and is_enough and not has_lost_name else first.label.text


def _shared_part(text: str, others: list[str]) -> str:
    """The part of a text that spans the words which the others have too.

    >>> _shared_part("Ann Lee - board", ["thoughts by Ann Lee"])
    'Ann Lee'
    """
    words = [w for w in WORD.finditer(text) if all(w[0] in WORD.findall(each) for each in others)]
    return text[words[0].start() : words[-1].end()] if words else ""


def members_named(name: str, pieces: list[Piece]) -> tuple[Member, ...]:
    """The people in an owner's name, with what the names of their files add to that."""
    forgotten = label_of(pieces[0].stem).ids - pieces[0].label.ids
    for number in forgotten:
        name = name.replace(number, "")
    members = label_of(name).members
    members = members_on_platform(name) if members and pieces[0].stamp else members
    inner = [member for each in _names_in(pieces) for member in label_of(each).members]
    full = list({m.id: m for m in inner if m.name and m.id and m.id not in forgotten}.values())
    if not members:
        is_team = len(full) > 1 or any(label_of(member.name).chinese_names for member in full)
        return tuple(full) if is_team else members_in(name)

    def completed(member: Member) -> Member:
        same = [m for m in full if m.id == member.id or m.name.lower() == member.name.lower()]
        return same[0] if len(same) == 1 and not all(member) else member

    return tuple(map(completed, members))


def _names_in(pieces: list[Piece]) -> Iterator[str]:
    """The stems of some pieces, and of the work in them, without what a platform has added."""
    for piece in pieces:
        if piece.kind in WORK_KINDS:
            yield piece.stamp.rest.partition(".")[0] if piece.stamp else piece.stem
            yield from _names_in(piece.children)
