"""Read the page's address. docs/links.md lists the parameters."""

from collections.abc import Collection, Mapping
from random import randrange
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from engine import Game
from ui.phrases import Phrase, quote
from ui.settings import NAMES, SEEDS, Settings, read_settings

VIEWS = ("play", "solve", "lab", "teach")
SWITCHES = ("xray", "embed", "lock", "plain")


class Link(NamedTuple):
    settings: Settings | None  # None if the link leaves them all to the player
    game: Game | None  # a game that starts at once
    seed: int | None  # None if the link names none
    complaints: list[Phrase]
    xray: bool


def parameters(query: str) -> dict[str, str]:
    return dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))


def query_of(given: Mapping[str, str]) -> str:
    """The reverse of `parameters`. Lists and paths stay readable."""
    return urlencode(given, safe=",:/")


def read_link(query: str, languages: Collection[str]) -> Link:
    """What a query string asks for. A bad value gives way to its default, with a complaint."""
    given = parameters(query)
    if given.get("seed") == "random":
        given["seed"] = str(randrange(SEEDS))
    settings, refused = read_settings(given)
    lowered = {name: text.strip().lower() for name, text in given.items()}
    choices = {"view": VIEWS, "lang": languages} | dict.fromkeys(SWITCHES, ("0", "1"))
    refused += [name for name in choices if name in given and lowered[name] not in choices[name]]
    if not set(lowered.get("views", "play").replace(" ", "").split(",")) <= set(VIEWS):
        refused.append("views")
    complaints = [Phrase("notice.link", name=name, value=quote(given[name])) for name in refused]

    game = None
    is_locked = lowered.get("lock") == "1"
    if "moves" in given or settings.daily or is_locked or {"length", "guesses"} <= given.keys():
        moves = given.get("moves", "").strip()
        game = settings.game(moves)
        if len(game.guessed) - len(settings.game().guessed) < len(moves):
            complaints.append(Phrase("notice.moves", value=quote(moves)))
    sets_rules = game is not None or any(name in given for name in NAMES)
    seed = settings.seed if "seed" in given else None
    return Link(
        settings if sets_rules else None, game, seed, complaints, lowered.get("xray") == "1"
    )
