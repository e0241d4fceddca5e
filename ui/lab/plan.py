"""What an experiment is to do. The form, a link and a saved record all give it as text."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from engine import GUESSERS, HOSTS
from engine.guessers import USE_CHANCE
from engine.lab.racquetball import FEEBLEST
from engine.words import normal_form
from ui.phrases import Phrase
from ui.settings import OWN, Settings, complaints, read_settings, whole_number

LONGEST_RUN = 10_000_000
MOST_IN_A_MATCH = 99
LARGEST_SEED = 10**12

RULES = ("words", "length", "guesses", "cost")
FIELDS = {  # of each experiment
    "wins": ("guessers", "hosts", *RULES, "games", "seed"),
    "cheating": ("guesser", "rivals", *RULES, "games", "seed"),
    "hardest": ("player", *RULES),
    "racquetball": ("a", "b", "best", "games", "seed"),
}
ALLOWANCES = range(-9, 4)  # on the chart of guesses, around par
DEFAULTS = {
    "experiment": "wins",
    **{"guessers": "random,fixed,frequency", "hosts": "honest,greedy"},
    **{"guesser": "frequency", "rivals": "honest,greedy,perfect", "player": "frequency"},
    **{"words": "common", "length": "7", "guesses": "12", "cost": "every"},
    **{"a": "0.65", "b": "0.6", "best": "1", "games": "1000", "seed": "1"},
}
ALL_GUESSERS, ALL_HOSTS = (*GUESSERS, OWN), (*HOSTS, OWN)
PLAYERS = tuple(name for name in ALL_GUESSERS if name not in USE_CHANCE)


@dataclass(frozen=True)
class Plan:
    texts: dict[str, str]  # only those that the experiment uses
    experiment: str
    settings: Settings
    guessers: tuple[str, ...]
    hosts: tuple[str, ...]
    games: int
    seed: int
    chances: tuple[float, float]
    best_of: int

    @property
    def runs_own_code(self) -> bool:
        return OWN in self.guessers + self.hosts


def read_plan(given: Mapping[str, str]) -> tuple[Plan, dict[str, Phrase]]:
    """A plan that can be run, and what is wrong with each text that gave way to its default."""
    faults: dict[str, Phrase] = {}
    texts = dict(DEFAULTS)

    def value(name: str, parse: Callable[[str], Any], fault: Phrase) -> Any:
        text = normal_form(given.get(name, texts[name])).strip()
        if name != "experiment" and name not in FIELDS[texts["experiment"]]:
            return None
        if parse(text) is None:
            faults[name] = fault
        else:
            texts[name] = text
        return parse(texts[name])

    experiment = value("experiment", _one_of(FIELDS), Phrase("lab.bad.choice"))
    settings, refused = read_settings({name: given.get(name, texts[name]) for name in RULES})
    if "guesses" in refused:
        settings, _ = read_settings(settings.texts() | {"guesses": texts["guesses"]})
    texts |= {name: settings.texts()[name] for name in RULES}
    for name in set(refused) & set(FIELDS[experiment]):
        faults[name] = complaints(settings).get(name, Phrase("lab.bad.choice"))

    no_guesser, no_host = Phrase("lab.bad.guessers"), Phrase("lab.bad.hosts")
    guessers = value("guessers", _some_of(ALL_GUESSERS), no_guesser) or ()
    guesser = value("guesser", _one_of(ALL_GUESSERS), no_guesser)
    player = value("player", _one_of(PLAYERS), no_guesser)
    hosts = value("hosts", _some_of(ALL_HOSTS), no_host) or ()
    rivals = value("rivals", _some_of(ALL_HOSTS), no_host) or ()
    games = value("games", _within(range(1, LONGEST_RUN + 1)), _at_most("games", LONGEST_RUN))
    seed = value("seed", _within(range(LARGEST_SEED + 1)), _at_most("seed", LARGEST_SEED))
    best = value(
        "best", _within(range(1, MOST_IN_A_MATCH + 1, 2)), _at_most("best", MOST_IN_A_MATCH)
    )
    a, b = (value(name, _chance, Phrase("lab.bad.chance")) for name in "ab")
    if experiment == "racquetball" and a + b < FEEBLEST:
        return read_plan({**given, "a": DEFAULTS["a"]})[0], faults | {"a": Phrase("lab.bad.feeble")}

    used = {name: texts[name] for name in ("experiment", *FIELDS[experiment])}
    guessers += tuple(filter(None, (guesser, player)))
    return Plan(
        used, experiment, settings, guessers, hosts + rivals, games, seed, (a, b), best
    ), faults


def _at_most(name: str, most: int) -> Phrase:
    return Phrase(f"lab.bad.{name}", most=f"{most:,}")


def _one_of(names: Collection[str]) -> Callable[[str], str | None]:
    return lambda text: text if text in names else None


def _some_of(names: Collection[str]) -> Callable[[str], tuple[str, ...] | None]:
    def parse(text: str) -> tuple[str, ...] | None:
        chosen = {name.strip() for name in text.split(",")}
        return tuple(name for name in names if name in chosen) if chosen <= set(names) else None

    return parse


def _within(numbers: range) -> Callable[[str], int | None]:
    return lambda text: n if (n := whole_number(text)) is not None and n in numbers else None


def _chance(text: str) -> float | None:
    """A number from 0 to 1, such as "0.65", "0,65" or "65%"."""
    try:
        value = float(text.removesuffix("%").replace(",", ".").replace("。", "."))
    except ValueError:
        return None
    value /= 100 if text.endswith("%") else 1
    return value if 0 <= value <= 1 else None
