"""Finished games. Each is a record of its own, so two tabs never write over each other's."""

from dataclasses import asdict, replace
from datetime import date
from time import time

from ui.model.progress import first_tries
from ui.model.results import Result, allowance_used
from ui.model.round import Round
from ui.model.settings import read_settings
from ui.storage.kinds import RESULT
from ui.storage.records import Records
from ui.storage.upgrades import Record


class Results:
    """The results on this device, whichever way the page was opened."""

    def __init__(self, records: Records) -> None:
        self.records = records

    def all(self) -> list[Result]:
        """Every result that can be read."""
        return list(self._by_id().values())

    def apart_from(self, current: Round) -> list[Result]:
        """The results of every other round."""
        named = self._by_id().items()
        return [result for name, result in named if not name.startswith(_prefix(current))]

    def first_try(self, day: str) -> Round | None:
        """The round that gave a daily puzzle its result, if it has one."""
        known = self._by_id()
        first = first_tries(known.values()).get(day)
        if first is None:
            return None
        name = next(i for i, result in known.items() if result is first).rpartition("-")[0]
        began = first.daily or str(date.today())
        return replace(_replayed(first), name=name, began=began, is_counted=True)

    def lacking_stars(self) -> list[str]:
        """The ids of the wins of levels and puzzles whose stars have still to be worked out."""
        wins = {i: result for i, result in self._by_id().items() if result.won}
        return [i for i, win in wins.items() if win.stars is None and win.is_dealt]

    def work_out_stars(self, result_id: str) -> None:
        """Give a result its stars. This may take a search, which resumes after a `Pause`."""
        if result := self.records.get(result_id, result_from):
            self.records.put(result_id, **asdict(replace(result, stars=_replayed(result).stars)))

    def round_that_counts(self, current: Round) -> Round:
        """The round itself or, if it is only practice on a daily puzzle, the day's first try."""
        first = self.first_try(current.settings.day) if current.settings.day else None
        return first if first and not _is_same_try(first, current) else current

    def add(self, finished: Round, par: int | None) -> Round:
        """Record a finished round, and return it as it is now that it has been counted.

        An ending is recorded once. A call on a mystery host, or a score from playing on, is added
        to its record. A round that another tab has finished already is not recorded again.
        """
        known = self._by_id()
        if not finished.is_counted:
            if any(name.startswith(_prefix(finished)) for name in known):
                return finished
            is_second_try = finished.settings.day in first_tries(known.values())
            finished = replace(finished, aided=finished.aided or is_second_try, is_counted=True)
        result_id = _prefix(finished) + "".join(finished.official.guessed)
        result = self.records.get(result_id, result_from) or _new_result(finished, par)
        self.records.put(result_id, **asdict(_completed(result, finished)))
        return finished

    def _by_id(self) -> dict[str, Result]:
        return self.records.all(result_from)


def result_from(record: Record) -> Result:
    """The result in a record."""
    return Result(**{name: record[name] for name in RESULT.fields})


def _replayed(result: Result) -> Round:
    settings, _ = read_settings(result.parameters)
    return Round(settings, settings.game(result.parameters.get("moves", "")), result.aided)


def _new_result(finished: Round, par: int | None) -> Result:
    day, is_won = finished.settings.day, finished.official.status == "won"
    return Result(
        time=int(time() * 1000),
        link=finished.query(with_moves=True),
        won=is_won,
        used=allowance_used(finished.official),
        par=par,
        aided=finished.aided,
        daily=day if finished.began <= day else "",
        stars=None if is_won and finished.awaits_proof else finished.stars,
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
    """What the ids of all of a round's results begin with. The letters guessed follow."""
    return f"{current.name}-"
