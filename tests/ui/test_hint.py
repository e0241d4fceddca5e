"""The page's Hint: it beats the host that is there, agrees with the review, and leaks nothing."""

import json
from dataclasses import replace
from datetime import date
from random import Random

import pytest
from hypothesis import event, given, settings
from hypothesis import strategies as st

from engine import COSTS, HOSTS, LEVELS
from tests.awaiting import run
from tools.bench.casual import played_casually
from ui.model.play import PlayState
from ui.model.round import Round
from ui.model.settings import Settings
from ui.storage.games import _fields_of, round_from
from ui.storage.kinds import GAME
from ui.work.hint import advice_for
from ui.work.key_guess import key_guess_job

SEEDS = st.integers(0, 999)
WORDS = st.sets(st.text("abcdeio", min_size=4, max_size=4), min_size=1, max_size=40)
LISTS = WORDS.map(lambda words: "list:" + ",".join(sorted(words)))


def own_rules(words, lengths, hosts):
    hosts, costs = st.sampled_from(hosts), st.sampled_from(COSTS)
    return st.builds(Settings, words, lengths, st.integers(2, 16), costs, hosts, seed=SEEDS)


SETTINGS = st.one_of(
    own_rules(LISTS, st.just(4), [*HOSTS, "mystery"]),
    own_rules(st.just("common"), st.integers(4, 9), ["easy", "medium", "greedy", "obscure"]),
    st.builds(Settings, level=st.integers(1, len(LEVELS)), seed=SEEDS),
    st.builds(Settings, daily=st.dates(date(2026, 1, 1), date(2027, 12, 31)).map(str)),
)


def playing(rules, moves="", **state):
    return PlayState(**state).entered(Round(rules, rules.game(moves)))


def advice(state):
    return run(advice_for(state, goes_on=lambda _: True))


def record_of(current):
    return json.loads(GAME.encode(_fields_of(current) | {"saved": 0}))


def opened(record):
    return round_from(GAME.decode(json.dumps(record)))


def followed(state):
    """The end of a game in which every hint is taken, with a reload before each."""
    while not state.round.is_over:
        state = PlayState().entered(opened(record_of(state.round)))
        state = state.hinted(hint := advice(state))
        state = state.guessed(state.round.guess(hint.letter))
        if hint.line:
            has_warned = hint.reason.key in ("hint.line.miss", "hint.line.pass")
            assert has_warned == (hint.letter in state.round.game.misses)
    return state.round


@pytest.mark.slow
@settings(max_examples=150, deadline=None)
@given(SETTINGS, SEEDS, st.booleans())
def test_after_any_retry_that_the_review_offers_following_hint_wins(rules, luck, plays_on):
    finished = Round(rules, played_casually(rules.game(), Random(luck)))
    if finished.is_secret:
        finished = replace(finished, call="cheating")
    score = finished.score
    if plays_on and finished.can_play_on:
        finished = finished.played_on()
        finished = replace(finished, game=played_casually(finished.game, Random(luck)))
    *_, found = key_guess_job(finished)
    event(f"a retry is offered: {bool(found.line)}")
    assert not (found.line and finished.host == "honest")
    if found.line:
        retried = followed(PlayState().entered(finished).retried(found.move, found.line))
        assert retried.official.status == "won"
        assert "".join(retried.game.guessed).endswith(found.line)
        assert score is None or retried.score < score


@pytest.mark.parametrize("level", range(1, len(LEVELS) + 1))
def test_following_hint_from_the_start_of_a_level_makes_the_best_possible_score(level):
    end = followed(playing(Settings(level=level, seed=7)))
    assert end.score == end.best


def test_hint_beats_the_greedy_host_with_fewer_guesses_than_par():
    assert followed(playing(Settings(guesses=11))).game.status == "won"


def test_it_says_plainly_when_no_letters_can_win():
    hint = advice(playing(Settings("nine", 4, 3)))
    assert (hint.letter, hint.reason.key, hint.line) == ("e", "hint.hopeless", "")


def test_a_search_that_finds_nothing_falls_back_on_the_sure_hint(monkeypatch):
    monkeypatch.setattr("ui.work.hint.BEST_EFFORT", 0)
    monkeypatch.setattr("ui.work.hint.ANY_EFFORT", 0)
    assert advice(playing(Settings("nine", 4, 7))).reason.key == "hint.sure"


def test_it_gives_away_no_secret_word_no_mystery_host_and_no_disguise():
    rules = Settings("nine", 4, 5)
    hosts = ("honest", "mystery", "own")
    states = [playing(replace(rules, host=host, seed=seed)) for host in hosts for seed in range(8)]
    [hint] = {advice(state) for state in [*states, playing(rules, is_disguised=True)]}
    assert not hint.line and advice(playing(rules)).line


def test_the_line_outlasts_a_wrong_turn_but_does_not_advise_the_guesses_before_it():
    state = playing(Settings("nine", 4, 9), "z")
    state = state.hinted(hint := advice(state))
    strayed = state.guessed(state.round.guess("q"))
    assert (strayed.round.line_ahead, strayed.undone().round.line_ahead) == ("", hint.line)
    assert advice(state.undone()).letter != "z"


def test_a_game_opens_without_a_line_or_with_one_that_cannot_be_played():
    current = playing(Settings("nine", 4, 9), "e").round
    record = record_of(current)
    assert opened({name: record[name] for name in record if "line" not in name}) == current
    assert opened(record | {"line": "ee"}) == opened(record | {"line": "e!"}) == current
