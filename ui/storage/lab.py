"""What the Lab keeps: its form, each experiment's last report, and the code in its editor."""

from collections.abc import Callable

from ui.platform.stores import Store
from ui.storage import records
from ui.storage.records import Record, T, Tell


class SavedLab:
    """The records of the Lab."""

    def __init__(self, tab: Store, device: Store, tell: Tell) -> None:
        self._tab, self._device, self._tell = tab, device, tell

    def form(self) -> dict[str, str]:
        """The texts that this tab's form last held."""
        return records.load([self._tab], "experiment", form_from, self._tell) or {}

    def keep_form(self, texts: dict[str, str]) -> None:
        """Save the texts in the form."""
        records.save([self._tab], "experiment", texts=texts)

    def report(self, experiment: str, build: Callable[[Record], T]) -> T | None:
        """What `build` makes of an experiment's last report."""
        return records.load([self._tab, self._device], f"report.{experiment}", build, self._tell)

    def keep_report(self, experiment: str, fields: Record) -> None:
        """Save a report, in place of that experiment's last one."""
        records.save([self._tab, self._device], f"report.{experiment}", **fields)

    def draft(self) -> str | None:
        """The code that the editor last held."""
        return records.load([self._tab, self._device], "strategy", strategy_from, self._tell)

    def keep_draft(self, code: str) -> bool:
        """Save the code, and return whether it will outlast this visit."""
        records.save([self._tab], "strategy", code=code)  # which another tab cannot write over
        return records.save([self._device], "strategy", code=code)


def form_from(record: Record) -> dict[str, str]:
    """The form's texts in a record."""
    return records.check_types(record["texts"], dict.fromkeys(record["texts"].keys(), str))


def report_from(record: Record) -> Record:
    """The fields of a report. The Lab checks what is inside them, when it opens the report."""
    types = {"plan": dict, "code": str, "report": list, "circumstances": list}
    return records.check_types(record, types)


def strategy_from(record: Record) -> str:
    """The code in a record."""
    code: str = record["code"]
    code.encode()  # which fails unless it is sound text
    return code
