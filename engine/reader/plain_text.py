"""Text in no special format: CSV and its kin, or lines as a person types them.

All that has to be found out is the *separator*, at which a line is cut into cells. It is the mark
that comes first on most lines, so `ally: friend, helper` is cut at the colon and not at the comma.
"""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import chain, islice, pairwise
from statistics import median

from .cells import (
    BETWEEN_TERMS,
    GLOSS,
    PART_OF_SPEECH,
    SIGN,
    cut,
    is_plain_word,
    is_single_word,
    term_in,
    without_bullet,
)
from .table import COMMENT, GLANCE, Row, Source, Table, damaged, share

DELIMITERS = "\t,;|，；"
NUMBER = r"\d+(?:[.,]\d+)*%?(?=\s|$)"
# What shows that a line is to be cut at each separator. Of two at one place, the earlier wins.
MARKS = {
    **{delimiter: re.escape(delimiter) for delimiter in ",;|"},
    **{delimiter: f"(?<!{SIGN}){delimiter}|{delimiter}(?!{SIGN})" for delimiter in "，；"},
    "gloss": rf"\s*(?:{GLOSS})",
    "numbers": rf"\s++{NUMBER}",
    "columns": r"\s\s",
}
TITLE = r"\s\d+\b|[:：]$"  # "Unit 3", or "My words:"
GROUP_NAME = r"(?m)^ *(?:[A-Z]\w+ \d+[:：]|[A-Z][\w ]{,30}s[:：](?=(?: *\w+[,，、]){2,} *\w+ *$))"
LITTLE_WORD = r"\b(?:\w\w?|the|and|for|out|off|not)\b"  # which phrases have, and rows of words lack


def read_plain_text(source: Source) -> Table:
    """The lines, cut at the chosen separator or else at the likeliest."""
    source.refuse_too_many(r"\S[^\n]*")
    if hint := re.match("sep=(.)\n", source.text):  # which Excel understands
        chosen = source.separator or (hint[1] if hint[1] in DELIMITERS else "")
        source = Source(source.text[hint.end() :], chosen, source.skip)
    if (
        share(re.match(GROUP_NAME, line) for line in source.glance) > 0.5
    ):  # "Animals: ant, bee, cow"
        source = Source(re.sub(GROUP_NAME, "", source.text), source.separator, source.skip)

    separator = source.separator or _marked_separator(source.glance)
    is_doubtful = False
    if not separator:
        separator = _unmarked_separator(source.glance)
        has_spaces = _most_have_spaces(source.glance) and len(source.glance) > 1
        is_doubtful = has_spaces or separator == "next"
    if separator in DELIMITERS:
        rows, is_grid = _delimited(source, separator), None
    else:
        rows, is_grid = CUTTERS[separator](source), separator == "spaces"
    return Table(rows, source.size, None, is_grid, separator=separator, is_doubtful=is_doubtful)


# Finding the separator


def _marked_separator(lines: list[str]) -> str:
    """The separator that half the lines have a mark for, or "" if there is none."""
    if share("\t" in line.strip() for line in lines) >= 0.5:
        return "\t"
    if 0.3 <= share(map(_is_gloss, lines)) <= 0.85 and share(map(_is_bare_term, lines)) >= 0.1:
        return "next"
    places = [_places_of_marks(line) for line in lines]
    lines_with = Counter(chain.from_iterable(places))
    if 2 * lines_with["numbers"] <= len(lines):  # so that "Unit 3" above one line is no count
        del lines_with["numbers"]
    enough = max(len(lines) / 2, 0.7 * max(lines_with.values(), default=0))
    common = [mark for mark in MARKS if lines_with[mark] >= enough]
    firsts = Counter(
        min(found, key=place.__getitem__)
        for place in places
        if (found := [mark for mark in common if mark in place])
    )
    return firsts.most_common(1)[0][0] if firsts else ""


def _places_of_marks(line: str) -> dict[str, int]:
    """Where each mark is first found in a line, apart from its bullet and what is in quotes."""
    line = re.sub('"[^"]*"', "x", without_bullet(line))
    found = {mark: re.search(pattern, line) for mark, pattern in MARKS.items()}
    return {mark: match.start() for mark, match in found.items() if match}


def _unmarked_separator(lines: list[str]) -> str:
    """The separator for lines that have nothing but spaces between their words."""
    if share('"' in (line[0], line[-1]) for line in lines) > 0.5:
        return ","  # CSV with one column
    if len(lines) >= 6 and all(map(_is_bare_term, lines[::2])):
        are_words = share(" " not in line.strip() for line in lines[::2]) > 0.7
        if are_words and share(" " in line.strip() for line in lines[1::2]) > 0.6:
            return "next"
    lines = [line for line in lines if not re.search(TITLE, line)] or lines
    if not _most_have_spaces(lines):
        return "gloss"
    words = " ".join(map(without_bullet, lines)).lower().split()
    if len(lines) == 1 or all(one < other for one, other in pairwise(words)):
        return "spaces"
    usual_count = median(len(without_bullet(line).split()) for line in lines)
    if share(re.search(LITTLE_WORD, without_bullet(line)) for line in lines) > 0.3:
        return "first" if usual_count >= 5 else "gloss"
    return "spaces" if usual_count >= 3 else "gloss"


def _most_have_spaces(lines: list[str]) -> bool:
    heads = (re.split(BETWEEN_TERMS, cut(line)[0])[0] for line in lines)
    return share(len(head.split()) > 1 for head in heads) >= 0.5


def _is_gloss(line: str) -> bool:
    return bool(re.match(rf"\s*(?:{PART_OF_SPEECH}|[\[/(（【]|{SIGN})", line))


def _is_bare_term(line: str) -> bool:
    return bool(term_in(line)) and not re.search(f"[{DELIMITERS}]", line.strip())


# Cutting the lines


def _delimited(source: Source, delimiter: str) -> Iterator[Row]:
    """CSV. Where it was typed, a meaning may have the delimiter in it and no quotes round it."""
    rows = _csv_rows(source, delimiter)
    first = list(islice(rows, GLANCE))
    widths = {len(row) for row in first if len(row) > 1}
    later_cells = (cell.strip() for row in first for cell in row[1:])
    if delimiter == "\t" or len(widths) < 2 or share(map(is_single_word, later_cells)) > 0.7:
        yield from chain(first, rows)
        return
    usual = Counter(len(row) for row in first if len(row) > 1)
    last = min(width for width in widths if 5 * usual[width] >= max(usual.values())) - 1
    for row in chain(first, rows):
        yield [*row[:last], delimiter.join(row[last:])]


def _csv_rows(source: Source, delimiter: str) -> Iterator[Row]:
    if '"' not in source.text:
        yield from (line.split(delimiter) for line in source.lines())
        return
    quoted_cell = rf'(?<![^\n{delimiter}]) *+"(?:[^"]|"")*+" *(?![^\n{delimiter}])'
    has_stray_quote = re.search(f'(?<![^\n{delimiter}]) *+"', re.sub(quoted_cell, "", source.text))
    # A stray quote would swallow all that follows, so then each line is read by itself.
    texts = ([line] for line in source.lines()) if has_stray_quote else [StringIO(source.text)]
    try:
        for lines in texts:
            for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
                if not re.match(COMMENT, delimiter.join(row[:3])):
                    yield row
    except csv.Error as error:
        raise damaged() from error


def _at_the_gloss(source: Source) -> Iterator[Row]:
    """`ally n. 盟友`, or just `ally`."""
    for line in source.lines():
        yield [line] if is_plain_word(line) else _term_and_gloss(line)


def _term_and_gloss(line: str) -> Row:
    head, gloss = cut(re.sub(r"\s\s+", "\t", line.strip(), count=1))
    return [head, gloss.lstrip(" \t:：=")] if head and gloss else [line]


def _at_the_next_line(source: Source) -> Iterator[Row]:
    """A term on one line, and its meaning on the lines below."""
    term, glosses = "", list[str]()
    has_marked_glosses = share(map(_is_gloss, source.glance)) >= 0.3
    for line in source.lines():
        if not re.search(r"\w", line):  # a rule between entries
            continue
        if term_in(term) and (_is_gloss(line) or not (glosses or has_marked_glosses)):
            glosses.append(line)
            yield []
        else:
            yield [term, " ".join(glosses)]
            term, *glosses = _term_and_gloss(line)
    yield [term, " ".join(glosses)]


def _at_numbers(source: Source) -> Iterator[Row]:
    """A frequency list: `ally 120`, or `7 ice cream 120`."""
    for line in source.lines():
        cells = re.split(rf"(?<!\S)({NUMBER})", line)
        yield [cell for cell in cells if cell.strip()]


def _at_wide_gaps(source: Source) -> Iterator[Row]:
    """Columns that are lined up with spaces."""
    return (re.split(r"\s\s+", line.strip()) for line in source.lines())


def _at_the_first_space(source: Source) -> Iterator[Row]:
    """`ally a friend in war`."""
    return (without_bullet(line).split(maxsplit=1) for line in source.lines())


def _at_every_space(source: Source) -> Iterator[Row]:
    """Several words on each line. A title above them stays whole."""
    token = rf"[^\s{DELIMITERS}、]+"
    source.refuse_too_many(token)
    lines = source.lines()
    if len(source.glance) > 1 and re.search(TITLE, without_bullet(source.glance[0])):
        yield [next(lines)]
    yield from (re.findall(token, line) for line in lines)


CUTTERS: dict[str, Callable[[Source], Iterator[Row]]] = {
    "gloss": _at_the_gloss,
    "first": _at_the_first_space,
    "spaces": _at_every_space,
    "columns": _at_wide_gaps,
    "numbers": _at_numbers,
    "next": _at_the_next_line,
}
SEPARATORS = (*DELIMITERS, *CUTTERS)
