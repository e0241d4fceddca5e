"""The buttons that save a backup to a file, and restore one."""

from datetime import date
from functools import partial

from ui.model import word_lists
from ui.model.formats import number, quote
from ui.platform import events, files, page, stores
from ui.platform.files import DownloadBlocked, DownloadInDoubt, File
from ui.platform.nodes import change, show
from ui.platform.phrase import Phrase
from ui.storage import backup, data_folder, lists
from ui.widgets import forms, notices
from ui.work.background import compute

STATUS = "#backup-status"


def connect() -> None:
    """Make the buttons work, and offer a backup as soon as the browser's storage is full."""
    events.on_signal("full", lambda: page.draw(show("#full:not([data-dismissed])")))
    events.on_press(
        "#full-close", lambda: page.draw(change("#full", hidden=True, data_dismissed=True))
    )
    events.on_press("#full-export", _save_backup)
    events.on_press("#export", _export)
    events.on_press("#import", lambda: files.pick("#import-file"))
    events.on_file("#import-file", _import)


async def _save_backup() -> list[Phrase]:
    """Offer a backup, and return what has to be said about each list that is not in it."""
    entries = lists.entries(notices.tell)
    packed = {name: await lists.read_words(name) for name in entries}
    text = await compute(partial(backup.exported, stores.device(), packed))
    files.save(f"evil-hangman-{date.today()}.json", text, "application/json")
    damaged = [name for name in entries if not word_lists.is_whole(name, packed[name].encode())]
    return [Phrase("backup.without", name=entries[name].name) for name in damaged]


async def _export() -> None:
    try:
        left_out = await _save_backup()
    except (DownloadBlocked, DownloadInDoubt) as error:  # a notice would be behind the dialog
        forms.complain(STATUS, Phrase(notices.EXPECTED[type(error)]))
    else:
        forms.tell(STATUS, Phrase("backup.exported"), *left_out)


async def _import(file: File) -> None:
    try:
        changed = await _restore(file)
    except backup.Refused as refusal:
        forms.complain(STATUS, Phrase(f"backup.{refusal.reason}", name=quote(refusal.name)))
        return
    for name in (*backup.REPLACED, "strategy"):
        if name in changed:
            stores.tab().remove(name)  # or the tab's own record would still come first
    page.refresh_appearance()
    events.send("restored")
    forms.tell(STATUS, Phrase("backup.done" if changed else "backup.same", n=number(len(changed))))


async def _restore(file: File) -> list[str]:
    """Check a whole backup and then store it. Return the names of the records that changed."""
    if file.size > backup.LARGEST:
        raise backup.Refused("foreign")
    texts, packed_lists = await compute(partial(backup.opened, await file.read()))
    for name, packed in packed_lists.items():  # a game cannot be checked without its list
        data_folder.put(word_lists.file_name_of(name), packed.encode())
    await compute(partial(backup.check, texts))
    for name, packed in packed_lists.items():
        if not await lists.write_words(name, packed):
            raise backup.Refused("full")
    return await compute(partial(backup.restore, stores.device(), texts))
