"""From marks to a grade book: the CSV, each platform's roster, the matching, and the record."""

import csv
import json
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.text import sentence
from marker.manifest import Member
from marker.steps import STEPS
from marker.submissions import Submission
from tests.engine.reader.files import SPACE, workbook, zipped
from tests.ui.memory_store import Tab, now
from ui.model.grade_book.layout import NONE
from ui.model.grade_book.marks import mark_sheet
from ui.model.grade_book.matching import NOBODY, student_ids
from ui.model.grade_book.roster import GradeBook, Roster, new_roster
from ui.model.grade_book.sheets import BadRoster, read_file
from ui.model.marking import Column, Paper, Scheme
from ui.model.tables import csv_text
from ui.platform.phrase import Phrase
from ui.storage import backup
from ui.storage.kinds import ROSTER

SCHEME = Scheme()


def paper(*members, passes=12, logins=(), name="", code="pass"):
    """Each member is a name, or a name and a number with a slash between."""
    team = tuple(Member(*f"{each}/".split("/")[:2]) for each in members)
    own = Submission(name or members[0], {"main.py": code}, [], members=team, logins=logins)
    return Paper(own, overruled={s: "pass" if i < passes else "fail" for i, s in enumerate(STEPS)})


def book_of(data, papers, answers=None, **choices):
    roster = new_roster("class.csv", data.encode() if isinstance(data, str) else data)
    roster = roster._replace(answers=answers or {}, choices=choices)
    return GradeBook(roster, [each.submission for each in papers])


def marks_in(book, papers, scheme=SCHEME, **options):
    return book.marks({each.name: each for each in papers}, scheme, **options)


def filled(data, papers, scheme=SCHEME, **choices):
    book = book_of(data, papers, **choices)
    return book.filled(marks_in(book, papers, scheme), scheme)


def names(students):
    return [each.name for each in students]


# The CSV


def test_each_member_gets_a_row_with_the_teams_mark_and_what_is_still_to_do():
    scheme = Scheme(columns=(Column("a", "=Report", 5), Column("b", "Talk", 3)))
    team = paper("张三/007", "=cmd/008", name="Team 1")._replace(given={"a": 4.5}, comment="-good")
    unmarked = Paper(Submission("late", {}, []))
    done = paper("Ann")._replace(given={"a": 0, "b": 3})
    rows = list(mark_sheet([team, unmarked, done, done._replace(needs_second_look=True)], scheme))
    text = csv_text(rows, lambda p: p.key if p.values else sentence(p.key, {}))
    headings, first, second, late, ann, _ = csv.reader(StringIO(text[1:]))

    assert headings[:8] == [
        *("Name", "Student number", "Submission", "Score", "Out of", "Still to do"),
        *("'=Report", "Talk"),
    ]
    assert first[:5] + first[6:8] == ["张三", "007", "Team 1", "16.5", "20", "4.5", ""]
    assert second == ["'=cmd", "008", *first[2:]] and first[-2] == "'-good"
    assert (late[3], ann[3], ann[5], ann[6]) == ("", "15", "", "0")
    assert [row[5] and row[5].values["parts"] for row in (rows[1], rows[5])] == [
        [Phrase("roster.to.do.columns", names=["Talk"])],
        [Phrase("roster.to.do.look")],
    ]


# Each platform's roster

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (51),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,100.00,(read only)
"Doe, Jane",101,0042,jdoe,CS1,80.00,80
"Doe, Jane",102,0043,jdoe2,CS1,,0
"Núñez, José",103,0044,jn,CS1,101,99
"Roe, Rick",104,0045,rroe,CS1,,0
"Student, Test",999,,a1b2c3,CS1,,0
"""
ON_CANVAS = [paper("doejane", logins=("102",), passes=7), paper("nezjos", logins=("103",))]


def test_canvas_is_matched_by_its_own_ids_and_gets_a_column_with_points_possible():
    book = book_of(CANVAS, ON_CANVAS)
    assert [each.number for each in book.matching.missing] == ["0042", "0045"]
    ends = ["Evil Hangman", "", "12", "", "7", "12", "", ""]
    expected = [f"{line},{end}\n" for line, end in zip(CANVAS.splitlines(), ends, strict=True)]
    assert filled(CANVAS, ON_CANVAS).decode() == "".join(expected)


def test_an_existing_column_keeps_the_other_students_marks_and_can_be_scaled():
    book = book_of(CANVAS, ON_CANVAS, marks=5)
    assert (book.out_of, book.count_replaced(marks_in(book, ON_CANVAS))) == (100, 1)
    expected = CANVAS.replace("jdoe2,CS1,", "jdoe2,CS1,58.33").replace("CS1,101", "CS1,100")
    assert filled(CANVAS, ON_CANVAS, marks=5, is_scaled=1).decode() == expected
    assert book_of(CANVAS, ON_CANVAS, marks=1).column == NONE


def test_moodles_export_has_names_in_two_columns_and_may_have_decimal_commas():
    text = "Vorname;Nachname;ID-Nummer;Test\r\nJane Marie;Doe;1;7,50\r\nZoë;O'Brien;2;-\r\n"
    papers = [paper("Jane Marie Doe", passes=1), paper("zoe obrien", passes=0)]
    halves = Scheme(points=dict.fromkeys(STEPS, 0.5))
    lines = filled(text.encode("utf-8-sig"), papers, halves).decode().split("\r\n")
    assert lines == [
        "\ufeffVorname;Nachname;ID-Nummer;Test;Evil Hangman",
        *("Jane Marie;Doe;1;7,50;0,5", "Zoë;O'Brien;2;-;0", ""),
    ]


def test_moodles_worksheet_gets_the_marks_in_its_own_column():
    text = (
        "Identifier,Full name,Email address,Grade,Maximum Grade,Feedback comments\n"
        'Participant 7,Jane Doe,jd@example.edu,,20.00,"Two\nlines"\n'
    )
    assert book_of(text, []).out_of == 20
    assert filled(text, [paper("Jane Doe")]).decode() == text.replace(",,", ",12,")


def test_blackboards_file_stays_in_utf_16_with_tabs_and_quotes():
    text = (
        '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Hangman [Total Pts: 12] |7"\r\n'
        '"Doe"\t"Jane"\t"jdoe"\t"007"\t""\r\n'
        '"Roe_PreviewUser"\t"Rick"\t"rr_previewuser"\t""\t""\r\n'
    )
    data, papers = text.encode("utf-16"), [paper("jdoe", logins=("jdoe",))]
    assert names(book_of(data, papers).students) == ["Jane Doe"]
    assert filled(data, papers) == text.replace('"007"\t""', '"007"\t"12"').encode("utf-16")


def test_a_chinese_csv_has_titles_gbk_and_numbers_that_lost_their_zeros():
    text = (
        "程序设计基础成绩登记表\r\n教师姓名,王老师\r\n\r\n序号,学号,姓名,班级\r\n"
        "1,2,张\u3000三,一班\r\n2,1,李四,一班\r\n3,3,欧阳修,一班\r\n,,平均分,\r\n"
    )
    papers = [paper("张三/0002", "李四/0001", passes=9)]
    assert names(book_of(text.encode("gbk"), papers).matching.missing) == ["欧阳修"]
    lines = filled(text.encode("gbk"), papers).decode("gbk").split("\r\n")
    assert lines[:3] == text.split("\r\n")[:3]
    assert [line.split(",")[4] for line in lines[3:-1]] == ["Evil Hangman", "9", "9", "", ""]


def test_a_workbook_comes_back_with_only_its_classes_sheets_changed():
    headings = ("学生姓名", "学号/工号", "班级")
    data = workbook(
        说明=[("请勿修改表头",)],
        一班=[(), ("成绩统计",), headings, ("张三", "007", "一班"), ("李四", "2.026001E6")],
        二班=[(), ("成绩统计",), headings, ("王五", 9, "二班"), ("赵六", 10, "二班")],
        副本=[(), ("成绩统计",), headings, ("张三", "007", "一班")],
    )
    papers = [paper("张三/007"), paper("李四/2026001", passes=3), paper("王五/009", passes=0)]
    result = filled(data, papers)
    one, two = (sheet.rows[1:] for sheet in read_file(result).sheets[1:3])
    assert one == [
        [*headings, "Evil Hangman"],
        *(["张三", "007", "一班", "12"], ["李四", "2.026001E6", "", "3"]),
    ]
    assert two[1:] == [["王五", "9", "二班", "0"], ["赵六", "10", "二班"]]
    old, new = ZipFile(BytesIO(data)), ZipFile(BytesIO(result))
    assert sum(old.read(name) != new.read(name) for name in old.namelist()) == 2


def test_a_sheet_keeps_its_namespaces_styles_and_formulas():
    def row(n, name, rest):
        return f'<row r="{n}"><c r="A{n}" t="inlineStr"><is><t>{name}</t></is></c>{rest}</row>'

    rows = row(2, "Name", "") + row(5, "Ann", '<c r="B5" s="3"/><c r="D5"><f>1+1</f><v>2</v></c>')
    xml = f'<worksheet {SPACE} xmlns:x="x"><dimension ref="A2:D5"/><sheetData>{rows}</sheetData>'
    data = zipped(**{"xl/worksheets/sheet1.xml": f"{xml}</worksheet>"})

    def sheet(column):
        result = filled(data, [paper("Ann")], marks=column)
        return ZipFile(BytesIO(result)).read("xl/worksheets/sheet1.xml").decode()

    assert '<c r="B5" s="3" t="n"><v>12</v></c>' in sheet(1) and 'xmlns:x="x"' in sheet(1)
    assert '<c r="C5" t="n"><v>12</v></c><c r="D5">' in sheet(2)
    assert 'ref="A2:E5"' in sheet(NONE)
    with pytest.raises(BadRoster, match="formulas"):
        sheet(3)


@pytest.mark.parametrize(
    "text",
    [
        "Kurs 7\nLp.,Opiekun,Imię,Nazwisko,Album\n1,Ed Poe,Jane,Doe,5001\n2,Ed Poe,Al,Roe,5002",
        "Jane,Doe,5001\nMark,Roe,5002",
        "Who,Code,Role\nJane Doe,5001,Student\nAl Roe,5002,Student",
        "Doe, Jane;5001\nRoe, Al;5002",
        "sep=;\nName;ID;Code\nJane Doe;1;5001\nAl Roe;2;5002",
    ],
)
def test_the_submissions_show_which_columns_hold_names_and_numbers(text):
    matching = book_of(text, [paper("Jane Doe/5001")]).matching
    assert [each.number for each in (*matching.matched, *matching.missing)] == ["5001", "5002"]


def test_the_teacher_can_correct_the_columns_and_the_encoding():
    text = "Name,Pupil\nEd Poe,Łucja\n".encode("cp1250")
    roster = new_roster("a.csv", text).in_encoding("cp1250")
    assert names(GradeBook(roster, []).students) == ["Ed Poe"]
    assert names(GradeBook(roster.choosing("name", 1), []).students) == ["Łucja"]
    with pytest.raises(BadRoster, match="encoding"):
        roster.in_encoding("utf-8")


BAD_FILES = {
    "empty": b" \n",
    "large": b"a,b\n" * 5001,
    "damaged": b'Name,ID\n"Ann,1\nBob,2\n',
    "format": b"<html><table><tr><td>Ann</td></tr></table></html>",
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(BadRoster, match=f"roster.bad.{cause}"):
        new_roster("a.csv", BAD_FILES[cause])


# Matching

CLASS = (
    "Name,Student number,Login\n王伟,1,a\n王伟,2,b\n张三,3,c\nJohn Smith,4,d\nAnn Mary Lee,5,e\n"
)


@pytest.mark.parametrize(
    ("own", "doubt", "numbers"),
    [
        (paper("王伟"), "namesakes", "12"),
        (paper("张三/9"), "number", "3"),
        (paper("张三/4"), "name", "43"),
        (paper("李四/3"), "name", "3"),
        (paper("张三", logins=("d",)), "login", "43"),
        (paper("张三", logins=("z",)), "login", "3"),
        (paper("Jon Smith"), "spelling", "4"),
        (paper("Ann Lee"), "spelling", "5"),
        (paper("张山"), "spelling", "3"),
    ],
)
def test_a_doubtful_match_gives_no_mark_until_the_teacher_answers(own, doubt, numbers):
    book = book_of(CLASS, [own])
    [question] = book.matching.doubts
    assert (question.doubt, [each.number for each in question.candidates]) == (doubt, [*numbers])
    assert marks_in(book, [own]) == {} and len(book.matching.missing) == 5 - len(numbers)

    student = question.candidates[-1]
    answers = {question.author.id: student_ids(book.students)[student]}
    assert marks_in(book_of(CLASS, [own], answers), [own]) == {student: 12}
    refused = book_of(CLASS, [own], {question.author.id: NOBODY}).matching
    assert (refused.strangers, len(refused.missing)) == ([question.author], 5)
    resubmitted = own._replace(submission=own.submission._replace(files={"main.py": "other"}))
    assert marks_in(book_of(CLASS, [resubmitted], answers), [resubmitted]) == {student: 12}


@pytest.mark.parametrize(
    ("member", "number"),
    [("王伟/2", "2"), ("/003", "3"), ("张三 作业/3", "3"), ("smithjohn", "4"), ("e", "5")],
)
def test_evidence_that_agrees_needs_no_question(member, number):
    assert [each.number for each in book_of(CLASS, [paper(member)]).matching.matched] == [number]


def test_a_student_in_two_submissions_waits_but_the_rest_of_the_team_does_not():
    papers = [paper("张三", passes=2), paper("John Smith", "张三/3", name="team"), paper("Xi Wu")]
    book = book_of(CLASS, papers)
    [question] = book.matching.doubles
    assert names(marks_in(book, papers)) == ["John Smith"]
    assert [each.member.name for each in book.matching.strangers] == ["Xi Wu"]
    assert marks_in(book_of(CLASS, papers, {question.id: "张三"}), papers)[question.student] == 2


def test_an_incomplete_total_is_held_back_unless_the_teacher_asks_for_it():
    papers = [
        paper("张三").overruling("win", ""),
        paper("John Smith")._replace(needs_second_look=True),
        paper("Ann Mary Lee")._replace(overruled={}),
    ]
    book = book_of(CLASS, papers)
    assert marks_in(book, papers) == {}
    assert list(marks_in(book, papers, with_incomplete=True).values()) == [11, 12]


MEMBERS = st.builds(
    "{}/{}".format,
    st.sampled_from(["王伟", "张三", "张山", "John Smith", "Lee", "Xi", ""]),
    st.sampled_from(["", "1", "2", "3", "4", "9"]),
)


@given(st.lists(st.lists(MEMBERS, min_size=1, max_size=3), max_size=5))
def test_every_student_is_matched_asked_about_or_missing(teams):
    book = book_of(CLASS, [paper(*team, name=f"team {i}") for i, team in enumerate(teams)])
    matching = book.matching
    settled = [*matching.matched, *(each.student for each in matching.doubles), *matching.missing]
    asked_about = {each for doubt in matching.doubts for each in doubt.candidates}
    assert len(settled) == len(set(settled)) and not asked_about & set(matching.missing)
    assert {*settled, *asked_about} == set(book.students) and len(book.students) == 5


# The record

VERSION_1 = """{"version": 1, "name": "a.csv", "data": "TmFtZQpBbm4KQm9iCg==", "encoding": "cp1252",
"choices": {"name": 0}, "answers": {}, "submissions": []}"""


def test_a_stored_roster_gives_no_marks_to_the_next_class_until_the_teacher_says_so():
    record = ROSTER.decode(VERSION_1)
    this, next_one = ([paper(n, code=code).submission for n in ("Ann", "Bob")] for code in "12")
    roster = Roster(*(record[field] for field in Roster._fields)).for_class(this)
    late = paper("Cy").submission
    assert len(GradeBook(roster, [*this, late]).matching.matched) == 2
    other = GradeBook(roster, next_one)
    assert other.is_another_class and other.matching.matched == {}
    assert len(GradeBook(roster.for_class(next_one), next_one).matching.matched) == 2


def test_a_backup_without_the_class_has_no_roster():
    tab = Tab()
    tab.database.texts |= {"roster": VERSION_1, "roster.unreadable.1": json.dumps("Ann")}
    assert len(now(backup.export(tab, with_class=True))[0].records) == 2
    assert now(backup.export(tab, with_class=False))[0].records == {}
