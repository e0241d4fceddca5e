"""Find the word that a program reveals at the end.

It is printed only once, so no repetition shows where it stands. The sentence has to set it off.

>>> revealed_word("you lose! the word was good. nice game.", 0, "-oo-")
Word(at=23, text='good', is_sure=True)
>>> revealed_word("the game is over.", 0, "----").is_sure
False
"""

import re
from typing import NamedTuple

from engine.index import BLANK
from marker.screen import LETTER
from marker.transcript.boards import keeps
from marker.transcript.places import CHINESE, line_after, line_before, words_before

NAMING = re.compile(rf"(?:(?:word|answer)\b.*(?:\b(?:is|was)|[:=])|\bit was|{CHINESE})\W*$")
QUOTED = re.compile(r"""['"”’」»]\W*$""")  # at the end of a line


class Word(NamedTuple):
    """A word in a game's last lines that may be the answer."""

    at: int
    text: str
    is_sure: bool


def revealed_word(text: str, after: int, pattern: str) -> Word | None:
    """The likeliest word to be the answer, after a position. It may be spread out, as a board is.

    A word at a place that had letters before is wording, or a list of letters.
    """
    lettered = re.finditer(rf"(?<!{LETTER}){LETTER}", text[:after])
    usual = {words_before(text, found.start()) for found in lettered} - {()}
    length, shown = len(pattern), len(pattern) - pattern.count(BLANK)
    spread = rf"""{LETTER}(?:[ ,'"|\[\]()]{{1,4}}{LETTER}(?!{LETTER})){{{length - 1},}}"""
    whole = re.compile(rf"(?<!{LETTER})(?:{LETTER}{{{length}}}(?!{LETTER})|{spread})")
    words = []
    for found in whole.finditer(text, after):
        at, word = found.start(), "".join(re.findall(LETTER, found[0]))
        if len(word) != length:
            continue
        rest, fits = line_after(text, found.end()), keeps(pattern, word)
        ends_clause = not re.match(f" {LETTER}", rest)
        is_set_off = NAMING.search(line_before(text, at)) or QUOTED.match(rest)
        is_named = bool(is_set_off) and ends_clause and word == found[0]
        is_new = words_before(text, at) not in usual and word not in text[:after]
        is_sure = (is_named and is_new) or (fits and 2 * shown > length)
        if is_sure or (ends_clause and is_new) or (fits and shown):
            # A game names its word first, and then may go on to other things.
            merit = is_sure, is_named and is_new, fits, -at if is_sure else at
            words.append((merit, Word(at, word, is_sure)))
    return max(words)[1] if words else None
