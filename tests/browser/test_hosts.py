"""Web hosts, frames and browsers that support less than GitHub Pages and a new Chromium do."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.player import NINE, players
from tests.browser.test_teach import LikePages
from tools.project import SITE
from tools.serve import Handler, serving
from ui.model.lesson.builder import snippet


class KnowsFewTypes(Handler):
    """Knows neither .mjs nor .wasm, like an old nginx."""

    def guess_type(self, path):
        known = {"html": "text/html", "js": "application/x-javascript", "svg": "image/svg+xml"}
        return known.get(path.rpartition(".")[2], "application/octet-stream")


class LikeMoodle(KnowsFewTypes):
    """Also serves no index for a folder."""

    def send_head(self):
        if urlsplit(self.path).path.endswith("/"):
            return self.send_error(404)
        return super().send_head()


class HidesIndex(Handler):
    """Redirects index.html to its folder, as some hosts do."""

    def send_head(self):
        if not self.path.endswith("/index.html"):
            return super().send_head()
        self.send_response(308)
        self.send_header("Location", "./")
        return self.end_headers()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("host", "page_name"), [(KnowsFewTypes, ""), (LikeMoodle, "index.html"), (HidesIndex, "")]
)
def test_a_game_is_played_and_reviewed_in_a_worker_and_then_offline(new_player, host, page_name):
    with serving(SITE, handler=host) as address:
        first = new_player(address + page_name).open(NINE)  # with no service worker to help
        first.type("eocgd")
        assert "the safest there was" in first.summary()
        assert first.result == ("won", "good") and first.page.workers
        player = new_player(address + page_name, service_workers="allow")
        player.open(NINE).wait("data-offline-ready").type("e")
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    assert player.reload().state == ("----", 6, "e")


def test_the_site_has_no_script_whose_type_a_host_may_not_know_and_no_link_to_a_folder():
    assert list(SITE.rglob("*.mjs")) == []
    assert not any('"../?' in talk.read_text("utf-8") for talk in SITE.glob("examples/*.html"))


@pytest.mark.slow
def test_a_hard_reloaded_tab_says_that_it_is_ready_offline_only_once_it_is(new_player):
    with serving(SITE) as address:
        player = new_player(address, service_workers="allow").open(NINE).wait("data-offline-ready")
        devtools = player.page.context.new_cdp_session(player.page)
        player.page.add_init_script("window.firstController = navigator.serviceWorker.controller")
        with player.page.expect_navigation():
            devtools.send("Page.reload", {"ignoreCache": True})
        assert player.page.evaluate("firstController") is None
        player.wait("data-offline-ready")
    devtools.send("Network.clearBrowserCache")
    player.experiment("racquetball", games=10).to_contain_text("Done")


@pytest.mark.parametrize(
    ("sandbox", "message"),
    [
        ("allow-scripts allow-same-origin", "is not allowed to save files"),
        ("allow-scripts", "may not be allowed to save files"),
        ("allow-scripts allow-same-origin allow-downloads", "among your downloads"),
    ],
)
def test_a_download_is_reported_as_done_only_if_it_began(new_player, tmp_path, sandbox, message):
    with serving(SITE, handler=LikePages) as site, serving(tmp_path) as course:
        frame = f'<iframe sandbox="{sandbox}" src="{site}" width="900" height="700"></iframe>'
        (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
        page, downloads = new_player(course, also=site, allowed="Download is disallowed").page, []
        page.on("download", lambda download: downloads.append(download))
        page.goto(course)
        game = page.frame_locator("iframe")
        game.locator("html[data-ready] #stats-open").click()
        game.locator("#export").click()
        expect(game.locator("#backup-status")).to_contain_text(message)
        if "allow-downloads" in sandbox:
            assert downloads or page.wait_for_event("download")


def test_the_browser_is_asked_once_to_keep_the_data_when_there_is_some_to_keep(player):
    player.page.add_init_script("asked = 0; navigator.storage.persist = async () => ++asked")
    player.open().set_up(guesses=2).type("e")
    assert player.page.evaluate("asked") == 0
    player.type("o")
    player.set_up(guesses=1).type("e")
    assert player.page.evaluate("asked") == 1


@pytest.mark.parametrize(
    ("lack", "locale", "message"),
    [
        ("CSS.supports = (...asked) => !asked.includes('subgrid')", "en-US", "Chrome 117"),
        ("CSS.supports = asked => !asked.includes(':has')", "zh-CN", "浏览器版本太旧"),
        ("CSS.supports = asked => !asked.includes('&')", "fr-FR", "Safari 16.5"),
    ],
)
def test_an_old_browser_is_told_so(new_player, lack, locale, message):
    player = new_player(locale=locale)
    player.page.add_init_script(lack)
    player.page.goto(player.address)
    expect(player.page.get_by_role("alert").filter(has_text=message)).to_be_visible()


def test_it_is_told_even_if_no_other_script_can_run_and_a_new_one_is_not(new_player):
    old = new_player(allowed=".*")
    old.page.add_init_script("delete window.CSS; delete window.URLSearchParams")
    old.page.goto(old.address)
    expect(old.page.locator("#old-browser")).to_contain_text("too old")
    expect(new_player().open().page.locator("#old-browser")).to_be_hidden()


@pytest.mark.parametrize("script", ["console.error('spoiled')", "setTimeout(() => spoiled())"])
def test_an_error_in_the_page_fails_a_test(browser, site, script):
    with pytest.raises(AssertionError, match="spoiled"), players(browser, site) as new_player:
        page = new_player(allowed="something else").page
        page.evaluate(script)
        page.evaluate("new Promise(resolve => setTimeout(resolve))")


WECHAT = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.60"
)
DINGTALK = "Mozilla/5.0 (Linux; U; Android 14) Chrome/100.0.4896.58 Mobile AliApp(DingTalk/7.6.0)"


def test_an_old_browser_inside_an_app_is_told_to_open_a_real_one(new_player):
    player = new_player(locale="zh-CN", user_agent=DINGTALK)
    player.page.add_init_script("CSS.supports = asked => !asked.includes(':has')")
    expect(player.open().page.locator("#old-browser")).to_contain_text("在浏览器中打开")


@pytest.mark.parametrize("options", [{"user_agent": WECHAT}, {}], ids=["app", "browser"])
def test_only_an_apps_browser_is_blamed_for_a_failed_start(new_player, options):
    player = new_player(**options)
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(player.address)
    expect(player.page.locator("#load-reason")).to_contain_text("no WebAssembly")
    expect(player.page.get_by_text("Open in browser")).to_be_visible(visible=bool(options))


def test_inside_an_app_a_download_is_never_reported_as_done(new_player):
    player = new_player(user_agent=WECHAT).open()
    expect(player.page.locator("#old-browser")).to_be_hidden()
    player.page.click("#stats-open")
    player.page.click("#export")
    expect(player.page.locator("#backup-status")).to_contain_text("Open in browser")


@pytest.mark.slow
def test_an_embed_loads_when_near_stores_itself_once_played_and_then_works_offline(
    new_player, tmp_path
):
    with serving(tmp_path) as course:
        with serving(SITE) as site:
            code = snippet(f"{site}?{NINE}&embed=1", "Game")
            far = '<link rel="icon" href="data:,"><div style="height: 20000px"></div>'
            (tmp_path / "index.html").write_text(far + code)
            page, asked = new_player(course, also=site, service_workers="allow").page, []
            page.context.on("request", lambda request: asked.append(request.url))
            page.goto(course, wait_until="networkidle")
            assert asked == [course]
            page.locator("iframe").scroll_into_view_if_needed()
            game = page.frame_locator("iframe")
            root = game.locator("html[data-ready]")
            page.wait_for_load_state("networkidle")
            for _ in range(2):  # the second answer comes after any registering that start-up began
                assert root.evaluate("navigator.serviceWorker.getRegistration()") is None
            game.locator("#keys [value=e]").click()
            expect(game.locator("html[data-offline-ready]")).to_be_attached()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        page.locator("iframe").scroll_into_view_if_needed()
        expect(game.get_by_test_id("guessed")).to_have_text("e")
