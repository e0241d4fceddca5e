"""Files that are fetched on demand. Opening one before that raises `NotHereYet`."""

import asyncio
import lzma
from collections.abc import Awaitable, Callable

from engine.data import DATA, NotHereYet
from ui.platform import site
from ui.storage import data_folder

# Maps a folder to the function that loads its files. All other files come from the site.
sources: dict[str, Callable[[str], Awaitable[bytes]]] = {}

_pending: dict[str, asyncio.Future[bytes]] = {}


async def retry(
    attempt: Callable[[], Awaitable[None]],
    deliver: Callable[[str, bytes], None] = data_folder.put,
) -> None:
    """Call `attempt` until it stops raising `NotHereYet`, fetching each missing file.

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
    if name not in _pending:
        source = sources.get(name.partition("/")[0] + "/", _from_the_site)
        _pending[name] = asyncio.ensure_future(source(name))
        _pending[name].add_done_callback(lambda _: _pending.pop(name))
    return await asyncio.shield(_pending[name])  # so that cancelling one task spares the others


async def _from_the_site(name: str) -> bytes:
    try:
        return lzma.decompress(await site.fetch(f"{site.release()}/later/{name}.xz"))
    except lzma.LZMAError as error:  # such as the login page of a hotel's network
        raise site.Unreachable(name) from error
