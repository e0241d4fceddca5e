"""Lessons, the checker, embedding, the talk and the one-file edition."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.figures import Figure
from tests.browser.player import NINE, PHONE, Player
from tests.browser.test_storage import BLOCK_STORAGE
from tests.engine.reader.files import xlsx
from tools.project import SITE
from tools.serve import Handler, serving
from ui.model.lesson.builder import snippet


def test_a_lesson_is_built_previewed_and_locked(regular):
    page = regular.page
    regular.press("Teach")
    page.select_option("#lesson-preset", "uw")
    page.select_option("#lesson-words", "nine")
    page.select_option("#lesson-lang", "zh")
    regular.field("Lock the settings").check()
    page.uncheck("[name=views][value=assignment]")
    query = "words=nine&length=4&guesses=7&cost=miss&ties=first&lang=zh&lock=1&views=play"
    expect(page.locator("#lesson-link")).to_have_value(f"{regular.address}?{query}")
    preview = page.frame_locator("#lesson-preview iframe[src*=lock]")
    preview.locator("#keys [value=e]").click()
    expect(preview.get_by_test_id("left")).to_have_text("6")
    preview.get_by_role("button", name="新的一局").click()
    expect(preview.get_by_test_id("left")).to_have_text("7")
    expect(preview.get_by_role("button", name="求解")).to_be_hidden()


def test_the_checker_prints_exports_and_names_the_first_difference(regular):
    page = regular.page
    regular.press("Teach")
    regular.field("Check a transcript").check()
    page.select_option("#lesson-words", "nine")
    page.fill("#check-guesses", "e, O")
    expect(page.locator("#check-expected")).to_have_text("e ---- 3\no -oo- 2")
    assert (
        json.loads(regular.download("Save as test cases (JSON)"))["turns"][1]["pattern"] == "-oo-"
    )
    page.fill("#check-turns", "e _ _ _ _\no ____")
    regular.press("Check")
    expect(page.locator("#check-status")).to_contain_text("Turn 2, guess O: ---- is legal, but not")
    expect(page.locator("#check-families li")).to_have_count(2)
    expect(page.locator("#check-read")).to_have_text("e ----\no ----")
    assert regular.axe_violations() == []
    page.fill("#check-turns", "e ----")
    expect(page.locator("#check-status")).to_be_empty()

    page.fill("#check-turns", "---- 9 words\nGuess: \n---- 3 words\nGuess: \n-oo- 1 word")
    regular.press("Check")
    expect(page.locator("#check-status")).to_contain_text("The letter of turn 1 is doubtful")
    letters = regular.field("The letters, as they were read")
    expect(letters).to_have_value("? o")
    letters.fill("e o")
    letters.press("Enter")
    expect(page.locator("#check-status")).to_contain_text("leaves 2 words, not 1")
    expect(page.locator("#check-status")).to_contain_text("No revealed word was found")
    expect(letters).to_be_focused()
    assert regular.axe_violations() == []


@pytest.mark.slow
def test_the_disguise_gives_nothing_away_until_it_is_dropped(new_player):
    player = new_player(viewport=PHONE)
    page = player.open("words=nine&length=4&guesses=2&plain=1&xray=1&count=1").page
    player.type("e")
    player.press("New game")
    seen = page.title() + page.inner_text("body")
    player.press("Back to the game")
    seen += page.inner_text("body")
    assert not any(tell in seen for tell in ("Evil", "cheat", "greedy", "X-ray", "remain", "Par"))
    player.type("!")
    expect(page.locator("#xray")).to_be_visible()
    expect(player.reload().page).to_have_title("Hangman")
    player.type("o")
    expect(page).to_have_title("Evil Hangman")


class LikePages(Handler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


COURSE = """<link rel="icon" href="data:,"><input autofocus><div style="height: 100px"></div>
<script>const heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>"""


@pytest.mark.parametrize("context", ["cross-origin", "storage blocked", "sandboxed"])
def test_an_embed_plays_and_tells_its_parent(new_player, tmp_path, context):
    with serving(SITE, handler=LikePages) as site, serving(tmp_path) as course:
        code = snippet(f"{site}?{NINE}&embed=1", "Game")
        if context == "sandboxed":
            code = code.replace("<iframe", '<iframe sandbox="allow-scripts"')
        (tmp_path / "index.html").write_text(COURSE + code + '<div style="height: 2000px"></div>')
        page = new_player(course, also=site).page
        if context == "storage blocked":
            page.add_init_script(BLOCK_STORAGE)
        page.goto(course)
        page.wait_for_function("heard.some(message => message.type === 'ready')")
        expect(page.locator("input")).to_be_focused()
        game = page.frame_locator("iframe")
        for letter in "eocgd":
            game.locator(f"#keys [value={letter}]").dispatch_event("click")  # with no scrolling
        expect(game.locator("#review")).to_be_visible()
        game.locator("#grades-fold summary").dispatch_event("click")
        expect(game.locator("#grades-summary")).to_contain_text("the safest there was")
        heard = page.evaluate("heard")
        [result] = (message for message in heard if message["type"] == "result")
        assert {"version": 1, "status": "won", "word": "good"}.items() <= result.items()
        page.wait_for_function("heard.at(-1).height == document.querySelector('iframe').height")
        assert page.evaluate("scrollY") == 0 and len(heard) < 25
        game.get_by_role("button", name="Lab").click()
        game.get_by_label("Write your own", exact=True).check()
        if context == "sandboxed":
            expect(game.locator("#own-status")).to_contain_text("cannot start in a sandboxed frame")
        else:
            expect(game.locator(".cm-editor")).to_be_visible()


def test_the_one_file_edition_plays_from_disk_with_no_network(browser, tmp_path):
    file = tmp_path / "游戏 1.html"
    file.write_bytes((SITE.parent / "evil-hangman.html").read_bytes())
    assert file.stat().st_size <= 12_000_000
    with browser.new_context(offline=True, locale="en-US") as context:
        player = Player(context.new_page(), file.as_uri()).open()
        player.set_up(words="full", length=6, guesses=2, host="perfect").type("ea")
        assert "takes 17 guesses" in player.summary()
        expect(player.page.locator("#definition i")).to_be_visible()
        player.experiment("racquetball", games=50).to_contain_text("Done")
        player.give_file(xlsx(("ally",), ("beta",))).to_contain_text("Read 2 words")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.slow
def test_the_talk_has_the_live_game_in_it(new_player, site, language):
    player = new_player(f"{site}examples/talk-{language}.html")
    player.page.goto(player.address)
    player.page.keyboard.press("PageDown")
    game = player.page.frame_locator("iframe").first
    expect(game.locator(f"html[lang={language}] #keys")).to_be_visible()
    figure = Figure(player.page)
    assert len(figure.families()) == 5
    assert figure.root.evaluate("figure => figure.parentElement.offsetHeight <= innerHeight")
    assert player.page.locator("section").count() == 9 and player.overflow() <= 0
