from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import COSTS, HOSTS, TIES, Rules, built_in, new_game
from tests.plain import families_of, pattern_of, word_lists


@pytest.mark.parametrize("host", HOSTS)
@given(
    words=word_lists(),
    letters=st.permutations("abcdez"),
    guesses=st.integers(1, 6),
    cost=st.sampled_from(COSTS),
    ties=st.sampled_from(list(TIES)),
    seed=st.integers(0, 99),
)
def test_no_host_contradicts_an_earlier_answer(host, words, letters, guesses, cost, ties, seed):
    game = new_game(words, Rules(len(words[0]), guesses, cost, ties), host, seed)
    answers = []

    def fits(word):
        return all(pattern_of(word, guessed) == pattern for guessed, pattern in answers)

    for letter in letters:
        if game.status == "playing":
            game = game.guess(letter)
            answers.append((game.guessed, game.pattern))
            assert game.candidates == tuple(filter(fits, sorted(words))) != ()
    assert game.answer in words and fits(game.answer)


@pytest.mark.parametrize(
    ("ties", "else_seem", "tree_bell"),
    [("fewest", "-ee-", "-e--"), ("first", "-ee-", "--ee"), ("rightmost", "e--e", "-e--")],
)
def test_tie_rules(ties, else_seem, tree_bell):
    rules = Rules(4, 7, ties=ties)
    assert new_game(["else", "seem"], rules).guess("e").pattern == else_seem
    assert new_game(["tree", "bell"], rules).guess("e").pattern == tree_bell


PLAIN_TIES = {
    "fewest": lambda pattern: (pattern.count("a"), pattern),
    "first": lambda pattern: pattern,
    "rightmost": lambda pattern: (pattern.count("a"), [char != "a" for char in pattern[::-1]]),
}


@given(word_lists("ab"), st.sampled_from(list(TIES)))
def test_families_rank_by_size_and_then_by_the_tie_rule(words, ties):
    plain = families_of(words, "a")
    ranked = sorted(plain, key=lambda pattern: (-len(plain[pattern]), PLAIN_TIES[ties](pattern)))
    game = new_game(words, Rules(len(words[0]), 7, ties=ties))
    assert list(game.families("a")) == ranked
    assert game.guess("a").pattern == ranked[0]


@pytest.mark.parametrize(
    ("host", "ranks"), [("greedy", "00000000"), ("easy", "01010101"), ("medium", "00010001")]
)
def test_when_a_host_takes_the_second_family(host, ranks):
    letters = "abcdefgh"  # each of them halves these words, so there is always a second family
    words = map("".join, product(*(letter + "z" for letter in letters)))
    game = new_game(words, Rules(8, 8), host)
    taken = ""
    for letter in letters:
        ranked = list(game.families(letter))
        game = game.guess(letter)
        taken += str(ranked.index(game.pattern))
    assert taken == ranks


def test_obscure_gives_up_a_larger_family_for_a_rarer_word():
    game = new_game(built_in("nine"), Rules(4, 7), "obscure").guess("e")
    assert game.candidates == ("flew", "ibex")


@given(st.integers(0, 999), st.permutations("abcdeloy"))
def test_honest_holds_one_word_whatever_is_guessed(seed, letters):
    word = new_game(built_in("nine"), Rules(4, 1), "honest", seed).guess("z").answer
    game = new_game(built_in("nine"), Rules(4, 3), "honest", seed)
    for letter in letters[:3]:
        game = game.guess(letter)
    assert (game.pattern, game.answer) == (pattern_of(word, letters[:3]), word)


def test_seeds_draw_the_words_that_shared_links_rely_on():
    games = (new_game(built_in("full"), Rules(7, 1), "honest", seed) for seed in range(3))
    assert [game.guess("q").answer for game in games] == ["stemmer", "calking", "vetches"]
