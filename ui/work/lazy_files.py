"""Files that the page starts without. Code that opens one too early raises `NotHereYet`."""

import asyncio
import lzma
from collections.abc import Awaitable, Callable

from engine.data import DATA, NotHereYet
from ui.platform import site
from ui.storage import data_folder

# The files in a folder that is named here come from its function. All others come from the site.
sources: dict[str, Callable[[str], Awaitable[bytes]]] = {}

_on_the_way: dict[str, asyncio.Future[bytes]] = {}


async def retry(
    attempt: Callable[[], Awaitable[None]],
    deliver: Callable[[str, bytes], None] = data_folder.put,
) -> None:
    """Make an attempt again and again, each time fetching the file that it was missing.

    `deliver` puts a file where the attempt will find it. Raises `Unreachable`.
    """
    while True:
        try:
            return await attempt()
        except NotHereYet as missing:
            deliver(missing.name, await _content(missing.name))


async def _content(name: str) -> bytes:
    """A file's bytes. Tasks that want the same file at the same time share one download."""
    if (DATA / name).exists():
        return (DATA / name).read_bytes()
    if name not in _on_the_way:
        source = sources.get(name.partition("/")[0] + "/", _from_the_site)
        _on_the_way[name] = asyncio.ensure_future(source(name))
        _on_the_way[name].add_done_callback(lambda _: _on_the_way.pop(name))
    return await asyncio.shield(_on_the_way[name])  # so that cancelling one task spares the others


async def _from_the_site(name: str) -> bytes:
    try:
        return lzma.decompress(await site.fetch(f"{site.release()}/later/{name}.xz"))
    except lzma.LZMAError as error:  # such as the login page of a hotel's network
        raise site.Unreachable(name) from error
