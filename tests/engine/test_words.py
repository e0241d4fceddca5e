import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from engine import LISTS, BadSetting, BadWordList, Rules, WordList, built_in, new_game, read_words


def test_accents_are_letters():
    words = read_words("café cafe\u0301 Straße".encode())
    assert list(words) == ["café", "straße"]
    assert words.alphabet == "abcdefghijklmnopqrstuvwxyzßé"
    assert list(read_words("café".encode("cp1252"))) == ["café"]


def test_a_list_in_another_script_has_only_its_own_letters():
    assert WordList(["кот", "ток"]).alphabet == "кот"


@pytest.mark.parametrize("data", [b"", b" \n", b"1 2 3"])
def test_a_list_needs_words(data):
    with pytest.raises(BadWordList, match="no words"):
        read_words(data)


def test_an_alphabet_has_a_limit():
    with pytest.raises(BadWordList, match="limit is 100"):
        WordList(map(chr, range(0x4E00, 0x4E00 + 101)))


@given(st.binary() | st.text(st.characters(categories=["L", "M", "Zs"])).map(str.encode))
def test_any_word_that_is_read_can_be_guessed(data):
    try:
        words = read_words(data)
    except BadWordList:
        reject()
    for word in words:
        game = new_game([word], Rules(len(word), 100))
        for letter in dict.fromkeys(word):
            game = game.guess(letter)
        assert game.status == "won"


def test_the_built_in_lists():
    full, common, nine = map(built_in, ("full", "common", "nine"))
    assert (len(full), len(common), len(nine)) == (121_056, 38_893, 9)
    assert set(nine) | set(common) < set(full)
    assert full.lengths == (*range(2, 27), 31, 32)
    with pytest.raises(BadSetting, match="full, common, nine"):
        built_in("mine")


def test_each_entry_of_lists_gives_its_bytes():
    assert list(read_words(LISTS["nine"]())) == list(built_in("nine"))
