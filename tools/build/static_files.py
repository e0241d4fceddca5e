"""The table of the site's own files, and where each one goes.

The page, the release's folder, the service worker's list and the one-file edition all follow from
it. A test fails on a file in static/ that no line here covers.
"""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from tools.build.archive import Files, matching
from ui.model.views import VIEWS


class Place(Enum):
    """Where a file goes. All but the last three are cached for offline play."""

    STYLES = auto()  # into rest.js, and into the page's <style> too if INLINE names it
    HEAD_SCRIPTS = auto()  # into the page, to run before it is first painted
    BODY_SCRIPTS = auto()  # into the page, to run once its elements are there
    REST_SCRIPTS = auto()  # into rest.js, which is fetched while Python starts
    MARKUP = auto()  # where a slot asks for it: at once if INLINE names it, or else from rest.js
    PHRASES = auto()  # into rest.js, and into the page too for the keys that the page names
    RELEASE = auto()  # into the release's folder
    SITE = auto()  # beside the page, under a name that stays the same from release to release
    ONLINE = auto()  # beside the page too, but only for other sites to fetch
    SERVICE_WORKER = auto()
    ONE_FILE_SCRIPT = auto()  # into the one-file edition alone


class StaticFile(NamedTuple):
    """One line of the table."""

    pattern: str  # of paths in the project, as for `Path.glob`
    place: Place
    in_one_file: bool = True  # False for what only a worker or a student's code needs
    without: str = ""  # a prefix to remove from the path on the site


# The markup and styles of the first screen, which index.html holds itself.
INLINE = {
    "static/html/about.html",
    "static/html/figure.html",
    "static/html/play.html",
    "static/html/scene.html",
    "static/html/setup.html",
    "static/css/base.css",
    "static/css/controls.css",
    "static/css/figure.css",
    "static/css/figure-view.css",
    "static/css/home.css",
    "static/css/link.css",
    "static/css/play.css",
    "static/css/scene.css",
}

# Styles and scripts go into the page in this order.
TABLE = [
    StaticFile("static/css/base.css", Place.STYLES),
    StaticFile("static/css/controls.css", Place.STYLES),
    StaticFile("static/css/scene.css", Place.STYLES),
    StaticFile("static/css/scenery.css", Place.STYLES),
    StaticFile("static/css/imp.css", Place.STYLES),
    StaticFile("static/css/letters.css", Place.STYLES),
    *(StaticFile(f"static/css/{view}.css", Place.STYLES) for view in VIEWS),
    StaticFile("static/css/home.css", Place.STYLES),
    StaticFile("static/css/xray.css", Place.STYLES),
    StaticFile("static/css/review.css", Place.STYLES),
    StaticFile("static/css/figure-view.css", Place.STYLES),
    StaticFile("static/css/link.css", Place.STYLES),
    StaticFile("static/css/list-preview.css", Place.STYLES),
    StaticFile("static/css/marking.css", Place.STYLES),
    StaticFile("static/css/marker.css", Place.STYLES),
    StaticFile("static/css/intake.css", Place.STYLES),
    StaticFile("static/css/desk.css", Place.STYLES),
    StaticFile("static/css/similar.css", Place.STYLES),
    StaticFile("static/css/roster.css", Place.STYLES),
    StaticFile("static/css/paper.css", Place.STYLES),
    StaticFile("static/css/hand-in.css", Place.STYLES),
    StaticFile("static/js/boot/shell.js", Place.HEAD_SCRIPTS),
    StaticFile("static/js/boot/stores.js", Place.HEAD_SCRIPTS),
    StaticFile("static/js/boot/database.js", Place.HEAD_SCRIPTS),
    StaticFile("static/js/boot/embed.js", Place.HEAD_SCRIPTS),
    StaticFile("static/js/boot/text.js", Place.HEAD_SCRIPTS),
    StaticFile("static/js/boot/appearance.js", Place.HEAD_SCRIPTS),
    StaticFile("static/js/boot/old-browser.js", Place.BODY_SCRIPTS),
    StaticFile("static/js/boot/wasm-type.js", Place.BODY_SCRIPTS),
    StaticFile("static/js/boot/snapshot.js", Place.BODY_SCRIPTS),
    StaticFile("static/js/boot/offline.js", Place.BODY_SCRIPTS),
    StaticFile("static/js/boot/guard.js", Place.BODY_SCRIPTS),
    StaticFile("static/js/boot/examples.js", Place.BODY_SCRIPTS),
    StaticFile("static/js/boot/loading-screen.js", Place.BODY_SCRIPTS),
    StaticFile("static/js/boot/load.js", Place.BODY_SCRIPTS),  # starts the downloads
    StaticFile("static/js/boot/header.js", Place.BODY_SCRIPTS),
    StaticFile("static/js/boot/shortcuts.js", Place.BODY_SCRIPTS),
    StaticFile("static/js/boot/setup.js", Place.BODY_SCRIPTS),
    StaticFile("static/js/page/draw.js", Place.BODY_SCRIPTS),
    StaticFile("static/js/boot/figure.js", Place.BODY_SCRIPTS),
    StaticFile("static/js/boot/rest.js", Place.REST_SCRIPTS),
    StaticFile("static/js/page/elements.js", Place.REST_SCRIPTS),
    StaticFile("static/js/page/keys.js", Place.REST_SCRIPTS),
    StaticFile("static/js/page/download.js", Place.REST_SCRIPTS),
    StaticFile("static/js/page/workers.js", Place.REST_SCRIPTS),
    StaticFile("static/html/*.html", Place.MARKUP),
    StaticFile("static/locales/*.json", Place.PHRASES),
    StaticFile("main.py", Place.RELEASE),
    StaticFile("pyscript.toml", Place.RELEASE),
    StaticFile("static/licences/*.txt", Place.RELEASE),
    StaticFile("static/js/boot/interpreter.js", Place.RELEASE),
    StaticFile("static/js/boot/wasm-type.js", Place.RELEASE, in_one_file=False),
    StaticFile("static/js/page/editor.js", Place.RELEASE, in_one_file=False),
    StaticFile("static/js/page/uploads.js", Place.RELEASE),
    StaticFile("static/js/page/paper.js", Place.RELEASE),
    StaticFile("static/js/page/word.js", Place.RELEASE, in_one_file=False),
    StaticFile("static/js/page/word-styles.js", Place.RELEASE, in_one_file=False),
    StaticFile("static/js/page/scorm.js", Place.RELEASE),
    StaticFile("static/css/paper.css", Place.RELEASE),
    StaticFile("static/css/figure.css", Place.RELEASE),
    StaticFile("static/js/page/sandbox.js", Place.RELEASE, in_one_file=False),
    StaticFile("static/js/workers/sandbox.js", Place.RELEASE, in_one_file=False),
    StaticFile("static/sandbox.html", Place.RELEASE, in_one_file=False),
    StaticFile("static/js/workers/python.js", Place.RELEASE, in_one_file=False),
    StaticFile("static/js/workers/jobs.js", Place.RELEASE, in_one_file=False),
    StaticFile("static/js/workers/snapshot.js", Place.RELEASE, in_one_file=False),
    StaticFile("static/icons/*", Place.SITE),
    StaticFile("static/manifest.webmanifest", Place.SITE, without="static/"),
    StaticFile("static/examples/*", Place.SITE, without="static/"),
    StaticFile("static/preview.png", Place.ONLINE, without="static/"),
    StaticFile("static/js/workers/service.js", Place.SERVICE_WORKER),
    StaticFile("static/js/boot/one-file.js", Place.ONE_FILE_SCRIPT),
]


def files(source: Path, place: Place) -> Files:
    """The files that go to one place, in the table's order, by the path that they have there."""
    return {
        path.removeprefix(entry.without): content
        for entry in TABLE
        if entry.place is place
        for path, content in matching(source, entry.pattern).items()
    }


def texts(source: Path, place: Place) -> dict[str, str]:
    """The same as `files`, with the contents as strings."""
    return {
        path: content.decode().replace("\r\n", "\n")
        for path, content in files(source, place).items()
    }
