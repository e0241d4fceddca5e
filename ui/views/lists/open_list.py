"""A list that the user is working on, from its file or from storage until it is stored."""

import asyncio
from hashlib import sha256
from random import getrandbits

from ui.model import own_lists
from ui.model.preview.lines import Lines
from ui.model.preview.state import NO_ANSWERS, Answers, Preview
from ui.platform.phrase import Phrase
from ui.storage.lists import ListInfo, SavedLists
from ui.work.jobs import JobFailed
from ui.work.list_reading import FoundList, ShowProgress, pack_list, read_list, refusal

LARGEST_KEPT = 2_000_000  # bytes of a waiting file, which is written again with each correction


class OpenList:
    """Nothing is stored while the preview has a question. After that, each correction is."""

    def __init__(self, lists: SavedLists, title: str, data: bytes | str = "") -> None:
        """`data` is the file or the pasted text, which a new choice reads again."""
        self._lists, self.title, self.data = lists, title, data
        self.preview: Preview | None = None  # until it has been read
        self.first_answers = NO_ANSWERS  # those of an earlier visit
        is_kept = 0 < len(data) <= LARGEST_KEPT  # then the same file always has the same id
        self.id = sha256(self.content).hexdigest()[:12] if is_kept else f"{getrandbits(48):012x}"
        self._offensive: tuple[int, ...] = ()  # the places of those entries, as they were read
        self.joins_accents = False
        self.stored: tuple[str, ListInfo] | None = None  # its id and record, as they were last seen
        self.lock = asyncio.Lock()  # held while it is read or stored
        self._as_read: FoundList | None = None  # which spares packing it, if nothing is corrected
        self._last_stored: object = None  # the `_version` that is stored
        self._is_named = False  # by the user
        self._is_precious = False  # so what is stored goes to the trash when it is replaced

    @staticmethod
    def from_storage(lists: SavedLists, list_id: str, info: ListInfo, packed: str) -> "OpenList":
        """A stored list, whose lines are its entries."""
        opened = OpenList(lists, info.name)
        opened.stored, opened.joins_accents = (list_id, info), own_lists.joins_accents(packed)
        opened.replace_entries(own_lists.text_in(packed))
        opened._last_stored = opened._version()
        return opened

    @property
    def is_unsaved(self) -> bool:
        """Whether it has an open question, or a change that is not stored."""
        if not self.preview:
            return False
        return self.has_question or self._version() != self._last_stored

    @property
    def is_waiting(self) -> bool:
        """Whether it waits for an answer, or holds corrections that could not be stored."""
        return self.is_unsaved and (self.is_corrected or self.has_question)

    @property
    def has_question(self) -> bool:
        """Whether the user has still to answer something."""
        return bool(self.preview and self.preview.question)

    @property
    def content(self) -> bytes:
        """Its file, or its pasted text, as bytes."""
        return self.data.encode(errors="replace") if isinstance(self.data, str) else self.data

    @property
    def is_corrected(self) -> bool:
        """Whether the user has changed any of its lines."""
        return bool(self.preview and (self.preview.answers.steps or not self.data))

    @property
    def offensive(self) -> list[int]:
        """The places of the offensive words that were read, but for those that are now others."""
        lines = self.preview
        return [i for i in self._offensive if lines and lines[i].term == lines.lines[i].term]

    def replace_entries(self, text: str) -> None:
        """Give it these entries, one a line, and forget the file that it came from."""
        self.preview, self._offensive = Preview(Lines(text)), ()
        self.data, self._as_read = "", None
        self._is_precious = True

    def rename(self, title: str) -> None:
        """Give it another title."""
        self.title, self._is_named = title, True
        if self.stored:
            list_id, info = self.stored
            self.stored = list_id, info._replace(name=title)
            self._lists.rename(list_id, title)

    async def read(self, show_progress: ShowProgress) -> None:
        """Read the file, unless it has been read with the present choices. Raises `JobFailed`."""
        while not self.preview or self.preview.is_stale:
            choices = self._answers().choices
            found = await read_list(self.data, show_progress, choices)
            before, answers = self.preview, self._answers()
            self.preview = Preview(Lines(found.rows, found.marks), found.guess, answers)
            self._offensive, self._as_read = found.offensive, found
            self._is_precious |= bool(answers.steps)
            sheet = found.guess.choices.sheet
            if before and self.stored and self._is_named and sheet != before.guess.choices.sheet:
                self.title = dict(enumerate(found.guess.sheets)).get(sheet or 0, self.title)
                self.stored, self._is_named = None, False  # another sheet is another list

    async def store(self) -> str:
        """Store the list as it is now, and return its packed text. Raises `JobFailed`."""
        assert self.preview
        version, found = self._version(), self._as_read
        if not found or self.preview.corrected or self.joins_accents:
            found = await pack_list(self.preview, self.joins_accents)
        if found.refusal:
            raise JobFailed(refusal(found.refusal))
        title = self.title
        list_id = await self._write(found)
        if list_id not in self._lists.all():  # the old version was removed meanwhile
            list_id = await self._write(found)
        if self.title not in (title, self._lists.all()[list_id].name):  # it was typed meanwhile
            self._lists.rename(list_id, self.title)
        self.stored, self._last_stored = (list_id, self._lists.all()[list_id]), version
        self._as_read = None  # to free its memory
        return found.packed

    async def _write(self, found: FoundList) -> str:
        lists, info = self._lists, ListInfo(self.title, found.words, found.phrases, found.name)
        if self.stored:
            list_id, as_seen = self.stored
            if (now := lists.all().get(list_id)) and now.text == as_seen.text:
                if now.text != info.text:
                    write = lists.edit if self._is_precious else lists.read_again
                    if not await write(list_id, info._replace(name=now.name), found.packed):
                        raise JobFailed(Phrase("lists.no.room"))
                    self._is_precious = False
                return list_id
        elif not self._is_named and (same_id := lists.id_of(found.name)):  # it has this very list
            self.title, self._is_named, self._is_precious = lists.all()[same_id].name, True, True
            await lists.mend(found.name, found.packed)
            return same_id
        return await lists.add(info, found.packed)  # beside any version that another tab has made

    def _answers(self) -> Answers:
        return self.preview.answers if self.preview else self.first_answers

    def _version(self) -> object:
        preview = self.preview
        return preview and (preview.lines, preview.corrected, preview.is_stale, self.joins_accents)
