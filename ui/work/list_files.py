"""Get the words of a list that is not built in: from this device, or from a path on this site."""

from collections.abc import Callable
from functools import partial

from ui.model import word_lists
from ui.model.formats import quote
from ui.platform import site
from ui.platform.phrase import Phrase
from ui.storage import lists
from ui.storage.records import Tell
from ui.work import lazy_modules
from ui.work.background import compute
from ui.work.jobs import JobFailed


async def packed_list(file_name: str, tell: Tell, show_progress: Callable[[float], None]) -> bytes:
    """The content of a list's file in data/. If it cannot be had, say why, and return nothing."""
    name = word_lists.name_of(file_name)
    try:
        if word_lists.is_stored(name):
            return await _from_the_device(name)
        return await _from_the_site(name, show_progress)
    except JobFailed as failure:
        tell(failure.reason)
        return b""


async def _from_the_device(name: str) -> bytes:
    packed = (await lists.read_words(name)).encode()
    if not word_lists.is_whole(name, packed):
        raise JobFailed(Phrase("lists.elsewhere"))
    return packed


async def _from_the_site(path: str, show_progress: Callable[[float], None]) -> bytes:
    """The list as it is now or, if that cannot be had, as it was when it was last read."""
    try:
        packed = await _download(path, show_progress)
    except JobFailed:
        if earlier_copy := await lists.read_words(path):
            return earlier_copy.encode()
        raise
    await lists.write_words(path, packed)
    return packed.encode()


async def _download(path: str, show_progress: Callable[[float], None]) -> str:
    try:
        data = await site.fetch(path)
        reading = await compute(partial(lazy_modules.load, "ui.work.list_reading"))
        found = await reading.read_list(data, reading.Options(), show_progress)
    except site.Unreachable:
        raise JobFailed(Phrase("lists.unreachable", path=quote(path))) from None
    if found.refusal:
        raise JobFailed(reading.refusal(found.refusal))
    return str(found.packed)
