"""Everything on the device as one file, and back again."""

import json
import re
from collections.abc import Callable
from typing import Literal

from ui.model import own_lists
from ui.model.word_lists import STORED, is_whole
from ui.platform.stores import Store
from ui.storage import records
from ui.storage.games import round_from, settings_from
from ui.storage.lab import report_from, strategy_from
from ui.storage.lessons import codes_from, form_from, link_from, progress_from
from ui.storage.lists import entry_from
from ui.storage.records import ASIDE, UNREADABLE, FromANewerRelease, Record, kind_of
from ui.storage.results import result_from
from ui.storage.solve import learned_from

FORMAT = "evil-hangman backup"
VERSION = 2
LARGEST = 300_000_000  # bytes: several of the largest word lists

Texts = dict[str, str]  # by name: records as JSON, or word lists in their packed form
Reason = Literal["foreign", "broken", "damaged", "newer", "full"]

# The kinds of record that a device can have, each with the function that checks one.
READERS: dict[str, Callable[[Record], object]] = {
    "appearance": dict,
    "settings": settings_from,
    "game": round_from,
    "learned": learned_from,
    "result": result_from,
    "strategy": strategy_from,
    "report": report_from,
    "list": entry_from,
    "builder": form_from,
    "lesson": link_from,
    "codes": codes_from,
    "progress": progress_from,
}
REPLACED = ("appearance", "settings")  # of the other kinds, the device keeps what it has


class Refused(Exception):
    """Nothing was imported. `name` is that of the record at fault, if one is."""

    def __init__(self, reason: Reason, name: str = "") -> None:
        super().__init__(reason, name)
        self.reason, self.name = reason, name


def exported(store: Store, lists: Texts) -> str:
    """The text of a backup of a store and some word lists. A damaged list is left out whole.

    It also has whatever the store was too full to take, so that a backup is the way to save that.
    """
    refused = json.loads(store.refused()).items()  # a list among these has no words in `lists`
    texts = _all_in(store) | {name: text for name, text in refused if kind_of(name) != "list"}
    whole = {name: packed for name, packed in lists.items() if is_whole(name, packed.encode())}
    texts = {name: text for name, text in texts.items() if _list_needed(name, text) in ("", *whole)}
    backup = {"format": FORMAT, "version": VERSION, "records": texts, "lists": whole}
    return json.dumps(backup, indent=1)


def opened(data: bytes) -> tuple[Texts, Texts]:
    """The records and the word lists in a backup. Only the lists are checked. Raises `Refused`."""
    looks_like_ours = FORMAT.encode() in data
    try:
        backup = records.parse(data.decode("utf-8-sig"), VERSION)
        texts, lists = dict(backup["records"].items()), dict(backup["lists"].items())
        damaged = [name for name, packed in lists.items() if not _is_sound(name, packed.encode())]
    except FromANewerRelease:
        raise Refused("newer" if looks_like_ours else "foreign") from None
    except UNREADABLE:
        raise Refused("broken" if looks_like_ours else "foreign") from None
    if backup.get("format") != FORMAT:
        raise Refused("foreign")
    if damaged:
        raise Refused("damaged", damaged[0])
    return texts, lists


def check(texts: Texts) -> None:
    """Raise `Refused` unless every record can be read."""
    for name, text in texts.items():
        kind = kind_of(name)
        if kind not in READERS and kind != ASIDE:
            raise Refused("newer", name)
        try:
            text.encode()  # which fails unless it is sound text
            if kind in READERS:
                READERS[kind](records.parse(text, records.KINDS[kind].version))
        except FromANewerRelease:
            raise Refused("newer", name) from None
        except UNREADABLE:
            raise Refused("damaged", name) from None


def restore(store: Store, texts: Texts) -> list[str]:
    """Add all of some records to a store, or none, and return the names of those that changed."""
    ours = _all_in(store)
    changes = _changes(ours, texts)
    if all(store.write(name, text) for name, text in changes.items()):
        store.protect()
        return list(changes)
    for name in changes:  # all of them first, to make room for what was there
        store.remove(name)
    for name in changes.keys() & ours.keys():
        store.write(name, ours[name])
    raise Refused("full")


def _list_needed(name: str, text: str) -> str:
    """The stored list without which a record makes no sense, or "" if there is none."""
    if kind_of(name) == "list":
        return name.removeprefix("list.")
    named = re.search(f'"words": "({STORED}\\w+)"', text)
    return named[1] if named and kind_of(name) in ("game", "settings") else ""


def _is_sound(name: str, packed: bytes) -> bool:
    """Whether a packed list has the right words, and tells the truth about them."""
    return is_whole(name, packed) and own_lists.is_sound(packed.decode())


def _changes(ours: Texts, theirs: Texts) -> Texts:
    """The records to write, so that a store that has `ours` takes in `theirs`."""
    merged = dict(ours)
    for name, text in theirs.items():
        if kind_of(name) == ASIDE:
            if text not in ours.values():
                original = name.partition(f".{ASIDE}.")[0]
                merged[records.name_to_set_aside(original, lambda other: other in merged)] = text
        elif name not in ours or name in REPLACED:
            merged[name] = text
        elif name == "learned":
            merged[name] = _merged_words(ours[name], text)
        elif name == "strategy":
            merged[name] = _merged_code(ours[name], text)
    return {name: text for name, text in merged.items() if text != ours.get(name)}


def _merged_words(ours: str, theirs: str) -> str:
    """One record with the learned words of two, each at its higher count."""
    record = json.loads(ours)
    for word, times in json.loads(theirs)["words"].items():
        record["words"][word] = max(times, record["words"].get(word, 0))
    return json.dumps(record)


def _merged_code(ours: str, theirs: str) -> str:
    """One record with two drafts of a strategy. The imported one goes below, as a comment."""
    record, imported = json.loads(ours), json.loads(theirs)["code"]
    comment = "".join(f"\n# {line}" for line in imported.splitlines())
    if imported != record["code"] and comment not in record["code"]:
        record["code"] += f"\n{comment}\n"
    return json.dumps(record)


def _all_in(store: Store) -> Texts:
    """All that is in a store, once whatever cannot be read has been set aside."""
    for name in list(store.names()):
        if reader := READERS.get(kind_of(name)):
            records.load([store], name, reader, tell=lambda _: None)
    return {name: store.read(name) or "" for name in sorted(store.names())}
