"""The settings of one run of an experiment, parsed from a form, a link or a saved record."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.words.alphabets import normal_form
from ui.model.lab.fields import DEFAULTS, FIELDS, GAME_FIELDS, NUMBER_FIELDS, PLAYER_FIELDS
from ui.model.players import GUESSERS, OPPONENTS
from ui.model.settings import Settings, error_for, read_settings
from ui.platform.phrase import Phrase

Faults = dict[str, Phrase]  # what is wrong with each field that is wrong


class Plan(NamedTuple):
    """An experiment with the texts of its fields, all of which have been checked."""

    texts: dict[str, str]  # "experiment", and only the fields that this experiment has

    @property
    def experiment(self) -> str:
        """The experiment's name."""
        return self.texts["experiment"]

    @property
    def settings(self) -> Settings:
        """The word list and the rules."""
        texts = {name: self.texts.get(name, DEFAULTS[name]) for name in GAME_FIELDS}
        return read_settings(texts)[0]

    @property
    def guessers(self) -> list[str]:
        """The names of the guessers that take part."""
        return self._players(is_hosts=False)

    @property
    def hosts(self) -> list[str]:
        """The names of the hosts that take part."""
        return self._players(is_hosts=True)

    @property
    def games(self) -> int:
        """How many games each pairing plays."""
        return int(self.number("games"))

    @property
    def seed(self) -> int:
        """The run's seed, from which each game's seed is derived."""
        return int(self.number("seed"))

    @property
    def runs_code(self) -> bool:
        """Whether a student's code takes part."""
        as_guesser = any(GUESSERS[name].runs_code for name in self.guessers)
        return as_guesser or any(OPPONENTS[name].runs_code for name in self.hosts)

    def number(self, name: str) -> float:
        """The number in one of the fields."""
        value = NUMBER_FIELDS[name].read(self.texts[name])
        if value is None:
            raise ValueError(f"the plan's {name} has not been checked")
        return value

    def _players(self, is_hosts: bool) -> list[str]:
        names: list[str] = []
        for name, field in PLAYER_FIELDS.items():
            if name in self.texts and field.is_hosts == is_hosts:
                names += field.read(self.texts[name]) or ()
        return names


def read_fields(names: Sequence[str], given: Mapping[str, str]) -> tuple[dict[str, str], Faults]:
    """Validate the named fields. Each invalid one gets its default, and an entry in the faults."""
    texts, faults = _read_game_fields(given) if "words" in names else ({}, {})
    for name in names:
        if name in FIELDS:
            texts[name] = normal_form(given.get(name, DEFAULTS[name])).strip()
            if FIELDS[name].read(texts[name]) is None:
                texts[name], faults[name] = DEFAULTS[name], FIELDS[name].fault
    return (
        {name: texts[name] for name in names},
        {name: faults[name] for name in names if name in faults},
    )


def _read_game_fields(given: Mapping[str, str]) -> tuple[dict[str, str], Faults]:
    """As `read_fields`, for the word list and the rules, which have to be read together."""
    settings, refused = read_settings(
        {name: given.get(name, DEFAULTS[name]) for name in GAME_FIELDS}
    )
    texts = settings.texts()
    if "guesses" in refused:
        texts["guesses"] = DEFAULTS["guesses"]  # the Lab's default is not the game's
    return texts, {name: error_for(name, settings.lengths) for name in refused}
