"""The settings and the game, kept across reloads. docs/storage.md describes the records."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, Protocol, TypeVar

from engine import Game
from ui.phrases import Phrase
from ui.settings import Settings, read_settings

VERSION = 1

Record = dict[str, Any]
T = TypeVar("T")


class Shelf(Protocol):
    """Named texts. A shelf that the browser has blocked is always empty."""

    def read(self, name: str) -> str | None: ...
    def write(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...


class Round(NamedTuple):
    """A game, with the settings that it was started from."""

    settings: Settings
    game: Game


class Saved:
    """Records on the tab's own shelf and, if there is one, on the device's, which outlasts it."""

    def __init__(self, tab: Shelf, device: Shelf | None, tell: Callable[[Phrase], None]) -> None:
        self._shelves = [tab, device] if device else [tab]
        self._device = device
        self._tell = tell

    def settings(self) -> Settings | None:
        return self._load("settings", _settings_from)

    def round(self) -> Round | None:
        return self._load("game", _round_from)

    def keep_settings(self, settings: Settings) -> None:
        self._store("settings", {"settings": settings.texts()})

    def keep_round(self, current: Round) -> None:
        settings, game = current
        moves = "".join(game.guessed)
        self._store("game", {"settings": settings.texts(), "moves": moves, "pattern": game.pattern})
        if self._device and game.status != "playing":
            self._device.remove("game")  # a reload shows the result, but a new visit starts afresh

    def _store(self, name: str, record: Record) -> None:
        for shelf in self._shelves:
            shelf.write(name, json.dumps({"version": VERSION, **record}))

    def _load(self, name: str, build: Callable[[Record], T]) -> T | None:
        """The first record of this name that can be read. Any that cannot is set aside."""
        found = []
        for shelf in self._shelves:
            if (text := shelf.read(name)) is not None:
                try:
                    found.append(build(_parse(text)))
                except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                    _set_aside(shelf, name, text)
                    self._tell(Phrase(f"notice.{name}"))
        return found[0] if found else None


def _parse(text: str) -> Record:
    record: Record = json.loads(text)
    if record["version"] != VERSION:
        raise ValueError("the record is from another release")
    return record


def _settings_from(record: Record) -> Settings:
    settings, refused = read_settings(record["settings"])
    if refused:
        raise ValueError(f"bad settings: {refused}")
    return settings


def _round_from(record: Record) -> Round:
    settings = _settings_from(record)
    game = settings.game(record["moves"])
    if ("".join(game.guessed), game.pattern) != (record["moves"], record["pattern"]):
        raise ValueError("the moves do not lead to the game that the player saw")
    return Round(settings, game)


def _set_aside(shelf: Shelf, name: str, text: str) -> None:
    """Move a record to a name that nothing writes over."""
    names = (f"{name}.unreadable.{n}" for n in count(1))
    free = next(other for other in names if shelf.read(other) is None)
    shelf.remove(name)
    shelf.write(free, text)
