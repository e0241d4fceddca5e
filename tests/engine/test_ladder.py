from collections import Counter
from hashlib import sha256
from random import Random

import pytest

from engine import LEVELS, BadSetting, built_in, ladder_game, new_game, par, suggest, winning_line
from engine.index import masked
from engine.words.familiarity import level as familiarity
from tests.engine.test_lines import replayed
from tools.bench.casual import played_casually
from tools.bench.ladder import calibration

NUMBERS = range(1, len(LEVELS) + 1)


@pytest.mark.parametrize("level", NUMBERS)
def test_every_deal_can_be_won_and_its_host_cheats(level):
    for seed in range(8):
        game = ladder_game(level, seed)
        assert game.status == "playing" and game.host != "honest" and game.count > 1
        assert game.rules.guesses >= par(game.words, game.rules.length, game.rules.cost)
        assert replayed(game, winning_line(game)).status == "won"


@pytest.mark.parametrize("level", NUMBERS)
def test_a_deal_is_every_word_of_the_vocabulary_that_fits(level):
    game, rarest = ladder_game(level, seed=1), LEVELS[level - 1].rarest
    words = built_in("full").index(game.rules.length).words
    fitting = [word for word in words if masked(word, game.guessed) == game.pattern]
    assert list(game.candidates) == [word for word in fitting if familiarity(word) <= rarest]
    assert (
        replayed(new_game(list(game.words), game.rules, game.host), game.guessed).alibi
        == game.alibi
    )


def test_the_ladder_ends_at_par_against_the_perfect_host():
    game = ladder_game(len(LEVELS), seed=3)
    assert (game.host, game.left) == ("perfect", par(game.words, game.rules.length, "miss"))


def test_the_deals_never_change():
    games = [ladder_game(level, seed) for level in NUMBERS for seed in (0, 5, 999_999)]
    facts = [(game.words.digest, game.rules, game.host, game.guessed) for game in games]
    assert sha256(repr(facts).encode()).hexdigest()[:12] == "e52d18181dc3"


@pytest.mark.parametrize("level", [1, 6, len(LEVELS)])
def test_no_one_opening_suits_most_deals(level):
    games = [ladder_game(level, seed) for seed in range(40)]
    openings = Counter(suggest(game, "frequency") for game in games)
    assert len({game.pattern for game in games}) >= 30 and max(openings.values()) <= 20


@pytest.mark.parametrize(("level", "least", "most"), [(1, 0.7, 0.95), (len(LEVELS), 0, 0.099)])
def test_the_ends_of_the_ladder_suit_a_casual_player(level, least, most):
    found = calibration(level, games=100)
    assert least <= found.win_rate <= most and found.fewest_words >= 70


def test_the_casual_player_repeats_with_its_seed():
    games = [played_casually(ladder_game(2, 0), Random(seed)).guessed for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize(("level", "seed"), [(0, 0), (13, 0), ("1", 0), (True, 0), (1, "5")])
def test_a_bad_level_or_seed_is_refused(level, seed):
    with pytest.raises(BadSetting):
        ladder_game(level, seed)
