"""A game's settings, parsed from the strings in a form, a link or a saved record."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from datetime import date
from typing import Any, NamedTuple

from engine import (
    COSTS,
    LEVELS,
    LISTS,
    TIES,
    BadInput,
    Game,
    Rules,
    daily_puzzle,
    ladder_game,
    new_game,
)
from engine.deals.daily import FIRST_DEAL, DailyDeal, deal_of
from engine.deals.small_puzzles import small_puzzle
from engine.index import masked
from ui.model import word_lists
from ui.model.formats import parse_whole_number, spans
from ui.model.players import OPPONENTS, Opponent
from ui.platform.phrase import Phrase

SEEDS = 1_000_000  # a new game gets a random seed below this


class SettingKind(NamedTuple):
    """The values that a setting takes: one of `choices`, or if there are none, a whole number."""

    choices: Collection[str] = ()
    least: int = 0  # the minimum, for a number
    is_explained: bool = False  # the set-up shows the phrase <name>.<choice>.about below its menu
    needs_a_host: bool = False  # it makes no difference where the word is fixed from the start

    def read(self, text: str) -> str | int | None:
        """Parse a string. Returns None if it is not a valid value."""
        if self.choices:
            choice = text.strip().lower()
            return choice if choice in self.choices else None
        typed = parse_whole_number(text)
        return typed if typed is not None and typed >= self.least else None


def setting(default: str | int, kind: SettingKind) -> Any:
    """Declare a field of `Settings` with its default and its kind."""
    return field(default=default, metadata={"kind": kind})


@dataclass(frozen=True)
class Settings:
    """The table of settings. Each is named as in a link.

    One that the engine's `Rules` also has is a rule. A rule gets a field, labelled by the phrase
    field.<name>, in the set-up, Watch, the Lab and Teach. Add a new one at the end.
    """

    words: str = "full"
    length: int = setting(7, SettingKind(least=1))
    guesses: int = setting(16, SettingKind(least=1))
    cost: str = setting("every", SettingKind(COSTS))
    host: str = setting("greedy", SettingKind(OPPONENTS, is_explained=True))
    ties: str = setting("fewest", SettingKind(TIES, is_explained=True, needs_a_host=True))
    count: str = setting("0", SettingKind(("0", "1")))
    seed: int = setting(0, SettingKind(least=0))
    daily: str = ""  # a date; its puzzle overrides all the other settings
    small: str = ""  # "1" asks for that date's small puzzle, even if the date has a deal
    level: int | None = None  # of the ladder; it overrides all but the seed
    answers: str = ""  # the last pattern from a student's host, which replays without its code

    @property
    def rules(self) -> Rules:
        """The settings that the engine calls rules."""
        return Rules(**{name: getattr(self, name) for name in RULES})

    @property
    def is_dealt(self) -> bool:
        """Whether the words and rules are preset, as in a daily puzzle or a level."""
        return bool(self.daily or self.level)

    @property
    def daily_deal(self) -> DailyDeal | None:
        """The deal, if this is a daily puzzle whose words are hidden."""
        if self.daily < str(FIRST_DEAL) or self.small:
            return None
        return deal_of(date.fromisoformat(self.daily))

    @property
    def day(self) -> str:
        """The date for which this game counts as the daily puzzle, or ""."""
        return counted_day(self.daily, bool(self.small))

    @property
    def is_hidden_deal(self) -> bool:
        """Whether this is a level, or a daily puzzle whose words are hidden."""
        return bool(self.level or self.daily_deal)

    @property
    def is_small_puzzle(self) -> bool:
        """Whether this is a daily puzzle whose few words are shown."""
        return bool(self.daily) and not self.daily_deal

    @property
    def opponent(self) -> Opponent:
        """The entry for `host` in the table of opponents."""
        return OPPONENTS[self.host]

    @property
    def lengths(self) -> tuple[int, ...]:
        """The word lengths in the chosen list."""
        return word_lists.named(self.words).lengths

    def texts(self) -> dict[str, str]:
        """The settings as strings, which `read_settings` can parse."""
        return {name: str(value) for name, value in vars(self).items() if value not in ("", None)}

    def link(self) -> dict[str, str]:
        """The fewest link parameters that start this game at once."""
        if self.daily:
            return {"daily": self.daily} | ({"small": "1"} if self.small else {})
        if self.level:
            return {"level": str(self.level), "seed": str(self.seed)}
        texts = self.texts()
        if not self.opponent.uses_seed:
            del texts["seed"]
        return {
            name: text
            for name, text in texts.items()
            if name in START_A_GAME or text != DEFAULTS.get(name)
        }

    def game(self, moves: Iterable[str] = ()) -> Game:
        """A game with these settings, after each of `moves` that can be played."""
        if self.daily:
            puzzle = small_puzzle if self.small else daily_puzzle
            game = puzzle(date.fromisoformat(self.daily))
        elif self.level:
            game = ladder_game(self.level, self.seed)
        else:
            host = self.opponent.host(self.seed)
            game = new_game(word_lists.named(self.words), self.rules, host, self.seed)
        for move in moves:
            with suppress(BadInput):
                game = self.after(game, move)
        return game

    def after(self, game: Game, letter: str) -> Game:
        """The game after one more guess. Raises `BadInput` if the guess cannot be played."""
        if self.opponent.runs_code:
            return game.answered(
                letter, masked(game.words.as_keys(self.answers), (*game.guessed, letter))
            )
        return game.guess(letter)


NAMES = tuple(each.name for each in fields(Settings))
KINDS: dict[str, SettingKind] = {
    each.name: each.metadata["kind"] for each in fields(Settings) if each.metadata
}
RULES = tuple(each.name for each in fields(Rules))
DEFAULTS = Settings().texts()
START_A_GAME = ("length", "guesses")  # a link with both of these skips the set-up


def counted_day(daily: str, is_small: bool) -> str:
    """A puzzle's date, unless it is a small puzzle of a day that has a deal: that is an extra."""
    return "" if is_small and daily >= str(FIRST_DEAL) else daily


def read_settings(texts: Mapping[str, str]) -> tuple[Settings, list[str]]:
    """Parse settings, with defaults for invalid values. Also returns the invalid names.

    >>> settings, refused = read_settings({"words": "nine", "guesses": " ７ ", "host": "nobody"})
    >>> settings.length, settings.guesses, settings.host, refused
    (4, 7, 'greedy', ['host'])
    """
    accepted = read_values(texts)
    if words := _list_name(texts.get("words", "")):
        accepted["words"] = words
    if "answers" in texts and OPPONENTS[accepted.get("host", Settings.host)].runs_code:
        accepted["answers"] = texts["answers"].strip().lower()
    if day := _day(texts.get("daily", "")):
        accepted["daily"] = day
        if texts.get("small") == "1":
            accepted["small"] = "1" if day >= str(FIRST_DEAL) else ""
    if (level := parse_whole_number(texts.get("level", ""))) in range(1, len(LEVELS) + 1):
        accepted["level"] = level
    lengths = word_lists.named(words or Settings.words).lengths
    if accepted.get("length") not in lengths:
        accepted.pop("length", None)

    refused = [name for name in texts if name in NAMES and name not in accepted]
    if day:
        return Settings(daily=day, small=accepted.get("small", "")), refused
    if "level" in accepted:
        return Settings(level=level, seed=accepted.get("seed", Settings.seed)), refused
    accepted.setdefault("length", nearest(lengths, Settings.length))
    return Settings(**accepted), refused


def read_values(texts: Mapping[str, str]) -> dict[str, Any]:
    """Parse the settings that have a `SettingKind`, leaving out missing or invalid ones."""
    values = {name: kind.read(texts.get(name, "")) for name, kind in KINDS.items()}
    return {name: value for name, value in values.items() if value is not None}


def error_for(name: str, lengths: tuple[int, ...]) -> Phrase:
    """The error message for an invalid setting. `lengths` are the list's word lengths."""
    if name == "words":
        return Phrase("lists.elsewhere")
    if name == "length":
        return Phrase("setup.bad.length", lengths=spans(lengths))
    if name in RULES and not KINDS[name].choices:
        return Phrase(f"setup.bad.{name}")
    return Phrase("lab.bad.choice")


def nearest(lengths: Iterable[int], wanted: int) -> int:
    """The length that is closest to the wanted one."""
    return min(lengths, key=lambda length: abs(length - wanted))


def _list_name(text: str) -> str | None:
    """The normalized name of a word list, or None if there is no such list."""
    name = text.strip()
    if name.lower() in LISTS:
        return name.lower()
    try:
        word_lists.named(name)
    except BadInput:
        return None
    return name


def _day(text: str) -> str | None:
    """Parse a date, "today" or "1" into YYYY-MM-DD. Returns None if it is invalid."""
    text = text.strip().lower()
    try:
        return str(date.today() if text in ("1", "today") else date.fromisoformat(text))
    except ValueError:
        return None
