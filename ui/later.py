"""Fetch the files that the page starts without, when the engine says that one is `NotHereYet`."""

import asyncio
import lzma
from collections.abc import Awaitable, Callable

from engine.data import DATA
from ui import browser, transfer
from ui.jobs import put

# Files in a folder named here come from its function. All others come from the site.
sources: dict[str, Callable[[str], Awaitable[bytes]]] = {}

_on_the_way: dict[str, asyncio.Task[bytes]] = {}


async def fetch(name: str) -> None:
    """Put the file in data/. Raises `Unreachable`."""
    put(name, await content(name))


async def content(name: str) -> bytes:
    if (DATA / name).exists():
        return (DATA / name).read_bytes()
    if name not in _on_the_way:
        source = sources.get(name.partition("/")[0] + "/", _from_the_site)
        _on_the_way[name] = asyncio.ensure_future(source(name))
        _on_the_way[name].add_done_callback(lambda _: _on_the_way.pop(name))
    return await asyncio.shield(_on_the_way[name])


async def _from_the_site(name: str) -> bytes:
    try:
        return lzma.decompress(await transfer.fetch(f"{browser.release()}/later/{name}.xz"))
    except lzma.LZMAError as error:  # such as a captive portal's page
        raise transfer.Unreachable(name) from error
