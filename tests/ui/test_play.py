"""The state of the Play view."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ui.model.hint import Advice
from ui.model.play import PlayState
from ui.model.round import Round
from ui.model.settings import Settings
from ui.platform.phrase import Phrase

NINE = Settings("nine", length=4, guesses=3, count="1")


def playing(moves="", settings=NINE, **fields):
    state = PlayState(**fields).entered(Round(settings, settings.game()))
    for letter in moves:
        state = state.guessed(state.round.guess(letter))
    return state


def test_guesses_are_taken_only_on_the_board_of_a_game_that_goes_on():
    states = PlayState(), playing("e"), playing("e").at_setup(), playing("eoz")
    assert [state.accepts_guesses for state in states] == [False, True, False, False]


def test_there_is_no_round_before_the_first_game():
    with pytest.raises(LookupError):
        _ = PlayState().round


def test_a_links_seed_is_for_the_first_game_only():
    assert PlayState(link_seed=0).for_new_game(NINE, fresh_seed=9).seed == 0
    assert playing(link_seed=0).for_new_game(replace(NINE, answers="-oo-"), 9) == replace(
        NINE, seed=9
    )
    assert PlayState().for_new_game(Settings(daily="2026-12-25"), 9).seed == 0


def test_the_xray_counts_as_help_during_a_game_but_not_after_it():
    assert playing(xray_is_on=True).with_xray(False).round.aided
    assert not playing("eoz").with_xray(True).round.aided


def test_help_taken_while_the_host_thinks_is_not_forgotten():
    before = playing()
    answer = before.round.guess("e")
    assert before.with_xray(True).with_xray(False).guessed(answer).round.aided


def test_the_disguise_hides_the_trick_until_it_is_dropped_or_the_game_ends():
    state = playing("e", is_disguised=True, xray_is_on=True)
    assert (state.shows_xray, state.shows_count, state.round.aided) == (False, False, False)
    dropped = state.undisguised()
    assert (dropped.shows_xray, dropped.shows_count, dropped.round.aided) == (True, True, True)
    ended = playing("eoz", is_disguised=True, xray_is_on=True)
    assert (ended.shows_xray, ended.round.aided) == (True, False)


def test_a_mystery_host_is_given_away_by_nothing_until_it_is_called():
    state = playing("eoz", replace(NINE, host="mystery", seed=1), xray_is_on=True)
    assert (state.offers_xray, state.shows_xray, state.shows_review) == (False, False, False)
    called = state.called("honest")
    assert (called.shows_xray, called.shows_review, called.round.called_right) == (True,) * 3
    assert called.undone().round.called_right is None


def test_a_note_lasts_until_the_next_move_and_a_refusal_leaves_the_hint_on_its_key():
    hinted = playing().helped().hinted(Advice("e", Phrase("hint.unsure")))
    assert (hinted.note.phrase.key, hinted.advised, hinted.round.aided) == (
        "hint.unsure",
        "e",
        True,
    )
    refused = hinted.refused(Phrase("guess.invalid"))
    assert (refused.note.kind, refused.advised, refused.round) == ("refusal", "e", hinted.round)
    moved = refused.guessed(refused.round.guess("a"))
    assert (moved.note, moved.advised) == (None, "")


@given(st.lists(st.sampled_from("eoalcgdz"), unique=True, max_size=3))
def test_undoing_every_move_and_redoing_them_comes_back_to_the_same_game(moves):
    state = end = playing(moves)
    for _ in range(5):
        state = state.undone()
    assert (state.round.game, state.round.undone) == (NINE.game(), "".join(moves))
    assert state.round.aided == bool(moves)
    while state.round.undone:
        state = state.guessed(state.round.guess(state.round.undone[0]))
    assert state.round.game == end.round.game
