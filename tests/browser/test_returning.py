"""The daily puzzle, sharing, the mystery host, statistics and backups."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from engine import daily_puzzle, suggest
from tests.browser.player import NINE, PHONE
from tools.serve import serving


def statistics(player, *rows):
    player.press("Statistics")
    cells = [player.page.locator(f"[data-row={row}] td").all_inner_texts() for row in rows]
    player.press("Close")
    return [tuple(int(text.split()[0]) for text in row) for row in cells]


def shared(player):
    player.press("Share")
    expect(player.page.locator("#share")).to_be_visible()
    texts = [player.page.input_value(f"#share-{part}") for part in ("result", "link")]
    player.press("Close")
    return texts


@pytest.mark.slow
def test_the_daily_puzzle_is_the_one_of_the_players_own_date(new_player):
    player = new_player(viewport=PHONE, timezone_id="Asia/Shanghai")
    player.page.clock.set_system_time("2027-01-01T17:00:00Z")
    game = daily_puzzle(date(2027, 1, 2))
    player.open().press("Today’s puzzle")
    assert player.state[:2] == (game.pattern, game.left)
    expect(player.page.locator("#choices li")).to_have_text(list(game.candidates))
    assert (player.axe_violations(), player.overflow()) == ([], 0)
    while game.status == "playing":
        game = game.guess(suggest(game))
        player.type(game.guessed[-1])
    assert player.result == ("won", game.answer)
    result, _ = shared(player)
    assert result.count("?daily=2027-01-02&beat=") == 1 and game.answer not in result

    player = player.another_tab().open()
    player.press("Today’s puzzle")
    expect(player.page.get_by_test_id("answer")).to_have_text(game.answer)
    player.press("Statistics")
    expect(player.page.locator("#stats-daily")).to_contain_text("in a row: 1")

    # A link leads to the player's own result, and another try counts as one with help.
    player.open("daily=today").press("Try it again")
    expect(player.page.locator("#keys")).to_be_visible()
    player.type("".join(game.guessed))
    expect(player.page.get_by_test_id("answer")).to_have_text(game.answer)
    player.press("Statistics")
    expect(player.page.locator("[data-row=games] td")).to_have_text(["1", "1"])


@pytest.mark.slow
def test_a_shared_result_spoils_nothing_and_its_link_replays_the_game(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.open().set_up(words="common", host="honest", length=6, guesses=4).type("esta")
    played, (result, link) = (player.state, player.result), shared(player)
    assert "moves" not in result and played[1][1] not in result
    assert (
        result.split("\n")[1] == "".join("🟪" if c in played[0][0] else "⚪" for c in "esta") + "💦"
    )
    player.press("Share")
    player.press("Copy the link")
    expect(player.page.locator("#share-status")).to_have_text("Copied.")
    assert player.page.evaluate("navigator.clipboard.readText()") == link
    assert player.axe_violations() == []
    player.open(link.partition("?")[2])
    assert (player.state, player.result) == played
    assert statistics(player, "games") == [(1, 0)]


@pytest.mark.slow
def test_a_mystery_host_is_kept_secret_until_the_player_calls_it(player):
    page = player.open("words=nine&length=4&guesses=2&host=mystery&seed=1&xray=1").page
    player.type("eo")
    for giveaway in "#xray", "#xray-control", "#review", "#result-note", "#share-open":
        expect(page.locator(giveaway)).to_be_hidden()
    assert player.axe_violations() == []
    player.reload().press("Honest")
    expect(page.locator("#result-note")).to_contain_text("Good call! It was honest")
    expect(page.locator("#review")).to_be_visible()
    assert statistics(player, "games", "calls") == [(1, 0), (1, 0)]


@pytest.mark.slow
def test_two_tabs_both_count_and_help_is_counted_apart(player):
    other = player.another_tab().open(NINE)
    player.open(NINE).type("eocgd")
    other.type("zqxjkvw")
    for helped in lambda: player.press("Hint"), lambda: player.page.check("#xray-switch"):
        player.press("Play again")
        helped()
        player.page.uncheck("#xray-switch")
        player.page.focus("#board")
        player.type("eocgd")
    player.page.check("#xray-switch")
    player.page.click("#undo")
    player.type("zd")
    expected = [(2, 3), (1, 3), (0, 3), (1, 2), (1, 0)]
    assert statistics(other, "games", "wins", "streak", "at", "lost") == expected


def test_a_backup_moves_everything_and_a_bad_file_changes_nothing(player, new_player):
    player.open().set_up().type("eocgd")
    player.set_up(words="common", length=5).type("e")
    player.press("Dark theme")
    player.press("Statistics")
    data = player.download("Export")

    heir = new_player().open()
    heir.press("Statistics")

    def bring(data):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
        heir.page.set_input_files("#import-file", file)
        return expect(heir.page.locator("#backup-status"))

    before = heir.page.evaluate("({...localStorage})")
    bring(data[:-9]).to_contain_text("cut short or damaged")
    assert heir.page.evaluate("({...localStorage})") == before
    damaged = json.loads(data)
    damaged["records"]["settings"] = "<b>"
    bring(json.dumps(damaged).encode()).to_contain_text("could not be read, and was set aside")
    expect(heir.page.locator("#backup-status")).to_contain_text("Imported")
    assert heir.axe_violations() == []
    heir.press("Close")
    heir.press("Back to the game")
    assert heir.state == player.state and statistics(heir, "wins") == [(1, 0)]
    expect(heir.page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.slow
def test_two_embeds_on_one_page_keep_separate_games(new_player, site, tmp_path):
    (tmp_path / "index.html").write_text(
        '<link rel="icon" href="data:,">' + f'<iframe src="{site}" height="600"></iframe>' * 2
    )
    with serving(tmp_path) as address:
        page = new_player(address, also=site).page
        page.goto(address)
        frames = [page.frame_locator("iframe").nth(i) for i in range(2)]
        for frame, letter in zip(frames, "ez", strict=True):
            frame.locator("html[data-ready] #start").click()
            frame.locator(f"#keys [value={letter}]").click()
        page.reload()
        for frame, letter in zip(frames, "ez", strict=True):
            expect(frame.get_by_test_id("guessed")).to_have_text(letter)
