"""Choose among the plausible readings of a text: the one that explains most of it most evenly.

A *reading* is a table and a layout. Each row of its sample gets a *fit* from 0 to 1, and the
reading's score is the mean fit, with long rows counting for more.
"""

import re
from collections import Counter
from typing import NamedTuple

from .cells import LATIN, NEXT_ENTRY, has_cjk, has_letters, is_row_of_words, kind_of
from .columns import Layout
from .lines import Line, LineReader, Usual
from .table import Aside, Row, Table, share

SET_ASIDE = 0.6  # the fit of a heading, or of a cell that is left unused
UNEVEN = 0.7  # multiplies the fit of an entry that is unlike most of the others
CLOSE = 0.12  # another reading whose score is within this much of the best is a rival
MOST_RIVALS = 2
DIFFERENT = 0.3  # but only if at least this share of the entries come out differently


class Candidate(NamedTuple):
    """One reading, and how it does on the table's first rows."""

    table: Table
    first_rows: list[Row]
    layout: Layout
    entries: list[Line]
    score: float


def candidate(table: Table, rows: list[Row], layout: Layout) -> Candidate:
    """Read a table's first rows with one layout, and score the result."""
    reader = LineReader(layout, rows)
    read = [(row, list(reader.lines(row))) for row in rows]
    entries = [line for _, lines in read for line in lines if not line.reason]
    is_latin = share(re.search(LATIN, line.term) for line in entries) >= 0.5
    counts = Counter(line.term for _, lines in read for line in lines)
    explained = total = 0.0
    for number, (row, lines) in enumerate(read):
        fits = [_fit(line, reader.usual, is_latin, counts[line.term]) for line in lines]
        fit = sum(fits) / len(fits) * _used_share(row, lines, layout) if fits else 0
        if layout.header.is_sure and number < layout.header.top:
            fit = 1
        letters = sum(map(str.isalpha, "".join(row)))
        explained, total = explained + fit * letters, total + letters
    score = table.trust * layout.trust * explained / (total or 1)
    if len(entries) < 2:  # one entry is little evidence, and none is a reading only of a header
        score *= 0.9 if entries or layout.header.top else 0
    return Candidate(table, rows, layout, entries, score)


def best_and_rivals(candidates: list[Candidate]) -> tuple[Candidate, list[Candidate]]:
    """The best reading, and those that are nearly as good but give other entries."""
    ranked = sorted(candidates, key=lambda each: -round(each.score, 6))
    possible = [each for each in ranked if 2 * each.score >= ranked[0].score]
    best, *others = [each for each in possible if each.layout.header.is_sure] or possible
    kept = [best]
    for other in others:
        is_close = other.score > best.score - CLOSE or is_a_guess(best)
        is_all_one = len(other.entries) <= 1 and len(best.entries) > 2
        if is_close and not is_all_one and all(_differ(other, each) for each in kept):
            kept.append(other)
    return best, kept[1 : 1 + MOST_RIVALS]


def is_a_guess(reading: Candidate) -> bool:
    """Whether a reading cuts where no mark calls for it, or passes over a mark or a column."""
    cut, is_one_row = reading.table.separator, len(reading.first_rows) == 1
    has_dashes = share(re.search(r"\s[-–—=]\s", line.meaning) for line in reading.entries) > 0.5
    if reading.layout.is_reversed or (cut == "," and has_dashes):
        return True
    if cut == "gloss" and reading.layout.word > 0:  # nothing cuts the rest of the line
        return share(" " in line.term for line in reading.entries) > 0.7
    if cut == "spaces":
        return reading.table.trust < 1 and not is_one_row
    return cut in ("first", "outline") or (cut == "next" and bool(reading.layout.unused))


def _fit(line: Line, usual: Usual, is_latin: bool, count: int) -> float:
    """How much a line looks like an entry, and like the others. `count` lines have its term."""
    if line.reason:
        return SET_ASIDE if line.reason == "heading" else 0
    term, meaning = line.term, line.meaning
    words = len(re.split("[ -]", term))
    fit = 1 if words == 1 else 0.9 if words <= 3 else 0.7 if words <= 5 else 0.4
    if is_row_of_words(term) or "," in term or has_cjk(term):
        fit = 0.4
    elif re.match("(?:an?|not) ", term) or (kind_of(term) == "tag" and not term.isalpha()):
        fit = min(fit, 0.6)  # as a definition begins, or a label
    is_odd = bool(meaning) != usual.has_meaning or bool(re.search(LATIN, term)) != is_latin
    is_a_caption = count > 2  # such as "Example"
    fit *= UNEVEN ** (is_odd + line.is_doubtful + is_a_caption)
    if is_row_of_words(meaning) or re.search(rf"{NEXT_ENTRY}|^\d+[.)] \w+$", meaning):
        return fit * (0.85 if "," in meaning else UNEVEN)  # it may be synonyms, or more entries
    return fit * 0.96 if meaning.isalpha() and bool(re.search(LATIN, meaning)) == is_latin else fit


def _used_share(row: Row, lines: list[Line], layout: Layout) -> float:
    """How much of a row its entries use. An unused cell of words counts as set aside."""
    if isinstance(row, Aside) or lines[0].reason:
        return 1
    width = layout.across or len(row)
    unused = sum(has_letters(cell) for i, cell in enumerate(row) if i % width in layout.unused)
    unused += sum(line.is_doubtful and bool(line.aside) for line in lines)
    used = sum(1 + bool(line.meaning) for line in lines)
    several_in_a_cell = 0.9 if len(lines) > len(row) else 1
    return several_in_a_cell * (used + SET_ASIDE * unused) / (used + unused)


def _differ(one: Candidate, other: Candidate) -> bool:
    ours, theirs = ({line[:2] for line in each.entries} for each in (one, other))
    return len(ours & theirs) < (1 - DIFFERENT) * max(len(ours), len(theirs))
