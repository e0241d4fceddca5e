"""The records of one kind. All that the page stores is read and written here, under three rules.

1. A record is never written over by a tab that has not read it. That tab's version is a
   *conflict*, and goes to the trash.
2. A record that the store refuses is kept in the tab, and is offered to the store again later.
3. A record that cannot be read is set aside under another name.
"""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from time import time
from typing import Any, Protocol, TypeVar

from ui.platform.stores import Store, WriteOutcome
from ui.platform.tasks import Work
from ui.storage.kinds import ASIDE, UNREADABLE, Kind, id_of, kind_of
from ui.storage.upgrades import Record

T = TypeVar("T")


class Owner(Protocol):
    """What `Records` needs of the `Storage` that it belongs to, which documents each part."""

    tab: Store
    start: Callable[[Work], object]

    def on_conflict(self, kind: Kind, texts: dict[str, str]) -> None: ...
    def on_written(self, kind: Kind, outcome: WriteOutcome) -> None: ...
    def on_unreadable(self, kind: Kind) -> None: ...


class Records:
    """A copy in memory of one kind's records, by id. Changes reach the store in the background."""

    def __init__(self, kind: Kind, store: Store, owner: Owner) -> None:
        self.kind, self._store, self._owner = kind, store, owner
        self._stored: dict[str, str] = {}  # each text as the store last had it
        self._unsaved: dict[str, str] = {}  # changes that the store has not taken. "" removes
        self._seen: dict[str, str] = {}  # each text as `get` or `put` last saw it
        self._built: dict[tuple[str, object], tuple[str, Any]] = {}  # spares `all` the parsing
        self._name_in_tab = "unsaved." + kind.name_of("all" if kind.has_ids else "")
        self._in_tab = ""  # the unsaved changes, as the tab's store has them under that name
        self._listeners: list[Callable[[], object]] = []
        self._writing = asyncio.Lock()

    # Reading

    def text(self, record_id: str) -> str:
        """The newest text of a record, or "" if there is none."""
        return self._unsaved.get(record_id, self._stored.get(record_id, ""))

    def get(self, record_id: str, build: Callable[[Record], T]) -> T | None:
        """What `build` makes of a record, which `put` may then replace.

        If `build` raises one of `UNREADABLE`, the record is set aside.
        """
        value = self._build(record_id, build)
        self._seen[record_id] = self.text(record_id)
        return value

    def all(self, build: Callable[[Record], T]) -> dict[str, T]:
        """What `build` makes of every record, to be shown in a list."""
        found = {}
        for record_id in self._stored | self._unsaved:
            text, key = self.text(record_id), (record_id, build)
            if key not in self._built or self._built[key][0] != text:
                self._built[key] = text, self._build(record_id, build)
            if (value := self._built[key][1]) is not None:
                found[record_id] = value
        return found

    def is_stale(self, record_id: str) -> bool:
        """Whether a record has changed since the last `get` or `put`."""
        return self.text(record_id) != self._seen.get(record_id, "")

    def watch(self, listener: Callable[[], object]) -> None:
        """Call a function after each change that was not a `put`: another tab's, or an Undo."""
        self._listeners.append(listener)

    def _build(self, record_id: str, build: Callable[[Record], T]) -> T | None:
        if not (text := self.text(record_id)):
            return None
        try:
            return build(self.kind.decode(text))
        except UNREADABLE:
            self.set_aside(record_id)
            return None

    # Writing

    def put(self, record_id: str, **fields: object) -> None:
        """Save a record that is new, or that has not changed since `get` gave it."""
        if "saved" in self.kind.fields:
            with suppress(*UNREADABLE):
                old = self.kind.decode(self.text(record_id))
                if all(old[name] == value for name, value in fields.items()):
                    return  # or each of two tabs would answer the other's write with its own
            fields["saved"] = int(time() * 1000)
        text = self.kind.encode(fields)
        if self.text(record_id) not in ("", text) and self.is_stale(record_id):
            self._lose({record_id: text})
        else:
            self._seen[record_id] = text
            self._change({record_id: text})

    def overwrite(self, texts: Mapping[str, str]) -> None:
        """Change some records, by id, whatever they hold. For a user's work, use the trash."""
        self._change(texts)
        self.notify()

    def set_aside(self, record_id: str) -> None:
        """Move a bad record out of the way."""
        text, stored = self.text(record_id), self._stored.pop(record_id, "")
        self._unsaved.pop(record_id, None)

        async def move() -> None:
            async with self._writing:
                name = self.kind.name_of(record_id)
                await self._store.write(name, "", stored)  # first, in case the store is full
                if not await keep_aside(self._store, name, text):
                    await self._store.write(name, stored, "")
                await self._keep_unsaved_in_tab()

        self._owner.start(move())
        self._owner.on_unreadable(self.kind)

    def notify(self) -> None:
        """Call each function that `watch` was given."""
        for listener in self._listeners:
            if asyncio.iscoroutine(work := listener()):
                self._owner.start(work)

    async def flush(self) -> bool:
        """Write every change to the store, and return whether it took them all."""
        async with self._writing:
            refused: dict[str, str] = {}
            while waiting := [i for i, text in self._unsaved.items() if refused.get(i) != text]:
                for record_id in waiting:
                    text = self._unsaved.get(record_id)  # which may have changed during a wait
                    if text is not None and not await self._write(record_id, text):
                        refused[record_id] = text
            await self._keep_unsaved_in_tab()
        return not self.has_unsaved

    @property
    def has_unsaved(self) -> bool:
        """Whether the store lacks a change, because it is still busy, or is blocked or full."""
        return bool(self._unsaved)

    def _change(self, texts: Mapping[str, str]) -> None:
        if changes := {i: text for i, text in texts.items() if text != self.text(i)}:
            self._unsaved |= changes
            self._owner.start(self.flush())

    async def _write(self, record_id: str, text: str) -> bool:
        """Offer one change to the store, and return False if that is full or blocked."""
        name = self.kind.name_of(record_id)
        outcome = await self._store.write(name, text, self._stored.get(record_id, ""))
        if outcome == "changed":
            self._stored[record_id] = newer = await self._store.read(name)
            if newer:  # otherwise another tab has removed it, and the next try will work
                ours = self._unsaved.pop(record_id, "")
                self._lose({record_id: ours} if ours not in ("", newer) else {})
        elif outcome == "done":
            self._stored[record_id] = text
            if self._unsaved.get(record_id) == text:  # and not changed again meanwhile
                del self._unsaved[record_id]
        self._owner.on_written(self.kind, outcome)
        return outcome in ("done", "changed")

    def _lose(self, texts: dict[str, str]) -> None:
        """Give way to another tab's versions of some records."""
        self._owner.on_conflict(self.kind, {self.kind.name_of(i): t for i, t in texts.items()})
        self.notify()

    # Following the store

    async def load(self) -> None:
        """Read all the records, and take up any changes that were left unsaved by a reload."""
        await self.refresh()
        self._in_tab = await self._owner.tab.read(self._name_in_tab)
        with suppress(*UNREADABLE):
            for record_id, (stored, text) in json.loads(self._in_tab or "{}").items():
                self._stored[record_id], self._unsaved[record_id] = stored, text
        await self.flush()

    async def refresh(self, name: str = "") -> None:
        """Read the record of this name again, or with "" all of them."""
        async with self._writing:
            before = dict(self._stored)
            names = [name] if name else await self._store.names(self.kind.name)
            names += [] if name else map(self.kind.name_of, before)
            for each in dict.fromkeys(names):
                if kind_of(each) is self.kind:
                    text = await self._store.read(each)
                    if id_of(each) not in self._unsaved:  # which `flush` compares with the store
                        self._stored[id_of(each)] = text
        await self.flush()
        if self._stored != before:
            self.notify()

    async def _keep_unsaved_in_tab(self) -> None:
        changes = {i: (self._stored.get(i, ""), text) for i, text in self._unsaved.items()}
        text = json.dumps(changes) if changes else ""
        if text != self._in_tab and await self._owner.tab.write(self._name_in_tab, text) == "done":
            self._in_tab = text


async def keep_aside(store: Store, name: str, text: str) -> bool:
    """Store a text as <name>.unreadable.<n>, unless it is there. Return whether that worked."""
    for n in count(1):
        there = await store.read(free_name := f"{name}{ASIDE}{n}")
        if there in ("", text):
            break
    return await store.write(free_name, text, there) == "done"
