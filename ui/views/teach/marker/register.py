"""The class that is being marked: a record for its scheme, and one for each submission."""

from __future__ import annotations

import hashlib
from collections.abc import Callable

from marker.referee import Marks
from marker.steps import STEPS
from marker.submissions import Submission
from ui.model.formats import sort_key
from ui.model.marking import Paper, Scheme
from ui.platform.phrase import Phrase
from ui.storage.kinds import PAPER, SCHEME
from ui.storage.records import Records
from ui.storage.storage import Storage
from ui.storage.trash import Trash
from ui.storage.upgrades import Record
from ui.widgets import notices
from ui.work.marking import paper_from


class Register:
    """Each change is made to the newest record, and is saved before its method returns."""

    def __init__(self, scheme: Records, papers: Records, trash: Trash) -> None:
        self._scheme, self._papers, self._trash = scheme, papers, trash

    @staticmethod
    async def open(storage: Storage) -> Register:
        """The class on this device."""
        return Register(await storage.open(SCHEME), await storage.open(PAPER), storage.trash)

    @property
    def scheme(self) -> Scheme:
        """The teacher's rules and points."""
        return self._scheme.get("", _scheme_from) or Scheme()

    @property
    def papers(self) -> dict[str, Paper]:
        """Every paper by its name, in order."""
        in_order = sorted(self._papers.all(_paper_from).values(), key=lambda p: sort_key(p.name))
        return {paper.name: paper for paper in in_order}

    def watch(self, on_scheme: Callable[[], None], on_papers: Callable[[], None]) -> None:
        """Hear of the changes that another tab, an Undo or a backup makes."""
        self._scheme.watch(on_scheme)
        self._papers.watch(on_papers)

    def unmarked(self) -> list[Submission]:
        """The submissions that have no marks yet."""
        return [paper.submission for paper in self.papers.values() if not paper.marks]

    async def add(self, submissions: list[Submission]) -> list[str]:
        """Add some submissions. New files under an old name replace the old, which can be undone.

        The teacher's own verdicts stand. Return the names of those that have any on older files.
        """
        papers, changed = self.papers, {}
        for new in submissions:
            old = papers.get(new.name)
            if not old:
                changed[new.name] = Paper(new)
            elif old.submission.files != new.files:
                main = old.submission.main if old.submission.main in new.files else ""
                resubmitted = new._replace(main=main, opening=old.submission.opening)
                changed[new.name] = Paper(resubmitted, overruled=old.overruled)
        fields = {_id_of(name): {"paper": paper} for name, paper in changed.items()}
        await self._trash.replace(self._papers, fields)
        await _saved(self._papers)
        return [name for name, paper in changed.items() if paper.overruled]

    async def update(self, name: str, change: Callable[[Paper], Paper]) -> None:
        """Change one paper, unless it has been removed meanwhile."""
        if paper := self._papers.get(_id_of(name), _paper_from):
            self._papers.put(_id_of(name), paper=change(paper))
            await _saved(self._papers)

    async def keep_marks(self, submission: Submission, scheme: Scheme, marks: Marks) -> None:
        """Take a submission's marks, unless it or the rules have changed meanwhile."""

        def marked(paper: Paper) -> Paper:
            has_same_rules = (scheme.cost, scheme.ties) == (self.scheme.cost, self.scheme.ties)
            is_current = paper.submission == submission and has_same_rules and not paper.marks
            return paper._replace(marks=marks) if is_current else paper

        await self.update(submission.name, marked)

    async def change_scheme(self, scheme: Scheme) -> None:
        """New rules mean that every paper needs marking again. The teacher's verdicts stand."""
        old = self.scheme
        self._scheme.put("", **scheme._asdict())
        if (old.cost, old.ties) != (scheme.cost, scheme.ties):
            for name in self.papers:
                await self.update(name, lambda paper: paper._replace(marks=None))
        await _saved(self._scheme)

    async def clear(self) -> None:
        """Remove every paper, which can be undone. The scheme stays, for the next class."""
        await self._trash.remove(self._papers, map(_id_of, self.papers))


async def _saved(records: Records) -> None:
    if not await records.flush():
        notices.tell(Phrase("marker.unsaved"))


def _id_of(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:16]


def _paper_from(record: Record) -> Paper:
    return paper_from(record["paper"])


def _scheme_from(record: Record) -> Scheme:
    points = {step: float(record["points"][step]) for step in STEPS}
    return Scheme(record["cost"], record["ties"], points)
