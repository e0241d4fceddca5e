"""The user's own word lists. Each has a record with its title, which names the text of its words.

A list's id never changes. The name of its text changes with each edit, so that a game or a link
that was made before the edit keeps its meaning.
"""

from random import getrandbits
from typing import NamedTuple

from ui.model.formats import sort_key
from ui.model.word_lists import STORED
from ui.storage.kinds import LIST
from ui.storage.records import Records
from ui.storage.storage import Storage


class ListInfo(NamedTuple):
    """What the record of a list says."""

    name: str  # the title that the user gave it
    words: int
    phrases: int
    text: str  # the name of its text, which is what a link's `words` gives


class SavedLists:
    """The lists on this device. Whoever watches `records` hears of every change."""

    def __init__(self, storage: Storage, records: Records) -> None:
        self._storage, self.records = storage, records

    def all(self) -> dict[str, ListInfo]:
        """Every list by its id, in order of title."""
        found = {
            list_id: ListInfo(*(record[name] for name in ListInfo._fields))
            for list_id, record in self.records.all(dict).items()
        }
        in_order = sorted(found.items(), key=lambda pair: (sort_key(pair[1].name), pair[0]))
        return {list_id: info._replace(text=info.text or list_id) for list_id, info in in_order}

    def id_of(self, text_name: str) -> str | None:
        """The id of a list that has the text of this name, if there is one."""
        return next((i for i, info in self.all().items() if info.text == text_name), None)

    def text_of(self, list_id: str) -> str:
        """The name of a list's text. Anything but a list's id is given back as it is."""
        return info.text if (info := self.all().get(list_id)) else list_id

    async def read(self, info: ListInfo) -> str:
        """A list's text, or "" if it is damaged or gone."""
        return await self._storage.word_texts.read(info.text)

    async def is_saved(self, info: ListInfo) -> bool:
        """Whether a list will outlast this visit."""
        return await self.records.flush() and info.text not in self._storage.word_texts.unsaved

    async def add(self, info: ListInfo, packed: str) -> str:
        """Store a new list, and return its id."""
        await self._storage.word_texts.write(info.text, packed)  # before any record names it
        list_id = f"{STORED}{getrandbits(48):012x}" if self.records.text(info.text) else info.text
        self._write(list_id, info)
        return list_id

    async def mend(self, text_name: str, packed: str) -> None:
        """Store a list's text again, in case it has been damaged."""
        await self._storage.word_texts.write(text_name, packed)

    async def edit(self, list_id: str, info: ListInfo, packed: str) -> bool:
        """Give a list other words, which can be undone. Return False if there is no room."""
        if has_room := await self._write_new_text(list_id, info, packed):
            await self._storage.trash.replace(self.records, {list_id: info._asdict()})
        return has_room

    async def read_again(self, list_id: str, info: ListInfo, packed: str) -> bool:
        """As `edit`, for another reading of the file that is still open, so with no Undo."""
        old_text = self.text_of(list_id)
        if has_room := await self._write_new_text(list_id, info, packed):
            self._write(list_id, info)
            await self._storage.trash.delete_unused_words({old_text})
        return has_room

    def rename(self, list_id: str, title: str) -> None:
        """Give a list another title."""
        if info := self.all().get(list_id):
            self._write(list_id, info._replace(name=title))

    async def remove(self, list_id: str) -> None:
        """Remove a list, which can be undone."""
        await self._storage.trash.remove(self.records, [list_id])

    async def _write_new_text(self, list_id: str, info: ListInfo, packed: str) -> bool:
        """Store a list's next text, and return whether it will last as long as its present one."""
        texts = self._storage.word_texts
        was_unsaved = self.text_of(list_id) in texts.unsaved
        return await texts.write(info.text, packed) or was_unsaved

    def _write(self, list_id: str, info: ListInfo) -> None:
        self.records.overwrite({list_id: LIST.encode(info._asdict())})
