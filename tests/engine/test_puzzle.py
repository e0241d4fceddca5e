import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Contradiction, NotALetter, Puzzle, TooLong, WordList, built_in, read_puzzle
from tests.plain import pattern_of, word_lists

NINE = built_in("nine")


@given(word_lists(), st.text("abcdez", min_size=5, max_size=5), st.sets(st.sampled_from("abcdez")))
def test_the_words_that_fit_are_those_that_show_the_pattern(words, secret, guessed):
    pattern = pattern_of(secret[: len(words[0])], guessed)
    puzzle = Puzzle(WordList(words), pattern, tuple(sorted(guessed)))
    fitting = {word for word in words if pattern_of(word, guessed) == pattern}
    likeliest = dict(puzzle.likeliest())
    assert likeliest.keys() == fitting and puzzle.count == len(fitting)
    for letter, chance in puzzle.chances() if fitting else ():
        assert chance == pytest.approx(sum(likeliest[word] for word in fitting if letter in word))
    assert all(bool(puzzle.contradicted(word)) != (word in fitting) for word in words)


@pytest.mark.parametrize("text", ["_oo_", "-oo-", ".OO.", "?oo?", " _ o o _ ", "＿ｏｏ？", "。oo*"])
def test_ways_to_type_a_pattern(text):
    puzzle = read_puzzle(NINE, text, "E, t，e")
    assert (puzzle.pattern, puzzle.guessed, puzzle.count) == ("-oo-", ("o", "e", "t"), 2)


def test_bad_puzzles_name_their_fault():
    with pytest.raises(Contradiction) as contradiction:
        read_puzzle(NINE, "_oo_", "eo")
    assert contradiction.value.letter == "o"
    for pattern, wrong in ("_o1_", ""), ("_oo_", "e1"):
        with pytest.raises(NotALetter) as stray:
            read_puzzle(NINE, pattern, wrong)
        assert stray.value.text == "1"
    with pytest.raises(TooLong):
        read_puzzle(NINE, "_" * 65)


def test_answers_can_be_taken_back():
    start = Puzzle(NINE, "----").answer("e", [])
    assert start.answer("o", [1, 2]).answer("d", [3]).before("o") == start
    with pytest.raises(Contradiction):
        start.answer("o", [1]).answer("d", [1])


def test_a_learned_word_leads_whether_or_not_it_is_listed():
    for word in "ibex", "zzyx":
        puzzle = Puzzle(NINE, "----", learned={word: 1, "longer": 9})
        assert puzzle.likeliest()[0][0] == word and puzzle.chances()[0][0] in word
    assert puzzle.count == 10


def test_when_no_word_fits_it_goes_by_spelling():
    puzzle = read_puzzle(built_in("common"), "zabblin_", "e")
    assert (puzzle.count, puzzle.chances()[0][0]) == (0, "g")
    assert puzzle.suggest("perfect", left=3, cost="miss") == "g"
    assert Puzzle(NINE, "-" * 64).chances()


def test_a_guesser_that_needs_no_candidates_goes_on_without_any():
    puzzle = read_puzzle(NINE, "q___")
    assert (puzzle.count, puzzle.suggest("fixed", 6, "miss")) == (0, "e")
    assert puzzle.suggest("frequency", 6, "miss") == puzzle.suggest("ngram", 6, "miss") != "e"
