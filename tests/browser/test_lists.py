import re
import shutil

import pytest
from playwright.sync_api import expect

from engine import read_vocabulary
from tests.engine.reader.files import FILES, workbook, xlsx
from tools.project import SITE
from tools.serve import serving

KEPT = "#lists-entries tr:not([data-aside]) th"


def terms(data):
    return [entry.term for entry in read_vocabulary(data)]


def paste(player, text):
    page = player.open().page
    page.click("#options summary")
    player.press("My lists…")
    page.fill("#lists-text", text)
    player.press("Use the pasted words")
    player.accept_list()
    return page


@pytest.mark.slow
def test_every_form_reads_as_it_does_on_cpython(regular):
    for i, data in enumerate(FILES):
        regular.give_file(b"").to_contain_text("nothing in it")
        regular.give_file(data).not_to_contain_text("nothing in it")
        regular.accept_list().to_contain_text("Read 3 words")
        assert regular.page.locator(KEPT).all_inner_texts() == terms(data), i
    regular.press("Done")


def test_the_preview_offers_another_column_and_a_bad_file_changes_nothing(regular):
    page = regular.page
    entries = page.locator(KEPT)
    data = xlsx(("word", "meaning"), ("Bitch", "dog"), ("hitch", "knot"), ("R2D2", "x y"))
    regular.give_file(data, "Unit 3.xlsx")
    regular.accept_list().to_contain_text("Read 2 words")
    expect(entries).to_have_text(["B****", "hitch"])
    expect(page.locator("#lists-entries tr").last).to_contain_text("R2D2x yhas digits or symbols")
    page.click("#lists-fold summary")
    assert regular.axe_violations() == []
    page.check("#lists-drop")
    expect(entries).to_have_text(["hitch"])
    expect(page.locator("#lists-status")).to_contain_text("Read one word.")
    regular.field("Column of words").focus()
    regular.field("Column of words").select_option("1")
    expect(entries).to_have_text(["dog", "knot", "x y"])
    expect(regular.field("Column of words")).to_be_focused()
    expect(page.locator("#lists-unplaced")).to_contain_text("1 line that you corrected")
    regular.field("Header rows").select_option("0")
    expect(entries).to_have_text(["meaning", "dog", "knot", "x y"])
    regular.accept_list().to_contain_text("3 words")
    expect(page.locator("#lists-stored b").filter(has_text="Unit 3")).to_have_count(1)
    chosen = page.input_value("#words")
    regular.give_file(b"%PDF-1.7").to_contain_text("That is a PDF")
    assert page.input_value("#words") == chosen


@pytest.mark.slow
def test_a_list_is_kept_works_in_every_view_travels_in_a_backup_and_is_removed(player, new_player):
    page = player.open().page
    page.click("#options summary")
    player.press("My lists…")
    page.fill("#lists-text", "größe, grüße, süßer, cafe\u0301s")
    player.press("Use the pasted words")
    player.field("Name").fill("<Deutsch>")
    player.press("Done")
    player.press("Play")
    player.button("ß").click()
    assert player.reload().state == ("---ß-", 15, "ß")
    assert "SS" not in page.inner_text("#board")

    name = page.input_value("#words")
    player.press("Solve")
    page.select_option("#solve-words", label="<Deutsch>")
    page.fill("#think-length", "5")
    player.press("I’m ready")
    expect(page.locator("#words-count")).to_have_attribute("data-value", "4")
    player.experiment("hardest", words=name, length=5).to_contain_text("Done")
    player.press("Teach")
    page.select_option("#lesson-words", name)
    expect(page.locator("#lesson-link")).to_have_value(re.compile("words=list:caf%C3%A9s,gr"))

    player.press("Statistics")
    file = {"name": "b.json", "mimeType": "application/json", "buffer": player.download("Export")}
    heir = new_player().open()
    heir.press("Statistics")
    heir.page.set_input_files("#import-file", file)
    expect(heir.page.locator("#backup-status")).to_contain_text("Imported")
    assert heir.open().state == ("---ß-", 15, "ß")

    heir.press("New game")
    heir.page.click("#options summary")
    heir.press("My lists…")
    heir.press("Remove <Deutsch>")
    expect(heir.page.locator("#words")).to_have_value("full")
    heir.press("Undo")
    expect(heir.page.locator("#lists-stored")).to_contain_text("<Deutsch>")
    expect(heir.page.locator("#words")).to_have_value(name)


@pytest.mark.slow
def test_a_link_names_a_list_by_its_path_on_the_same_site(new_player, tmp_path):
    shutil.copytree(SITE, tmp_path / "game")
    (tmp_path / "Unit 3.csv").write_bytes("id,单词\n1,ally\n2,beta".encode("gbk"))
    with serving(tmp_path) as address:
        player = new_player(f"{address}game/", allowed="404.*gone.txt")
        assert player.open("words=../Unit+3.csv&length=4&guesses=3&count=1").hook("count") == "2"
        notices = player.open("words=gone.txt&length=4&guesses=3").page.locator("#notices")
        expect(notices).to_contain_text("“gone.txt” could not be fetched")
        assert player.state == ("----", 3, "")


@pytest.mark.slow
def test_a_links_list_serves_the_other_views_after_the_set_up_has_left_it(player):
    page = player.open("words=list:ally,beta,cool").set_up(words="nine").reload().page
    for view, menu in ("Solve", "#solve-words"), ("Teach", "#lesson-words"), ("Lab", "#lab-words"):
        player.press(view)
        expect(page.locator(menu)).to_have_value("list:ally,beta,cool")


@pytest.mark.slow
def test_a_list_whose_words_are_gone_says_so(player):
    entry = '{"version": 1, "name": "Gone", "words": 3}'
    player.open().page.evaluate("text => shell.device.write('list.my-0123456789ab', text)", entry)
    player.reload().set_up(words="my-0123456789ab")
    expect(player.page.locator("#setup-error")).to_contain_text("not on this device")
    expect(player.page.locator("#words")).to_be_focused()


def test_one_choice_changes_the_sheet_or_the_encoding(player):
    page = player.open().page
    entries = page.locator("#lists-entries th")
    player.give_file(workbook(One=[("ally",)], Two=[("beta",)])).to_contain_text("question")
    player.press("All sheets, joined")
    expect(page.locator("#lists-status")).to_contain_text("Read 2 words")
    expect(entries).to_have_text(["ally", "beta"])
    player.give_file("żółw\nksiążka\nkot".encode("cp1250")).to_contain_text("question")
    page.locator("#lists-question button", has_text="książka").click()
    expect(entries).to_have_text(["żółw", "książka", "kot"])
    expect(page.locator("#lists-stored li")).to_have_count(2)


def test_a_stored_list_is_searched_edited_exported_and_gives_its_own_meanings(player):
    page = paste(player, "Pain: bread\nice cream: <b>glace</b>\nchien: dog")
    player.field("Name").fill("Unit 1")
    player.reload().page.click("#options summary")
    player.press("My lists…")
    expect(page.locator("#lists-stored")).to_contain_text("2 words and one phrase")
    player.press("Open Unit 1")
    player.field("Search words and meanings").fill("BREAD")
    expect(page.locator("#lists-entries tr")).to_have_text(["1Painbread"])
    player.press("Edit as text")
    page.fill("#lists-lines", "pain: a loaf\nR2D2: robot")
    player.press("Save")
    expect(page.locator("#lists-edit-fault")).to_contain_text("“R2D2” is not a word")
    page.fill("#lists-lines", "Pain: a loaf\nmaison")
    player.press("Save")
    expect(page.locator("#lists-entries th")).to_have_text(["Pain", "maison", "ice cream", "chien"])
    expect(page.locator("#lists-stored b")).to_have_text(["Unit 1"])
    exported = player.download("Export")
    player.give_file(b"").to_contain_text("nothing in it")
    player.give_file(exported).to_contain_text("saved")
    expect(page.locator("#lists-entries .details")).to_have_text(
        ["a loaf", "", "<b>glace</b>", "dog"]
    )
    expect(page.locator("#lists-stored b")).to_have_text(["Unit 1"])
    player.press("Done")
    player.set_up(words=page.input_value("#words"), length=4)
    page.wait_for_selector("#board")
    page.keyboard.type("pain")
    expect(page.locator("#definition")).to_have_text("a loaf")


def test_a_switch_lets_e_reveal_its_accents_and_altgr_and_dead_keys_type(player):
    page = paste(player, "élèves\nçà")
    page.check("#lists-accents")
    expect(page.locator("#lists-facts")).to_contain_text("keyboard: 26")
    player.press("Done")
    player.press("Play")
    page.wait_for_selector("#board")
    page.dispatch_event("#board", "keydown", {"key": "ç", "ctrlKey": True, "altKey": True})
    page.dispatch_event("#board", "keydown", {"key": "Dead"})
    page.keyboard.insert_text("è")
    expect(page.locator("#pattern")).to_have_attribute("data-pattern", "é-è-e-")
    assert player.reload().state == ("é-è-e-", 14, "ce")


def test_hebrew_runs_right_to_left_and_turkish_keeps_its_two_letters_apart(player):
    page = player.open("words=list:שלום,מים&length=4&guesses=9").page
    page.click("#keys [value='מ']")
    expect(page.locator("#pattern .found")).to_have_text("ם")
    first, *_, last = (tile.bounding_box()["x"] for tile in page.locator("#pattern > *").all())
    assert first > last and player.state == ("---ם", 8, "מ")

    player.open("words=list:ılık,inci&length=4&guesses=9")
    assert [page.inner_text(f"#keys [value='{letter}']") for letter in "iı"] == ["i", "ı"]
    page.click("#keys [value='i']")
    expect(player.status).to_contain_text("İ")
