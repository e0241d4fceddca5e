"""Where the page is: its address, its release, its files and the frame that it may be in."""

from typing import Any

from ui.platform.browser import shell, window
from ui.platform.nodes import to_json


class Unreachable(OSError):
    """A file could not be downloaded."""


def query() -> str:
    """The URL's query and fragment, merged with any link that is built into this file."""
    return shell().query()


def has_address() -> bool:
    """Whether the page can be linked to: it is served by HTTP and has no built-in link."""
    return window().location.protocol.startswith("http") and not shell().builtLink


def is_on_this_computer() -> bool:
    """Whether the page is served from localhost, which no other device can reach."""
    return window().location.hostname in ("localhost", "127.0.0.1", "[::1]")


async def own_source() -> bytes:
    """The file that this page was opened from. Only the one-file edition has it."""
    return (await shell().ownSource().arrayBuffer()).to_bytes()


def address(query: str) -> str:
    """This page's absolute URL, with another query."""
    page = window().location.href.partition("#")[0].partition("?")[0]
    return f"{page}?{query}"


def remember_in_address(name: str, value: str) -> None:
    """Set one parameter of the page's address, so that a reload keeps it."""
    shell().rememberInAddress(name, value)


def release() -> str:
    """The name of this release, which is also the folder of its files."""
    return shell().release.folder


def user_agent() -> str:
    """The browser's user agent string."""
    return str(window().navigator.userAgent)


def is_one_file() -> bool:
    """Whether this is the edition that is a single HTML file."""
    return hasattr(shell(), "oneFile")


def is_framed() -> bool:
    """Whether the page is in a frame of another page."""
    return shell().framed


def tell_parent(**message: object) -> None:
    """Send a message to the page that embeds this one, if there is one."""
    shell().tellParent(to_json(message))


def ready() -> None:
    """End the loading screen: Python accepts guesses."""
    shell().ready()


def hold_updates(is_playing: bool) -> None:
    """Postpone updates to a new release while a game is in progress."""
    shell().setPlaying(is_playing)


async def fetch(path: str) -> bytes:
    """Download a file from this site. Raises `Unreachable`, also for a file on any other site."""
    location = window().location
    try:
        if window().URL.new(path, location.href).origin == location.origin:
            response = await window().fetch(path)
            if response.ok:
                return (await response.arrayBuffer()).to_bytes()
    except Exception as error:  # whatever JavaScript throws
        raise Unreachable(path) from error
    raise Unreachable(path)


async def import_script(path: str) -> Any:
    """Import one of this release's JavaScript modules. Raises `Unreachable`."""
    try:
        return await shell().load(path)
    except Exception as error:
        raise Unreachable(path) from error
