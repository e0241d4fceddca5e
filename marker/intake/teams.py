"""Find Moodle's teams. Its older versions give each member a copy, as `Team Red-Ann Lee`."""

from collections.abc import Iterator

from marker.intake.code import may_be_code, text_if_any
from marker.intake.pieces import Piece

Contents = frozenset[tuple[str, int, int]]  # each file's path, its size and a hash of its code


def teams_of(accounts: list[list[Piece]]) -> list[str]:
    """The team of each account's pieces, or [] unless the whole class is plainly in teams.

    A person's name may have a hyphen too. So every name must begin with that of a team, all of
    whose members have the same files, and some team must have more than one member.
    """
    names = [pieces[0].stamp.name if pieces[0].stamp else "" for pieces in accounts]
    if not all("-" in name for name in names):
        return []
    versions: dict[str, set[Contents]] = {}
    for name, contents in zip(names, map(_contents_of, accounts), strict=True):
        for start in _starts_of(name):
            versions.setdefault(start, set()).add(contents)
    teams = [next((s for s in _starts_of(name) if len(versions[s]) == 1), "") for name in names]
    return teams if all(teams) and len(set(teams)) < len(teams) else []


def _starts_of(name: str) -> Iterator[str]:
    """What comes before each hyphen of a name, the shortest first."""
    return (name[:i] for i, character in enumerate(name) if character == "-")


def _contents_of(pieces: list[Piece]) -> Contents:
    return frozenset(
        (path, entry.size, hash(text_if_any(entry)) if may_be_code(entry) else 0)
        for piece in pieces
        if piece.stamp
        for path, entry in piece.files_under(piece.stamp.rest).items()
    )
