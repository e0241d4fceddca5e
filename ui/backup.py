"""Everything on the device's shelf as one file, and back again."""

import json
from collections.abc import Callable

from ui import records
from ui.records import ASIDE, UNREADABLE, FromANewerRelease, Record, Shelf, kind_of
from ui.results import result_from
from ui.saved import learned_from, round_from, settings_from

FORMAT = "evil-hangman backup"
VERSION = 1
LARGEST = 20_000_000  # bytes; a browser stores a good deal less

READERS: dict[str, Callable[[Record], object]] = {
    "appearance": dict,
    "settings": settings_from,
    "game": round_from,
    "learned": learned_from,
    "result": result_from,
}
REPLACED = ("appearance", "settings")  # of the other kinds, the device keeps what it has


class Refused(Exception):
    """Nothing was imported. The arguments are the reason's name, and the record at fault."""


def exported(shelf: Shelf) -> str:
    texts = _swept(shelf)
    return json.dumps({"format": FORMAT, "version": VERSION, "records": texts}, indent=1)


def checked(data: bytes) -> dict[str, str]:
    """The records in a backup. Raises `Refused` unless all of it can be read."""
    try:
        backup = records.parse(data.decode("utf-8-sig"), VERSION)
        texts: dict[str, str] = dict(backup["records"].items())
    except FromANewerRelease:
        raise Refused("newer" if FORMAT.encode() in data else "foreign", "") from None
    except UNREADABLE:
        raise Refused("broken" if FORMAT.encode() in data else "foreign", "") from None
    if backup.get("format") != FORMAT:
        raise Refused("foreign", "")
    for name, text in texts.items():
        _check(name, text)
    return texts


def _check(name: str, text: str) -> None:
    kind = kind_of(name)
    if kind not in (*READERS, ASIDE):
        raise Refused("newer", name)
    try:
        text.encode()
        if kind != ASIDE:
            READERS[kind](records.parse(text, records.VERSIONS[kind]))
    except FromANewerRelease:
        raise Refused("newer", name) from None
    except UNREADABLE:
        raise Refused("damaged", name) from None


def restore(shelf: Shelf, texts: dict[str, str]) -> list[str]:
    """Add records to a shelf, all or none, and give the names of those that changed it."""
    changes = _changes(shelf, texts)
    before = {name: shelf.read(name) for name in changes}
    if not all(shelf.write(name, text) for name, text in changes.items()):
        for name in before:
            shelf.remove(name)
        for name, text in before.items():
            if text is not None:
                shelf.write(name, text)
        raise Refused("full", "")
    return list(changes)


def _changes(shelf: Shelf, texts: dict[str, str]) -> dict[str, str]:
    ours = _swept(shelf)
    changes: dict[str, str] = {}
    for name, text in texts.items():
        if kind_of(name) == ASIDE and text not in ours.values():
            original = name.partition(f".{ASIDE}.")[0]
            changes[records.free_name(original, (ours | changes).__contains__)] = text
        elif kind_of(name) != ASIDE and (name not in ours or name in REPLACED):
            changes[name] = text
        elif name == "learned":
            changes[name] = _merged_words(ours[name], text)
    return {name: text for name, text in changes.items() if text != ours.get(name)}


def _merged_words(ours: str, theirs: str) -> str:
    record = json.loads(ours)
    for word, times in json.loads(theirs)["words"].items():
        record["words"][word] = max(times, record["words"].get(word, 0))
    return json.dumps(record)


def _swept(shelf: Shelf) -> dict[str, str]:
    """All that is on a shelf, once whatever cannot be read has been set aside."""
    for name in list(shelf.names()):
        if reader := READERS.get(kind_of(name)):
            records.load([shelf], name, reader, tell=lambda _: None)
    return {name: shelf.read(name) or "" for name in sorted(shelf.names())}
