"""Every form of a plain list, the limits, and what is refused."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import BadWordList, Rules, WordList, new_game, read_words
from engine.reader import EVERYWHERE, PROGRESS_INTERVAL, Choices, Reading
from engine.reader.cuts import SEPARATORS
from engine.reader.decode import decode
from engine.reader.table import MOST_ENTRIES
from engine.words.familiarity import censored
from tests.engine.reader.files import FILES, LINES, SPACE, xlsx, zipped
from tools.project import ROOT


@pytest.mark.parametrize("data", FILES, ids=lambda data: repr(data[:24]))
def test_forms_of_one_list(data):
    assert list(read_words(data)) == ["ally", "beta", "cool"]


@pytest.mark.parametrize("text", ["größe süß straße", "créée été", "niño\nañejo"])
def test_western_accents_are_not_taken_for_chinese(text):
    assert list(read_words(text.encode("cp1252"))) == sorted(text.split())


def test_the_first_word_of_each_line_can_be_picked():
    assert list(read_words(b"ally a friend\nbeta second letter", column=0)) == ["ally", "beta"]


def test_a_sorted_list_may_begin_with_the_word_word():
    assert list(read_words(b"word\nwork\nworld")) == ["word", "work", "world"]


def test_what_is_skipped_is_counted_with_examples_and_another_column_can_be_picked():
    data = b"word,meaning\nally,one\nAlly,one\ndon't,three\nR2D2,four\n" + b"z" * 65 + b",x"
    list(reading := Reading(data))
    assert reading.skipped == dict.fromkeys(["heading", "repeat", "symbols", "long"], 1)
    assert reading.lines[4][:2] == ("R2D2", "four")
    assert list(read_words(data, column=1)) == ["four", "one", "three", "x"]
    assert {"ally", "one", "three"} < set(read_words(data, EVERYWHERE))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7 ally", "pdf"),
        (b"\x89PNG\r\n\x1a\n ally", "picture"),
        (b"\xff\xd8\xff\xe0 ally", "picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "binary"),  # .xls or .doc
        (rb"{\rtf1\ansi ally\par beta}", "document"),
        ("<!DOCTYPE html>\n<p>\nally\n</p>".encode("utf-16"), "document"),
        (zipped(**{"ppt/presentation.xml": "ally"}), "document"),
        (xlsx(("ally",))[:-30], "damaged"),
        (b"ally\0\1\2beta gamma", "binary"),
        (b"1 2 3", "none"),
        (b"[" * 5000 + b'"ally"' + b"]" * 5000, "deep"),
        (b'[{"word": "ally"}, {"word": "be', "json"),
        (b" " * (32 * 2**20 + 1), "large"),
        (zipped(**{"xl/worksheets/sheet1.xml": " " * (32 * 2**20 + 1)}), "large"),
        ("\n".join(map(chr, range(0x4E00, 0x4E00 + 101))).encode(), "alphabet"),
    ],
    ids=range(16),
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(BadWordList) as refusal:
        read_words(data)
    assert refusal.value.cause == cause


@pytest.mark.parametrize("text", ["<html>", "PAGE = '<meta charset=\"utf-8\">'", "GIF89 = 'é'"])
def test_decode_refuses_no_text_for_what_it_says(text):
    assert decode(text.encode()) == text


def test_too_many_entries_are_refused(monkeypatch):
    monkeypatch.setattr("engine.reader.table.MOST_ENTRIES", 2)
    with pytest.raises(BadWordList, match="more than 2 entries"):
        read_words(LINES.encode())


@pytest.mark.parametrize("gap", ["\n", " ", ","])
def test_a_list_past_the_limit_is_refused_before_any_of_it_is_read(gap):
    reading = Reading(f"ally{gap}" * (MOST_ENTRIES + 1))
    with pytest.raises(BadWordList, match="2,000,000"):
        next(iter(reading))
    assert not reading.meanings


def sparse_xlsx(rows):
    row = '<row><c r="GR1" t="s"><v>0</v></c></row>'
    sheet = f"<worksheet {SPACE}><sheetData>{row * rows}</sheetData></worksheet>"
    shared = f"<sst {SPACE}><si><t>ally</t></si></sst>"
    return zipped(**{"xl/worksheets/sheet1.xml": sheet, "xl/sharedStrings.xml": shared})


@pytest.mark.parametrize(
    "data",
    [
        sparse_xlsx(5 * PROGRESS_INTERVAL),
        json.dumps([{f"k{i}": "ally" for i in range(200)}] + [{}] * 5 * PROGRESS_INTERVAL),
        "ally " * 5 * PROGRESS_INTERVAL,
    ],
    ids=["xlsx", "json", "one line"],
)
def test_progress_is_reported_throughout(data):
    shares = list(reading := Reading(data))
    assert len(shares) >= 5 and shares == sorted(shares) and list(reading.words) == ["ally"]


@pytest.mark.parametrize("first", [0x4E00, 0xAC00], ids=["Chinese", "Korean"])
def test_too_many_cjk_characters_are_not_a_matter_of_splitting_the_file(first):
    with pytest.raises(BadWordList, match="letters, too many to play") as refusal:
        read_words("\n".join(chr(first + i) * 2 for i in range(200)))
    assert "split" not in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "ally/SM\nbeta/S\ncool" + " " * 2_000_000 + "x",
        '["ally"]' + "\n" * 2_000_000,
        "ally,beta,cool," + " " * 2_000_000 + "x",
        "ally\ne" + "\u0301\u0316" * 2_000_000,
        "#html:true\nally\t&#" + "1" * 5000 + ";",
    ],
    ids=range(5),
)
def test_a_long_run_of_one_character_is_no_trouble(text):
    """If the time grew with the square of the run, this would meet the tests' time limit."""
    assert "ally" in set(read_words(text))


def test_only_bytes_need_chardet():
    code = "from engine import *; built_in('nine'); read_words('a b'); read_vocabulary('a')"
    subprocess.run([sys.executable, "-E", "-S", "-c", code], cwd=ROOT, check=True)


garbled = st.builds(
    lambda data, place, junk, split_gloss: data[:place] + junk + data[place + split_gloss :],
    *(st.sampled_from(FILES), st.integers(0, 500), st.binary(max_size=4), st.integers(0, 9)),
)
punctuated = st.text("ab1 \t\n\r,;|/.:\"'[]{}#-中\\").map(str.encode)

numbers = st.none() | st.integers(-1, 3)
choices = st.builds(
    Choices,
    encoding=st.just(""),
    sheet=st.integers(-1, 0),
    separator=st.sampled_from(["", *SEPARATORS]),
    top=st.none() | st.integers(0, 3),
    word=numbers,
    meaning=numbers,
    across=st.sampled_from([None, 0, 2]),
)


@settings(max_examples=1500)
@given(st.binary() | garbled | punctuated, st.just(Choices()) | choices)
def test_no_bytes_raise_anything_but_a_clear_error(data, choices):
    try:
        words = Reading(data, choices=choices).finished().words
    except BadWordList as error:
        assert error.cause and ";" in str(error), "it says what to do"
    else:
        assert list(WordList.unpacked(words.packed())) == list(WordList(words))


@pytest.mark.parametrize("host", ["greedy", "honest", "obscure"])
def test_an_offensive_word_is_kept_but_a_clean_one_is_named(host):
    words = read_words(b"bitch hitch")
    assert len(words) == 2 and list(map(censored, words)) == ["b****", "hitch"]
    for seed in range(4):
        assert new_game(words, Rules(5, 1), host, seed).guess("i").answer == "hitch"
