"""Everything on the device's shelf as one file, and back again."""

import json
from collections.abc import Callable

from engine import WordList
from ui import records
from ui.records import ASIDE, UNREADABLE, FromANewerRelease, Record, Shelf, kind_of
from ui.results import result_from
from ui.saved import learned_from, round_from, settings_from, strategy_from
from ui.wordlists import entry_from, is_whole

FORMAT = "evil-hangman backup"
VERSION = 1
LARGEST = 300_000_000  # bytes: several of the largest word lists

READERS: dict[str, Callable[[Record], object]] = {
    "appearance": dict,
    "settings": settings_from,
    "game": round_from,
    "learned": learned_from,
    "result": result_from,
    "strategy": strategy_from,
    "list": entry_from,
}
REPLACED = ("appearance", "settings")  # of the other kinds, the device keeps what it has


class Refused(Exception):
    """Nothing was imported. The arguments are the reason's name, and the record at fault."""


def exported(shelf: Shelf, lists: dict[str, str]) -> str:
    """`lists` holds the packed words of each stored list."""
    whole = {name: packed for name, packed in lists.items() if is_whole(name, packed.encode())}
    backup = {"format": FORMAT, "version": VERSION, "records": _swept(shelf), "lists": whole}
    return json.dumps(backup, indent=1)


def opened(data: bytes) -> tuple[dict[str, str], dict[str, str]]:
    """The records in a backup, and its lists, which are whole. Raises `Refused`."""
    try:
        backup = records.parse(data.decode("utf-8-sig"), VERSION)
        texts, lists = dict(backup["records"].items()), dict(backup["lists"].items())
        damaged = [name for name, packed in lists.items() if not _is_sound(name, packed.encode())]
    except FromANewerRelease:
        raise Refused("newer" if FORMAT.encode() in data else "foreign", "") from None
    except UNREADABLE:
        raise Refused("broken" if FORMAT.encode() in data else "foreign", "") from None
    if backup.get("format") != FORMAT:
        raise Refused("foreign", "")
    if damaged:
        raise Refused("damaged", damaged[0])
    return texts, lists


def _is_sound(name: str, packed: bytes) -> bool:
    return is_whole(name, packed) and WordList(WordList.unpacked(packed)).packed() == packed


def check(texts: dict[str, str]) -> None:
    """Raises `Refused` unless every record can be read."""
    for name, text in texts.items():
        _check(name, text)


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
        elif name == "strategy":
            changes[name] = _merged_code(ours[name], text)
    return {name: text for name, text in changes.items() if text != ours.get(name)}


def _merged_words(ours: str, theirs: str) -> str:
    record = json.loads(ours)
    for word, times in json.loads(theirs)["words"].items():
        record["words"][word] = max(times, record["words"].get(word, 0))
    return json.dumps(record)


def _merged_code(ours: str, theirs: str) -> str:
    """The imported draft goes below ours, as a comment."""
    record, imported = json.loads(ours), json.loads(theirs)["code"]
    comment = "".join(f"\n# {line}" for line in imported.splitlines())
    if imported != record["code"] and comment not in record["code"]:
        record["code"] += f"\n{comment}\n"
    return json.dumps(record)


def _swept(shelf: Shelf) -> dict[str, str]:
    """All that is on a shelf, once whatever cannot be read has been set aside."""
    for name in list(shelf.names()):
        if reader := READERS.get(kind_of(name)):
            records.load([shelf], name, reader, tell=lambda _: None)
    return {name: shelf.read(name) or "" for name in sorted(shelf.names())}
