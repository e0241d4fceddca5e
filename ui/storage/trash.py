"""The one way to remove or replace a user's work. The old version is kept here, to be restored."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from os.path import commonprefix
from random import getrandbits
from time import time
from typing import Literal, NamedTuple

from ui.model.formats import number, quote
from ui.platform.phrase import Phrase
from ui.storage.kinds import TRASH, UNREADABLE, Kind, id_of, kind_of
from ui.storage.records import Records
from ui.storage.upgrades import Record
from ui.storage.word_texts import USERS, WordTexts, text_used_by

DAYS_KEPT = 30
A_LINE = 25  # characters; to type over fewer is only an edit

Cause = Literal[
    "removed",
    "replaced",
    "rearranged",  # the entry has "" for each record that was added
    "conflict",  # another tab's version was stored first
    "backup",  # it came from a backup, and the device had another version
    "undone",  # an Undo brought an earlier version back
]


class Discarded(NamedTuple):
    """Some records of one kind that went into the trash together."""

    cause: str
    kind: Kind
    texts: dict[str, str]  # by name
    time: int  # in milliseconds since 1970

    @property
    def description(self) -> Phrase:
        """What happened, such as "Removed the word list “Unit 3”."."""
        title = ""
        with suppress(*UNREADABLE):
            title = self.kind.title(self.kind.decode(next(iter(self.texts.values()))))
        count = len(self.texts)
        what = Phrase(f"kind.{self.kind.label}", n=number(count))
        if title and count == 1:
            what = Phrase("kind.titled", what=what, title=quote(title))
        return Phrase(f"trash.{self.cause}", what=what)


class Trash:
    """`on_discard` is told the id of each new entry that the user should be offered to undo."""

    def __init__(self, open_kind: Callable[[Kind], Awaitable[Records]], texts: WordTexts) -> None:
        self._open, self._word_texts = open_kind, texts
        self.on_discard: Callable[[str], None] = lambda _: None

    async def entries(self) -> dict[str, Discarded]:
        """All that is in the trash, by id, the newest first."""
        found = (await self._open(TRASH)).all(_discarded_from)
        return dict(sorted(found.items(), key=lambda pair: -pair[1].time))

    async def watch(self, listener: Callable[[], object]) -> None:
        """Call a function whenever an entry comes or goes, in any tab."""
        (await self._open(TRASH)).watch(listener)

    async def remove(self, records: Records, ids: Iterable[str]) -> None:
        """Remove some records, and offer to undo that."""
        await self._change(records, dict.fromkeys(ids, ""), "removed")

    async def replace(self, records: Records, changes: Mapping[str, Record]) -> None:
        """Give some records, by id, new fields. Offer to undo that if any had others."""
        texts = {record_id: records.kind.encode(fields) for record_id, fields in changes.items()}
        await self._change(records, texts, "replaced")

    async def rearrange(
        self, records: Records, changes: Mapping[str, Record], removed: Iterable[str]
    ) -> None:
        """Change, add and remove records in one step. Undoing it removes the added ones too."""
        texts = {record_id: records.kind.encode(fields) for record_id, fields in changes.items()}
        cause: Cause = "rearranged" if changes else "removed"
        await self._change(records, texts | dict.fromkeys(removed, ""), cause)

    async def put_typed(self, records: Records, field: str, text: str) -> None:
        """Save a text box that is a record's only field. Pasting over most of it can be undone."""
        old_record = records.text("")
        old = records.all(dict).get("", {}).get(field, "")
        was_stale = records.is_stale("")
        records.put("", **{field: text})
        if not was_stale and is_typed_over(old, text):
            await self.keep("replaced", {records.kind.name: old_record})

    async def keep(self, cause: Cause, texts: dict[str, str]) -> None:
        """Take some versions of records, by name, that are not the stored ones."""
        if texts:
            entries = await self.entries() if cause == "backup" else {}  # it may be imported twice
            same = [i for i, entry in entries.items() if entry.texts == texts]
            self.on_discard(same[0] if same else await self._add(cause, texts))

    async def restore(self, entry_id: str) -> None:
        """Put an entry's records back. Any that they replace take their turn in the trash."""
        if entry := (await self.entries()).get(entry_id):
            records = await self._open(entry.kind)
            texts = {
                id_of(name): _restored(entry.kind, records.text(id_of(name)), text)
                for name, text in entry.texts.items()
            }
            await self._change(records, texts, "undone")
            if await records.flush():  # or the trash's copy is the only one that lasts
                (await self._open(TRASH)).overwrite({entry_id: ""})

    async def empty(self, days_old: float = 0) -> None:
        """Delete the entries for good that are so old, with any words that only they used."""
        cutoff = (time() - days_old * 24 * 60 * 60) * 1000
        old = {i: entry for i, entry in (await self.entries()).items() if entry.time <= cutoff}
        if old:
            (await self._open(TRASH)).overwrite(dict.fromkeys(old, ""))
            await self.delete_unused_words(_words_used_in(old.values()))

    async def delete_unused_words(self, names: set[str]) -> None:
        """Delete those of some word lists' texts that nothing refers to, in the trash or out."""
        used = _words_used_in((await self.entries()).values())
        for kind in USERS:
            records = await self._open(kind)
            await records.refresh()
            used |= {text_used_by(kind.name_of(i), records.text(i)) for i in records.all(dict)}
        for name in names - used:
            await self._word_texts.delete(name)

    async def _add(self, cause: Cause, texts: dict[str, str]) -> str:
        """Store a new entry, and return its id."""
        trash, entry_id = await self._open(TRASH), f"{getrandbits(48):012x}"
        trash.put(entry_id, cause=cause, records=texts)
        await trash.flush()
        await self.empty(days_old=DAYS_KEPT)
        trash.notify()
        return entry_id

    async def _change(self, records: Records, texts: dict[str, str], cause: Cause) -> None:
        """Change some records, but only once the trash has what they hold at that moment."""

        def displaced() -> dict[str, str]:
            old = {i: records.text(i) for i in texts if records.text(i) != texts[i]}
            return {
                records.kind.name_of(record_id): text
                for record_id, text in old.items()
                if text or cause == "rearranged"
            }

        kept, entry_id = dict[str, str](), ""
        while displaced() not in (kept, {}):
            kept = displaced()
            entry_id = await self._add(cause, kept)
        records.overwrite(texts)
        await records.flush()
        if entry_id and cause != "undone":
            self.on_discard(entry_id)


def _restored(kind: Kind, now: str, old: str) -> str:
    """The text of a record once an old version is restored. Most kinds are replaced whole."""
    if kind.restore and now:
        with suppress(*UNREADABLE):
            return kind.encode(kind.restore(kind.decode(now), kind.decode(old)))
    return old


def is_typed_over(old: str, new: str) -> bool:
    """Whether one edit has done away with most of a text."""
    unchanged = _shared_start(old, new) + _shared_start(old[::-1], new[::-1])
    return len(old) - unchanged > max(A_LINE, len(old) / 2)


def _shared_start(one: str, other: str) -> int:
    """How many characters two texts begin with in common."""
    return len(commonprefix([one, other]))  # noqa: RUF071, as these are not paths


def _discarded_from(record: Record) -> Discarded:
    [kind] = {kind_of(name) for name in record["records"]}
    if not kind:
        raise ValueError("these are not records")
    return Discarded(record["cause"], kind, record["records"], record["saved"])


def _words_used_in(entries: Iterable[Discarded]) -> set[str]:
    return {text_used_by(*record) for entry in entries for record in entry.texts.items()} - {""}
