"""What the page keeps across reloads, and how each record is checked as it is read back."""

from collections.abc import Callable
from dataclasses import asdict

from engine import Puzzle, WordList, read_puzzle
from ui.phrases import Phrase
from ui.records import Record, Shelf, load, load_all, store
from ui.results import Result, result_from
from ui.round import Round
from ui.settings import Settings, read_settings

DAILY, SHOWING_DAILY = "game.daily", "showing.daily"
SINCE_2 = {"aided": bool, "undone": str, "call": str, "result": str}  # a game's newer fields


class Saved:
    """Records on the tab's own shelf and, if there is one, on the device's, which outlasts it."""

    def __init__(self, tab: Shelf, device: Shelf | None, tell: Callable[[Phrase], None]) -> None:
        self._shelves = [tab, device] if device else [tab]
        self._tell = tell

    def settings(self) -> Settings | None:
        return load(self._shelves, "settings", settings_from, self._tell)

    def round(self, name: str = "game") -> Round | None:
        return load(self._shelves, name, round_from, self._tell)

    def unfinished(self) -> Round | None:
        """The tab's game if it is still going on, or else the device's."""
        games = (load([shelf], "game", round_from, self._tell) for shelf in self._shelves)
        return next((found for found in games if found and found.game.status == "playing"), None)

    def showing(self) -> Round | None:
        """The round that this tab was showing, or else the game that was last played."""
        return self.round(DAILY if self._shelves[0].read(SHOWING_DAILY) else "game")

    def keep_settings(self, settings: Settings) -> None:
        store(self._shelves, "settings", settings=settings.texts())

    def keep_round(self, current: Round) -> None:
        """A reload shows a finished game's result, but a new visit starts afresh.

        The daily puzzle has a record of its own, so it and another game never displace each other.
        """
        (tab, *devices), game = self._shelves, current.game
        name = DAILY if current.settings.daily else "game"
        is_kept = name == DAILY or game.status == "playing"
        before = None if is_kept else tab.read("game")
        fields = {field: getattr(current, field) for field in SINCE_2}
        fields |= {"moves": "".join(game.guessed), "pattern": game.pattern}
        store(
            self._shelves if is_kept else [tab], name, settings=current.settings.texts(), **fields
        )
        if bool(tab.read(SHOWING_DAILY)) != (name == DAILY):
            tab.write(SHOWING_DAILY, "yes" if name == DAILY else "")
        for device in devices:
            if not is_kept and device.read("game") == before:  # and not another tab's game
                device.remove("game")


class Results:
    """Finished games, which go to the device's shelf whichever way the page was opened."""

    def __init__(self, device: Shelf, tell: Callable[[Phrase], None]) -> None:
        self._device, self._tell = device, tell

    def all(self) -> list[Result]:
        return list(load_all(self._device, "result", result_from, self._tell).values())

    def has(self, name: str) -> bool:
        return self._device.read(f"result.{name}") is not None

    def keep(self, name: str, result: Result) -> bool:
        return store([self._device], f"result.{name}", **asdict(result))


def learned_from(record: Record) -> dict[str, int]:
    words: dict[str, int] = record["words"]
    if not all(w.isalpha() and type(times) is int and times > 0 for w, times in words.items()):
        raise ValueError("these are not words with counts")
    return words


def strategy_from(record: Record) -> str:
    code: str = record["code"]
    code.encode()  # it must be text
    return code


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
