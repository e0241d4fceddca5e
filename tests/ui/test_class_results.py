"""Every pasted code is read or reported, and nobody is accused by chance."""

import textwrap
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.awaiting import run
from tests.ui import pupils
from tests.ui.lessons import VOCABULARY
from tests.ui.pupils import played
from ui.model.lesson.attempt import SEEDS
from ui.model.lesson.codes import SHORT_SEEDS, Code, Damaged, code_of, codes_in
from ui.model.lesson.plan import read_lesson
from ui.model.lesson.results import Student, by_lesson, hardest_first, note_on, spreadsheet
from ui.model.link import short_query
from ui.platform.phrase import Phrase
from ui.work import code_checker
from ui.work.code_checker import CodeChecker

ENTRIES = "cat\t猫\ncow\t牛\nfrog\t青蛙\nhorse\t马\nrabbit\t兔子"
UNIT = {"lesson": "words", "title": "Unit 3", "clue": "start", "entries": ENTRIES}
LESSON = read_lesson(UNIT)
RELEASED = "EH1-442efb-1of3-0ejuH18c4-037cKQh4nKFEJnhckLuWpoSfIOH-e421"


def code(name, link=UNIT, pupil=pupils.careless):
    rng = Random(name)
    return code_of(played(read_lesson(link), rng.randrange(SEEDS), pupil, rng), name)


def check(text, *known):
    async def on_progress(count, total):
        assert 1 <= count <= total

    links = {read_lesson(link).id: short_query(link) for link in known}
    return run(CodeChecker(links.get).check(text, "", on_progress))


def names(students):
    return [student.name for student in students]


def wrapped(text, width, between="\n"):
    return between.join(text[at : at + width] for at in range(0, len(text), width))


def among_good_codes(text):
    return list(codes_in(f"Ann {code('Ann')}\nBob: {text}\nCy {code('Cy')} bye"))


# Reading

HARMLESS = {
    **{f"U+{ord(d):04X}": lambda c, d=d: c.replace("-", d) for d in "–—−‐‑‒―﹣－"},
    **{
        f"{gap!a} after EH1": lambda c, gap=gap: c.replace("EH1", "EH1" + gap)
        for gap in ["\n", "\r\n", " ", "\u200b", "\u2060", "\ufeff", "\xad", "\xa0", "\u2028"]
    },
    "zero-width spaces throughout": "\u200b".join,
    "full width": lambda c: "".join(chr(ord(char) + 0xFEE0) for char in c),
    "Eh1": lambda c: c.replace("EH1", "Eh1"),
    "eh1": lambda c: c.replace("EH1", "eh1"),
    "no EH1": lambda c: c.removeprefix("EH1-"),
    "spaced dashes": lambda c: c.replace("-", " – "),
    "doubled dashes": lambda c: c.replace("-", "——"),
    "escaped dashes": lambda c: c.replace("-", "\\-"),
    "quoted twice": lambda c: wrapped(c, 20, "\r\n> > "),
    "quoted with a bar": lambda c: wrapped(c, 20, "\n| "),
    "quoted in HTML": lambda c: wrapped(c, 20, "<br>\n&gt;&nbsp;"),
    "quoted-printable": lambda c: wrapped(c, 20, "=\n"),
    "quoted in a chat": lambda c: f"「Bob：{c}」\n- - - - - - -\n收到",
    "bold": lambda c: f"**{c}**",
    "joined to words": lambda c: f"mine{c}done",
    "before a list": lambda c: f"{c}\n- face to face",
}


@pytest.mark.parametrize("kind", HARMLESS)
@pytest.mark.parametrize("whole", [code("Bob"), RELEASED], ids=["long seed", "released"])
def test_a_code_is_read_whatever_mail_or_chat_has_done_to_it(whole, kind):
    found = among_good_codes(HARMLESS[kind](whole))
    assert found == among_good_codes(whole) and [type(each) for each in found] == [Code] * 3


def test_a_code_may_be_wrapped_at_any_width():
    for width in range(1, len(whole := code("Bob"))):
        assert list(codes_in(wrapped(whole, width, "\n> "))) == list(codes_in(whole))


@pytest.mark.parametrize("recase", [str.lower, str.upper])
def test_a_code_that_has_lost_its_case_is_reported_as_such(recase):
    ann, bob, cy = among_good_codes(text := recase(code("Bob")))
    assert (ann.name, bob, cy.name) == ("Ann", Damaged(2, f"Bob: {text[:16]}", True), "Cy")


@pytest.mark.parametrize("whole", [code("Bob"), RELEASED], ids=["long seed", "released"])
def test_a_code_that_is_cut_off_is_reported_once(whole):
    ends = [whole[:length] for length in range(len("EH1"), len(whole))]
    starts = [whole[-length:] for length in range(20, len(whole) - len("EH1-"))]
    middles = [whole[:at] + whole[at + 3 :] for at in range(17, len(whole) - 3)]
    for piece in *ends, *starts, *middles, *(wrapped(each, 30) for each in middles):
        found = among_good_codes(piece)
        assert [type(each) for each in found] == [Code, Damaged, Code], piece
        assert found[1].line == 2


def test_chat_and_links_are_not_taken_for_codes():
    chat = "Send the EH1 code by 2026-09-01. The h1-tag, eh? 3 of 5 - 138-0013-8000\n"
    chat += "123e4567-e89b-12d3-a456-426614174000 " + short_query(UNIT)
    assert list(codes_in(chat)) == []


def test_a_released_code_is_written_as_it_was():
    link = {"lesson": "words", "title": "Unit 3", "entries": "cat\t猫\ncow\t牛\nice cream"}
    [student] = check(RELEASED, link).students
    assert (student.attempt.seed, code_of(student.attempt, student.name)) == (3, RELEASED)


@given(st.lists(st.tuples(st.sampled_from(["Ann", "Bob", "李明"]), st.integers(4, 120))))
def test_the_counts_add_up_to_the_codes_pasted(pieces):
    checked = check("\n".join(f"{name} {code(name)[:length]}" for name, length in pieces), UNIT)
    assert len(checked.students) + checked.repeats + checked.unread == len(pieces)
    assert len(checked.faults) == checked.unread


def test_codes_over_the_limit_are_counted(monkeypatch):
    monkeypatch.setattr(code_checker, "MOST_CODES", 2)
    checked = check(" ".join(map(code, "ABC")), UNIT)
    assert (names(checked.students), checked.unread) == (["A", "B"], 1)
    assert checked.faults == [Phrase("results.too.many", most="2")]


# The lesson's link

LONG_UNIT = UNIT | {"entries": "\n".join(f"{t}\t{m}" for t, m in VOCABULARY.items())}
LEVELS = {"lesson": "levels", "first": "1", "last": "1", "title": "第三单元，周五交 no. 2."}


@pytest.mark.parametrize("link", [LONG_UNIT, LEVELS], ids=["packed", "plain"])
@pytest.mark.parametrize("width", [76, 72, 33, 9999])
@pytest.mark.parametrize("around", ["{}\n", "Ok?\n<{}>\n", "链接：{}。", "{}\nThanks\n", "({}) "])
def test_a_wrapped_link_is_read(link, width, around):
    address = f"https://example.org/evil-hangman/?{short_query(link)}"
    text = around.format(wrapped(address, width)) + code("Ann", link, pupils.at_random)
    for pasted in text, textwrap.indent(text, "> "):
        checked = check(pasted)
        assert (names(checked.students), checked.faults) == (["Ann"], [])
        assert checked.students[0].attempt.lesson == read_lesson(link)


def test_a_link_that_is_cut_off_is_reported_with_the_codes_that_need_it():
    checked = check(f"{code('Ann')}\nhttps://example.org/?{short_query(UNIT)[:-9]}")
    unknown, cut = Phrase("results.unknown", names=["Ann"]), Phrase("results.bad.link", line="2")
    assert (checked.unread, checked.faults) == (1, [unknown, cut])


# Corrections

RETITLED, REWORDED = UNIT | {"title": "Unit 4"}, UNIT | {"entries": ENTRIES.replace("牛", "奶牛")}
OTHER = UNIT | {"entries": ENTRIES.replace("horse", "sheep")}


@pytest.mark.parametrize("corrected", [RETITLED, REWORDED])
def test_codes_from_before_and_after_a_correction_are_one_class(corrected):
    text = "\n".join([*map(code, "ACE"), code("B", corrected), code("D", corrected)])
    links = "".join(f"\nhttps://example.org/?{short_query(link)}" for link in (UNIT, corrected))
    for checked in check(text, UNIT, corrected), check(text + links):
        [group] = by_lesson(checked.students)
        assert [(each.name, note_on(each, group)) for each in group] == [(n, "") for n in "ABCDE"]


def test_the_corrected_link_alone_is_enough_for_moves_that_spell_its_words():
    text = " ".join(
        [code("A"), code("B", OTHER, pupils.flawless), code("C", pupil=pupils.HABITS[2])]
    )
    checked = check(f"{text} https://example.org/?{short_query(RETITLED)}")
    [student] = checked.students
    assert (student.name, note_on(student, [student])) == ("A", Phrase("results.other.version"))
    assert checked.faults == [Phrase("results.unknown", names=["B", "C"])]


def test_different_lessons_are_all_in_the_spreadsheet_each_with_its_own_columns():
    other = OTHER | {"title": "Farm"}
    text = " ".join([code("A", pupil=pupils.flawless), code("B", other, pupils.flawless)])
    header, a, b = spreadsheet(by_lesson(check(text, UNIT, other).students))
    assert (header[9], header[14], header[16]) == ("horse", "sheep", Phrase("results.lesson"))
    assert a == ["A", 5, 5, 100, 0, "", *[1] * 5, *[None] * 5, "Unit 3"]
    assert b == ["B", 5, 5, 100, 0, "", *[None] * 5, *[1] * 5, "Farm"]


def test_the_hardest_are_only_words_that_someone_missed():
    ann, bob = (
        Student("", 0, played(LESSON, 1, pupil, Random(1)))
        for pupil in (pupils.careless, pupils.half_learned)
    )
    assert any(outcome.misses for outcome in ann.attempt.outcomes) and hardest_first([ann]) == []
    hardest = hardest_first([ann, bob])
    assert sorted((each.place, each.missed_by) for each in hardest) == [(3, 1), (4, 1)]


# Copies

STEADY = [pupils.flawless] * 8 + [*pupils.HABITS, pupils.clever, pupils.half_learned]
ERRATIC = [pupils.careless, pupils.careless, pupils.at_random]


def student(name, attempt):
    return Student(name, attempt.found, attempt)


def simulated_class(rng, seeds):
    """Forty pupils who each play alone. Half make no mistake, and many of the rest have a habit."""
    group = []
    for number in range(40):
        seed, pupil = rng.randrange(seeds), rng.choice(STEADY + ERRATIC)
        group.append(student(f"pupil {number}", played(LESSON, seed, pupil, rng)))
    return group


def accused(group):
    return [each.name for each in group if note_on(each, group)]


@pytest.mark.slow
@pytest.mark.parametrize(("seeds", "alike"), [(SEEDS, range(1)), (SHORT_SEEDS, range(5, 200))])
def test_in_200_classes_nobody_is_accused_by_chance(seeds, alike):
    rng = Random(1)
    classes = [simulated_class(rng, seeds) for _ in range(200)]
    plays = [{(each.attempt.seed, each.attempt.moves) for each in group} for group in classes]
    assert sum(len(different) < 40 for different in plays) in alike
    assert [name for group in classes for name in accused(group)] == []


def test_nobody_is_accused_for_a_habit_even_if_the_whole_class_has_one_seed():
    for seed in range(20):
        group = [student(str(n), played(LESSON, seed, p)) for n, p in enumerate(STEADY[7:] * 2)]
        assert accused(group) == []


def test_with_a_long_seed_even_a_flawless_copy_is_noticed_but_not_a_name_typed_again():
    attempt = played(LESSON, SHORT_SEEDS)
    text = " ".join(code_of(attempt, name) for name in ("Ann Lee", "Bob", "ann  lee"))
    ann, bob, again = check(text, UNIT).students
    assert note_on(bob, [ann, bob]) == Phrase("results.same", name="Ann Lee")
    assert note_on(ann, [ann, again]) == Phrase("results.several")


@pytest.mark.parametrize("pupil", [pupils.careless, pupils.at_random])
def test_with_a_short_seed_a_copy_is_noticed_by_its_mistakes(pupil):
    rng = Random(2)
    group, noticed = simulated_class(rng, SHORT_SEEDS), 0
    for _ in range(100):
        attempt = played(LESSON, rng.randrange(SHORT_SEEDS), pupil, rng)
        noticed += accused([*group, student("A", attempt), student("B", attempt)]) == ["A", "B"]
    assert noticed >= 60  # the rest have too few mistakes to tell
