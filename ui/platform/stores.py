"""The three places where the browser keeps texts for the page. It may refuse any of them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Protocol

from ui.platform.browser import shell, to_js

if TYPE_CHECKING:
    from dom import Database


class Store(Protocol):
    """Short texts by name. A store that the browser has blocked is always empty."""

    def read(self, name: str) -> str | None:
        """The text of this name, if there is one."""

    def write(self, name: str, text: str) -> bool | None:
        """Keep a text, and return True if that worked."""

    def remove(self, name: str) -> None:
        """Forget a text."""

    def names(self) -> Iterable[str]:
        """The names of all the texts."""

    def refused(self) -> str:
        """JSON of the texts, by name, that the store was too full to take during this visit."""

    def protect(self) -> None:
        """Ask the browser not to clear this store when it runs short of room."""


@cache
def tab() -> Store:
    """The store of this tab alone, which lasts across reloads."""
    return shell().tab


@cache
def device() -> Store:
    """The store that all tabs share, which lasts from one visit to the next."""
    return shell().device


def database() -> Database:
    """The device's store for long texts. Its methods are async, and give None if they fail."""
    return shell().database


async def write_long_text(name: str, text: str) -> bool:
    """Keep a text in the database. As bytes, a huge one reaches JavaScript far sooner."""
    return bool(await database().write(name, to_js(text.encode())))
