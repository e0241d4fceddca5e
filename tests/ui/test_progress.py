"""The ladder, the daily puzzle, best scores, playing on and sharing, with no browser."""

from dataclasses import replace
from datetime import date
from itertools import count

import pytest

from engine import winning_line
from tests.ui.memory_store import MemoryStore, Tab, now
from ui.model import calendar, progress, sharing
from ui.model.link import read_link
from ui.model.play import Challenge, PlayState
from ui.model.round import Round
from ui.model.settings import Settings
from ui.platform.phrase import Phrase
from ui.storage import backup

DAY = "2026-12-25"
NAMES = count()


def played(settings, moves=None, **story):
    moves = winning_line(settings.game()) if moves is None else moves
    return Round(settings, settings.game(moves), name=str(next(NAMES)), **story)


def played_on(lost, moves):
    current = lost.played_on()
    for letter in moves:
        current = current.guess(letter)
    return current


@pytest.fixture
def results():
    return Tab().results()


def test_the_ladder_goes_on_from_the_lowest_level_not_yet_won(results):
    results.add(played(Settings(level=1)), None)
    results.add(played(Settings(level=2), aided=True), None)
    results.add(played(Settings(level=3), "zqxjvwkfbygmphd"), None)
    results.add(played(Settings(level=9)), None)
    won = progress.levels_won(results.all())
    assert (won, progress.next_level(won)) == ({1: True, 2: False, 9: True}, 3)
    assert progress.next_level(dict.fromkeys(range(1, 13), True)) == 12


def test_playing_on_gives_a_score_but_the_loss_stays_one_loss(results):
    lost = results.add(played(Settings("nine", 4, 2), "eo"), par=5)
    cornered = results.add(played_on(lost, "gcl"), par=5)
    assert (lost.official.answer, cornered.game.answer, cornered.ending) == (
        "good",
        "cool",
        "cornered",
    )
    assert [(result.won, result.used, result.score) for result in results.all()] == [(False, 2, 5)]
    assert cornered.query(with_moves=True).endswith("moves=eo")


def test_only_a_host_that_cheats_can_be_played_on_against():
    hosts = ["greedy", "perfect", "honest"]
    assert [played(Settings("nine", 4, 1, host=h), "z").can_play_on for h in hosts] == [1, 1, 0]


def test_playing_on_survives_a_reload_and_can_be_undone_past_the_loss():
    current, saved = (
        played_on(played(Settings("nine", 4, 2), "eo"), "g"),
        Tab().games(),
    )
    saved.keep_round(current)
    assert saved.to_show() == current
    assert (current.rewound(2).is_over, current.rewound(2).official.status) == (False, "lost")
    assert (current.rewound(1).loss, current.rewound(1).game.left) == (None, 1)


def test_the_named_word_shows_until_the_host_is_caught_dropping_it():
    state = PlayState().entered(played(Settings("nine", 4, 2), "eo")).played_on()
    assert (state.shown_word, state.reply) == ("good", [Phrase("on.first")])
    state = state.guessed(state.round.guess("g"))
    assert (state.shown_word, state.reply[-1]) == (None, Phrase("on.caught", word="GOOD"))
    assert len(state.guessed(state.round.guess("z")).reply) == 1


def test_the_best_score_is_for_one_set_up_and_without_help(results):
    nine = Settings("nine", 4, 9)
    results.add(played(nine, "ezocgd"), 5)
    results.add(played(nine, "eocgd", aided=True), 5)
    results.add(played(replace(nine, cost="miss"), "eocgd"), 5)
    assert progress.best_score(results.all(), replace(nine, guesses=3).link()) == 6
    assert progress.best_score(results.all(), replace(nine, host="easy").link()) is None


def test_a_game_that_two_tabs_finish_counts_once():
    tab, begun = Tab(), played(Settings("nine", 4, 2), "e")
    for letter in "oz":
        tab.another().results().add(begun.guess(letter), par=5)
    assert len(tab.device.texts) == 1


def test_a_days_first_result_stands_whatever_comes_later(results):
    first = results.add(played(Settings(daily=DAY), began=DAY), None)
    second = results.add(played(Settings(daily=DAY), "zqxjv", began=DAY), None)
    redone = replace(first, aided=True)  # by undo and redo
    for practice in second, redone:
        assert practice.aided and replace(results.round_that_counts(practice), began=DAY) == first
    assert results.round_that_counts(first) is first
    assert progress.daily_streak(results.all(), date(2026, 12, 26)) == 1


@pytest.mark.parametrize(("began", "streak"), [("2026-12-24", 1), (DAY, 1), ("2026-12-26", 0)])
def test_the_streak_goes_by_when_a_puzzle_was_begun(results, began, streak):
    results.add(played(Settings(daily=DAY), began=began), None)
    assert progress.daily_streak(results.all(), date(2026, 12, 26)) == streak
    firsts = progress.first_tries(results.all())
    marks = [calendar.mark(date(2026, 12, day), firsts, date(2026, 12, 26)) for day in (25, 26, 27)]
    assert marks == ["won", "open", "closed"]


def test_no_game_displaces_another(results):
    saved, past = Tab().games(), "2026-03-01"
    results.add(played(Settings(daily=past), began=past), None)
    today, other = played(Settings(daily=DAY), "z", began=DAY), played(Settings("nine", 4, 7), "e")
    for each in today, other, results.first_try(past):
        saved.keep_round(each)
    assert saved.round(saved.begun_on(DAY)) == today
    assert set(saved.unfinished()) == {today.name, other.name}


def test_a_result_that_did_not_fit_is_still_counted_and_is_in_the_backup():
    full, heir = Tab(MemoryStore(room=0)), Tab()
    full.results().add(played(Settings(level=1)), None)
    now(backup.restore(heir, now(backup.export(full, with_class=True))[0]))
    for tab in full, heir.another():
        assert progress.levels_won(tab.results().all()) == {1: True}


def test_a_scored_game_opens_with_the_xray_off():
    nine, state = Settings("nine", 4, 7), PlayState(xray_is_on=True)
    rounds = [played(each, "") for each in (Settings(daily=DAY), Settings(level=1), nine)]
    assert [state.wants_xray_off(each) for each in rounds] == [True, True, False]
    assert replace(state, challenge=Challenge(nine.link(), "5")).wants_xray_off(rounds[2])


@pytest.mark.parametrize(
    ("to_beat", "key"),
    [("6", "beat.ahead"), ("5", "beat.tied"), ("4", "beat.behind"), ("lost", "beat.lost.done")],
)
def test_a_challenge_is_settled_by_the_scores(to_beat, key):
    assert sharing.challenge(played(Settings("nine", 4, 7), "eocgd"), to_beat).key == key


def test_help_does_not_beat_a_friend():
    helped = played(Settings("nine", 4, 7), "eocgd", aided=True)
    said = [sharing.challenge(helped, to_beat).key for to_beat in "654"]
    assert said == ["beat.aided", "beat.aided", "beat.behind"]


@pytest.mark.parametrize("query", ["level=0", "level=13", "level=x", "beat=-1", "beat=<b>"])
def test_a_bad_level_or_score_in_a_link_gets_a_notice(query):
    link = read_link(query, ["en"])
    assert (len(link.complaints), link.game, link.to_beat) == (1, None, "")
