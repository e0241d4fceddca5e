"""The settings and the game in progress, kept across reloads and visits."""

from contextlib import suppress
from dataclasses import replace

from engine import BadInput
from ui.model.round import Round
from ui.model.settings import Settings, read_settings
from ui.platform.stores import Store
from ui.storage import records
from ui.storage.records import Record, Tell

GAME = "game"
DAILY = "game.daily"  # a record of its own, so that it and another game never displace each other
SHOWING_DAILY = "showing.daily"  # not empty while the tab is showing the daily puzzle
SHOWING_SETUP = "showing.setup"  # likewise, for the first screen
STORY = {"aided": bool, "undone": str, "call": str, "name": str, "began": str, "is_counted": bool}


class SavedGames:
    """Records in the tab's store and, if one is given, in the device's. The tab's come first."""

    def __init__(self, tab: Store, device: Store | None, tell: Tell) -> None:
        self._tab, self._device, self._tell = tab, device, tell
        self._stores = [tab, device] if device else [tab]

    def settings(self) -> Settings | None:
        """What the set-up last held."""
        return records.load(self._stores, "settings", settings_from, self._tell)

    def round(self, name: str = GAME) -> Round | None:
        """The last game, or with `DAILY` the last daily puzzle."""
        return records.load(self._stores, name, round_from, self._tell)

    def showing(self) -> Round | None:
        """The round that this tab was showing, or else the game that was last played."""
        return self.round(DAILY if self._tab.read(SHOWING_DAILY) else GAME)

    def is_showing_setup(self) -> bool:
        """Whether this tab was showing the first screen, and no game."""
        return bool(self._tab.read(SHOWING_SETUP))

    def unfinished(self) -> Round | None:
        """The tab's game if it is still going on, or else the device's."""
        for store in self._stores:
            found = records.load([store], GAME, round_from, self._tell)
            if found and not found.is_over:
                return found
        return None

    def keep_settings(self, settings: Settings) -> None:
        """Save what the set-up holds."""
        records.save(self._stores, "settings", settings=settings.texts())

    def keep_setup_showing(self) -> None:
        """Have a reload show the first screen."""
        self._mark(SHOWING_SETUP, True)

    def keep_round(self, current: Round) -> None:
        """Save a round. If it is over, a reload shows its result, but a new visit starts afresh."""
        day = current.settings.daily
        is_daily = bool(day) and current.began <= day  # a past puzzle must not displace today's
        if is_daily or not current.is_over:
            records.save(self._stores, DAILY if is_daily else GAME, **_fields_of(current))
        else:
            self._drop_from_device(current)
            records.save([self._tab], GAME, **_fields_of(current))
        self._mark(SHOWING_DAILY, is_daily)
        self._mark(SHOWING_SETUP, False)

    def _mark(self, name: str, is_set: bool) -> None:
        if bool(self._tab.read(name)) != is_set:  # a browser limits how often a tab may write
            self._tab.write(name, "yes" if is_set else "")

    def _drop_from_device(self, finished: Round) -> None:
        """Remove a round from the device, but not any other that is waiting there."""
        if self._device:
            name = records.load([self._device], GAME, lambda saved: saved.get("name"), self._tell)
            if name == finished.name:
                self._device.remove(GAME)


def settings_from(record: Record) -> Settings:
    """The settings in a record of settings or of a game."""
    settings, refused = read_settings(record["settings"])
    if refused:
        raise ValueError(f"bad settings: {refused}")
    return settings


def round_from(record: Record) -> Round:
    """The round in a record of a game, found by playing its moves again."""
    record, settings = _as_version_3(record), settings_from(record)
    current = Round(settings, settings.game(record["moves"]), **records.check_types(record, STORY))
    if record["played_on"] and current.can_play_on:
        current = current.played_on()
        for letter in record["moves"][len(current.game.guessed) :]:
            with suppress(BadInput):
                current = replace(current, game=current.game.guess(letter))
    game = current.game
    is_as_saved = ("".join(game.guessed), game.pattern) == (record["moves"], record["pattern"])
    # Up to version 3, a final form such as ς had a key of its own, so such a game may differ now.
    had_other_keys = record["version"] <= 3 and game.words.letters != game.words.alphabet
    if not is_as_saved and not had_other_keys:
        raise ValueError("the moves do not lead to the game that the player saw")
    return current


def _as_version_3(record: Record) -> Record:
    """A record of a game, with the fields that its own version lacks."""
    if record["version"] == 1:
        record = record | {"aided": False, "undone": "", "call": "", "result": ""}
    if record["version"] <= 2:
        name = record["result"]  # which it got only when it ended
        began = record["settings"].get("daily", "")
        record = record | {
            "name": name,
            "is_counted": bool(name),
            "began": began,
            "played_on": False,
        }
    return record


def _fields_of(current: Round) -> Record:
    return {
        "settings": current.settings.texts(),
        **{name: getattr(current, name) for name in STORY},
        "played_on": current.loss is not None,
        "moves": "".join(current.game.guessed),
        "pattern": current.game.pattern,
    }
