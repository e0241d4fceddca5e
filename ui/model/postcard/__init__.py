"""The postcard: a result as an SVG picture. It is drawn from a `Shared`, so it spoils nothing."""

from collections.abc import Iterator
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

from engine.markup import Node
from ui.model.formats import number
from ui.model.postcard import art
from ui.model.postcard.chase import draw_chase
from ui.model.postcard.lettering import (
    DUSK,
    FONTS,
    GOLD,
    INK,
    LINE,
    NIGHT,
    PINK,
    SOFT,
    Lettering,
    Style,
    shape,
)
from ui.model.sharing import Shared
from ui.model.stars import MOST_STARS
from ui.platform.phrase import Phrase

WIDTH, HEIGHT, MARGIN = 540, 600, 36
SPARKLES = ((352, 30, 1), (500, 34, 1.4), (330, 132, 0.8), (516, 110, 0.8), (484, 72, 0.7))
LOCAL_SUFFIXES = (".localhost", ".local", ".lan", ".internal", ".home.arpa")


def draw_postcard(result: Shared, address: str, lettering: Lettering) -> Node:
    """The whole picture. `address` is the site's, or "" to leave it out."""
    sky = shape(
        "linearGradient",
        shape("stop", offset=0, stop_color=NIGHT),
        shape("stop", offset=1, stop_color=DUSK),
        id="sky",
        x2=0,
        y2=1,
    )
    return shape(
        "svg",
        sky,
        shape("rect", width=WIDTH, height=HEIGHT, fill="url(#sky)"),
        *_scenery(result),
        *_heading(result, lettering),
        *_verdict(result, lettering),
        *_scores(result, lettering),
        *draw_chase(result, lettering),
        *_invitation(result, address, lettering),
        xmlns="http://www.w3.org/2000/svg",
        width=WIDTH,
        height=HEIGHT,
        lang=lettering.language,
        font_family=FONTS,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def description(result: Shared, lettering: Lettering) -> str:
    """What the picture shows, for someone who cannot see it."""
    outcome = "".join(map(lettering.translate, result.outcome))
    facts: list[Phrase | str] = [result.terms, outcome, *result.rating]
    if result.words_left:
        facts.append(Phrase("postcard.counts", counts=[number(n) for n in result.words_left]))
    if result.dodges:
        facts.append(Phrase("postcard.dodges", n=str(result.dodges)))
    return lettering.translate(Phrase("postcard.description", facts=facts))


def public_address(url: str) -> str:
    """A page's address as one would type it, or "" if it leads there only on some network.

    >>> public_address("https://example.org/games/hangman/index.html?level=3")
    'example.org/games/hangman'
    >>> public_address("http://192.168.1.5:8000/"), public_address("http://localhost/")
    ('', '')
    """
    parts = urlsplit(url)
    host = parts.hostname or ""
    try:
        is_public = ip_address(host).is_global
    except ValueError:
        is_public = "." in host and not host.endswith(LOCAL_SUFFIXES)
    path = unquote(parts.path).removesuffix("/index.html").rstrip("/")
    return parts.netloc.rpartition("@")[2] + path if is_public else ""


def _scenery(result: Shared) -> Iterator[Node]:
    for x, y, size in SPARKLES:
        yield art.placed(art.sparkle(), x, y, size)
    mood: art.Mood = "cornered" if result.lost_after is None else "gloating"
    if result.lost_after is None:
        yield art.placed(art.balloon(PINK), 384, 58, 1, 4)
        yield art.placed(art.balloon(GOLD), 440, 44, 0.85, 8)
    yield art.placed(art.imp(mood if result.words_left else "masked"), 444, 148, 2)


def _heading(result: Shared, lettering: Lettering) -> Iterator[Node]:
    yield lettering.write(Phrase("title"), MARGIN, 62, Style(36, INK, 800), room=320)
    yield lettering.write(result.terms, MARGIN, 92, Style(19, SOFT, 600), room=335)


def _verdict(result: Shared, lettering: Lettering) -> Iterator[Node]:
    """The stars or, in a game that earned none, a few words on how it ended."""
    if result.stars:
        for place in range(MOST_STARS):
            yield art.placed(art.star(place < result.stars), MARGIN + 20 + 48 * place, 131, 1.2)
        return
    if result.lost_after is None:
        said = Phrase("postcard.won")
    else:
        said = Phrase("postcard.escaped" if result.score is None else "postcard.cornered")
    yield lettering.write(said, MARGIN, 143, Style(27, PINK, 800), room=310)


def _scores(result: Shared, lettering: Lettering) -> Iterator[Node]:
    """The score, beside the best possible."""
    mine = Phrase("postcard.score.aided" if result.is_aided else "postcard.score")
    figures = [(_score(result, result.score), mine, INK)]
    if result.best is not None:
        figures.append((_score(result, result.best), Phrase("score.possible"), GOLD))
        yield shape("path", d=f"M{MARGIN + 158} 174v52", stroke=LINE, stroke_width=1.5)
    for place, (score, label, colour) in enumerate(figures):
        x = MARGIN + 174 * place
        yield lettering.write(score, x, 200, Style(28, colour, 800), room=144)
        yield lettering.write(label, x, 225, Style(16, SOFT), room=144)


def _score(result: Shared, spent: int | None) -> Phrase:
    if spent is None:
        return Phrase("postcard.unsolved")
    return Phrase(f"score.{result.cost}", n=number(spent))


def _invitation(result: Shared, address: str, lettering: Lettering) -> Iterator[Node]:
    middle, room = WIDTH / 2, WIDTH - 2 * MARGIN
    y = 552 if address else 565
    yield lettering.write(result.dare, middle, y, Style(23, INK, 800, "middle"), room)
    if address:
        yield lettering.write(address, middle, 579, Style(16, GOLD, 600, "middle"), room)
