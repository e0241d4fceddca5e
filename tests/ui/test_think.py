"""The state of "Think of a word"."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Puzzle, built_in
from ui.model.think import ThinkState

BEGINNING = ThinkState(built_in("nine"))


def ask(state):
    """What the view does while a state is waiting."""
    chances = state.puzzle.chances()
    return state.asked(chances[0][0] if chances else None)


def answer_truly(state, word):
    for place, letter in enumerate(word):
        if letter == state.letter:
            state = state.toggled(place)
    return ask(state.answered(state.letter in word))


def said(state):
    return [phrase.key for phrase in state.status.said], state.status.is_bad


@given(st.text("abeglo", min_size=1, max_size=5))
def test_true_answers_lead_to_any_word_which_is_then_learned(word):
    state = ask(BEGINNING.started(str(len(word))))
    while state.stage == "ask":
        state = answer_truly(state, word)
    assert (state.puzzle.pattern, said(state)) == (word, (["think.found"], False))
    told = state.told(word.upper())
    assert (told.stage, told.word, said(told)) == ("begin", word, (["think.learned"], False))


@pytest.mark.parametrize("typed", ["", "0", "65", "four"])
def test_a_bad_length_is_asked_again(typed):
    state = BEGINNING.started(typed)
    assert (state.stage, said(state)) == ("begin", (["think.bad.length"], True))


def test_yes_and_no_have_to_agree_with_the_marks():
    state = ask(BEGINNING.started("4"))
    assert said(state.answered(True)) == (["think.unmarked"], True)
    refused = state.toggled(0).answered(False)
    assert (said(refused), refused.marked) == ((["think.marked"], True), {0})
    assert refused.toggled(0).answered(False).puzzle.guessed == ("e",)


def test_no_answer_is_taken_while_the_next_letter_is_being_chosen():
    waiting = BEGINNING.started("4")
    assert waiting.is_waiting and waiting.toggled(0).answered(False) == waiting
    assert not waiting.ended_early().is_waiting


def test_undo_goes_back_to_the_open_question_then_to_each_earlier_one():
    state = answer_truly(ask(BEGINNING.started("4")), "good").ended_early()
    assert state.undone().puzzle.guessed == ("e",)
    assert state.undone().undone().puzzle.guessed == ()
    assert state.undone().undone().undone() == BEGINNING


@pytest.mark.parametrize(
    ("typed", "key"),
    [("", "think.no.word"), ("h0pe", "solve.stray"), ("hopes", "think.other.length")],
)
def test_a_word_that_cannot_be_right_is_asked_again(typed, key):
    state = ask(BEGINNING.started("4")).ended_early().told(typed)
    assert (state.stage, said(state)) == ("end", ([key], True))


def test_an_answer_that_does_not_fit_the_word_can_be_given_again():
    state = ask(ask(BEGINNING.started("4")).answered(False)).ended_early().told("hope")
    assert (state.contradicted, said(state)) == (("e",), (["think.contradicts"], True))
    assert state.reopened("e").letter == "e"


def test_a_learned_word_changes_what_is_asked():
    assert ask(BEGINNING.started("4").with_learned({"zzzz": 1})).letter == "z"


def told(pattern, guessed, word):
    words = built_in("common")
    return (
        ThinkState(words)
        .with_puzzle(Puzzle(words, pattern, tuple(guessed)))
        .ended_early()
        .told(word)
    )


def test_answering_again_changes_only_the_wrong_answer():
    state = told("-oo-", "deos", "good").reopened("d")
    assert (state.letter, state.puzzle.pattern) == ("d", "-oo-")
    after = state.toggled(3).answered(True)
    assert (after.puzzle.pattern, set(after.puzzle.guessed)) == ("-ood", set("deos"))
    assert after.is_waiting


def test_the_other_wrong_answers_are_listed_until_each_is_put_right():
    state = told("-oo-", "dgo", "good").reopened("d").toggled(3).answered(True)
    assert (state.stage, state.contradicted) == ("end", ("g",))
    assert state.reopened("g").toggled(0).answered(True).puzzle.pattern == "good"


def test_a_wrong_letter_makes_room_for_the_one_that_belongs_there():
    assert told("doog", "dgo", "good").reopened("d").puzzle.pattern == "-oo-"


def answered_so_far(pattern, guessed):
    words = built_in("common")
    return ask(ThinkState(words).with_puzzle(Puzzle(words, pattern, tuple(guessed))))


@pytest.mark.parametrize("typed", [None, "goods"], ids=["while asking", "after a word too long"])
def test_any_earlier_answer_can_be_changed(typed):
    state = answered_so_far("-oo-", "dos")
    state = state.ended_early().told(typed) if typed else state
    after = state.reopened("d").toggled(3).answered(True)
    assert (after.puzzle.pattern, after.puzzle.guessed) == ("-ood", tuple("osd"))
    assert after.is_waiting
    assert state.reopened("o").answered(False).puzzle.pattern == "----"
    assert state.reopened("z") is state


def test_a_reopened_question_keeps_its_answer_until_it_has_another():
    state = answered_so_far("-oo-", "dos")
    reopened = state.reopened("o")
    assert (reopened.puzzle.pattern, reopened.answers) == ("----", state.puzzle)
    assert reopened.undone().puzzle == reopened.ended_early().puzzle == state.puzzle
    assert reopened.reopened("s") == state.reopened("s")
