import dataclasses

import pytest

from engine import (
    AlreadyGuessed,
    BadSetting,
    GameOver,
    NoSuchLength,
    NotALetter,
    Rules,
    built_in,
    new_game,
)


def nine(moves="", guesses=7, host="greedy", **rules):
    game = new_game(built_in("nine"), Rules(4, guesses, **rules), host)
    for letter in moves:
        game = game.guess(letter)
    return game


def test_the_assignments_example():
    assert nine().families("e") == {"----": 3, "-e--": 2, "--e-": 2, "e--e": 1, "---e": 1}
    game = nine("e")
    assert (game.pattern, game.left, game.count, game.status) == ("----", 6, 3, "playing")
    assert (game.candidates, game.guessed, game.answer) == (("ally", "cool", "good"), ("e",), None)


def test_a_guess_leaves_the_old_state_alone():
    before = nine()
    before.guess("e")
    assert before == nine()
    with pytest.raises(dataclasses.FrozenInstanceError):
        before.pattern = "good"


@pytest.mark.parametrize(("cost", "left"), [("every", 5), ("miss", 6)])
def test_a_hit_costs_only_under_the_assignments_rule(cost, left):
    game = nine("eo", cost=cost)
    assert (game.pattern, game.misses, game.left) == ("-oo-", ("e",), left)


def test_the_last_guess_can_win():
    game = nine("eocgd", guesses=5)
    assert (game.left, game.status, game.answer) == (0, "won", "good")


def test_a_loss_reveals_the_most_familiar_candidate():
    game = nine("e", guesses=1)
    assert (game.status, game.candidates, game.answer) == ("lost", ("ally", "cool", "good"), "good")


@pytest.mark.parametrize("text", ["E", "ｅ", "Ｅ", " e\n"])
def test_other_spellings_of_a_letter(text):
    assert nine().guess(text) == nine("e")


@pytest.mark.parametrize("text", ["", " ", "1", "ab", "-", "😀", "中", "é", "e" * 5000, None, 5])
def test_anything_but_one_letter_is_refused(text):
    for ask in nine().guess, nine().families:
        with pytest.raises(NotALetter):
            ask(text)


def test_a_letter_cannot_be_guessed_twice():
    with pytest.raises(AlreadyGuessed, match="'e' has been tried"):
        nine("e").guess("E")


def test_no_guess_after_the_end():
    with pytest.raises(GameOver):
        nine("e", guesses=1).guess("o")


@pytest.mark.parametrize(
    "change",
    [
        *({"guesses": bad} for bad in (0, -1, 2.5, "7", True, None)),
        *({"length": bad} for bad in (0, -41, 4.0)),
        {"cost": "free"},
        {"ties": []},
    ],
    ids=str,
)
def test_bad_rules(change):
    with pytest.raises(BadSetting, match=r"positive whole number|choose one of"):
        Rules(**{"length": 4, "guesses": 7, **change})


def test_bad_games():
    with pytest.raises(NoSuchLength, match=r"\(4,\)"):
        new_game(built_in("nine"), Rules(5, 7))
    with pytest.raises(BadSetting, match="greedy"):
        nine(host="nobody")
    with pytest.raises(BadSetting, match="seed"):
        new_game(built_in("nine"), Rules(4, 7), seed=None)


def test_a_plain_list_will_do_for_words():
    assert new_game(["Good", "cool", "no"], Rules(4, 7)).candidates == ("cool", "good")
