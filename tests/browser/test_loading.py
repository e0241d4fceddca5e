"""The page before Python arrives, and when it does not."""

import pytest
from playwright.sync_api import expect

from tools.project import ROOT, SITE


def expect_only_the_library_to_arrive(player):
    sizes = {path.name: path.stat().st_size for path in SITE.rglob("*")}
    library, *rest = (sizes[name] for name in ("python_stdlib.zip", "pyodide.asm.wasm", "app.zip"))
    bar = expect(player.page.locator("#progress"))  # which is hidden if the load seems to stall
    bar.to_have_js_property("value", library / (library + sum(rest)))


def test_the_page_is_usable_while_python_loads_and_nothing_done_is_lost(player):
    held = player.hold("**/*.wasm")
    player.page.goto(f"{player.address}?guesses=9")
    expect_only_the_library_to_arrive(player)
    expect(player.field("Guesses")).to_have_value("9")
    assert player.axe_violations() == []

    player.field("Word length").fill("5")
    player.press("Play")
    expect(player.button("Starting soon…")).to_be_visible()
    held[0].continue_()
    assert player.wait().state == ("-----", 9, "")
    expect(player.page.get_by_role("progressbar")).to_be_hidden()


FAULTS = {
    "no connection": ("*.wasm", lambda route: route.abort(), "Check your connection"),
    "missing": ("app.zip", lambda route: route.fulfill(status=404), "app.zip (error 404)"),
    "cut short": ("*.wasm", lambda route: route.fulfill(body="\0asm"), "arrived damaged"),
    "no PyScript": ("core.js", lambda route: route.abort(), "core.js could not be loaded"),
    "no settings": ("pyscript.toml", lambda route: route.fulfill(status=503), "error 503"),
    "crash": ("main.py", lambda route: route.fulfill(body="1 / 0"), "Python could not start"),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.slow
def test_a_failed_load_says_why_and_can_be_tried_again(new_player, fault):
    name, spoil, message = FAULTS[fault]
    player = new_player(allowed=f"{name.lstrip('*')}|Failed to fetch|ZeroDivisionError")
    player.page.route(f"**/{name}", spoil)
    player.page.goto(player.address)
    expect(player.page.locator("#load-reason")).to_contain_text(message)
    player.page.unroute_all()
    player.press("Try again")
    expect(player.wait().button("Play")).to_be_visible()


def test_a_stalled_load_says_so_and_may_yet_finish(player):
    player.page.clock.install()
    held = player.hold("**/*.wasm")
    player.page.goto(player.address)
    expect_only_the_library_to_arrive(player)
    player.page.clock.fast_forward(31_000)
    expect(player.page.get_by_text("Loading has stalled")).to_be_visible()
    held[0].continue_()
    expect(player.wait().button("Try again")).to_be_hidden()


@pytest.mark.slow
def test_a_server_that_mislabels_webassembly_is_no_obstacle(player):
    [wasm] = SITE.rglob("*.wasm")
    player.page.route(
        "**/*.wasm", lambda route: route.fulfill(path=wasm, content_type="text/plain")
    )
    player.open().press("Play")
    assert player.state == ("-------", 16, "")


@pytest.mark.parametrize(
    ("folder", "message"), [(ROOT, "It needs building first"), (SITE, "from a folder")]
)
def test_opened_as_a_file_it_says_what_to_do(new_player, folder, message):
    player = new_player((folder / "index.html").as_uri())
    player.page.goto(player.address)
    expect(player.page.get_by_text(message)).to_contain_text("python -m tools serve")
    expect(player.page.get_by_text(message)).to_be_visible()
    expect(player.page.locator("#setup")).to_be_hidden()


def test_a_view_is_fetched_only_when_it_is_opened(player):
    bundles = []
    player.page.route(
        "**/code/*", lambda route: bundles.append(route.request.url) or route.fallback()
    )
    player.open().set_up().type("eo")
    assert bundles == []
    player.press("Teach")
    expect(player.page.locator("#lesson-link")).to_be_visible()
    assert [url.rpartition("/")[2] for url in bundles] == ["teach.zip.xz"]
