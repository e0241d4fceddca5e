"""The table of the Lab's fields. Each is a link parameter too, labelled by the phrase field.<name>.

The word list and the rules of the game are fields as well, but `Settings` declares those.
"""

from collections.abc import Callable
from typing import NamedTuple

from ui.model.formats import parse_whole_number
from ui.model.players import GUESSERS, OPPONENTS
from ui.model.settings import DEFAULTS as SETTINGS_DEFAULTS
from ui.model.settings import RULES
from ui.platform.phrase import Phrase

MOST_GAMES = 10_000_000
MOST_IN_A_MATCH = 99
LARGEST_SEED = 10**12

ALL_GUESSERS = tuple(GUESSERS)
DETERMINISTIC_GUESSERS = tuple(name for name, guesser in GUESSERS.items() if not guesser.is_random)
ALL_HOSTS = tuple(name for name, opponent in OPPONENTS.items() if not opponent.is_mystery)


class PlayersField(NamedTuple):
    """A field that chooses guessers or hosts: one from a menu, or several from a checklist."""

    default: str
    choices: tuple[str, ...]
    is_hosts: bool = False
    is_checklist: bool = False

    @property
    def fault(self) -> Phrase:
        """The error message for an invalid choice."""
        return Phrase("lab.bad.hosts" if self.is_hosts else "lab.bad.guessers")

    @property
    def group(self) -> str:
        """The prefix of the phrase keys that name the choices."""
        return "host" if self.is_hosts else "guesser"

    def title(self, name: str) -> Phrase:
        """The display name of one of the choices."""
        return Phrase(f"{self.group}.{name}")

    def read(self, text: str) -> tuple[str, ...] | None:
        """The names in a text, in the order of `choices`, or None if they are not allowed."""
        chosen = {name.strip() for name in text.split(",")} if self.is_checklist else {text}
        if not chosen.issubset(self.choices):
            return None
        return tuple(name for name in self.choices if name in chosen)


class NumberField(NamedTuple):
    """A field that a number is typed into."""

    default: str
    read: Callable[[str], float | None]  # gives None if the text is not allowed
    fault: Phrase
    keyboard: str = "numeric"  # the one that a phone shows


def _whole_number_field(default: str, allowed: range, fault_key: str) -> NumberField:
    def read(text: str) -> int | None:
        typed = parse_whole_number(text)
        return typed if typed is not None and typed in allowed else None

    return NumberField(default, read, Phrase(fault_key, most=f"{allowed[-1]:,}"))


def _read_probability(text: str) -> float | None:
    """Parse a number from 0 to 1, such as "0.65", "0,65" or "65%". None if it is invalid."""
    try:
        value = float(text.removesuffix("%").replace(",", ".").replace("。", "."))
    except ValueError:
        return None
    if text.endswith("%"):
        value /= 100
    return value if 0 <= value <= 1 else None


PLAYER_FIELDS = {
    "guessers": PlayersField("random,fixed,frequency", ALL_GUESSERS, is_checklist=True),
    "guesser": PlayersField("frequency", ALL_GUESSERS),
    "player": PlayersField("frequency", DETERMINISTIC_GUESSERS),
    "hosts": PlayersField("honest,greedy", ALL_HOSTS, is_hosts=True, is_checklist=True),
    "rivals": PlayersField("honest,greedy,perfect", ALL_HOSTS, is_hosts=True, is_checklist=True),
}
NUMBER_FIELDS = {
    "a": NumberField("0.65", _read_probability, Phrase("lab.bad.chance"), "decimal"),
    "b": NumberField("0.6", _read_probability, Phrase("lab.bad.chance"), "decimal"),
    "best": _whole_number_field("1", range(1, MOST_IN_A_MATCH + 1, 2), "lab.bad.best"),
    "games": _whole_number_field("1000", range(1, MOST_GAMES + 1), "lab.bad.games"),
    "seed": _whole_number_field("1", range(LARGEST_SEED + 1), "lab.bad.seed"),
}
FIELDS: dict[str, PlayersField | NumberField] = {**PLAYER_FIELDS, **NUMBER_FIELDS}

GAME_FIELDS = ("words", *RULES)
DEFAULTS = {
    "experiment": "wins",
    **{name: field.default for name, field in FIELDS.items()},
    **{name: SETTINGS_DEFAULTS[name] for name in RULES},
    "words": "common",
    "guesses": "12",
}
