"""Prove the best line of each ladder deal whose proof is too long to wait for."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from string import ascii_lowercase

from engine import BLANK, LEVELS, Game, Rules, best_line, built_in, new_game
from engine.analysis.lines import MAX_POSITIONS, LineSearch
from engine.deals.hard_deals import HARD_DEALS
from engine.deals.ladder import CANDIDATE_COUNTS, vocabulary
from engine.index import WordSet, reveal
from tools.project import DATA

SLOW_LEVELS = (6,)  # short words rhyme, so that the best line has many misses
NO_LIMIT = len(ascii_lowercase)


def build_hard_deals() -> None:
    """Write data/hard-deals.txt."""
    rows: list[str] = []
    with ProcessPoolExecutor() as pool:
        for level in SLOW_LEVELS:
            rows += pool.map(partial(row_for, level), patterns(level))
    (DATA / HARD_DEALS).write_text("".join(rows), "utf-8")


def row_for(level: int, pattern: str) -> str:
    """A deal's line of the file, or "" if its proof is quick."""
    game = game_at(level, pattern)
    is_quick = LineSearch(game, MAX_POSITIONS).best().proved
    return "" if is_quick else f"{level} {pattern} {best_line(game)}\n"


def game_at(level: int, pattern: str) -> Game:
    """The deal that shows a pattern, with guesses to spare."""
    kind, length, full = LEVELS[level - 1], len(pattern), built_in("full")
    words = full.index(length).fitting(pattern, missed=()) & vocabulary(length, kind.rarest)
    game = new_game(full.part(length, words), Rules(length, NO_LIMIT, kind.cost), kind.host)
    for letter in sorted(set(pattern) - {BLANK}):
        game = game.guess(letter)
    return game


def patterns(level: int) -> list[str]:
    """Every pattern that a level can deal."""
    kind = LEVELS[level - 1]
    found = (_below(BLANK * length, vocabulary(length, kind.rarest)) for length in kind.lengths)
    return sorted(set().union(*found))


def _below(pattern: str, words: WordSet) -> Iterator[str]:
    """The deals that giving more letters of a pattern can lead to."""
    if words.bit_count() in CANDIDATE_COUNTS:
        yield pattern
    elif words.bit_count() >= CANDIDATE_COUNTS.stop:
        index = built_in("full").index(len(pattern))
        for letter in set(ascii_lowercase) - set(pattern):
            for spots, family in index.partition(words, letter).items():
                if spots:
                    yield from _below(reveal(pattern, letter, spots), family)
