import tracemalloc
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from marker.command import read_drop
from marker.intake import BadClass, take_in
from marker.intake.files import SubmittedFile
from marker.intake.listing import programs_in
from marker.intake.names import members_in
from marker.manifest import MANIFEST, Manifest, Member
from tests.marker.classes import (
    BLACKBOARD,
    CLASSES,
    GAME,
    HELPER,
    MAIN,
    NAMES,
    REPORT,
    WORD,
    folders,
    summary,
    zipped,
)


def drop_of(files, name="class.zip", **options):
    data = files if isinstance(files, bytes) else zipped(files)
    return take_in([SubmittedFile.of(name, data)], **options)


def by_name(drop):
    return {row.submission.name: row.submission for row in drop.rows}


def rows_of(title):
    return by_name(drop_of(CLASSES[title].data, CLASSES[title].name))


@pytest.mark.parametrize("title", CLASSES)
def test_a_class_has_one_row_for_each_student(title):
    case = CLASSES[title]
    drop = drop_of(case.data, case.name)
    assert {name: summary(each) for name, each in by_name(drop).items()} == case.rows
    assert tuple(stray.name for stray in drop.unowned) == case.unowned


@pytest.mark.parametrize("title", [t for t, c in CLASSES.items() if isinstance(c.files, dict)])
def test_a_folder_gives_the_same_rows_as_its_zip(title, tmp_path):
    case = CLASSES[title]
    folder = tmp_path / case.name.removesuffix(".zip")
    ZipFile(SubmittedFile.of("", case.data).open()).extractall(folder)
    assert {name: summary(each) for name, each in by_name(read_drop(folder)).items()} == case.rows


@pytest.mark.parametrize(
    ("name", "members"),
    [
        ("2026001-张三", [("张三", "2026001")]),
        ("张三_2026001", [("张三", "2026001")]),
        ("２０２６００１张三实验报告", [("张三", "2026001")]),
        ("计科2301班-2026001-欧阳娜娜-第3次作业(1)", [("欧阳娜娜", "2026001")]),
        ("软件工程 B20260101 李四", [("李四", "B20260101")]),
        ("2026001", [("", "2026001")]),
        ("Jane_Doe_2026001_hw3", [("Jane Doe", "2026001")]),
        ("Doe, Jane", [("Doe, Jane", "")]),
        ("Anne-Marie O'Neil", [("Anne-Marie O'Neil", "")]),
        ("Jane Doe_1234567_assignsubmission_file", [("Jane Doe", "")]),
        ("doejane_LATE_1234567_9001_hangman.py", [("doejane", "")]),
        ("第3组_张三_李四", [("张三", ""), ("李四", "")]),
        ("2026001张三+2026002李四", [("张三", "2026001"), ("李四", "2026002")]),
        ("张三_李四_2026001_2026002_作业", [("张三", "2026001"), ("李四", "2026002")]),
        ("Team 3 - Ann Lee, Bob Roe", [("Ann Lee", ""), ("Bob Roe", "")]),
        ("ann & bob", [("ann", ""), ("bob", "")]),
        ("2026001-Ann_2026002-Bob", [("Ann", "2026001"), ("Bob", "2026002")]),
        ("Team 3", [("Team 3", "")]),
        ("main", [("main", "")]),
    ],
)
def test_the_members_are_read_from_a_name(name, members):
    assert list(members_in(name)) == members


def test_members_come_from_a_hand_in_a_receipt_or_the_files_inside():
    manifest = Manifest((Member("Ann", "1"), Member("Bob", "2"))).encode()
    found = by_name(drop_of(folders(["ann", "cy"]) | {f"ann/{MANIFEST}": manifest}))
    assert (found["ann"].members, found["cy"].members) == (
        (("Ann", "1"), ("Bob", "2")),
        (("cy", ""),),
    )
    jane = rows_of("Blackboard")["jdoe"]
    assert (jane.members, jane.logins) == ((("Jane Doe", ""),), ("jdoe",))
    jane = rows_of("Canvas")["doejane"]
    assert (jane.members, jane.logins) == ((("doejane", ""),), ("101",))
    team = rows_of("a team whose members each wrote a report")["第1组"]
    assert team.members == (("张三", "2026001"), ("李四", "2026002"))
    team = rows_of("Moodle, with a copy for each member of a team")["Lab-A"]
    assert team.members == (("Ann Lee", ""), ("Jean-Luc Roy", ""))
    assert rows_of("a date in every name")["cy_20261001"].members == (("cy", ""),)
    [row] = drop_of({"张三_7654321_assignsubmission_file/2026001张三.py": GAME}).rows
    assert (row.submission.members, row.submission.logins) == ((("张三", "2026001"),), ())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("doe_101_9001_main.py", "doe_101_9007_main-1.py"),
        (BLACKBOARD.format("doe", 1, "_a.py"), BLACKBOARD.format("doe", 2, "_b.py")),
        ("2026001-张三/main.py", "2026001-张三(1)/main.py"),
    ],
)
def test_the_latest_attempt_is_marked_and_the_earlier_is_kept(old, new):
    latest, [earlier] = drop_of({new: "new = 1", old: "old = 1", "z_9_9009_x.py": ""}).rows[0]
    assert ([*latest.files.values()], [*earlier.files.values()]) == (["new = 1"], ["old = 1"])


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (NAMES[:2], "gb18030"),
        (["陳志強", "張淑芬", "黃雅婷", "劉家豪"], "big5hkscs"),
        (["Иванов Иван", "Петрова Анна"], "cp866"),
        (["Jürgen Müller", "François Léger", "José Muñoz"], "cp850"),
    ],
)
def test_one_encoding_is_detected_for_all_the_names_and_can_be_overruled(names, encoding):
    data = zipped(folders(names), encoding)
    assert (set(by_name(drop_of(data))), drop_of(data).encoding) == (set(names), encoding)
    assert not set(by_name(drop_of(data, encoding="cp1252"))) & set(names)


@pytest.mark.parametrize("size", [2, 3, 10])
def test_a_few_chinese_names_are_not_taken_for_korean(size):
    for names in (NAMES[start::3][:size] for start in range(30)):
        assert drop_of(zipped(folders(names, "{} 2026.py"), "gbk")).encoding == "gb18030", names


def test_korean_names_are_read_on_request():
    names = ["김민준", "이서연"]
    assert list(by_name(drop_of(zipped(folders(names), "cp949"), encoding="cp949"))) == names


def test_reports_are_never_read_and_memory_does_not_grow_with_them(tmp_path):
    def peak(students):
        own = zipped({"main.py": GAME, "report.pdf": bytes(2**20)}, "ascii")  # not compressed
        with ZipFile(path := tmp_path / f"{students}.zip", "w") as archive:
            for n in range(students):
                archive.writestr(f"{2026000 + n}.zip", own)
        tracemalloc.start()
        assert len(read_drop(path).rows) == students
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(2)  # which loads chardet
    assert peak(40) < peak(4) + 2**20


def test_files_that_are_never_read_count_towards_no_limit():
    drop = drop_of(folders(["ann", "bob"]) | {f"ann/venv/{n}.py": "" for n in range(21_000)})
    assert [summary(each) for each in by_name(drop).values()] == ["main.py", "main.py"]
    assert drop.set_aside == [("class.zip/ann/venv/", "intake.aside.packages", 21_000)]


def test_a_zip_that_multiplies_costs_only_its_own_row():
    bomb = zipped({"a.txt": ""})
    for _ in range(4):
        bomb = zipped({f"{n}.zip": bomb for n in "abcdefghijklmnop"})
    found = by_name(drop_of({"2026001.zip": bomb, "2026002.py": GAME, "2026003.py": GAME}))
    assert [each.trouble for each in found.values()] == ["why.deep", "", ""]


NAMES_IN_PATHS = st.sampled_from(
    [
        *("ann", "bob", "1班", "2026001-张三", "2026002_李四", "src", "venv", ".git", "第1组"),
        *("main", "helper", "ann(1)", "ann_report", "dictionary", "Jo_1_assignsubmission_file"),
        *("A-Al_2_assignsubmission_file", "A-Bo_3_assignsubmission_file", "补交", "main_v2"),
        *("jo_101_9001_main", "jo_101_9002_main-1", BLACKBOARD.format("jo", 1, "_main")),
    ]
)
ENDINGS = st.sampled_from([".py", ".py", ".PY", ".txt", ".py.txt", ".docx", ".png", ".rar", ""])
TREES = st.recursive(
    st.tuples(ENDINGS, st.sampled_from([GAME, MAIN, HELPER, REPORT, "", "one\ntwo\nsix"])),
    lambda trees: st.tuples(
        st.sampled_from(["/", ".zip"]), st.dictionaries(NAMES_IN_PATHS, trees, max_size=6)
    ),
    max_leaves=25,
)


def packed(tree):
    """A tree's files by path, and the paths of all the files that are or are in those."""
    files, leaves = {}, []
    for name, (ending, content) in tree.items():
        if not isinstance(content, dict):
            files[name + ending] = "Rar!" if ending == ".rar" else content
            leaves.append(name + ending)
            continue
        inner, inner_leaves = packed(content)
        if ending == ".zip":
            files[name + ending] = zipped(inner)
        else:
            files |= {f"{name}/{path}": each for path, each in inner.items()}
        leaves += [f"{name}{ending.strip('/')}/{leaf}" for leaf in inner_leaves]
    return files, leaves


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.dictionaries(NAMES_IN_PATHS, TREES, min_size=1, max_size=6))
def test_every_file_is_in_exactly_one_row_or_is_set_aside_with_a_reason(tree):
    files, leaves = packed(tree)
    try:
        drop = drop_of(files)
    except BadClass:
        programs = [path for path in leaves if path.endswith(".py")]
        assert all("venv" in path or ".git" in path for path in programs)
        return
    places = [[row.submission, *row.earlier] for row in drop.rows]
    places += [[stray] for stray in drop.unowned]
    held = [{origin.path for each in place for origin in each.origins.values()} for place in places]
    for path in (f"class.zip/{leaf}" for leaf in leaves):
        aside = [
            each.reason
            for each in drop.set_aside
            if f"{path}/".startswith(each.path.rstrip("/") + "/")
        ]
        assert sum(path in paths for paths in held) + bool(aside) == 1, path
        assert all(aside)
    submissions = [row.submission for row in drop.rows]
    assert len(by_name(drop)) == len(submissions)
    assert all(each.members and (each.has_code or each.trouble) for each in submissions)


def rows_in_a_zip_of(files):
    return take_in([SubmittedFile.of("class.zip", zipped(files))]).rows


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("2026001-张三-v9.py", "2026001-张三-v10.py"),
        ("2026001-张三/a.py", "2026001-张三-修改版/a.py"),
        ("2026001-张三/a.py", "补交/2026001-张三/a.py"),
        ("1-8 - Jo - Oct 1, 2026 930 AM/a.py", "1-8 - Jo - Oct 1, 2026 1205 PM/a.py"),
        ("1-8 - Jo - 30 October 2026 1405/a.py", "1-8 - Jo - 2 November 2026 0910/a.py"),
        ("1-8 - Jo - 3 nov 2026 930 a. m./a.py", "1-8 - Jo - 3 nov 2026 205 p. m./a.py"),
        ("01张三.py", "01张三（最终版）.py"),
        ("1班/2026001-张三.py", "补交/2026001-张三/a.py"),
    ],
)
def test_of_two_attempts_in_one_drop_the_later_is_marked(first, later):
    files = {later: "later = 1", first: "first = 1", "2026009-王五/a.py": "other = 1"}
    [row] = [row for row in rows_in_a_zip_of(files) if "王五" not in row.submission.name]
    assert [*row.submission.files.values()] == ["later = 1"] and len(row.earlier) == 1


def test_a_teacher_is_not_the_student_who_owns_a_small_class():
    assert list(by_name(drop_of({"ann.py": GAME, "bob.py": GAME}, "王老师.zip"))) == ["ann", "bob"]


@pytest.mark.parametrize(
    ("name", "paths", "strangers"),
    [
        ("hw.zip", ["ann/main.py", "bob.docx"], ["bob.docx"]),
        ("hw.zip", ["ann/main.py", "bob/Main.java"], ["bob"]),
        ("hw_20261103.zip", ["ann.py", "bob.py"], ["ann.py", "bob.py"]),
        ("COMP10001.zip", ["ann.py", "bob.py"], ["ann.py", "bob.py"]),
        ("hw.zip", ["Monday/ann.py", "Monday/bob.py", "Friday/cy.py"], ["ann.py", "bob.py"]),
        ("hw.zip", ["2026001/2026001.py", "2026001/2026002.py", "2026003/a.py"], ["2026002.py"]),
        ("2026001.zip", ["foo.py", "bar.py", "game_20261103.py"], []),
        ("ann.zip", ["main.py", "test_main.py", "My thoughts.docx"], []),
    ],
)
def test_a_row_says_which_of_its_files_may_be_someone_elses(name, paths, strangers):
    rows = drop_of(dict.fromkeys(paths, GAME), name).rows
    notes = [note for row in rows for note in row.submission.notes]
    assert notes == [("intake.note.stranger", file) for file in strangers]


def uploaded_in_turn(*uploads):
    """What is marked of some uploads to Brightspace, a minute apart."""
    files = {
        f"1-8 - Jo - Oct 1, 2026 9{minute:02} AM/{path}": text
        for minute, upload in enumerate(uploads)
        for path, text in upload.items()
    }
    [row] = rows_in_a_zip_of(files)
    notes = {file: key.removeprefix("intake.note.") for key, file in row.submission.notes}
    return row.submission.files, notes


@pytest.mark.parametrize(
    ("uploads", "notes"),
    [
        ([{"main.py": MAIN}, {"helper.py": HELPER}], {"main.py": "kept"}),
        ([{"helper.py": HELPER}, {"main.py": MAIN}, {"a.pdf": ""}], {"helper.py": "kept"}),
        ([{"a/main.py": MAIN, "a/helper.py": ""}, {"helper.py": HELPER}], {"main.py": "kept"}),
        (
            [{"a.py": MAIN, "helper.py": ""}, {"main.py": MAIN, "helper.py": HELPER}],
            {"a.py": "left"},
        ),
        (
            [{"helper.py": HELPER}, {"a.py": GAME}, {"main.py": MAIN}],
            {"helper.py": "kept", "a.py": "left"},
        ),
        ([{"main.py": "", "helper.py": ""}, {"main.py": MAIN, "helper.py": HELPER}], {}),
    ],
)
def test_a_program_is_put_together_from_several_uploads_and_the_row_says_how(uploads, notes):
    assert uploaded_in_turn(*uploads) == ({"main.py": MAIN, "helper.py": HELPER}, notes)


def test_a_module_keeps_its_name_though_a_browser_or_another_file_has_a_longer_one():
    moodle = {"main.py": MAIN, "helper (1).py": HELPER}
    [row] = rows_in_a_zip_of({f"Jo_1_assignsubmission_file_{p}": moodle[p] for p in moodle})
    assert row.submission.files["helper.py"] == HELPER
    flat = {"test_helper": MAIN, "helper_old": "", "helper": HELPER, "main": MAIN}
    [row] = rows_in_a_zip_of({f"2026001_{stem}.py": flat[stem] for stem in flat})
    assert row.submission.files["helper.py"] == HELPER


@pytest.mark.parametrize("times", [("30 okt", "2 nov"), ("30 sep", "1 okt")])
def test_times_that_cannot_be_read_are_not_trusted_in_silence(times):
    [row] = rows_in_a_zip_of(folders(f"1-8 - Jo - {day} 2026 0910" for day in times))
    assert [note.key for note in row.submission.notes] == ["intake.note.order"]


@pytest.mark.parametrize(
    "name", ["2026001_张三_20261012", "2026001-张 三", "张三_金融学院_2026001-高级版"]
)
def test_a_date_or_a_topic_is_no_member(name):
    assert members_in(name) == (("张三", "2026001"),)


def test_a_hand_in_that_was_unpacked_into_a_class_takes_nobody_elses_work():
    files = {"hand-in.json": '{"members": []}', "main.py": "", "2026003-王五/main.py": "a = 1"}
    names = [
        row.submission.name for row in rows_in_a_zip_of(files | {"2026004-赵六/main.py": "b = 1"})
    ]
    assert names == ["2026003-王五", "2026004-赵六", "main"]


def test_imports_and_constants_under_headings_of_their_own_are_part_of_a_listing():
    lines = [
        "1. 导入模块",
        "import random",
        "2. 常量",
        "MOST = 5",
        "3. 主程序",
        "input(random.random())",
    ]
    assert programs_in(lines) == {"main.py": "import random\nMOST = 5\ninput(random.random())\n"}


def test_a_listing_that_is_indented_with_words_ruler_is_read():
    def paragraph(line):
        left = 105 * (len(line) - len(line.lstrip()))
        style = f'<w:pPr><w:ind w:left="{left}"/></w:pPr>'
        return f"<w:p>{style}<w:r><w:t>{line.strip()}</w:t></w:r></w:p>"

    body = "".join(map(paragraph, GAME.splitlines()))
    document = zipped({"word/document.xml": f'<w:document xmlns:w="{WORD}">{body}</w:document>'})
    [row] = rows_in_a_zip_of({"2026001-张三.docx": document})
    assert row.submission.files == {"main.py": GAME}
