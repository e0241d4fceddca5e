"""Tell a folder of several students' work from one student's own folder."""

from collections.abc import Iterator

from marker.intake.attempts import COPY
from marker.intake.pieces import Piece, programs_among
from marker.manifest import MANIFEST, Member

WORK = ("folder", "code", "notebook", "foreign", "document")  # kinds that a student may hand in
MANY = 5  # separate programs in one folder are a class, whatever they are called


def is_class(folder: Piece, is_expected: bool = False) -> bool:
    """Whether a folder holds several students' work. Less evidence will do if it `is_expected`."""
    children, label = folder.children, folder.label
    if folder.stamp or _is_one_hand_in(folder):
        return False
    if any(child.stamp for child in children):
        return not label.ids or len({child.stamp.key for child in children if child.stamp}) > 1
    is_person = is_sure(folder)
    work = [child for child in children if child.kind in WORK or child.has_code]
    if label.is_class and not is_person and len(work) == 1 and _is_named_better(work[0], folder):
        return True  # a class of one
    if len(work) > 1 and _has_several_people(folder, work, is_person, is_expected):
        return True
    if not _is_settled(folder) and _folders_by_kind(folder):
        return True
    inner = [child for child in children if child.children]
    is_wrapper = len(inner) == 1 and not any(c.has_code for c in children if c not in inner)
    goes_on = is_wrapper and not is_person and (is_expected or label.is_class)
    return (is_wrapper or not is_person) and any(is_class(child, goes_on) for child in inner)


def students_pieces(folder: Piece, is_expected: bool = True) -> Iterator[Piece]:
    """The pieces of a class that are each one student's or nobody's, through any inner classes."""
    inner = [child for child in folder.children if child.children]
    alone = len(inner) == 1 and not any(c.has_code for c in folder.children if c not in inner)
    is_expected = (alone and is_expected) or _are_all_classes(inner)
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
    around: list[Piece] = []
    while len(pieces) == 1 and pieces[0].children:
        around, pieces = [*around, pieces[0]], pieces[0].children
    work = programs_among(pieces)
    if rows == 1:
        work += [piece for piece in pieces if piece.kind in WORK and not piece.has_code]
    work = [piece for piece in work if piece.label.text]
    is_settled = any(map(_is_settled, around)) or all(map(_is_settled, pieces))
    may_be_a_class = not is_settled and rows < MANY and _count_people(work) > 1
    ids, names = {each.id for each in members}, {each.name for each in members} - {""}

    def is_stranger(piece: Piece) -> bool:
        if piece.label.ids & ids:
            return False
        if not _is_dated(piece) and {*map(len, piece.label.ids)} & {*map(len, ids)}:
            return True
        return may_be_a_class and not any(each.name in names for each in piece.label.members)

    return list(filter(is_stranger, work))


def _folders_by_kind(folder: Piece) -> list[Piece]:
    """Its folders such as code/ and reports/, if several names have both a program and a report."""
    unnamed = [child for child in folder.children if child.children and not child.label.text]
    pieces = [piece for each in unnamed for piece in each.children if piece.label.text]
    programs = {piece.label.words for piece in pieces if piece.has_code}
    reports = {piece.label.words for piece in pieces if piece.kind == "document"}
    both = programs & reports
    holders = [each for each in unnamed if any(p.label.words in both for p in each.children)]
    return holders if len(both) > 1 and len(holders) > 1 else []


def _is_one_hand_in(folder: Piece) -> bool:
    """Whether it has a manifest, and is not a class into which a hand-in was unpacked."""

    def has_manifest(piece: Piece) -> bool:
        return any(child.name == MANIFEST for child in piece.children)

    others = (
        c for c in folder.children if c.has_code and (is_sure(c) or c.stamp or has_manifest(c))
    )
    return has_manifest(folder) and (is_sure(folder) or not any(others))


def _has_several_people(
    folder: Piece, work: list[Piece], is_person: bool, is_expected: bool
) -> bool:
    """Weigh the names of a folder's pieces. A team's own files may name each of its members."""
    label = folder.label
    others = [
        piece
        for piece in work
        if piece.label.text
        and not piece.label.ids & label.ids
        and not piece.label.chinese_names & label.chinese_names
    ]
    is_listed = not folder.name or (label.is_class and not is_person)
    if not others and (is_person or not is_expected):
        return False
    programs = programs_among(work)
    named = [piece for piece in programs if piece in others]
    unnamed = len(programs) - len(named)
    if _count_sure_people(others) > 1 and (_count_sure_people(named) > unnamed or not programs):
        return True
    if is_listed:
        beside = [piece for piece in others if not piece.has_code and not unnamed]
        are_downloads = not named and any(COPY.search(piece.name) for piece in programs)
        return _count_people(named + beside) > 1 or len(programs) >= MANY or are_downloads
    if is_expected and not is_person:
        is_documents = not unnamed and _count_people([p for p in others if not p.has_code]) > 2
        return _count_people(named) > max(1, unnamed) or len(programs) >= MANY or is_documents
    if is_person and not is_expected:
        return False
    folders = [piece for piece in named if piece.is_folder]
    return _count_people(folders) > max(2, unnamed) or _count_people(named) >= MANY + unnamed


def _count_people(pieces: list[Piece]) -> int:
    return len({piece.label.words for piece in pieces})


def _is_named_better(piece: Piece, folder: Piece) -> bool:
    return is_sure(piece) or bool(piece.label.text and not folder.label.text)


def is_sure(piece: Piece) -> bool:
    """Whether a piece's name is surely a person's."""
    return bool(piece.label.ids or piece.label.chinese_names)


def _is_settled(piece: Piece) -> bool:
    """Whether a platform or its name says whose it is, and that name cannot be just a date."""
    return bool(
        piece.stamp or piece.label.chinese_names or (piece.label.ids and not _is_dated(piece))
    )


def _count_sure_people(pieces: list[Piece]) -> int:
    """How many people some pieces name by a Chinese name, or else by a student number."""
    names = {frozenset(piece.label.chinese_names) for piece in pieces} - {frozenset()}
    numbers = {frozenset(piece.label.ids) for piece in pieces if not _is_dated(piece)}
    return max(len(names), len(numbers - {frozenset()}))


def _is_dated(piece: Piece) -> bool:
    """Whether its number may be a date or a time, as in hangman_20261001 but not 20261001."""
    is_bare = len(piece.label.words) == 1 and not piece.stem.startswith(piece.label.text)
    return is_bare and all(len(number) == 8 for number in piece.label.ids)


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
