"""The search against a plain minimax, and the two perfect players against each other's errors."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import (
    COSTS,
    HOSTS,
    BadSetting,
    NoSuchLength,
    Rules,
    built_in,
    hint,
    new_game,
    par,
    suggest,
)
from engine.effort import Memo, Pause, listening
from engine.index import Index
from engine.search import scout, solver, solver_for, zoom
from engine.search.cover import covers
from engine.search.easier import EasierGame
from engine.search.facts import Fact, Facts
from engine.search.solver import Solver
from engine.search.tolls import Tolls
from tests.plain import families_of, minimax, word_lists

costs = st.sampled_from(COSTS)
small_lists = word_lists("abcde", longest=4, most=14) | word_lists("aeobcdf", longest=3, most=30)
TRAP = ["abbc", "abcb", "abcc", "dddd", "eeee"]


@given(small_lists, costs)
def test_par_equals_a_plain_minimax(words, cost):
    assert par(words, len(words[0]), cost) == minimax(words, cost)


@pytest.mark.parametrize("cost", COSTS)
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", [Solver, zoom.ZoomingSolver])
def test_every_short_cut_agrees_with_a_plain_minimax(kind, cost, seed, monkeypatch):
    """Real words in a few letters, with the short cuts for large sets made to act on small ones."""
    monkeypatch.setattr(scout, "SMALLEST_SCOUTED", 1)
    monkeypatch.setattr(scout, "SMALLEST_CORE", 2)
    monkeypatch.setattr(solver, "SMALL_SET", 1)
    monkeypatch.setattr(solver, "LARGE_SET", 5)
    monkeypatch.setattr("engine.effort.MEMO_LIMIT", 50)
    for name, value in {
        "MIN_SIZE_RATIO": 2,
        "SMALLEST_ZOOMED": 3,
        "SMALL_INDEX": 8,
        "MAX_SUBSOLVERS": 3,
    }.items():
        monkeypatch.setattr(zoom, name, value)
    rng = Random(seed)
    for _ in range(6):
        letters = {*rng.sample("aeiou", 3), *rng.sample("bcdglmnprst", 5)}
        words = [
            word for word in built_in("full").index(3 + seed % 2).words if set(word) <= letters
        ]
        index = Index(words)
        blank = "-" * len(words[0])
        parts = {c: part for c in sorted(letters)[:3] if (part := index.fitting(blank, c))}
        needs = {c: minimax(index.members(part), cost) for c, part in parts.items()}
        facts = Facts(index, [Fact(blank, c, need, need) for c, need in needs.items()])
        assert kind(index, cost, facts).need(index.everything) == minimax(words, cost)
        whole = Facts(index, [Fact(blank, "", *[minimax(words, cost)] * 2)])
        assert {c: kind(index, cost, whole).need(part) for c, part in parts.items()} == needs


@pytest.mark.parametrize("cost", COSTS)
def test_subsolvers_with_the_book_agree_with_the_plain_solver_without_it(cost):
    words = built_in("common")
    index, booked = words.index(6), solver_for(words, 6, cost)
    for pattern, missed in ("----e-", "rd"), ("-----s", "ea"), ("---i--", "ent"), ("-a----", "ser"):
        position = index.fitting(pattern, missed)
        assert booked.need(position) == Solver(index, cost).need(position)


@given(st.lists(st.integers(0, 255), max_size=7), st.integers(1, 255), st.integers(1, 4))
def test_covers_include_every_choice_that_wastes_no_letter(letters, words, most):
    def touches_all(choice):
        return all(any(letter >> i & 1 for letter in choice) for i in range(8) if words >> i & 1)

    found = list(covers(words, letters, most))
    assert all(touches_all(cover) and len(cover) <= most for cover in found)
    for size in range(1, most + 1):
        for choice in filter(touches_all, combinations(letters, size)):
            if not any(map(touches_all, combinations(choice, size - 1))):
                assert set(choice) in map(set, found)


@given(small_lists, st.sampled_from(["", "a", "aeo", "abcde"]))
def test_the_easier_game_never_forces_more_misses_than_a_plain_minimax(words, vowels):
    index = Index(sorted(set(words)))
    game = EasierGame(index, dict(index.splitters(index.everything)), vowels, costlier=0)
    assert not game.forces(index.everything, minimax(words, "miss"))


@given(small_lists, costs)
def test_the_scouts_bound_is_never_above_a_plain_minimax(words, cost):
    index = Index(sorted(set(words)))
    bound = scout.Scout(index, Tolls(index, cost)).lower_bound(index.everything, floor=0)
    assert 1 <= bound <= minimax(words, cost)


def allowance_needed(game):
    return minimax(game.candidates, game.rules.cost, game.guessed)


@given(small_lists, costs, st.permutations("abcdefoz"))
def test_the_perfect_host_takes_the_first_family_that_costs_most(words, cost, letters):
    game = new_game(words, Rules(len(words[0]), 99, cost), "perfect")
    for letter in letters:
        if game.status != "playing":
            break
        guessed = {*game.guessed, letter}
        families = families_of(game.candidates, guessed)
        spends = {
            pattern: max(1, minimax(families[pattern], cost, guessed) + paid)
            for pattern in game.families(letter)
            for paid in [cost == "every" or pattern == game.pattern]
        }
        game = game.guess(letter)
        assert game.pattern == max(spends, key=spends.get)


@given(
    small_lists,
    costs,
    st.sampled_from(list(HOSTS)),
    st.text("abcdez", max_size=3),
    st.integers(1, 7),
)
def test_the_perfect_guesser_wins_exactly_when_it_can(words, cost, host, opening, guesses):
    game = new_game(words, Rules(len(words[0]), guesses, cost), host)
    for letter in dict.fromkeys(opening):
        game = game.guess(letter) if game.status == "playing" else game
    if game.status == "playing":
        winnable = allowance_needed(game) <= game.left
        assert hint(game).sure == winnable
        while game.status == "playing":
            game = game.guess(suggest(game))
        if winnable or host == "perfect":
            assert (game.status == "won") == winnable


def test_greedy_is_not_best():
    def play(host, guesses, choose):
        game = new_game(TRAP, Rules(4, guesses, "miss"), host)
        while game.status == "playing":
            game = game.guess(choose(game))
        return game.status, len(game.misses)

    assert play("greedy", 1, lambda game: "abc"[len(game.guessed)]) == ("won", 0)
    assert play("perfect", 3, suggest) == ("won", 2)
    assert play("perfect", 2, suggest) == ("lost", 2)


@pytest.mark.parametrize("cost", COSTS)
@pytest.mark.parametrize("length", [3, 7, 10])
def test_on_the_dictionary_par_wins_and_one_fewer_loses(length, cost):
    words = built_in("full")
    for spare, status in (0, "won"), (-1, "lost"):
        game = new_game(words, Rules(length, par(words, length, cost) + spare, cost), "perfect")
        while game.status == "playing":
            game = game.guess(suggest(game))
        assert game.status == status


def test_a_search_that_is_paused_at_every_step_still_ends():
    index = built_in("common").index(3)
    paused, pauses = Solver(index, "miss"), 0

    def interrupt():
        raise Pause

    while True:
        try:
            with listening(interrupt):
                need = paused.need(index.everything)
            break
        except Pause:
            pauses += 1
    assert pauses > 10 and need == par(built_in("common"), 3, "miss")


def test_a_fact_with_only_an_upper_bound_does_not_keep_the_scout_away():
    index = built_in("full").index(6)
    core = index.fitting("-a--ed", "")
    assert Solver(index, "miss", Facts(index, [Fact("-a--ed", "", 1, 14)])).floor(core) == 13


def test_a_full_memo_keeps_the_larger_sets(monkeypatch):
    monkeypatch.setattr("engine.effort.MEMO_LIMIT", 4)
    memo = Memo()
    for words in 0b1111, 0b1, 0b111, 0b11, 0b10:
        memo[words] = None
    assert list(memo) == [0b1111, 0b111, 0b10]


def test_par_refuses_what_does_not_exist():
    with pytest.raises(NoSuchLength):
        par(TRAP, 5)
    with pytest.raises(BadSetting):
        par(TRAP, 4, "free")
