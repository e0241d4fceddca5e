"""Classes as platforms and students pack them, each with the rows that it should give.

The same drops are taken in on CPython and in the page.
"""

import struct
import zlib
from io import BytesIO
from typing import NamedTuple
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

GAME = 'def play():\n    while input("Letter: ") != "q":\n        print("No")\n\n\nplay()\n'
MAIN = "import helper\n\nhelper.play()\n"
HELPER = GAME.removesuffix("\n\nplay()\n")
PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
NAMES = [
    surname + given
    for surname in "马王李张刘陈杨黄"
    for given in ("超", "伟", "芳", "志强", "秀英")
]


class Member(ZipInfo):
    """A zip's member whose name is written in an encoding, without the flag for UTF-8."""

    def __init__(self, name, encoding, has_unicode_path=False):
        super().__init__(name)
        self.raw = name.encode(encoding, "replace")
        if has_unicode_path:
            field = struct.pack("<BL", 1, zlib.crc32(self.raw)) + name.encode()
            self.extra = struct.pack("<HH", 0x7075, len(field)) + field

    def _encodeFilenameFlags(self):  # noqa: N802
        return self.raw, self.flag_bits


def zipped(files, encoding="", has_unicode_path=False):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            member = Member(name, encoding, has_unicode_path) if encoding else name
            archive.writestr(member, content)
    return data.getvalue()


def locked(files):
    data = bytearray(zipped(files))
    data[data.index(b"PK\1\2") + 8] |= 1
    return bytes(data)


def nested(depth):
    return zipped({"more.zip": nested(depth - 1)} if depth > 1 else {"main.py": GAME})


def paragraphs(text, properties=""):
    lines = (escape(line).replace("\t", "</w:t><w:tab/><w:t>") for line in text.splitlines())
    return "".join(f"<w:p>{properties}<w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines)


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraphs(cell or ' ')}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def docx(*parts):
    body = "".join(part if part.startswith("<w:") else paragraphs(part) for part in parts)
    xml = f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": xml})


def numbered(code, form="{:>3}  {}"):
    return "\n".join(form.format(*pair) for pair in enumerate(code.splitlines(), 1))


REPORT = docx("实验报告", "We kept the largest family (see below).")


class Case(NamedTuple):
    """`rows` has each row's paths, or else the trouble for which it has no code."""

    files: dict | bytes
    rows: dict
    name: str = "class.zip"
    unowned: tuple = ()

    @property
    def data(self):
        return self.files if isinstance(self.files, bytes) else zipped(self.files)


def folders(names, form="{}/main.py"):
    return {form.format(name): GAME for name in names}


def mains(names):
    return dict.fromkeys(names, "main.py")


BLACKBOARD = "Evil_Hangman_{}_attempt_2026-10-0{}-12-00-00{}"
CLASSES = {
    "flat, by student number": Case(
        {
            "2023001_张三_hangman.py": MAIN,
            "2023001_张三_helper.py": HELPER,
            "2023001_张三_实验报告.docx": REPORT,
            "2023002_李四_上吊人.py": GAME,
            "李四报告.pdf": "%PDF",
            "作业要求.docx": REPORT,
        },
        {
            "2023001_张三": "2023001_张三_hangman.py helper.py 2023001_张三_实验报告.docx",
            "2023002_李四": "2023002_李四_上吊人.py 李四报告.pdf",
        },
        unowned=("class.zip/作业要求.docx",),
    ),
    "flat, by name": Case(
        {"ann_main.py": MAIN, "ann_helper.py": HELPER, "ann_thoughts.pdf": "", "bob.py": GAME},
        {"ann": "ann_main.py helper.py ann_thoughts.pdf", "bob": "bob.py"},
    ),
    "flat, with the name last": Case(
        {"main - Ann Lee.py": MAIN, "helper - Ann Lee.py": HELPER, "game - Bob Roe.py": GAME},
        {"Ann Lee": "helper.py main - Ann Lee.py", "game - Bob Roe": "game - Bob Roe.py"},
    ),
    "flat, with full names": Case(
        {"Ann Lee - main.py": GAME, "Ann Lee - Reflection.pdf": "", "Bob Roe.py": GAME},
        {"Ann Lee": "Ann Lee - main.py Ann Lee - Reflection.pdf", "Bob Roe": "Bob Roe.py"},
    ),
    "a student's name before each file in their own folder": Case(
        {"ann/ann_main.py": MAIN, "ann/ann_helper.py": HELPER, "bob/main.py": GAME},
        {"ann": "ann_main.py helper.py", "bob": "main.py"},
    ),
    "Canvas": Case(
        {
            "doejane_101_9001_hangman-1.py": MAIN,
            "doejane_101_9002_helper-1.py": HELPER,
            "roerich_LATE_102_9003_work.zip": zipped({"main.py": GAME}),
            "roerich_LATE_102_9004_report.docx": REPORT,
            "roerich_103_9005_main-3f2a9c1e-77aa-4b1c-9d0e-0123456789ab.py": GAME,
        },
        {
            "doejane": "hangman.py helper.py",
            "roerich (102)": "main.py report.docx",
            "roerich (103)": "main.py",
        },
        "submissions.zip",
    ),
    "Moodle, flat": Case(
        {
            "Jane Doe_123_assignsubmission_file_main.py": MAIN,
            "Jane Doe_123_assignsubmission_file_helper.py": HELPER,
            "张三_124_assignsubmission_file_main.py": GAME,
        },
        {"Jane Doe": "helper.py main.py", "张三": "main.py"},
    ),
    "Moodle, with online text": Case(
        {
            "Jane Doe_123_assignsubmission_file/main.py": GAME,
            "Jane Doe_123_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry</p>",
            "Al Roe_124_assignsubmission_file_/main.py": GAME,
        },
        {"Al Roe": "main.py", "Jane Doe": "main.py onlinetext.html"},
        "CS101-Hangman-482913.zip",
    ),
    "Moodle, with a copy for each member of a team": Case(
        {
            "Lab-A-Ann Lee_1_assignsubmission_file_/main.py": GAME,
            "Lab-A-Jean-Luc Roy_2_assignsubmission_file_/main.py": GAME,
            "Lab-B-Cy Young_3_assignsubmission_file_/main.py": GAME.replace("No", "Ha"),
        },
        mains(["Lab-A", "Lab-B"]),
    ),
    "Moodle, with a folder for each group": Case(
        folders(["Red_41", "Default group"], "{}_assignsubmission_file/main.py"),
        mains(["Red", "Default group"]),
    ),
    "Moodle, where names begin alike and two have the same program": Case(
        folders(["1班-张三_1", "1班-李四_2"], "{}_assignsubmission_file/main.py")
        | {"1班-王五_3_assignsubmission_file/main.py": GAME.replace("No", "Ha")},
        mains(["1班-张三", "1班-李四", "1班-王五"]),
    ),
    "Blackboard": Case(
        {
            BLACKBOARD.format("jdoe", 1, ".txt"): "Name: Jane Doe (jdoe)\nAssignment: Evil Hangman",
            BLACKBOARD.format("jdoe", 1, "_main.py"): MAIN,
            BLACKBOARD.format("jdoe", 1, "_helper.py"): HELPER,
            BLACKBOARD.format("aroe", 1, "_first.py"): "print(",
            BLACKBOARD.format("aroe", 1, "_report.pdf"): "%PDF",
            BLACKBOARD.format("aroe", 2, "_second.py"): GAME,
        },
        {"aroe": "second.py report.pdf", "jdoe": "helper.py main.py receipt.txt"},
    ),
    "Brightspace": Case(
        {
            "13394-80551 - Ann Lee-Roe - Oct 1, 2026 1205 PM - main.py": GAME,
            "13395-80551 - Bob Doe - Oct 2, 2026 905 AM/main.py": GAME,
            "index.html": "",
        },
        mains(["Ann Lee-Roe", "Bob Doe"]),
        unowned=("class.zip/index.html",),
    ),
    "resubmissions of only some files": Case(
        {
            "2026001-张三/work/main.py": MAIN,
            "2026001-张三/work/helper.py": HELPER,
            "2026001-张三/报告.pdf": "",
            "补交/2026001-张三/main.py": MAIN,
            "2026002_李四_main.py": MAIN,
            "2026002_李四_helper.py": HELPER,
            "2026002_李四_main_修改版.py": MAIN,
            "2026002_李四_helper_修改版.py": HELPER,
        },
        {
            "2026001-张三": "helper.py main.py 报告.pdf",
            "2026002_李四": "2026002_李四_main_修改版.py helper.py",
        },
    ),
    "from Chinese Windows": Case(
        zipped(folders(NAMES) | folders(NAMES, "{}/报告.pdf"), "gbk"),
        dict.fromkeys(NAMES, "main.py 报告.pdf"),
    ),
    "a zip of zips, from Windows and macOS": Case(
        zipped(
            {
                "2026001-张三.zip": zipped({"作业.py": GAME}, "gbk"),
                "2026002-李四.zip": zipped({"作业.py": GAME, "__MACOSX/._作业.py": ""}, "utf-8"),
                "2026003-王五.rar": b"Rar!\x1a\x07\x00",
                "2026004-赵六.rar": zipped({"main.py": GAME}),
            },
            "gbk",
        ),
        {
            "2026001-张三": "作业.py",
            "2026002-李四": "作业.py",
            "2026003-王五": "why.archive",
            "2026004-赵六": "main.py",
        },
    ),
    "with WinRAR's Unicode paths": Case(
        zipped(folders(["马超", "김민준王"]), "gbk", has_unicode_path=True),
        mains(["马超", "김민준王"]),
    ),
    "two classes": Case(
        folders(["1班/张三", "1班/李四", "2班/张三", "2班/王五"]),
        mains(["张三 (1班)", "李四", "张三 (2班)", "王五"]),
    ),
    "two classes with plain names": Case(
        folders(["Monday/ann", "Monday/bob", "Friday/cy", "Friday/di"]),
        mains(["ann", "bob", "cy", "di"]),
    ),
    "a class of one beside another": Case(
        folders(["1班/2026001-张三", "1班/2026002-李四", "2班/2026003-王五"]),
        mains(["2026001-张三", "2026002-李四", "2026003-王五"]),
    ),
    "code and reports apart": Case(
        folders(NAMES[:2], "代码/{}.py") | folders(NAMES[:2], "报告/{}.pdf"),
        {name: f"{name}.py {name}.pdf" for name in NAMES[:2]},
    ),
    "code and reports apart, with plain names": Case(
        folders(["ann", "bob"], "code/{}.py") | folders(["ann", "bob"], "reports/{}.pdf"),
        {name: f"{name}.py {name}.pdf" for name in ("ann", "bob")},
        "hw_20261103.zip",
    ),
    "Google Classroom, whose zip has a time in its name": Case(
        folders(["Ann Lee", "Bob Roe"], "Hangman/main - {}.py")
        | folders(["Ann Lee", "Bob Roe"], "Hangman/{} - Notes.pdf"),
        {name: f"main - {name}.py {name} - Notes.pdf" for name in ("Ann Lee", "Bob Roe")},
        "Hangman-20261103T101500Z-001.zip",
    ),
    "the teacher's paper above two classes, and a picture from a chat": Case(
        folders(["1班/2026001-张三", "1班/2026002-李四", "2班/2026003-王五"])
        | {
            "时间表.pdf": "",
            "1班/微信图片_20261103101522.png": PICTURE,
            "1班/2026004.png": PICTURE,
        },
        mains(["2026001-张三", "2026002-李四", "2026003-王五"]) | {"2026004": "why.picture"},
        unowned=("class.zip/1班/微信图片_20261103101522.png", "class.zip/时间表.pdf"),
    ),
    "students with folders of their own": Case(
        folders(["ann/honest", "ann/evil", "bob/v1", "bob/v2"]),
        {"ann": "evil/main.py honest/main.py", "bob": "v1/main.py v2/main.py"},
    ),
    "a team whose members each wrote a report": Case(
        folders(["第1组", "第2组"]) | {"第1组/2026001张三.pdf": "", "第1组/2026002李四.pdf": ""},
        {"第1组": "main.py 2026001张三.pdf 2026002李四.pdf", "第2组": "main.py"},
    ),
    "students with two programs each": Case(
        folders(["ann/foo", "ann/bar", "bob/baz", "bob/qux"], "{}.py"),
        {"ann": "bar.py foo.py", "bob": "baz.py qux.py"},
    ),
    "sections of files": Case(
        folders(["Section A/ann", "Section A/bob", "Section B/cy"], "{}.py"),
        {name: f"{name}.py" for name in ("ann", "bob", "cy")},
    ),
    "downloads that name nobody": Case(
        {"hangman.py": GAME, "hangman (1).py": GAME},
        {"hangman": "hangman.py", "hangman (1)": "hangman (1).py"},
    ),
    "a date in every name": Case(
        folders(["ann", "bob", "cy"], "{}_20261001/main.py"),
        mains(["ann_20261001", "bob_20261001", "cy_20261001"]),
    ),
    "dates in the names, of which some are the same": Case(
        folders(["ann_20261001", "bob_20261001", "cy_20261002", "di_20261002"], "{}.py"),
        {
            name: f"{name}.py"
            for name in ("ann_20261001", "bob_20261001", "cy_20261002", "di_20261002")
        },
    ),
    "student numbers that look like dates": Case(
        {"20240117_main.py": GAME, "20240117_extras_ann.py": GAME}
        | {"Bob Roe 20240118.py": GAME, "thoughts 20240118.pdf": ""},
        {
            "20240117": "20240117_extras_ann.py 20240117_main.py",
            "Bob Roe 20240118": "Bob Roe 20240118.py thoughts 20240118.pdf",
        },
    ),
    "a student number like a date, with two spellings of the name": Case(
        folders(["20230101_张三", "20230101_zhangsan", "20230102_李四", "20230103_王五"], "{}.py"),
        {
            "20230101_张三": "20230101_zhangsan.py 20230101_张三.py",
            "20230102_李四": "20230102_李四.py",
            "20230103_王五": "20230103_王五.py",
        },
    ),
    "student numbers like a course's code": Case(
        folders(["BSCS21001", "BSCS21002", "BSCS21003"]),
        mains(["BSCS21001", "BSCS21002", "BSCS21003"]),
    ),
    "a student with a document for each module": Case(
        folders(["board", "plan"], "ann/src/{}.py")
        | folders(["board", "plan"], "ann/docs/{}.pdf")
        | folders(["bob", "cy"]),
        {"ann": "src/board.py src/plan.py docs/board.pdf docs/plan.pdf"} | mains(["bob", "cy"]),
    ),
    "a docstring like an import": Case(
        {f"{n}.py": f'"""Words of\nfrom 2 to 9 letters\n"""\n{GAME}' for n in range(1, 11)},
        {str(n): f"{n}.py" for n in range(1, 11)},
    ),
    "a module that the class shares": Case(
        {"ann.py": MAIN, "bob.py": MAIN, "helper.py": HELPER, "dictionary.txt": "a"},
        {"ann": "ann.py helper.py", "bob": "bob.py helper.py"},
    ),
    "one student's zip": Case(
        {"main.py": GAME, "My thoughts.docx": REPORT, "tests/test_main.py": ""},
        {"ann": "main.py tests/test_main.py My thoughts.docx"},
        "ann.zip",
    ),
    "one student's zip, with a folder": Case(
        {"x/foo.py": GAME, "x/bar.py": GAME, "x/实验报告.docx": REPORT},
        {"2026001-张三": "bar.py foo.py 实验报告.docx"},
        "2026001-张三.zip",
    ),
    "bad zips": Case(
        {
            "damaged.zip": zipped({"main.py": GAME})[:60],
            "locked.zip": locked({"main.py": GAME}),
            "four.zip": nested(4),
            "nine.zip": nested(9),
            "huge.zip": zipped({"main.py": "#" * 2**21}),
            "venv.zip": zipped(
                {"main.py": GAME, "venv/lib/a.py": "#" * 2**21}
                | {"my env/pyvenv.cfg": "", "my env/Scripts/b.py": "#" * 2**21}
            ),
        },
        {
            "damaged": "why.damaged",
            "locked": "why.locked",
            "four": "more/more/more/main.py",
            "nine": "why.deep",
            "huge": "why.too.large",
            "venv": "main.py",
        },
    ),
    "large reports": Case(
        folders(range(55)) | {f"{n}/report.pdf": bytes(2 * 2**20) for n in range(55)},
        {str(n): "main.py report.pdf" for n in range(55)},
    ),
    "other endings": Case(
        {
            "ann.txt": GAME,
            "bob.py.txt": GAME,
            "cy.pyw": GAME,
            "di.png": PICTURE,
            "ed.zip": zipped({}),
            "flo/": "",
            "gus.ipynb": "{}",
            "hal/Main.java": "",
            "ivy.docx": REPORT,
        },
        {"ann": "ann.py", "bob": "bob.py", "cy": "cy.py", "di": "why.picture"}
        | {"ed": "why.empty", "flo": "why.empty", "gus": "why.notebook", "hal": "why.foreign"}
        | {"ivy": "why.document"},
    ),
    "listings": Case(
        {
            "2026001-张三.docx": docx("源程序清单", numbered(GAME), "以上是全部代码。"),
            "2026002-李四.docx": docx(numbered(GAME.replace("    ", ""))),
        },
        {"2026001-张三": "main.py 2026001-张三.docx", "2026002-李四": "why.listing"},
    ),
}


def summary(submission):
    """A submission as `Case.rows` has it."""
    return " ".join(submission.paths) if submission.has_code else submission.trouble
