"""The class that is being marked: a record for its scheme, and one for each submission."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Collection, Mapping
from itertools import count

from marker.referee import Marks
from marker.steps import STEPS
from marker.submissions import Submission
from ui.model.formats import sort_key
from ui.model.marking import Column, Paper, Scheme
from ui.model.resubmissions import Fitted, fit
from ui.storage.kinds import LEFTOVERS, PAPER, SCHEME
from ui.storage.records import Records
from ui.storage.storage import Storage
from ui.storage.trash import Trash
from ui.storage.upgrades import Record
from ui.views.teach.marker.leftovers import Leftovers
from ui.work.marking import paper_from


class Register:
    """Each change is made to the newest record, and is saved before its method returns."""

    def __init__(self, scheme: Records, papers: Records, left: Records, trash: Trash) -> None:
        self._scheme, self._papers, self._trash = scheme, papers, trash
        self.leftovers = Leftovers(left)
        for paper_id, record in papers.all(dict).items():
            if not record["rules"]:  # it is of version 1
                papers.overwrite(
                    {paper_id: PAPER.encode(record | {"rules": _rules_of(self.scheme)})}
                )

    @staticmethod
    async def open(storage: Storage) -> Register:
        """The class on this device."""
        scheme, papers, left = [await storage.open(kind) for kind in (SCHEME, PAPER, LEFTOVERS)]
        return Register(scheme, papers, left, storage.trash)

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

    async def add(
        self,
        submissions: list[Submission],
        earlier: Mapping[str, tuple[Submission, ...]] = {},
        misread: Collection[str] = (),
    ) -> Fitted:
        """Add some submissions, each with its `earlier` attempts. A resubmission can be undone."""
        arrivals = [Paper(new, earlier=earlier.get(new.name, ())) for new in submissions]
        fitted = fit(arrivals, self.papers, misread)
        records = self._records_of(fitted.papers)
        ids = self._ids()
        replaced = {ids[name] for name in fitted.resubmitted}
        texts = {i: PAPER.encode(fields) for i, fields in records.items() if i not in replaced}
        self._papers.overwrite(texts)  # in which nothing that the teacher has is lost
        await self._trash.replace(self._papers, {i: records[i] for i in replaced})
        return fitted

    async def rearrange(self, changes: Mapping[str, Paper | None]) -> None:
        """Replace, add or with None remove some papers, by name. One Undo takes it all back."""
        papers = {name: paper for name, paper in changes.items() if paper}
        removed = [i for name, i in self._ids().items() if name in changes.keys() - papers.keys()]
        await self._trash.rearrange(self._papers, self._records_of(papers), removed)

    async def update(
        self, name: str, change: Callable[[Paper], Paper], marked_under: Scheme | None = None
    ) -> None:
        """Change one paper, unless it has been removed meanwhile."""
        paper_id = self._ids().get(name)
        if paper_id and (found := self._papers.get(paper_id, _paper_from)):
            rules = _rules_of(marked_under) if marked_under else found[1]
            self._papers.put(paper_id, paper=change(found[0]), rules=rules)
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
        await self._trash.remove(self._papers, self._papers.all(_paper_from))

    def _ids(self) -> dict[str, str]:
        """Each paper's record, by name. A paper that is renamed keeps its record."""
        return {paper.name: i for i, (paper, _) in self._papers.all(_paper_from).items()}

    def _records_of(self, papers: Mapping[str, Paper]) -> dict[str, Record]:
        """The fields to store, by id, for some papers by the names that they have had so far."""
        ids, rules = self._ids(), _rules_of(self.scheme)
        return {
            ids.get(name) or _new_id(name, ids.values()): {"paper": paper, "rules": rules}
            for name, paper in papers.items()
        }


def _rules_of(scheme: Scheme) -> list[str]:
    """The part of a scheme that a verdict depends on."""
    return [scheme.cost, scheme.ties]


def _new_id(name: str, taken: Collection[str]) -> str:
    """An id that follows from a name, so that two tabs which add one student make one record."""
    ids = (hashlib.sha256((name + "\0" * n).encode()).hexdigest()[:16] for n in count())
    return next(each for each in ids if each not in taken)


def _paper_from(record: Record) -> tuple[Paper, list[str]]:
    return paper_from(record["paper"]), record["rules"]


def _scheme_from(record: Record) -> Scheme:
    points = {step: float(record["points"][step]) for step in STEPS}
    columns = tuple(Column(str(i), str(name), float(most)) for i, name, most in record["columns"])
    return Scheme(record["cost"], record["ties"], points, columns)
