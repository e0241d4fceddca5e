from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import BadWordList, Rules, WordList, new_game, read_words
from engine.familiarity import decent
from engine.reader import Reading
from engine.reader.layout import EVERYWHERE

LINES = "ally\nbeta\ncool\n"
GLOSSED = "ally n. 盟友；同盟\nbeta n. 测试版\ncool adj. 凉爽的，酷的\n"


def zipped(**files):
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(ZipInfo(name), text, ZIP_DEFLATED)  # undated, so test names repeat
    return buffer.getvalue()


def xlsx(*rows):
    strings = sorted({cell for row in rows for cell in row if isinstance(cell, str)})

    def cell(column, value):
        shared = isinstance(value, str)
        kind, value = ('t="s"', strings.index(value)) if shared else ("", value)
        return f'<c r="{"ABCD"[column]}1" {kind}><v>{value}</v></c>' if value is not None else ""

    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    body = "".join(f"<row>{''.join(map(cell, range(4), row))}</row>" for row in rows)
    shared = "".join(f"<si><t>{text}</t></si>" for text in strings)
    return zipped(
        **{
            "xl/worksheets/sheet1.xml": f"<s {space}><sheetData>{body}</sheetData></s>",
            "xl/sharedStrings.xml": f"<sst {space}>{shared}</sst>",
        }
    )


TEXTS = [
    "Word,Hint\nally,friend\nbeta,letter\ncool,cold",
    "ally\nand/or\nbeta\ncolo(u)r\nhttp://x.com\nT恤\ncool",
    "Unit 1: ally, beta\nUnit 2: cool",
    "Things: ally, beta, cool",
    "ally  a friend\nbeta  second letter\ncool    not warm",
    "ally\tfriend\tnoun\nbeta\tletter\tn\ncool\tcold\tadj",
    '{"easy": ["ally", "beta"], "hard": ["cool"]}',
    '// exported today\n["ally","beta","cool"]',
    '```json\n["ally","beta","cool",]\n```',
    "WORDS = ['ally', 'beta',\n    'cool']  # unit 3",
    *("Ally\r\n\r\n BETA \r\ncool\r\nally", "cool\rbeta\rally", "ａｌｌｙ\u3000beta\xa0cool"),
    *(
        "ally beta cool",
        "ally, beta, cool",
        "ally;beta;cool",
        "ally，beta，cool",
        "ally、beta、cool",
    ),
    *("ally\tbeta\tcool", "ally beta\ncool", "Cool, ally\r\n BETA;cool", "ally,\nbeta,\ncool"),
    *("ally, ice cream, beta, cool", "['ally', 'beta', 'cool']", '"ally"\n"beta"\n"cool"'),
    "ally ISO9000 beta low-level don't </div> cool " + "z" * 65,
    "ally\nISO9000\nbeta\nlow-level\ndon't\n</div>\nice cream\ncool",
    *(
        f"Unit 3 vocabulary\n{LINES}",
        f"# my words\n{LINES}",
        f"Word\n{LINES}",
        f"单词表\n{GLOSSED}",
    ),
    *("Unit 3 vocabulary\nally, beta, cool", "Unit 3 words\nally beta cool", f"第三单元\n{LINES}"),
    *("1. ally\n2) beta\n- cool", "1、ally\n2.beta\n• cool", "1. ally 2. beta 3. cool"),
    *(GLOSSED, "ally n. 盟友\nbeta\tsecond letter\ncool: not warm", "ally 盟友\nbeta测试\ncool 凉"),
    *("ally\tfriend\nbeta\tletter\ncool\tcold", "ally - a friend\nbeta (a letter)\ncool /kuːl/"),
    *("ally 120\nbeta 31\ncool 7", "1 ally\n2 beta\n3 cool", "ally,noun\nbeta,noun\ncool,noun"),
    'id,word,meaning\n1,ally,"friend,\nhelper"\n2,beta,letter\n3,cool,cold',
    "My list\nmeaning;word\nfriend;ally\nletter;beta\ncold;cool",
    "n\tentry\n1\tally\n2\tbeta\n3\tcool",
    "序号,单词,释义\n1,ally,盟友\n2,beta,测试\n3,cool,凉",
    "盟友,ally\n测试,beta\n凉,cool",
    *(
        '["ally", "beta", "cool"]',
        '{"words": ["ally", "beta", "cool"]}',
        "3\nally/SM\nbeta\ncool/M",
    ),
    '[{"id": 1, "word": "ally"}, {"id": 2, "word": "beta"}, {"id": 3, "word": "cool"}]',
]
FILES = [
    *(text.encode() for text in TEXTS),
    *(LINES.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
    *(text.encode("gbk") for text in (GLOSSED, "ally，beta，cool")),
    "ally – friend\nbeta\ncool – “cold”".encode("cp1252"),
    xlsx(("id", "word", "meaning"), (1, "ally", "friend"), (2, "beta"), (None, "cool", "cold")),
    xlsx(("ally",), ("beta",), ("cool",)),
]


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
    data = b"word,meaning\nally,one\nAlly,two\ndon't,three\nice cream,four\n" + b"z" * 65 + b",x"
    list(reading := Reading(data))
    assert reading.skipped == dict.fromkeys(["heading", "repeat", "symbols", "phrase", "long"], 1)
    assert (reading.examples["symbols"], reading.layout.columns) == (["don't"], ["word", "meaning"])
    assert list(read_words(data, column=1)) == ["four", "one", "three", "two", "x"]
    assert {"word", "cream", "two"} < set(read_words(data, EVERYWHERE))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7 ally", "pdf"),
        (b"\x89PNG\r\n ally", "picture"),
        (zipped(**{"word/document.xml": "ally"}), "document"),
        (xlsx(("ally",))[:-30], "damaged"),
        (b"ally\0\1\2beta gamma", "binary"),
        (b"1 2 3", "none"),
        (b" " * (32 * 2**20 + 1), "large"),
        (zipped(**{"xl/worksheets/sheet1.xml": " " * (32 * 2**20 + 1)}), "large"),
        ("\n".join(map(chr, range(0x4E00, 0x4E00 + 101))).encode(), "alphabet"),
    ],
    ids=range(10),
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(BadWordList) as refusal:
        read_words(data)
    assert refusal.value.cause == cause


def test_too_many_entries_are_refused(monkeypatch):
    monkeypatch.setattr("engine.reader.MOST_ENTRIES", 2)
    with pytest.raises(BadWordList, match="more than 2 entries"):
        read_words(LINES.encode())


garbled = st.builds(
    lambda data, place, junk, cut: data[:place] + junk + data[place + cut :],
    *(st.sampled_from(FILES), st.integers(0, 500), st.binary(max_size=4), st.integers(0, 9)),
)
punctuated = st.text("ab1 \t\n\r,;|/.:\"'[]{}#-中\\").map(str.encode)


@settings(max_examples=1500)
@given(st.binary() | garbled | punctuated, st.none() | st.integers(-1, 3))
def test_no_bytes_raise_anything_but_a_clear_error(data, column):
    try:
        words = read_words(data, column)
    except BadWordList as error:
        assert error.cause and ";" in str(error), "it says what to do"
    else:
        assert list(WordList.unpacked(words.packed())) == list(WordList(words))


@pytest.mark.parametrize("host", ["greedy", "honest", "obscure"])
def test_an_offensive_word_is_kept_but_a_clean_one_is_named(host):
    words = read_words(b"bitch hitch")
    assert len(words) == 2 and list(map(decent, words)) == ["b****", "hitch"]
    for seed in range(4):
        assert new_game(words, Rules(5, 1), host, seed).guess("i").answer == "hitch"
