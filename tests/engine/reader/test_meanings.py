"""Word lists as people really have them: the words, in order, each with its meaning."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import BadWordList, read_vocabulary, read_words
from engine.reader import ALL_SHEETS, Choices, Line, Reading, formats
from engine.reader.table import Table
from tests.engine.reader.files import workbook, xlsx

WORDS = ("ally", "beta", "cool")
SHORT, LONG = ("friend", "letter", "cold"), ("a friend", "second letter", "not warm")
MIXED, CHINESE = ("friend", "second letter", "not warm"), ("盟友", "测试版", "凉爽")
COMMAS = ("friend, helper, partner", "letter, test, trial", "cold, calm, fine")
OBJECTS = [{"en": word, "gloss": gloss} for word, gloss in zip(WORDS, LONG, strict=True)]


def lines(form, meanings, top=""):
    rows = enumerate(zip(WORDS, meanings, strict=True), 1)
    return top + "\n".join(form.format(n=n, w=w, W=w.title(), m=m) for n, (w, m) in rows)


def pairs(meanings, form="{w}"):
    terms = map(str.title, WORDS) if "{W}" in form else WORDS
    return list(zip(terms, meanings, strict=True))


@pytest.mark.parametrize("meanings", [SHORT, LONG, MIXED, CHINESE], ids=lambda each: each[0])
@pytest.mark.parametrize(
    ("form", "top"),
    [
        *(("{w},{m}", top) for top in ("", "Spanish,Meaning\n", "Keyword,Description\n")),
        *(("{w},{m}", top) for top in ("word,meaning\n", "单词,释义\n", "Español,Inglés\n")),
        ("{w},{m}", "Unit 3\n\nFront,Back\n"),
        ("{W},{m}", "Term,Definition\n"),
        ("{w}|{m}", "French|Meaning\n"),
        ("{w};{m}", "sep=;\nWort;Bedeutung\n"),
        ("{n},{m},{w}", "#,Meaning,Word\n"),
        ("{n}\t{w}\tn.\t{m}", "nr\tentry\tpos\tsense\n"),
        ('"{w}","{m}"', "# week 3\n"),
        *(
            (form, "")
            for form in ("{W}: {m}", "{w} - {m}", "{n}. {w} = {m}", "{w}\t{m}", "{w}，{m}")
        ),
        *((form, "") for form in ("*{w}: {m}", "{w}*\t{m}", "{w}¹ – {m}", "{w} (2): {m}")),
        *((form, "") for form in ("{w} [ˈwɜːd] {m}", "{w} /wɜːd/ {m}", "{w}    {m}", "{w} 1: {m}")),
        ("{w},/ˈ{w}/,{m}", ""),
        *((form, "") for form in ("v.\xa0{w}: {m}", "{n}. adj. {w}\t{m}", "(n.) {w} - {m}")),
        ("- **{w}**: {m}", "# Unit 3\n\n"),
        ("{n}. **{w}:** {m}", ""),
        ("| **{w}** | {m} |", "## Words\n\n| Item | Gloss |\n|---|:--:|\n"),
        ("<b>{w}</b>\t{m}&nbsp;\tunit3 nouns", "#separator:tab\n#html:true\n#tags column:3\n"),
        ("Basic\t{w}\t<div>{m}</div>[sound:a.mp3]", "#html:true\n#notetype column:1\n"),
        ('{{"rank": {n}, "headWord": "{w}", "content": {{"trans": [{{"cn": "{m}"}}]}}}}', ""),
        ("{w}\u200b\t{m}", ""),
    ],
)
def test_a_word_and_its_meaning_on_each_line(form, top, meanings):
    text = lines(form, meanings, top)
    assert read_vocabulary(text.encode()) == pairs(meanings, form)
    assert tuple(read_words(text)) == WORDS


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        (lines("{W}: {m}", COMMAS), COMMAS),
        (lines("{n},{w},{m}; also, more", LONG), [f"{m}; also" for m in LONG]),
        (lines("{n},{w},{m}; also a helper", LONG), [f"{m}; also a helper" for m in LONG]),
        (
            "ally,a friend, a helper\nbeta,second letter\ncool,not warm",
            ("a friend, a helper", *LONG[1:]),
        ),
        (
            'ally,"a friend\n# informal\nmate"\nbeta,b c\ncool,d',
            ("a friend # informal mate", "b c", "d"),
        ),
        ('ally,"a friend\nbeta,second letter\ncool,not warm', LONG),
        (lines("{w}\nn. {m}", CHINESE), [f"n. {m}" for m in CHINESE]),
        (lines("{w}\n[ˈwɜːd]\n{m}\n-----", CHINESE), CHINESE),
        (lines("{w}\n{m}\n", LONG), LONG),
        (lines("{m} {w}", CHINESE), CHINESE),
        (lines("{w} ad. {m}", CHINESE), [f"ad. {m}" for m in CHINESE]),
        ("A\n*ally 盟友\nB\nbeta* 测试版\nC\ncool¹ 凉爽\ncool² 酷", (*CHINESE[:2], "凉爽; 酷")),
        ("A\nally\nB\nbeta\nC\ncool", [""] * 3),
        ("ally,friend;beta,second letter;cool,not warm", MIXED),
        ("ally\tfriend; pal;beta\tb;cool\tc;", ("friend; pal", "b", "c")),
        (json.dumps(dict(pairs(SHORT))), SHORT),
        (json.dumps({w: [m] for w, m in pairs(CHINESE)}), CHINESE),
        (json.dumps({w: {"n": 1, "gloss": m} for w, m in pairs(LONG)}), LONG),
        (
            json.dumps({"title": "Unit", "list": [{"en": w, "zh": m} for w, m in pairs(CHINESE)]}),
            CHINESE,
        ),
        (
            json.dumps([{"us": f"ˈ{w}", "name": w, "trans": [m]} for w, m in pairs(CHINESE)]),
            CHINESE,
        ),
        ("const words = " + json.dumps(pairs(LONG)) + ";", LONG),
        ("3\n# a comment\nally/12,34\nbeta po:noun\ncool", [""] * 3),
        (lines("{w}\n{m}", ("друг", "бета", "холод")), ("друг", "бета", "холод")),
        (lines("{w}\n{m}\n", SHORT), SHORT),
        (lines("{w}\n/wɜːd/\n{m}", LONG), LONG),
        (lines("{w} - {m};", SHORT).replace("\n", ""), SHORT),
        (lines("{w}- {m}", LONG), LONG),
        (lines("**{n}. {w}** - {m}", SHORT), SHORT),
        (lines("- *{w}* {m}", LONG), LONG),
        (lines("{w}: [of a man] {m}", SHORT), [f"[of a man] {m}" for m in SHORT]),
        (
            lines("{W}|{m}", ("Pal", "Test", "Cold"), top="French|Meaning\n"),
            ("Pal", "Test", "Cold"),
        ),
        (lines("|{w}|{m}|", SHORT, top="Some prose.\n" * 6 + "|A|B|\n|-|-|\n"), SHORT),
        (lines("#{n}x\t{w}\t{m}", SHORT, top="#html:false\n#guid column:1\n"), SHORT),
        ("a. ally\nb. beta\nc. cool", [""] * 3),
        ("Name: ____\nSpelling words\n1. ally\n2. beta\n3. cool", [""] * 3),
        ('{"x": {"ally": "friend", "beta": "letter"}, "y": {"cool": "cold"}}', SHORT),
        (json.dumps({"x": OBJECTS[:2], "y": OBJECTS[2:]}), LONG),
        (json.dumps([{"unit": 1, "words": OBJECTS[:2]}, {"unit": 2, "words": OBJECTS[2:]}]), LONG),
        (
            '{"title": "U3", "nouns": ["ally", "beta"], "others": ["cool"]}',
            ("nouns", "nouns", "others"),
        ),
        ("ally 120\nbeta 1,031\ncool 7", [""] * 3),
        ("word count\nally 120\nbeta 31\ncool 7", [""] * 3),
        ("al\u200bly\nbe\xadta\n\u200ecool", [""] * 3),
        ('"ally\nbeta"\n"cool"', [""] * 3),
        ('"ally\nbeta",x y\ncool,z', ("x y", "x y", "z")),
    ],
)
def test_other_shapes(text, meanings):
    assert read_vocabulary(text.encode()) == pairs(meanings, "{W}" if "Ally" in text else "{w}")


@pytest.mark.parametrize("ending", ["(e)", "/a"])
def test_another_form_of_a_word_stays_in_its_entry_and_a_game_plays_the_word(ending):
    text = lines("{w}" + ending + ",{m}", SHORT, top="french,english\n")
    assert read_vocabulary(text) == [(word + ending, meaning) for word, meaning in pairs(SHORT)]
    assert tuple(read_words(text)) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "term, exam, school, pupil\nteacher, desk, book, pen",
        "term\texam\tschool\npupil\tteacher\tdesk\nbook\tpen",
        "term, exam,\nschool, pupil,\nteacher, desk",
        "term exam school pupil\nteacher desk book pen",
        "term\nexam\nschool\npupil\nteacher\ndesk\nbook\npen",
    ],
)
def test_a_grid_is_all_words_even_if_the_first_could_be_a_header(text):
    assert [term for term, _ in read_vocabulary(text)] == text.replace(",", "").split()


@pytest.mark.parametrize(
    "terms",
    [
        ("ice cream", "wi-fi", "don't", "ally"),
        ("ice cream", "hot dog", "ally"),
        ("under the weather", "piece of cake", "break the ice", "ally"),
    ],
)
@pytest.mark.parametrize("form", ["{}\n", "{}, ", "{}\t中文\n", "{}: what it means\n"])
def test_a_phrase_is_an_entry_and_is_never_cut(terms, form):
    text = "".join(map(form.format, terms)).replace("'", "’")
    assert tuple(term for term, _ in read_vocabulary(text)) == terms
    assert list(read_words(text)) == ["ally"]


def test_a_first_row_that_is_just_another_word_stays():
    for first in "zebra,animal", "Zebra,animal", "word,a unit of speech":
        text = lines("{w},{m}", LONG, top=first + "\n").replace("ally", "yak")
        assert len(read_vocabulary(text)) == 4, first


@pytest.mark.parametrize(
    "text",
    [
        "transport,moving goods\nbus,a road vehicle\ncar,a small vehicle\nship,a large boat",
        "term,a part of the school year\nexam,a big test\npupil,a child at school",
        "noun,a naming word\nverb,a doing word\nadverb,a describing word",
        "der hund,dog\ndie katze,cat\ndas haus,house",
    ],
)
def test_the_words_stay_on_the_left_whatever_they_say(text):
    assert read_vocabulary(text) == [tuple(line.split(",")) for line in text.splitlines()]


def test_a_word_in_s_before_its_synonyms_is_no_name_of_a_group():
    text = "Anxious: worried, nervous, uneasy\nCurious: nosy, keen, eager"
    assert list(read_words(text)) == ["anxious", "curious"]


def test_a_numbered_list_may_be_in_two_columns():
    assert len(read_words("1. brave    3. bold\n2. calm     4. keen")) == 4


def test_a_column_of_a_few_tags_is_no_meaning():
    text = "headword,level,topic\n" + "".join(f"{w}{c},B1,\n" for w in WORDS for c in "aeiou")
    assert not any(meaning for _, meaning in read_vocabulary(text + "actor,A1,Film"))


@pytest.mark.parametrize("header", ["id,word,meaning\n", "单词,释义", "#,Meaning,Word\r\n"])
def test_a_header_alone_is_refused(header):
    with pytest.raises(BadWordList, match="only a header"):
        read_words(header)


def test_counts_are_not_reported_as_skipped():
    for text in "ally 120\nbeta 31\ncool 7", "1,ally,120\n2,beta,31\n3,cool,7":
        assert not Reading(text).finished().skipped


@pytest.mark.parametrize(
    ("text", "doubts"),
    [
        (lines("{w},{m}", SHORT), ["word"]),
        (lines("{w},{m}", CHINESE), []),
        ("Ally\nbeta\ncool", ["rows"]),
        ("ice cream\nhot dog\nally", ["separator"]),
        ("élève\nforêt".encode("cp1252"), ["encoding"]),
        (lines("{w},{m}", CHINESE).encode("gbk"), ["encoding"]),
        ("élève\nforêt".encode(), []),
        ("ally\nbeta\ncool".encode("utf-16-le"), []),
        (b"ally\nbeta", []),
    ],
)
def test_a_close_guess_is_said_to_be_one(text, doubts):
    assert Reading(text).finished().doubts == doubts


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("кошка\nсобака\nмолоко", "cp1251"),
        ("שלום\nמים\nספר\nילד", "cp1255"),
        ("γάτα\nσκύλος\nνερό", "cp1253"),
        ("öğretmen\nöğrenci\narkadaş\nkapı\nçalışmak\nyağmur", "cp1254"),
        ("abc\n" * 80_000 + "café", "utf-8"),
    ],
    ids=lambda each: each[:6],
)
def test_other_encodings(text, encoding):
    assert set(read_words(text.encode(encoding))) == set(text.split())


def test_big5():
    meanings = ("n. 盟友", "n. 測試版", "adj. 涼爽的")
    assert read_vocabulary(lines("{w} {m}", meanings).encode("big5")) == pairs(meanings)


def test_each_guess_can_be_overruled():
    data = "książka;book;x\nżółw;turtle;y\nłąka;meadow;z".encode("cp1250")
    choices = Choices("cp1250", ";", top=1, word=1, meaning=0)
    assert Reading(data, choices=choices).finished().entries == [
        ("turtle", "żółw"),
        ("meadow", "łąka"),
    ]


def test_a_workbook_opens_on_its_first_visible_sheet_and_others_can_be_chosen_or_joined():
    data = workbook(
        _Keys=[("secret",)],
        Empty=[],
        One=[("Word", "Meaning"), ("ally_x000D_\n", "a_x000D_\nfriend")],
        Two=[("Meaning", "Word"), ("second letter", "beta"), ("not warm", "cool")],
    )
    first = Reading(data).finished()
    assert (first.sheets, first.entries) == (["One", "Two"], pairs(LONG)[:1])
    assert Reading(data, choices=Choices(sheet=1)).finished().entries == pairs(LONG)[1:]
    assert Reading(data, choices=Choices(sheet=ALL_SHEETS)).finished().entries == pairs(LONG)


def test_a_row_without_its_word_is_reported():
    reading = Reading(xlsx((1, "ally", "盟友"), (2, None, "测试"), (3, "cool", "凉"))).finished()
    assert reading.lines[1] == Line("", "测试", "2", "blank", is_doubtful=True)


def test_a_format_is_one_function_and_one_row(monkeypatch):
    def read_subtitles(source):
        if source.text.startswith("WEBVTT"):
            return Table(([line] for line in source.lines() if line.islower()), source.size)
        return None

    monkeypatch.setitem(formats.FORMATS, "subtitles", read_subtitles)
    assert list(read_words("WEBVTT\n\n00:01 --> 00:02\nally")) == ["ally"]


words = st.text("bcdfgh", min_size=4, max_size=9)
meanings = st.lists(words, min_size=4, max_size=6).map(" ".join) | st.text("盟友测试", min_size=1)


@given(st.dictionaries(words, meanings, min_size=2), st.sampled_from(["\t", ",", ": ", " - ", ";"]))
def test_a_glossary_comes_back_as_it_was_written(glossary, mark):
    text = "\n".join(mark.join(entry) for entry in glossary.items())
    assert read_vocabulary(text) == list(glossary.items())
