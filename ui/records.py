"""Versioned JSON records on the browser's shelves. docs/storage.md lists them."""

import json
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, Protocol, TypeVar

from engine.reader.structured import shallow_json
from ui.phrases import Phrase

# A record's name is its kind, or its kind, a dot and an id. Each kind reads its older versions too.
VERSIONS = {
    **dict.fromkeys(("appearance", "settings", "learned", "think"), 1),
    **dict.fromkeys(("result", "strategy", "experiment", "list"), 1),
    "game": 2,
}
ASIDE = "unreadable"
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)

Record = dict[str, Any]
T = TypeVar("T")


class Shelf(Protocol):
    """Named texts. A shelf that the browser has blocked is always empty."""

    def read(self, name: str) -> str | None: ...
    def write(self, name: str, text: str) -> bool | None: ...  # True if it worked
    def remove(self, name: str) -> None: ...
    def names(self) -> Iterable[str]: ...


class FromANewerRelease(ValueError):
    """A record's version is past any that this release knows."""


def kind_of(name: str) -> str:
    return ASIDE if f".{ASIDE}." in name else name.partition(".")[0]


def store(shelves: list[Shelf], name: str, /, **fields: object) -> bool:
    """Whether every shelf took the record. An unreadable one in its place is set aside first."""
    text = json.dumps({"version": VERSIONS[kind_of(name)], **fields})
    load(shelves, name, dict, tell=lambda _: None)
    taken = [shelf.write(name, text) for shelf in shelves]
    return all(taken)


def load(
    shelves: list[Shelf], name: str, build: Callable[[Record], T], tell: Callable[[Phrase], None]
) -> T | None:
    """What `build` makes of the first readable record of this name. Bad ones are set aside."""
    texts = [(shelf, text) for shelf in shelves if (text := shelf.read(name)) is not None]
    found = []
    for shelf, text in texts:
        try:
            found.append(build(parse(text, VERSIONS[kind_of(name)])))
        except UNREADABLE:
            _set_aside(shelf, name, text)
    if texts and not found:
        tell(Phrase(f"notice.{kind_of(name)}"))
    return found[0] if found else None


def load_all(
    shelf: Shelf, kind: str, build: Callable[[Record], T], tell: Callable[[Phrase], None]
) -> dict[str, T]:
    """Every readable record of a kind, by name."""
    names = sorted(name for name in shelf.names() if kind_of(name) == kind)
    return {name: built for name in names if (built := load([shelf], name, build, tell))}


def parse(text: str, newest: int) -> Record:
    """A JSON object with a version. Raises one of `UNREADABLE`."""
    record: Record = shallow_json(text)
    if record["version"] > newest:
        raise FromANewerRelease
    if record["version"] not in range(1, newest + 1):
        raise ValueError("there is no such version")
    return record


def free_name(name: str, taken: Callable[[str], bool]) -> str:
    """A name to set a record aside under, which nothing writes over."""
    return next(other for n in count(1) if not taken(other := f"{name}.{ASIDE}.{n}"))


def _set_aside(shelf: Shelf, name: str, text: str) -> None:
    shelf.remove(name)  # first, in case the shelf is full
    if not shelf.write(free_name(name, lambda other: shelf.read(other) is not None), text):
        shelf.write(name, text)
