"""The few ways in which plain text may be cut into cells. None of them loses a letter.

>>> [table.separator for table in tables_of(Source("ally,a friend\\nbeta,a test"))]
[',', 'list']
"""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from io import StringIO
from typing import NamedTuple

from .cells import BULLET, CJK, DELIMITERS, NEXT_ENTRY, SMALL_WORD, has_cjk, split_gloss, terms_in
from .notes import notes_of
from .table import COMMENT, Aside, Row, Source, Table, damaged_error, share

NUMBER = r"(?<!\S)(\d++(?:[.,]\d+)*%?)(?!\S)"
TITLE = r"\s*+[^\d\s][^\d:：,]{0,30}(?: \d+\b[^:：,]{0,30}$|(?: \d+)?[:：])"  # Unit 3, or Animals:
BETWEEN_ITEMS = rf"[{DELIMITERS}]|\s\s|\s(?=\d+[.)] )"


def _at_gloss(line: str) -> Row:
    """`ally n. 盟友`, or just `ally`."""
    return list(filter(None, split_gloss(line)))


def _at_wide_gaps(line: str) -> Row:
    """Columns that are lined up with spaces."""
    return re.split(r"\s\s+", line.strip())


def _at_numbers(line: str) -> Row:
    """A frequency list: `ally 120`, or `7 ice cream 120`."""
    return [cell for cell in re.split(NUMBER, line) if cell.strip()]


def _after_first_word(line: str) -> Row:
    """`ally a friend in war` or `ally-friend`. Chinese before it is a cell too: `猫 māo cat`."""
    word = rf"{BULLET}[^\s-]+(?(1)(?: [a-z]*[à-ǜ]\S*)*)"  # and after Chinese, any more pinyin
    found = re.match(rf"({BULLET}{CJK}\S*\s+)?({word})[\s-]+(.*)", line)
    return [*filter(None, found.groups())] if found and not re.match(TITLE, line) else [line]


def _items(between: str, line: str) -> Row:
    """Several terms, perhaps after a title such as `Unit 1:`, which stays in one piece."""
    title = re.match(TITLE, line)
    return [title[0], *re.split(between, line[title.end() :])] if title else re.split(between, line)


class Cut(NamedTuple):
    """One way to cut a line into cells."""

    cells: Callable[[str], Row]
    sign: str = ""  # if most lines match this, the cut is worth a try
    is_grid: bool | None = None  # whether each of its cells is an entry, if that is certain
    trust: float = 1  # less if it has no mark to go by


CUTS = {
    "gloss": Cut(_at_gloss, is_grid=False),
    "columns": Cut(_at_wide_gaps, r"\S\s\s"),
    "numbers": Cut(_at_numbers, rf"\s{NUMBER}"),
    "pairs": Cut(partial(re.split, NEXT_ENTRY), NEXT_ENTRY, is_grid=True),
    "list": Cut(partial(_items, BETWEEN_ITEMS), BETWEEN_ITEMS, is_grid=True, trust=0.95),
    "spaces": Cut(partial(_items, rf"[\s{DELIMITERS}]+"), is_grid=True),
    "first": Cut(_after_first_word, is_grid=False, trust=0.84),
}
SEPARATORS = (*DELIMITERS, *CUTS, "next", "outline")


def tables_of(source: Source, chosen: str = "") -> Iterator[Table]:
    """The text cut in each plausible way, or else at the chosen one of `SEPARATORS`."""
    for separator in [chosen] if chosen else _plausible(source.sample):
        table = partial(Table, size=source.size, separator=separator)
        if cut := CUTS.get(separator):
            trust = _trust_in_spaces(source.sample) if separator == "spaces" else cut.trust
            yield table(source.rows(cut.cells), is_grid=cut.is_grid, trust=trust)
        elif separator in DELIMITERS:
            yield table(csv_rows(source, separator))
            if width := _usual_width(source.sample, separator):
                yield table(_joined(source, separator, width), is_grid=False, trust=0.96)
        else:
            yield from notes_of(source, separator, is_chosen=bool(chosen))


def _plausible(lines: list[str]) -> list[str]:
    """The separators whose marks are on at least half of the lines, and those that need none."""

    def most(pattern: str) -> bool:
        return share(re.search(pattern, line.strip()) for line in lines) >= 0.5

    if most(r"\w.*\t"):
        return ["\t", *(["outline"] if most(r"(?m)^[-*+] ") else [])]
    found = [each for each in DELIMITERS if most(f"(?<!{CJK}){re.escape(each)}|^{CJK}+[{each}]")]
    heads = [split_gloss(line)[0] for line in lines]
    if found and share(re.search(f"[{''.join(found)}]", head) for head in heads) >= 0.5:
        found += ["list", *([] if most('"') else ["outline"])]  # a delimiter comes first
        return [*found, *(["gloss"] if most(r"\s[-–—=]\s") else [])]
    found += [name for name, cut in CUTS.items() if cut.sign and most(cut.sign)]
    if share(re.search(r"\w[\s-]+\w", terms_in(head)[0]) for head in heads) >= 0.5:
        has_glosses = share(split_gloss(line)[1] for line in lines) >= 0.5
        is_one_row = len(lines) == 1 and not _is_prose(lines) and lines[0].count(" ") > 3
        found += ["spaces"] if not has_glosses or most(r"^\D+ \d+[:：]") else []
        found += [] if has_glosses or is_one_row else ["first"]
    elif most(rf"^{BULLET}{CJK}\S* +\S+ +\S"):
        found += ["first"]
    return ["gloss", *found, *([","] if most('^"') else []), "next", "outline"]


def _trust_in_spaces(lines: list[str]) -> float:
    """Spaces are likelier to part entries if all the words are in order, and less so in prose."""
    words = " ".join(lines).lower().split()
    return 1 if words[2:] and words == sorted(words) else 0.72 if _is_prose(lines) else 0.9


def _is_prose(lines: list[str]) -> bool:
    """Whether some lines have small words among larger ones, or Chinese."""
    text = " ".join(lines)
    small = share(re.fullmatch(SMALL_WORD, word) for word in text.split() if word.isalpha())
    return 0.1 < small < 0.6 or has_cjk(text)


def csv_rows(source: Source, delimiter: str) -> Iterator[Row]:
    """The rows that the `csv` module reads."""
    if '"' not in source.text:
        yield from source.rows(lambda line: line.split(delimiter))
        return
    quoted_cell = rf'(?<![^\n{delimiter}]) *+"(?:[^"]|"")*+" *(?![^\n{delimiter}])'
    has_stray_quote = re.search(f'(?<![^\n{delimiter}]) *+"', re.sub(quoted_cell, "", source.text))
    # A stray quote would swallow all that follows, so then each line is read by itself.
    texts = ([line] for line in source.lines()) if has_stray_quote else [StringIO(source.text)]
    try:
        for lines in texts:
            for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
                yield Aside(*row) if re.match(COMMENT, delimiter.join(row[:3])) else row
    except csv.Error as error:
        raise damaged_error() from error


def _usual_width(lines: list[str], delimiter: str) -> int:
    """If some lines have more delimiters than the usual few, the usual number of cells. Else 0."""
    unquoted = (re.sub('"[^"]*"', "", line) for line in lines)
    widths = Counter(line.count(delimiter) + 1 for line in unquoted if delimiter in line)
    if delimiter == "\t" or len(widths) < 2:
        return 0
    return min(width for width, count in widths.items() if 5 * count >= max(widths.values()))


def _joined(source: Source, delimiter: str, width: int) -> Iterator[Row]:
    """Rows with their extra cells joined, since a typed meaning may have a comma in it."""
    for row in csv_rows(source, delimiter):
        is_wide = len(row) > width and not isinstance(row, Aside)
        yield [*row[: width - 1], delimiter.join(row[width - 1 :])] if is_wide else row
