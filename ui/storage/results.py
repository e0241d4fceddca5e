"""Finished games. Each is a record of its own, so two tabs never write over each other's."""

from dataclasses import asdict, fields, replace
from datetime import date
from time import time

from ui.model.link import parameters
from ui.model.progress import first_tries
from ui.model.results import Result, allowance_used
from ui.model.round import Round
from ui.model.settings import Settings
from ui.platform.stores import Store
from ui.storage import records
from ui.storage.records import Record, Tell


class Results:
    """The results on this device, whichever way the page was opened."""

    def __init__(self, device: Store, tell: Tell) -> None:
        self._device, self._tell = device, tell
        self._read: dict[str, Result | None] = {}  # by name, so that each is read only once
        self._unsaved: dict[str, Result] = {}  # these last only as long as the page

    @property
    def has_unsaved(self) -> bool:
        """Whether the store has refused a result, because it was blocked or full."""
        return bool(self._unsaved)

    def all(self) -> list[Result]:
        """Every result that can be read."""
        return list(self._by_name().values())

    def apart_from(self, current: Round) -> list[Result]:
        """The results of every other round."""
        named = self._by_name().items()
        return [result for name, result in named if not name.startswith(_prefix(current))]

    def first_try(self, day: str) -> Round | None:
        """The round that gave a daily puzzle its result, if it has one."""
        known = self._by_name()
        first = first_tries(known.values()).get(day)
        if first is None:
            return None
        record_name = next(name for name, result in known.items() if result is first)
        name = record_name.removeprefix("result.").rpartition("-")[0]
        settings = Settings(daily=day)
        game = settings.game(first.parameters.get("moves", ""))
        today = str(date.today())  # so that a past puzzle does not take the place of today's
        return Round(settings, game, first.aided, name=name, began=today, is_counted=True)

    def round_that_counts(self, current: Round) -> Round:
        """The round itself or, if it is only practice on a daily puzzle, the day's first try."""
        first = self.first_try(current.settings.daily) if current.settings.daily else None
        return first if first and not _is_same_try(first, current) else current

    def add(self, finished: Round, par: int | None) -> Round:
        """Record a finished round, and return it as it is now that it has been counted.

        An ending is recorded once. A call on a mystery host, or a score from playing on, is added
        to its record. A round that another tab has finished already is not recorded again.
        """
        known = self._by_name()
        if not finished.is_counted:
            if any(name.startswith(_prefix(finished)) for name in known):
                return finished
            is_second_try = finished.settings.daily in first_tries(known.values())
            finished = replace(finished, aided=finished.aided or is_second_try, is_counted=True)
        name = _prefix(finished) + "".join(finished.official.guessed)
        result = _completed(known.get(name) or _new_result(finished, par), finished)
        if result != known.get(name):
            self._save(name, result)
        return finished

    def _save(self, name: str, result: Result) -> None:
        if records.save([self._device], name, **asdict(result)):
            self._read[name] = result
            self._unsaved.pop(name, None)
        else:
            self._unsaved[name] = result

    def _by_name(self) -> dict[str, Result]:
        names = [name for name in self._device.names() if records.kind_of(name) == "result"]
        for name in names:
            if name not in self._read:
                self._read[name] = records.load([self._device], name, result_from, self._tell)
        return {name: result for name in names if (result := self._read[name])} | self._unsaved


def result_from(record: Record) -> Result:
    """The result in a record."""
    if record["version"] == 1:
        record = record | {"score": _score_in_version_1(record)}
    return Result(**records.check_types(record, {each.name: each.type for each in fields(Result)}))


def _score_in_version_1(record: Record) -> int | None:
    """A win's score follows from `used`, except in a daily puzzle, which has an opening."""
    link = parameters(record["link"])
    if not record["won"] or "daily" in link:
        return None
    return int(record["used"] - 1 if link.get("cost") == "miss" else record["used"])


def _new_result(finished: Round, par: int | None) -> Result:
    day = finished.settings.daily
    return Result(
        time=int(time() * 1000),
        link=finished.query(with_moves=True),
        won=finished.official.status == "won",
        used=allowance_used(finished.official),
        par=par,
        aided=finished.aided,
        daily=day if finished.began <= day else "",
    )


def _completed(result: Result, finished: Round) -> Result:
    """A result with its round's call and score, if it does not have them yet."""
    if result.called_right is None:
        result = replace(result, called_right=finished.called_right)
    if result.score is None and result.aided == finished.aided:  # no help since the loss
        result = replace(result, score=finished.score)
    return result


def _is_same_try(one: Round, other: Round) -> bool:
    same_moves = one.official.guessed == other.official.guessed
    return one.name == other.name and same_moves and one.aided == other.aided


def _prefix(current: Round) -> str:
    """What the names of all of a round's results begin with. The letters guessed follow."""
    return f"result.{current.name}-"
