"""The buttons that save a backup to a file, and restore one."""

from datetime import date
from functools import partial

from ui.model.formats import number, quote
from ui.platform import events, files, page
from ui.platform.files import File
from ui.platform.nodes import show
from ui.platform.phrase import Phrase
from ui.storage import backup
from ui.storage.kinds import PAPER, ROSTER
from ui.storage.storage import Storage
from ui.widgets import forms, notices

STATUS = "#backup-status"
NAMES_SHOWN = 3


def connect(storage: Storage) -> None:
    """Make the buttons work, and the one in the notice that storage is full."""
    events.on_press("#full-export", partial(_save_backup, storage))
    events.on_press("#export", partial(_export, storage))
    events.on_press("#import", lambda: files.pick("#import-file"))
    events.on_file("#import-file", partial(_import, storage))


async def offer_class(storage: Storage) -> None:
    """Show the switch that leaves a class out, if one is being marked."""
    has_class = any([(await storage.open(kind)).all(dict) for kind in (PAPER, ROSTER)])
    page.draw(show("#export-class-part", has_class))


async def _save_backup(storage: Storage) -> list[Phrase]:
    """Offer a backup, and return what has to be said about each list that is not in it."""
    made, damaged = await backup.export(storage, with_class=page.exists("#export-class:checked"))
    files.save(f"evil-hangman-{date.today()}.json", made.as_json(), "application/json")
    return [Phrase("backup.without", name=title) for title in damaged]


async def _export(storage: Storage) -> None:
    with notices.told_in(STATUS):
        left_out = await _save_backup(storage)
        forms.tell(STATUS, Phrase("backup.exported"), *left_out)


async def _import(storage: Storage, file: File) -> None:
    try:
        if file.size > backup.LARGEST:
            raise backup.Refused("foreign")
        found = backup.read(await file.read())
    except backup.Refused as refusal:
        forms.complain(STATUS, Phrase(f"backup.{refusal.args[0]}"))
        return
    except OSError:
        forms.complain(STATUS, Phrase("backup.unreadable"))
        return
    added, differing, damaged, is_saved = await backup.restore(storage, found)
    said = [Phrase("backup.done", n=number(added))] if added else []
    if differing:
        said.append(Phrase("backup.differing", n=number(differing)))
    if damaged:
        names = [quote(name) for name in damaged[:NAMES_SHOWN]]
        said.append(Phrase("backup.damaged", n=number(len(damaged)), names=names))
    if not is_saved:
        said.append(Phrase("backup.full"))
    forms.tell(STATUS, *said or [Phrase("backup.same")])
    await offer_class(storage)
