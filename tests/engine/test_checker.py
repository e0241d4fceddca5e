import pytest

from engine import Rules, built_in, new_game
from engine.checker import Claim, UnreadableTurn, first_fault, read_turns

NINE = new_game(built_in("nine"), Rules(4, 3))


@pytest.mark.parametrize(
    "line",
    [
        "o -oo- 2",
        "Guess a letter: o -oo- guesses left: 6, words left: 2",
        "o _ o o _ 2",
        "O: _ o o _ (2 words)",
        "guess o, word so far *oo*, 2 left",
        "2. o -> -OO- 2",
        "o -oo-, 6 left, 2 candidates",
        "o\t.oo.\t2",
        "猜 o：-oo-，剩 2 个",
    ],
)
def test_a_turn_is_read_from_many_forms(line):
    assert read_turns(NINE, f"# a comment\n\n{line}") == [Claim("o", "-oo-", 2)]


def test_of_several_unnamed_numbers_none_is_taken_for_the_count():
    assert read_turns(NINE, "o -oo- 6 2") == [Claim("o", "-oo-", None)]


def test_a_line_that_is_no_turn_is_named():
    with pytest.raises(UnreadableTurn) as error:
        read_turns(NINE, "e ----\no -oo--")
    assert error.value.args == (2, "o -oo--")


@pytest.mark.parametrize(
    ("turns", "kind"),
    [
        ("e ---- 3\no -oo-", None),
        ("e ----\no o---", "impossible"),
        ("e -e--", "smaller"),
        ("e ---- 4", "count"),
        ("e ----\ne ----", "repeat"),
        ("x ----\nq ----\nz ----\nj ----", "over"),
    ],
)
def test_the_first_fault(turns, kind):
    fault = first_fault(NINE, read_turns(NINE, turns))
    assert (fault and fault.kind) == kind
    assert not fault or len(fault.before.guessed) == turns.count("\n")


def test_a_different_tie_rule_is_named():
    game = new_game(["tree", "bell"], Rules(4, 3))
    fault = first_fault(game, read_turns(game, "e --ee"))
    assert (fault.kind, fault.ties) == ("tie", ("first",))


def test_an_honest_host_may_hold_any_word():
    game = new_game(built_in("nine"), Rules(4, 3), "honest")
    assert all(first_fault(game, read_turns(game, f"e {p}")) is None for p in game.families("e"))
