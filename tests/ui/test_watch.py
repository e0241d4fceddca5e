"""The state of Watch, and the players that it and Play ask for their moves."""

import pytest

from tests.awaiting import run
from ui.model.round import Round
from ui.model.settings import Settings
from ui.model.watch import WatchState
from ui.platform.phrase import Phrase
from ui.work.jobs import JobFailed
from ui.work.players import Players

FORM = {"guesser": "frequency", "host": "greedy", "word": "", "length": "4", "guesses": "16"}


def started(words="nine", **form):
    return WatchState(words).started(FORM | form, seed=1)


def step(state):
    letter = run(Players().guessers[state.guesser](state.question, lambda _: None))
    return state.stepped(state.game.guess(letter))


def said(state):
    return [phrase.key for phrase in state.status.said]


@pytest.mark.parametrize(
    ("form", "key"),
    [
        ({"length": "7"}, "setup.bad.length"),
        ({"length": "x"}, "setup.bad.length"),
        ({"guesses": "0"}, "setup.bad.guesses"),
        ({"host": "", "word": " "}, "watch.no.word"),
        ({"host": "", "word": "c00l"}, "solve.stray"),
    ],
)
def test_a_mistake_in_the_form_is_named(form, key):
    state = started(**form)
    assert (state.games, said(state), state.status.is_bad) == ((), [key], True)


def test_it_runs_to_the_end_and_stops_by_itself():
    state = started(host="", word="Cool", length="nonsense", cost="miss").running()
    while state.is_running:
        state = step(state)
    assert (state.game.answer, state.game.rules.cost, said(state)[-1]) == (
        "cool",
        "miss",
        "watch.won",
    )
    assert not state.running().is_running


def test_the_guesser_knows_only_the_list_and_not_a_typed_word():
    state = started(host="", word="jazz")
    assert state.question.puzzle().count == 9
    while "watch.unlisted" not in said(state):
        state = step(state)
    assert state.can_step


@pytest.mark.parametrize(("ties", "pattern"), [("fewest", "-ee-"), ("rightmost", "e--e")])
def test_the_tie_rule_reaches_the_host(ties, pattern):
    assert step(started("list:else,seem", guesser="fixed", ties=ties)).game.pattern == pattern


def test_stepping_back_stops_at_the_start_and_another_list_ends_the_game():
    state = step(started())
    assert state.running().stepped_back() == state.stepped_back().stepped_back() == started()
    assert state.running().with_words("nine") == state
    assert state.with_words("common") == WatchState("common")


def test_a_failure_pauses_the_game_and_keeps_it():
    state = step(started()).running().failed(Phrase("own.died"))
    assert (state.is_running, len(state.games), said(state)) == (False, 2, ["own.died"])
    assert state.with_words("nine") == step(started())  # on coming back to it


def test_a_students_code_plays_only_once_it_has_been_put_in_its_place():
    settings = Settings("nine", 4, 7, host="own", answers="-oo-")
    current = Round(settings, settings.game("eo"))
    with pytest.raises(JobFailed):
        step(started(guesser="own"))
    with pytest.raises(JobFailed):
        run(Players().answer(current, "c"))
    redone = run(Players().answer(current.rewound(0), "E"))  # its answer is on record
    assert (redone.game.pattern, redone.undone) == ("----", "o")
