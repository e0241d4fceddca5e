"""The user's own word lists. A record has a list's title, and the database has its words."""

from typing import NamedTuple

from ui.model import word_lists
from ui.model.formats import sort_key
from ui.platform import stores
from ui.storage import data_folder, records
from ui.storage.records import Record, Tell


class Entry(NamedTuple):
    """What the record of a list says."""

    name: str  # the title that the user gave it
    words: int
    phrases: int = 0


def entries(tell: Tell) -> dict[str, Entry]:
    """The entry of each list on this device, by its name in a link, in order of title."""
    found = records.load_all(stores.device(), "list", entry_from, tell)
    in_order = sorted(found.items(), key=lambda pair: sort_key(pair[1].name))
    return {name.removeprefix("list."): entry for name, entry in in_order}


async def keep(name: str, packed: str, entry: Entry) -> bool:
    """Make a list ready to play, and return whether it will outlast this visit."""
    data_folder.put(word_lists.file_name_of(name), packed.encode())
    # The words go first, so that a record never stands without them.
    return await write_words(name, packed) and write_entry(name, entry)


async def remove(name: str) -> None:
    """Remove a list from this device. Its record goes at once."""
    stores.device().remove(f"list.{name}")
    await stores.database().remove(name)


async def replace(old_name: str, new_name: str) -> None:
    """Let an edited list take another's place. The old words stay if a saved game needs them."""
    both_stores = stores.tab(), stores.device()
    for store in both_stores:
        if form := store.read("builder"):
            store.write("builder", form.replace(old_name, new_name))
    stores.device().remove(f"list.{old_name}")
    if not any(old_name in (store.read("game") or "") for store in both_stores):
        await stores.database().remove(old_name)


def write_entry(name: str, entry: Entry) -> bool:
    """Write the record of a list, and return whether that worked."""
    return records.save([stores.device()], f"list.{name}", **entry._asdict())


async def read_words(name: str) -> str:
    """A list's words in their packed form, or "" if they are not on this device."""
    return await stores.database().read(name) or ""


async def write_words(name: str, packed: str) -> bool:
    """Keep a list's words in their packed form, and return whether that worked."""
    return await stores.write_long_text(name, packed)


def entry_from(record: Record) -> Entry:
    """The entry in a record."""
    record = {"phrases": 0} | record  # which version 1 lacks
    return Entry(**records.check_types(record, {"name": str, "words": int, "phrases": int}))
