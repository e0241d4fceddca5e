"""Formats that say for themselves where their cells are. Any other text is left to `cuts`.

A reader returns None for a text that is not in its format. To add one, write it and put it in
`FORMATS`.
"""

import re
from collections.abc import Callable, Iterator
from html import unescape
from itertools import chain, pairwise

from ..errors import BadWordList
from ..words.entries import LONGEST_MEANING
from .cuts import csv_rows
from .structured import read_json
from .table import COMMENT, Aside, Row, Source, Table, share

TAG = r"</?[a-zA-Z][^<>]*>"  # of HTML
LITERAL = r"""(?:"[^"\n]*+"|'[^'\n]*+')"""
LIST_ITEM = r"\s*(?:[-*+]|\d+\.) "  # of Markdown
ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}


def refuse_document(source: Source) -> None:
    """Raise `BadWordList` for RTF, HTML or XML, whose markup would otherwise be read as words."""
    if re.match(r"(?i)\s*+(?:\{\\rtf|<!doctype html|<html|<\?xml)", source.text):
        raise BadWordList("this is a document; save the words as text, docx or xlsx", "document")


def refuse_yaml(source: Source) -> None:
    """Raise `BadWordList` for YAML with records, quotes or blocks, which is not what it seems."""
    pairs = [re.fullmatch(r"\s*(- )?([\w \"'-]+):(?: +(.*))?", line) for line in source.sample]
    values = [pair[3] or "" for pair in pairs if pair]
    first_keys = [pair[2] for pair in pairs if pair and pair[1] and not pair.string[0].isspace()]
    has_records = 1 < len(first_keys) < len(values) and len(set(first_keys)) == 1
    is_quoted = share(re.fullmatch(r"""'.*'|".*"|[|>][-+]?""", each) for each in values) > 0.3
    has_escapes = any(re.fullmatch(r"""'.*''.*'|".*\\.*"|[|>][-+]?""", each) for each in values)
    if share(pairs) >= 0.5 and (has_records or is_quoted or has_escapes):
        raise BadWordList("this is YAML; save the words as JSON, CSV or text", "yaml")


def read_array_in_code(source: Source) -> Table | None:
    """An array of strings in source code, such as `WORDS = ['ally', 'beta',]  # unit 3`."""
    text = source.text
    array = re.search(rf"\[(?:\s*+{LITERAL}\s*+,?)++\s*]", text) if text.count("[") == 1 else None
    if not array or 3 * len(array[0]) < len(text):  # a short one is an aside in a longer list
        return None
    source.refuse_too_many(LITERAL)
    words = ([_unescaped(found[0][1:-1])] for found in re.finditer(LITERAL, array[0]))
    before, after = Aside(text[: array.start()]), Aside(text[array.end() :])
    return Table(chain([before], words, [after]), array[0].count(",") + 1)


def _unescaped(literal: str) -> str:
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), literal)


def read_hunspell(source: Source) -> Table | None:
    """A spelling checker's dictionary: a count, then lines such as `ally/SM po:noun`."""
    first, *others = source.sample or [""]
    count = re.fullmatch(r"\s*(\d{1,8})(?:\s+[#/].*|\s*)", first)
    with_flags = share(re.match(r"[^\s/,]+/[^\s/]+(?:\s|$)|\S+\s+\w\w:\S", line) for line in others)
    if count:
        is_hunspell = with_flags > 0 or (int(count[1]) > 200 and source.size > int(count[1]) / 2)
    else:
        is_hunspell = share(re.fullmatch(r"\w+/[A-Z\d,]+", line) for line in source.sample) > 0.3
    if not is_hunspell:
        return None
    rows = source.rows(lambda line: re.split(r"(?=/|\t|#| \w\w:)", line, maxsplit=1))
    return Table(rows, source.size, names=["word", "#"], is_grid=False)


def read_anki(source: Source) -> Table | None:
    """Anki's notes in plain text. Their fields hold HTML, and lines on top name other columns."""
    options = dict(re.findall(r"(?m)^#([a-z ]+):(.*)", source.text[:1000]))
    has_markup = any(
        "\t" in line and re.search(r"</\w+>|<br|&nbsp;", line) for line in source.sample
    )
    if not has_markup and not options.keys() & {"separator", "html"}:
        return None
    separator = ANKI_SEPARATORS.get(options.get("separator", "").strip().lower(), "\t")
    notes = re.sub(r'(?m)^("?)#(?![a-z ]+:)', r"\1", source.text)  # a note's id may begin with #
    not_fields = {text.strip() for name, text in options.items() if name.endswith(" column")}

    def fields(row: Row) -> Row:
        if isinstance(row, Aside):
            return row
        kept = [cell for number, cell in enumerate(row, 1) if str(number) not in not_fields]
        return kept if options.get("html") == "false" else list(map(_without_html, kept))

    return Table(map(fields, csv_rows(Source(notes), separator)), source.size, is_grid=False)


def _without_html(field: str) -> str:
    field = re.sub(r"</?(?:br|div|p|li)\b[^<>]*>|\[sound:[^\[\]]*]", "\n", field)
    return unescape(re.sub(TAG, "", field)[: 2 * LONGEST_MEANING]).strip()


def read_markdown_table(source: Source) -> Table | None:
    """Markdown tables, whose header is above a rule such as `|---|---|`."""
    headers = [above for above, line in pairwise(source.sample) if _is_rule(line)]
    in_a_table = sum("|" in line for line in source.sample)
    in_a_list = sum(bool(re.match(LIST_ITEM, line)) for line in source.sample)
    if not headers or in_a_table < in_a_list:
        return None

    names = _cells(headers[0])

    def rows() -> Iterator[Row]:
        for line, below in pairwise(chain(source.lines(), [""])):
            if "|" not in line:
                is_listed = re.match(LIST_ITEM, line)  # so it may be an entry outside the table
                yield Aside(line, reason="unused" if is_listed else "heading")
            else:
                cells = _cells(line)  # under another header, the columns may be in another order
                reason = "heading" if "".join(cells).split() == "".join(names).split() else "unused"
                yield Aside(*cells, reason=reason) if _is_rule(below) else cells

    return Table(rows(), source.size, names)


def _is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|:- \t")


def _cells(line: str) -> Row:
    line = re.sub(r"\[([^\[\]]*)]\([^()]*\)", r"\1", line.strip().removeprefix("|"))  # a link
    cells = re.split(r"(?<!\\)\|", line)
    return [re.sub(r"\*\*|`|<br ?/?>", " ", cell).replace(r"\|", "|") for cell in cells]


def read_quizlet(source: Source) -> Table | None:
    """Quizlet's one-line export, such as `ally,friend;beta,second letter`."""
    if len(source.sample) != 1 or re.match(COMMENT, source.text):
        return None
    mark = next((each for each in ("\t", " - ", ": ") if each in source.sample[0][:80]), ",")
    cards = source.sample[0].strip("; ").split(";")
    if len(cards) < 2 or mark not in cards[0] or share(mark in card for card in cards) <= 0.5:
        return None
    source.refuse_too_many(";")
    # A semicolon starts a card only if the mark follows. Any other one is part of a meaning.
    cards = re.split(f";(?=[^;]{{,99}}{mark})", source.text.strip("; \n"))
    return Table((card.split(mark, 1) for card in cards), len(cards), is_grid=False)


# They are tried in this order.
FORMATS: dict[str, Callable[[Source], Table | None]] = {
    "document": refuse_document,
    "array": read_array_in_code,
    "json": read_json,
    "yaml": refuse_yaml,
    "anki": read_anki,
    "hunspell": read_hunspell,
    "markdown": read_markdown_table,
    "quizlet": read_quizlet,
}


def table_of(source: Source) -> Table | None:
    """Parse a text with the first format that accepts it, if one does."""
    return next(filter(None, (read(source) for read in FORMATS.values())), None)
