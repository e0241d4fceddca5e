"""Everything on the device as one file, and back again."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

from engine.shallow_json import parse_shallow_json
from ui.model import own_lists, word_lists
from ui.storage.kinds import (
    ASIDE,
    KINDS,
    LEFTOVERS,
    LIST,
    PAPER,
    ROSTER,
    TRASH,
    UNREADABLE,
    id_of,
    kind_of,
)
from ui.storage.records import keep_aside
from ui.storage.storage import Storage
from ui.storage.trash import Cause
from ui.storage.word_texts import text_used_by

FORMAT = "evil-hangman backup"
VERSION = 3
LARGEST = 300_000_000  # bytes: several of the largest word lists
BACKED_UP = [kind for kind in KINDS if kind.store != "tab" and kind not in (TRASH, LEFTOVERS)]

Reason = Literal["foreign", "broken", "newer"]


class Refused(Exception):
    """A file is no backup that this release can read. The argument is a `Reason`."""


class Backup(NamedTuple):
    """What a backup holds."""

    records: dict[str, str]  # each record's text, by name
    lists: dict[str, str]  # each word list's text, by name

    def as_json(self) -> str:
        """The text of its file."""
        return json.dumps({"format": FORMAT, "version": VERSION, **self._asdict()}, indent=1)


class Imported(NamedTuple):
    """What became of a backup's records."""

    added: int  # or merged with the device's
    differing: int  # the device has another version, so the backup's is in the trash
    damaged: list[str]  # the names of those that could not be read
    is_saved: bool  # False if the browser had no room for some


async def export(storage: Storage, with_class: bool) -> tuple[Backup, list[str]]:
    """A backup, and the title of each word list that is left out because its words are damaged."""
    records: dict[str, str] = {}
    for kind in BACKED_UP:
        opened = await storage.open(kind)
        await opened.refresh()
        records |= {kind.name_of(i): opened.text(i) for i in opened.all(dict)}
        await opened.flush()  # which waits for any bad record to be set aside
    for store in storage.stores["device"], storage.stores["database"]:
        records |= {name: await store.read(name) for name in await store.names("") if ASIDE in name}
    records = {
        name: text
        for name, text in sorted(records.items())
        if not name.startswith(f"{TRASH.name}.")
        and (with_class or not name.startswith((f"{PAPER.name}.", ROSTER.name)))
    }

    lists, damaged = {}, []
    for name, text in list(records.items()):
        if not (words := text_used_by(name, text)) or words in lists:
            continue
        if packed := await storage.word_texts.read(words):
            lists[words] = packed
        elif kind_of(name) is LIST:
            damaged.append(LIST.title(LIST.decode(records.pop(name))))
    return Backup(records, lists), damaged


def read(data: bytes) -> Backup:
    """The backup in a file, whose records are not checked yet. Raises `Refused`."""
    try:
        found = parse_shallow_json(data.decode("utf-8-sig"))
        if found["format"] != FORMAT:
            raise Refused("foreign")
        if found["version"] > VERSION:
            raise Refused("newer")
        return Backup(dict(found["records"].items()), dict(found["lists"].items()))
    except UNREADABLE:
        raise Refused("broken" if FORMAT.encode() in data else "foreign") from None


async def restore(storage: Storage, backup: Backup) -> Imported:
    """Add a backup to what the device has. A damaged record or list costs only itself."""
    lists = {name: packed for name, packed in backup.lists.items() if _is_valid(name, packed)}
    is_saved = all([await storage.word_texts.write(*each) for each in lists.items()])

    readable, damaged = {}, []
    for name, text in backup.records.items():
        if _is_readable(name, text) and text_used_by(name, text) in ("", *lists):
            readable[name] = text
            continue
        if ASIDE not in name:
            damaged.append(name)
        with suppress(*UNREADABLE):
            original = name.partition(ASIDE)[0]
            store = storage.stores[kind.store if (kind := kind_of(original)) else "device"]
            await keep_aside(store, original, text.encode().decode())

    added, differing = await adopt(storage, readable, "backup")
    for kind in BACKED_UP:
        is_saved &= await (await storage.open(kind)).flush()
    return Imported(added, differing, damaged, is_saved)


async def adopt(storage: Storage, texts: Mapping[str, str], cause: Cause) -> tuple[int, int]:
    """Add some readable records, by name. Return how many were added, and how many differed.

    Where the device has its own version of a piece of work, the other goes to the trash.
    """
    added = differing = 0
    for kind in BACKED_UP:
        if not (given := {id_of(n): text for n, text in texts.items() if kind_of(n) is kind}):
            continue
        records = await storage.open(kind)
        await records.refresh()
        ours, changes, others = records.all(dict), {}, {}
        for record_id, text in given.items():
            theirs = kind.decode(text)
            if record_id not in ours:
                changes[record_id] = text
            elif kind.merge:
                merged = kind.merge(ours[record_id], theirs)
                if not _are_alike(merged, ours[record_id]):
                    changes[record_id] = kind.encode(merged)
            elif kind.is_work and not _are_alike(theirs, ours[record_id]):
                others[kind.name_of(record_id)] = text
        records.overwrite(changes)
        await storage.trash.keep(cause, others)
        added, differing = added + len(changes), differing + len(others)
    return added, differing


def _are_alike(one: Mapping[str, object], other: Mapping[str, object]) -> bool:
    """Whether two records differ at most in what the page itself works out, such as the version."""
    names = (one.keys() | other.keys()) - {"version", "saved", "stars"}
    return all(one.get(name) == other.get(name) for name in names)


def _is_readable(name: str, text: str) -> bool:
    with suppress(*UNREADABLE):
        kind = kind_of(name)
        return bool(kind and kind in BACKED_UP and text.encode() and kind.decode(text))
    return False


def _is_valid(name: str, packed: str) -> bool:
    """Whether a list's text has the right hash, and tells the truth about its words."""
    with suppress(*UNREADABLE):
        return word_lists.is_whole(name, packed.encode()) and own_lists.is_valid(packed)
    return False
