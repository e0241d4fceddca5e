"""The built site, served under a sub-path with no special headers, in real Chromium."""

from contextlib import contextmanager

import pytest

from tests.browser.player import DESKTOP, PATIENCE_MS, Player
from tools.chromium import chromium
from tools.project import SITE
from tools.serve import serving

# These halve the work of each start: no optimising of WebAssembly, and no address bar to draw.
THRIFTY = (
    "--js-flags=--liftoff-only",
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
)


@pytest.fixture(scope="session")
def browser():
    with chromium(*THRIFTY) as browser:
        yield browser


@pytest.fixture(scope="session")
def site():
    with serving(SITE.parent) as address:
        yield f"{address}{SITE.name}/"


@contextmanager
def players(browser, site):
    """Makes players, each with a profile of their own. At the end, none may have met an error or
    asked another origin for anything."""
    contexts, problems = [], []

    def note_error(line, may_fail):
        if line.type == "error" and not (may_fail and may_fail in line.location["url"]):
            problems.append(f"{line.text} ({line.location['url']})")

    def new_player(address=site, *, also=None, may_fail=None, expect_errors=False, **options):
        defaults = {"viewport": DESKTOP, "locale": "en-US", "reduced_motion": "reduce"}
        context = browser.new_context(**{**defaults, "service_workers": "block", **options})
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        origins = ["/".join(url.split("/")[:3]) + "/" for url in (address, also or address)]
        own = (*origins, *(f"blob:{origin}" for origin in origins), "data:")
        context.on("request", lambda r: r.url.startswith(own) or problems.append(r.url))
        if not expect_errors:
            context.on("weberror", lambda error: problems.append(error.error.message))
            context.on("console", lambda line: note_error(line, may_fail))
        return Player(context.new_page(), address)

    yield new_player
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def new_player(browser, site):
    with players(browser, site) as new_player:
        yield new_player


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture(scope="module")
def regular(browser, site):
    """One player for a whole file of small cases, which spares starting Python for each."""
    with players(browser, site) as new_player:
        yield new_player().open()
