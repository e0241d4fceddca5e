"""The daily deals, and the table that `python -m tools daily` wrote."""

from datetime import timedelta
from hashlib import sha256

import pytest

from engine import best_line, built_in, daily_puzzle, par
from engine.deals.daily import FIRST_DEAL, deals
from engine.deals.small_puzzles import small_puzzle
from engine.words.familiarity import level, offensive
from tests.engine.test_lines import replayed
from tests.plain import pattern_of
from tools.bench.daily import spread
from tools.daily import deals_with


def test_the_deals_begin_on_their_day_and_earlier_days_keep_their_puzzles():
    eve = FIRST_DEAL - timedelta(1)
    assert str(FIRST_DEAL) == "2027-01-08"
    assert daily_puzzle(eve) == small_puzzle(eve)
    assert daily_puzzle(FIRST_DEAL).candidates == deals()[0].game().candidates


def test_the_deals_that_links_name_by_date_are_unchanged():
    games = [daily_puzzle(FIRST_DEAL + timedelta(day)) for day in range(800)]
    drawn = repr([(game.guessed, game.left, game.candidates) for game in games])
    assert sha256(drawn.encode()).hexdigest()[:12] == "bf61e732f4c0"


def test_a_deal_is_every_everyday_word_that_fits():
    for deal in deals()[::20]:
        words = built_in("full").index(len(deal.pattern)).words
        fitting = [word for word in words if pattern_of(word, deal.given) == deal.pattern]
        everyday = [word for word in fitting if level(word) <= 20 and word not in offensive()]
        assert list(deal.game().candidates) == everyday


def test_each_has_100_to_300_words_and_no_pattern_comes_twice_in_a_month():
    assert all(100 <= deal.game().count <= 300 for deal in deals())
    patterns = [deal.pattern for deal in deals()]
    assert not any(pattern in patterns[i + 1 : i + 31] for i, pattern in enumerate(patterns))


@pytest.mark.slow
def test_every_best_score_and_par_is_proved_again():
    for deal in deals():
        start = deal.game()
        given = len(start.misses)
        assert len(replayed(start, best_line(start)).misses) - given == deal.best
        assert par(start.words, start.rules.length, "miss") + given == deal.par


@pytest.mark.slow
def test_the_command_chooses_the_same_deals_and_a_casual_player_finds_them_fair():
    first = deals()[0]
    assert deals_with(first.pattern) == [deal for deal in deals() if deal.pattern == first.pattern]
    for deal in deals()[:5]:
        found = spread(deal)
        assert 0.7 <= found.win_rate <= 0.9 and found.scores >= 5 and found.at_best < 0.05
