"""Find letters that beat a game's own host.

Par assumes the hardest answer to every guess. Most hosts follow a simpler rule, so a *line*
of letters that is worked out in advance can beat them with fewer guesses than par.

>>> from engine import Rules, built_in, new_game, par
>>> words = built_in("common")
>>> par(words, 6), winning_line(new_game(words, Rules(length=6, guesses=12), "greedy"))
(17, 'esiaouclfkry')
>>> best_line(new_game(built_in("nine"), Rules(length=4, guesses=7), "greedy"))
'elgod'
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from math import inf, log2
from typing import NamedTuple

from ..effort import listening, pulse
from ..game import Game
from ..guessers.perfect import perfect
from ..guessers.turn import Turn
from ..hosts import HOSTS, greedy
from ..index import Index, WordSet
from ..rules import Rules
from ..search.tolls import Tolls
from ..words.word_list import WordList

MAX_POSITIONS = 10_000  # that a search expands before it gives up


class LineResult(NamedTuple):
    """Whether a game can still be won against its own host."""

    line: str | None  # letters that win, if any were found
    proved: bool = True  # False if the search gave up before it had settled the question


def best_line(game: Game) -> str | None:
    """The letters that beat this game's own host with the best possible score, or None if none do.

    It is always exact. Hundreds of candidates take a moment, but thousands may take hours.
    """
    with listening(None):  # no pauses, since this search would have to start again from nothing
        return LineSearch(game, effort=inf).best().line


def winning_line(game: Game) -> str | None:
    """Letters that beat this game's own host from here, or None if none were found.

    It always finds some if the game could be won against every host.
    """
    with listening(None):
        outlook = LineSearch(game).run()
    return outlook.line if outlook.proved else sure_line(game)


def sure_line(game: Game) -> str | None:
    """The `perfect` guesser's letters for the rest of the game, or None if it has no sure win."""
    turn, start = Turn.of(game), len(game.guessed)
    if not turn.solver.wins(turn.alive, turn.budget):
        return None
    while game.status == "playing":
        game = game.guess(perfect(Turn.of(game)))
    return "".join(game.guessed[start:])


@dataclass(slots=True)
class _Position:
    """As much of a game as a host may read. It is far quicker to make than a `Game`."""

    words: WordList
    rules: Rules
    seed: int
    index: Index
    guessed: tuple[str, ...]
    alive: WordSet


class LineSearch:
    """A search for a winning line, which resumes where it left off after a `Pause`.

    It keeps a queue of positions for each number of guesses, and takes the most promising one from
    each queue in turn. So it soon reaches the end of a game, and yet it leaves nothing out. Each
    win lowers the allowance, so once every queue is empty the last win is proved to be the best.
    """

    def __init__(self, game: Game, effort: float = MAX_POSITIONS) -> None:
        self._game, self._effort, self._host = game, effort, HOSTS[game.host]
        self._line: str | None = None
        self._fewest_misses: dict[tuple[WordSet, int], int] = {}  # of the positions seen so far
        self._queues: dict[int, list[tuple[float, str, WordSet, int]]] = defaultdict(list)
        self._depth = 0  # of the queue that was used last

        # A list of only the words that the host might name makes every step quicker.
        self._words = game.words.part(game.rules.length, self._host.claim(game))
        self._index = self._words.index(game.rules.length)
        self._tolls = Tolls(self._index, game.rules.cost)
        self._allow(game.rules.guesses)
        self._add("".join(game.guessed), self._index.everything, len(game.misses))

    def run(self) -> LineResult:
        """Any line that wins. The search gives up when it has expanded `effort` positions."""
        if self._game.host == "perfect" and self._game.status == "playing":
            return LineResult(sure_line(self._game))  # it has no weakness to exploit
        while self._line is None and self._has_more and self._effort > 0:
            self._expand_next()
        return LineResult(self._line, proved=self._line is not None or not self._has_more)

    def best(self) -> LineResult:
        """The line with the best score that `effort` can find, and whether none is better."""
        if self._game.host == "perfect" and self._game.status == "playing":
            return LineResult(_quickest_sure_line(self._game))
        while self._has_more and self._effort > 0:
            self._expand_next()
        return LineResult(self._line, proved=not self._has_more)

    @property
    def _has_more(self) -> bool:
        return any(self._queues.values())

    def _allow(self, allowance: int) -> None:
        """Set the allowance. Then list the words that can be found after each number of misses."""
        everything, letters = self._index.everything, len(self._words.alphabet)
        budgets = (allowance - misses for misses in range(letters + 2))
        self._findable = [self._tolls.affordable(everything, budget) for budget in budgets]

    def _expand_next(self) -> None:
        """Take a position from the next deeper queue, and add those that it leads to."""
        depths = [depth for depth, queue in self._queues.items() if queue]
        self._depth = min((depth for depth in depths if depth > self._depth), default=min(depths))
        _, guessed, alive, misses = heappop(self._queues[self._depth])
        if alive & self._findable[misses]:  # the allowance may have fallen since it was queued
            for letter, family, is_miss in self._answers(guessed, alive):
                if family & self._findable[misses + is_miss]:
                    self._add(guessed + letter, family, misses + is_miss)
            self._effort -= 1
            pulse()

    def _answers(self, guessed: str, alive: WordSet) -> Iterator[tuple[str, WordSet, bool]]:
        """Each letter worth a try, the family that the host keeps, and whether it missed."""
        game, index, choose = self._game, self._index, self._host.choose
        position = _Position(self._words, game.rules, game.seed, index, tuple(guessed), alive)
        half = alive.bit_count() / 2
        waits: dict[bool, str] = {}  # letters that split nothing: one that hits, one that misses
        for letter in self._words.alphabet:
            if letter in guessed:
                continue
            holders = alive & index.holding.get(letter, 0)
            if not holders:
                waits[True] = letter
            elif choose is greedy and holders.bit_count() < half:
                yield letter, alive ^ holders, True  # no other family can be as large
            elif len(families := index.partition(alive, letter)) == 1:
                waits[False] = letter
            else:
                spots = choose(position, families)
                yield letter, families[spots], not spots
        if self._host.counts_guesses:
            yield from ((letter, alive, is_miss) for is_miss, letter in waits.items())

    def _add(self, guessed: str, alive: WordSet, misses: int) -> None:
        """Queue a position, unless it is lost or no better than a known one. One word is a win."""
        key = alive, len(guessed) if self._host.counts_guesses else 0
        if misses >= self._fewest_misses.get(key, inf) or not alive & self._findable[misses]:
            return
        self._fewest_misses[key] = misses
        if (count := alive.bit_count()) > 1:
            # A miss costs about as much as halving the candidates gains.
            heappush(self._queues[len(guessed)], (log2(count) + misses, guessed, alive, misses))
            return
        word = self._index.keyed[alive.bit_length() - 1]
        self._line = "".join(dict.fromkeys(guessed + word))[len(self._game.guessed) :]
        toll, _ = self._tolls.bounds(alive)
        self._allow(misses + toll - 1)


def _quickest_sure_line(game: Game) -> str | None:
    """As `sure_line`, but with no more guesses than a sure win needs."""
    turn = Turn.of(game)
    if not turn.solver.wins(turn.alive, turn.budget):
        return None
    return sure_line(game.with_guesses(len(game.misses) + turn.solver.need(turn.alive)))
