import csv
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from engine import Rules, built_in, simulate, simulate_racquetball
from tests.browser.player import PHONE

SMALL = {"words": "common", "length": 4, "guesses": 10, "games": 200, "seed": 5}


def table(player, button="Save the table as CSV"):
    data = player.download(button)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(data.decode("utf-8-sig").splitlines()))


@pytest.mark.slow
def test_who_wins_gives_the_numbers_of_cpython_and_any_game_replays(regular):
    page = regular.page
    regular.experiment(
        "wins", guessers="random frequency", hosts="honest greedy", **SMALL
    ).to_contain_text("Done")
    expect(page.locator("#lab-answer")).to_be_in_viewport()
    for row in table(regular)[1:]:
        result = simulate(built_in("common"), Rules(4, 10), row[1].lower(), row[0].lower(), 200, 5)
        assert row[2:4] == [str(result.games), str(result.wins)]
        assert float(row[8]) == round(result.mean_misses, 6)
    assert page.locator("#chart-rates text", has_text="against").count() == 4
    assert regular.axe_violations() == []

    page.select_option("#replay-pairing", label="Frequency against Honest")
    page.fill("#replay-number", "17")
    regular.press("Find it")
    link = page.locator("#replay-found a").get_attribute("href")
    replay = regular.another_tab().open(link[1:])
    assert "seed=5000000016" in link and replay.result[0] != "playing"
    assert replay.state[2] == page.locator("#replay-found ol").text_content()
    replay.page.close()


def test_charts_are_saved_and_the_report_prints(regular):
    page = regular.page
    regular.experiment(
        "cheating", guesser="frequency", **SMALL | {"words": "nine"}
    ).to_contain_text("Done")
    saved = {}
    for kind in "svg", "png":
        with page.expect_download() as download:
            page.click(f"[value='guesses.{kind}']")
        saved[kind] = download.value.path().read_bytes()
    assert {"Guesses allowed", "Win rate", "par 5", "Seed: 5"} <= set(
        ElementTree.fromstring(saved["svg"]).itertext()
    )
    assert saved["png"].startswith(b"\x89PNG") and len(saved["png"]) > 20_000
    page.emulate_media(media="print")
    printed = page.inner_text("body")
    page.emulate_media(media="screen")
    assert all(part in printed for part in (built_in("nine").digest, "release-", "Chrome", "Seed"))
    assert "Write your own" not in printed


def test_stop_keeps_the_partial_result(regular):
    status = regular.experiment("racquetball", games=10_000_000, seed=5)
    expect(regular.page.locator("#lab-left")).to_contain_text("left")
    expect(regular.page.locator("#report")).to_be_visible()
    regular.press("Stop")
    status.to_have_text("Stopped.")
    _, _, games, wins, *_ = table(regular)[1]
    assert int(wins) == simulate_racquetball(0.65, 0.6, int(games), seed=5).wins
    expect(regular.page.locator("#lab-facts")).to_contain_text(f"Matches (n){games}Seed")
    with regular.page.expect_download() as download:
        regular.page.click("[value='matches.svg']")
    footnotes = set(ElementTree.fromstring(download.value.path().read_bytes()).itertext())
    assert f"Matches (n): {games}" in footnotes
    expect(regular.page.locator("#report-earlier")).to_be_hidden()
    regular.experiment("racquetball", a=0, b=0)
    expect(regular.page.locator("#lab-error")).to_contain_text("nobody ever scores")
    expect(regular.page.locator("#report-earlier")).to_be_visible()


@pytest.mark.slow
def test_a_link_restores_the_settings_and_with_no_worker_it_runs_in_the_page(new_player):
    player = new_player(viewport=PHONE, locale="zh-CN", color_scheme="dark")
    player.page.add_init_script("Worker = class { constructor() { throw Error() } }")
    page = player.open("view=lab&experiment=hardest&words=nine&player=fixed&guesses=9").page
    player.press("运行")
    expect(page.locator("#lab-answer")).to_contain_text("ibex")
    assert table(player, "把表格保存为 CSV")[0][:2] == ["排名", "单词"]
    assert page.input_value("#lab-link").endswith(
        "player=fixed&words=nine&length=4&guesses=9&cost=every"
    )
    assert (player.axe_violations(), player.overflow()) == ([], 0)


def write(player, code, encoding="utf-8"):
    player.press("Lab")
    player.field("Write your own").check()
    player.page.click(".cm-content")
    file = {"name": "mine.py", "mimeType": "text/x-python", "buffer": code.encode(encoding)}
    player.page.set_input_files("#own-file", file)
    expect(player.page.locator(".cm-content")).to_contain_text(code.strip().splitlines()[-1])
    return expect(player.page.locator("#own-status"))


@pytest.mark.slow
def test_an_endless_loop_is_stopped_with_its_output_capped_and_an_error_shows_its_line(regular):
    status = write(regular, "while True:\n    print('<b>again')")
    regular.press("Run")
    expect(regular.page.locator("#printed-cut")).to_be_visible()
    regular.press("Stop")
    printed = regular.page.text_content("#printed")
    assert printed.startswith("<b>again\n") and len(printed) == 10_000
    write(regular, "import statistics, fractions\ndef guesser(turn):\n    statistics.mean([])")
    regular.press("Run")
    status.to_contain_text("Line 3 of your code: statistics.mean([])\nStatisticsError")
    assert regular.axe_violations() == []


CODE = """
def guesser(turn):
    return turn.untried[0]

def host(turn, letter, families):
    return max(families)
"""


def test_own_code_joins_an_experiment_and_can_be_played_but_never_runs_from_a_link(player):
    page = player.open().page
    write(player, CODE)
    assert player.download("Save as .py").decode() == CODE
    player.experiment("wins", guessers="own", hosts="honest own", **SMALL).to_contain_text("Done")
    assert [row[2] for row in table(player)[1:]] == ["200", "1"]

    player.field("Write your own").check()
    player.press("Watch my guesser play")
    player.press("Start")
    player.press("Next guess")
    expect(page.locator("#watch-status")).to_contain_text("It tries A: a miss")
    player.press("Lab")
    player.press("Play against my host")
    expect(page.get_by_test_id("pattern")).to_be_visible()
    player.type("e")
    expect(page.get_by_test_id("pattern")).to_have_attribute("data-pattern", "ee--e")

    player.reload().type("r")
    expect(player.status).to_contain_text("never starts by itself")
    assert player.state[0] == "ee--e" and page.workers == []
    player.press("Lab")
    expect(page.locator(".cm-content")).to_contain_text("return max(families)")


@pytest.mark.slow
def test_unfinished_output_shows_once_in_its_own_run_and_a_declared_encoding_is_kept(regular):
    printed = expect(regular.page.locator("#printed"))
    for encoding, word in ("cp1250", "żółć"), ("shift_jis", "単語"):
        code = f"# coding: {encoding}\n{CODE}print('{word}', end='…')"
        status = write(regular, code, encoding)
        regular.press("Run")
        status.to_contain_text("works")
        printed.to_have_text(f"{word}…")
        assert regular.download("Save as .py") == code.encode(encoding)
    # This job starts twice, because the opponent's book has to be fetched.
    regular.experiment("wins", guessers="own", hosts="perfect", length=9).to_contain_text("Done")
    printed.to_have_text("単語…")
    picture = {"name": "x.py", "mimeType": "image/png", "buffer": b"\x89PNG\r\n\x1a\n\0\xff"}
    regular.page.set_input_files("#own-file", picture)
    status.to_contain_text("not text")


UNSTEADY = """import builtins, random, string
builtins.runs = getattr(builtins, "runs", 0) + 1
random.seed()
print(runs, random.random(), "".join(set(string.ascii_lowercase)))
def guesser(turn):
    return set(turn.untried).pop()"""


@pytest.mark.slow
def test_a_seed_gives_the_same_run_again_and_after_a_reload_and_an_error_marks_the_report(regular):
    def run():
        regular.experiment("wins", guessers="own", hosts="honest", **SMALL).to_contain_text("Done")
        return regular.page.inner_text("#lab-table"), regular.page.inner_text("#printed")

    write(regular, UNSTEADY)
    first = run()
    assert run() == first
    regular.reload()
    assert run() == first
    write(regular, "def guesser(turn): 1 / 0")
    regular.experiment("wins").to_contain_text("ZeroDivisionError")
    expect(regular.page.locator("#report-earlier")).to_be_visible()
    assert regular.axe_violations() == []


ENDLESS = """def host(*_):
    print("looping", end="")
    while True: pass
guesser = host"""


@pytest.mark.slow
def test_endless_code_ends_when_its_game_is_left_and_the_editor_can_stop_an_experiment(regular):
    page, printed = regular.page, expect(regular.page.locator("#printed"))
    status = write(regular, ENDLESS)
    regular.press("Play against my host")
    expect(page.get_by_test_id("pattern")).to_be_visible()
    regular.type("eas")
    printed.to_be_visible()
    regular.press("Lab")
    expect(page.locator("#own-run")).to_have_text("Run")
    regular.press("Watch my guesser play")
    regular.press("Start")
    regular.press("Next guess")
    printed.to_be_visible()

    experiment = regular.experiment("wins", guessers="own")
    printed.to_have_text("looping")
    write(regular, CODE)
    regular.press("Stop")
    experiment.to_contain_text("Stopped")
    regular.press("Run")
    status.to_contain_text("Your host works")


def test_each_experiment_keeps_its_own_fields_and_a_released_form_opens(player):
    def games_and_seed(tab):
        page.check(f"[name=experiment][value={tab}]")
        return page.input_value("#lab-games"), page.input_value("#lab-seed")

    page = player.open("view=lab&experiment=racquetball&games=50").page
    page.fill("#lab-seed", "7")
    assert games_and_seed("wins") == ("1000", "1")
    page.fill("#lab-games", "oops")
    player.press("Run")
    expect(page.locator("#lab-error")).to_contain_text("whole number")
    assert games_and_seed("cheating") == ("1000", "1") and not page.inner_text("#lab-error")
    player.reload().page.wait_for_selector("#lab")
    assert [games_and_seed(tab) for tab in ("wins", "racquetball")] == [("oops", "1"), ("50", "7")]

    page.evaluate(RELEASED_FORM)
    player.reload().page.wait_for_selector("#lab")
    assert page.is_checked("[name=experiment][value=cheating]")
    assert page.input_value("#lab-games") == "5"


RELEASED_FORM = """() => {
  const texts = { experiment: "cheating", games: "5" };
  shell.tab.write("experiment", JSON.stringify({ version: 1, texts }));
}"""


def test_the_tie_rule_is_in_the_report_its_link_and_a_replay(player):
    page = player.open(
        "view=lab&words=list:else,seem&ties=rightmost&guessers=fixed&hosts=greedy"
    ).page
    player.press("Run")
    expect(page.locator("#lab-facts")).to_contain_text("Rightmost")
    assert "&ties=rightmost" in page.input_value("#lab-link")
    player.press("Find it")
    link = page.locator("#replay-found a").get_attribute("href")
    assert player.open(link[1:]).state[0].startswith("e")


def test_a_run_that_cannot_even_start_leaves_no_progress_bar(player):
    player.page.add_init_script("Worker = class { constructor() { throw Error() } }")
    player.open().experiment("wins", guessers="own").to_contain_text("Python stopped")
    expect(player.page.locator("#lab-running")).to_be_hidden()


def test_a_links_list_serves_every_experiment(player):
    player.open("view=lab&experiment=racquetball&words=nine").field("Who wins?").check()
    expect(player.page.locator("#lab-words")).to_have_value("nine")


def test_each_experiment_opens_on_an_example_and_then_keeps_its_own_report(player):
    page = player.open("view=lab").page
    expect(page.locator("#example")).to_contain_text("Against Honest, the best is Frequency")
    assert page.workers == [] and player.axe_violations() == []
    player.experiment("wins", **SMALL).to_contain_text("Done")
    wins = page.inner_text("#report")
    page.check("[name=experiment][value=racquetball]")
    expect(page.locator("#example")).to_contain_text("the edge in skill is magnified")
    expect(page.locator("#report")).to_be_hidden()
    page.get_by_label("Matches (n)").fill("50")
    player.experiment("racquetball", seed=7).to_contain_text("Done")

    player.reload()
    expect(page.locator("#lab-notes")).to_contain_text("A serves first")
    with page.expect_download() as download:
        player.press("Save the table as CSV")
    assert download.value.suggested_filename.startswith("racquetball-seed7-")
    heading, first, _ = table(player)
    assert {"Matches": "50", "Seed": "7", "A’s chance on serve": "0.65"}.items() <= set(
        zip(heading, first, strict=True)
    )
    page.check("[name=experiment][value=wins]")
    expect(page.locator("#report-title")).to_contain_text("Which guesser")
    assert page.inner_text("#report") == wins


def test_a_run_does_not_draw_under_another_experiments_form(player):
    page = player.open().page
    status = player.experiment("racquetball", games=10_000_000)
    expect(page.locator("#report")).to_be_visible()
    page.check("[name=experiment][value=hardest]")
    expect(page.locator("#example")).to_contain_text("hardest")
    player.press("Stop")
    status.to_have_text("Stopped.")
    expect(page.locator("#report")).to_be_hidden()
    page.check("[name=experiment][value=racquetball]")
    expect(page.locator("#lab-answer")).to_contain_text("Stopped early")


def test_watch_shows_what_a_students_code_prints_and_its_chance_differs_by_game(player):
    page = player.open().page
    code = """import random
at_the_top = random.random()
def guesser(turn):
    print("drew", at_the_top, random.random())
    return turn.untried[0]"""
    write(player, code)
    player.press("Watch my guesser play")
    drawn = []
    for _ in range(2):
        player.press("Start")
        player.press("Next guess")
        expect(page.locator("#watch-status")).to_contain_text("It tries A")
        expect(page.locator("#printed")).to_be_visible()
        drawn += page.text_content("#printed").split()[1:]
        page.click("#watch-over")
    assert len(set(drawn)) == len(drawn) == 4
