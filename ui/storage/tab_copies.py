"""Before version 5 of `game`, a tab kept its own copy of most records. This takes those over."""

from contextlib import suppress

from ui.storage.backup import adopt
from ui.storage.kinds import GAME, SHOWING, UNREADABLE, kind_of
from ui.storage.showing import Showing
from ui.storage.storage import Storage

FLAGS = ("showing.daily", "showing.setup")  # plain texts, which said what the tab was showing


async def take_over(storage: Storage) -> None:
    """Move any such copies from the tab's store to the device's. The tab shows what it did."""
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
            copies[name] = text
    await adopt(storage, copies, "conflict")

    for name in *work, *FLAGS:
        await tab.write(name, "")
    showing = Showing(await storage.open(SHOWING))
    for what, shown_id in shown.items():
        showing.set(what, shown_id)
