"""The buttons that save a backup to a file, and restore one."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from ui import backup, browser, library, transfer
from ui.background import patiently
from ui.browser import find, on, on_press
from ui.forms import tell
from ui.jobs import put
from ui.phrases import Phrase, number, quote
from ui.wordlists import FOLDER

if TYPE_CHECKING:
    from dom import Event


def connect() -> None:
    on_press("export", _export)
    on_press("import", find("import-file").click)
    on("import-file", "change", _import)
    on("stats-open", "click", lambda _: tell("backup"))


async def _export() -> None:
    lists = {name: await browser.bulk.read(name) or "" for name in library.stored()}
    text = await patiently(partial(backup.exported, browser.device, lists))
    transfer.save(f"evil-hangman-{date.today()}.json", text, "application/json")
    tell("backup", Phrase("backup.exported"))


async def _import(event: Event) -> None:
    if (file := transfer.take_file(event.target)) is None:
        return
    try:
        if file.size > backup.LARGEST:
            raise backup.Refused("foreign", "")
        texts, lists = await patiently(partial(backup.opened, await transfer.read(file)))
        for name, packed in lists.items():
            put(FOLDER + name, packed.encode())  # its games cannot be checked without it
        await patiently(partial(backup.check, texts))
        if not all([await browser.bulk.write(*named) for named in lists.items()]):
            raise backup.Refused("full", "")
        changed = await patiently(partial(backup.restore, browser.device, texts))
    except backup.Refused as refusal:
        reason, name = refusal.args
        tell("backup", Phrase(f"backup.{reason}", name=quote(name)), bad=True)
        return
    for name in set(changed) & {*backup.REPLACED, "strategy"}:
        browser.tab.remove(name)  # which would otherwise come first
    browser.refresh_appearance()
    browser.announce("restored")
    tell("backup", Phrase("backup.done" if changed else "backup.same", n=number(len(changed))))
