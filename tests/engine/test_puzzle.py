import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import (
    BadInput,
    Contradiction,
    NotALetter,
    Puzzle,
    TooLong,
    WordList,
    built_in,
    phrase_chances,
    read_phrase,
    read_puzzle,
)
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


def patterns_of(typed):
    return [puzzle.pattern for puzzle in read_phrase(built_in("full"), typed)]


@pytest.mark.parametrize(
    ("typed", "patterns"),
    [
        ("_oo_ _o__i__", ["-oo-", "-o--i--"]),
        (" _OO_/_O__I__ ", ["-oo-", "-o--i--"]),
        ("＿ｏｏ＿\u3000＿ｏ＿＿ｉ＿＿", ["-oo-", "-o--i--"]),
        ("_ O O _   _ O _ _ I _ _", ["-oo-", "-o--i--"]),
        ("_ o o _ / _ o _ _ i _ _", ["-oo-", "-o--i--"]),
        ("_oo_, _o__i__!", ["-oo-", "-o--i--"]),
        ("_ A _ _ E", ["-a--e"]),
        ("_  a  _  _  e", ["-a--e"]),
        ("_ _a_", ["-", "-a-"]),
        ("_o_’_ _o", ["-o-'-", "-o"]),
        ("_ o _ ' _", ["-o-'-"]),
        (" / ", []),
        ("-a—e", ["-a--e"]),
        ("——ing —-", ["----ing", "---"]),
        ("— —", ["--", "--"]),
        ("…. –o―", ["----", "-o--"]),
        ("·a•−‑", ["-a---"]),
    ],
)
def test_a_phrase_is_read_as_people_type_it(typed, patterns):
    assert patterns_of(typed) == patterns


def test_each_word_of_a_phrase_has_its_candidates_and_the_best_letter_is_over_all_of_them():
    good, morning = read_phrase(built_in("full"), "_oo_ _o__i__", wrong="e")
    assert "good" in dict(good.likeliest()) and "morning" in dict(morning.likeliest())
    words = WordList(["ab", "ac", "ai", "ibd", "icd", "ice"])
    first, second = read_phrase(words, "a_ i__")
    assert [word for word, _ in first.likeliest()] == ["ab", "ac"]  # the I would have been shown
    both = dict(phrase_chances([first, second]))
    for letter in "bc":
        misses = [1 - dict(puzzle.chances())[letter] for puzzle in (first, second)]
        assert both[letter] == pytest.approx(1 - misses[0] * misses[1])


@pytest.mark.parametrize(
    ("typed", "word"),
    [("_o_'t", "don't"), ("_'_", "i'm"), ("do_'_", "dog's"), ("ca__'", "cats'"), ("_", "a")],
)
def test_a_phrase_has_words_that_no_list_has(typed, word):
    puzzle, _ = read_phrase(built_in("common"), f"{typed} __")
    assert word in dict(puzzle.likeliest())
    assert "'" not in dict(puzzle.chances())


@given(st.text("_ab' /", max_size=14))
def test_any_phrase_keeps_all_that_was_typed_and_gets_advice(typed):
    puzzles = read_phrase(built_in("nine"), typed)
    kept = typed.replace(" ", "").replace("/", "").replace("_", "-")
    assert "".join(puzzle.pattern for puzzle in puzzles) == kept
    assert bool(phrase_chances(puzzles)) == ("_" in typed)


@pytest.mark.parametrize(("typed", "wrong"), [("__ _e", "e"), ("__ _3", ""), ("__ " * 21, "")])
def test_a_bad_phrase_is_refused(typed, wrong):
    with pytest.raises(BadInput):
        read_phrase(built_in("nine"), typed, wrong)


def test_an_answer_outside_the_word_is_refused():
    with pytest.raises(BadInput, match="no position 9"):
        read_puzzle(built_in("nine"), "____").answer("e", [9])
