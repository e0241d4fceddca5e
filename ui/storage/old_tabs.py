"""Takes over what a tab has left behind that ran a release from before version 5 of `game`."""

from contextlib import suppress

from ui.storage.backup import adopt
from ui.storage.kinds import ASIDE, GAME, LIST, PROGRESS, SHOWING, UNREADABLE, id_of, kind_of
from ui.storage.showing import Showing
from ui.storage.storage import Storage

FLAGS = ("showing.daily", "showing.setup")  # plain texts, which said what the tab was showing


async def take_over(storage: Storage) -> None:
    """Call this once, as the page starts."""
    await _recover_lists(storage)
    await _move_copies(storage)


async def _recover_lists(storage: Storage) -> None:
    """Such a tab sets aside every newer word list that it meets, so take those back."""
    device = storage.stores["device"]
    for name in await device.names(f"{LIST.name}."):
        original, is_aside, _ = name.partition(ASIDE)
        if is_aside and (text := await device.read(name)):
            with suppress(*UNREADABLE):
                if LIST.decode(text) and await device.write(original, text, "") == "done":
                    await device.write(name, "")
                    await storage.refresh(original)


async def _move_copies(storage: Storage) -> None:
    """Such a tab kept its own copy of most records. Move them to the device, and show the same."""
    tab = storage.tab
    work = [name for name in await tab.names("") if (kind := kind_of(name)) and kind.is_work]
    shows_daily, shows_setup = [await tab.read(flag) for flag in FLAGS]
    if not (work or shows_setup):
        return

    copies, shown = {}, {"panel": "setup" if shows_setup else "board"}
    games = await storage.open(GAME)
    ids = {record["name"]: game_id for game_id, record in games.all(dict).items()}
    for name in work:
        text = await tab.read(name)
        with suppress(*UNREADABLE):
            record = (kind := kind_of(name)) and kind.decode(text)
            if kind is GAME and record:  # on the device, that name may be another game's
                game_id = str(ids.get(record["name"], record["name"]))
                if name == ("game.daily" if shows_daily else "game"):
                    shown["game"] = game_id
                name = GAME.name_of(game_id)
            elif kind is PROGRESS:
                shown["attempt"] = id_of(name)
            copies[name] = text
    await adopt(storage, copies, "conflict")

    for name in *work, *FLAGS:
        await tab.write(name, "")
    showing = Showing(await storage.open(SHOWING))
    for what, shown_id in shown.items():
        showing.set(what, shown_id)
