"""Find letters that beat a game's own host.

Par assumes the hardest answer to every guess. Most hosts follow a simpler rule, so a *line*
of letters that is worked out in advance can beat them with fewer guesses than par.

>>> from engine import Rules, built_in, new_game, par
>>> words = built_in("common")
>>> par(words, 6), winning_line(new_game(words, Rules(length=6, guesses=12), "greedy"))
(17, 'esiaouclfkry')
"""

from collections import defaultdict
from dataclasses import replace
from heapq import heappop, heappush
from math import log2
from typing import NamedTuple

from ..effort import listening, pulse
from ..game import Game
from ..guessers.perfect import perfect
from ..guessers.turn import Turn
from ..hosts import HOSTS
from ..index import WordSet
from ..search.tolls import Tolls

MAX_POSITIONS = 1_000  # that a search expands before it gives up


class LineResult(NamedTuple):
    """Whether a game can still be won against its own host."""

    line: str | None  # letters that win, if any were found
    proved: bool = True  # False if none were found, but the search gave up before its end


def winning_line(game: Game) -> str | None:
    """Letters that beat this game's own host from here, or None if none were found.

    It always finds some if the game could be won against every host.
    """
    with listening(None):  # no pauses, since this search would have to start again from nothing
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


class LineSearch:
    """A search for a winning line, which resumes where it left off after a `Pause`.

    It keeps a queue of positions for each number of guesses, and takes the most promising one from
    each queue in turn. So it soon reaches the end of a game, and yet it leaves nothing out: once
    every queue is empty, the game is proved to be lost.
    """

    def __init__(self, game: Game, effort: int = MAX_POSITIONS) -> None:
        self._game, self._effort = game, effort
        self._line: str | None = None
        self._seen: set[tuple[WordSet, str, int]] = set()
        self._queues: dict[int, list[tuple[float, tuple[str, ...], Game]]] = defaultdict(list)
        self._depth = 0  # of the queue that was used last

        # A list of only the words that the host might name makes every step quicker.
        words = game.words.part(game.rules.length, HOSTS[game.host].claim(game))
        index = words.index(game.rules.length)
        self._tolls = Tolls(index, game.rules.cost)
        self._add(replace(game, words=words, alive=index.everything, previous=None))

    def run(self) -> LineResult:
        """Search until there is an answer, or until `effort` positions have been expanded."""
        if self._game.host == "perfect" and self._game.status == "playing":
            return LineResult(sure_line(self._game))  # it has no weakness to exploit
        while self._line is None and any(self._queues.values()):
            if not self._effort:
                return LineResult(None, proved=False)
            self._depth = self._next_depth()
            *_, game = heappop(self._queues[self._depth])
            for letter in _distinct_guesses(game):
                self._add(game.guess(letter))
            self._effort -= 1
            pulse()
        return LineResult(self._line)

    def _next_depth(self) -> int:
        """The depth of the next deeper queue that is not empty, or else of the shallowest."""
        depths = [depth for depth, queue in self._queues.items() if queue]
        return min((depth for depth in depths if depth > self._depth), default=min(depths))

    def _add(self, game: Game) -> None:
        """Queue a position, unless it is lost or already seen. With one candidate, it is a win."""
        budget = game.rules.guesses - len(game.misses)
        key = game.alive, game.pattern, budget
        if key in self._seen or not self._tolls.affordable(game.alive, budget):
            return
        self._seen.add(key)
        if game.count > 1:
            # A miss costs about as much as halving the candidates gains.
            cost = log2(game.count) + len(game.misses)
            heappush(self._queues[len(game.guessed)], (cost, game.guessed, game))
        elif self._line is None:
            so_far = game.guessed[len(self._game.guessed) :]
            missing = [letter for letter in game.candidates[0] if letter not in game.guessed]
            self._line = "".join([*so_far, *dict.fromkeys(missing)])  # each letter only once


def _distinct_guesses(game: Game) -> list[str]:
    """The untried letters, commonest first, keeping only one of those with the same effect.

    A letter that splits nothing still uses up a turn, which matters to a host that counts them.
    """
    index = game.index
    splitters = [letter for letter, _ in index.splitters(game.alive)]
    non_splitters = [c for c in game.words.alphabet if c not in splitters and c not in game.guessed]
    in_all = [letter for letter in non_splitters if game.alive & index.holding.get(letter, 0)]
    in_none = [letter for letter in non_splitters if letter not in in_all]
    return splitters + in_all[:1] + in_none[:1]
