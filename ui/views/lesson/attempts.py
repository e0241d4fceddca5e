"""The attempts at one lesson that are on this device. Each has a record of its own."""

from random import getrandbits

from engine import BadInput
from ui.model.lesson.attempt import CLUE
from ui.model.lesson.plan import Lesson
from ui.model.lesson.sitting import Sitting
from ui.platform.nodes import Node
from ui.platform.phrase import Phrase
from ui.storage.records import Records
from ui.storage.upgrades import Record
from ui.widgets import saved_rows
from ui.work.background import compute
from ui.work.lesson_replay import replayed


class Attempts:
    """An attempt's id is its lesson's, with a random part after a dot."""

    def __init__(self, lesson: Lesson, records: Records) -> None:
        self._lesson, self.records = lesson, records
        self._stem = f"{lesson.id}-{lesson.teams}" if lesson.teams else lesson.id

    def new_id(self) -> str:
        """An id for one more attempt."""
        return f"{self._stem}.{getrandbits(32):08x}"

    def all(self) -> dict[str, Record]:
        """Every attempt's record, by id, the latest first."""
        records = self.records.all(dict).items()
        ours = [pair for pair in records if pair[0].partition(".")[0] == self._stem]
        return dict(sorted(ours, key=lambda pair: -pair[1]["saved"]))

    async def load(self, attempt_id: str) -> Sitting | None:
        """An attempt, found by playing its moves again. One that cannot be is set aside."""
        while record := self.records.all(dict).get(attempt_id):
            text = self.records.text(attempt_id)
            try:
                sitting = await _sitting_from(self._lesson, record)
            except (BadInput, LookupError, TypeError):
                self.records.set_aside(attempt_id)
                break
            if text == self.records.text(attempt_id):  # and no other tab has moved meanwhile
                self.records.get(attempt_id, dict)
                return sitting
        return None

    def keep(self, attempt_id: str, sitting: Sitting) -> None:
        """Save an attempt."""
        scored, practice, current = sitting.scored, sitting.practice, sitting.current
        places = (
            [*practice.to_come, *(each.place for each in practice.outcomes)] if practice else []
        )
        self.records.put(
            attempt_id,
            seed=scored.seed,
            moves=scored.moves,
            practice=sorted(places),
            practice_moves=practice.moves if practice else "",
            has_moved_on=current.is_at_end or not current.round.is_over,
            name=sitting.name,
            is_finished=not scored.to_come,
        )

    def rows(self) -> list[Node]:
        """The attempts that have begun. Names are masked, as other students may be looking."""
        return [
            saved_rows.row(
                attempt_id,
                Phrase("restart.finished" if record["is_finished"] else "restart.unfinished"),
                [_masked(record["name"]), saved_rows.when(record["saved"])],
                ["open"],
            )
            for attempt_id, record in self.all().items()
            if record["moves"].strip(CLUE)
        ]


def _masked(name: str) -> str:
    """Enough of a name for its owner to know it.

    >>> _masked("王小明"), _masked("王芳"), _masked("")
    ('王…明', '王…', '')
    """
    return name and f"{name[0]}…{name[2:][-1:]}"


async def _sitting_from(lesson: Lesson, record: Record) -> Sitting:
    seed, practice = record["seed"], None
    scored = await replayed(lesson, seed, record["moves"])
    if record["practice"]:
        scored = scored.moved_on()  # to its end, where the practice began
        practice = await replayed(lesson, seed, record["practice_moves"], record["practice"])
    sitting = Sitting(scored, practice, record["name"])
    return await compute(sitting.moved_on) if record["has_moved_on"] else sitting
