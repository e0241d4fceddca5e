"""The set-up's settings, and a record for each game. No game takes another's place."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from time import time

from engine import BadInput
from ui.model.round import Round
from ui.model.settings import Settings, counted_day, read_settings
from ui.storage.kinds import GAME, RESUME, SETTINGS, SHOWING
from ui.storage.records import Records
from ui.storage.showing import Showing
from ui.storage.storage import Storage
from ui.storage.upgrades import Record

# The fields of a `Round` that are stored as they are.
STORY = ("aided", "undone", "line", "line_start", "call", "name", "began", "is_counted")
A_DAY = 24 * 60 * 60 * 1000  # milliseconds


class SavedGames:
    """The games on this device. Two tabs that show the same one follow each other's moves."""

    def __init__(
        self, games: Records, settings: Records, showing: Showing, resume: Records | None
    ) -> None:
        self.games, self.settings_record = games, settings
        self._showing, self._resume = showing, resume
        self._shown_here = {showing.get("game")}  # the ids of this tab's games

    @staticmethod
    async def open(storage: Storage, is_linked: bool) -> SavedGames:
        """A linked page has its own settings, and leaves alone the game that a visit resumes."""
        games, showing = await storage.open(GAME), Showing(await storage.open(SHOWING))
        if is_linked:
            return SavedGames(games, await storage.open_in(storage.tab, SETTINGS), showing, None)
        return SavedGames(games, await storage.open(SETTINGS), showing, await storage.open(RESUME))

    def settings(self) -> Settings | None:
        """What the set-up last held."""
        return self.settings_record.get("", settings_from)

    def keep_settings(self, settings: Settings) -> None:
        """Save what the set-up holds."""
        self.settings_record.put("", settings=settings.texts())

    def round(self, game_id: str) -> Round | None:
        """One of the games. Raises `NotHereYet`."""
        return self.games.get(game_id, round_from)

    def id_of(self, round_name: str) -> str:
        """The id of a round's record: the round's name, unless it was saved before version 5."""
        old = {i: self._all().get(i, {}) for i in ("", "daily") if self.games.text(i)}
        return next((i for i in old if old[i].get("name") == round_name), round_name)

    def to_show(self) -> Round | None:
        """The round that this tab was showing or, on a new visit, the one that was last played."""
        game_id = self._showing.get("game")
        if game_id is None:
            game_id = self._resumed_id()
        return None if game_id is None else self.round(game_id)

    def is_showing_setup(self) -> bool:
        """Whether this tab was showing the first screen, and no game."""
        return self._showing.get("panel") == "setup"

    def keep_setup_showing(self) -> None:
        """Have a reload show the first screen."""
        self._showing.set("panel", "setup")

    def unfinished(self) -> dict[str, Record]:
        """The games that there is a reason to go back to, by id, the latest first."""
        latest = self._showing.get("game"), self._resumed_id()
        return {
            game_id: record
            for game_id, record in sorted(self._all().items(), key=lambda pair: -pair[1]["saved"])
            if not record["is_over"]
            and (record["has_progress"] or game_id in latest)
            and (self._resume or game_id in self._shown_here)
        }

    def begun_on(self, day: str) -> str | None:
        """The id of the unfinished try at a daily puzzle that has got furthest, if there is one."""
        tries = {
            game_id: (len(record["moves"]), record["aided"])
            for game_id, record in self._all().items()
            if _day_of(record["settings"]) == day
            and record["has_progress"]
            and not record["is_over"]
        }
        return max(tries, key=tries.__getitem__, default=None)

    def keep_round(self, current: Round) -> None:
        """Save the round that is on the board."""
        game_id = self.id_of(current.name)
        self.games.put(game_id, **_fields_of(current))
        self._shown_here.add(game_id)
        self._showing.set("game", game_id)
        self._showing.set("panel", "board")
        is_latest = self._resumed_id() == game_id or not current.is_over
        if self._resume and is_latest and not current.settings.daily:
            self._resume.put("", id=None if current.is_over else game_id)

    def tidy(self) -> None:
        """Delete games that have been over for a day, or that were never played.

        Their results stay, and so does each daily puzzle that was played.
        """
        cutoff, resumed_id = time() * 1000 - A_DAY, self._resumed_id()
        spent = [
            game_id
            for game_id, record in self._all().items()
            if 0 < record["saved"] < cutoff
            and game_id not in (resumed_id, *self._shown_here)
            and (
                not record["has_progress"]
                or (record["is_over"] and "daily" not in record["settings"])
            )
        ]
        if spent:
            self.games.overwrite(dict.fromkeys(spent, ""))

    def _all(self) -> dict[str, Record]:
        return self.games.all(dict)

    def _resumed_id(self) -> str | None:
        """The id of the game that a new visit goes on with. Before version 5 that was always ""."""
        if not self._resume:
            return None
        record = self._resume.get("", dict) or {"id": ""}
        resumed_id: str | None = record["id"]
        return resumed_id


def settings_from(record: Record) -> Settings:
    """The settings in a record of settings or of a game."""
    settings, refused = read_settings(record["settings"])
    if refused:
        raise ValueError(f"bad settings: {refused}")
    return settings


def round_from(record: Record) -> Round:
    """The round in a record of a game, found by playing its moves again."""
    settings = settings_from(record)
    story = {name: record[name] for name in STORY}
    current = Round(settings, settings.game(record["moves"]), **story)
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
    if len(set(current.line) & set(game.words.alphabet)) < len(current.line):
        return replace(current, line="")  # it cannot be played, and Hint can find another
    return current


def _fields_of(current: Round) -> Record:
    return {
        "settings": current.settings.texts(),
        **{name: getattr(current, name) for name in STORY},
        "played_on": current.loss is not None,
        "moves": "".join(current.game.guessed),
        "pattern": current.game.pattern,
        "is_over": current.is_over,
        "has_progress": len(current.positions) > 1 or current.aided,
    }


def _day_of(settings: dict[str, str]) -> str:
    return counted_day(settings.get("daily", ""), "small" in settings)
