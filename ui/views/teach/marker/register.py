"""The class that is being marked: a record for its scheme, and one for each submission."""

from __future__ import annotations

import hashlib
from collections.abc import Callable

from marker.referee import Marks
from marker.steps import STEPS
from marker.submissions import Submission
from ui.model.formats import sort_key
from ui.model.marking import Column, Paper, Scheme
from ui.storage.kinds import PAPER, SCHEME
from ui.storage.records import Records
from ui.storage.storage import Storage
from ui.storage.trash import Trash
from ui.storage.upgrades import Record
from ui.work.marking import paper_from


class Register:
    """Each change is made to the newest record, and is saved before its method returns."""

    def __init__(self, scheme: Records, papers: Records, trash: Trash) -> None:
        self._scheme, self._papers, self._trash = scheme, papers, trash
        for paper_id, record in papers.all(dict).items():
            if not record["rules"]:  # it is of version 1
                papers.overwrite(
                    {paper_id: PAPER.encode(record | {"rules": _rules_of(self.scheme)})}
                )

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
        """Every paper by its name, in order. Marks made under other rules are left out."""
        rules, found = _rules_of(self.scheme), self._papers.all(_paper_from).values()
        return {
            paper.name: paper if marked_under in (rules, []) else paper._replace(marks=None)
            for paper, marked_under in sorted(found, key=lambda pair: sort_key(pair[0].name))
        }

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
        rules = _rules_of(self.scheme)
        fields = {_id_of(name): {"paper": paper, "rules": rules} for name, paper in changed.items()}
        await self._trash.replace(self._papers, fields)
        await self._papers.flush()
        return [name for name, paper in changed.items() if paper.overruled]

    async def update(
        self, name: str, change: Callable[[Paper], Paper], marked_under: Scheme | None = None
    ) -> None:
        """Change one paper, unless it has been removed meanwhile."""
        if found := self._papers.get(_id_of(name), _paper_from):
            rules = _rules_of(marked_under) if marked_under else found[1]
            self._papers.put(_id_of(name), paper=change(found[0]), rules=rules)
            await self._papers.flush()

    async def keep_marks(self, submission: Submission, scheme: Scheme, marks: Marks) -> None:
        """Take a submission's marks, unless it has been replaced or marked meanwhile."""
        if submission in self.unmarked():
            await self.update(submission.name, lambda paper: paper._replace(marks=marks), scheme)

    async def change_scheme(self, scheme: Scheme) -> None:
        """New rules mean that every paper needs marking again. The teacher's verdicts stand."""
        if scheme != self.scheme:
            self._scheme.put("", **scheme._asdict())
            await self._scheme.flush()

    async def remove_column(self, column_id: str) -> None:
        """Remove one of the teacher's columns. The papers keep its points, for an Undo."""
        columns = tuple(each for each in self.scheme.columns if each.id != column_id)
        fields = self.scheme._replace(columns=columns)._asdict()
        await self._trash.replace(self._scheme, {"": fields})

    async def clear(self) -> None:
        """Remove every paper, which can be undone. The scheme stays, for the next class."""
        await self._trash.remove(self._papers, map(_id_of, self.papers))


def _rules_of(scheme: Scheme) -> list[str]:
    """The part of a scheme that a verdict depends on."""
    return [scheme.cost, scheme.ties]


def _id_of(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:16]


def _paper_from(record: Record) -> tuple[Paper, list[str]]:
    return paper_from(record["paper"]), record["rules"]


def _scheme_from(record: Record) -> Scheme:
    points = {step: float(record["points"][step]) for step in STEPS}
    columns = tuple(Column(str(i), str(name), float(most)) for i, name, most in record["columns"])
    return Scheme(record["cost"], record["ties"], points, columns)
