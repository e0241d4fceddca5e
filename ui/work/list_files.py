"""Get the words of a list that is not built in: from this device, or from a path on this site."""

from collections.abc import Callable
from functools import partial

from ui.model import word_lists
from ui.model.formats import quote
from ui.platform import site
from ui.platform.phrase import Phrase
from ui.platform.stores import Store
from ui.storage.storage import Storage, Tell
from ui.work import lazy_modules
from ui.work.background import compute
from ui.work.jobs import JobFailed


async def packed_list(
    file_name: str, storage: Storage, tell: Tell, show_progress: Callable[[float], None]
) -> bytes:
    """The content of a list's file in data/. If it cannot be had, say why, and return nothing."""
    name = word_lists.name_of(file_name)
    try:
        if not word_lists.is_stored(name):
            return (await _from_the_site(name, storage.stores["database"], show_progress)).encode()
        if packed := await storage.word_texts.read(name):
            return packed.encode()
        tell(Phrase("lists.elsewhere"))
    except JobFailed as failure:
        tell(failure.reason)
    return b""


async def _from_the_site(path: str, copies: Store, show_progress: Callable[[float], None]) -> str:
    """The list as it is now or, if that cannot be had, as it was when it was last read."""
    try:
        packed = await _download(path, show_progress)
    except JobFailed:
        if earlier_copy := await copies.read(path):
            return earlier_copy
        raise
    await copies.write(path, packed)
    return packed


async def _download(path: str, show_progress: Callable[[float], None]) -> str:
    try:
        data = await site.fetch(path)
        reading = await compute(partial(lazy_modules.load, "ui.work.list_reading"))
        found = await reading.read_list(data, show_progress)  # whose best guess must do
    except site.Unreachable:
        raise JobFailed(Phrase("lists.unreachable", path=quote(path))) from None
    if found.refusal:
        raise JobFailed(reading.refusal(found.refusal))
    return str(found.packed)
