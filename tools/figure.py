"""The `figure` command, which prints a link's figure for an author's own pages."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import cast
from urllib.parse import urlsplit

from engine import LISTS, BadInput, read_words
from engine.figure import to_html, translator
from engine.figure.picture import draw_picture
from engine.markup import to_markup
from engine.text import languages
from ui.model import word_lists
from ui.model.figure import read_figure, typed_moves, typed_words
from ui.model.formats import spans
from ui.model.link import SWITCHES, parameters, query_of
from ui.model.settings import NAMES
from ui.platform.phrase import Phrase

EXAMPLE = "words=nine&length=4&moves=e"
READ = (*NAMES, "moves", "caption", "lang", "theme")  # the parameters that make a figure
IGNORED = (*SWITCHES, "view", "views", "beat", "meanings", "packed")  # which are about a page


class BadFigure(Exception):
    """The figure cannot be drawn as it was asked for. The message says what to change."""


def add_arguments(parser: ArgumentParser) -> None:
    """Give a parser the command's arguments."""
    parser.add_argument("link", help=f'a link to a game, or its parameters: "{EXAMPLE}"')
    parser.add_argument("--caption", default="", metavar="TEXT", help="text to go under it")
    where = "the site's address, so that the reader can go on guessing"
    parser.add_argument("--address", default="", metavar="URL", help=where)
    parser.add_argument("--picture", action="store_true", help="print an SVG picture, not HTML")


def main(options: Namespace) -> int | str:
    """Print the figure, in UTF-8. Returns what is wrong, if it cannot."""
    try:
        markup = figure_for(options.link, options.address, options.picture, options.caption)
    except BadFigure as error:
        return str(error)
    sys.stdout.buffer.write(f"{markup}\n".encode())
    return 0


def figure_for(link: str, address: str = "", is_picture: bool = False, caption: str = "") -> str:
    """A link's figure, as HTML or SVG. A whole link supplies its own address."""
    query = link.strip().replace("&amp;", "&")  # as it is when copied out of a page's source
    if query.startswith(("http://", "https://")):
        page, _, query = query.partition("?")
        address = address or page
    if "#" in query and "packed=1" not in query:
        raise BadFigure("A # ends a link. Write it as %23, or give the text with --caption.")
    given = parameters(query) | ({"caption": caption} if caption else {})
    if unknown := [name for name in given if name not in (*READ, *IGNORED)]:
        advice = f"It takes {', '.join(READ)}. Give a caption that has & or + with --caption."
        raise BadFigure(f'A figure has no parameter "{unknown[0]}". {advice}')
    given["moves"] = typed_moves(given.get("moves", ""))
    if "words" in given:
        given["words"] = _list_for(given["words"])

    figure = read_figure(query_of(given), languages())
    if figure.complaints:
        raise BadFigure("\n".join(map(_explained, figure.complaints)))
    lengths = figure.settings.lengths
    if word_lists.is_inline(figure.settings.words) and len(lengths) > 1 and "length" not in given:
        choices = ", ".join(spans(lengths))
        raise BadFigure(f"A figure has words of one length. Choose one with length=: {choices}.")
    if is_picture:
        return to_markup(draw_picture(figure.game, figure.options, translator(figure.options.lang)))
    live_url = figure.live_url(_checked(address)) if address else ""
    if address and not live_url:
        raise BadFigure("The list is too long to go on from. Shorten it, or give no address.")
    return to_html(figure.game, figure.options._replace(live_url=live_url))


def _list_for(name: str) -> str:
    """The name of a list as a link has it. The words of a file are written out."""
    if word_lists.is_inline(name.strip()):
        if others := typed_words(name.partition(":")[2])[1]:
            raise BadFigure(f"These are not words. Correct or remove them: {' '.join(others)}")
        return name
    if name.strip().lower() in LISTS:
        return name
    try:
        return word_lists.INLINE + ",".join(read_words(Path(name).read_bytes()))
    except BadInput as error:
        raise BadFigure(f"{name} cannot be read: {error}.") from None
    except (OSError, ValueError):
        choices = f"{', '.join(LISTS)}, a file's path, or the words, as in list:ally,beta,cool"
        raise BadFigure(f'There is no word list "{name}". Give {choices}.') from None


def _checked(address: str) -> str:
    """The site's address, with no query. It may be relative to the author's page."""
    page = address.strip().partition("#")[0].partition("?")[0]
    try:
        scheme = urlsplit(page).scheme
    except ValueError:
        scheme = "broken"
    if scheme not in ("http", "https") and not page.startswith(("/", "./", "../")):
        raise BadFigure("The address must begin with https://, or with /, ./ or ../ on your site.")
    return page


def _explained(complaint: Phrase) -> str:
    """The page would fall back on a default here. A command stops, and says why."""
    values = complaint.values
    if complaint.key == "notice.link":
        return f'{values["name"]}="{values["value"]}" cannot be used. docs/links.md has the values.'
    if complaint.key == "notice.moves":
        given = f'{values["name"]}="{values["value"]}"'
        return f"{given} has a repeat, a stray sign or a guess after the end."
    if complaint.key == "notice.phrases":
        phrases = ", ".join(cast(list[str], values["phrases"]))
        return f"A figure takes single words, so leave these out: {phrases}."
    return "The link is cut off. Copy all of it, with the part after the #."
