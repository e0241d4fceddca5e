"""What the Lab keeps: its forms, its reports and the editor's code."""

from __future__ import annotations

from collections.abc import Callable
from operator import itemgetter

from ui.storage.kinds import EXPERIMENT, REPORT, STRATEGY
from ui.storage.records import Records, T
from ui.storage.storage import Storage
from ui.storage.trash import Trash
from ui.storage.upgrades import Record


class SavedLab:
    """The records of the Lab."""

    def __init__(self, trash: Trash, *records: Records) -> None:
        self.trash = trash
        self._form, self.reports, self.strategy = records

    @staticmethod
    async def open(storage: Storage) -> SavedLab:
        """The Lab's records on this device."""
        kinds = EXPERIMENT, REPORT, STRATEGY
        return SavedLab(storage.trash, *[await storage.open(kind) for kind in kinds])

    def form(self) -> dict[str, str]:
        """The texts that this tab's form last held."""
        return self._form.get("", itemgetter("texts")) or {}

    def keep_form(self, texts: dict[str, str]) -> None:
        """Save the texts in the form."""
        self._form.put("", texts=texts)

    def report(self, experiment: str, build: Callable[[Record], T]) -> T | None:
        """What `build` makes of an experiment's last report."""
        return self.reports.get(experiment, build)

    async def keep_report(self, experiment: str, fields: Record) -> None:
        """Save a report in place of that experiment's last one, which can be undone."""
        await self.trash.replace(self.reports, {experiment: fields})

    def draft(self) -> str | None:
        """The code that the editor last held."""
        return self.strategy.get("", itemgetter("code"))

    async def keep_draft(self, code: str) -> bool:
        """Save the code as it is typed, and return whether it will outlast this visit."""
        await self.trash.put_typed(self.strategy, "code", code)
        return await self.strategy.flush()

    async def replace_draft(self, code: str) -> None:
        """Put other code in the draft's place, which can be undone."""
        await self.trash.replace(self.strategy, {"": {"code": code}})
