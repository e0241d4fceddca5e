"""What a player chooses before a game. The form, a link and a saved record all give it as text."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Any

from engine import (
    COSTS,
    HOSTS,
    LISTS,
    TIES,
    BadInput,
    Game,
    Rules,
    daily_puzzle,
    new_game,
)
from engine.index import masked
from ui import wordlists
from ui.phrases import Phrase, spans

MOST_DIGITS = 1000  # Python refuses to convert very long numbers, because it is slow
SEEDS = 1_000_000  # a new game draws one of so many
MYSTERY = "mystery"  # a host that is `honest` or `greedy`, by the seed
OWN = "own"  # a student's host or guesser

CHOICES: dict[str, Collection[str]] = {
    "cost": COSTS,
    "host": (*HOSTS, MYSTERY, OWN),
    "ties": TIES,
    "count": ("0", "1"),
}
LEAST = {"length": 1, "guesses": 1, "seed": 0}
NAMES = ("words", *CHOICES, *LEAST, "daily", "answers")


@dataclass(frozen=True)
class Settings:
    """The fields are named as in a link."""

    words: str = "full"
    length: int = 7
    guesses: int = 16
    cost: str = "every"
    host: str = "greedy"
    ties: str = "fewest"
    count: str = "0"
    seed: int = 0
    daily: str = ""  # a date; its puzzle stands in for all the rules above
    answers: str = ""  # the last pattern from a student's host, which replays without its code

    @property
    def lengths(self) -> tuple[int, ...]:
        """The lengths that the chosen list has."""
        return wordlists.named(self.words).lengths

    @property
    def uses_seed(self) -> bool:
        return self.host not in HOSTS or HOSTS[self.host].uses_seed

    def texts(self) -> dict[str, str]:
        """What `read_settings` turns back into these settings."""
        return {name: str(value) for name, value in vars(self).items() if value != ""}

    def link(self) -> dict[str, str]:
        """The fewest link parameters that start this game at once."""
        if self.daily:
            return {"daily": self.daily}
        usual = {**Settings().texts(), "length": None, "guesses": None}
        if not self.uses_seed:
            usual["seed"] = str(self.seed)
        return {name: text for name, text in self.texts().items() if text != usual.get(name)}

    def game(self, moves: Iterable[str] = ()) -> Game:
        """A game with these settings, after each of `moves` that can be played."""
        if self.daily:
            game = daily_puzzle(date.fromisoformat(self.daily))
        else:
            rules = Rules(self.length, self.guesses, self.cost, self.ties)
            secret = "honest" if Random(f"mystery {self.seed}").random() < 0.5 else "greedy"
            host = {MYSTERY: secret, OWN: "greedy"}.get(self.host, self.host)
            game = new_game(wordlists.named(self.words), rules, host, self.seed)
        for move in moves:
            with suppress(BadInput):
                game = self.after(game, move)
        return game

    def after(self, game: Game, move: str) -> Game:
        if self.host != OWN:
            return game.guess(move)
        return game.answered(move, masked(self.answers, (*game.guessed, move)))


def read_settings(texts: Mapping[str, str]) -> tuple[Settings, list[str]]:
    """Settings that can be played, and the names of the texts that gave way to a default.

    >>> settings, refused = read_settings({"words": "nine", "guesses": " ７ ", "host": "nobody"})
    >>> settings.length, settings.guesses, settings.host, refused
    (4, 7, 'greedy', ['host'])
    """
    given = {name: text.strip().lower() for name, text in texts.items()}
    chosen = {name: given[name] for name in CHOICES if given.get(name) in CHOICES[name]}
    numbers = {
        name: number
        for name, least in LEAST.items()
        if (number := whole_number(given.get(name, ""))) is not None and number >= least
    }
    with suppress(BadInput):
        words = given["words"] if given.get("words") in LISTS else texts.get("words", "").strip()
        wordlists.named(words)
        chosen["words"] = words
    if chosen.get("host") == OWN and "answers" in given:
        chosen["answers"] = given["answers"]
    lengths = wordlists.named(chosen.get("words", Settings.words)).lengths
    if numbers.get("length") not in lengths:
        numbers.pop("length", None)
    accepted: dict[str, Any] = chosen | numbers
    with suppress(ValueError):
        day = given.get("daily", "")
        accepted["daily"] = str(date.today() if day in ("1", "today") else date.fromisoformat(day))
    refused = [name for name in given if name in NAMES and name not in accepted]
    if "daily" in accepted:
        return Settings(daily=accepted["daily"]), refused
    return Settings(**{"length": nearest(lengths, Settings.length), **accepted}), refused


def complaints(settings: Settings) -> dict[str, Phrase]:
    """What to say if the text of a number or a list has been refused."""
    return {
        "words": Phrase("lists.elsewhere"),
        "length": Phrase("setup.bad.length", lengths=spans(settings.lengths)),
        "guesses": Phrase("setup.bad.guesses"),
    }


def whole_number(text: str) -> int | None:
    """The number that `text` spells in digits of any script, such as " 7 ", "７" or "1,000"."""
    digits = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.strip())
    return int(digits) if digits.isdecimal() and len(digits) <= MOST_DIGITS else None


def nearest(lengths: Iterable[int], wanted: int) -> int:
    return min(lengths, key=lambda length: abs(length - wanted))
