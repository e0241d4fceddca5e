"""The user's own word lists: where they are kept, and the menus that offer them."""

from functools import partial

from engine import LISTS, BadWordList, WordList
from ui import browser, later, notices, parts, records, transfer, wordlists
from ui.background import patiently
from ui.browser import fill, find, find_all
from ui.jobs import put
from ui.nodes import Child, make
from ui.phrases import Phrase, quote
from ui.wordlists import FOLDER, INLINE, Entry, entry_from

_for_this_visit: dict[str, Child] = {}  # lists from the link, and any that could not be stored


def connect() -> None:
    later.sources[FOLDER] = _content
    browser.on(None, "restored", lambda _: draw_menus())
    draw_menus()


def stored() -> dict[str, Entry]:
    found = records.load_all(browser.device, "list", entry_from, notices.tell)
    return {name.removeprefix("list."): entry for name, entry in found.items()}


def offer(name: str) -> None:
    """Add a link's list to the menus."""
    if name not in titles() and not wordlists.is_stored(name):
        is_inline = name.startswith(INLINE)
        _for_this_visit.setdefault(name, Phrase("words.linked") if is_inline else quote(name))
        draw_menus()


def choose(menu_id: str, name: str) -> None:
    """Set a menu to a link's list, unless that has been removed meanwhile."""
    offer(name)
    if name in titles():
        find(menu_id).value = name


def name_for(words: WordList) -> str:
    return wordlists.STORED + words.digest


async def keep(words: WordList, title: str) -> bool:
    """Add a list. Gives whether it will outlast this visit."""
    name, packed = name_for(words), words.packed()
    put(FOLDER + name, packed)
    # The words go first, so that a record never stands without them.
    if await browser.bulk.write(name, packed.decode()) and rename(name, Entry(title, len(words))):
        return True
    _for_this_visit[name] = title
    draw_menus()
    return False


def rename(name: str, entry: Entry) -> bool:
    is_kept = records.store([browser.device], f"list.{name}", **entry._asdict())
    draw_menus()
    return is_kept


async def remove(name: str) -> None:
    browser.device.remove(f"list.{name}")
    _for_this_visit.pop(name, None)
    draw_menus()
    await browser.bulk.remove(name)


def titles() -> dict[str, Child]:
    built_in: dict[str, Child] = {name: Phrase(f"words.{name}") for name in LISTS}
    return built_in | _for_this_visit | {name: entry.name for name, entry in stored().items()}


def draw_menus() -> None:
    choices = titles()
    for menu in find_all("select[data-lists]"):
        chosen = menu.value
        fill(menu, *(make("option", text, value=name) for name, text in choices.items()))
        menu.value = chosen if chosen in choices else next(iter(LISTS))
        if chosen and chosen not in choices:
            browser.announce("input", menu)


async def _content(file_name: str) -> bytes:
    """A list, packed. If it cannot be had, a notice says why, and the content is empty."""
    name = wordlists.name_of(file_name)
    problem = Phrase("lists.elsewhere")
    if not wordlists.is_stored(name):
        try:
            data = await transfer.fetch(name)
            reading = await patiently(partial(parts.module, "ui.importer.reading"))
            packed: str = (await reading.read(data, notices.progress))["packed"]
            await browser.bulk.write(name, packed)  # for when there is no network
            return packed.encode()
        except transfer.Unreachable:
            problem = Phrase("lists.unreachable", path=quote(name))
        except BadWordList as error:
            problem = Phrase(f"lists.bad.{error.cause}")
    kept = (await browser.bulk.read(name) or "").encode()
    if kept and (wordlists.is_whole(name, kept) or not wordlists.is_stored(name)):
        return kept
    notices.tell(problem)
    return b""
