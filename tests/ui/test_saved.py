import json

import pytest

from engine import built_in
from tests.ui.memory_store import MemoryStore
from ui.model.round import Round
from ui.model.settings import Settings
from ui.storage.games import SavedGames
from ui.storage.lab import SavedLab
from ui.storage.results import Results
from ui.storage.solve import SavedThinking, learned_from, puzzle_from

# Records as they were released. Each must open in every later release: add more, change none.
SETTINGS_1 = (
    '{"version": 1, "settings": {"words": "common", "length": "5", "guesses": "9", '
    '"cost": "miss", "host": "easy", "ties": "first", "count": "1", "seed": "0"}}'
)
GAME_1 = (
    '{"version": 1, "settings": {"words": "full", "length": "7", "guesses": "16", '
    '"cost": "every", "host": "greedy", "ties": "fewest", "count": "0", "seed": "12"}, '
    '"moves": "eaiotns", "pattern": "----in-"}'
)
PERFECT_GAME_1 = (
    '{"version": 1, "settings": {"words": "full", "length": "5", "guesses": "17", '
    '"cost": "every", "host": "perfect", "ties": "fewest", "count": "0", "seed": "1"}, '
    '"moves": "easlt", "pattern": "----s"}'
)
GAME_2 = (
    '{"version": 2, "settings": {"daily": "2026-12-25"}, "moves": "cfrmsd", "pattern": "f-r---", '
    '"aided": true, "undone": "o", "call": "", "result": ""}'
)
RESULT_1 = (
    '{"version": 1, "time": 1798200000000, "link": "words=nine&length=4&guesses=7&moves=eocl", '
    '"won": false, "used": 4, "par": 6, "aided": false, "daily": "", "called_right": null}'
)
GAME_3 = (
    '{"version": 3, "settings": {"words": "nine", "length": "4", "guesses": "2"}, "moves": "eog", '
    '"pattern": "-oo-", "aided": false, "undone": "", "call": "", "name": "5f", '
    '"began": "2026-12-26", "is_counted": true, "played_on": true}'
)
RESULT_2 = (
    '{"version": 2, "time": 1798200000000, "link": "level=3&seed=5&moves=eocl", "won": false, '
    '"used": 4, "par": 6, "aided": false, "daily": "", "called_right": null, "score": 7}'
)
LEARNED_1 = '{"version": 1, "words": {"zebra": 2, "blorf": 1}}'
THINK_1 = '{"version": 1, "pattern": "-oo-", "moves": "eo"}'


def visit(device, tab=None):
    notices = []
    return SavedGames(
        tab or MemoryStore(), device, lambda phrase: notices.append(phrase.key)
    ), notices


def test_version_1_opens():
    saved, notices = visit(MemoryStore(settings=SETTINGS_1, game=GAME_1))
    assert saved.settings() == Settings("common", 5, 9, "miss", "easy", "first", "1")
    game = saved.round().game
    assert (game.pattern, game.left, game.seed, notices) == ("----in-", 9, 12, [])


def test_a_game_against_the_perfect_host_opens():
    assert visit(MemoryStore(game=PERFECT_GAME_1))[0].round().game.left == 12


def test_version_2_of_a_game_opens():
    current = visit(MemoryStore(game=GAME_2))[0].round()
    assert (current.game.left, current.aided, current.undone) == (1, True, "o")


def test_version_1_of_a_result_opens():
    [result] = Results(MemoryStore(**{"result.1-a": RESULT_1}), pytest.fail).all()
    assert (result.standing, result.par) == ("lost", 6)


def test_a_win_in_version_1_of_a_result_has_a_score():
    won = RESULT_1.replace('"won": false', '"won": true')
    store = MemoryStore(
        **{"result.1-a": won, "result.2-a": won.replace("words=", "cost=miss&words=")}
    )
    assert [result.score for result in Results(store, pytest.fail).all()] == [4, 3]


def test_version_3_of_a_game_and_version_2_of_a_result_open():
    current = visit(MemoryStore(game=GAME_3))[0].round()
    assert (current.official.answer, current.game.candidates) == ("good", ("cool",))
    [result] = Results(MemoryStore(**{"result.5f-a": RESULT_2}), pytest.fail).all()
    assert (result.level, result.score) == (3, 7)


def test_a_record_that_has_gone_bad_since_it_was_read_is_not_written_over():
    device = MemoryStore(settings='{"version": 9}')
    visit(device)[0].keep_settings(Settings())
    assert device.texts["settings.unreadable.1"] == '{"version": 9}'


def test_version_1_of_the_solve_views_records_opens():
    assert learned_from(json.loads(LEARNED_1)) == {"zebra": 2, "blorf": 1}
    assert puzzle_from(built_in("nine"), json.loads(THINK_1)).count == 2


def test_version_1_of_the_labs_records_opens():
    tab = MemoryStore(experiment='{"version": 1, "texts": {"experiment": "wins", "games": "5"}}')
    saved = SavedLab(tab, MemoryStore(strategy='{"version": 1, "code": "x = 1"}'), pytest.fail)
    assert (saved.form(), saved.draft()) == ({"experiment": "wins", "games": "5"}, "x = 1")


def test_the_browser_is_asked_to_keep_the_users_work_but_not_mere_settings():
    device, settings = MemoryStore(), Settings("nine", 4, 1)
    visit(device)[0].keep_settings(settings)
    assert not device.is_protected
    Results(device, pytest.fail).add(Round(settings, settings.game("e")), par=5)
    assert device.is_protected


def test_an_ending_is_counted_once_and_a_full_store_is_noticed():
    results, settings = Results(MemoryStore(), pytest.fail), Settings("nine", 4, 1)
    finished = results.add(Round(settings, settings.game("e")), par=5)
    results.add(finished, par=5)
    assert (len(results.all()), results.has_unsaved) == (1, False)
    full = Results(MemoryStore(room=0), pytest.fail)
    full.add(finished, par=5)
    assert full.has_unsaved


def test_two_tabs_both_teach_words():
    device = MemoryStore()
    tabs = [SavedThinking(MemoryStore(), device, pytest.fail) for _ in range(2)]
    for tab in *tabs, tabs[0]:
        tab.learn("zebra")
    assert tabs[1].learned() == {"zebra": 3}


def test_the_solve_views_records_are_checked():
    for words in {"two words": 1}, {"zebra": "1"}, {"zebra": 0}:
        with pytest.raises(ValueError):
            learned_from({"words": words})
    for pattern, moves in ("-oo-", "e"), ("", ""), ("-OO-", "o"), ("----", "ee"):
        with pytest.raises(ValueError):
            puzzle_from(built_in("nine"), {"pattern": pattern, "moves": moves})


def test_a_game_in_progress_outlasts_the_tab_but_a_finished_one_does_not():
    device, tab, settings = (
        MemoryStore(),
        MemoryStore(),
        Settings("nine", 4, 2, host="honest", seed=3),
    )
    playing, lost = Round(settings, settings.game("e")), Round(settings, settings.game("ez"))
    visit(device, tab)[0].keep_round(playing)
    assert visit(device)[0].round() == playing
    visit(device, tab)[0].keep_round(lost)
    assert visit(device)[0].round() is None
    assert visit(device, tab)[0].round() == lost


def test_a_tabs_own_record_comes_first():
    device, tab = MemoryStore(), MemoryStore()
    visit(device, tab)[0].keep_settings(Settings(length=5))
    visit(device)[0].keep_settings(Settings(length=9))
    assert visit(device, tab)[0].settings().length == 5


def test_a_finished_game_leaves_another_tabs_game_alone():
    device, settings = MemoryStore(game=GAME_1), Settings("nine", 4, 1)
    visit(device)[0].keep_round(Round(settings, settings.game("e")))
    assert device.texts == {"game": GAME_1}


def test_no_notice_if_the_other_store_has_the_record():
    saved, notices = visit(MemoryStore(game="{"), tab=MemoryStore(game=GAME_1))
    assert (saved.round().game.left, notices) == (9, [])


def changed(**fields):
    return json.dumps({**json.loads(GAME_1), **fields})


@pytest.mark.parametrize(
    "text",
    [
        *("", "{", "null", "[]", "7", "{}", "[" * 100_000),
        changed(version=5),
        changed(version=4),
        changed(version=3),
        changed(version=2),
        changed(settings=None),
        changed(settings={"length": 7}),
        changed(settings={"host": "nobody"}),
        changed(moves=5),
        changed(moves="eaiotnss"),
        changed(pattern="-------"),
    ],
    ids=range(17),
)
def test_an_unreadable_record_is_set_aside_and_never_written_over(text):
    device = MemoryStore(**{"game": text, "game.unreadable.1": "older"})
    saved, notices = visit(device)
    assert saved.round() is None
    assert notices == ["notice.game"]
    assert device.texts == {"game.unreadable.1": "older", "game.unreadable.2": text}
