"""Turn a class's files into a row for each student, and account for every file.

There are three steps: `unpack` lists the files, `owners` finds whose each one is, and `code` finds
each owner's program. The other modules serve those:

    files, pieces       a dropped file, and the drop as a tree
    names, platforms    what one name says about whose work it is
    classes, teams      which folders hold several students' work, and which hold copies of a team's
    naming              a row's name and its members
    attempts            which of an owner's files are the latest
    docx, listing       a program that was handed in as a document
"""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from engine.errors import BadInput
from marker.intake.attempts import Attempt, attempts_of
from marker.intake.classes import strangers_among
from marker.intake.code import submission_of
from marker.intake.files import SubmittedFile
from marker.intake.names import natural_key
from marker.intake.owners import Owner, find_owners
from marker.intake.unpack import Route, SetAside, Unpacker
from marker.submissions import Note, Submission

MOST_SUBMISSIONS = 500


class BadClass(BadInput):
    """A whole drop is refused. The arguments are a phrase's key and the limit that it names."""


class Row(NamedTuple):
    """One student's latest attempt, and those before it."""

    submission: Submission
    earlier: tuple[Submission, ...] = ()  # the oldest first


class Drop(NamedTuple):
    """What became of some files. Each is in one row, or has no owner, or is set aside."""

    rows: list[Row]
    unowned: list[Submission]  # each is named by its path, and can be added to a row
    set_aside: list[SetAside]
    encoding: str  # of the file names in its zips, or "" if they all say it themselves
    routes: dict[str, Route]  # by the path of an `Origin`, for `Unpacker.read`


def take_in(files: Iterable[SubmittedFile], known: Container[str] = (), encoding: str = "") -> Drop:
    """Sort a class's files by student. Raises `BadClass`.

    `known` has the names of the rows that the class has already. Without an `encoding`, that of the
    file names is detected.
    """
    return next(drop for drop in taking_in(files, known, encoding) if drop)


def taking_in(
    files: Iterable[SubmittedFile], known: Container[str], encoding: str
) -> Iterator[Drop | None]:
    """As `take_in`, but it first yields None after each zip and each student."""
    unpacker = Unpacker(files)
    yield from unpacker.open_zips()
    entries, set_aside, encoding = unpacker.listing(encoding)
    owners, unowned, shared = find_owners(entries, known)
    if not owners:
        raise BadClass("class.empty", 0)
    if len(owners) > MOST_SUBMISSIONS:
        raise BadClass("class.many", MOST_SUBMISSIONS)
    rows = []
    for owner in owners:
        rows.append(_row(owner, len(owners)))
        yield None
    yield Drop(
        sorted(rows, key=lambda row: natural_key(row.submission.name)),
        [submission_of(stray.path, stray.files_under(stray.name)) for stray in unowned],
        set_aside + shared,
        encoding,
        {entry.path: entry.route for entry in entries},
    )


def one_submission(files: Iterable[SubmittedFile], name: str) -> Submission:
    """Treat all these files as one student's work, without the folder that they all share."""
    unpacker = Unpacker(files)
    list(unpacker.open_zips())
    entries = unpacker.listing()[0]
    tops = {entry.parts[0] for entry in entries}
    start = 1 if len(tops) == 1 and all(entry.parts[1:] for entry in entries) else 0
    return submission_of(name, {"/".join(entry.parts[start:]): entry for entry in entries})


def _row(owner: Owner, class_size: int) -> Row:
    def submission(attempt: Attempt) -> Submission:
        found = submission_of(owner.name, attempt.files, owner.borrowed)
        members, notes = found.members or owner.members, found.notes + attempt.notes
        return found._replace(members=members, logins=owner.logins, notes=notes)

    *earlier, latest = map(submission, attempts_of(owner.pieces))
    strangers = strangers_among(owner.pieces, latest.members, class_size)
    doubts = tuple(Note("intake.note.stranger", piece.name) for piece in strangers)
    return Row(latest._replace(notes=latest.notes + doubts), tuple(earlier))
