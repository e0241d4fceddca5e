"""Each kind of record, in each version that has been released."""

import json
from dataclasses import replace

import pytest

from engine import built_in
from tests.ui.memory_store import MemoryStore, Tab, now
from ui.model.lesson.builder import link_for
from ui.model.link import parameters, short_query
from ui.model.own_lists import entry_of
from ui.model.round import Round
from ui.model.settings import Settings
from ui.storage import kinds, old_tabs
from ui.storage.lab import SavedLab
from ui.storage.lessons import SavedLessons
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
GAME_4 = (
    '{"version": 4, "settings": {"level": "1", "seed": "38"}, "aided": false, "undone": "", '
    '"call": "", "name": "9c", "began": "2026-12-29", "is_counted": false, "played_on": false, '
    '"moves": "te", "pattern": "--tt-e"}'
)
PROGRESS_1 = (
    '{"version": 1, "seed": 5, "moves": "ea?", "practice": [2], "practice_moves": "", '
    '"has_moved_on": true, "name": "Li"}'
)


def with_records(**texts):
    return Tab(MemoryStore(**texts))


def playing(name, moves, guesses=7, **story):
    settings = Settings("nine", 4, guesses)
    return Round(settings, settings.game(moves), name=name, **story)


def test_version_1_opens():
    tab = with_records(settings=SETTINGS_1, game=GAME_1)
    assert tab.games().settings() == Settings("common", 5, 9, "miss", "easy", "first", "1")
    game = tab.games().to_show().game
    assert (game.pattern, game.left, game.seed, tab.told) == ("----in-", 9, 12, [])


def test_a_game_against_the_perfect_host_opens():
    assert with_records(game=PERFECT_GAME_1).games().to_show().game.left == 12


def test_version_2_of_a_game_opens():
    saved = with_records(**{"game.daily": GAME_2}).games()
    current = saved.round("daily")
    assert (current.game.left, current.aided, current.undone) == (1, True, "o")
    assert saved.begun_on("2026-12-25") == "daily"


@pytest.mark.parametrize("text", [GAME_1, GAME_3, GAME_4], ids=range(3))
def test_an_old_game_goes_on_in_its_own_record_and_outlasts_a_new_one(text):
    tab = with_records(game=text)
    saved = tab.games()
    old = saved.to_show()
    saved.keep_round(moved := old.guess("z"))
    saved.keep_round(playing("new", "e"))
    later = tab.another().games()
    assert (set(later.unfinished()), later.round("")) == ({"", "new"}, moved)


def test_version_1_of_a_result_opens():
    [result] = with_records(**{"result.1-a": RESULT_1}).results().all()
    assert (result.standing, result.par) == ("lost", 6)


def test_a_win_in_version_1_of_a_result_has_a_score():
    won = RESULT_1.replace('"won": false', '"won": true')
    texts = {"result.1-a": won, "result.2-a": won.replace("words=", "cost=miss&words=")}
    assert [result.score for result in with_records(**texts).results().all()] == [4, 3]


def test_version_3_of_a_game_and_version_2_of_a_result_open():
    tab = with_records(game=GAME_3, **{"result.5f-a": RESULT_2})
    current, [result] = tab.games().to_show(), tab.results().all()
    assert (current.official.answer, current.game.candidates) == ("good", ("cool",))
    assert (result.level, result.score) == (3, 7)


def test_version_1_of_the_solve_views_records_opens():
    assert learned_from(kinds.LEARNED.decode(LEARNED_1)) == {"zebra": 2, "blorf": 1}
    assert puzzle_from(built_in("nine"), kinds.THINK.decode(THINK_1)).count == 2


def test_version_1_of_the_labs_records_opens():
    form = MemoryStore(experiment='{"version": 1, "texts": {"experiment": "wins", "games": "5"}}')
    tab = Tab(MemoryStore(strategy='{"version": 1, "code": "x = 1"}'), tab=form)
    saved = now(SavedLab.open(tab))
    assert (saved.form(), saved.draft()) == ({"experiment": "wins", "games": "5"}, "x = 1")


def test_version_1_of_the_lessons_records_opens():
    progress = kinds.PROGRESS.decode(PROGRESS_1)
    assert (progress["moves"], progress["practice"], progress["is_finished"]) == ("ea?", [2], True)
    assert kinds.CODES.decode('{"version": 1, "text": "EH1-"}')["text"] == "EH1-"


def test_a_lesson_that_was_given_out_with_no_form_gets_one_that_gives_the_same_link():
    link = {"lesson": "words", "clue": "start", "title": "Unit 1", "entries": "cat\t猫\nice cream"}
    texts = {"lesson.442efb": json.dumps({"version": 1, "link": short_query(link)})}
    tab = with_records(builder='{"version": 1, "texts": {"title": "Unit 2"}}', **texts)
    saved = now(SavedLessons.open(tab))
    forms = {key: record["texts"] for key, record in saved.latest_first().items()}
    assert (forms[""], parameters(saved.link_of("442efb"))) == ({"title": "Unit 2"}, link)
    entries = [entry_of(line) for line in forms["442efb"]["typed"].split("\n")]
    assert link_for(forms["442efb"], Settings(), entries) == link
    now(tab.trash.remove(saved.forms, ["442efb"]))
    assert list(now(SavedLessons.open(tab.another())).latest_first()) == [""]


def test_the_lesson_that_was_given_out_opens_before_its_old_form_which_had_capitals():
    link = short_query({"lesson": "words", "title": "Days", "entries": "monday\nriver"})
    form = json.dumps({"version": 1, "texts": {"title": "Days", "typed": "Monday\nriver"}})
    tab = with_records(builder=form, **{"lesson.abcdef": json.dumps({"version": 1, "link": link})})
    assert list(now(SavedLessons.open(tab)).latest_first()) == ["abcdef", ""]


def test_the_copies_that_a_tab_used_to_keep_are_all_taken_over():
    ours, theirs = (json.dumps({"version": 1, "code": code}) for code in ("x = 1", "y = 2"))
    copies = {"game": GAME_3, "game.daily": GAME_2, "showing.daily": "yes", "strategy": ours}
    tab = Tab(MemoryStore(game=GAME_1, strategy=theirs), tab=MemoryStore(**copies))
    now(old_tabs.take_over(tab))
    assert tab.games().to_show().settings.daily == "2026-12-25"
    assert len(tab.games().unfinished()) == 3
    assert [entry.texts for entry in tab.discarded().values()] == [{"strategy": ours}]
    assert tab.another().games().to_show().game.pattern == "----in-"
    assert not copies.keys() & tab.tab.texts.keys()


def test_a_list_that_a_tab_of_an_older_release_has_set_aside_comes_back():
    text = '{"version": 3, "name": "Unit 3", "words": 2, "phrases": 0, "text": "my-2"}'
    tab = with_records(**{"list.my-1.unreadable.1": text, "list.my-3.unreadable.1": "{"})
    now(old_tabs.take_over(tab))
    assert tab.device.texts == {"list.my-1": text, "list.my-3.unreadable.1": "{"}


def test_the_browser_is_asked_to_keep_the_users_work_but_not_mere_settings():
    tab = Tab()
    tab.games().keep_settings(Settings())
    tab.games().keep_round(playing("a", "e"))
    assert not tab.is_protected
    tab.results().add(playing("a", "e", guesses=1), par=5)
    assert tab.is_protected


def test_an_ending_is_counted_once():
    results = Tab().results()
    results.add(results.add(playing("a", "e", guesses=1), par=5), par=5)
    assert len(results.all()) == 1


def test_two_tabs_both_teach_words():
    first = Tab()
    tabs = first, first.another()
    saved = [SavedThinking(t.records(kinds.THINK), t.records(kinds.LEARNED), t.trash) for t in tabs]
    for i in 0, 1, 0:
        saved[i].learn("zebra")
        now(tabs[1 - i].refresh("learned"))
    assert saved[1].learned() == {"zebra": 3}


def test_the_solve_views_records_are_checked():
    for words in {"two words": 1}, {"zebra": "1"}, {"zebra": 0}:
        with pytest.raises(ValueError):
            learned_from({"words": words})
    for pattern, moves in ("-oo-", "e"), ("", ""), ("-OO-", "o"), ("----", "ee"):
        with pytest.raises(ValueError):
            puzzle_from(built_in("nine"), {"pattern": pattern, "moves": moves})


def test_a_game_in_progress_outlasts_the_tab_but_a_finished_one_does_not():
    tab, begun, lost = Tab(), playing("a", "e", guesses=2), playing("a", "ez", guesses=2)
    tab.games().keep_round(begun)
    assert tab.another().games().to_show() == begun
    tab.games().keep_round(lost)
    assert tab.another().games().to_show() is None
    assert tab.reloaded().games().to_show() == lost


def test_a_linked_game_is_kept_but_neither_resumed_nor_shown_the_players_own():
    tab = with_records(game=GAME_1, settings=SETTINGS_1)
    linked = tab.another().games(is_linked=True)
    assert (linked.to_show(), linked.settings(), linked.unfinished()) == (None, None, {})
    linked.keep_round(playing("a", "e"))
    linked.keep_settings(Settings(length=9))
    own = tab.another().games()
    assert (own.to_show().game.pattern, own.settings().length) == ("----in-", 5)
    assert list(own.unfinished()) == ["a", ""]


def test_only_games_that_hold_nothing_more_are_tidied_away(monkeypatch):
    tab, daily = Tab(), Settings(daily="2026-12-25")
    saved = tab.games()
    saved.keep_round(Round(daily, daily.game("zqxjvwkybg"), name="daily puzzle"))
    for each in playing("over", "eocgd"), playing("empty", ""), playing("begun", "e"):
        saved.keep_round(each)
    saved.keep_round(replace(playing("hinted", ""), aided=True))
    monkeypatch.setattr("ui.storage.games.A_DAY", -1000)
    later = tab.another().games()
    later.tidy()
    assert set(later.games.all(dict)) == {"daily puzzle", "begun", "hinted"}


def changed(**fields):
    return json.dumps({**json.loads(GAME_1), **fields})


@pytest.mark.parametrize(
    "text",
    [
        *("{", "null", "[]", "7", "{}", "[" * 100_000),
        changed(version=6),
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
    tab = with_records(**{"game": text, "game.unreadable.1": "older"})
    assert (tab.games().to_show(), tab.told) == (None, ["notice.game"])
    assert tab.device.texts == {"game.unreadable.1": "older", "game.unreadable.2": text}
