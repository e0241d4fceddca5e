"""Every piece of a list becomes a term or a meaning, or is shown as set aside."""

from collections import Counter
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import BadWordList, read_vocabulary, read_words
from engine.reader import Choices, Reading
from engine.reader.cuts import SEPARATORS
from tests.engine.reader.files import TEXTS


def entries(text):
    """Expected entries, written as `term=meaning|term`."""
    return [(*each.split("="), "")[:2] for each in text.split("|")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "river\tWe swam across the ____\nbridge\tTrains cross the ____\nforest\tOwls live here",
            "river=We swam across the ____|bridge=Trains cross the ____|forest=Owls live here",
        ),
        (
            "Word,Meaning,Unit\nally,a friend,Starter\nbrave,not afraid,1\nriver,a stream,1",
            "ally=a friend|brave=not afraid|river=a stream",
        ),
        ("Ice cream\napple\nbread\ncheese", "Ice cream|apple|bread|cheese"),
        ("apple-苹果", "apple=苹果"),
        ("meaning,word\n7 days,week\n12 months,year", "week=7 days|year=12 months"),
        ('{"book1": [{"words": ["cat"]}], "book2": [{"words": ["hen"]}]}', "cat|hen"),
        ('[{"Word": "cat", "Meaning": "猫", "kin": [{"words": ["catty"]}]}]', "cat=猫"),
        ("cat [kæt] 猫\nhens [] 母鸡\ndog [dɒɡ] 狗", "cat=猫|hens=母鸡|dog=狗"),
        (
            '[{"book": "One", "units": [{"words": [{"word": "cat", "meaning": "猫"}]},'
            ' {"words": [{"word": "dog", "meaning": "狗"}]}]}]',
            "cat=猫|dog=狗",
        ),
        ("1. 苹果 apple\n2. 香蕉 banana\n3. 梨 pear", "apple=苹果|banana=香蕉|pear=梨"),
        ("apple–a fruit", "apple=a fruit"),
        ("apple,苹果,banana,香蕉\ncat,猫,dog,狗", "apple=苹果|banana=香蕉|cat=猫|dog=狗"),
        ("apple 苹果 banana 香蕉\ncat 猫 dog 狗", "apple=苹果|banana=香蕉|cat=猫|dog=狗"),
        ("word,meaning\nhalf,1/2\nten,10", "half=1/2|ten=10"),
        ("rug\tcarpet\nrug\tcar", "rug=carpet; car"),
        (
            "great\t[slang] good\nsay\t(1) speak (2) tell",
            "great=[slang] good|say=(1) speak (2) tell",
        ),
        ("take (good) care of 照顾", "take (good) care of=照顾"),
        ("- **vert(e)**: green", "vert(e)=green"),
        (
            "Mr. 先生\neither ... or ... 或者\nhelp sb. with sth. 帮助",
            "Mr.=先生|either ... or ...=或者|help sb. with sth.=帮助",
        ),
        ("* **of course** `claro`\n* **safe** `seguro`", "of course=claro|safe=seguro"),
        ('"acer, a, um";sharp\n"bonus, a, um";good', "acer=sharp|bonus=good"),
        (
            "dorm => a shared room",
            "dorm=a shared room",
        ),
        (
            "1,cat,chat\n2,break (verb),\n3,dog,le chien\n4,hen,la poule",
            "cat=chat|break|dog=le chien|hen=la poule",
        ),
        ("you (singular/plural)\t你\nwe\t我们", "you (singular/plural)=你|we=我们"),
        ("-cat\n-dog\n-sun", "cat|dog|sun"),
        ("☐ cat.\n☐ dog.\n☐ sun.", "cat|dog|sun"),
        ("i. cat\nii. dog\nC. sun", "cat|dog|sun"),
        ("A\nan\nto/too/two", "A|an|to/too/two"),
        ("an ad 广告\nT-shirt T恤", "an ad=广告|T-shirt=T恤"),
        ("abate (uh-BAYT) to lessen\nally (AL-eye) a friend", "abate=to lessen|ally=a friend"),
        ("use /juːs/ n. 用 /juz/ v. 用", "use=n. 用 v. 用"),
        ("cat,美 [kæt],猫\ndog,美 [dɔɡ],狗", "cat=猫|dog=狗"),
        ("Haus;house\nHund;dog\nKatze;cat", "Haus=house|Hund=dog|Katze=cat"),
        ("Monday\nTuesday", "Monday|Tuesday"),
        ("der Weg\tway\ndie Stadt\ttown", "der Weg=way|die Stadt=town"),
        ("China: 中国\nchina: 瓷器", "China=中国|china=瓷器"),
        ("isnˈt\ncanˈt", "isn't|can't"),
        ("record /ˈrekɔːd/ n. 记录 /rɪˈkɔːd/ v. 录音", "record=n. 记录 v. 录音"),
        ("word,count\nally,3\nbeta,4\ntotal,7", "ally|beta"),
        ("word,meaning\nally,a friend\nbeta,a test\ntotal,2", "ally=a friend|beta=a test"),
        ('+++\ntitle = "Unit"\ndraft = true\n+++\nally\nbeta', "ally|beta"),
    ],
)
def test_lists_as_teachers_type_them(text, expected):
    assert read_vocabulary(text) == entries(expected)


WEEKS = "".join(
    f"Week {n}\nWords with {sound}\n{words}\nTricky Words\n{tricky}\n"
    for n, sound, words, tricky in [
        (1, "ee", "tree\nseed\nfeet\nkeep", "said\nwere"),
        (2, "oa", "boat\ncoat\nroad\nsoap", "their\nonce"),
        (3, "ai", "rain\ntail\nwait\npaid", "could\nwho"),
    ]
)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("apple a red fruit", "apple=a red fruit"),
        ("one-1\ntwo-2\ncat-猫\ndog-狗\npig-猪", "one=1|two=2|cat=猫|dog=狗|pig=猪"),
        ("empire\nApollo 11\nally", "empire|Apollo 11|ally"),
        ("uno\t1\ndos\t2\ntres\t3", "uno=1|dos=2|tres=3"),
        ("cat - a pet\nsalt & pepper - spice\nto be + adj - state", "cat=a pet"),
        ("der Hund, die Hunde - dog\ndas Haus, die Häuser - house", "der Hund=dog|das Haus=house"),
        (
            "ally: friend\nExample: My ally.\nbold: brave\nExample: Be bold.",
            "ally=friend|bold=brave",
        ),
        ("---\nally: a friend\n---\ncat: a pet", "ally=a friend|cat=a pet"),
        ('{"cat": "a pet", "dog": "an animal"}\nsun: a star', "cat=a pet|dog=an animal|sun=a star"),
        ("|A|B|\n|-|-|\n|cat|猫|\n\n|B|A|\n|-|-|\n|狗|dog|", "cat=猫|dog=狗"),
        ("apple a red fruit\nriver a wide stream", "apple=a red fruit|river=a wide stream"),
        ("水\t水\tshui3\tshuǐ\twater", "水=water"),
        (WEEKS, "|".join(line for line in WEEKS.splitlines() if line.islower())),
        (
            "river\ta stream\nof water\nbridge\ta way across",
            "river=a stream of water|bridge=a way across",
        ),
    ],
)
def test_what_is_not_read_rightly_is_asked_about(text, right):
    reading = Reading(text).finished()
    assert reading.doubts or reading.entries == entries(right)


def test_captions_are_set_aside_or_marked_in_their_place():
    lines = Reading(WEEKS).finished().lines
    assert [line.term for line in lines] == WEEKS.splitlines()
    assert all(line.term.islower() != bool(line.reason or line.is_doubtful) for line in lines)


@pytest.mark.parametrize(
    ("text", "captions"),
    [
        ("short a\ncat\nhat\nmap\nshort e\nbed\nred\nhen", ["short a", "short e"]),
        ("ANIMALS\nCat\nDog\nCow\nFRUIT\nApple\nPear\nPlum", ["ANIMALS", "FRUIT"]),
        ("ice cream\ncat\nhat\nmap\nhot dog\nbed\nred\nhen", []),
    ],
)
def test_captions_that_could_be_entries_are_asked_about(text, captions):
    assert [line.term for line in Reading(text).finished().lines if line.is_doubtful] == captions


def test_several_words_after_chinese_may_be_several_cells():
    reading = Reading("猫 māo cat\n狗 gǒu dog\n你好 nǐ hǎo hello").finished()
    assert reading.doubts
    assert entries("cat=猫|dog=狗|hello=你好") in [rival.entries for rival in reading.rivals]


def test_a_heading_that_looks_like_an_entry_is_asked_about():
    lines = Reading("## abjure 放弃\nadjure 恳求\nconjure 变魔术\nperjure 作伪证").finished().lines
    assert lines[0] == ("abjure", "放弃", "", "heading", True)


def test_a_long_row_among_short_ones_keeps_all_its_words():
    words = [first + second + "word" for first in "abcdefghi" for second in "abcdefghi"]
    assert len(read_words("cat\ndog\nsun\n" + ", ".join(words) + "\npig\nhen")) == 5 + len(words)


@pytest.mark.parametrize(
    "text", ["## Week 1\ncat\ndog\n## Week 2\nsun\npig", "the\u0301\ta hot drink"]
)
def test_a_clean_list_asks_nothing_and_leaves_nothing_over(text):
    reading = Reading(text).finished()
    assert not reading.doubts and not any(line.aside for line in reading.lines)


def test_only_play_ignores_case():
    assert list(read_words("China: 中国\nchina: 瓷器\nMonday: 星期一")) == ["china", "monday"]


@pytest.mark.parametrize(
    "text",
    [
        'ally: "a \\"good\\" friend"\nbeta: a test\ncool: cold',
        "ally: 'a friend'\nbeta: 'it''s a test'",
        "- word: ally\n  meaning: a friend\n- word: beta\n  meaning: a test",
    ],
)
def test_yaml_is_refused_by_name(text):
    with pytest.raises(BadWordList, match="YAML"):
        read_vocabulary(text)


def letters(text):
    return Counter(filter(str.isalpha, normalize("NFKC", text)))


pieces = st.sampled_from(
    [
        *("ally", "Beta", "ice cream", "Unit", "word", "meaning", "a friend", "of", "总计", "盟友"),
        *("друг", "élève", "n.", "adj.", "sb.", "/ˈælaɪ/", "[slang]", "(e)", "R2D2", "a)", "[x]"),
        *("1.", "12", "____", "**", "## ", "- ", "  ", " ", " ", "\t", ",", ";", ": ", " - ", "|"),
        *("\n", "\n", "\n", "\n\n", '"', "(", ")", "/", "，", "//", "="),
    ]
)
rows = st.lists(pieces, min_size=1, max_size=6).map("".join)
edited = st.builds(
    lambda text, place, piece: text[:place] + piece + text[place:],
    st.sampled_from([text for text in TEXTS if not set(text) & set("{[")]),
    st.integers(0, 60),
    rows,
)
choices = st.builds(
    Choices,
    encoding=st.just(""),
    sheet=st.none(),
    across=st.sampled_from([None, 0, 2, 3]),
    separator=st.sampled_from(["", *SEPARATORS]),
    top=st.none() | st.integers(0, 2),
    word=st.none() | st.integers(-1, 2),
    meaning=st.none() | st.integers(-1, 2),
)


@settings(max_examples=500)
@given(st.lists(rows, max_size=8).map("\n".join) | edited, st.just(Choices()) | choices)
def test_no_letter_vanishes_without_being_shown(text, choices):
    reading = Reading(text, choices=choices)
    try:
        reading.finished()
    except BadWordList as refusal:
        if refusal.cause not in ("none", "header"):
            return  # the whole file is refused, and the user is told why
    shown = " ".join(" ".join(line[:3]) for line in reading.lines)
    assert not letters(text) - letters(shown)
