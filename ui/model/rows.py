"""The teacher's corrections to who handed in what: rename, merge and split."""

from collections.abc import Collection
from itertools import chain, count

from marker.intake.names import label_of, members_in, members_of
from marker.intake.platforms import stamp_of
from marker.manifest import Member
from marker.submissions import Submission
from ui.model.marking import Paper


def has_decisions(paper: Paper) -> bool:
    """Whether the teacher has given a paper a verdict, points or a comment."""
    return bool(paper.overruled or paper.given or paper.comment)


def accounts_of(submission: Submission) -> set[str]:
    """What a learning platform calls the people who handed it in, as its files' names say."""
    paths = [origin.path for origin in submission.origins.values()] or [submission.name]
    stamps = (stamp_of(part) for path in paths for part in path.split("/"))
    accounts = {stamp.login or stamp.key for stamp in stamps if stamp} | set(submission.logins)
    return accounts - {""}  # Moodle may give a name alone


def renamed(paper: Paper, name: str, members: tuple[Member, ...]) -> Paper:
    """A paper under another name. A resubmission under the old one still finds it."""
    old = paper.submission
    former = tuple(dict.fromkeys([*old.former_names, old.name]))
    if not members or (name != old.name and members == members_in(old.name)):
        # They only repeat the old name. A student number stays, unless the new name has one.
        named, numbers = members_in(name), [member.id for member in members]
        is_one = len(named) == len(numbers) == 1
        members = (Member(named[0].name, named[0].id or numbers[0]),) if is_one else named
    return paper._replace(submission=old._replace(name=name, members=members, former_names=former))


def joined(one: Submission, other: Submission) -> Submission:
    """A submission with another's files too. If any paths clash, those go into a folder."""
    folders = chain([""], (f"{n}/" for n in count(2)))
    taken = set(one.paths)
    folder = next(f for f in folders if not taken & {f + path for path in other.paths})
    both = one._replace(
        files=one.files | {folder + path: text for path, text in other.files.items()},
        lists=[*one.lists, *(folder + path for path in other.lists)],
        origins=one.origins | {folder + path: origin for path, origin in other.origins.items()},
        notes=one.notes + other.notes,
    )
    return both._replace(trouble="", trouble_file="") if both.has_code else both


def with_files(paper: Paper, submission: Submission) -> Paper:
    """A paper whose files have been rearranged. If its code has changed, its marks go."""
    if submission.files == paper.submission.files:
        return paper._replace(submission=submission)
    return paper._replace(submission=submission, marks=None, needs_second_look=has_decisions(paper))


def merged(paper: Paper, other: Paper) -> Paper:
    """One paper with the files and the teacher's decisions of two. Where they differ, the first's.

    The other's members join the team, unless its name was only a file's.
    """
    ours, theirs = paper.submission, other.submission
    members = members_of(ours)
    is_a_person = bool(accounts_of(theirs)) or bool(label_of(theirs.name).chinese_names)
    known = {member.id or member.name for member in members} | {member.name for member in members}
    joining = [
        m for m in members_of(theirs) if (m.id or is_a_person) and (m.id or m.name) not in known
    ]
    submission = joined(ours, theirs)._replace(
        members=(*members, *joining),
        logins=tuple(dict.fromkeys(ours.logins + theirs.logins)),
        former_names=(*(ours.former_names or [ours.name]), theirs.name, *theirs.former_names),
    )
    both = paper._replace(
        overruled=other.overruled | paper.overruled,
        given=other.given | paper.given,
        comment="\n\n".join(filter(None, [paper.comment, other.comment])),
        earlier=other.earlier + paper.earlier,
        needs_second_look=paper.needs_second_look or has_decisions(other),
    )
    return with_files(both, submission)


def split(paper: Paper, paths: Collection[str], name: str) -> tuple[Paper, Paper]:
    """A paper without some of its files, and a new paper that has them."""
    old = paper.submission
    rest = only(old, [path for path in old.paths if path not in paths])
    rest = rest._replace(former_names=tuple(each for each in old.former_names if each != name))
    staying = tuple(member for member in old.members if member not in members_in(name))
    rest = rest._replace(members=staying or old.members)
    part = only(old, paths)._replace(name=name, members=members_in(name), opening=None)
    return with_files(paper, rest), Paper(part._replace(logins=(), former_names=()))


def only(submission: Submission, paths: Collection[str]) -> Submission:
    """A submission with only some of its files."""
    origins = {path: origin for path, origin in submission.origins.items() if path in paths}
    names = {*paths, *(origin.path.rpartition("/")[2] for origin in origins.values())}
    part = submission._replace(
        files={path: text for path, text in submission.files.items() if path in paths},
        lists=[path for path in submission.lists if path in paths],
        origins=origins,
        notes=tuple(note for note in submission.notes if note.file in names),
        main=submission.main if submission.main in paths else "",
    )
    return part if part.has_code else part._replace(trouble=part.trouble or "why.no.code")
