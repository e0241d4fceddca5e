"""Ordinary actions that must not cost a user their work: a second tab, drop, click or lesson."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.student import Student
from tests.browser.test_lessons import next_round, play_round
from tests.browser.test_marker import cell, zipped
from tests.browser.test_storage import FILL_STORAGE
from tests.engine.reader.files import workbook
from ui.model.link import parameters, short_query

pytestmark = pytest.mark.slow
TERMS = ["cat", "frog", "horse"]
LESSON = short_query({"lesson": "words", "entries": "\n".join(TERMS)})
QUICK = "print('I never ask')"  # a program that takes no time to mark


def undo(player, said):
    expect(player.page.locator("#undo-text")).to_contain_text(said)
    player.page.click("#undo-now")


# The marker


def drop(teacher, files, name="class.zip"):
    upload = {"name": name, "mimeType": "application/zip", "buffer": zipped(files)}
    teacher.page.get_by_test_id("submissions-file").set_input_files(upload)
    expect(teacher.page.locator("#marker-status")).to_contain_text("marked")


def overrule(teacher, name):
    cell(teacher.page, name, "win").click()
    teacher.page.check("#details-verdict [value=pass]")
    expect(overruled(teacher, name)).to_have_count(1)
    teacher.page.keyboard.press("Escape")


def overruled(teacher, name):
    return teacher.page.locator(f"[data-name='{name}'] [data-overruled][data-verdict=pass]")


def expect_rows(teacher, *names):
    expect(teacher.page.locator("[data-testid=submission] th")).to_have_text(list(names))


def test_two_tabs_mark_one_class(player):
    other = player.another_tab().open("view=teach")
    drop(player.open("view=teach"), {"ann.py": QUICK, "bob.py": QUICK})
    overrule(player, "ann")
    drop(other, {"cy.py": QUICK}, "cy.zip")
    expect_rows(player, "ann", "bob", "cy")
    for tab in player.reload(), other.reload():
        expect_rows(tab, "ann", "bob", "cy")
        expect(overruled(tab, "ann")).to_have_count(1)


def test_a_resubmission_keeps_the_teachers_verdict_and_can_be_undone(player):
    page = player.open("view=teach").page
    drop(player, {"ann.py": QUICK, "bob.py": QUICK})
    overrule(player, "ann")
    drop(player, {"ann.py": "print('later')\n", "bob.py": QUICK})
    expect(page.locator("#notices")).to_contain_text("New files came for ann")
    expect(overruled(player, "ann")).to_have_count(1)
    undo(player.reload(), "Replaced the submission “ann”")
    cell(page, "ann", "robust").click()
    expect(page.locator("#details-run")).to_contain_text("I never ask")
    page.keyboard.press("Escape")

    player.press("Remove this class")
    expect_rows(player)
    undo(player, "Removed 2 submissions")
    expect(overruled(player, "ann")).to_have_count(1)


def test_two_zips_that_each_hold_main_are_two_students(player):
    player.open("view=teach")
    for name in "ann", "cy":
        drop(player, {"main.py": f"print('{name}')"}, f"{name}.zip")
    expect_rows(player, "ann", "cy")
    drop(player, {"ann.py": QUICK}, "late.zip")
    expect(player.page.locator("#undo-text")).to_contain_text("Replaced the submission “ann”")


def test_a_backup_brings_back_marks_and_an_assignment(player, new_player):
    drop(player.open("view=teach"), {"ann.py": QUICK, "bob.py": QUICK})
    overrule(player, "ann")
    page = Student(player).open().go_to("hand-in").page
    page.click("#hand-in-write-report summary")
    page.fill("#analysis-win", "It ends on the last guess.")
    player.press("Statistics")
    expect(page.locator("#export-class")).to_be_visible()
    data = player.download("Export")
    page.uncheck("#export-class")
    without = player.download("Export")
    assert b"ann.py" not in without and b"the last guess" in without

    heir = Student(new_player()).open().go_to("hand-in").player
    heir.press("Statistics")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    heir.page.set_input_files("#import-file", file)
    expect(heir.page.locator("#backup-status")).to_contain_text("Imported")
    expect(heir.page.locator("#analysis-win")).to_have_value("It ends on the last guess.")
    expect(overruled(heir.open("view=teach"), "ann")).to_have_count(1)


# Playing a lesson


def finish(student, name, rounds=3):
    for _ in range(rounds):
        play_round(student.page, TERMS)
        next_round(student.page)
    student.page.fill("#end-name", name)
    return student.page.input_value("#end-code")


def test_a_second_tab_follows_a_lesson_and_cannot_undo_it(player):
    other = player.open(LESSON).another_tab().open(LESSON)
    code = finish(player, "Ann")
    other.type("z")
    for tab in other, player.reload():
        expect(tab.page.locator("#end-code")).to_have_value(code)


def test_a_lesson_outlasts_a_reload_though_storage_fills_up(player):
    play_round(player.open(LESSON).page, TERMS)
    next_round(player.page)
    player.page.evaluate(FILL_STORAGE)
    code = finish(player, "Ann", rounds=2)
    expect(player.page.locator("#full")).to_be_visible()
    expect(player.reload().page.locator("#end-code")).to_have_value(code)


def test_a_second_pupil_gets_an_attempt_of_their_own(new_player):
    player = new_player(viewport=PHONE)
    code = finish(player.open(LESSON), "Ann Lee")
    second = player.another_tab().open(LESSON)
    expect(second.page.locator("#attempts li")).to_have_count(1)
    assert not re.search("Ann|EH1", second.page.inner_text("body"))
    assert (second.axe_violations(), second.overflow()) == ([], 0)
    second.press("Start a new attempt")
    assert finish(second, "Bob") != code
    second.press("Start again")
    second.page.locator("#attempts li", has_text="A…").get_by_role("button").click()
    expect(second.page.locator("#end-code")).to_have_value(code)


# The builder


def link_with(teacher, text):
    field = teacher.page.get_by_test_id("lesson-link")
    expect(field).to_have_value(re.compile(re.escape(text)))
    return field.input_value()


def given_in(link):
    return parameters(link.partition("?")[2])


@pytest.mark.parametrize("is_copied", [False, True])
def test_the_next_lesson_leaves_the_last_one_to_be_opened_again(player, is_copied):
    page, links = player.open("view=teach").page, []
    page.check("#start-words")
    for title, words in ("Unit 1", "cat 猫\ndog 狗"), ("Unit 2", "red 红\nblue 蓝"):
        page.fill("#lesson-typed", words)
        page.fill("#lesson-title", title)
        links.append(link_with(player, title.replace(" ", "+")))
        if is_copied:
            player.press("Copy the link")
    later = player.another_tab().open("view=teach")
    expect(later.page.locator("#lessons b")).to_have_text(["Unit 2", "Unit 1"])
    later.press("Open Unit 1")
    assert link_with(later, "Unit+1") == links[0] and later.axe_violations() == []
    later.press("Remove Unit 1")
    expect(page.locator("#lessons b")).to_have_text(["Unit 2"])
    undo(later, "Removed the lesson “Unit 1”")
    expect(page.locator("#lessons b")).to_have_text(["Unit 2", "Unit 1"])


def edit_list(player, title, lines):
    if not player.page.locator("#lists").is_visible():
        player.page.locator("[data-opens-lists]").filter(visible=True).click()
    player.page.locator("#lists").get_by_role("button", name=f"Open {title}", exact=True).click()
    player.press("Edit as text")
    player.page.fill("#lists-lines", lines)
    player.press("Save")
    expect(player.page.locator("#lists-status")).to_contain_text("saved")


def test_a_range_of_a_list_outlasts_a_correction(player):
    page = player.open("view=teach").page
    page.check("#start-words")
    lines = [f"{word}: 词" for word in "ant bee cat dog eel fox gnu hen".split()]  # noqa: SIM905
    player.give_file("\n".join(lines).encode()).to_contain_text("saved")
    player.press("Done")
    page.fill("#lesson-from", "3")
    page.fill("#lesson-to", "6")
    edit_list(player, "unit", "\n".join(lines).replace("cat: 词", "cat: 猫"))
    player.press("Done")
    expect(page.locator("#lesson-sample li").first).to_have_text("cat 猫")
    entries = given_in(link_with(player.reload(), "lesson=words"))["entries"]
    assert entries == "cat\t猫\ndog\t词\neel\t词\nfox\t词"
    expect(page.locator("#lessons li")).to_have_count(1)
    page.locator("[data-opens-lists]").filter(visible=True).click()
    page.locator("#lists").get_by_role("button", name="Remove unit").click()
    expect(page.locator("#lesson-faults")).to_contain_text("list has been removed")
    undo(player, "Removed the word list")
    expect(page.locator("#lesson-sample li").first).to_have_text("cat 猫")


def test_a_lesson_that_was_given_out_keeps_its_words_whatever_becomes_of_its_list(player):
    page = player.open("view=teach").page
    page.check("#start-words")
    player.give_file("ant 蚁\nbee 蜂\ncat 猫".encode()).to_contain_text("saved")
    player.press("Done")
    page.fill("#lesson-to", "2")
    page.fill("#lesson-title", "Week 1")
    given = link_with(player, "Week+1")
    player.press("Copy the link")
    edit_list(player, "unit", "ape: 猿\nant: 蚁\nbee: 蜂")
    player.press("Done")
    expect(page.locator("#lesson-sample li")).to_have_text(["ape 猿", "ant 蚁"])
    page.locator("#lessons li", has_text="given out").get_by_text("Open").click()
    expect(page.get_by_test_id("lesson-link")).to_have_value(given)
    expect(player.reload().page.locator("#lessons li")).to_have_count(2)
    assert link_with(player, "Week+1") == given


def test_pasting_over_a_weeks_codes_can_be_undone(player):
    player.open("view=teach").field("Class results").check()
    codes, week_1 = player.page.get_by_test_id("result-codes"), "Ann EH1-433a74-1of1-lFu4-v0Le-b5aa"
    codes.fill(week_1)
    codes.fill(week_1 + "\nand more")
    expect(player.page.locator("#undo-now")).to_be_hidden()
    codes.fill("next week's")
    undo(player, "Replaced the pasted result codes")
    expect(codes).to_have_value(week_1 + "\nand more")


def test_a_long_meaning_and_many_meanings_travel_whole(player, new_player):
    page, long = player.open("view=teach").page, "猫" * 250
    page.check("#start-words")
    page.fill("#lesson-typed", f"cat\t{long}\ndog\t狗")
    page.fill("#lesson-title", "Long")
    assert given_in(link_with(player, "Long"))["entries"] == f"cat\t{long}\ndog\t狗"

    words = [a + b + c + "x" for a in "bcdfghlm" for b in "aeiou" for c in "bcdfghlmn"]
    player.give_file("\n".join(f"{w}\t意思 {w}" for w in words).encode())
    player.accept_list().to_contain_text("360")
    player.press("Done")
    page.fill("#lesson-title", "Many")
    for kind, mark in ("games", "lesson=games"), ("free", "?length=4"):
        page.select_option("#lesson-kind", kind)
        page.fill("#lesson-guesses", "1")
        expect(page.get_by_test_id("lesson-link")).to_have_value(re.compile(re.escape(mark)))
        student = new_player(page.input_value("#lesson-link")).open()
        student.type("z")
        expect(student.page.locator("#result")).to_be_visible()
        expect(student.page.locator("#definition")).to_have_text(f"意思 {student.result[1]}")


# My lists


def titles(player):
    return expect(player.page.locator("#lists-stored b"))


def test_a_double_click_removes_one_list_and_every_removal_can_be_undone(player):
    page, names = player.open().page, ["ant", "bee", "cat", "dog", "eel"]
    for name in names:
        player.give_file(name.encode(), f"{name}.txt").to_contain_text("saved")
        expect(player.field("Name")).to_have_value(name)
    player.button("Remove cat").dblclick(delay=100)
    titles(player).to_have_text(["ant", "bee", "dog", "eel"])
    player.press("Remove dog")
    titles(player).to_have_text(["ant", "bee", "eel"])
    assert player.axe_violations() == []
    undo(player, "“dog”")
    expect(page.locator("#undo-text")).to_contain_text("“cat”")
    page.click("#undo-close")

    later = player.another_tab().open()
    later.press("Statistics")
    later.page.click("#trash > summary")
    assert later.axe_violations() == []
    later.press("Restore: Removed the word list “cat”.")
    titles(player).to_have_text(names)


def test_each_named_sheet_of_a_workbook_is_a_list(player):
    page = player.open().page
    player.give_file(workbook(One=[("ally",)], Two=[("beta",)]))
    player.accept_list()
    page.click("#lists-fold summary")
    player.field("Name").fill("Week 1")
    page.select_option("#lists-sheet", label="Two")
    expect(player.field("Name")).to_have_value("Two")
    player.field("Name").fill("Week 2")
    titles(player).to_have_text(["Week 1", "Week 2"])


def test_a_list_that_is_edited_to_equal_another_stays(player):
    page = player.open().page
    for name in "ant", "bee":
        player.give_file(name.encode(), f"{name}.txt").to_contain_text("saved")
        expect(player.field("Name")).to_have_value(name)
    edit_list(player, "bee", "ant")
    titles(player).to_have_text(["ant", "bee"])
    undo(player, "Replaced the word list “bee”")
    expect(page.locator("#lists-entries th")).to_have_text(["bee"])


# Games


def open_day(player, day):
    player.page.locator("#new-game, #change").filter(visible=True).click()
    player.page.click("#today [data-opens-calendar]")
    player.page.click(f"#days [value='2027-03-0{day}']")
    expect(player.page.locator("#terms")).to_contain_text(f"#{424 + day}")


@pytest.fixture
def in_march(player):
    player.page.clock.set_system_time("2027-03-09T12:00:00Z")
    player.open().press("Start the ladder")
    player.page.wait_for_selector("#board")
    return player


def test_an_unfinished_level_outlasts_other_games(in_march):
    player = in_march
    player.type(next(letter for letter in "qzxj" if letter not in player.state[2]))
    level = player.state
    open_day(player, 1)
    player.type("z")
    expect(player.set_up().page.locator("#terms")).to_contain_text("Greedy")
    player.type("e")
    player.press("New game")
    player.reload().page.click("#games-fold summary")
    expect(player.page.locator("#games b")).to_have_count(3)
    assert player.axe_violations() == []
    player.press("Continue Level 1")
    assert player.state == level


def test_each_past_day_keeps_its_misses_its_help_and_its_score(in_march):
    player, page = in_march, in_march.page
    open_day(player, 1)
    player.type("q")
    player.press("Hint")
    expect(page.locator("#keys .advised")).to_be_visible()
    begun = player.state

    open_day(player, 2)
    player.type("qzxjvwkybgfp")
    page.click("#play-on")
    page.check("#xray-switch")
    page.uncheck("#xray-switch")
    playing_on = player.state
    open_day(player, 3)
    open_day(player, 2)
    assert player.state == playing_on
    player.type("abcdefghijklmnopqrstuvwxyz")
    expect(page.locator("[data-figure=score]")).to_be_visible()
    score = page.inner_text("[data-figure=score]")

    open_day(player, 1)
    assert player.state == begun
    player.type("abcdefghijklmnopqrstuvwxyz")
    expect(page.locator("#change")).to_be_visible()  # which takes the place of New game
    open_day(player, 2)
    expect(page.locator("[data-figure=score]")).to_have_text(score)
    player.press("Statistics")
    expect(page.locator("[data-row=games] td")).to_have_text(["1", "1"])


# The Lab and Solve


def test_a_stopped_run_does_not_cost_the_finished_report(player):
    page = player.open().page
    player.experiment("racquetball", games=500).to_contain_text("Done")
    finished = page.inner_text("#lab-table")
    player.experiment("racquetball", games=10_000_000)
    expect(page.locator("#report[aria-busy]")).to_be_visible()
    player.press("Stop")
    expect(page.locator("#undo-text")).to_contain_text("Lab report")
    undo(player.reload(), "Replaced the last Lab report")
    expect(page.locator("#lab-table")).to_have_text(finished, use_inner_text=True)


def test_two_tabs_share_one_draft_and_a_reset_can_be_undone(new_player):
    player = new_player(allowed="inline style")  # Chromium tries to keep the replaced text's colour
    tabs = [tab.open("view=lab&experiment=own") for tab in (player, player.another_tab())]
    editors = [tab.page.locator("#editor .cm-content") for tab in tabs]
    editors[0].fill("mine = 1")
    expect(editors[1]).to_have_text("mine = 1")
    tabs[1].page.click("#own-reset")
    expect(editors[0]).to_contain_text("def guesser")
    undo(tabs[1], "Replaced your code")
    expect(editors[0]).to_have_text("mine = 1")


def test_a_typed_puzzle_and_its_mode_outlast_a_reload(player):
    page = player.open("view=solve").page
    page.check("[name=mode][value=helper]")
    page.fill("#helper-pattern", "_oo_")
    page.fill("#helper-wrong", "e")
    expect(player.reload().page.locator("#helper-pattern")).to_have_value("_oo_")
    expect(page.locator("#helper-wrong")).to_have_value("e")
    expect(page.locator("#helper-status")).to_contain_text("fit")


def test_two_tabs_act_at_random_and_every_finished_game_and_list_is_still_there(player):
    rng, tabs = Random(1), [player.open(), player.another_tab().open()]
    endings, lists = set(), []
    for number in range(40):
        tab = rng.choice(tabs)
        action = rng.choice(["guess"] * 5 + ["list", "reload", "resume"])
        if action == "list":
            lists.append(f"list {number}")
            tab.give_file(b"ab" + b"c" * number, f"list {number}.txt").to_contain_text("saved")
            tab.press("Done")
        elif action == "reload":
            tab.reload()
        elif action == "resume":  # perhaps the game that the other tab is showing
            tab.open()
        else:
            if not tab.page.locator("#keys").is_visible():
                tab.set_up(guesses=2)
            letter = next(each for each in rng.sample("zqxjk", 5) if each not in tab.state[2])
            tab.type(letter)
            expect(tab.page.get_by_test_id("guessed")).to_contain_text(letter)
            shown = tab.page.evaluate("shell.tab.read('showing.game')")
            is_over = tab.result[0] == "lost"
            endings |= {shown} if is_over else set()
            for each in tabs:  # a tab that shows the same game follows it
                if each.page.evaluate("shell.tab.read('showing.game')") == shown:
                    expect(each.page.get_by_test_id("guessed")).to_contain_text(letter)
                    expect(each.page.locator("#result")).to_be_visible(visible=is_over)
    player.open().press("Statistics")
    records = json.loads(player.download("Export"))["records"]
    assert len(endings) > 5 and sum(name.startswith("result.") for name in records) == len(endings)
    kept = [json.loads(text)["name"] for name, text in records.items() if name.startswith("list.")]
    assert sorted(kept) == sorted(lists)
