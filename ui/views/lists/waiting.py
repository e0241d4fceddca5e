"""The lists that are not saved yet, as they have a question or could not be stored.

Each is kept on the device, as its file and the user's answers, so that it outlasts the page.
"""

from base64 import b64decode, b64encode

from ui.model.preview.state import Answers
from ui.storage.lists import SavedLists
from ui.storage.records import Records
from ui.storage.trash import Trash
from ui.storage.upgrades import Record
from ui.views.lists.open_list import LARGEST_KEPT, OpenList
from ui.work.jobs import from_json


class WaitingLists:
    """Whoever watches `records` hears of another tab's changes, and of an Undo."""

    def __init__(self, lists: SavedLists, records: Records, trash: Trash) -> None:
        self._lists, self.records, self._trash = lists, records, trash
        self._left: dict[str, OpenList] = {}  # by id: those that another has taken the place of

    def __contains__(self, opened: OpenList) -> bool:
        return self._left.get(opened.id) is opened

    def left(self) -> list[OpenList]:
        """Those that have been open during this visit, and still wait."""
        return [each for each in self._left.values() if each.is_waiting]

    def titles(self) -> dict[str, str]:
        """The title of each, by its id."""
        kept = {each: record["name"] for each, record in self.records.all(dict).items()}
        return kept | {each.id: each.title for each in self.left()}

    def leave(self, opened: OpenList) -> None:
        """Take a list that is being closed. It stays here if it waits, or is still being read."""
        everyone = self._left | {opened.id: opened}
        self._left = {i: x for i, x in everyone.items() if x.is_waiting or x.lock.locked()}

    def take(self, list_id: str) -> OpenList | None:
        """The list with this id, as the user left it, if there is one."""
        opened = self._left.pop(list_id, None)
        if opened and (opened.is_waiting or opened.lock.locked()):
            return opened
        return self.records.get(list_id, self._from_record)

    def keep(self, opened: OpenList) -> None:
        """Bring a list's record up to date. It has one only while it waits."""
        if not opened.is_waiting:
            is_ours = self.records.text(opened.id) and not self.records.is_stale(opened.id)
            if opened.stored and is_ours:
                self.records.overwrite({opened.id: ""})
                self.records.get(opened.id, dict)  # so that this is not taken for another's change
        elif fields := _fields_of(opened):
            self.records.put(opened.id, **fields)

    def is_kept(self, opened: OpenList) -> bool:
        """Whether a waiting list would come back as it is now, after a reload."""
        is_same = self.records.text(opened.id) == self.records.kind.encode(_fields_of(opened))
        return is_same and not self.records.has_unsaved

    def is_outdated(self, opened: OpenList) -> bool:
        """Whether another tab has gone on with a waiting list."""
        return opened.is_waiting and self.records.is_stale(opened.id)

    def forget_outdated(self) -> None:
        """Let the record stand for each list that another tab has gone on with."""
        self._left = {i: each for i, each in self._left.items() if not self.is_outdated(each)}

    async def discard(self, list_id: str) -> None:
        """Give a list up. That can be undone if it has a record."""
        self._left.pop(list_id, None)
        if self.records.text(list_id):
            await self._trash.remove(self.records, [list_id])

    def _from_record(self, record: Record) -> OpenList:
        content = b64decode(record["data"])
        data = content.decode() if record["is_text"] else content
        opened = OpenList(self._lists, record["name"], data)
        opened.first_answers = from_json(Answers, record["answers"])
        return opened


def _fields_of(opened: OpenList) -> Record:
    """The fields of a list's record. It has none if its file is huge, or it has no file."""
    if not opened.preview or not 0 < len(opened.data) <= LARGEST_KEPT:
        return {}
    return {
        "name": opened.title,
        "data": b64encode(opened.content).decode(),
        "is_text": isinstance(opened.data, str),
        "answers": opened.preview.answers,
    }
