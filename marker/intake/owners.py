"""Step 2: find whose each file is."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import combinations

from marker.intake.attempts import COPY
from marker.intake.classes import is_class, students_pieces
from marker.intake.code import has_word_list_name, text_if_any
from marker.intake.files import Entry, Files, folder_name
from marker.intake.names import DATE, label_of, members_in, members_on_platform
from marker.intake.naming import members_named, name_of, name_of_only_row
from marker.intake.pieces import Piece, programs_among, unwrapped
from marker.intake.platforms import RECEIPT
from marker.intake.teams import teams_of
from marker.intake.unpack import SetAside, unused_path
from marker.manifest import Member

# How well a piece's name fits an owner's. A looser fit scores one for each word that they share.
SAME_NUMBER, SAME_NAME = 100, 50


@dataclass(eq=False)
class Owner:
    """A student or a team, and their pieces of the drop."""

    name: str
    pieces: list[Piece]
    members: tuple[Member, ...] = ()
    logins: tuple[str, ...] = ()
    borrowed: Files = field(default_factory=dict)  # modules that others import too


class Classmates:
    """How a class's work is named and where it lies, against which a doubtful file is judged."""

    def __init__(self, pieces: list[Piece]) -> None:
        formal = [piece for piece in pieces if piece.stamp or piece.label.ids]
        self.are_formal = 2 * len(formal) > len(pieces)  # most have an account or a number
        work = [piece for piece in pieces if piece.kind != "picture"] or pieces
        self.id_lengths = {len(number) for piece in work for number in piece.label.ids}
        self._places = {piece.place for piece in pieces if piece.has_code}

    def are_all_below(self, folder: str) -> bool:
        """Whether their programs are in several folders inside this one, as in inner classes."""
        return len(self._places) > 1 and all(each.startswith(f"{folder}/") for each in self._places)


def find_owners(
    entries: list[Entry], known: Container[str] = ()
) -> tuple[list[Owner], list[Piece], list[SetAside]]:
    """The owners, the pieces that have none, and the files that several students share."""
    drop = Piece(entries)
    if not is_class(drop, is_expected=True):
        return _only_owner(drop, known), [], []
    pieces = list(students_pieces(drop))
    owners, shared = _joined_into_teams(_platforms_owners(pieces))
    plain = [piece for piece in pieces if not piece.stamp]
    _forget_common_numbers(plain)
    programs, classmates, unowned = set(programs_among(plain)), Classmates(pieces), []
    # Programs come first and start the rows, so that modules and reports have rows to join.
    for piece in sorted(plain, key=lambda piece: (piece not in programs, not piece.label.ids)):
        is_module = piece.has_code and piece not in programs
        users = [o for o in owners if is_module and any(map(piece.is_module_of, o.pieces))]
        if len(users) > 1 or _is_word_list(piece):
            shared += _set_aside(piece, "intake.aside.shared")
            for owner in users:
                owner.borrowed |= piece.files_under(piece.name)
        elif len(fitting := users or _owners_named_by(piece, owners)) == 1:
            fitting[0].pieces.append(piece)
        elif _deserves_a_row(piece, classmates) and (piece.has_code or not fitting):
            owners.append(Owner("", [piece]))
        else:
            unowned.append(piece)
    for owner in owners:
        owner.name = owner.name or name_of(owner.pieces)
        owner.members = owner.members or members_named(owner.name, owner.pieces)
    _tell_apart(owners)
    return sorted(owners, key=lambda owner: owner.pieces[0].entries[0].route), unowned, shared


def _only_owner(drop: Piece, known: Container[str]) -> list[Owner]:
    """The owner of a drop that is one student's, or nobody if it has no work and no number."""
    around, inside = unwrapped(drop.children)
    has_number = any(piece.label.ids for piece in around + inside)
    if not has_number and not any(piece.is_work or piece.kind == "picture" for piece in inside):
        return []
    if all(entry.trouble == "why.empty" for entry in drop.entries) and not inside[0].label.ids:
        return []
    name, pieces = name_of_only_row(around, inside, known), around[-1:] or inside
    return [Owner(name, pieces, members_named(name, pieces))]


def _platforms_owners(pieces: list[Piece]) -> list[Owner]:
    """An owner for each account that a platform has written in the pieces' names."""
    owners: dict[tuple[str, str], Owner] = {}
    for piece in pieces:
        if stamp := piece.stamp:
            new = Owner(stamp.name, [], logins=(stamp.login,) if stamp.login else ())
            owner = owners.setdefault((stamp.name, stamp.key), new)
            owner.pieces.append(piece)
            text = text_if_any(piece.entries[0]) if stamp.rest == ".txt" else ""
            if receipt := re.match(RECEIPT, text):
                owner.name, owner.logins = receipt["login"], (receipt["login"],)
                number = members_in(receipt["login"])[0].id
                owner.members = (Member(receipt["name"], number),)
    return list(owners.values())


def _joined_into_teams(owners: list[Owner]) -> tuple[list[Owner], list[SetAside]]:
    """One owner for each team that a platform has copied to its members, and the other copies."""
    names = teams_of([owner.pieces for owner in owners])
    if not names:
        return owners, []
    teams: dict[str, Owner] = {}
    copies = []
    for name, owner in zip(names, owners, strict=True):
        if name in teams:
            copies += [each for p in owner.pieces for each in _set_aside(p, "intake.aside.copy")]
        team = teams.setdefault(name, Owner(name, owner.pieces))
        team.members += members_on_platform(owner.name.removeprefix(f"{name}-"))
        team.logins += owner.logins
    return list(teams.values()), copies


def _set_aside(piece: Piece, reason: str) -> list[SetAside]:
    return [SetAside(entry.path, reason) for entry in piece.entries]


def _forget_common_numbers(pieces: list[Piece]) -> None:
    """A number that most students have, or a date that two have, is nobody's own."""
    labels = {piece.label.words: piece.label for piece in programs_among(pieces)}.values()
    beside: dict[str, list[set[str]]] = {}  # the other words of each name that has a number
    for label in labels:
        for number in label.ids:
            beside.setdefault(number, []).append(set(label.words) - {number})
    have_own_numbers = 2 * sum(len(names) == 1 for names in beside.values()) > len(beside)
    leading = {label.words[0] for label in labels if label.words and have_own_numbers}
    for number, names in beside.items():
        have_nothing_alike = (a.isdisjoint(b) for a, b in combinations(filter(None, names), 2))
        is_a_date = re.fullmatch(DATE, number) and number not in leading  # unlike 20230101_ann
        is_shared_date = is_a_date and any(have_nothing_alike)
        if is_shared_date or len(names) > max(2, len(labels) / 2):
            for piece in pieces:
                piece.forget(number)


def _is_word_list(piece: Piece) -> bool:
    is_nobodys = piece.kind == "data" and not piece.label.text
    return is_nobodys and has_word_list_name(piece.name) and not piece.has_code


def _owners_named_by(piece: Piece, owners: list[Owner]) -> list[Owner]:
    """The owners whom a piece's name fits best. Those in its own folder are preferred."""
    fits = {
        owner: (closeness, owner.pieces[0].place == piece.place)
        for owner in owners
        if (closeness := _closeness(piece, owner))
    }
    best = max(fits.values(), default=None)
    return [owner for owner, fit in fits.items() if fit == best]


def _closeness(piece: Piece, owner: Owner) -> int:
    """How well a piece's name fits an owner: 0 for not at all."""
    first, ours = owner.pieces[0], piece.label
    theirs = label_of(owner.name) if first.stamp else first.label
    both_named = ours.chinese_names and theirs.chinese_names
    same_names = ours.chinese_names & theirs.chinese_names
    if ours.ids and theirs.ids:
        return SAME_NUMBER if ours.ids & theirs.ids and (same_names or not both_named) else 0
    if not ours.words or not theirs.words:
        return 0
    if piece.has_code and first.has_code:  # two programs are one student's only if nothing differs
        is_same = ours.words == theirs.words and piece.place == first.place
        are_folders = piece.is_folder and first.is_folder
        return SAME_NAME if is_same and not (are_folders and _differ(piece, first)) else 0
    words = [word for word in theirs.words if word.upper() not in map(str.upper, theirs.ids)]
    is_within = bool(words) and all(word in ours.words for word in words)
    return len(words) + (ours.words == theirs.words) if is_within or same_names else 0


def _differ(one: Piece, other: Piece) -> bool:
    """Whether two names differ by more than the number that a second download gets."""
    return len({COPY.sub("", piece.stem) for piece in (one, other)}) > 1


def _deserves_a_row(piece: Piece, classmates: Classmates) -> bool:
    """Whether a piece that fits no owner is a new student's, going by how the others are named."""
    label = piece.label
    if piece.has_code:
        return bool(label.text) or not classmates.are_formal
    if label.ids and piece.kind == "picture" and not label.chinese_names:  # cameras use numbers too
        is_usual = any(len(number) in classmates.id_lengths for number in label.ids)
        return is_usual and piece.stem.startswith(label.text)
    if label.ids:
        return piece.kind != "other"
    if piece.is_file and classmates.are_all_below(piece.place):  # where the teacher's files are
        return False
    if label.chinese_names:
        return piece.kind != "other"
    return (
        bool(label.text)
        and (piece.is_work or piece.kind == "picture")
        and not classmates.are_formal
    )


def _tell_apart(owners: list[Owner]) -> None:
    """Give namesakes different names, by their platform's number or by the folder they are in."""
    counts, taken = Counter(owner.name for owner in owners), set[str]()
    for owner in owners:
        first = owner.pieces[0]
        extra = first.stamp.key if first.stamp else folder_name(first.place.rpartition("/")[2])
        if counts[owner.name] > 1 and extra:
            owner.name = f"{owner.name} ({extra})"
        owner.name = unused_path(owner.name, taken)
        taken.add(owner.name)
