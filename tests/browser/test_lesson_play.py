"""A student's lesson: its first screen, its board, its clues and its voice."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.ui.test_lesson_play import RELEASED
from tools.project import SITE
from ui.model.link import short_query

SMALL_PHONE = {"width": 320, "height": 568}

# Headless Chromium has no voices. These arrive late, as Chrome's do, and note what they say.
SPEAKER = """window.said = [];
const voices = VOICES.map(([name, lang, localService]) => ({ name, lang, localService }));
let asked = 0;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  speaking: true,
  getVoices: () => (asked++ ? voices : []),
  cancel() {},
  speak: ({ text, voice }) => said.push([text, voice.name]),
}});"""

# The board's lines: _ for a tile, a space after a word, and > for the sign of a break.
LINES = """board => {
  const lines = [];
  let right = Infinity;
  for (const part of board.querySelectorAll(":not(.group)")) {
    const box = part.getClientRects()[0];
    if (!box) continue;
    if (box.left < 0 || box.right > innerWidth || (box.width < 11 && !part.matches(".mark")))
      throw new Error(`a tile is cut off or too small: ${JSON.stringify(box)}`);
    if (box.left < right - 1) lines.push("");
    right = box.right;
    lines[lines.length - 1] += part.matches(".break") ? ">" : "_";
    if (part.matches(".group > :last-child")) lines[lines.length - 1] += " ";
  }
  return lines;
}"""


def lesson(entries, **more):
    return short_query({"lesson": "words", "entries": entries, **more})


def broken(*lengths):
    """The lines of one word, each but the last with the sign of a break."""
    return ">\n".join("_" * length for length in lengths).split("\n")


def with_voices(player, *voices):
    player.page.add_init_script(SPEAKER.replace("VOICES", json.dumps(voices)))
    return player.page


def test_the_first_screen_says_what_to_do_and_goes_for_good_at_the_first_guess(new_player):
    player = new_player(viewport={"width": 360, "height": 640})
    page = player.open(lesson("cat\t猫\ncow\t牛", title="Unit 3")).page
    intro = page.get_by_role("region", name="Unit 3")
    expect(intro).to_contain_text("Find 2 words")
    expect(intro).to_contain_text("Clue shows the meaning")
    expect(page.locator("#keys")).to_be_in_viewport(ratio=1)
    assert player.axe_violations() == []
    keys = page.locator("#keys").bounding_box()
    page.click("#keys [value=z]")
    expect(intro).to_be_hidden()
    assert page.locator("#keys").bounding_box() == keys
    assert player.reload().state == ("---", 7, "z")
    expect(intro).to_be_hidden()


def test_a_term_shows_as_written_and_its_clue_is_masked_until_the_round_ends(player):
    term, meaning = "take (good) care of Mr. Li", "Mr. Li cares: we TAKE CARE OF him"
    page = player.open(lesson(f"{term}\t{meaning}", misses="1")).page
    assert player.state[0] == "---- (----) ---- -- --. --"
    player.press("Clue")
    expect(page.locator("#aims")).to_have_text("____. ____ ____: we ____ ____ ____ him")
    expect(player.status).to_contain_text("Clue: blank . blank blank : we blank blank blank him")
    assert "care" not in page.locator("#play").text_content().lower()
    assert player.axe_violations() == []
    player.type("z")
    assert player.result == ("lost", term)
    expect(page.locator("#definition")).to_have_text(meaning)
    assert page.locator("#pattern").text_content() == "take(good)careofmr.li"
    player.press("See my score")
    expect(page.locator("#end-missed li")).to_have_text(f"{term} {meaning}")


def test_the_dictionary_is_fetched_when_a_list_with_no_meanings_needs_it(player):
    page, fetched = player.page, []
    page.on("request", lambda request: "definitions/" in request.url and fetched.append(request))
    player.open(lesson("teacher\t老师", misses="1")).type("z")
    expect(page.locator("#definition")).to_have_text("老师")
    player.open("lang=en&" + lesson("teacher", misses="1"))
    assert not fetched
    player.press("Clue")
    expect(page.locator("#aims")).to_have_text("a person whose occupation is ____")
    expect(player.reload().page.locator("#aims")).to_have_text("a person whose occupation is ____")
    player.type("z")
    expect(page.locator("#definition")).to_have_text("noun: a person whose occupation is teaching")
    player.press("See my score")
    page.fill("#end-name", "Ann")
    expect(page.locator("#end-missed")).to_contain_text("occupation is teaching")


def test_a_clue_that_cannot_be_fetched_costs_nothing(new_player):
    player = new_player(allowed="definitions|ERR_FAILED")
    player.page.route("**/definitions/*", lambda route: route.abort())
    player.open(lesson("river", clue="start")).press("Clue")
    expect(player.status).to_contain_text("could not be downloaded")
    player.page.unroute("**/definitions/*")
    player.press("Clue")
    expect(player.page.locator("#aims")).to_contain_text("stream of water")


def test_the_dictionary_works_offline_and_in_the_one_file(new_player, browser):
    query = lesson("river", clue="start")
    player = new_player(service_workers="allow").open().wait("data-offline-ready")
    player.page.context.set_offline(True)
    expect(player.open(query).page.locator("#aims")).to_contain_text("stream of water")
    with browser.new_context(offline=True, locale="en-US") as context:
        student = Player(context.new_page(), (SITE / "evil-hangman.html").as_uri()).open(query)
        expect(student.page.locator("#aims")).to_contain_text("stream of water")


def test_released_progress_goes_on_without_a_clue_that_it_never_had(player):
    old = next(old for old in RELEASED if "clue=start" in old["link"] and "voice=en" in old["link"])
    record = {"version": 1, "seed": old["seed"], "moves": old["moves"][:3], "name": ""}
    record |= {"practice": [], "practice_moves": "", "has_moved_on": True}
    name = f"progress.{old['id']}"
    player.open().page.evaluate(
        "([name, text]) => localStorage.setItem(shell.prefix + name, text)",
        [name, json.dumps(record)],
    )
    assert player.open(old["link"]).state[2] == old["moves"][:3]
    expect(player.page.locator("#intro:visible, #aims:visible")).to_have_count(0)
    for letter in old["moves"][3:]:
        player.type(letter)
        if player.result[0] != "playing":
            break
    assert player.result[1] == old["outcomes"][0][1]


@pytest.mark.parametrize(
    ("term", "narrow", "wide"),
    [
        ("internationalisation", ["_" * 20], ["_" * 20]),
        ("antidisestablishmentarianism", broken(10, 9, 9), ["_" * 28]),
        ("ab" * 32, broken(11, 11, 10, 11, 11, 10), broken(22, 21, 21)),
        ("take responsibility for", ["____ ", "_" * 14 + " ", "___ "], None),
    ],
    ids=["20", "28", "64", "phrase"],
)
def test_a_word_shrinks_to_one_line_or_else_its_breaks_are_marked(new_player, term, narrow, wide):
    player = new_player(viewport=SMALL_PHONE).open(lesson(term, misses="1"))
    page, board = player.page, player.page.get_by_test_id("pattern")
    assert board.evaluate(LINES) == narrow
    player.type("z")
    assert player.result == ("lost", term) and player.overflow() <= 0
    page.set_viewport_size({"width": 1280, "height": 720})
    assert board.evaluate(LINES) == (wide or narrow)


def test_the_other_boards_mark_their_breaks_too(new_player):
    page = new_player(viewport=SMALL_PHONE).open("length=32&guesses=7").page
    assert page.get_by_test_id("pattern").evaluate(LINES) == broken(11, 11, 10)


def test_the_voice_follows_the_words_and_is_on_the_device_until_another_is_chosen(player):
    page = with_voices(
        player, ["Cloud", "de-DE", False], ["Sam", "en-US", True], ["Anna", "de-DE", True]
    )
    player.open(lesson("der Weg", misses="1")).type("z")
    expect(page.get_by_test_id("answer")).to_have_attribute("lang", "de")
    player.press("Hear it")
    page.wait_for_function("said.length === 1")
    expect(page.locator("#round-voice option")).to_have_text(["Anna", "Online: Cloud"])
    assert player.axe_violations() == []
    page.select_option("#round-voice", label="Online: Cloud")
    assert page.evaluate("said") == [["der Weg", "Anna"]]
    player.reload().press("Hear it")
    assert page.wait_for_function("said[0]").json_value() == ["der Weg", "Cloud"]


@pytest.mark.parametrize(
    ("given", "note"),
    [({"voice": "es"}, "no voice of its own"), ({}, "Choose a voice for this word")],
)
def test_with_no_voice_that_is_known_to_fit_nothing_is_said_until_one_is_chosen(
    player, given, note
):
    page = with_voices(player, ["Cloud", "es-ES", False], ["Sam", "en-US", True])
    player.open(lesson("perro", misses="1", **given)).type("z")
    player.press("Hear it")
    expect(page.locator("#round-voice-note")).to_contain_text(note)
    assert page.evaluate("said") == []
    page.select_option("#round-voice", "es-ES Cloud")
    player.press("Hear it")
    assert page.wait_for_function("said[0]").json_value() == ["perro", "Cloud"]


def test_the_builder_names_the_language_or_asks_for_it(player):
    page = player.open("view=teach").page
    page.check("#start-words")
    note, link = page.locator("#lesson-language"), page.get_by_test_id("lesson-link")
    page.fill("#lesson-typed", "river\nbridge\nforest")
    expect(note).to_have_text("The words look like English.")
    expect(page.locator("#lesson-dictionary")).to_be_visible()
    assert "voice=" not in link.input_value()
    page.fill("#lesson-typed", "perro\ngato\ncaballo")
    expect(note).to_be_visible()
    expect(note).to_contain_text("Choose it")
    page.select_option("#lesson-voice", "es")
    expect(note).to_be_empty()
    assert "voice=es" in link.input_value()
