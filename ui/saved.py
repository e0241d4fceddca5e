"""The settings and the game, kept across reloads. docs/storage.md describes the records."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, Protocol, TypeVar

from engine import Game
from ui.phrases import Phrase
from ui.settings import Settings, read_settings

VERSION = 1
MOST_BRACKETS = 50  # in the browser, very deep JSON kills Python instead of raising an error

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
        for shelf in self._shelves:
            shelf.write("settings", _text(settings))

    def keep_round(self, current: Round) -> None:
        """A reload shows a finished game's result, but a new visit starts afresh."""
        settings, game = current
        text = _text(settings, moves="".join(game.guessed), pattern=game.pattern)
        for shelf in self._shelves:
            if game.status == "playing" or shelf is not self._device:
                shelf.write("game", text)
            elif json.dumps(settings.texts()) in (shelf.read("game") or ""):  # not another tab's
                shelf.remove("game")

    def _load(self, name: str, build: Callable[[Record], T]) -> T | None:
        """The first record of this name that can be read. Any that cannot is set aside."""
        texts = [(shelf, text) for shelf in self._shelves if (text := shelf.read(name)) is not None]
        found = []
        for shelf, text in texts:
            try:
                found.append(build(_parse(text)))
            except (ValueError, LookupError, TypeError, AttributeError):
                _set_aside(shelf, name, text)
        if texts and not found:
            self._tell(Phrase(f"notice.{name}"))
        return found[0] if found else None


def _text(settings: Settings, **fields: str) -> str:
    return json.dumps({"version": VERSION, "settings": settings.texts(), **fields})


def _parse(text: str) -> Record:
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        raise ValueError("the record is nested too deeply")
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
