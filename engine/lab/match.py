"""Simulate many games between one guesser and one host.

>>> result = simulate(["bill", "fill", "hill"], Rules(4, 2, "miss"), games=300)
>>> result.games, result.interval[0] < 2 / 3 < result.interval[1]
(300, True)
"""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import replace
from functools import cached_property

from ..effort import listening, pulse
from ..game import Game, new_game
from ..guessers import Guesser, Turn, suggest, traits_of
from ..hosts import HOSTS, drawn
from ..rules import Rules
from .decision_tree import DecisionTree
from .sampling import Outcome, Tally, Trial, check, game_seed, run

# host(turn, letter, families) is given each family's words by its pattern, and returns a pattern.
HostFunction = Callable[[Turn, str, dict[str, tuple[str, ...]]], str]
DecisionTrees = dict[tuple[int, int, str], DecisionTree]  # by length, allowance and guesser

PROBES = 20  # games that are compared to tell whether a function uses chance


def simulate(
    words: Iterable[str],
    rules: Rules,
    host: str | HostFunction = "honest",
    guesser: str | Guesser = "frequency",
    games: int = 1000,
    seed: int = 1,
) -> Tally:
    """Play a guesser against a host `games` times, and return the tally of the guesser's results.

    If neither side uses chance, every game would be the same, so only one is counted.
    """
    check(games, seed)
    match = Match(new_game(words, rules), host, guesser, seed, {}, probes=max(PROBES, games))
    run([match.trial], games, seed)
    return match.trial.tally


class Match:
    """One guesser against one host, with the results so far.

    `trees` is a dict, empty at first, in which decision trees are kept. Matches on the same words
    and cost may share it, to save work. A host or guesser that is a function is taken to use no
    chance if its first `probes` games are all alike.
    """

    def __init__(
        self,
        start: Game,
        host: str | HostFunction,
        guesser: str | Guesser,
        seed: int,
        trees: DecisionTrees,
        probes: int = PROBES,
    ) -> None:
        self._start = new_game(start.words, start.rules, "greedy" if callable(host) else host)
        self._host, self._guesser = host, guesser
        self._seed, self._probes = seed, probes
        self._tree: DecisionTree | None = None
        self.census = Tally()  # one game on every word, which `take_census` plays
        if host == "honest" and isinstance(guesser, str) and not traits_of(guesser).is_random:
            rules = start.rules
            # A guesser that does not count its guesses plays alike under every allowance.
            allowance = rules.guesses if traits_of(guesser).counts_guesses else 0
            key = rules.length, allowance, guesser
            self._tree = trees.setdefault(key, DecisionTree(start.words, rules, guesser))

    @cached_property
    def trial(self) -> Trial:
        """The match as a `Trial`, for `sampling.run`."""
        return Trial(self._outcome, Tally(varies=self._varies()))

    @property
    def census_size(self) -> int:
        """How many words `take_census` plays, or 0 if this match has no decision tree."""
        return len(self._tree.words) if self._tree else 0

    @property
    def exact(self) -> float | None:
        """The true win rate, once it is known."""
        tally = self.trial.tally
        if not tally.varies:
            return tally.rate if tally.games else None
        is_complete = self.census.games > 0 and self.census.games == self.census_size
        return self.census.rate if is_complete else None

    def take_census(self) -> None:
        """Play every word once, to find the exact win rate. It may be paused and run again."""
        if tree := self._tree:
            for word in tree.words[self.census.games :]:
                self.census.add(tree.outcome(word, self._start.rules))
                pulse()

    def game(self, seed: int) -> Game:
        """The game with this seed, played to its end."""
        game, host = replace(self._start, seed=seed), self._host
        has_function = callable(host) or callable(self._guesser)
        # A pause would start the game again, which a function with a memory could notice.
        with listening(None) if has_function else nullcontext():
            while game.status == "playing":
                letter = suggest(game, self._guesser)
                game = hosted(game, letter, host) if callable(host) else game.guess(letter)
        return game

    def _outcome(self, seed: int) -> Outcome:
        """The result of the game with this seed, from the decision tree if there is one."""
        if tree := self._tree:
            secret = tree.words[drawn(seed, len(tree.words))]
            return tree.outcome(secret, self._start.rules)
        game = self.game(seed)
        return Outcome(game.status == "won", len(game.misses))

    def _varies(self) -> bool:
        """Whether different seeds can give different games."""
        if HOSTS[self._start.host].uses_seed or traits_of(self._guesser).is_random:
            return True
        if not callable(self._host) and not callable(self._guesser):
            return False
        games = (self.game(game_seed(self._seed, i)) for i in range(self._probes))
        first = next(games)
        return any((game.guessed, game.pattern) != (first.guessed, first.pattern) for game in games)


def hosted(game: Game, letter: str, host: HostFunction) -> Game:
    """The game after a host function has answered. Raises `NotAFamily` if it breaks the rules."""
    families = {pattern: game.index.members(words) for pattern, words in game.split(letter).items()}
    return game.answered(letter, host(Turn.of(game), letter, families))
