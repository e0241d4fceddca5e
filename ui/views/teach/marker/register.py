"""The class that is being marked. Each change is saved at once, so a reload loses nothing."""

import hashlib

from marker.referee import Marks
from marker.steps import STEPS
from marker.submissions import Submission
from ui.model.marking import Paper, Scheme
from ui.platform.phrase import Phrase
from ui.storage import long_records
from ui.storage.records import Record
from ui.widgets import notices
from ui.work.marking import paper_from

INDEX = "marking"


class Register:
    """The scheme and the papers. One record lists the names, and each paper has one of its own."""

    def __init__(self) -> None:
        self.scheme = Scheme()
        self.papers: dict[str, Paper] = {}  # by name

    async def load(self) -> None:
        """Take up what was saved."""
        self.scheme, names = await long_records.load(INDEX, _index_from, notices.tell) or (
            Scheme(),
            [],
        )
        for name in names:
            record = _record_of(name)
            if paper := await long_records.load(
                record, lambda r: paper_from(r["paper"]), notices.tell
            ):
                self.papers[name] = paper

    def unmarked(self) -> list[Submission]:
        """The submissions that have no marks yet."""
        return [paper.submission for paper in self.papers.values() if not paper.marks]

    async def add(self, submissions: list[Submission]) -> None:
        """Add some submissions. One with a name that is here replaces it, unless it is the same."""
        for new in submissions:
            old = self.papers.get(new.name)
            if not old or old.submission.files != new.files:
                await self.keep(Paper(new))
        await self._keep_index()

    async def keep(self, paper: Paper) -> None:
        """Put a paper in place of the one of its name."""
        self.papers[paper.name] = paper
        await _save(_record_of(paper.name), paper=paper)

    async def keep_marks(self, submission: Submission, marks: Marks) -> None:
        """Take a submission's marks, unless it has been replaced or removed meanwhile."""
        paper = self.papers.get(submission.name)
        if paper and paper.submission == submission:
            await self.keep(paper._replace(marks=marks))

    async def change_rules(self, cost: str, ties: str) -> None:
        """Every paper then needs marking again. The teacher's own verdicts stand."""
        self.scheme = self.scheme._replace(cost=cost, ties=ties)
        for name in list(self.papers):
            await self.keep(self.papers[name]._replace(marks=None))
        await self._keep_index()

    async def change_points(self, points: dict[str, float]) -> None:
        """Change what each step is worth."""
        self.scheme = self.scheme._replace(points=points)
        await self._keep_index()

    async def clear(self) -> None:
        """Remove every paper. The scheme stays, for the next class."""
        names, self.papers = list(self.papers), {}
        await self._keep_index()
        for name in names:
            await long_records.remove(_record_of(name))

    async def _keep_index(self) -> None:
        await _save(INDEX, **self.scheme._asdict(), names=list(self.papers))


async def _save(name: str, **fields: object) -> None:
    if not await long_records.save(name, **fields):
        notices.tell(Phrase("marker.unsaved"))


def _record_of(name: str) -> str:
    return f"{INDEX}.{hashlib.sha256(name.encode()).hexdigest()[:16]}"


def _index_from(record: Record) -> tuple[Scheme, list[str]]:
    points = {step: float(record["points"][step]) for step in STEPS}
    return Scheme(record["cost"], record["ties"], points), [str(name) for name in record["names"]]
