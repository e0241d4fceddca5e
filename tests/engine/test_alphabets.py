"""Lists in other scripts play properly, and offensive plurals are never named."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import (
    GUESSERS,
    HOSTS,
    AlreadyGuessed,
    Rules,
    WordList,
    built_in,
    misses_by_word,
    new_game,
    par,
    read_puzzle,
    read_words,
    suggest,
)
from engine.words.familiarity import censored


def played(words, length, letters):
    game = new_game(words, Rules(length, 20))
    for letter in letters:
        game = game.guess(letter)
    return game


def test_hindi_words_with_vowel_signs_are_words():
    words = read_words("किताब\nपानी\nहिंदी")
    assert set(words) == {"किताब", "पानी", "हिंदी"}
    assert played(words, 4, "पानी").status == "won"


def test_turkish_has_two_letters_i():
    words = read_words("İNCİ\nIŞIK\nılık")
    assert list(words) == ["inci", "ılık", "ışık"]
    assert played(words, 4, "İI").guessed == ("i", "ı")
    assert list(read_words("INDIA\nIce")) == ["ice", "india"]


@pytest.mark.parametrize(
    ("word", "key", "pattern"), [("κόσμος", "σ", "--σ--ς"), ("מים", "מ", "מ-ם")]
)
def test_a_letter_reveals_its_final_form(word, key, pattern):
    words = read_words(word)
    game = played(words, len(word), key)
    assert (game.pattern, game.misses, game.candidates) == (pattern, (), (word,))
    assert word[-1] not in words.alphabet
    with pytest.raises(AlreadyGuessed):
        game.guess(word[-1])
    assert read_puzzle(words, pattern).likeliest() == [(word, 1)]


def test_a_letter_that_is_only_final_is_a_hit():
    game = played(read_words("שלום"), 4, "מ")
    assert (game.pattern, game.misses, game.left) == ("---ם", (), 19)


def test_accents_share_a_key_only_when_asked_and_show_once_the_candidates_agree():
    apart = read_words("élève\nélevé\nniña")
    joined = WordList.unpacked(apart.joining_accents().packed())
    assert played(apart, 5, "é").guessed == ("é",) and apart.digest != joined.digest
    assert played(joined, 5, "lé").guessed == ("l", "e")
    assert played(joined, 5, "lev").pattern == "élevé"
    assert "ñ" in joined.alphabet
    assert played(WordList(["pâte", "pare"]).joining_accents(), 4, "a").pattern == "-a--"


lists = st.lists(st.text("eéèσςt", min_size=3, max_size=3), min_size=1, max_size=8)


@given(lists, st.sampled_from(["every", "miss"]))
def test_shared_keys_play_as_the_words_spelled_with_those_keys_do(entries, cost):
    joined = WordList(entries).joining_accents()
    plain = WordList(map(joined.as_keys, joined))
    assert par(joined, 3, cost) == par(plain, 3, cost)
    misses = (misses_by_word(words, Rules(3, 9, cost)) for words in (joined, plain))
    assert {joined.as_keys(word): n for word, n in next(misses).items()} == next(misses)


@pytest.mark.parametrize("guesser", GUESSERS)
@pytest.mark.parametrize("host", HOSTS)
def test_every_guesser_finishes_a_greek_word(guesser, host):
    words = WordList(["κόσμος", "δρόμος", "σώματα", "ήλιους"]).joining_accents()
    game = new_game(words, Rules(6, 30), host)
    while game.status == "playing":
        game = game.guess(suggest(game, guesser))
    assert game.pattern == game.answer and game.answer in set(words)


def test_a_plural_of_a_blocked_word_stays_in_the_list_but_is_never_named():
    words = built_in("full").only(["lynchings", "lynchpins"])
    assert "lynchings" in set(built_in("full")) and censored("lynchings") == "l********"
    assert new_game(words, Rules(9, 1)).guess("z").answer == "lynchpins"
