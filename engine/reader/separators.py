"""Find the *separator* at which lines of plain text are split into cells.

It is the mark that comes first on most lines. With no mark, it goes by the spaces.

>>> marked_separator(["ally: friend, helper"]), unmarked_separator("ally beta", ["ally beta"])
('gloss', 'spaces')
"""

import re
from collections import Counter
from itertools import chain, pairwise
from statistics import median

from .cells import (
    BETWEEN_TERMS,
    CJK,
    GLOSS,
    LATIN,
    PART_OF_SPEECH,
    split_gloss,
    term_in,
    without_bullet,
)
from .table import share

DELIMITERS = "\t,;|，；、"
NUMBER = r"\d+(?:[.,]\d+)*%?(?=\s|$)"
# What shows that a line is to be split at each separator. Of two at one place, the earlier wins.
MARKS = {
    **{delimiter: re.escape(delimiter) for delimiter in ",;|"},
    **{delimiter: f"(?<!{CJK}){delimiter}|{delimiter}(?!{CJK})" for delimiter in "，；、"},
    "gloss": rf"\s*(?:{GLOSS})",
    "numbers": rf"\s++{NUMBER}",
    "columns": r"\s\s",
}
TITLE = r"\s\d+\b|[:：]$"  # "Unit 3", or "My words:"
STOP_WORD = r"\b(?:\w\w?|the|and|for|out|off|not)\b"  # which phrases have, and rows of words lack


def marked_separator(lines: list[str]) -> str:
    """The separator whose mark is on at least half the lines, or "" if there is none."""
    if share("\t" in line.strip() for line in lines) >= 0.5:
        return "\t"
    if lines and has_lines_of_gloss(lines) and share(map(_is_bare_term, lines)) >= 0.1:
        return "next"
    places = [_mark_positions(line) for line in lines]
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


def _mark_positions(line: str) -> dict[str, int]:
    """Where each mark first occurs in a line, ignoring its bullet and any quoted text."""
    line = re.sub('"[^"]*"', "x", without_bullet(line))
    found = {mark: re.search(pattern, line) for mark, pattern in MARKS.items()}
    return {mark: match.start() for mark, match in found.items() if match}


def unmarked_separator(text: str, lines: list[str]) -> str:
    """The separator for a text whose first `lines` have nothing but spaces between their words."""
    if share('"' in (line[0], line[-1]) for line in lines) > 0.5:
        return ","  # CSV with one column
    if _come_in_pairs(text, lines):
        return "next"
    lines = [line for line in lines if not re.search(TITLE, line)] or lines
    if not most_have_spaces(lines):
        return "gloss"
    words = " ".join(map(without_bullet, lines)).lower().split()
    if len(lines) == 1 or all(one < other for one, other in pairwise(words)):
        return "spaces"
    usual_count = median(len(without_bullet(line).split()) for line in lines)
    if share(re.search(STOP_WORD, without_bullet(line)) for line in lines) > 0.3:
        return "first" if usual_count >= 5 else "gloss"
    return "spaces" if usual_count >= 3 else "gloss"


def _come_in_pairs(text: str, lines: list[str]) -> bool:
    """Whether every second line is a meaning: longer, in another script, or before a blank line."""
    terms, others = lines[::2], lines[1::2]
    if len(others) < 3 or not all(map(_is_bare_term, terms)):
        return False
    blocks = re.split(r"\n *\n", text[:5000].strip())
    if share(block.strip().count("\n") == 1 for block in blocks) > 0.8:
        return True
    if (
        abs(
            share(re.search(LATIN, each) for each in terms)
            - share(re.search(LATIN, each) for each in others)
        )
        > 0.8
    ):
        return True
    return (
        share(" " in each.strip() for each in terms) < 0.3
        and share(" " in each.strip() for each in others) > 0.6
    )


def has_lines_of_gloss(lines: list[str]) -> bool:
    """Whether many lines, but not all, begin with a part of speech, phonetics or CJK."""
    count = sum(map(is_gloss, lines))
    return 0.3 * len(lines) <= count <= 0.85 * len(lines) and (count > 1 or not is_gloss(lines[0]))


def most_have_spaces(lines: list[str]) -> bool:
    """Whether half the lines begin with several words, which may or may not be a phrase."""
    heads = (re.split(BETWEEN_TERMS, split_gloss(line)[0])[0] for line in lines)
    return share(len(head.split()) > 1 for head in heads) >= 0.5


def is_gloss(line: str) -> bool:
    """Whether a line begins with a part of speech, phonetics or Chinese."""
    return bool(re.match(rf"\s*(?:{PART_OF_SPEECH}|[\[/(（【]|{CJK})", line))


def _is_bare_term(line: str) -> bool:
    return bool(term_in(line)) and not re.search(f"[{DELIMITERS}]", line.strip())
