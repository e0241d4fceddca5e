import json

from hypothesis import given
from hypothesis import strategies as st

from engine import WordList, built_in
from tests.ui.memory_store import MemoryStore, Tab
from ui.model import own_lists, word_lists
from ui.model.definitions import is_english
from ui.model.link import read_link, short_query
from ui.storage import data_folder
from ui.storage.games import round_from
from ui.storage.kinds import GAME, LIST
from ui.storage.lists import SavedLists

FACTS = {"digest": "78e6151c26aa", "lengths": [6], "alphabet": "κμοςσό"}
RELEASED = f"# evil-hangman words, version 1 {json.dumps(FACTS)}\nκόσμος"
VOCABULARY = "# evil-hangman vocabulary, version 1\nno words\n\nice cream\ta cold dessert\nwi-fi"
terms = st.from_regex(r"[a-eéA-C]{1,4}([ '-][a-e]{1,3}|\.|\(e\))?", fullmatch=True)
meanings = st.from_regex(r'(["=x中][x",:;<\\]{0,5}( [y"]{1,2})?)?', fullmatch=True)


@given(st.dictionaries(terms, meanings, min_size=1), st.booleans())
def test_a_list_keeps_its_order_capitals_phrases_and_meanings_through_storing(entries, joins):
    packed = own_lists.pack(entries, joins)
    assert own_lists.entries_in(packed) == list(entries.items())
    assert own_lists.is_valid(packed) and own_lists.joins_accents(packed) == joins


def test_only_play_ignores_case_and_meanings_travel_with_a_link():
    entries = {
        "China": "中国",
        "china": "瓷器",
        "Monday": "周一",
        "vert(e)": "green",
        "Mr.": "先生",
    }
    packed = own_lists.pack(entries, False)
    assert list(own_lists.words_in(packed.encode())) == ["china", "monday", "vert"]
    assert own_lists.count_phrases(entries) == 1
    wanted = {"china": "China: 中国 / china: 瓷器", "monday": "周一", "vert": "green"}
    assert {word: own_lists.meaning_in(packed, word) for word in wanted} == wanted
    assert own_lists.meaning_in(packed, "mr") == own_lists.meaning_in(packed, "mon") == ""
    name = word_lists.stored_name(packed)
    data_folder.put(path := word_lists.file_name_of(name), packed.encode())
    try:
        link = word_lists.portable({"words": name})
    finally:
        (data_folder.DATA / path).unlink()
    assert read_link(short_query(link), ["en"]).meanings == wanted


def test_turkish_capitals_find_their_meanings():
    packed = own_lists.pack({"Işık": "light", "İnci": "pearl"}, False)
    words = own_lists.words_in(packed.encode())
    assert [own_lists.meaning_in(packed, word) for word in words] == ["pearl", "light"]


def test_a_list_of_version_1_keeps_its_name():
    again = own_lists.pack(dict(own_lists.entries_in(VOCABULARY)), False)
    assert again.startswith("# evil-hangman vocabulary, version 2\n")
    assert word_lists.is_whole(word_lists.stored_name(again), VOCABULARY.encode())


def test_a_sample_of_each_version_opens():
    assert own_lists.entries_in(VOCABULARY) == [("ice cream", "a cold dessert"), ("wi-fi", "")]
    assert own_lists.is_valid(VOCABULARY) and own_lists.is_valid(RELEASED)
    assert own_lists.entries_in(RELEASED) == [("κόσμος", "")]
    tab = Tab(MemoryStore(**{"list.my-1": '{"version": 1, "name": "Greek", "words": 1}'}))
    assert SavedLists(tab, tab.records(LIST)).all() == {"my-1": ("Greek", 1, 0, "my-1")}


def test_a_game_saved_when_a_final_form_had_its_own_key_still_opens():
    name = word_lists.stored_name(RELEASED)
    assert name == "my-" + WordList(["κόσμος"]).digest
    data_folder.put(path := word_lists.file_name_of(name), RELEASED.encode())
    settings = {"words": name, "length": "6", "guesses": "9"}
    try:
        record = {"version": 1, "settings": settings, "moves": "σκ", "pattern": "κ-σ---"}
        saved = round_from(GAME.decode(json.dumps(record)))
    finally:
        (data_folder.DATA / path).unlink()
    assert saved.game.pattern == "κ-σ--ς"


def test_the_same_words_with_other_meanings_are_another_list():
    one, other = (own_lists.pack({"ally": meaning}, False) for meaning in ("盟友", "aliado"))
    assert word_lists.stored_name(one) != word_lists.stored_name(other)


def test_only_an_english_list_gets_english_definitions():
    assert is_english(built_in("nine")) and is_english(built_in("full"))
    assert not is_english(WordList(["pain", "chat", "chien", "maison", "table"]))


def test_a_link_that_loses_a_phrase_says_so():
    link = read_link("words=list:ally,ice+cream,wi-fi,beta", ["en"])
    assert [said.values for said in link.complaints] == [{"phrases": ["ice cream", "wi-fi"]}]
