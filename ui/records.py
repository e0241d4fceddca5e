"""Versioned JSON records on the browser's shelves. docs/storage.md lists them."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, Protocol, TypeVar

from ui.phrases import Phrase

VERSION = 1
MOST_BRACKETS = 50  # in the browser, very deep JSON kills Python instead of raising an error

Record = dict[str, Any]
T = TypeVar("T")


class Shelf(Protocol):
    """Named texts. A shelf that the browser has blocked is always empty."""

    def read(self, name: str) -> str | None: ...
    def write(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...


def store(shelves: list[Shelf], name: str, **fields: object) -> None:
    for shelf in shelves:
        shelf.write(name, json.dumps({"version": VERSION, **fields}))


def load(
    shelves: list[Shelf], name: str, build: Callable[[Record], T], tell: Callable[[Phrase], None]
) -> T | None:
    """What `build` makes of the first readable record of this name. Bad ones are set aside."""
    texts = [(shelf, text) for shelf in shelves if (text := shelf.read(name)) is not None]
    found = []
    for shelf, text in texts:
        try:
            found.append(build(_parse(text)))
        except (ValueError, LookupError, TypeError, AttributeError):
            _set_aside(shelf, name, text)
    if texts and not found:
        tell(Phrase(f"notice.{name}"))
    return found[0] if found else None


def _parse(text: str) -> Record:
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        raise ValueError("the record is nested too deeply")
    record: Record = json.loads(text)
    if record["version"] != VERSION:
        raise ValueError("the record is from another release")
    return record


def _set_aside(shelf: Shelf, name: str, text: str) -> None:
    """Move a record to a name that nothing writes over."""
    names = (f"{name}.unreadable.{n}" for n in count(1))
    free = next(other for other in names if shelf.read(other) is None)
    shelf.remove(name)
    shelf.write(free, text)
