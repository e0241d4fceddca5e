"""Tell a folder of several students' work from one student's own folder.

Only names can tell, so the more that a folder is expected to be a class, the fewer people it has to
name. What is dropped is expected to be one, and so is a folder that it merely wraps.
"""

import re
from collections.abc import Iterator

from marker.intake.attempts import COPY
from marker.intake.pieces import Piece, programs_among, unwrapped
from marker.manifest import MANIFEST, Member

COURSE_CODE = r"[A-Z]{4}\d{5}"  # such as COMP10001, though some student numbers look so too
MANY = 5  # separate programs in one folder are a class, whatever they are called


def is_class(folder: Piece, is_expected: bool = False) -> bool:
    """Whether a folder holds several students' work. Less evidence will do if it `is_expected`."""
    if folder.stamp or _is_one_hand_in(folder):
        return False
    if accounts := {child.stamp.key for child in folder.children if child.stamp}:
        return len(accounts) > 1 or not folder.label.ids
    work = [child for child in folder.children if child.is_work]
    if len(work) == 1 and _is_class_of_one(folder, work[0]):
        return True
    if len(work) > 1 and _has_several_people(folder, work, is_expected):
        return True
    may_be_a_student = _is_settled(folder) or (folder.label.text and not is_expected)
    if not may_be_a_student and _folders_by_kind(folder):
        return True
    if _is_wrapper(folder):
        is_expected = (is_expected or folder.label.is_class) and not folder.label.is_person
        return is_class(folder.folders[0], is_expected)
    return not folder.label.is_person and any(map(is_class, folder.folders))


def students_pieces(folder: Piece, is_expected: bool = True) -> Iterator[Piece]:
    """The pieces of a class that are each one student's or nobody's, through any inner classes."""
    is_expected = (is_expected and _is_wrapper(folder)) or _are_all_classes(folder.folders)
    by_kind = _folders_by_kind(folder)
    for child in folder.children:
        if child in by_kind or (child.children and is_class(child, is_expected)):
            yield from students_pieces(child, is_expected)
        else:
            yield child


def strangers_among(pieces: list[Piece], members: tuple[Member, ...], rows: int) -> list[Piece]:
    """The pieces in one row that may be other students' work, though not surely enough to split.

    Such a piece has another student number. Or else the drop has so few `rows` that this one may
    be a small class, and the names in it differ as people's would.
    """
    around, inside = unwrapped(pieces)
    work = programs_among(inside)
    if rows == 1:
        work += [piece for piece in inside if piece.is_work and not piece.has_code]
    work = [piece for piece in work if piece.label.text]
    is_settled = any(map(_is_settled, around)) or all(map(_is_settled, inside))
    may_be_a_class = not is_settled and rows < MANY and _count_people(work) > 1
    ids, names = {each.id for each in members}, {each.name for each in members} - {""}

    def is_stranger(piece: Piece) -> bool:
        if piece.label.ids & ids:
            return False
        if not _is_dated(piece) and set(map(len, piece.label.ids)) & set(map(len, ids)):
            return True
        return may_be_a_class and not any(each.name in names for each in piece.label.members)

    return list(filter(is_stranger, work))


def _is_wrapper(folder: Piece) -> bool:
    """Whether it has just one folder in it, and no code beside that."""
    has_loose_code = (child.has_code for child in folder.children if not child.children)
    return len(folder.folders) == 1 and not any(has_loose_code)


def _is_one_hand_in(folder: Piece) -> bool:
    """Whether it has a manifest, and is not a class into which a hand-in was unpacked."""
    if not _has_manifest(folder):
        return False
    return folder.label.is_person or not any(
        child.has_code and (child.label.is_person or child.stamp or _has_manifest(child))
        for child in folder.children
    )


def _has_manifest(folder: Piece) -> bool:
    return any(child.name == MANIFEST for child in folder.children)


def _is_named_as_a_class(folder: Piece) -> bool:
    return folder.label.is_class and not folder.label.is_person


def _is_class_of_one(folder: Piece, work: Piece) -> bool:
    """Whether it is called a class, and its only work names a student better than it does."""
    is_named_better = work.label.is_person or bool(work.label.text and not folder.label.text)
    return _is_named_as_a_class(folder) and is_named_better


def _has_several_people(folder: Piece, work: list[Piece], is_expected: bool) -> bool:
    """Weigh the names of a folder's pieces. A team's own files may name each of its members."""
    is_person = folder.label.is_person
    others = [piece for piece in work if _names_someone_else(piece, folder)]
    if not others and (is_person or not is_expected):
        return False
    programs = programs_among(work)
    named = [piece for piece in programs if _names_someone_else(piece, folder)]
    unnamed = len(programs) - len(named)  # such as main.py, which suggests one student's folder
    without_code = [] if unnamed else [piece for piece in others if not piece.has_code]

    # Student numbers and Chinese names are enough anywhere.
    if _count_sure_people(others) > 1 and (_count_sure_people(named) > unnamed or not programs):
        return True
    # Files that were dropped loose, or a folder such as "Section B": any two names will do.
    if not folder.name or _is_named_as_a_class(folder):
        are_downloads = not named and any(COPY.search(piece.name) for piece in programs)
        return _count_people(named + without_code) > 1 or len(programs) >= MANY or are_downloads
    # A folder such as "hw3" that was dropped: two programs, or three documents.
    if is_expected and not is_person:
        has_many = len(programs) >= MANY or _count_people(without_code) > 2
        return _count_people(named) > max(1, unnamed) or has_many
    # A student's own folder in a class stays whole.
    if is_person and not is_expected:
        return False
    # The signs disagree, or there are none: three folders, or many programs.
    folders = [piece for piece in named if piece.is_folder]
    return _count_people(folders) > max(2, unnamed) or _count_people(named) >= MANY + unnamed


def _names_someone_else(piece: Piece, folder: Piece) -> bool:
    ours, theirs = piece.label, folder.label
    is_same_person = ours.ids & theirs.ids or ours.chinese_names & theirs.chinese_names
    return bool(ours.text) and not is_same_person


def _count_people(pieces: list[Piece]) -> int:
    return len({piece.label.words for piece in pieces})


def _count_sure_people(pieces: list[Piece]) -> int:
    """How many people some pieces name by a Chinese name, or else by a student number."""
    names = {piece.label.chinese_names for piece in pieces if piece.label.chinese_names}
    numbers = {piece.label.ids for piece in pieces if piece.label.ids and not _is_dated(piece)}
    return max(len(names), len(numbers))


def _is_dated(piece: Piece) -> bool:
    """Whether its number may be a date or a time, as in hangman_20261001 but not 20261001."""
    is_bare = len(piece.label.words) == 1 and not piece.stem.startswith(piece.label.text)
    return is_bare and all(len(number) == 8 for number in piece.label.ids)


def _is_settled(piece: Piece) -> bool:
    """Whether a platform or its name says whose it is, and that name is no date or course."""
    is_named = _count_sure_people([piece]) > 0 and not re.search(COURSE_CODE, piece.stem)
    return bool(piece.stamp) or is_named


def _folders_by_kind(folder: Piece) -> list[Piece]:
    """Its folders such as code/ and reports/, if several names have both a program and a report."""
    unnamed = [each for each in folder.folders if not each.label.text]
    pieces = [piece for each in unnamed for piece in each.children if piece.label.text]
    programs = {p.label.words for each in unnamed for p in programs_among(each.children)}
    both = programs & {piece.label.words for piece in pieces if piece.kind == "document"}
    holders = [each for each in unnamed if any(p.label.words in both for p in each.children)]
    return holders if len(both) > 1 and len(holders) > 1 else []


def _are_all_classes(folders: list[Piece]) -> bool:
    """Whether some folders side by side each look like a class, though none is surely one."""
    if len(folders) < 2 or not all(is_class(folder, is_expected=True) for folder in folders):
        return False
    programs = [programs_among(folder.children) for folder in folders]
    names = {
        frozenset(piece.name for piece in own if not piece.name[0].isdigit()) for own in programs
    }
    are_copies = len(names) == 1 and all(names)  # as the parts of one assignment are
    are_few_files = any(len(own) < 3 and all(p.is_file for p in own) for own in programs)
    return not are_copies and not are_few_files
