"""What the page keeps across reloads, and how each record is checked as it is read back."""

import json
from collections.abc import Callable
from dataclasses import asdict

from engine import Puzzle, WordList, read_puzzle
from ui.phrases import Phrase
from ui.records import Record, Shelf, load, load_all, store
from ui.results import Result, result_from
from ui.round import Round
from ui.settings import Settings, read_settings

SINCE_2 = {"aided": bool, "undone": str, "call": str, "result": str}  # a game's newer fields


class Saved:
    """Records on the tab's own shelf and, if there is one, on the device's, which outlasts it."""

    def __init__(self, tab: Shelf, device: Shelf | None, tell: Callable[[Phrase], None]) -> None:
        self._shelves = [tab, device] if device else [tab]
        self._tell = tell

    def settings(self) -> Settings | None:
        return load(self._shelves, "settings", settings_from, self._tell)

    def round(self) -> Round | None:
        return load(self._shelves, "game", round_from, self._tell)

    def keep_settings(self, settings: Settings) -> None:
        store(self._shelves, "settings", settings=settings.texts())

    def keep_round(self, current: Round) -> None:
        """A reload shows a finished game's result, but a new visit starts afresh."""
        texts, game = current.settings.texts(), current.game
        shelves = self._shelves if game.status == "playing" else self._shelves[:1]
        fields = {"settings": texts, "moves": "".join(game.guessed), "pattern": game.pattern}
        store(shelves, "game", **fields, **{name: getattr(current, name) for name in SINCE_2})
        for shelf in self._shelves[len(shelves) :]:
            if json.dumps(texts) in (shelf.read("game") or ""):  # and not another tab's game
                shelf.remove("game")


class Results:
    """Finished games, which go to the device's shelf whichever way the page was opened."""

    def __init__(self, device: Shelf, tell: Callable[[Phrase], None]) -> None:
        self._device, self._tell = device, tell

    def all(self) -> list[Result]:
        return list(load_all(self._device, "result", result_from, self._tell).values())

    def keep(self, name: str, result: Result) -> bool:
        return store([self._device], f"result.{name}", **asdict(result))


def learned_from(record: Record) -> dict[str, int]:
    words: dict[str, int] = record["words"]
    if not all(w.isalpha() and type(times) is int and times > 0 for w, times in words.items()):
        raise ValueError("these are not words with counts")
    return words


def puzzle_from(words: WordList, record: Record) -> Puzzle:
    pattern, moves = record["pattern"], record["moves"]
    checked = read_puzzle(words, pattern, "".join(c for c in moves if c not in pattern))
    if not pattern or checked.pattern != pattern or sorted(checked.guessed) != sorted(moves):
        raise ValueError("the moves do not lead to the pattern")
    return Puzzle(words, pattern, tuple(moves))


def settings_from(record: Record) -> Settings:
    settings, refused = read_settings(record["settings"])
    if refused:
        raise ValueError(f"bad settings: {refused}")
    return settings


def round_from(record: Record) -> Round:
    settings = settings_from(record)
    game = settings.game(record["moves"])
    if ("".join(game.guessed), game.pattern) != (record["moves"], record["pattern"]):
        raise ValueError("the moves do not lead to the game that the player saw")
    extras = {name: record[name] for name in SINCE_2 if record["version"] >= 2}
    if not all(isinstance(value, SINCE_2[name]) for name, value in extras.items()):
        raise ValueError("a field is of the wrong type")
    return Round(settings, game, **extras)
