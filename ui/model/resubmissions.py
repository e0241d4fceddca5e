"""Fit a drop's submissions into a class that has papers already."""

import re
import sys
from collections.abc import Collection, Iterable
from typing import NamedTuple

from marker.intake.attempts import COPY
from marker.intake.names import label_of, members_in, members_of, members_on_platform, sections_in
from marker.intake.platforms import stamp_of
from marker.intake.unpack import unused_path
from marker.submissions import Note, Origin, Submission, imports_of
from ui.model.marking import Paper
from ui.model.rows import accounts_of, has_decisions, joined, only, renamed

Place = tuple[str, int]  # a file's path in a drop, and its size
READABLE = ("why.document", "why.picture", "why.no.code", "why.empty")  # though they hold no code


class Fitted(NamedTuple):
    """What a drop does to a class."""

    papers: dict[str, Paper]  # those to store, each by the name that it had, or else by its own
    new: list[str]  # the names of the rows that it adds
    resubmitted: list[str]  # and of those whose files it changes


def fit(arrivals: list[Paper], papers: dict[str, Paper], misread: Collection[str] = ()) -> Fitted:
    """Add each arrival, or let it update its student's paper.

    The papers named in `misread` came from the same files, read in another encoding.
    """
    fitted = Fitted({}, [], [])
    free = dict(papers)  # no two arrivals update one paper
    holders: dict[Place, list[Submission]] = {}
    for paper in papers.values():
        for version in *paper.earlier, paper.submission:
            for origin in version.origins.values():
                holders.setdefault(_place(origin), []).append(version)
    fresh = [each for each in arrivals if not _is_held(each.submission, holders)]
    for arrival in arrivals:
        if arrival not in fresh and arrival.name in free and not _is_team(free[arrival.name]):
            del free[arrival.name]
    for arrival in sorted(fresh, key=lambda arrival: arrival.name not in papers):
        new, taken = arrival.submission, {*papers, *(p.name for p in fitted.papers.values())}
        twins = (p for p in free.values() if {p.name, *p.submission.former_names} & {*misread})
        if old := next((p for p in twins if _sizes(p.submission) == _sizes(new)), None):
            name = unused_path(new.name, taken - {old.name})
            marks = old.marks if old.submission.files == new.files else None
            paper = old._replace(submission=new._replace(name=name), marks=marks)
            if old.submission.former_names:  # the teacher has put its name right already
                paper = renamed(paper, old.name, old.submission.members)
            fitted.papers[free.pop(old.name).name] = paper
            fitted.new.append(name)
        elif old := next((p for p in free.values() if _is_a_members_copy(new, p.submission)), None):
            copy = arrival._replace(submission=new._replace(members=old.submission.members))
            fitted.papers[old.name] = free[old.name] = resubmitted(old, copy)
            _note_change(fitted, old)
        elif old := _paper_of(new, free.values()):
            paper = fitted.papers[free.pop(old.name).name] = resubmitted(old, arrival)
            if _is_team(old):  # another of its members may have resubmitted too
                free[old.name] = paper
            _note_change(fitted, old)
        else:
            name = unused_path(new.name, taken)
            fitted.papers[name] = arrival._replace(submission=new._replace(name=name))
            fitted.new.append(name)
    return fitted


def resubmitted(old: Paper, arrival: Paper) -> Paper:
    """A paper with new files. Its name, and all that the teacher has decided, stay."""
    was, new = old.submission, arrival.submission
    if was.has_code and not new.has_code:  # such as a report that came late
        unread = () if new.trouble in READABLE else new.origins
        notes = tuple(Note("intake.note.unopened", path) for path in unread)
        kept = [path for path in was.paths if path in was.files or path not in new.origins]
        new = joined(only(was, kept), new._replace(notes=notes, files={}))
    elif kept := _merged_in(was, new.name):
        new = joined(new, only(was, kept))
    elif kept := _rest_of_program(was, new):  # only the files that changed were handed in
        others = [path for path in was.paths if path not in new.paths and not path.endswith(".py")]
        notes = tuple(Note("intake.note.kept", path) for path in kept)
        new = joined(new, only(was, kept + others)._replace(notes=notes))
    has_grown = _ids(arrival.submission) > _ids(was) and len(members_of(was)) == len(_ids(was))
    from_manifest = new.members != members_in(new.name) and arrival.submission.has_code
    is_named_anew = has_grown or (from_manifest and not was.former_names)
    new = new._replace(
        name=was.name,
        members=arrival.submission.members if is_named_anew or not was.members else was.members,
        logins=was.logins or new.logins,
        former_names=was.former_names,
        main=was.main if was.main in new.files else new.main,
        opening=was.opening or new.opening,
    )
    is_same_code = (was.files, was.trouble) == (new.files, new.trouble)
    if _content(new) == _content(was) or (was.files == new.files and not was.origins):
        return old._replace(submission=new, marks=old.marks if is_same_code else None)
    earlier = {repr(_content(each)): each for each in (*old.earlier, *arrival.earlier, was)}
    return old._replace(
        submission=new,
        marks=old.marks if is_same_code else None,
        earlier=tuple(earlier.values()),
        needs_second_look=has_decisions(old),
    )


def _note_change(fitted: Fitted, old: Paper) -> None:
    """Count a paper among the resubmitted ones, if its files have changed."""
    is_changed = _content(fitted.papers[old.name].submission) != _content(old.submission)
    if is_changed and old.name not in fitted.resubmitted:
        fitted.resubmitted.append(old.name)


def _is_team(paper: Paper) -> bool:
    """Whether the teacher has merged other rows into it."""
    return len(paper.submission.former_names) > 1


def _merged_in(submission: Submission, name: str) -> list[str]:
    """The paths of the files that came from other rows than the one of this name."""
    others = set(submission.former_names) - {name}
    return [
        path
        for path, origin in submission.origins.items()
        if name not in origin.path and any(other in origin.path for other in others)
    ]


def _rest_of_program(old: Submission, new: Submission) -> list[str]:
    """The paths of the old Python files that the new ones import. All, if those are modules."""
    files = old.files | new.files
    program = [path for path in new.files if path.endswith(".py")]
    others = [path for path in old.files if path.endswith(".py") and path not in new.paths]
    imported = {path: _modules_imported(files[path]) for path in program + others}

    def imports(path: str, module: str) -> bool:
        folder = path[: path.rfind("/") + 1]
        name = module.removeprefix(folder).partition("/")[0].removesuffix(".py")
        return module.startswith(folder) and name in imported[path]

    if program and all(any(imports(each, path) for each in others) for path in program):
        return others
    for path in program:  # which grows
        program += [each for each in others if each not in program and imports(path, each)]
    return [path for path in others if path in program]


def _modules_imported(source: str) -> set[str]:
    """What a program imports, without the standard library or the `y` of `from x import y`."""
    plain = re.sub(r"\bfrom +(\w[\w.]*) +import\b.*", r"import \1", source)
    return imports_of(plain) - sys.stdlib_module_names


def _is_a_members_copy(new: Submission, team: Submission) -> bool:
    """Whether Moodle has named some files after a team, or after one of its members."""
    if new.name == team.name:
        return len(new.members) > 1 and new.members == team.members
    member = members_on_platform(new.name.removeprefix(f"{team.name}-"))
    return new.name.startswith(f"{team.name}-") and bool(set(member) & set(team.members))


def _is_held(new: Submission, holders: dict[Place, list[Submission]]) -> bool:
    """Whether the class has had these very files, however the teacher has arranged them since."""
    places = [_place(origin) for origin in new.origins.values()]
    if not places or not all(place in holders for place in places):
        return False
    versions = [version for place in places for version in holders[place]]
    return set(new.files.values()) <= {text for each in versions for text in each.files.values()}


def _place(origin: Origin) -> Place:
    """An origin without the number that a browser gives to a second download of the class."""
    top, slash, rest = origin.path.partition("/")
    return COPY.sub("", top) + slash + rest, origin.size


def _paper_of(new: Submission, papers: Iterable[Paper]) -> Paper | None:
    """The paper of a submission's owner: by account, or else by student number, or else by name."""
    found, accounts, ids = {}, accounts_of(new), _ids(new)
    for paper in papers:
        old = paper.submission
        same_ids, same_name = bool(_ids(old) & ids), new.name in _names(old)
        is_alike = same_name or _without_suffix(old.name) == _without_suffix(new.name)
        if not (same_ids or is_alike or accounts):
            continue
        same_account = _overlap(accounts_of(old), accounts)
        same_class = _overlap(_sections(old), _sections(new)) if is_alike else None
        are_namesakes = same_account is False or (same_class is False and not same_ids)
        # Whoever leaves a team and hands in a program gets a row, and the team keeps its own.
        has_left = new.has_code and bool(_ids(old) - ids)
        by_number = same_ids and not has_left and _may_share_names(old, new)
        if not are_namesakes and (same_account or same_name or same_class or by_number):
            found[bool(same_account), same_ids, same_name] = paper
    return found[max(found)] if found else None


def _without_suffix(name: str) -> str:
    """A name without what tells it from a namesake's, as in "Ann (2)"."""
    return name.partition(" (")[0]


def _overlap(one: set[str], other: set[str]) -> bool | None:
    """Whether two sets have anything in common, or None if either is empty."""
    return bool(one & other) if one and other else None


def _names(submission: Submission) -> set[str]:
    """The names under which its owner's files may come. An old one such as "main" names nobody."""
    names = {submission.name, *(name for name in submission.former_names if label_of(name).text)}
    if not submission.origins:  # it was stored under the whole name of a file or a folder
        stamp = stamp_of(submission.name)
        names.add(stamp.name if stamp else label_of(submission.name).text)
    return names


def _sections(submission: Submission) -> set[str]:
    return {each for origin in submission.origins.values() for each in sections_in(origin.path)}


def _ids(submission: Submission) -> set[str]:
    return {member.id for member in members_of(submission)} - {""}


def _may_share_names(old: Submission, new: Submission) -> bool:
    """False if each gives the number to another name, which means that one has mistyped it."""
    names = [{member.name.casefold() for member in each.members} - {""} for each in (old, new)]
    return not all(names) or any(a in b or b in a for a in names[0] for b in names[1])


def _content(submission: Submission) -> tuple[object, ...]:
    """What a teacher marks. A document is known only by its size."""
    sizes = sorted(submission.origins[path].size for path in submission.documents)
    return submission.files, sizes


def _sizes(submission: Submission) -> tuple[list[int], list[str]]:
    """What does not depend on how the names of its files were decoded."""
    sizes = sorted(origin.size for origin in submission.origins.values())
    return sizes, sorted(submission.files.values())
