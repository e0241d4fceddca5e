"""What lessons keep: the teacher's form, the lessons that they gave out, and a student's place."""

from typing import NamedTuple

from ui.platform import stores
from ui.storage import records
from ui.storage.records import Record, Tell


class Progress(NamedTuple):
    """How far a student has got. The rest follows from replaying it."""

    seed: int
    moves: str = ""
    practice: tuple[int, ...] = ()  # the places that they are playing again, if any
    practice_moves: str = ""
    has_moved_on: bool = False  # from the result of the last round that ended
    name: str = ""


def progress_from(record: Record) -> Progress:
    """The progress in a record."""
    types = {name: type(default) for name, default in Progress(0)._asdict().items()} | {
        "practice": list
    }
    progress = Progress(**records.check_types(record, types))
    return progress._replace(practice=tuple(map(int, progress.practice)))


def link_from(record: Record) -> str:
    """The link in the record of a lesson."""
    return str(records.check_types(record, {"link": str})["link"])


def form_from(record: Record) -> dict[str, str]:
    """The texts in the record of the builder's form."""
    texts = record["texts"]
    return records.check_types(texts, dict.fromkeys(texts, str))


def keep_lesson(lesson_id: str, link: str) -> None:
    """Remember a lesson that has been given out, so that its codes can be replayed later."""
    records.save([stores.device()], f"lesson.{lesson_id}", link=link)


def link_of_lesson(lesson_id: str, tell: Tell) -> str | None:
    """The link of a lesson that was given out from this device."""
    return records.load([stores.device()], f"lesson.{lesson_id}", link_from, tell)


def keep_form(texts: dict[str, str]) -> None:
    """Save what the builder's form holds."""
    records.save([stores.tab(), stores.device()], "builder", texts=texts)


def form(tell: Tell) -> dict[str, str] | None:
    """What the builder's form last held."""
    return records.load([stores.tab(), stores.device()], "builder", form_from, tell)


def keep_codes(text: str) -> None:
    """Save what has been pasted of a class's codes."""
    records.save([stores.tab(), stores.device()], "codes", text=text)


def codes(tell: Tell) -> str:
    """What was last pasted there."""
    return records.load([stores.tab(), stores.device()], "codes", codes_from, tell) or ""


def codes_from(record: Record) -> str:
    """The text in the record of a class's codes."""
    return str(records.check_types(record, {"text": str})["text"])
