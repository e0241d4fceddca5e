"""Read the page's address. docs/links.md lists the parameters."""

from collections.abc import Collection, Mapping
from random import randrange
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from engine import Game
from engine.words import LARGEST_ALPHABET
from ui.model import word_lists
from ui.model.formats import quote, whole_number
from ui.model.settings import NAMES, SEEDS, START_A_GAME, Settings, read_settings
from ui.model.views import SCREENS
from ui.platform.phrase import Phrase

SWITCHES = ("xray", "embed", "lock", "plain")
LOST = "lost"  # as the value of `beat`: whoever sent the link never found the word


class Link(NamedTuple):
    """What a link asks for."""

    settings: Settings | None  # None if the link leaves them all to the player
    game: Game | None  # a game that starts at once
    seed: int | None  # None if the link names none
    complaints: list[Phrase]
    xray: bool
    to_beat: str = ""  # the score of whoever sent the link, or `LOST`


def parameters(query: str) -> dict[str, str]:
    """The texts in a query string, by name."""
    return dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))


def query_of(given: Mapping[str, str]) -> str:
    """The reverse of `parameters`. Lists and paths stay readable."""
    return urlencode(given, safe=",:/")


def read_link(query: str, languages: Collection[str]) -> Link:
    """What a query string asks for. A bad value gives way to its default, with a complaint."""
    given = parameters(query)
    if given.get("seed") == "random":
        given["seed"] = str(randrange(SEEDS))
    lowered = {name: text.strip().lower() for name, text in given.items()}
    settings, refused = read_settings(given)
    refused += _refused_options(lowered, languages)
    to_beat = _score(lowered.get("beat", ""))
    if "beat" in given and not to_beat:
        refused.append("beat")
    complaints = [Phrase("notice.link", name=name, value=quote(given[name])) for name in refused]
    if lost := word_lists.lost_phrases(settings.words):
        complaints.append(Phrase("notice.phrases", phrases=[quote(each) for each in lost[:5]]))

    game = None
    has_numbers = all(name in given for name in START_A_GAME)
    if has_numbers or "moves" in given or settings.is_dealt or lowered.get("lock") == "1":
        moves = given.get("moves", "").strip()
        game = settings.game(moves)
        played = len(game.guessed) - len(settings.game().guessed)
        if played < len(moves):
            complaints.append(Phrase("notice.moves", value=quote(moves)))

    sets_rules = game is not None or any(name in given for name in NAMES)
    return Link(
        settings=settings if sets_rules else None,
        game=game,
        seed=settings.seed if "seed" in given else None,
        complaints=complaints,
        xray=lowered.get("xray") == "1",
        to_beat=to_beat,
    )


def _score(text: str) -> str:
    """A score as plain digits, or `LOST`, or nothing if the text is neither."""
    score = whole_number(text)
    if score is not None and score <= LARGEST_ALPHABET:
        return str(score)
    return LOST if text == LOST else ""


def _refused_options(given: Mapping[str, str], languages: Collection[str]) -> list[str]:
    """The names of the bad values among the parameters that are about the page, not the game."""
    allowed = {"view": SCREENS, "lang": languages} | dict.fromkeys(SWITCHES, ("0", "1"))
    refused = [name for name in allowed if name in given and given[name] not in allowed[name]]
    views = given.get("views", "play").replace(" ", "").split(",")
    if not all(view in SCREENS for view in views):
        refused.append("views")
    return refused
