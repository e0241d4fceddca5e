"""Text in no special format: delimited values such as CSV, or lines as a person types them."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import chain, islice

from .cells import (
    LATIN,
    LONGEST_CELL,
    PART_OF_SPEECH,
    is_plain_word,
    is_single_word,
    split_gloss,
    term_in,
    tidy_meaning,
    without_bullet,
)
from .outline import outline_rows
from .separators import (
    DELIMITERS,
    NUMBER,
    TITLE,
    has_lines_of_gloss,
    is_gloss,
    marked_separator,
    most_have_spaces,
    unmarked_separator,
)
from .table import COMMENT, SAMPLE_ROWS, Row, Source, Table, damaged_error, share

# What may stand before the words on a line, and is not a word with its meaning after it.
UNIT_NAME = r"(?m)^ *+[A-Z]\w+ \d+[:：]"  # Unit 1: ally, beta
LABEL_FIRST = rf"(?m)^ *+(?:\d+[.)]\s?)?\(?{PART_OF_SPEECH}\)?[^\S\n]+(?={LATIN})"  # v. develop
PLURAL_NAME = r"\s*+[A-Z][\w ]{,30}[^su]s[:：](?=(?: *\w+[,，、]){2,} *\w+\s*\Z)"  # Pets: a, b, c


def read_plain_text(source: Source) -> Table:
    """Split each line at the chosen separator, or else at the likeliest one."""
    source.refuse_too_many_lines()
    source = _without_preamble(source)
    lines = source.sample
    separator, is_doubtful = source.separator or marked_separator(lines), False
    if not separator:
        separator = unmarked_separator(source.text, lines)
        is_doubtful = separator == "next" or (len(lines) > 1 and most_have_spaces(lines))
    rows = (
        _delimited(source, separator) if separator in DELIMITERS else SPLITTERS[separator](source)
    )
    is_grid = _is_grid(separator, lines)
    return Table(rows, source.size, None, is_grid, separator=separator, is_doubtful=is_doubtful)


def _without_preamble(source: Source) -> Source:
    """The text without Excel's `sep=;` line, and without prefixes such as `Unit 1:` or `v.`."""
    text, separator = source.text, source.separator
    if name := re.match(PLURAL_NAME, text):
        text = text[name.end() :]
    if hint := re.match(f"sep=([{DELIMITERS}])\n", text):
        text, separator = text[hint.end() :], separator or hint[1]
    for prefix, least_share in (UNIT_NAME, 0.5), (LABEL_FIRST, 0.9):
        if share(re.match(prefix, line) for line in source.sample) > least_share:
            text = re.sub(prefix, "", text)
    return source if len(text) == len(source.text) else Source(text, separator, source.skip)


def _is_grid(separator: str, lines: list[str]) -> bool | None:
    """Whether every cell is a word, or None if the separator does not settle it."""
    if separator in SPLITTERS and separator != "columns":
        return separator == "spaces"
    # A list that is typed with commas may run on from one line to the next.
    runs_on = [
        bool(re.fullmatch(r"(?: *[^\s,]+, ){1,99} *[^\s,]+, *", line)) for line in lines[:-1]
    ]
    return True if runs_on and all(runs_on) else None


def _delimited(source: Source, delimiter: str) -> Iterator[Row]:
    """Rows of CSV. Extra cells are joined, as a typed meaning may have an unquoted delimiter."""
    rows = _csv_rows(source, delimiter)
    first = list(islice(rows, SAMPLE_ROWS))
    widths = Counter(len(row) for row in first if len(row) > 1)
    later_cells = filter(
        None, (cell.strip()[:LONGEST_CELL] for row in first for cell in row[1:SAMPLE_ROWS])
    )
    if delimiter == "\t" or len(widths) < 2 or share(map(is_single_word, later_cells)) > 0.7:
        yield from chain(first, rows)
        return
    last = min(width for width, count in widths.items() if 5 * count >= max(widths.values())) - 1
    for row in chain(first, rows):
        yield [*row[:last], delimiter.join(row[last:])]


def _csv_rows(source: Source, delimiter: str) -> Iterator[Row]:
    """The rows that the `csv` module reads, without comments."""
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
        raise damaged_error() from error


def _split_at_gloss(source: Source) -> Iterator[Row]:
    """Rows from lines such as `ally n. 盟友`, or just `ally`."""
    for line in source.lines():
        yield [line] if is_plain_word(line) else _term_and_gloss(line)


def _term_and_gloss(line: str) -> Row:
    head, gloss = split_gloss(re.sub(r"\s\s+", "\t", line.strip()[:LONGEST_CELL], count=1))
    return [head, gloss.lstrip(" \t:：=")] if head and gloss else [line]


def _split_at_next_line(source: Source) -> Iterator[Row]:
    """A term on one line, and its meaning on the lines below."""
    term, glosses = "", list[str]()
    has_marked_glosses = bool(source.sample) and has_lines_of_gloss(source.sample)
    for line in source.lines():
        if not re.search(r"\w", line):  # a rule between entries
            continue
        line = line[:LONGEST_CELL]
        if has_marked_glosses:  # a line with no mark may still follow the phonetics
            is_meaning = is_gloss(line) or (
                len(glosses) == 1 and " " in line and not tidy_meaning(glosses[0])
            )
        else:
            is_meaning = not glosses
        if is_meaning and term_in(term):
            glosses.append(line)
            yield []
        else:
            yield [term, " ".join(glosses)]
            term, *glosses = _term_and_gloss(line)
    yield [term, " ".join(glosses)]


def _split_at_numbers(source: Source) -> Iterator[Row]:
    """A frequency list: `ally 120`, or `7 ice cream 120`."""
    for line in source.lines():
        cells = re.split(rf"(?<!\S)({NUMBER})", line[:LONGEST_CELL])
        yield [cell for cell in cells if cell.strip()]


def _split_at_wide_gaps(source: Source) -> Iterator[Row]:
    """Columns that are lined up with spaces."""
    return (re.split(r"\s\s+", line.strip()) for line in source.lines())


def _split_at_first_space(source: Source) -> Iterator[Row]:
    """Rows from lines such as `ally a friend in war`."""
    return (without_bullet(line).split(maxsplit=1) for line in source.lines())


def _split_at_every_space(source: Source) -> Iterator[Row]:
    """Several words on each line. A title above them stays whole."""
    token = rf"[^\s{DELIMITERS}]+"
    source.refuse_too_many(token)
    lines = source.lines()
    if len(source.sample) > 1 and re.search(TITLE, without_bullet(source.sample[0])):
        yield [next(lines)]
    yield from (re.findall(token, line) for line in lines)


SPLITTERS: dict[str, Callable[[Source], Iterator[Row]]] = {
    "gloss": _split_at_gloss,
    "first": _split_at_first_space,
    "spaces": _split_at_every_space,
    "columns": _split_at_wide_gaps,
    "numbers": _split_at_numbers,
    "next": _split_at_next_line,
    "outline": outline_rows,
}
SEPARATORS = (*DELIMITERS, *SPLITTERS)
