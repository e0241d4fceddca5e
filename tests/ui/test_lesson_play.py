"""How a lesson plays: terms as they were written, masked clues, the dictionary and the voice."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Entry, built_in
from engine.data import DATA
from tests.awaiting import run
from ui.model import definitions
from ui.model.lesson import dictionary
from ui.model.lesson.attempt import CLUE, begin
from ui.model.lesson.builder import VOICES
from ui.model.lesson.clues import GAP, masked, says_nothing
from ui.model.lesson.codes import codes_in
from ui.model.lesson.language import LANGUAGES, language_of
from ui.model.lesson.plan import read_lesson
from ui.model.lesson.results import title_of
from ui.model.lesson.voices import Voice, voice_to_use, voices_for
from ui.model.link import parameters
from ui.model.play import PlayState
from ui.work.lesson_replay import replayed

# Links, attempts and codes, as the code of commit 5c96209 made them.
RELEASED = json.loads(Path(__file__).with_name("released_lessons.json").read_text("utf-8"))


@pytest.fixture
def whole_dictionary(monkeypatch):
    """Only the built site has a file for each letter."""
    monkeypatch.setattr(definitions, "data_file", lambda _: DATA / "definitions.tsv")


def word_set(entries, **more):
    return read_lesson({"lesson": "words", "entries": entries, **more})


@pytest.mark.parametrize("old", RELEASED, ids=lambda old: f"{old['id']}-{old['seed']}")
def test_a_released_link_and_its_progress_and_code_mean_what_they_meant(old):
    lesson = read_lesson(parameters(old["link"]))
    [code] = codes_in(old["code"])
    assert lesson.id == old["id"] == code.lesson_id
    assert (code.seed, code.moves(lesson)) == (old["seed"], old["moves"])
    attempt = run(replayed(lesson, old["seed"], old["moves"]))
    assert [list(outcome[:5]) for outcome in attempt.outcomes] == old["outcomes"]
    assert (attempt.found, list(attempt.points)) == (code.claimed, old["points"])


@pytest.mark.parametrize(
    ("term", "board", "keys"),
    [
        ("Monday", "------", "monday"),
        ("der Weg", "--- ---", "derwg"),
        ("Mr.", "--.", "mr"),
        ("either ... or ...", "------ ... -- ...", "eithro"),
        ("help sb. with sth.", "---- --. ---- ---.", "helpsbwit"),
        ("take (good) care of", "---- (----) ---- --", "takegodcrf"),
        ("¿Qué tal?", "¿--- ---?", "quétal"),
        ("İstanbul", "--------", "istanbul"),
        ("Işık", "----", "ışk"),
        ("Işık", "----", "IŞK"),
        ("Straße", "------", "straße"),
        ("ΟΔΟΣ ΜΟΥ", "---- ---", "οδσμυ"),
        ("Cafe\u0301", "----", "café"),
        ("Wi-Fi", "--‐--", "WIF"),
    ],
)
def test_only_play_ignores_case_and_marks(term, board, keys):
    lesson = word_set(term)
    attempt = begin(lesson, seed=0)
    assert PlayState("board", attempt.round).shown_pattern == board
    assert all(map(str.isalpha, lesson.words.alphabet))
    for key in keys:
        attempt = attempt.moved(key)
    assert attempt.outcomes[0][1:4] == (term, True, 0)
    assert title_of(lesson, 0) == term


def test_a_lost_round_fills_its_blanks_and_a_screen_reader_counts_only_letters():
    state = PlayState("board", begin(word_set("Mr. ... Işık", misses="1"), 0).moved("z").round)
    assert state.shown_word == "mrışık"
    assert [phrase.values["n"] for phrase in state.spelled] == ["2", "4"]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("meaning", ["中国", ""])
def test_terms_that_differ_only_in_case_are_two_entries_with_their_own_clues(seed, meaning):
    lesson = word_set(f"China\t{meaning}\nchina\t瓷器", clue="start")
    attempt, clues = begin(lesson, seed), {}
    for _ in range(2):
        attempt = attempt.moved_on()
        clue = attempt.round.clue
        for key in "china":
            attempt = attempt.moved(key)
        clues[attempt.round.answer] = clue
    assert clues == {"China": meaning, "china": "瓷器"} and attempt.found == 2


@pytest.mark.parametrize(
    ("term", "language", "meaning", "clue"),
    [
        ("river", "en", "RIVERS, a river's bank, a driver", "_, a _'s bank, a driver"),
        ("rivers", "", "one river", "one _"),
        ("cat", "en", "cats cater to a category of cattle", "_ cater to a category of cattle"),
        ("car", "en", "cars care for a carpet or a card", "_ care for a carpet or a card"),
        ("corn", "en", "corn in a corner", "_ in a corner"),
        ("be", "en", "being in bed with bees", "_ in bed with bees"),
        ("teacher", "en", "one who teaches", "one who _"),
        ("study", "en", "studies, studied, studying", "_, _, _"),
        ("stop", "en", "it stopped", "it _"),
        ("make", "en", "making a knife", "_ a knife"),
        ("leaf", "en", "green leaves", "green _"),
        ("happy", "en", "happiness happens", "_ happens"),
        ("Monday", "en", "on mondays", "on _"),
        ("apple", "en", "苹果apple树", "苹果_树"),
        ("take (good) care of", "en", "Take care of a friend of mine", "_ _ _ a friend of mine"),
        ("help sb. with sth.", "en", "be helpful, with a smile", "be _, with a smile"),
        ("either ... or ...", "en", "either tea or milk", "_ tea or milk"),
        ("as of", "en", "as of today", "_ _ today"),
        ("colo(u)r", "en", "colour, or color", "_, or _"),
        ("wi-fi", "en", "WiFi at home", "_ at home"),
        ("café", "fr", "un CAFE, des cafés", "un _, des _"),
        ("hablar", "es", "hablamos poco", "_ poco"),
        ("das Haus", "de", "Das Haus und die Häuser", "_ _ und die _"),
        ("das Ei", "de", "ein Ei, ein Eis", "ein _, ein Eis"),
        ("einkaufen", "de", "Ich kaufe ein und habe eingekauft", "Ich _ ein und habe _"),
        ("email", "en", "an e-mail message", "an _-_ message"),
        ("USA", "en", "the U.S.A.", "the _._._."),
        ("TV", "en", "two TVs", "two _"),
        ("Straße", "de", "STRASSE, Straßen", "_, _"),
        ("Işık", "tr", "IŞIK ve ışıklar", "_ ve _"),
        ("İstanbul", "tr", "istanbul'da", "_'da"),
        ("книга", "ru", "Я читаю книгу", "Я читаю _"),
        ("किताब", "hi", "यह किताब है", "यह _ है"),
        ("ねこ", "ja", "ねこがいる", "_がいる"),
        ("cat", "en", "[slang]  (1) 猫 <b>", "[slang]  (1) 猫 <b>"),
    ],
)
def test_a_clue_masks_its_own_word_and_no_other(term, language, meaning, clue):
    assert masked(meaning, term, language) == clue.replace("_", GAP)


@given(
    st.lists(st.text("abeéßIıİΣσжЖ", min_size=1, max_size=6), min_size=1, max_size=3),
    st.sampled_from([str, str.upper, str.lower, str.title]),
    st.sampled_from(["", "en", "de"]),
)
def test_no_term_is_left_in_its_clue(words, cased, language):
    term = " ".join(words)
    assert says_nothing(masked(f"1: “{cased(term)}”", term, language)[1:])


def test_the_round_holds_the_masked_clue_and_the_lesson_the_meaning_as_typed():
    lesson = word_set("river\tRivers  flow", clue="start")
    assert begin(lesson, 0).round.clue == f"{GAP}  flow"
    assert lesson.meaning_of["river"] == "Rivers  flow"


def test_an_english_list_with_no_meanings_gets_the_dictionarys_masked(whole_dictionary):
    lesson = word_set("cat\nteacher\nmice\nriver\nChina\nice cream")
    assert dictionary.clue_for(lesson, "teacher") == f"a person whose occupation is {GAP}"
    assert "cats" in dictionary.definition_of(lesson, "cat").meaning
    assert "cats" not in dictionary.clue_for(lesson, "cat").split()
    assert dictionary.clue_for(lesson, "China") == dictionary.clue_for(lesson, "ice cream") == ""
    assert dictionary.clue_for(word_set("River\nBridge\nForest"), "River")
    assert dictionary.clue_for(word_set("River\nBridge\nForest\nice cream"), "River")
    assert not dictionary.has_clues(word_set("ice cream\nhot water\nbus stop"))
    assert not dictionary.clue_for(word_set("March\nApril\nMay\nJune"), "May")


@pytest.mark.parametrize(
    "lesson",
    [
        word_set("pain\nchat", voice="fr"),
        word_set("pain\nfromage\nbeurre\nlait", voice="en"),  # which the builder used to add
        word_set("pain\nriver\t河"),
    ],
)
def test_no_other_list_gets_them(lesson, whole_dictionary):
    assert dictionary.definition_of(lesson, "pain") is None


def test_the_dictionarys_clue_is_a_move_which_pins_the_host_and_replays_without_it():
    start = begin(word_set("cat\ncow", clue="start"), 0)
    assert start.round.game.count == 2
    pinned = run(replayed(start.lesson, 0, CLUE)).round
    assert pinned.game.candidates == (start.round.entries[0].term,)


@pytest.mark.parametrize(
    ("terms", "language"),
    [
        ("Monday,Mr.,help sb. with sth.,don't,ice cream", "en"),
        ("jalapeño,bread,cheese,onion,pepper", "en"),
        ("jalapeño,bread,cheese", ""),
        ("die Hand,der Arm,die Rose", "de"),
        ("Straße,Haus", "de"),
        ("Bär,schön,grün", "de"),
        ("le chat,la maison,le livre", "fr"),
        ("école,élève,fenêtre", "fr"),
        ("el perro,la casa", "es"),
        ("il gatto,la casa", "it"),
        ("pão,casa", "pt"),
        ("İstanbul,Işık", "tr"),
        ("żółw,kot", "pl"),
        ("сыр,книга", "ru"),
        ("їжак,книга", "uk"),
        ("κόσμος", "el"),
        ("ねこ,犬", "ja"),
        ("книга,ъгъл", ""),  # Bulgarian
        ("päivä,yö,kissa", ""),  # Finnish
        ("پدر,کتاب", ""),  # Persian
        ("casa,gato,perro", ""),
        ("Straße,mañana", ""),
    ],
)
def test_the_words_name_their_language_only_if_they_settle_it(terms, language):
    assert language_of([Entry(term, "") for term in terms.split(",")]) == language


def test_a_few_words_that_look_english_but_are_translated_into_it_settle_nothing():
    assert word_set("pain\tbread\nchat\tcat\nmain\thand").language == ""
    assert word_set("pain\t疼痛\nchat\t聊天\nmain\t主要的").language == "en"


def test_the_teachers_language_wins_and_changes_no_id():
    plain, chosen = word_set("der Weg"), word_set("der Weg", voice="en-GB")
    assert (plain.language, chosen.language, plain.id) == ("de", "en-GB", chosen.id)
    assert read_lesson({"lesson": "levels"}).language == "en"
    assert (
        read_lesson({"lesson": "games", "words": "list:żółw,koza", "length": "4"}).language == "pl"
    )
    assert set(LANGUAGES) <= set(VOICES)
    assert language_of([Entry(word, "") for word in built_in("nine")]) == "en"


ONLINE = Voice("Cloud", "de-DE", is_local=False, is_default=True)
ANNA, SAM, DAN = (
    Voice("Anna", "de_AT", True),
    Voice("Sam", "en-US", True),
    Voice("Dan", "en-GB", True),
)


@pytest.mark.parametrize(
    ("language", "voices", "chosen", "used"),
    [
        ("de-DE", [ONLINE, SAM, ANNA], "", ANNA),
        ("de", [ONLINE, SAM], "", None),
        ("de", [ONLINE, ANNA], ONLINE.id, ONLINE),
        ("de", [ONLINE, ANNA], "a voice that has gone", ANNA),
        ("en-GB", [SAM, DAN], "", DAN),
        ("", [SAM, ANNA], "", None),
        ("", [SAM, ANNA], ANNA.id, ANNA),
    ],
)
def test_a_voice_is_on_the_device_unless_the_user_chose_it(language, voices, chosen, used):
    assert voice_to_use(language, voices, chosen) == used


def test_the_menu_has_the_languages_voices_with_the_online_ones_last():
    assert voices_for("de", [ONLINE, SAM, ANNA]) == [ANNA, ONLINE]
