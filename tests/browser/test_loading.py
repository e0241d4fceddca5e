"""The page before Python arrives, and when it does not."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tools.project import ROOT, SITE
from ui.model.views import VIEWS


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


# The words, the place and the style of each element that can be seen
LOOKS = """() => [...document.querySelectorAll("body, body *")]
  .filter(element => element.checkVisibility() && !element.closest("#loading"))
  .filter(element => !element.closest("#scenery, #wardrobe")) // these show only in a level
  .filter(element => element.getBoundingClientRect().width > 0)
  .map(element => {
    const style = getComputedStyle(element);
    const names = [...style].filter(name => !/^(margin|min)-/.test(name)); // the place shows these
    const values = names.map(name => style.getPropertyValue(name));
    return JSON.stringify([element.innerText, element.getBoundingClientRect(), values]);
  })"""


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize(
    "query", ["", "lang=zh&large=1", "embed=1&plain=1", "lesson=x", "view=lab"]
)
def test_the_rest_of_the_page_changes_nothing_on_the_first_screen(new_player, viewport, query):
    player = new_player(viewport=viewport)
    player.hold("**/*.wasm")
    rest = player.hold("**/rest.js")
    player.page.goto(f"{player.address}?{query}", wait_until="domcontentloaded")
    expect_only_the_library_to_arrive(player)
    player.page.evaluate("Promise.all(document.getAnimations().map(each => each.finished))")
    before = player.page.evaluate(LOOKS)
    rest[0].continue_()
    with_their_views = sum(bool(view.late_markup) for view in VIEWS.values())
    expect(player.page.locator("template")).to_have_count(with_their_views)
    assert player.page.evaluate(LOOKS) == before


def test_index_html_is_enough_for_the_headers_buttons_and_a_press_of_play(player):
    held = player.hold("**/release-*/**")
    player.page.goto(player.address, wait_until="domcontentloaded")
    player.press("Play")
    player.page.click("#theme")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.page.click("#language")
    expect(player.page).to_have_title("邪恶猜词")
    player.page.click("#about-open")
    expect(player.page.locator("#about")).to_contain_text("PyScript")
    player.page.click("#about .dialog-head button")

    player.page.route("**/release-*/**", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(player.wait().page.locator("#board")).to_be_visible()
    expect(player.page.locator("#about")).to_contain_text("J Ross Beresford")
    expect(player.page.locator("#new-game")).not_to_contain_text("New")


FAULTS = {
    "no connection": ("*.wasm", lambda route: route.abort(), "Check your connection"),
    "missing": ("app.zip", lambda route: route.fulfill(status=404), "app.zip (error 404)"),
    "cut short": ("*.wasm", lambda route: route.fulfill(body="\0asm"), "arrived damaged"),
    "no PyScript": ("core.js", lambda route: route.abort(), "core.js could not be loaded"),
    "no rest": ("rest.js", lambda route: route.abort(), "rest.js could not be loaded"),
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


def test_pyscript_uses_its_compiled_package_and_writes_no_source(player):
    listing = "shell.python.then(python => python.FS.readdir('pyscript'))"
    names = player.open().page.evaluate(listing)
    assert "__init__.pyc" in names and "__init__.py" not in names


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
