"""The built site, served under a sub-path with no special headers, in real Chromium."""

import pytest

from tests.browser.player import players
from tools.chromium import chromium
from tools.project import SITE
from tools.serve import serving

# These halve the work of each start: no optimising of WebAssembly, and no address bar to draw.
FAST_START_FLAGS = (
    "--js-flags=--liftoff-only",
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
)


@pytest.fixture(scope="session")
def browser():
    with chromium(*FAST_START_FLAGS) as browser:
        yield browser


@pytest.fixture(scope="session")
def site():
    with serving(SITE.parent) as address:
        yield f"{address}{SITE.name}/"


@pytest.fixture
def new_player(browser, site):
    with players(browser, site) as new_player:
        yield new_player


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def regular(player):
    """A player who has opened the page. No two tests share a page, so their order cannot matter."""
    return player.open()
