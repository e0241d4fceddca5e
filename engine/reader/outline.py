"""Notes in which each word has lines of its own below it: a meaning, examples, synonyms.

A line's *style* is what it begins with, such as `## `, `**` or an indented bullet. The words are
on the lines of one style, and the lines between are about them.

>>> notes = Source("## ally\\n- Meaning: a friend\\n## beta\\n- Meaning: a test", "", print)
>>> [row for row in outline_rows(notes) if row]
[['ally', 'a friend'], ['beta', 'a test']]
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise, takewhile

from .cells import (
    CJK,
    LABEL,
    PART_OF_SPEECH,
    TAG,
    read_cell,
    split_gloss,
    term_in,
    tidy_meaning,
    without_bullet,
)
from .header import MEANINGS_HEADER
from .separators import STOP_WORD
from .table import SAMPLE_LINE_LENGTH, Row, Source, Table, share

STYLE = r"#{1,6} |[ \t]*(?:(?:[-*+•>]|\d+[.)]) )?(?:\*\*)?"
MARKUP = rf"{TAG}|\*\*|`|^#+ |^\s*> "
CAPTION = r"(\w[\w ]{,20})[:：](?!//)\s*(.*)"  # Example: She is my ally.
BEFORE_A_WORD = rf"^(?:[\W\d]|{CJK})+"  # | 1 | 盟友 | ally |
FEWEST_WORDS = 3
MOST_NOTES = 12  # lines below a word. With more, it is likely to be the title of a group


def read_outline(source: Source) -> Table | None:
    """Notes in which most words have a line of another style below them, or else None."""
    lines = source.first_lines(with_comments=True)  # since here # begins a heading
    if len(set(map(_style, lines))) < 2:
        return None
    style = _style_of_words(lines)
    pairs = [
        (_strip_markup(line), below) for line, below in pairwise(lines) if _style(line) == style
    ]
    have_notes = share(not _ends_notes(below, style) for _, below in pairs)
    are_entries = share(_is_one_entry(text) for text, _ in pairs)
    words = len({_term(text) for text, _ in pairs})
    if min(have_notes, are_entries) < 0.7 or words < max(FEWEST_WORDS, len(lines) / MOST_NOTES):
        return None
    rows = outline_rows(source)
    return Table(rows, source.size, ["", ""], False, separator="outline", is_doubtful=True)


def outline_rows(source: Source) -> Iterator[Row]:
    """A row for each word, and an empty one for each line below it."""
    source.refuse_too_many_lines()
    style = _style_of_words(source.first_lines(with_comments=True))
    entry: list[str] = []
    for line in source.lines(with_comments=True):
        if _ends_notes(line, style):
            yield _row(entry)
            entry = []
        else:
            yield []
        if _style(line) == style:
            entry = [line]
        elif not entry:
            source.skip("heading", line)
        elif not line.startswith("#") and len(entry) <= MOST_NOTES:
            entry.append(line)
    yield _row(entry)


def _style(line: str) -> str:
    """A line's prefix of heading marks, indent, bullet or bold, with any number written as 1."""
    start = re.match(STYLE, line)
    return re.sub(r"\d+", "1", start[0]) if start else ""


def _ends_notes(line: str, style: str) -> bool:
    """Whether a line is the next word, or a heading that is not a part of the notes above it."""
    is_subheading = style.startswith("#") and line.startswith(style.strip() + "#")
    return _style(line) == style or (line.startswith("#") and not is_subheading)


def _term(text: str) -> str:
    return term_in(text.rstrip("."))


def _strip_markup(line: str) -> str:
    return without_bullet(re.sub(MARKUP, "", line[: 2 * SAMPLE_LINE_LENGTH]))


def _style_of_words(lines: list[str]) -> str:
    """The line style that scores best as the words. Ties go to the first."""
    texts = defaultdict(list)
    for line in lines:
        texts[_style(line)].append(_strip_markup(line))
    return max(texts, key=lambda style: _style_score(texts[style]), default="")


def _style_score(texts: list[str]) -> float:
    """How much the lines of one style look like a list of different words."""
    starts = [re.split("[:：]", text)[0] for text in texts]
    times = Counter(starts)  # a start that repeats is a caption
    scores = [
        _line_score(text) * (times[start] == 1) for text, start in zip(texts, starts, strict=True)
    ]
    return sum(scores) * share(scores)


def _line_score(text: str) -> float:
    """1 for a word, less for a phrase, 0 for a sentence, and 2 for a row of words."""
    text = re.sub(BEFORE_A_WORD, "", text)
    term = _term(text)
    if not term or re.fullmatch(LABEL, term):
        return 0
    return 2 if _is_row_of_words(text) else {0: 1, 1: 0.5, 2: 0.3}.get(term.count(" "), 0)


def _is_one_entry(text: str) -> bool:
    opens_a_csv_cell = text.count('"') % 2 == 1
    return bool(_term(text)) and not _is_row_of_words(text) and not opens_a_csv_cell


def _is_row_of_words(text: str) -> bool:
    first, *others = read_cell(text)[0]
    is_spaced = first.count(" ") > 1 and first.islower() and not re.search(STOP_WORD, first)
    return is_spaced or bool(others)


def _row(entry: list[str]) -> Row:
    """The word on an entry's first line, and its meaning."""
    if not entry:
        return []
    head, gloss = split_gloss(_strip_markup(entry[0]))
    word, meaning = (
        head.rstrip(". "),
        _meaning([tidy_meaning(gloss), *map(_strip_markup, entry[1:])]),
    )
    return [word, meaning.removeprefix(f"{word} ")]


def _meaning(notes: list[str]) -> str:
    """The note that is captioned as the meaning, or else the first that has any words."""
    captioned = [re.fullmatch(CAPTION, note) for note in notes]
    texts = [found[2] if found else note for found, note in zip(captioned, notes, strict=True)]
    named = (
        i for i, found in enumerate(captioned) if found and re.search(MEANINGS_HEADER, found[1])
    )
    for i in range(next(named, 0), len(texts)):
        if re.search(r"[^\W\d]", re.sub(rf"\([^()]*\)|\b{LABEL}", "", tidy_meaning(texts[i]))):
            other_senses = takewhile(lambda text: re.match(PART_OF_SPEECH, text), texts[i + 1 :])
            return " ".join([texts[i], *other_senses])
    return ""
