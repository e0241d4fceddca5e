"""Word documents and Excel workbooks, read as those programs show them."""

import pytest

from engine import BadWordList, read_vocabulary
from engine.reader import Line, Reading
from tests.engine.reader.files import SPACE, workbook, zipped

ENTRIES = [("ally", "a friend"), ("Monday", "the first day"), ("ice cream", "a cold dessert")]


def docx(body):
    return zipped(**{"word/document.xml": f'<document xmlns="w"><body>{body}</body></document>'})


def paragraph(text, style=""):
    """Word cuts a paragraph into runs wherever it likes."""
    runs = "".join(f"<r><t>{part}</t></r>" for part in (text[:2], text[2:]))
    return f"<p><pPr>{style}</pPr>{runs}</p>"


def table(rows):
    cells = ("".join(f"<tc><tcPr/>{paragraph(cell)}</tc>" for cell in row) for row in rows)
    return "<tbl>" + "".join(f"<tr><trPr/>{row}</tr>" for row in cells) + "</tbl>"


TITLE = paragraph("Holidays", '<pStyle val="Heading1"/>')
NUMBERED = '<numPr><ilvl val="0"/></numPr>'


@pytest.mark.parametrize(
    "body",
    [
        table([("Word", "Meaning"), *ENTRIES]),
        table([("", *entry) for entry in ENTRIES]),
        table([(*ENTRIES[0], *ENTRIES[1]), (*ENTRIES[2], "", "")]),
        "".join(paragraph(" – ".join(entry)) for entry in ENTRIES),
        "".join(paragraph(": ".join(entry), NUMBERED) for entry in ENTRIES),
    ],
    ids=["table", "numbered by Word", "side by side", "lines", "list"],
)
def test_a_document(body):
    reading = Reading(docx(TITLE + body)).finished()
    assert reading.entries == ENTRIES
    assert reading.lines[0] == Line("# Holidays", reason="heading")


def test_deleted_text_is_not_read_and_a_damaged_document_is_refused():
    body = "<p><del><r><t>foe</t></r></del><ins><r><t>ally</t></r></ins></p>"
    assert read_vocabulary(docx(body)) == [("ally", "")]
    with pytest.raises(BadWordList, match="damaged"):
        read_vocabulary(docx("<p>"))


def sheet(*rows):
    strings = "".join(f"<si><t>{word}</t></si>" for word in ("word", "meaning", "half", "ally"))
    header = '<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>'
    styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs>'
    files = {
        "xl/worksheets/sheet1.xml": f"<worksheet {SPACE}>{header}{''.join(rows)}</worksheet>",
        "xl/SharedStrings.xml": f"<sst {SPACE}>{strings}</sst>",
        "xl/styles.xml": f"<styleSheet {SPACE}>{styles}</styleSheet>",
    }
    return zipped(**files)


HALF, ALLY = '<c t="s"><v>2</v></c>', '<c t="s"><v>3</v></c>'


def test_a_date_is_shown_as_one_and_an_error_is_no_meaning():
    data = sheet(
        f'<row>{HALF}<c s="1"><v>45293</v></c></row>', f'<row>{ALLY}<c t="e"><v>#N/A</v></c></row>'
    )
    assert read_vocabulary(data) == [("half", "2-Jan"), ("ally", "")]


def test_a_hidden_row_is_set_aside():
    reading = Reading(sheet(f'<row hidden="1">{HALF}</row>', f"<row>{ALLY}</row>")).finished()
    assert reading.entries == [("ally", "")] and Line("half", reason="hidden") in reading.lines


def test_notes_on_the_first_sheet_are_not_taken_for_the_list():
    notes = [("How to use this workbook",), ("Learn ten words each day, and test yourself.",)]
    reading = Reading(workbook(Notes=notes, Words=ENTRIES)).finished()
    assert (reading.entries, reading.choices.sheet, reading.doubts) == (ENTRIES, 1, ["sheet"])
