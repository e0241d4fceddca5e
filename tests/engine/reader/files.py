"""Word lists in the forms that people have them. All of them hold ally, beta and cool."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

LINES = "ally\nbeta\ncool\n"
GLOSSED = "ally n. 盟友；同盟\nbeta n. 测试版\ncool adj. 凉爽的，酷的\n"
SPACE = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


def zipped(**files):
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(ZipInfo(name), text, ZIP_DEFLATED)  # undated, so test names repeat
    return buffer.getvalue()


def xlsx(*rows):
    return workbook(Sheet1=rows)


def workbook(**sheets):
    """A sheet whose name begins with _ is hidden. The files are numbered against their order."""
    cells = (cell for rows in sheets.values() for row in rows for cell in row)
    strings = sorted({cell for cell in cells if isinstance(cell, str)})

    def cell(column, value):
        shared = isinstance(value, str)
        kind, value = ('t="s"', strings.index(value)) if shared else ("", value)
        return f'<c r="{"ABCD"[column]}1" {kind}><v>{value}</v></c>' if value is not None else ""

    files, listed, links = {}, "", ""
    for i, (name, rows) in enumerate(sheets.items()):
        path, state = f"worksheets/sheet{9 - i}.xml", "hidden" if name[0] == "_" else "visible"
        body = "".join(f"<row>{''.join(map(cell, range(4), row))}</row>" for row in rows)
        files[f"xl/{path}"] = f"<worksheet {SPACE}><sheetData>{body}</sheetData></worksheet>"
        listed += f'<sheet name="{name}" state="{state}" r:id="id{i}"/>'
        links += f'<Relationship Id="id{i}" Target="{path}"/>'
    shared = "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
    files["xl/sharedStrings.xml"] = f"<sst {SPACE}>{shared}</sst>"
    files["xl/workbook.xml"] = f'<workbook {SPACE} xmlns:r="r"><sheets>{listed}</sheets></workbook>'
    files["xl/_rels/workbook.xml.rels"] = f'<Relationships xmlns="r">{links}</Relationships>'
    return zipped(**files)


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
