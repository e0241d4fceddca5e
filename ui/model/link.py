"""Read the page's address. docs/links.md lists the parameters."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from random import randrange
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from engine import BadInput, Game
from engine.words.word_list import LARGEST_ALPHABET
from ui.model import packing, playing_on, word_lists
from ui.model.formats import parse_whole_number, quote
from ui.model.own_lists import entry_of
from ui.model.settings import NAMES, SEEDS, START_A_GAME, Settings, read_settings
from ui.model.views import SCREENS
from ui.platform.phrase import Phrase

SWITCHES = ("xray", "embed", "lock", "plain", "large", "live")
LONG = 1500  # characters; some servers and course tools cut a query that is much longer
ALWAYS_PACKED = ("entries", "meanings")
XRAY_OFF = "off"  # as the value of `xray`: a locked link offered it, and the player turned it off
LOST = "lost"  # as the value of `beat`: whoever sent the link never found the word


class Link(NamedTuple):
    """What a link asks for."""

    settings: Settings | None  # None if the link leaves them all to the player
    game: Game | None  # a game that starts at once
    seed: int | None  # None if the link names none
    complaints: list[Phrase]
    xray: bool
    to_beat: str  # the score of whoever sent the link, or `LOST`, or ""
    meanings: dict[str, str]  # of the words in its own list
    played_on: Game | None  # how far `game` was played on, if it is lost and the link goes further


def parameters(query: str) -> dict[str, str]:
    """The texts in a query string, by name, with those that are packed in its fragment.

    `packed` is among them only if the fragment that it announces is missing or damaged.
    """
    plain, _, fragment = query.removeprefix("?").partition("#")
    given = dict(parse_qsl(plain, keep_blank_values=True))
    if given.get("packed") == "1":
        with suppress(ValueError):
            given |= packing.unpack(fragment)
            del given["packed"]
    return given


def query_of(given: Mapping[str, str]) -> str:
    """The reverse of `parameters`. Lists and paths stay readable."""
    return urlencode(given, safe=",:/")


def short_query(given: Mapping[str, str]) -> str:
    """As `query_of`, with any long text packed in the fragment, which no server ever sees."""
    long = {
        k: text
        for k, text in given.items()
        if k in ALWAYS_PACKED or len(query_of({k: text})) > LONG
    }
    if not long:
        return query_of(given)
    short = {name: text for name, text in given.items() if name not in long}
    return f"{query_of(short | {'packed': '1'})}#{packing.pack(long)}"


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
    if "packed" in given:
        complaints.append(Phrase("notice.cut"))
    if lost := word_lists.lost_phrases(settings.words):
        complaints.append(Phrase("notice.phrases", phrases=[quote(each) for each in lost[:5]]))

    game = None
    has_numbers = all(name in given for name in START_A_GAME)
    if has_numbers or "moves" in given or settings.is_dealt or lowered.get("lock") == "1":
        moves = given.get("moves", "").strip()
        game = settings.game(moves)
        played = len(game.guessed) - len(settings.game().guessed)
        if played < len(moves):
            complaints.append(Phrase("notice.moves", name="moves", value=quote(moves)))

    played_on = None
    if "playon" in given:
        played_on, complaint = _play_on(settings, game, given["playon"].strip())
        complaints += [complaint] if complaint else []

    sets_rules = game is not None or any(name in given for name in NAMES)
    return Link(
        settings=settings if sets_rules else None,
        game=game,
        seed=settings.seed if "seed" in given else None,
        complaints=complaints,
        xray=lowered.get("xray") == "1",
        to_beat=to_beat,
        meanings=dict(map(entry_of, given.get("meanings", "").splitlines())),
        played_on=played_on,
    )


def _play_on(
    settings: Settings, lost: Game | None, moves: str
) -> tuple[Game | None, Phrase | None]:
    """The game after playing on with some moves, and a complaint unless all could be played."""
    complaint = Phrase("notice.moves", name="playon", value=quote(moves))
    if not lost or not playing_on.is_allowed(settings, lost):
        return None, complaint
    game = playing_on.without_limit(lost)
    for move in moves:
        with suppress(BadInput):
            game = game.guess(move)
    return game, complaint if len(game.guessed) - len(lost.guessed) < len(moves) else None


def _score(text: str) -> str:
    """A score as plain digits, or `LOST`, or nothing if the text is neither."""
    score = parse_whole_number(text)
    if score is not None and score <= LARGEST_ALPHABET:
        return str(score)
    return LOST if text == LOST else ""


def _refused_options(given: Mapping[str, str], languages: Collection[str]) -> list[str]:
    """The names of the bad values among the parameters that are about the page, not the game."""
    allowed = {"view": (*SCREENS, "figure"), "lang": languages, "theme": ("light", "dark")}
    allowed |= dict.fromkeys(SWITCHES, ("0", "1"))
    allowed["xray"] = ("0", "1", XRAY_OFF)
    refused = [name for name in allowed if name in given and given[name] not in allowed[name]]
    views = given.get("views", "play").replace(" ", "").split(",")
    if not all(view in SCREENS for view in views):
        refused.append("views")
    return refused
