"""The files that were dropped but are in no row: those with no owner, and those set aside."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from marker.intake import Drop
from marker.intake.unpack import SetAside
from marker.submissions import Submission
from ui.model.marking import Paper
from ui.storage.records import Records
from ui.storage.upgrades import Record
from ui.work.jobs import from_json


class Left(NamedTuple):
    """The record's fields."""

    unowned: list[Submission]
    set_aside: list[SetAside]


class Leftovers:
    """A file stays here once it is given to a row, so that an Undo of that shows it again."""

    def __init__(self, records: Records) -> None:
        self._records = records

    @property
    def set_aside(self) -> list[SetAside]:
        """The clutter, and the files that the whole class shares."""
        return self._left.set_aside

    def unowned(self, papers: Iterable[Paper]) -> list[Submission]:
        """The files that had no owner, and that no paper has been given since."""
        owned = {origin for paper in papers for origin in paper.submission.origins.values()}
        return [each for each in self._left.unowned if not owned >= set(each.origins.values())]

    def watch(self, listener: Callable[[], None]) -> None:
        """Hear of the changes that another tab makes."""
        self._records.watch(listener)

    async def add(self, drop: Drop, misread: Drop | None = None) -> None:
        """Add a drop's leftovers, in place of any that a reading in another encoding gave."""
        old = self._left
        wrong = [*misread.unowned, *misread.set_aside] if misread else []
        unowned = {each.name: each for each in old.unowned if each not in wrong}
        set_aside = {each.path: each for each in old.set_aside if each not in wrong}
        unowned |= {each.name: each for each in drop.unowned}
        set_aside |= {each.path: each for each in drop.set_aside}
        self._records.get("", _left_from)
        self._records.put("", unowned=list(unowned.values()), set_aside=list(set_aside.values()))
        await self._records.flush()

    def clear(self) -> None:
        """Forget them all."""
        self._records.overwrite({"": ""})

    @property
    def _left(self) -> Left:
        return self._records.all(_left_from).get("") or Left([], [])


def _left_from(record: Record) -> Left:
    left: Left = from_json(Left, [record["unowned"], record["set_aside"]])
    return left
