"""The figure on the site: view=figure, the builder, the About panel and the wait for Python."""

import struct

import pytest
from playwright.sync_api import expect

from tests.browser.figures import AFTER_E, AFTER_EO, Figure
from tests.browser.player import PHONE
from tools.figure import EXAMPLE, figure_for
from ui.model.link import short_query

FRAME = {"width": 640, "height": 380}


def open_untouched(player, query):
    """Open a figure, and give the list in which the sizes of its responses gather."""
    sizes = []
    player.page.on("response", lambda reply: sizes.append(int(reply.headers["content-length"])))
    player.page.goto(f"{player.address}?view=figure&{query}", wait_until="networkidle")
    return sizes


def test_the_example_is_whole_within_150_kb_and_a_letter_brings_it_alive(new_player):
    player = new_player(viewport=FRAME, service_workers="allow")
    page, sizes = player.page, open_untouched(player, f"{EXAMPLE}&caption=<b>Nine</b>")
    figure = Figure(page)
    figure.step("Start")
    figure.step("e")
    assert figure.families() == AFTER_E and sum(sizes) < 150_000
    assert page.evaluate("document.documentElement.scrollHeight") <= FRAME["height"]
    expect(page.get_by_text("<b>Nine</b>")).to_be_visible()
    expect(page.locator("header")).to_be_hidden()
    assert player.axe_violations() == []

    held = player.hold("**/*.wasm")
    figure.choose("o")
    assert figure.families() == AFTER_EO
    expect(page.get_by_role("progressbar")).to_be_visible()
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    assert player.wait() and figure.families() == AFTER_EO
    player.type("c")
    expect(page.locator("#figure-said")).to_contain_text("“c” splits 2 words into 2 families")
    figure.step("e")
    figure.choose("o")  # the same move again, which keeps those after it
    expect(figure.root.locator("form > button")).to_have_text(["Start", "e", "o", "c"])
    figure.choose("g")
    expect(figure.root.locator("form > button")).to_have_text(["Start", "e", "o", "g"])
    expect(page.locator("[aria-current=step]")).to_be_focused()
    assert player.axe_violations() == []
    assert page.evaluate("navigator.serviceWorker.getRegistration()") is None
    assert page.evaluate("Object.keys(localStorage)") == []


MANY = ",".join(f"{a}{b}{c}x" for a in "bcdfghjkl" for b in "aeiou" for c in "mnprstvwz")


@pytest.mark.parametrize(
    ("query", "words", "family"),
    [
        (
            "words=list:bill,dill,cat,fill&length=4&moves=b",
            "bill dill fill",
            "---- dill fill kept 2",
        ),
        ("words=nine&moves=e&ties=first&host=easy", "ally beta cool", AFTER_E[0]),
        ("words=common&length=5&moves=q", "words in all", "----- about"),
        (short_query({"moves": "x", "words": f"list:{MANY}"}), "405 words in all", "---x bamx"),
    ],
    ids=["typed", "other rules", "built in", "packed"],
)
def test_another_link_shows_its_words_until_it_is_touched(player, query, words, family):
    sizes = open_untouched(player, query)
    expect(player.page.locator("#figure-ahead")).to_contain_text(words)
    assert sum(sizes) < 150_000
    player.press("See how a guess splits them")
    assert Figure(player.wait().page).families()[0].startswith(family)


def test_no_markup_comes_from_a_link_and_a_bad_value_is_named(player):
    sign = "<img src=x onerror=alert(1)>"
    open_untouched(player, f"words=list:cat,dog,{sign}&caption={sign}&theme=blue")
    expect(player.page.locator("#figure-view img")).to_have_count(0)
    player.press("See how a guess splits them")
    expect(player.wait().page.locator("#notices")).to_contain_text("theme=“blue”")
    expect(player.page.locator("#figure-text")).to_have_text(sign)
    expect(player.page.locator("main img:visible")).to_have_count(0)


@pytest.mark.parametrize(("theme", "device"), [("dark", "light"), ("light", "dark")])
def test_a_link_fixes_the_theme_of_a_page_or_a_figure(new_player, theme, device):
    player = new_player(color_scheme=device)
    open_untouched(player, f"{EXAMPLE}&theme={theme}")
    assert Figure(player.page).text_is_light() == (theme == "dark")
    player.page.goto(f"{player.address}?theme={theme}")
    expect(player.page.locator("html")).to_have_attribute("data-theme", theme)


def test_a_newcomer_who_has_pressed_start_gets_the_figure_to_try(new_player):
    player = new_player(viewport=PHONE)
    page, held = player.page, player.hold("**/*.wasm")
    page.goto(player.address)
    expect(page.locator("#waiting figure")).to_have_count(0)
    page.get_by_test_id("start").click()
    figure = Figure(page)
    figure.choose("z")
    player.type("e")
    assert figure.families() == AFTER_E and player.axe_violations() == []
    expect(figure.root).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    held[0].continue_()
    assert player.wait().state and page.locator("#waiting figure").count() == 0


def test_the_wait_does_not_give_a_disguise_away(player):
    player.hold("**/*.wasm")
    asked = player.hold("**/figures.*")
    player.page.goto(f"{player.address}?plain=1")
    player.press("Play")
    expect(player.button("Starting soon…")).to_be_visible()
    player.page.evaluate("shell.snapshot.then(shell.painted)")
    assert asked == []


def test_about_shows_the_figure_in_the_pages_language(regular):
    regular.press("About")
    assert Figure(regular.page).families() == AFTER_E
    regular.press("Close")
    regular.switch_to("zh")
    regular.press("关于")
    assert Figure(regular.page).families()[0] == "---- ally cool good 保留 3"


def test_the_builder_copies_what_the_command_prints_and_keeps_the_draft(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open("view=teach")
    page, html = player.page, player.page.get_by_test_id("figure-html")
    page.check("#start-figure")
    expect(html).to_have_value(figure_for(EXAMPLE, player.address))
    assert Figure(page).families() == AFTER_E

    player.field("Or type your own words").fill("Bill, dill\nfill 3. horse gill")
    player.field("Opening moves").fill("B, b, i")
    player.field("Caption (optional)").fill("<i>Rhymes</i> & 押韵")
    player.field("Colours").select_option("dark")
    link = "words=list:bill,dill,fill,gill&moves=bi&theme=dark&caption=<i>Rhymes</i> %26 押韵"
    expect(html).to_have_value(figure_for(link, player.address))
    for left_out in "Skipped 1: 3.", "another length is left out: horse", "One move is left out":
        expect(page.locator("#figure-faults")).to_contain_text(left_out)
    player.press("Copy the figure")
    expect(page.locator("#figure-copied")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == html.input_value()
    assert player.axe_violations() == []

    assert player.download("Download SVG").decode() == figure_for(link, is_picture=True)
    assert struct.unpack(">I", player.download("Download PNG")[16:20]) == (4 * 640,)
    player.reload()
    expect(html).to_have_value(figure_for(link, player.address))
    player.field("Let the reader keep guessing").uncheck()
    expect(html).to_have_value(figure_for(link))
    expect(page.locator("#lessons li")).to_have_count(2)  # the one that was copied stays as it was
