"""The student's work, which the view's parts share: the files, their marks and the typed texts."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from marker.referee import Marks
from marker.submissions import Submission
from ui.model.assignment import starter
from ui.model.marking import Paper, Scheme
from ui.platform import page
from ui.storage.records import Records
from ui.storage.trash import Cause, Trash, is_typed_over
from ui.storage.upgrades import Record
from ui.work import marking


class Saved(NamedTuple):
    """The fields of the record."""

    paper: Paper | None = None  # it has no files while the starter is untouched
    texts: dict[str, str] = {}  # noqa: RUF012, what the fields hold, by name
    is_checked: bool = False  # the paper's marks are for its files and the rules as they are now


class Homework:
    """Each change is saved at once. Whatever replaces or removes code goes through the trash."""

    def __init__(self, records: Records, trash: Trash) -> None:
        self._records, self._trash = records, trash
        self._listeners: list[Callable[[], object]] = []
        self._saved = Saved()
        self._load()
        records.watch(self._load)

    def watch(self, listener: Callable[[], object]) -> None:
        """Call a plain function after every change, whether it is this tab's or another's."""
        self._listeners.append(listener)

    @property
    def is_begun(self) -> bool:
        """Whether the student has any file but the untouched starter."""
        return bool(self._saved.paper and self._saved.paper.submission.files)

    @property
    def submission(self) -> Submission:
        """The student's files, and how they are to be run."""
        if self._saved.paper and self.is_begun:
            return self._saved.paper.submission
        return Submission(starter.NAME, {starter.NAME: starter.code(page.text)}, [])

    @property
    def texts(self) -> Mapping[str, str]:
        """What the student has typed or chosen, by the name of its field."""
        return self._saved.texts

    @property
    def scheme(self) -> Scheme:
        """The course's rules."""
        return Scheme(self.texts.get("cost") or "every", self.texts.get("ties", ""))

    @property
    def marks(self) -> Marks | None:
        """The marks of the last check, which may be older than the files."""
        return self._saved.paper.marks if self._saved.paper else None

    @property
    def is_checked(self) -> bool:
        """Whether `marks` are for the files and the rules as they are now."""
        return self._saved.is_checked and self.marks is not None

    async def check(self) -> Marks:
        """Run the marker on the files, and keep its marks. Raises `Unreachable`."""
        submission, scheme = self.submission, self.scheme
        marks = await marking.mark(submission, scheme)
        is_checked = (submission, scheme) == (self.submission, self.scheme)
        kept = self.submission if self.is_begun else self.submission._replace(files={})
        self._put(Saved(Paper(kept, marks), self._saved.texts, is_checked))
        return marks

    def put_texts(self, texts: Mapping[str, str]) -> None:
        """Save what some fields hold. The other texts stay."""
        changed = self._saved._replace(texts={**self.texts, **texts})
        has_same_rules = all(changed.texts.get(n) == self.texts.get(n) for n in ("cost", "ties"))
        self._put(changed._replace(is_checked=changed.is_checked and has_same_rules))

    def put_submission(self, submission: Submission) -> None:
        """Save a change that loses no code, such as a new file or another main file."""
        if submission != self.submission:
            self._put(self._with(submission))

    async def put_code(self, name: str, code: str) -> bool:
        """Save a file as it is typed, and return whether it will outlast this visit."""
        old = self.submission
        is_loss = self.is_begun and is_typed_over(old.files.get(name, ""), code)
        self.put_submission(old._replace(files=old.files | {name: code}))
        if is_loss:
            await self._discard("replaced", {name: old.files[name]})
        return await self._records.flush()

    async def put_files(self, files: dict[str, str]) -> None:
        """Add some files. Any that they overwrite go to the trash first."""
        old = self.submission.files if self.is_begun else {}
        lost = {name: text for name, text in old.items() if files.get(name, text) != text}
        await self._discard("replaced", lost)
        has_code = any(name.endswith(".py") for name in files)
        kept = self.submission.files if self.is_begun or not has_code else {}  # not the starter
        self.put_submission(self.submission._replace(files=kept | files))

    async def remove(self, name: str) -> None:
        """Move a file to the trash."""
        await self._discard("removed", {name: self.submission.files[name]})
        files = {each: text for each, text in self.submission.files.items() if each != name}
        self.put_submission(self.submission._replace(files=files))

    async def _discard(self, cause: Cause, files: dict[str, str]) -> None:
        """The trash gets only these files, so that an Undo takes back nothing else."""
        if files:
            kind, old = self._records.kind, Saved(Paper(Submission("", files, [])))
            await self._trash.keep(cause, {kind.name: kind.encode(old._asdict())})

    def _with(self, submission: Submission) -> Saved:
        main = submission.main if submission.main in submission.files else ""
        return Saved(Paper(submission._replace(main=main), self.marks), self._saved.texts)

    def _put(self, saved: Saved) -> None:
        if saved != self._saved:
            self._saved = saved
            self._records.put("", **saved._asdict())
            self._notify()

    def _load(self) -> None:
        self._saved = self._records.get("", _saved_from) or Saved()
        self._notify()

    def _notify(self) -> None:
        for listener in self._listeners:
            listener()


def _saved_from(record: Record) -> Saved:
    paper = marking.paper_from(record["paper"]) if record["paper"] else None
    return Saved(paper, record["texts"], record["is_checked"])
