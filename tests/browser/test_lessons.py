"""A lesson from the teacher's form, through a student's browser or a course, to the results."""

import csv
import json
import re
from io import StringIO

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from tests.ui.lessons import VOCABULARY, clever_letter
from tools.project import NODE_MODULES, SITE
from tools.serve import serving
from ui.model.lesson.builder import snippet
from ui.model.link import short_query

PASTED = "\n".join(
    f"{i}. {term} {meaning}" for i, (term, meaning) in enumerate(VOCABULARY.items(), 1)
)
THREE = {"lesson": "words", "entries": "cat\t猫\nice cream\t冰淇淋\nwi-fi\t无线网络", "misses": "3"}
BAD_LETTERS = "qzxjvkbpygd"


def build(teacher, typed, title="Unit 3"):
    page = teacher.page
    teacher.press("Teach")
    page.check("#start-words")
    page.fill("#lesson-typed", typed)
    page.fill("#lesson-title", title)
    expect(page.locator("#lesson-link")).to_have_value(re.compile(r"title=Unit"))
    return page.input_value("#lesson-link")


def play_round(game, terms, is_lost=False):
    """Play as a student who knows the words. `game` is a page or a frame. Gives the answer."""
    status, guessed = game.get_by_test_id("status"), game.get_by_test_id("guessed")
    expect(status).to_have_attribute("data-status", "playing")
    while status.get_attribute("data-status") == "playing":
        pattern, tried = (
            game.get_by_test_id("pattern").get_attribute("data-pattern"),
            guessed.text_content(),
        )
        wrong = next(letter for letter in BAD_LETTERS + "ulhsno" if letter not in tried)
        letter = wrong if is_lost else clever_letter(terms, pattern, tried)
        game.locator(f"#keys [value={letter}]").dispatch_event("click")
        expect(guessed).to_have_text(tried + letter)
    answer = game.get_by_test_id("answer").inner_text()
    return answer, game.locator("#definition").inner_text()


def next_round(game):
    game.get_by_test_id("next").dispatch_event("click")


def test_from_a_pasted_list_through_all_25_rounds_to_the_teachers_csv(player, new_player):
    teacher = player.open()
    link = build(teacher, PASTED)
    expect(teacher.page.locator("#lesson-read")).to_contain_text("23 words and 2 phrases, 25 with")
    teacher.page.fill("#lesson-misses", "6")
    link = (
        teacher.reload()
        .page.wait_for_function("document.querySelector('#lesson-link').value")
        .json_value()
    )
    assert "misses=6" in link and "ally" not in link.partition("#")[0]
    teacher.press("Copy the link")
    assert teacher.axe_violations() == []

    student = new_player(link, viewport=PHONE).open()
    page, played, missed = student.page, {}, []
    for number in range(1, 26):
        expect(page.get_by_test_id("round")).to_have_text(f"{number} of 25")
        if number == 3:
            student.press("Clue")
            clue = page.inner_text("#aims")
            expect(student.reload().page.locator("#aims")).to_have_text(clue)
            assert student.axe_violations() == [] and student.overflow() <= 0
        terms = [
            t for t in VOCABULARY if t not in played and (number != 3 or VOCABULARY[t] == clue)
        ]
        answer, meaning = play_round(page, terms, is_lost=number in (5, 9))
        played[answer] = meaning
        missed += [answer] * (number in (5, 9))
        expect(student.button("Hear it")).to_be_visible()
        page.keyboard.press("Enter")
    assert played == VOCABULARY

    expect(page.get_by_test_id("lesson-score")).to_have_text("You found 23 of 25")
    expect(page.locator("#end-missed b")).to_have_text(missed)
    student.press("Play just these 2")
    for _ in missed:
        assert play_round(page, missed)[0] in missed
        next_round(page)
    expect(student.reload().page.locator("#end-note")).to_contain_text(
        "In practice you found 2 of 2"
    )
    page.fill("#end-name", "=李明")
    code = page.get_by_test_id("result-code").input_value()
    assert student.axe_violations() == [] and len(code) < 260
    assert page.get_by_test_id("result-code").evaluate("e => e.scrollHeight <= e.clientHeight")

    teacher.page.fill("#lesson-typed", "next\nweek")  # the lesson is remembered all the same
    teacher.field("Class results").check()
    edited, cut = code.replace("-23of", "-25of"), code[:-20]
    chat = f"[9:02] 老师好 {code}，谢谢\n[9:03] {code}\n[9:04] {edited}\n[9:05] {cut}"
    teacher.page.get_by_test_id("result-codes").fill(chat)
    expect(teacher.page.locator("#results-students td:nth-child(2)")).to_have_text(["23/25"] * 2)
    expect(teacher.page.locator("#results-students")).to_contain_text("The code says 25")
    expect(teacher.page.locator("#results-faults")).to_contain_text("cut off or mistyped")
    assert set(teacher.page.locator("#results-words th").all_inner_texts()) == set(missed)
    assert teacher.axe_violations() == []
    row, _ = csv.DictReader(StringIO(teacher.download("Download the CSV").decode("utf-8-sig")))
    assert [row[name] for name in ("Name", "Found", "Percent", "Clues")] == [
        "'=李明",
        "23",
        "92",
        "1",
    ]
    assert {term for term in VOCABULARY if row[term] == "0"} == set(missed)


def test_a_file_on_disk_gives_no_link_but_makes_a_lesson_that_plays_offline(browser, tmp_path):
    with browser.new_context(offline=True, locale="en-US") as context:
        teacher = Player(context.new_page(), (SITE / "evil-hangman.html").as_uri()).open()
        teacher.set_up(guesses=1).type("e")
        teacher.press("Share")
        expect(teacher.page.locator("#share-warning")).to_contain_text("no link can lead to it")
        assert "file:" not in teacher.page.input_value("#share-result")
        expect(teacher.page.locator("#share-link")).to_be_hidden()
        teacher.page.keyboard.press("Escape")
        teacher.press("Teach")
        teacher.page.check("#start-words")
        expect(teacher.page.locator("#lesson-link")).to_be_hidden()
        (file := tmp_path / "lesson.html").write_bytes(teacher.download("Download as a file"))
        student = Player(context.new_page(), file.as_uri()).open()
        expect(student.page.get_by_test_id("round")).to_have_text("1 of 5")
        student.type("q")
        assert student.reload().state[1:] == (7, "q")


def test_share_puts_a_stored_lists_words_in_the_link(player, new_player):
    words = [a + b + c + "x" for a in "bcdfghlm" for b in "aeiou" for c in "bcdfghlmnprst"]
    player.open().give_file("\n".join(words).encode()).to_contain_text("520 words")
    player.press("Done")
    player.set_up(words=player.page.input_value("#words"), guesses=2)
    player.page.wait_for_selector("#board")
    player.type("xa")
    player.press("Share")
    link = player.page.input_value("#share-link")
    assert "my-" not in link and len(link.partition("#")[0]) < 100
    assert new_player(link).open().state == player.state


def test_the_qr_code_holds_the_link(player):
    link = build(player.open(), PASTED)
    player.press("QR code")
    picture = list(player.page.locator("#qr svg").screenshot())
    player.page.evaluate((NODE_MODULES / "jsqr/dist/jsQR.js").read_text("utf-8"))
    scan = """async bytes => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
      return jsQR(data, width, height)?.data;
    }"""
    assert player.page.evaluate(scan, picture) == link


def test_a_qr_code_that_comes_late_can_be_seen_and_closed_in_any_view(player):
    page, held = player.open("view=teach").page, player.hold("**/uqr.js")
    with page.expect_request("**/uqr.js"):
        player.press("QR code")
    player.press("Game")
    held[0].continue_()
    expect(page.locator("#qr svg")).to_be_visible()
    player.press("Close")
    assert player.set_up().state == ("----", 7, "")


def test_teams_take_turns_and_a_cut_link_says_so(player):
    query = short_query({"lesson": "words", "entries": "aab", "teams": "2", "large": "1"})
    page = player.open(query).page
    player.type("za")
    expect(page.locator("#teams li")).to_have_text(["Team 1 0", "Team 2 2"])
    expect(page.locator("#teams [aria-current]")).to_contain_text("Team 1")
    player.type("b")
    player.press("See my score")
    expect(page.locator("#end-note")).to_contain_text("Team 2 wins!")
    expect(page.locator("#end-name")).to_be_hidden()
    page.goto(f"{player.address}?{query[:-9]}")
    expect(page.locator("#lesson-fault")).to_contain_text("cut off")


def test_a_series_of_levels_has_an_end(player):
    page = player.open("lesson=levels&first=1&last=2").page
    for number in 1, 2:
        expect(page.get_by_test_id("round")).to_have_text(f"{number} of 2")
        player.type("qzxjvkwfbyghmpducltsnroiae")
        expect(page.locator("#definition")).not_to_be_empty()
        page.keyboard.press("Enter")
    expect(page.get_by_test_id("lesson-score")).to_contain_text("of 2")


LIKE_CANVAS = """<link rel="icon" href="data:,"><body style="margin: 0"><script>
const heard = [];
addEventListener("message", ({ data }) => {
  heard.push(data);
  const frame = document.querySelector("iframe");
  if (RESIZES && data.subject === "lti.frameResize") frame.height = data.height;
});
</script>"""


def course_page(folder, address, resizes):
    frame = snippet(address, "Lesson").partition("<script>")[0]  # which Canvas strips
    (folder / "index.html").write_text(LIKE_CANVAS.replace("RESIZES", json.dumps(resizes)) + frame)


@pytest.mark.parametrize("width", [340, 900])
def test_a_round_fits_the_snippets_height_and_the_parent_hears_of_each(
    new_player, site, tmp_path, width
):
    course_page(tmp_path, f"{site}?{short_query(THREE | {'clue': 'start', 'embed': '1'})}", False)
    with serving(tmp_path) as course:
        page = new_player(course, also=site, viewport={"width": width, "height": 700}).page
        page.goto(course)
        game = page.frame_locator("iframe")
        for _ in range(3):
            play_round(game, ["cat", "ice cream", "wi-fi"])
            next_round(game)
        page.wait_for_function("heard.some(message => message.type === 'lesson')")
        heard = page.evaluate("heard")
    last_round = next(i for i, each in enumerate(heard) if each["type"] == "lesson")
    assert max(each.get("height", 0) for each in heard[:last_round]) <= 620
    assert [each["round"] for each in heard if each["type"] == "round"] == [1, 2, 3]
    assert {"found": 3, "rounds": 3, "missed": []}.items() <= heard[last_round].items()


def test_canvas_resizes_the_frame_and_a_dialog_opens_where_it_can_be_seen(
    new_player, site, tmp_path
):
    course_page(tmp_path, f"{site}?view=teach&embed=1", resizes=True)
    with serving(tmp_path) as course:
        page = new_player(course, also=site, viewport={"width": 500, "height": 400}).page
        page.goto(course)
        page.wait_for_function("document.querySelector('iframe').height > 1500")
        game = page.frame_locator("iframe").first
        for opener, dialog in ("#lesson-qr-open", "#qr"), ("#about-open", "#about"):
            game.locator(opener).click()
            expect(game.locator(dialog)).to_be_in_viewport(ratio=1)
            page.keyboard.press("Escape")


def test_a_locked_lesson_keeps_its_xray_switch_and_a_preview_counts_for_nothing(player):
    page = player.open("words=nine&length=4&guesses=1&lock=1&xray=1").page
    page.uncheck("#xray-switch")
    expect(player.reload().page.locator("#xray-switch")).to_be_visible()
    expect(page.locator("#xray-switch")).not_to_be_checked()

    player.open("view=teach").page.check("#start-lecture")
    page.fill("#lesson-guesses", "1")
    preview = page.frame_locator("#lesson-preview iframe[src*='guesses=1&']")
    preview.locator("#keys [value=z]").click()
    expect(preview.locator("#result")).to_be_visible()
    assert page.evaluate("shell.device.names('result')") == []


def test_offline_the_game_as_a_file_is_not_offered_and_a_lessons_says_why(new_player):
    player = new_player(service_workers="allow", allowed="evil-hangman.html|ERR_FAILED")
    page = player.open("view=teach").wait("data-offline-ready").page
    page.context.set_offline(True)
    player.press("Download as a file")
    expect(page.locator("#lesson-copied")).to_contain_text("needs a connection")
    player.press("About")
    expect(page.locator("#about [download]")).to_be_hidden()
    page.keyboard.press("Escape")
    page.context.set_offline(False)
    online = player.download("Download as a file")
    page.context.set_offline(True)
    assert player.download("Download as a file") == online


def test_neither_a_stale_tab_nor_practice_comes_between_a_student_and_their_code(player):
    query = short_query({"lesson": "words", "entries": "cat", "misses": "1"})
    stale = player.another_tab().open(query)
    player.open(query).type("z")
    player.press("See my score")
    player.page.fill("#end-name", "Ann")
    code = player.page.input_value("#end-code")
    expect(stale.reload().page.locator("#end-code")).to_have_value(code)
    player.press("Play just this one")
    player.reload().press("Stop practising")
    expect(player.page.locator("#end-code")).to_have_value(code)
    player.press("Start again")
    player.page.click("#restart-yes")
    player.type("cat")
    player.press("See my score")
    expect(player.page.locator("#end-name")).to_have_value("")


def test_an_edit_of_a_list_is_followed_by_its_lesson_and_spares_a_game_on_it(player):
    page = player.open("view=teach").page
    page.check("#start-words")
    player.give_file("duck 鸭\nlion 狮子".encode()).to_contain_text("saved")
    player.press("Done")
    player.open().set_up(words=page.locator("#words option").last.get_attribute("value"))
    page.wait_for_selector("#board")
    player.type("z")

    other = player.another_tab().open()
    other.press("New game")
    other.page.click("#options summary")
    for button in "My lists…", "Open unit", "Edit as text":
        other.press(button)
    other.page.fill("#lists-lines", "duck: 鸭子\nlion: 狮子")
    other.press("Save")
    expect(other.page.locator("#lists-status")).to_contain_text("saved")
    other.press("Done")
    other.press("Teach")
    expect(other.page.locator("#lesson-sample li").first).to_have_text("duck 鸭子")
    assert player.reload().state == ("----", 6, "z")


def test_a_download_is_of_the_lesson_that_was_showing_when_it_was_asked_for(player):
    page, held = player.open("view=teach").page, player.hold("**/evil-hangman.html*")
    with page.expect_request("**/evil-hangman.html*"):
        player.press("Download as a file")
    page.check("#start-words")
    expect(page.locator("#lesson-link")).to_have_value(re.compile("lesson=words"))
    with page.expect_download() as download:
        held[0].continue_()
    assert b"lesson=words" not in download.value.path().read_bytes()
