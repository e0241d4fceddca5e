"""Stores in memory, and a tab's `Storage` on them."""

from ui.storage.games import SavedGames
from ui.storage.kinds import RESULT
from ui.storage.results import Results
from ui.storage.storage import Storage


class MemoryStore:
    """A store with room for so many characters."""

    def __init__(self, room=10**9, **texts):
        self.texts, self.room = texts, room

    async def names(self, start):
        return [name for name in self.texts if name.startswith(start)]

    async def read(self, name):
        return self.texts.get(name, "")

    async def write(self, name, text, expected=None):
        if expected not in (None, self.texts.get(name, "")):
            return "changed"
        if not text:
            self.texts.pop(name, None)
        elif sum(map(len, {**self.texts, name: text}.values())) > self.room:
            return "full"
        else:
            self.texts[name] = text
        return "done"


def now(coroutine):
    """The result of a coroutine that never has to wait, as none does on a `MemoryStore`."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("it waits")


class Tab(Storage):
    """It hears of another tab's changes only on `refresh`. `told` has the keys of its notices."""

    def __init__(self, device=None, database=None, tab=None, start=None):
        self.device, self.database = device or MemoryStore(), database or MemoryStore()
        self.told, self.is_protected = [], False
        super().__init__(
            {"tab": tab or MemoryStore(), "device": self.device, "database": self.database},
            start=start or now,
            tell=lambda phrase: self.told.append(phrase.key),
            on_full=lambda: self.told.append("full"),
            protect=lambda: setattr(self, "is_protected", True),
        )

    def another(self):
        return Tab(self.device, self.database)

    def reloaded(self):
        return Tab(self.device, self.database, self.tab)

    def records(self, kind):
        return now(self.open(kind))

    def games(self, is_linked=False):
        return now(SavedGames.open(self, is_linked))

    def results(self):
        return Results(self.records(RESULT))

    def discarded(self):
        return now(self.trash.entries())
