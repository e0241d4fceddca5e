"""A guesser against a host, many times over.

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
from .sampling import Outcome, Tally, Trial, check, game_seed, run
from .script import Script

# host(turn, letter, families) is given each family's words by its pattern, and returns a pattern.
HostFunction = Callable[[Turn, str, dict[str, tuple[str, ...]]], str]
Scripts = dict[tuple[int, int, str], Script]

PROBES = 20  # games; see `Match`


def simulate(
    words: Iterable[str],
    rules: Rules,
    host: str | HostFunction = "honest",
    guesser: str | Guesser = "frequency",
    games: int = 1000,
    seed: int = 1,
) -> Tally:
    """The guesser's results. If neither side uses chance, there is only one game to play."""
    check(games, seed)
    match = Match(new_game(words, rules), host, guesser, seed, {}, probes=max(PROBES, games))
    run([match.trial], games, seed)
    return match.trial.tally


class Match:
    """One pairing. Matches on the same words and cost may share `scripts`, to save work.

    A function is taken to be deterministic if it plays its first `probes` games alike.
    """

    def __init__(
        self,
        start: Game,
        host: str | HostFunction,
        guesser: str | Guesser,
        seed: int,
        scripts: Scripts,
        probes: int = PROBES,
    ) -> None:
        self._start = new_game(start.words, start.rules, "greedy" if callable(host) else host)
        self._host, self._guesser, self._seed, self._probes = host, guesser, seed, probes
        self._script: Script | None = None
        self.census = Tally()  # of every word once, where that gives the exact rate
        if host == "honest" and isinstance(guesser, str) and not traits_of(guesser).uses_chance:
            rules = start.rules
            # A guesser that does not count its guesses plays alike under every allowance.
            allowance = rules.guesses if traits_of(guesser).counts_guesses else 0
            key = rules.length, allowance, guesser
            self._script = scripts.setdefault(key, Script(start.words, rules, guesser))

    @cached_property
    def trial(self) -> Trial:
        return Trial(self._outcome, Tally(varies=self._varies()))

    @property
    def census_size(self) -> int:
        return len(self._script.words) if self._script else 0

    @property
    def exact(self) -> float | None:
        """The true win rate, once it is known."""
        tally = self.trial.tally
        if not tally.varies:
            return tally.rate if tally.games else None
        return self.census.rate if 0 < self.census.games == self.census_size else None

    def take_census(self) -> None:
        """Play every word. It may be paused and run again."""
        if script := self._script:
            for word in script.words[self.census.games :]:
                self.census.add(script.outcome(word, self._start.rules))
                pulse()

    def game(self, seed: int) -> Game:
        """One game, played to its end."""
        game, host = replace(self._start, seed=seed), self._host
        # A pause would start the game again, which a function with a memory could notice.
        with listening(None) if callable(host) or callable(self._guesser) else nullcontext():
            while game.status == "playing":
                letter = suggest(game, self._guesser)
                game = hosted(game, letter, host) if callable(host) else game.guess(letter)
        return game

    def _outcome(self, seed: int) -> Outcome:
        if script := self._script:
            return script.outcome(script.words[drawn(seed, len(script.words))], self._start.rules)
        game = self.game(seed)
        return Outcome(game.status == "won", len(game.misses))

    def _varies(self) -> bool:
        if HOSTS[self._start.host].uses_seed or traits_of(self._guesser).uses_chance:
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
