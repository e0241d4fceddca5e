"""The three places where the browser keeps texts for the page. It may refuse any of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, Protocol

from ui.platform.browser import shell, to_js

if TYPE_CHECKING:
    import dom

WriteOutcome = Literal["done", "changed", "full", "blocked"]


class Store(Protocol):
    """Texts by name. A text that is not there reads as "", and writing "" removes one."""

    async def names(self, start: str) -> list[str]:
        """The names that begin with `start`."""

    async def read(self, name: str) -> str:
        """The text of this name."""

    async def write(self, name: str, text: str, expected: str | None = None) -> WriteOutcome:
        """Store a text. If `expected` is given, do so only if that is the text there now."""


class WebStore:
    """The tab's store or the device's. These answer at once, so an `await` never suspends."""

    def __init__(self, store: dom.WebStore) -> None:
        self._store = store

    async def names(self, start: str) -> list[str]:
        return list(self._store.names(start))

    async def read(self, name: str) -> str:
        return self._store.read(name)

    async def write(self, name: str, text: str, expected: str | None = None) -> WriteOutcome:
        return self._store.write(name, text, expected)


class DatabaseStore:
    """IndexedDB, which has room for long texts."""

    async def names(self, start: str) -> list[str]:
        return list(await shell().database.names(start))

    async def read(self, name: str) -> str:
        return await shell().database.read(name)

    async def write(self, name: str, text: str, expected: str | None = None) -> WriteOutcome:
        as_bytes = to_js(text.encode())  # which reach JavaScript far sooner than a huge string
        return await shell().database.write(name, as_bytes, expected)


class ReadOnlyDatabase(DatabaseStore):
    """The database as a preview gets it, for the words of the teacher's lists."""

    async def write(self, name: str, text: str, expected: str | None = None) -> WriteOutcome:
        return "blocked"


class BlockedStore:
    """A store that keeps nothing. A preview gets it in place of the device's."""

    async def names(self, start: str) -> list[str]:
        return []

    async def read(self, name: str) -> str:
        return ""

    async def write(self, name: str, text: str, expected: str | None = None) -> WriteOutcome:
        return "blocked"


def tab() -> Store:
    """The store of this tab alone, which lasts across reloads."""
    return WebStore(shell().tab)


def device() -> Store:
    """The store that all tabs share, which lasts from one visit to the next."""
    return WebStore(shell().device)


def ask_to_persist() -> None:
    """Ask the browser not to clear the site's data when it runs short of room."""
    shell().askToPersist()
