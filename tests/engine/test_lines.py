"""A winning line wins, and "no line" is the truth whenever it is said to be proved."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import (
    COSTS,
    HOSTS,
    TIES,
    Rules,
    WordList,
    best_line,
    built_in,
    new_game,
    par,
    winning_line,
)
from engine.analysis.lines import LineSearch
from engine.effort import Pause, listening

LETTERS = "abcde"


def replayed(game, line):
    for letter in line:
        game = game.guess(letter)
    return game


def score(game):
    return len(game.guessed if game.rules.cost == "every" else game.misses)


def best_score(game):
    """By trying every order of letters. Beyond the list's own, four stand in for all the rest."""
    if game.status != "playing":
        return score(game) if game.status == "won" else None
    spare = [letter for letter in "wxyz" if letter not in game.guessed][:1]
    untried = [letter for letter in LETTERS if letter not in game.guessed]
    scores = {best_score(game.guess(letter)) for letter in untried + spare}
    return min(scores - {None}, default=None)


@st.composite
def games(draw):
    words = draw(st.lists(st.text(LETTERS, min_size=3, max_size=3), min_size=1, max_size=14))
    cost, ties = draw(st.sampled_from(COSTS)), draw(st.sampled_from(list(TIES)))
    rules = Rules(3, draw(st.integers(1, 4)), cost, ties)
    game = new_game(words, rules, draw(st.sampled_from(list(HOSTS))), draw(st.integers(0, 9)))
    for letter in draw(st.lists(st.sampled_from(LETTERS), unique=True, max_size=2)):
        game = game.guess(letter) if game.status == "playing" else game
    return game


@given(games())
def test_a_line_wins_when_it_is_replayed_and_there_is_one_whenever_the_game_can_be_won(game):
    line = winning_line(game)
    assert (line is not None) == (best_score(game) is not None)
    assert line is None or replayed(game, line).status == "won"


@settings(max_examples=300)
@given(games(), st.integers(0, 2))
def test_the_best_line_scores_as_well_as_the_best_of_all_lines(game, more_guesses):
    game = game.with_guesses(game.rules.guesses + more_guesses)
    line = best_line(game)
    if line is None:
        assert best_score(game) is None
    else:
        end = replayed(game, line)
        assert (end.status, score(end)) == ("won", best_score(game))


def test_a_line_names_each_key_once_where_keys_stand_for_accented_letters():
    game = new_game(WordList(["élevé", "école"]).joining_accents(), Rules(5, 9))
    assert replayed(game, best_line(game)).status == "won"


@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.parametrize("cost", COSTS)
def test_every_host_is_beaten_at_par_on_a_real_list(host, cost):
    words = built_in("common")
    game = new_game(words, Rules(9, par(words, 9, cost), cost), host, seed=4)
    assert replayed(game, winning_line(game)).status == "won"


def test_the_greedy_host_is_beaten_well_under_par():
    game = new_game(built_in("full"), Rules(7, 10))
    assert par(game.words, 7) == 16
    assert replayed(game, winning_line(game)).status == "won"


def test_a_finished_game_needs_no_letters_or_has_none():
    game = new_game(["bill", "fill"], Rules(4, 4))
    assert winning_line(replayed(game, "wxyz")) is None
    assert winning_line(replayed(game.with_guesses(5), "bfil")) == ""


def test_a_search_that_gives_up_proves_nothing():
    outlook = LineSearch(new_game(built_in("common"), Rules(7, 9)), effort=2).run()
    assert outlook == (None, False)


def test_a_paused_search_carries_on_to_the_same_line():
    def pause():
        raise Pause

    game = new_game(built_in("common"), Rules(6, 11))
    search, pauses = LineSearch(game), 0
    while True:
        try:
            with listening(pause):
                outlook = search.run()
            break
        except Pause:
            pauses += 1
    assert pauses > 3 and outlook.line == winning_line(game)
