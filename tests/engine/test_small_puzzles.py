from datetime import date, timedelta
from hashlib import sha256

import pytest

from engine import built_in, suggest
from engine.deals.small_puzzles import small_puzzle
from tests.plain import pattern_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def year():
    return [small_puzzle(date(2026, 12, 25) + timedelta(day)) for day in range(366)]


def always_wins(game, choices):
    """Whether the game is won whatever the host answers, with one of `choices` at each turn."""

    def wins(words, guessed, left):
        pattern = pattern_of(words[0], guessed)
        if not left or "-" not in pattern:
            return bool(left)
        for letter in choices(words, guessed):
            families = {}
            for word in words:
                families.setdefault(pattern_of(word, {*guessed, letter}), []).append(word)
            if all(wins(f, {*guessed, letter}, left - (p == pattern)) for p, f in families.items()):
                return True
        return False

    return wins(game.candidates, set(game.guessed), game.left)


def commonest(words, guessed):
    counts = {c: sum(c in word for word in words) for c in set("".join(words)) - guessed}
    return [letter for letter in counts if counts[letter] == max(counts.values())]


def test_a_year_of_puzzles_is_won_against_the_perfect_host(year):
    for game in year:
        assert (game.host, game.status) == ("perfect", "playing")
        while game.status == "playing":
            game = game.guess(suggest(game))
        assert game.status == "won"


def test_none_is_won_by_the_commonest_letters_however_ties_are_broken(year):
    assert not any(always_wins(game, commonest) for game in year)


def test_a_plain_search_wins_them_too(year):
    assert all(always_wins(game, lambda w, g: sorted(set("".join(w)) - g)) for game in year[::30])


def test_each_shows_every_common_word_that_fits_and_few_repeat(year):
    for game in year[::12]:
        words = built_in("common").index(game.rules.length).words
        assert game.candidates == tuple(
            word for word in words if pattern_of(word, game.guessed) == game.pattern
        )
    assert len({game.candidates for game in year}) > 340


def test_the_puzzles_that_links_name_by_date_are_unchanged(year):
    drawn = repr([(game.pattern, game.guessed, game.left) for game in year])
    assert sha256(drawn.encode()).hexdigest()[:12] == "91dfe685f79f"
