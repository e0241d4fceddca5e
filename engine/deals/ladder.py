"""The ladder: levels from a lenient host with spare guesses, up to par against the perfect one.

A *deal* is a pattern with a few letters given, and every word of the level's vocabulary that fits
it. The allowance is never less than the deal's par, so every deal can be won against any host.

Links and saved games name a deal by its level and seed alone, so nothing here may change what is
dealt. `python -m tools bench ladder` measures how hard each level is.

>>> game = ladder_game(level=1, seed=5)
>>> game.host, game.status, game.left > par(game.words, game.rules.length, "miss")
('easy', 'playing', True)
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from ..errors import BadSetting
from ..game import Game, new_game
from ..hosts import pick
from ..index import WordSet, masked
from ..rules import Rules
from ..search import par
from ..words.built_in import built_in
from ..words.word_list import WordList

EVERYDAY, COMMON, RARE = 20, 35, 70  # levels of familiarity
# The candidates in a deal: enough to dodge among, and few enough to solve at once.
CANDIDATE_COUNTS = range(20, 90)


class Level(NamedTuple):
    """What the deals of one level have in common."""

    name: str  # of the skill that the level teaches
    host: str
    rarest: int  # its vocabulary is the words of this level of familiarity, and all commoner ones
    lengths: tuple[int, ...]
    spare: int  # guesses beyond par
    cost: str = "miss"


LEVELS = (
    Level("dodge", "easy", EVERYDAY, (5, 6, 7), spare=3),
    Level("vowels", "easy", EVERYDAY, (6, 7, 8), spare=3),
    Level("misses", "easy", EVERYDAY, (5, 6, 7), spare=1),
    Level("rhythm", "medium", EVERYDAY, (5, 6, 7), spare=2),
    Level("families", "greedy", EVERYDAY, (6, 7, 8), spare=4),
    Level("rhymes", "greedy", COMMON, (5,), spare=5),
    Level("endings", "greedy", COMMON, (7, 8, 9), spare=5),
    Level("long", "greedy", COMMON, (9, 10, 11), spare=4),
    Level("every", "greedy", EVERYDAY, (6, 7), spare=2, cost="every"),
    Level("rare", "obscure", RARE, (6, 7), spare=3),
    Level("foresight", "perfect", COMMON, (6, 7, 8), spare=2),
    Level("par", "perfect", COMMON, (6, 7, 8), spare=0),
)


def ladder_game(level: int, seed: int = 0) -> Game:
    """The deal that a seed draws, at a level from 1 to `len(LEVELS)`. Raises `BadSetting`."""
    if type(level) is not int or not 1 <= level <= len(LEVELS):
        raise BadSetting(f"the level must be a whole number from 1 to {len(LEVELS)}")
    if type(seed) is not int:
        raise BadSetting("the seed must be a whole number")
    return _deal(LEVELS[level - 1], seed)


def vocabulary(length: int, rarest: int) -> WordSet:
    """The full list's words of one length, as far as a level of familiarity."""
    tiers = built_in("full").index(length).tiers
    return sum(tier for rarity, tier in tiers.items() if rarity <= rarest)


@lru_cache(maxsize=2)
def _deal(level: Level, seed: int) -> Game:
    """The game for a level and a seed, with its given letters already guessed."""
    given, words = _draw(level, seed)
    [length] = words.lengths
    guesses = par(words, length, level.cost) + level.spare
    game = new_game(words, Rules(length, guesses, level.cost), level.host, seed)
    for letter in given:
        game = game.guess(letter)
    return game


@lru_cache(maxsize=2)  # so that a paused search for par resumes with the same list
def _draw(level: Level, seed: int) -> tuple[str, WordList]:
    """Pick a word and reveal letters until few words fit. Returns those letters and words."""
    rng = Random(f"ladder {level.name} {seed}")
    length = pick(rng, level.lengths)
    index = built_in("full").index(length)
    known = vocabulary(length, level.rarest)
    words = index.members(known)
    while True:
        word, given, candidates = pick(rng, words), "", known
        while candidates.bit_count() >= CANDIDATE_COUNTS.stop:
            given += pick(rng, [letter for letter in word if letter not in given])
            candidates &= index.fitting(masked(word, given), missed=())
        if candidates.bit_count() in CANDIDATE_COUNTS:
            return given, built_in("full").part(length, candidates)
