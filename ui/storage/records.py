"""Records: JSON objects with a version, each kept under a name in one or more stores.

A record's name is its kind, or its kind, a dot and an id. A record that cannot be read is never
thrown away or written over: it is set aside under another name.
"""

import json
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, NamedTuple, TypeVar

from engine.reader.structured import shallow_json
from ui.platform.phrase import Phrase
from ui.platform.stores import Store

Record = dict[str, Any]
Tell = Callable[[Phrase], None]  # shows the user a notice
T = TypeVar("T")


class Kind(NamedTuple):
    """A kind of record. If one cannot be read, the user is told the phrase notice.<kind>."""

    version: int  # the one that is written. Every earlier one can be read too
    is_precious: bool = False  # it holds work of the user's that would be hard to do again


KINDS = {
    "appearance": Kind(1),
    "settings": Kind(1),
    "game": Kind(4),
    "think": Kind(1),
    "experiment": Kind(1),
    "learned": Kind(1, is_precious=True),
    "result": Kind(2, is_precious=True),
    "strategy": Kind(1, is_precious=True),
    "report": Kind(1, is_precious=True),
    "marking": Kind(1, is_precious=True),
    "assignment": Kind(1, is_precious=True),
    "list": Kind(2, is_precious=True),
    "builder": Kind(1),
    "lesson": Kind(1, is_precious=True),
    "codes": Kind(1, is_precious=True),
    "progress": Kind(1),
}
ASIDE = "unreadable"
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)  # what a bad record may raise


class FromANewerRelease(ValueError):
    """A record's version is past any that this release knows."""


def kind_of(name: str) -> str:
    """The kind of the record with this name, or `ASIDE` if it has been set aside."""
    return ASIDE if f".{ASIDE}." in name else name.partition(".")[0]


def save(stores: Sequence[Store], name: str, /, **fields: object) -> bool:
    """Write a record to some stores, and return whether all of them took it."""
    kind = KINDS[kind_of(name)]
    text = text_of(name, fields)
    all_took_it = True
    for store in stores:
        _read(store, name, dict)  # which sets an unreadable one aside
        if not store.write(name, text):
            all_took_it = False
        elif kind.is_precious:
            store.protect()
    return all_took_it


def text_of(name: str, fields: Record) -> str:
    """A record as it is stored, with the version that its kind has now."""
    return json.dumps({"version": KINDS[kind_of(name)].version, **fields})


def load(stores: Sequence[Store], name: str, build: Callable[[Record], T], tell: Tell) -> T | None:
    """What `build` makes of the record in the first store that has a readable one.

    `build` checks the record, and raises one of `UNREADABLE` if it is bad.
    """
    holders = [store for store in stores if store.read(name) is not None]
    attempts = [_read(store, name, build) for store in holders]
    readable = [built for built in attempts if built is not None]
    if holders and not readable:
        tell(Phrase(f"notice.{kind_of(name)}"))
    return readable[0] if readable else None


def load_all(store: Store, kind: str, build: Callable[[Record], T], tell: Tell) -> dict[str, T]:
    """What `build` makes of each readable record of one kind, by name."""
    names = sorted(name for name in store.names() if kind_of(name) == kind)
    found = {name: load([store], name, build, tell) for name in names}
    return {name: built for name, built in found.items() if built is not None}


def parse(text: str, newest_version: int) -> Record:
    """The record in a text. Raises one of `UNREADABLE` unless its version is a known one."""
    record: Record = shallow_json(text)
    if record["version"] > newest_version:
        raise FromANewerRelease
    if record["version"] not in range(1, newest_version + 1):
        raise ValueError("there is no such version")
    return record


def check_types(record: Record, types: dict[str, Any]) -> Record:
    """The fields of a record that `types` names. Raises an error if one is missing or wrong."""
    for name, kind in types.items():
        if not isinstance(record[name], kind):
            raise TypeError(f"the field {name} is of the wrong type")
    return {name: record[name] for name in types}


def set_aside(stores: Sequence[Store], name: str) -> None:
    """Set a record aside that has turned out to be bad only when it was used."""
    for store in stores:
        if (text := store.read(name)) is not None:
            _set_aside(store, name, text)


def name_to_set_aside(name: str, is_taken: Callable[[str], bool]) -> str:
    """The first free name of the form <name>.unreadable.<number>."""
    candidates = (f"{name}.{ASIDE}.{n}" for n in count(1))
    return next(candidate for candidate in candidates if not is_taken(candidate))


def _read(store: Store, name: str, build: Callable[[Record], T]) -> T | None:
    """What `build` makes of one store's record. If that is unreadable, it is set aside."""
    text = store.read(name)
    if text is None:
        return None
    try:
        return build(parse(text, KINDS[kind_of(name)].version))
    except UNREADABLE:
        _set_aside(store, name, text)
        return None


def _set_aside(store: Store, name: str, text: str) -> None:
    new_name = name_to_set_aside(name, lambda other: store.read(other) is not None)
    store.remove(name)  # first, in case the store is full
    if not store.write(new_name, text):
        store.write(name, text)
