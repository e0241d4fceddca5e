import pytest

from engine import Rules, built_in, new_game
from marker.checker import UnreadableTurn, faults, read_turns
from marker.transcript import Claim
from ui.model.checker import verdict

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
    fault = next(faults(NINE, read_turns(NINE, turns)), None)
    assert (fault and fault.kind) == kind
    assert not fault or len(fault.before.guessed) == turns.count("\n")


def test_a_different_tie_rule_is_named():
    game = new_game(["tree", "bell"], Rules(4, 3))
    fault = next(faults(game, read_turns(game, "e --ee")))
    assert (fault.kind, fault.ties) == ("tie", ("first",))


def test_an_honest_host_may_hold_any_word():
    game = new_game(built_in("nine"), Rules(4, 3), "honest")
    assert not any(list(faults(game, read_turns(game, f"e {p}"))) for p in game.families("e"))


@pytest.mark.parametrize(
    "text",
    [
        "e ---- guesses=15 words=3\no -oo- guesses=14 words=2",
        "e: no e's, ---- 3 words\no: there are 2 o's, -oo- 2 words",
        "Show a count (y/n)? y\nWord: ----\nGuess a letter: e\nSorry, I have no e's.\n"
        "You have 2 guesses left. 3 possible words.\nUsed: e\nWord: ----\nGuess a letter: e\n"
        "Try again: o\nThere are 2 o's!\nUsed: e o\nWord: -oo-\nWords left: 2\nGuess a letter:",
        "是否显示候选词数量？y\n当前单词：_ _ _ _\n请输入字母：e\n"
        "没有字母e，还剩2次机会，候选词3个\n"
        "当前单词：_ _ _ _\n请输入字母：o\n猜对了！当前单词_ o o _还剩1次，还有2个候选词",
        "Guess: No E in the word.\n['_', '_', '_', '_'] words: 3\n----\nGuess: Yes!\n"
        "['_', 'O', 'O', '_'] words: 2\n----\nYou lose. The word was good",
    ],
)
def test_output_is_read_as_it_was_printed(text):
    assert read_turns(NINE, text) == [Claim("e", "----", 3), Claim("o", "-oo-", 2)]


def test_a_miss_needs_no_board_and_the_last_letter_may_finish_the_word():
    text = "> e\nNo.\n> o\n-oo-\n> g\ngoo-\n> d\nYou win: good"
    assert [claim[:2] for claim in read_turns(NINE, text)] == [
        ("e", "----"),
        ("o", "-oo-"),
        ("g", "goo-"),
        ("d", "good"),
    ]


def test_a_wrong_count_is_caught_beside_other_numbers():
    assert next(faults(NINE, read_turns(NINE, "e ---- guesses=3 words=4"))).kind == "count"


def test_checking_goes_on_after_a_different_tie():
    game = new_game(["tree", "bell"], Rules(4, 3))
    claims = read_turns(game, "e --ee\nt --ee")
    assert [fault.kind for fault in faults(game, claims)] == ["tie", "impossible"]


@pytest.mark.parametrize("first", ["----", "-e--", "---e", "--e-", "e--e"])
def test_a_fault_under_the_honest_host_can_be_explained_whichever_word_it_held(first):
    game = new_game(built_in("nine"), Rules(4, 3), "honest")
    claims = read_turns(game, f"e {first}\nz z{first[1:]}")
    assert [phrase.key for phrase in verdict(claims, list(faults(game, claims)))] == [
        "check.impossible"
    ]


def test_a_comment_needs_no_space_after_its_mark():
    assert read_turns(NINE, "#e -e--\no -oo- 2") == [Claim("o", "-oo-", 2)]
