from hypothesis import given
from hypothesis import strategies as st

from engine import COSTS, HOSTS, Rules, new_game, review
from engine.analysis.grades import appraisals
from tests.plain import families_of, minimax, word_lists


def needed_after(game, letter):
    """The guesses that a sure win takes if it starts with `letter`, by a plain minimax."""
    cost, guessed = game.rules.cost, {*game.guessed, letter}
    return max(
        max(1, minimax(family, cost, guessed) + (cost == "every" or pattern == game.pattern))
        for pattern, family in families_of(game.candidates, guessed).items()
    )


@given(
    word_lists("abcde", longest=4, most=14),
    st.sampled_from(COSTS),
    st.sampled_from(list(HOSTS)),
    st.integers(1, 7),
    st.permutations("abcdez"),
)
def test_grades_agree_with_a_plain_minimax(words, cost, host, guesses, letters):
    game = new_game(words, Rules(len(words[0]), guesses, cost), host)
    for letter in letters:
        game = game.guess(letter) if game.status == "playing" else game
    assert len(review(game)) == len(game.guessed)
    for before, letter, move in zip(game.history, game.guessed, review(game), strict=False):
        needs = {c: needed_after(before, c) for c in letters if c not in before.guessed}
        least, left = min(needs.values()), before.left
        if needs[letter] == least:
            grade = "best"
        else:
            grade = "safe" if needs[letter] <= left else "slip" if least <= left else "weak"
        assert move[:4] == (least, least, least <= left, grade) and move.proved
        best = {c for c in needs if needs[c] == least}
        if grade == "slip":
            assert set(move.better) == best
        else:
            assert set(move.better) <= best and len(move.better) == (grade != "best")


@given(word_lists("abcde", longest=4, most=14), st.sampled_from(COSTS), st.integers(1, 7))
def test_an_unproved_appraisal_says_nothing_false(words, cost, guesses):
    *early, last = appraisals(new_game(words, Rules(len(words[0]), guesses, cost)), "a")
    for move in early:
        assert not move.proved and move.least <= last.least <= move.most
        assert move.winnable in (None, last.winnable) and last.better.startswith(move.better)
        assert move.grade in (None, last.grade) or (move.grade, last.grade) == ("safe", "best")


@given(word_lists(), st.sampled_from(list(HOSTS)), st.permutations("abcde"))
def test_the_host_keeps_an_alibi_for_as_long_as_it_fits(words, host, letters):
    game = new_game(words, Rules(len(words[0]), 9), host)
    while game.status == "playing":
        before, game = game, game.guess(letters[len(game.guessed)])
        assert game.alibi in game.candidates
        assert (game.alibi == before.alibi) == (before.alibi in game.candidates)
