from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import BadInput, built_in
from tests.awaiting import run
from tests.ui.lessons import VOCABULARY
from ui.model import packing, word_lists
from ui.model.lesson.attempt import CLUE, SEEDS, begin
from ui.model.lesson.builder import is_another_lesson
from ui.model.lesson.codes import Code, code_of, codes_in
from ui.model.lesson.plan import BadLesson, read_lesson
from ui.model.lesson.rounds import offers_clue
from ui.model.link import parameters, read_link, short_query
from ui.work.lesson_replay import replayed


def word_set(entries, **more):
    lines = "\n".join(f"{term}\t{meaning}" for term, meaning in entries.items())
    return read_lesson({"lesson": "words", "entries": lines, **more})


def finished(lesson, seed):
    """An attempt by a student who guesses at random, and now and then asks for the clue."""
    attempt, rng = begin(lesson, seed), Random(seed)
    while attempt.to_come:
        attempt = attempt.moved_on()
        untried = [c for c in lesson.words.alphabet if c not in attempt.round.game.guessed]
        asks = offers_clue(lesson, attempt.round) and rng.random() < 0.1
        attempt = attempt.moved(CLUE if asks else rng.choice(untried))
    return attempt


@given(
    st.integers(0, SEEDS - 1), st.sampled_from(["request", "start", "never"]), st.text(max_size=9)
)
def test_every_entry_is_played_once_and_a_code_replays_the_attempt(seed, clue, name):
    lesson = word_set(VOCABULARY, clue=clue, misses="18")
    attempt = finished(lesson, seed)
    assert sorted(outcome.answer for outcome in attempt.outcomes) == sorted(VOCABULARY)
    [code] = codes_in(f"hi,{code_of(attempt, 'A' + name)}done")
    assert (code.lesson_id, code.claimed, code.seed) == (lesson.id, attempt.found, seed)
    assert code.name == "A" + name and code.moves(lesson) == attempt.moves


@pytest.mark.parametrize(
    "given",
    [
        {"lesson": "levels", "first": "2", "last": "4"},
        {"lesson": "games", "rounds": "3", "words": "common", "host": "mystery", "length": "5"},
        {"lesson": "words", "entries": "pêche\npéché\nκόσμος\nl'été", "accents": "1"},
    ],
)
def test_any_kind_of_lesson_replays(given):
    attempt = finished(lesson := read_lesson(given), seed=7)
    assert len(attempt.outcomes) == lesson.rounds
    assert run(replayed(lesson, 7, attempt.moves)).outcomes == attempt.outcomes
    with pytest.raises(BadInput):
        run(replayed(lesson, 7, attempt.moves + "a"))


def test_the_host_cheats_among_entries_of_one_shape_until_the_clue_pins_it():
    lesson = word_set({"cat": "猫", "cow": "牛", "a-b": "", "a b": ""})
    start = next(a for seed in range(99) if (a := begin(lesson, seed)).to_come[0] == 0)
    assert start.round.game.candidates == ("cat", "cow")
    assert start.moved("a").round.game.pattern == "---"
    assert start.moved(CLUE).round.clue == "猫"
    assert start.moved(CLUE).moved("a").round.game.pattern == "-a-"
    assert start.moved("a").moved(CLUE).round.clue == "牛"


def test_a_clue_is_given_from_the_start_or_never():
    assert begin(word_set({"cat": "猫"}, clue="start"), 0).round.clue == "猫"
    with pytest.raises(BadInput):
        begin(word_set({"cat": "猫"}, clue="never"), 0).moved(CLUE)


def test_a_released_code_is_still_read():
    lesson = word_set({"cat": "猫", "cow": "牛", "ice cream": ""}, title="Unit 3")
    [code] = codes_in("EH1-442efb-1of3-0ejuH18c4-037cKQh4nKFEJnhckLuWpoSfIOH-e421")
    attempt = run(replayed(lesson, code.seed, code.moves(lesson)))
    assert (code.name, code.lesson_id, attempt.found) == ("李明", lesson.id, code.claimed)


def test_a_code_survives_an_email_but_no_slip():
    code = code_of(finished(word_set(VOCABULARY), 1), "Li")
    assert list(codes_in(f"> {code[:70]}\r\n> {code[70:]}")) == list(codes_in(code))
    for place in range(len("EH1-123456-00of25-"), len(code)):
        slipped = code[:place] + ("0" if code[place] != "0" else "1") + code[place + 1 :]
        assert not any(isinstance(each, Code) for each in codes_in(slipped)), place


def test_a_link_carries_200_words_with_meanings_in_its_fragment():
    rng = Random(1)
    words = rng.sample(list(built_in("common")), 200)
    entries = "\n".join(f"{w}\tn. {chr(rng.randrange(0x4E00, 0x5E00)) * 3}" for w in words)
    given = {"lesson": "words", "entries": entries}
    query = short_query(given)
    assert query.startswith("lesson=words&packed=1#") and len(query) < 4000
    assert parameters(query) == given
    for cut in query[:-5], query.partition("#")[0]:
        assert [said.key for said in read_link(cut, ["en"]).complaints] == ["notice.cut"]


@pytest.mark.parametrize(
    "text", ["", "!", "eJw0", packing.pack({"a": "b" * 3_000_000}), packing.pack([1])], ids=range(5)
)
def test_a_bad_fragment_is_refused(text):
    with pytest.raises(ValueError):
        packing.unpack(text)


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"lesson": "song"}, "lesson"),
        ({"lesson": "words"}, "entries"),
        ({"lesson": "words", "entries": "<b>"}, "entries"),
        ({"lesson": "words", "entries": "R2D2"}, "entries"),
        ({"lesson": "words", "entries": "cat", "misses": "0"}, "misses"),
        ({"lesson": "words", "entries": "cat", "teams": "5"}, "teams"),
        ({"lesson": "levels", "first": "5", "last": "2"}, "last"),
        ({"lesson": "games", "host": "own"}, "host"),
    ],
)
def test_a_bad_lesson_names_its_fault(given, fault):
    with pytest.raises(BadLesson, match=fault):
        read_lesson(given)


def test_pasting_next_weeks_words_is_another_lesson_though_some_of_them_stay():
    blank = {"lesson": "words"}
    unit = blank | {"title": "U1", "typed": "cat 猫\ndog 狗\npig 猪\nhen 鸡\nfox 狐"}
    pasted, corrected = unit["typed"][:17] + "\nant 蚁", unit["typed"].replace("猪", "小猪")
    edits = {"typed": pasted}, {"typed": corrected}, {"title": "U2"}, {"title": "Class 3, U1"}
    assert [is_another_lesson(blank, unit, unit | edit) for edit in edits] == [1, 0, 1, 0]


def test_a_long_meaning_is_kept_whole_and_its_lesson_has_the_id_that_old_codes_hold():
    whole, cut = (word_set({"cat": "猫" * length}) for length in (250, 200))
    assert (len(whole.meaning_of["cat"]), whole.id) == (250, cut.id)


@pytest.mark.parametrize("host", ["greedy", "honest"])
def test_the_games_of_a_series_end_on_different_words(host):
    given = {"lesson": "games", "words": "common", "length": "5", "guesses": "3", "host": host}
    attempt = run(replayed(read_lesson(given), 1, "eao" * 5))
    assert len({outcome.answer for outcome in attempt.outcomes}) == 5


def test_a_shared_list_is_read_whole_whatever_its_words():
    for words in "cat,dog,ねこ", "word,meaning", "苹果,香蕉":
        assert set(word_lists.named(f"list:{words}")) == set(words.split(",")) - {"ねこ"}
