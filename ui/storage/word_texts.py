"""The words of the user's own lists. They can be huge, so records refer to them by name.

A text is named after its own hash. So it never changes, and two tabs cannot disagree about it.
"""

from contextlib import suppress

from ui.model import word_lists
from ui.platform.stores import Store
from ui.storage import data_folder
from ui.storage.kinds import GAME, LIST, SETTINGS, UNREADABLE, id_of, kind_of

USERS = (LIST, GAME, SETTINGS)  # the kinds of record that can refer to a text


class WordTexts:
    """The texts in the database, in the form that ui/model/own_lists.py packs."""

    def __init__(self, database: Store) -> None:
        self._database = database
        self.unsaved: dict[str, str] = {}  # those that it has refused, during this visit

    async def read(self, name: str) -> str:
        """The text of this name, or "" if it is damaged or is not on this device."""
        packed = self.unsaved.get(name) or await self._database.read(name)
        return packed if word_lists.is_whole(name, packed.encode()) else ""

    async def write(self, name: str, packed: str) -> bool:
        """Make a text ready to play, and return whether it will outlast this visit."""
        data_folder.put(word_lists.file_name_of(name), packed.encode())
        if await self._database.write(name, packed) == "done":
            self.unsaved.pop(name, None)
        else:
            self.unsaved[name] = packed
        return name not in self.unsaved

    async def delete(self, name: str) -> None:
        """Delete a text that no record refers to."""
        await self._database.write(name, "")


def text_used_by(name: str, text: str) -> str:
    """The name of the word list's text that a record refers to, or "" if there is none."""
    with suppress(*UNREADABLE):
        if (kind := kind_of(name)) and kind in USERS:
            record = kind.decode(text)
            used = record["text"] or id_of(name) if kind is LIST else record["settings"]["words"]
            return used if word_lists.is_stored(used) else ""
    return ""
