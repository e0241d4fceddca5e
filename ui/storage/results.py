"""Finished games. Each is a record of its own, so two tabs never write over each other's."""

from dataclasses import asdict, fields, replace
from datetime import date
from random import getrandbits
from time import time

from ui.model.results import Result, allowance_used
from ui.model.round import Round
from ui.platform.stores import Store
from ui.storage import records
from ui.storage.records import Record, Tell


class Results:
    """The results on this device, whichever way the page was opened."""

    def __init__(self, device: Store, tell: Tell) -> None:
        self._device, self._tell = device, tell
        self.last_was_lost = False  # because the store was blocked or full

    def all(self) -> list[Result]:
        """Every result that can be read."""
        return list(records.load_all(self._device, "result", result_from, self._tell).values())

    def add(self, finished: Round, par: int | None) -> Round:
        """Record a finished round, and return it with the name of its results.

        The same ending is recorded only once, but a call on a mystery host is added to it.
        """
        now, daily = int(time() * 1000), finished.settings.daily
        if not finished.result:
            aided = finished.aided or self._has_tried(daily)
            finished = replace(finished, aided=aided, result=f"{now}-{getrandbits(32):08x}")
        name = f"result.{finished.result}-{''.join(finished.game.guessed)}"
        if self._device.read(name) is not None and finished.called_right is None:
            return finished
        result = Result(
            time=now,
            link=finished.query(with_moves=True),
            won=finished.game.status == "won",
            used=allowance_used(finished.game),
            par=par,
            aided=finished.aided,
            daily=daily if daily == str(date.today()) else "",
            called_right=finished.called_right,
        )
        self.last_was_lost = not records.save([self._device], name, **asdict(result))
        return finished

    def _has_tried(self, daily: str) -> bool:
        """Whether the puzzle of this date has been played to an end before."""
        return bool(daily) and any(f"daily={daily}" in old.link for old in self.all())


def result_from(record: Record) -> Result:
    """The result in a record."""
    return Result(**records.check_types(record, {each.name: each.type for each in fields(Result)}))
