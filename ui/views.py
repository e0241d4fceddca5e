"""The views that the page starts without. Each is fetched and begun when it is first wanted."""

from __future__ import annotations

import asyncio
from functools import partial
from typing import TYPE_CHECKING, Any

from ui import browser, parts, transfer
from ui.background import patiently
from ui.browser import find, on
from ui.link import Link
from ui.own import OwnCode
from ui.play import Play
from ui.settings import Settings

if TYPE_CHECKING:
    from dom import Blob, Event


class Views:
    """A view is a package in ui/ whose `view.begin` is handed this object, with what they share."""

    def __init__(self, link: Link, own_code: OwnCode, play: Play) -> None:
        self.words = (link.settings or Settings()).words
        self.first = browser.view()  # the one that the link is about
        self.own_code, self.play = own_code, play
        self._begun: dict[str, Any] = {}
        self._loading = asyncio.Lock()

    async def open(self) -> None:
        on(None, "view", lambda _: self._show())
        on(None, "click", self._click)
        on(None, "dragover", _accept_files)
        on(None, "drop", self._drop)
        on("wordlist-file", "change", lambda event: self._read(transfer.take_file(event.target)))
        await self._show()

    async def get(self, name: str) -> Any:
        """What the view's `begin` returned."""
        async with self._loading:
            if name not in self._begun:
                view = await patiently(partial(parts.module, f"ui.{name}.view"))
                self._begun[name] = await view.begin(self)
        return self._begun[name]

    async def _show(self) -> None:
        if (name := browser.view()) != "play":
            await self.get(name)
            find(name).hidden = False

    async def _click(self, event: Event) -> None:
        if event.target.matches("[data-opens-lists]"):
            (await self.get("importer")).open()

    def _drop(self, event: Event) -> object:
        return (
            self._read(transfer.first_file(event.dataTransfer.files))
            if _accept_files(event)
            else None
        )

    async def _read(self, file: Blob | None) -> None:
        if file is not None:
            await (await self.get("importer")).read_file(file)


def _accept_files(event: Event) -> bool:
    """A file may be dropped anywhere but on the editor, which reads it itself."""
    is_ours = "Files" in event.dataTransfer.types and not event.target.closest("#editor")
    if is_ours:
        event.preventDefault()
    return is_ours
