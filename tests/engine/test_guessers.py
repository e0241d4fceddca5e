from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import (
    COSTS,
    GUESSERS,
    AlreadyGuessed,
    BadSetting,
    GameOver,
    NotALetter,
    Rules,
    Turn,
    WordList,
    built_in,
    misses_by_word,
    new_game,
    suggest,
)
from tests.plain import families_of, word_lists


def first_letter(words, guesser, guesses=6, cost="miss"):
    return suggest(new_game(words, Rules(len(words[0]), guesses, cost)), guesser)


@pytest.mark.parametrize("guesser", GUESSERS)
@given(word_lists("abcé", most=8), st.sampled_from(COSTS), st.integers(1, 5))
def test_every_guesser_finishes_every_word_as_it_would_in_a_real_game(
    guesser, words, cost, guesses
):
    listed, rules = WordList(words), Rules(len(words[0]), guesses, cost)
    misses = misses_by_word(listed, rules, guesser)
    assert list(misses) == sorted(words)
    game = new_game(listed, rules, "honest")
    while game.status == "playing":
        game = game.guess(suggest(game, guesser))
    toll = len(set(game.answer)) if cost == "every" else 1
    assert (game.status == "won") == (misses[game.answer] + toll <= guesses)


@given(word_lists())
def test_the_one_turn_guessers_follow_their_definitions(words):
    counts = Counter(letter for word in words for letter in set(word))

    def spread(letter):
        positions = {i for word in words for i, char in enumerate(word) if char == letter}
        return counts[letter] * (len(words[0]) + len(positions))

    def expected_left(letter):
        return sum(len(family) ** 2 for family in families_of(words, letter).values())

    assert first_letter(words, "frequency") == max(sorted(counts), key=counts.get)
    assert first_letter(words, "spread") == max(sorted(counts), key=spread)
    assert expected_left(first_letter(words, "information")) == min(map(expected_left, counts))


def test_fixed_ignores_the_pattern():
    assert misses_by_word(["tao"], Rules(3, 6), "fixed") == {"tao": 1}


def test_random_follows_the_seed():
    games = [new_game(built_in("nine"), Rules(4, 7), seed=seed) for seed in range(50)]
    letters = [suggest(game, "random") for game in games]
    assert letters == [suggest(game, "random") for game in games] and len(set(letters)) > 15


def test_a_turns_rng_draws_new_numbers_but_repeats_in_a_replay():
    def draws(seed, letters):
        game = new_game(built_in("nine"), Rules(4, 7), seed=seed)
        for letter in letters:
            game = game.guess(letter)
        turn = Turn.of(game)
        return turn.rng.random(), turn.rng.random()

    assert draws(1, "e") == draws(1, "e")
    assert len({*draws(1, "e"), *draws(2, "e"), *draws(1, "eo")}) == 6


def test_random_gives_a_turn_the_same_letter_however_often_it_is_asked():
    turn = Turn.of(new_game(built_in("nine"), Rules(4, 7), seed=1))
    assert {GUESSERS["random"](turn) for _ in range(5)} == {"v"}


def test_familiar_prefers_one_everyday_word_to_two_unknown_ones():
    words = ["good", "zzzx", "zzzy"]
    assert (first_letter(words, "familiar"), first_letter(words, "frequency")) == ("d", "z")


def test_planner_finds_more_words_than_frequency():
    def found(guesser):
        misses = misses_by_word(built_in("common"), Rules(4, 4, "miss"), guesser)
        return sum(count < 4 for count in misses.values())

    assert found("planner") > found("frequency") * 1.02


def test_a_function_may_stand_in_and_is_told_no_secret():
    turns = []

    def last_candidates_letter(turn):
        turns.append(turn)
        return next(letter for letter in turn.candidates[-1] if letter not in turn.guessed)

    game = new_game(built_in("nine"), Rules(4, 7), "honest", seed=5).guess("z")
    assert suggest(game, last_candidates_letter) == "i"
    assert (turns[0].pattern, turns[0].guessed, turns[0].left) == ("----", ("z",), 6)
    assert not {"seed", "host", "answer"} & set(dir(turns[0]))
    assert Turn.of(game).luck != game.seed


def test_bad_guessers():
    game = new_game(built_in("nine"), Rules(4, 2)).guess("e")
    for guesser, error in [
        ("nobody", BadSetting),
        (lambda turn: "e", AlreadyGuessed),
        (lambda turn: None, NotALetter),
    ]:
        with pytest.raises(error):
            suggest(game, guesser)
    with pytest.raises(GameOver):
        suggest(game.guess("z"))
