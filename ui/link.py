"""Read the page's address. docs/links.md lists the parameters."""

from collections.abc import Collection
from typing import NamedTuple
from urllib.parse import parse_qsl

from engine import Game
from ui.phrases import Phrase, quote
from ui.settings import NAMES, Settings, read_settings

VIEWS = ("play", "solve")


class Link(NamedTuple):
    settings: Settings | None  # None if the link leaves them all to the player
    game: Game | None  # a game that starts at once
    seed: int | None  # None if the link names none
    complaints: list[Phrase]
    xray: bool


def read_link(query: str, languages: Collection[str]) -> Link:
    """What a query string asks for. A bad value gives way to its default, with a complaint."""
    given = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
    settings, refused = read_settings(given)
    for name, choices in ("view", VIEWS), ("lang", languages), ("xray", ("0", "1")):
        if name in given and given[name].strip().lower() not in choices:
            refused.append(name)
    complaints = [Phrase("notice.link", name=name, value=quote(given[name])) for name in refused]

    game = None
    if "moves" in given or settings.daily or {"length", "guesses"} <= given.keys():
        moves = given.get("moves", "").strip()
        game = settings.game(moves)
        if len(game.guessed) - len(settings.game().guessed) < len(moves):
            complaints.append(Phrase("notice.moves", value=quote(moves)))
    sets_rules = game is not None or any(name in given for name in NAMES)
    seed = settings.seed if "seed" in given else None
    xray = given.get("xray", "").strip() == "1"
    return Link(settings if sets_rules else None, game, seed, complaints, xray)
