"""Fit a drop's submissions into a class that has papers already."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from marker.intake.attempts import COPY
from marker.intake.names import members_in
from marker.intake.unpack import unused_path
from marker.submissions import Origin, Submission
from ui.model.marking import Paper
from ui.model.rows import has_decisions, joined

Place = tuple[str, int]  # a file's path in a drop, and its size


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
        if arrival not in fresh:
            free.pop(arrival.name, None)
    for arrival in sorted(fresh, key=lambda arrival: arrival.name not in papers):
        new, taken = arrival.submission, {*papers, *(p.name for p in fitted.papers.values())}
        twins = (free[name] for name in misread if name in free)
        if old := next((p for p in twins if _sizes(p.submission) == _sizes(new)), None):
            name = unused_path(new.name, taken - {old.name})
            marks = old.marks if old.submission.files == new.files else None
            paper = old._replace(submission=new._replace(name=name), marks=marks)
            fitted.papers[free.pop(old.name).name] = paper
            fitted.new.append(name)
        elif old := _paper_of(new, free.values()):
            paper = fitted.papers[free.pop(old.name).name] = resubmitted(old, arrival)
            if _content(paper.submission) != _content(old.submission):
                fitted.resubmitted.append(old.name)
        else:
            name = unused_path(new.name, taken)
            fitted.papers[name] = arrival._replace(submission=new._replace(name=name))
            fitted.new.append(name)
    return fitted


def resubmitted(old: Paper, arrival: Paper) -> Paper:
    """A paper with new files. Its name, and all that the teacher has decided, stay."""
    was, new = old.submission, arrival.submission
    if was.has_code and not new.has_code and new.trouble in ("why.document", "why.picture"):
        kept = {path: origin for path, origin in was.origins.items() if path not in new.origins}
        new = joined(was._replace(origins=kept), new)  # a report that came late
    is_named_anew = new.members != members_in(new.name) and not was.former_names
    new = new._replace(
        name=was.name,
        members=new.members if is_named_anew or not was.members else was.members,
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
    """The paper of a submission's owner: by login, or else by student number, or else by name."""
    found = {}
    for paper in papers:
        old = paper.submission
        if old.logins and new.logins and not set(old.logins) & set(new.logins):
            continue  # they are namesakes
        same_login, same_ids = bool(old.logins and new.logins), bool(_ids(old) & _ids(new))
        same_name = new.name in (old.name, *old.former_names)
        if same_login or same_name or (same_ids and _may_share_names(old, new)):
            found[same_login, same_ids, same_name] = paper
    return found[max(found)] if found else None


def _ids(submission: Submission) -> set[str]:
    return {member.id for member in submission.members or members_in(submission.name)} - {""}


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
