"""The Share dialog with its picture, the replay link, and what the statistics leave out."""

import re
import struct
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from tests.browser.player import NINE, PHONE, Player
from tests.browser.test_returning import shared
from tools.project import SITE

WON = f"{NINE}&moves=eocgd"
BUNDLE = "**/postcard.zip.xz"
WECHAT = "Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile MicroMessenger/8.0"
SHARE_MENU = """
  navigator.canShare = (data) => !data.files || window.takesFiles;
  navigator.share = async (data) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    window.sent = [data.text, ...(data.files ?? []).map((file) => [file.type, file.size])];
  };
"""


def picture(player):
    """Open the dialog, and give the PNG that it shows."""
    player.page.click("#share-open")
    image = player.page.locator("#postcard img")
    expect(image).to_be_visible()
    kind, content = image.get_attribute("src").split(",")
    assert kind == "data:image/png;base64"
    return b64decode(content)


def test_the_picture_comes_only_with_share_and_can_be_saved_and_copied(new_player):
    player, asked = new_player(permissions=["clipboard-read", "clipboard-write"]), []
    player.page.on("request", lambda request: asked.append(request.url))
    page = player.open(WON).page
    assert not any("postcard" in url for url in asked)
    png = picture(player)
    assert struct.unpack(">II", png[16:24]) == (1080, 1200)
    assert "Words left: 9 → 3 → 2 → 1" in page.get_attribute("#postcard img", "alt")
    assert player.download("Save picture") == png
    player.press("Copy picture")
    expect(page.locator("#share-status")).to_have_text("The picture is copied.")
    assert page.evaluate("async () => (await navigator.clipboard.read())[0].types") == ["image/png"]
    assert player.axe_violations() == []

    player.press("Close")
    player.switch_to("zh")
    assert picture(player) != png
    assert "候选词" in page.get_attribute("#postcard img", "alt")


def test_a_phone_sends_the_text_and_the_picture_if_its_menu_takes_files(new_player):
    player = new_player(viewport=PHONE)
    player.page.add_init_script(SHARE_MENU)
    page, png = player.open(WON).page, picture(player)
    text = page.input_value("#share-result")
    for part in "#postcard img", "#share-send", "#postcard-save":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    player.press("Send it…")
    assert page.evaluate("sent") == [text]
    page.evaluate("window.takesFiles = true")
    player.press("Send it…")
    assert page.evaluate("sent") == [text, ["image/png", len(png)]]

    for refusal, said in ("AbortError", "^$"), ("NotAllowedError", "would not open"):
        page.evaluate("name => { window.refusal = name }", refusal)
        player.press("Send it…")
        expect(page.locator("#share-status")).to_have_text(re.compile(said))


def test_wechat_is_told_to_hold_the_picture(new_player):
    player = new_player(viewport=PHONE, user_agent=WECHAT).open(WON)
    picture(player)
    for part in "#postcard figcaption", "#share-copy":
        expect(player.page.locator(part)).to_be_in_viewport(ratio=1)
    expect(player.page.locator("#postcard-save")).to_be_hidden()


def test_the_text_can_be_shared_while_the_picture_is_late_or_missing(new_player):
    player = new_player(allowed="postcard")
    player.page.add_init_script(SHARE_MENU)
    page, held = player.open(WON).page, player.hold(BUNDLE)
    with page.expect_request(BUNDLE):
        player.press("Share")
    player.press("Send it…")
    assert page.evaluate("sent") == [page.input_value("#share-result")]
    held[0].abort()
    expect(page.locator("#share-status")).to_contain_text("You can still share the text")
    expect(page.locator("#postcard")).to_be_hidden()
    page.unroute(BUNDLE)
    player.press("Close")
    assert picture(player)


@pytest.mark.slow
def test_the_first_picture_can_be_made_offline(new_player):
    player = new_player(service_workers="allow").open(WON).wait("data-offline-ready")
    player.page.context.set_offline(True)
    assert picture(player.reload())


@pytest.mark.slow
def test_the_one_file_edition_makes_the_picture_too(browser):
    with browser.new_context(offline=True, locale="en-US") as context:
        assert picture(Player(context.new_page(), (SITE / "evil-hangman.html").as_uri()).open(WON))


def test_the_replay_link_goes_on_past_a_loss(player, new_player):
    def ending(who):
        expect(who.page.locator("#result-title")).to_have_attribute("data-text", "result.cornered")
        return who.state, who.result, who.page.inner_text("[data-figure=score]")

    player.open("words=nine&length=4&guesses=2").type("eo")
    player.page.click("#play-on")
    player.type("gcl")
    played, (_, link) = ending(player), shared(player)
    friend = new_player().open(link.partition("?")[2])
    assert ending(friend) == played == ending(friend.reload())
    expect(friend.page.locator("#notices")).to_be_hidden()


def test_statistics_show_only_what_has_been_played(player):
    def shown():
        player.press("Statistics")
        rows = player.page.locator("#stats-rows tr:visible").all()
        names = [row.get_attribute("data-row") for row in rows]
        for part in "#stats-aided", "#stats-daily", "#stats-about-help":
            expect(player.page.locator(part)).to_be_hidden()
        player.press("Close")
        return names

    player.open(NINE)
    assert shown() == []
    player.page.focus("#board")
    player.type("zqxjkvw")
    assert shown() == ["games", "wins", "lost"]
    player.set_up().type("eocgd")
    assert shown() == ["games", "wins", "streak", "best", "at", "lost"]


def test_on_a_phone_each_message_of_the_statistics_is_in_sight(new_player):
    player = new_player(viewport={"width": 320, "height": 480})
    page = player.open(NINE).page
    player.type("eocgd")
    player.press("Statistics")
    status, backup = page.locator("#backup-status"), player.download("Export")
    expect(status).to_be_in_viewport(ratio=1)
    for content, said in (b"?", "not a backup"), (backup, "already here"):
        page.evaluate("document.getElementById('stats').scrollTop = 0")
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        page.set_input_files("#import-file", file)
        expect(status).to_contain_text(said)
        expect(status).to_be_in_viewport(ratio=1)
        assert player.axe_violations() == []
