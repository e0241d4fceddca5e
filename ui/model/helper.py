"""The messages of "Help me with a puzzle"."""

import re
from collections.abc import Sequence

from engine import BLANK, BadInput, Puzzle
from engine.errors import TooManyWords
from engine.guessers.phrase import MOST_WORDS
from engine.guessers.unlisted import APOSTROPHE
from ui.model import phrases
from ui.model.formats import capital, number, percent
from ui.platform.phrase import Phrase

Chances = list[tuple[str, float]]  # letters or words, each with its chance, the likeliest first


def error_message(error: BadInput, alphabet: str) -> Phrase:
    """The message for an invalid pattern or invalid wrong letters."""
    if isinstance(error, TooManyWords):
        return Phrase("helper.many", most=str(MOST_WORDS))
    return phrases.bad_text(error, "helper.stray", alphabet)


def resolve_dashes(typed: str, is_chinese_page: bool) -> tuple[str, list[Phrase]]:
    """The pattern to solve, and a note on how its long dashes are read, if it has any.

    Autocorrect turns `--` into `—`, but a Chinese input method turns one `_` into `——`.

    >>> resolve_dashes("——a————e", is_chinese_page=True)[0], resolve_dashes("-a—e", True)[0]
    ('_a__e', '-a—e')
    """
    if "—" not in typed:
        return typed, []
    unpaired = typed.replace("——", "_")
    if is_chinese_page and not re.search("[—-]", unpaired):
        return unpaired, [Phrase("helper.read.dash.pair")]
    return typed, [Phrase("helper.read.dash")]


def split_note(typed: str, puzzles: Sequence[Puzzle]) -> list[Phrase]:
    """A note on how the pattern was split into words, if it contains a space."""
    lengths = [str(len(puzzle.pattern.replace(APOSTROPHE, ""))) for puzzle in puzzles]
    if len(puzzles) > 1:
        return [Phrase("helper.read.phrase", n=str(len(puzzles)), lengths=lengths)]
    if puzzles and len(typed.split()) > 1:
        return [Phrase("helper.read.word", n=lengths[0])]
    return []


def advice(puzzles: Sequence[Puzzle], chances: Chances) -> list[Phrase]:
    """How many words fit and which letter to try, or why there is none to try."""
    if not puzzles:
        return []
    if not any(BLANK in puzzle.pattern for puzzle in puzzles):
        return [Phrase("helper.complete")]
    if not chances:
        return [Phrase("helper.exhausted")]
    letter, chance = chances[0]
    return [
        *_fits(puzzles),
        Phrase(
            "helper.best", letter=capital(letter, puzzles[0].words.alphabet), chance=percent(chance)
        ),
    ]


def _fits(puzzles: Sequence[Puzzle]) -> list[Phrase]:
    if len(puzzles) == 1:
        count = puzzles[0].count
        return [Phrase("helper.fits", n=number(count)) if count else Phrase("helper.none")]
    unknown = [
        str(place)
        for place, puzzle in enumerate(puzzles, 1)
        if BLANK in puzzle.pattern and not puzzle.count
    ]
    return [Phrase("helper.none.at", at=unknown)] if unknown else []
