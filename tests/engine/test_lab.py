from contextlib import suppress
from itertools import count
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import (
    COSTS,
    GUESSERS,
    HOSTS,
    BadSetting,
    NotAFamily,
    Rules,
    WordList,
    built_in,
    new_game,
    simulate,
    simulate_racquetball,
)
from engine.effort import Pause, listening
from engine.guessers import traits_of
from engine.lab.match import Match
from engine.lab.racquetball import chance_of_game, chance_of_match
from engine.lab.sampling import game_seed, run
from tests.plain import word_lists

COMMON, RULES = built_in("common"), Rules(4, 5, "miss")


@given(
    word_lists(most=12),
    st.sampled_from(COSTS),
    st.integers(1, 6),
    st.sampled_from(sorted(GUESSERS.keys() - {"ngram"})),
)
def test_the_quick_way_counts_the_games_that_a_replay_shows(words, cost, guesses, guesser):
    rules = Rules(len(words[0]), guesses, cost)
    match = Match(new_game(words, rules), "honest", guesser, 3, {})
    games = [match.game(game_seed(3, i)) for i in range(8)]
    result = simulate(words, rules, "honest", guesser, games=8, seed=3)
    assert result.wins == sum(game.status == "won" for game in games)
    assert sorted(result.histogram.elements()) == sorted(len(game.misses) for game in games)


def test_the_intervals_cover_the_exact_value_about_95_percent_of_the_time():
    scripts, start = {}, new_game(COMMON, RULES)
    census = Match(start, "honest", "frequency", 0, scripts)
    census.take_census()
    covered = 0
    for seed in range(1000):
        trial = Match(start, "honest", "frequency", seed, scripts).trial
        run([trial], 150, seed)
        covered += trial.tally.interval[0] <= census.exact <= trial.tally.interval[1]
    assert 0.2 < census.exact < 0.8 and 930 <= covered <= 970


def test_the_numbers_do_not_depend_on_where_the_work_is_paused():
    trials = [
        Match(new_game(COMMON, RULES), "honest", g, 1, {}).trial for g in ("spread", "random")
    ]
    pulses = count(1)

    def now_and_then():
        if next(pulses) % 7 == 0:
            raise Pause

    while any(trial.tally.games < 200 for trial in trials):
        with suppress(Pause), listening(now_and_then):
            run(trials, 200, 1)
    whole = [simulate(COMMON, RULES, "honest", guesser, 200) for guesser in ("spread", "random")]
    assert [trial.tally for trial in trials] == whole


def first_family(turn, letter, families):
    return next(iter(families))


def any_family(turn, letter, families):
    return Random(turn.luck + len(turn.guessed)).choice(sorted(families))


@pytest.mark.parametrize(
    ("host", "guesser", "games"),
    [
        ("greedy", "frequency", 1),
        ("greedy", lambda turn: turn.untried[0], 1),
        (first_family, "fixed", 1),
        ("greedy", "random", 30),
        (any_family, "fixed", 30),
    ],
)
def test_one_deterministic_game_is_never_counted_as_many(host, guesser, games):
    result = simulate(built_in("nine"), Rules(4, 9), host, guesser, games=30)
    assert result.games == games
    assert (result.interval[0] == result.interval[1]) == (games == 1)


def test_bad_arguments_are_refused():
    for bad in {"games": 0}, {"games": 1.5}, {"seed": "x"}, {"host": "nobody"}, {"guesser": "x"}:
        with pytest.raises(BadSetting):
            simulate(COMMON, RULES, **bad)
    with pytest.raises(NotAFamily):
        simulate(COMMON, RULES, host=lambda turn, letter, families: "zzzz")


@pytest.mark.parametrize(("a", "b", "best_of"), [(0.65, 0.6, 1), (0.5, 0.5, 1), (0.3, 0.35, 5)])
def test_racquetball_agrees_with_its_recurrence(a, b, best_of):
    rate = simulate_racquetball(a, b, 4000, best_of=best_of).rate
    assert rate == pytest.approx(chance_of_match(a, b, best_of), abs=0.025)


def test_racquetball_at_its_edges():
    assert (chance_of_game(1, 1), chance_of_game(0, 0.1), chance_of_game(0.1, 0)) == (1, 0, 1)
    assert chance_of_game(0.5, 1) == pytest.approx(0.5**15)  # B never gives the serve back
    assert simulate_racquetball(1, 1).games == 1
    for a, b in (0, 0), (-0.1, 0.5), (0.5, 1.1), (float("nan"), 0.5):
        with pytest.raises(BadSetting):
            simulate_racquetball(a, b)


@pytest.mark.parametrize("guesser", [name for name in GUESSERS if not traits_of(name).is_random])
def test_work_that_is_shared_between_allowances_changes_no_result(guesser):
    words = WordList([word for word in built_in("common") if len(word) == 4][::25])

    def census(guesses, scripts):
        match = Match(new_game(words, Rules(4, guesses, "miss")), "honest", guesser, 1, scripts)
        match.take_census()
        return match.census.wins

    shared = {}
    assert [census(n, shared) for n in (9, 2, 4)] == [census(n, {}) for n in (9, 2, 4)]


@pytest.mark.parametrize("host", HOSTS)
def test_a_host_says_whether_it_uses_the_seed(host):
    games = (new_game(built_in("nine"), Rules(4, 7), host, seed) for seed in range(30))
    patterns = {game.guess("e").guess("o").pattern for game in games}
    assert HOSTS[host].uses_seed == (len(patterns) > 1)


@pytest.mark.parametrize("terms", [("a", 0.5, 1), (0.5, None, 1), (0.5, 0.5, "3"), (0.5, 0.5, 1.5)])
def test_racquetball_refuses_what_is_not_a_number_with_a_value_error(terms):
    a, b, best_of = terms
    with pytest.raises(ValueError, match="must"):
        simulate_racquetball(a, b, best_of=best_of)
