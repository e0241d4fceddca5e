"""Cut a text in which each word has lines of its own below it: a meaning, examples, synonyms.

The lines that begin entries are alike in some way. Each such way gives one table.

>>> [table] = notes_of(Source("## ally\\n- Meaning: a friend\\n## beta\\n- a test"), "outline")
>>> [row for row in table.rows if row]
[['ally', 'a friend', 'Meaning'], ['beta', 'a test', '']]
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from .cells import (
    BULLET,
    LABEL,
    LATIN,
    PART_OF_SPEECH,
    begins_like_a_gloss,
    has_letters,
    split_gloss,
    tidy_meaning,
)
from .columns import MEANINGS_HEADER
from .table import SAMPLE_LINE_LENGTH, SAMPLE_ROWS, Aside, Row, Source, Table, share

STYLE = r"#{1,6} |[ \t]*(?:(?:[-*+•>]|\d+[.)]) )?(?:\*\*)?"  # what a line begins with
MARKUP = r"<a name=[^<>]*></a>|\*\*|`|^#+ "
CAPTION = r"(\w[\w ]{,20})[:：](?!//)\s*(.*)"  # Example: She is my ally.
MOST_STYLES = 4
MOST_NOTES = 12  # lines below a word. With more, it is likely to be the title of a group
LONGEST_PERIOD = 4  # lines that each entry takes, if nothing else tells where it begins


class TextLine(NamedTuple):
    """A line that is not blank, and where it stands."""

    text: str
    number: int
    follows_a_gap: bool


Test = Callable[[TextLine], bool]


def notes_of(source: Source, separator: str, is_chosen: bool = False) -> Iterator[Table]:
    """A table for each kind of line that mostly has a few lines of another kind below it."""
    sample = list(islice(_lines(source), SAMPLE_ROWS))
    for begins_entry in _styles(sample) if separator == "outline" and sample else _turns(sample):
        begins = list(map(begins_entry, sample))
        have_notes = share(not below for above, below in pairwise([*begins, True]) if above)
        if is_chosen or (have_notes >= 0.7 and sum(begins) >= max(2, len(sample) / MOST_NOTES)):
            # Cutting line by line does not explain why a gap follows every second line.
            are_pairs = all(line.follows_a_gap == (line.number % 2 == 0) for line in sample)
            trust = 1 if separator == "outline" else 1.05 if are_pairs and sample[5:] else 0.98
            rows, names = _rows(source, begins_entry), ["word", "meaning", ""]
            yield Table(rows, source.size, names, False, "", separator, trust)


def _lines(source: Source) -> Iterator[TextLine]:
    found = re.finditer(r"(?m)(\A|^[^\S\n]*+\n)?^(?=[^\w\n]*+\w)(.+)", source.text)
    return (TextLine(line[2], n, line[1] is not None) for n, line in enumerate(found))


def _styles(sample: list[TextLine]) -> list[Test]:
    """A test for each of the commonest styles, such as `## ` or an indented bullet."""

    def test_for(style: str) -> Test:
        return lambda line: _style(line.text) == style

    styles = Counter(_style(line.text) for line in sample)
    return [test_for(style) for style, _ in styles.most_common(MOST_STYLES)]


def _turns(sample: list[TextLine]) -> list[Test]:
    """Tests for lines of one style: is it no gloss, the first of a paragraph, or every nth?"""

    def is_no_gloss(line: TextLine) -> bool:
        is_latin = bool(re.match(f"(?!#).{{,8}}{LATIN}", line.text))
        return is_latin and not begins_like_a_gloss(line.text)

    tests: list[Test] = [is_no_gloss, lambda line: line.follows_a_gap]
    are_words = [bool(re.fullmatch(rf"{BULLET}{LATIN}{{2,}}\s*", line.text)) for line in sample]
    for period in range(2, LONGEST_PERIOD + 1):
        shares = [share(are_words[start::period]) for start in range(period)]
        if max(shares) - sorted(shares)[-2] > 0.5:
            return [*tests, _every(period, shares.index(max(shares)))]
    return tests


def _every(period: int, start: int) -> Test:
    return lambda line: line.number % period == start


def _style(line: str) -> str:
    """A line's prefix of heading marks, indent, bullet or bold, with any number written as 1."""
    start = re.match(STYLE, line[:SAMPLE_LINE_LENGTH])
    return re.sub(r"\d+", "1", start[0]) if start else ""


def _rows(source: Source, begins_entry: Test) -> Iterator[Row]:
    """A row for each entry and each title. An empty row stands for each line of notes."""
    entry: list[str] = []
    for line in _lines(source):
        is_subheading = bool(entry) and 0 < entry[0].count("#", 0, 6) < line.text.count("#", 0, 6)
        if begins_entry(line) or (line.text.startswith("#") and not is_subheading):
            yield _row(entry)
            entry = []
        if entry or begins_entry(line):
            entry.append(line.text)
            yield []
        else:
            yield Aside(line.text)
    yield _row(entry)


def _row(entry: list[str]) -> Row:
    """An entry's word, its meaning, and the rest of its notes."""
    if not entry:
        return []
    head, gloss = split_gloss(re.sub(MARKUP, "", entry[0]))
    captions, notes = [""], [gloss]
    for line in entry[1:]:
        text = re.sub(MARKUP, "", line).strip()
        bullet = re.match(BULLET, text)
        text = text[bullet.end() :] if bullet and not has_letters(bullet[0]) else text
        found = re.fullmatch(CAPTION, text)
        captions.append(text if line.startswith("#") else found[1] if found else "")
        notes.append("" if line.startswith("#") else found[2] if found else text)

    # The meaning is the note that is captioned so, or else the first that has any words.
    start = next((i for i, each in enumerate(captions) if re.search(MEANINGS_HEADER, each)), 0)
    first = next((i for i in range(start, len(notes)) if _has_words(notes[i])), len(notes))
    senses = takewhile(lambda note: re.match(PART_OF_SPEECH, note), notes[first + 1 :])
    meaning = [*notes[first : first + 1], *senses]
    rest = [*captions, *notes[:first], *notes[first + len(meaning) :]]
    return [head, " ".join(meaning), " ".join(filter(None, rest))]


def _has_words(note: str) -> bool:
    """Whether a note is more than phonetics, a part of speech or something in brackets."""
    return has_letters(re.sub(rf"\([^()]*\)|\b{LABEL}", "", tidy_meaning(note)))
