"""Records that are too long for the other stores, such as a class's programs and their marks.

They follow the rules of `records`, but are kept in the database, and are in no backup.
"""

from collections.abc import Callable

from ui.platform import stores
from ui.platform.phrase import Phrase
from ui.storage import records
from ui.storage.records import ASIDE, KINDS, UNREADABLE, Record, T, Tell, kind_of


async def save(name: str, /, **fields: object) -> bool:
    """Write a record, and return whether that worked."""
    stores.device().protect()
    return bool(await stores.database().write(name, records.text_of(name, fields)))


async def load(name: str, build: Callable[[Record], T], tell: Tell) -> T | None:
    """What `build` makes of a record, if there is one. One that cannot be read is set aside."""
    database = stores.database()
    if not (text := await database.read(name)):
        return None
    try:
        return build(records.parse(text, KINDS[kind_of(name)].version))
    except UNREADABLE:
        copies = 1
        while await database.read(f"{name}.{ASIDE}.{copies}"):
            copies += 1
        if await database.write(f"{name}.{ASIDE}.{copies}", text):
            await database.remove(name)
        tell(Phrase(f"notice.{kind_of(name)}"))
        return None


async def remove(name: str) -> None:
    """Forget a record."""
    await stores.database().remove(name)
