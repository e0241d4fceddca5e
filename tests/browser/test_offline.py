"""The service worker: offline play, and the step from one release to the next."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.player import NINE, SAVED_GAME, Player, copy_of_source
from tools.build import build_site
from tools.project import SITE
from tools.serve import Handler, serving

SUB_PATH = "课程 101/hangman/"
UNCACHED = ("preview.png", "sw.js", ".nojekyll", "evil-hangman.html")


@pytest.fixture
def hosted(tmp_path):
    shutil.copytree(SITE, tmp_path / SUB_PATH)
    return tmp_path


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """A build in which both the page and the Python differ from today's."""
    source, site = copy_of_source(tmp_path_factory), tmp_path_factory.mktemp("site")
    for name, old, new in [
        ("static/locales/en.json", '"Evil Hangman"', '"Next Hangman"'),
        ("ui/views/play/keyboard.py", '"qwertyuiop"', '"poiuytrewq"'),
    ]:
        (source / name).write_text((source / name).read_text("utf-8").replace(old, new), "utf-8")
    build_site(site, source)
    return site


def publish(release, hosted):
    """Replace the site. sw.js goes last, so that no browser finds the release half copied."""
    shutil.rmtree(hosted / SUB_PATH)
    skip = shutil.ignore_patterns("sw.js")
    shutil.copytree(release, hosted / SUB_PATH, copy_function=shutil.copy, ignore=skip)
    shutil.copy(release / "sw.js", hosted / SUB_PATH)


def release_of(player):
    """Which release the page is from, and which its Python is from."""
    return player.page.title(), player.page.locator("#keys [value]").first.text_content()


OLD, NEW = ("Evil Hangman", "q"), ("Next Hangman", "p")


def look_for_update(player, outcome):
    state = player.page.evaluate("""async () => {
      const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
      if (installing) await new Promise(resolve => installing.onstatechange = resolve);
      return (installing ?? waiting).state;
    }""")
    assert state == outcome


def test_after_one_visit_it_plays_with_the_server_stopped(new_player, hosted):
    with serving(hosted) as address:
        player = new_player(address + SUB_PATH, service_workers="allow")
        player.open().press("Play")
        player.type("e")
        devtools = player.wait("data-offline-ready").page.context.new_cdp_session(player.page)
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
    devtools.send("Network.clearBrowserCache")
    player.reload().wait("data-offline-ready").type("a")
    assert player.state == ("-------", 14, "ea")
    player.page.goto(f"{player.address}index.html?words=common&length=5&guesses=1&host=obscure")
    player.wait().type("q")
    assert player.result[0] == "lost"
    expect(player.page.locator("#definition")).to_contain_text(":")
    player.press("Lab")
    player.field("Write your own").check()
    player.page.wait_for_selector(".cm-editor")
    player.press("Run")
    expect(player.page.locator("#own-status")).to_contain_text("Your host works")


def test_an_emptied_cache_is_filled_again(new_player, hosted):
    with serving(hosted) as address:
        player = new_player(address + SUB_PATH, service_workers="allow")
        player.open(NINE).wait("data-offline-ready")
        player.page.evaluate("caches.keys().then(ks => Promise.all(ks.map(k => caches.delete(k))))")
        player.reload().wait("data-offline-ready")
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    assert player.reload().state == ("----", 7, "")


def test_a_new_release_waits_for_every_game_and_then_replaces_the_old_whole(
    new_player, hosted, next_release
):
    asked = []

    class Recording(Handler):
        def log_request(self, *_):
            asked.append(urlsplit(self.path).path.rpartition("/")[2])

    with serving(hosted, handler=Recording) as address:
        player = new_player(address + SUB_PATH, service_workers="allow")
        player.open(f"{NINE}&moves=eo").wait("data-offline-ready")
        other = Player(player.page.context.new_page(), player.address).open(NINE)
        devtools = other.page.context.new_cdp_session(other.page)
        with other.page.expect_navigation():
            devtools.send("Page.reload", {"ignoreCache": True})
        other.wait("data-offline-ready")
        asked.clear()
        publish(next_release, hosted)
        look_for_update(player, "installed")
        assert "app.zip" in asked and "pyodide.asm.wasm" not in asked

    assert release_of(player.reload()) == OLD
    expect(player.button("Update")).to_be_hidden()
    player.type("cgd")
    player.press("Update")
    expect(player.page.get_by_text("going on in another tab")).to_be_visible()

    [lock] = {held["name"] for held in other.page.evaluate("navigator.locks.query()")["held"]}
    other.type("eocgd")
    other.page.evaluate("name => navigator.locks.request(name, () => {})", lock)  # until it is free
    with player.page.expect_navigation(), other.page.expect_navigation():
        player.press("Update")
    for tab in player, other:
        assert (release_of(tab.wait()), tab.result) == (NEW, ("won", "good"))
    player.wait("data-offline-ready")
    kept = player.page.evaluate("""async () => {
      const name = (await caches.keys()).find(name => !name.endsWith("snapshot"));
      return (await (await caches.open(name)).keys()).length;
    }""")
    assert kept == sum(path.is_file() for path in next_release.rglob("*")) - len(UNCACHED)


@pytest.mark.slow
def test_a_waiting_release_takes_over_at_the_next_visit(new_player, hosted, next_release):
    with serving(hosted) as address:
        player = new_player(address + SUB_PATH, service_workers="allow")
        player.open().wait("data-offline-ready")
        publish(next_release, hosted)
        look_for_update(player, "installed")
        expect(player.button("Update")).to_be_visible()
        player.page.reload()
        expect(player.page).to_have_title("Next Hangman")
        player.wait().press("Play")
        assert release_of(player) == NEW


@pytest.mark.slow
def test_a_release_with_a_wrong_file_is_not_installed(new_player, hosted, next_release):
    with serving(hosted) as address:
        player = new_player(address + SUB_PATH, service_workers="allow")
        player.open(NINE).wait("data-offline-ready")
        spoiled = shutil.copytree(next_release, hosted / "spoiled")
        shutil.copy(*SITE.rglob("app.zip"), *spoiled.rglob("app.zip"))
        publish(spoiled, hosted)
        look_for_update(player, "redundant")
        assert release_of(player.reload()) == OLD


def dropping(name):
    """A server whose connection drops halfway through a file, until `is_fixed` is set."""

    class Dropping(Handler):
        is_fixed = False

        def copyfile(self, source, out):
            content = source.read()
            is_cut = self.path.endswith(name) and not self.is_fixed
            out.write(content[: len(content) // 2] if is_cut else content)

    return Dropping


def test_the_connection_drops_halfway_through_the_first_load(new_player, hosted):
    with serving(hosted, handler=(server := dropping(".wasm"))) as address:
        player = new_player(
            address + SUB_PATH, service_workers="allow", allowed=".wasm|Failed to fetch"
        )
        player.page.goto(f"{player.address}?{NINE}&moves=e")
        expect(player.page.locator("#load-reason")).to_contain_text("Check your connection")
        server.is_fixed = True
        player.press("Try again")
        assert player.wait("data-offline-ready").state == ("----", 6, "e")


def test_the_connection_drops_halfway_through_an_update(new_player, hosted, next_release):
    with serving(hosted, handler=(server := dropping("app.zip"))) as address:
        server.is_fixed = True
        player = new_player(address + SUB_PATH, service_workers="allow")
        player.open().wait("data-offline-ready").set_up().type("e")
        server.is_fixed = False
        publish(next_release, hosted)
        look_for_update(player, "redundant")
        assert (release_of(player.reload()), player.state) == (OLD, ("----", 6, "e"))
        server.is_fixed = True
        look_for_update(player, "installed")


CORRUPT_SNAPSHOT = """async share => {
  const cache = await caches.open(`${shell.prefix}snapshot`);
  const kept = await cache.match(shell.release.folder);
  const zeros = new Uint8Array(share * (await kept.blob()).size);
  await cache.put(shell.release.folder, new Response(zeros, { headers: kept.headers }));
}"""
SNAPSHOT_IS_VALID = """async () => {
  const kept = await caches.match(shell.release.folder, { cacheName: `${shell.prefix}snapshot` });
  return Boolean(kept) && (await kept.bytes()).some(Boolean);
}"""


@pytest.mark.slow
def test_later_visits_start_from_a_snapshot_or_if_it_is_spoiled_without(new_player):
    player, seeds = new_player(service_workers="allow"), set()
    page, workers = player.page, []
    page.on("worker", lambda worker: workers.append(worker))

    def visit():
        workers.clear()
        player.open("words=nine&length=4&guesses=7&seed=random").wait("data-offline-ready")
        seeds.add(page.evaluate(SAVED_GAME)["settings"]["seed"])
        player.type("e")
        assert player.state == ("----", 6, "e")
        while not page.evaluate(SNAPSHOT_IS_VALID):
            page.wait_for_timeout(200)
        return sum("jobs.js" not in worker.url for worker in workers)

    assert [visit(), visit(), visit()] == [1, 0, 0]
    for share_of_its_length in 1, 0.5:
        page.evaluate(CORRUPT_SNAPSHOT, share_of_its_length)
        assert visit() == 1
    assert len(seeds) == 5
