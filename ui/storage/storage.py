"""All that the page has stored: the `Records` of each kind, and the trash."""

import asyncio
from collections.abc import Callable, Mapping

from ui.platform.phrase import Phrase
from ui.platform.stores import Store, WriteOutcome
from ui.platform.tasks import Work
from ui.storage.kinds import GAME, Kind, StoreName, kind_of
from ui.storage.records import Records
from ui.storage.trash import Trash
from ui.storage.word_texts import WordTexts

Tell = Callable[[Phrase], None]  # shows the user a notice


class Storage:
    """One for each tab. A kind's records are read when a view first opens them."""

    def __init__(
        self,
        stores: Mapping[StoreName, Store],
        start: Callable[[Work], object],
        tell: Tell,
        on_full: Callable[[], None],
        protect: Callable[[], None],
    ) -> None:
        """`start` runs work in the background. `protect` is called once a user's work is stored."""
        self.stores, self.tab = stores, stores["tab"]
        self.word_texts = WordTexts(stores["database"])
        self.trash = Trash(self.open, self.word_texts)
        self.start, self._tell, self._on_full, self._protect = start, tell, on_full, protect
        self._open: dict[Kind, Records] = {}
        self._opening = {name: asyncio.Lock() for name in stores}

    async def open(self, kind: Kind) -> Records:
        """The records of one kind. They follow the changes that other tabs make."""
        async with self._opening[kind.store]:
            if kind not in self._open:
                self._open[kind] = await self.open_in(self.stores[kind.store], kind)
        return self._open[kind]

    async def open_in(self, store: Store, kind: Kind) -> Records:
        """The records of one kind in another store than its usual one, which no other tab uses."""
        records = Records(kind, store, self)
        await records.load()
        return records

    async def refresh(self, name: str = "") -> None:
        """Take up another tab's change to the record of this name, or with "" to any."""
        for kind in [kind_of(name)] if name else list(self._open):
            if kind:
                async with self._opening[kind.store]:  # in case it is being read just now
                    records = self._open.get(kind)
                if records:
                    await records.refresh(name)

    # What `Records` calls

    def on_conflict(self, kind: Kind, texts: dict[str, str]) -> None:
        """Take this tab's versions of some records, by name, which have given way to another's."""
        if kind.is_work:
            self.start(self.trash.keep("conflict", texts))

    def on_written(self, kind: Kind, outcome: WriteOutcome) -> None:
        """Hear how a write went."""
        if outcome == "full":
            self._on_full()
        elif outcome == "blocked" and kind.store == "database":  # which a mere game never uses
            self._tell(Phrase("notice.unsaved"))
        elif outcome == "done" and kind.is_work and kind is not GAME:
            self._protect()  # not for a first move, since Firefox puts the question to the user

    def on_unreadable(self, kind: Kind) -> None:
        """Hear that a record has been set aside."""
        self._tell(Phrase(f"notice.{kind.label}" if kind.is_work else "notice.settings"))
