"""Simulate guessers against hosts. The experiments `wins` and `cheating` share this."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine import new_game
from engine.guessers import Guesser
from engine.lab.match import DecisionTrees, HostFunction, Match
from engine.lab.sampling import game_seed, run
from ui.model import word_lists
from ui.model.formats import number
from ui.model.lab.plan import Plan
from ui.model.players import OWN
from ui.model.settings import Settings
from ui.model.tables import Value
from ui.platform.phrase import Phrase
from ui.work.experiments.scorecard import Scorecard
from ui.work.experiments.tallies import Estimate, with_reports
from ui.work.slices import Sliced
from ui.work.strategy import Strategy

FIGURES = ("games", "wins", "rate", "low", "high", "exact", "mean")  # columns of the table


class Pairing(NamedTuple):
    """A guesser, a host, a word length and a number of guesses."""

    guesser: str
    host: str
    length: int
    guesses: int

    def guesser_title(self) -> Phrase:
        """The guesser's display name."""
        return Phrase(f"guesser.{self.guesser}")

    def host_title(self) -> Phrase:
        """The host's display name."""
        return Phrase(f"host.{self.host}")

    def title(self) -> Phrase:
        """A label such as "Frequency against Honest"."""
        return Phrase("lab.pairing", guesser=self.guesser_title(), host=self.host_title())

    def title_with_rules(self) -> Phrase:
        """A label such as "Frequency against Honest, 7 letters, 12 guesses"."""
        length, guesses = str(self.length), number(self.guesses)
        return Phrase("replay.cell", pairing=self.title(), length=length, guesses=guesses)

    def settings(self, plan: Plan) -> Settings:
        """The settings of this pairing's games."""
        return replace(plan.settings, host=self.host, length=self.length, guesses=self.guesses)


class PairingResult(NamedTuple):
    """How one pairing has done so far."""

    pairing: Pairing
    estimate: Estimate
    lone_wins: dict[str, int]  # for each guesser, the games that it lost and this one won

    def figures(self) -> list[Value]:
        """This row's values for the columns in `FIGURES`."""
        found = self.estimate
        low, high = found.interval if found.varies else (None, None)
        return [found.games, found.wins, found.rate, low, high, found.exact, found.mean_misses]


class MatchesReport(NamedTuple):
    """How every pairing has done so far."""

    progress: float
    rows: list[PairingResult]
    pars: list[tuple[int, int]]  # by length, if the experiment has worked them out


def estimates_in(report: MatchesReport) -> list[Estimate]:
    """Each pairing's estimate."""
    return [row.estimate for row in report.rows]


class Replay(NamedTuple):
    """One game of an experiment."""

    seed: int
    moves: str
    pattern: str


class RunPlayers:
    """A run's guessers and hosts: built-in ones as names, and the student's as functions."""

    def __init__(self, plan: Plan, code: str) -> None:
        self._plan = plan
        seed = plan.seed if "seed" in plan.texts else 0
        self._strategy = Strategy(code, seed) if plan.runs_code else None
        self._shared: DecisionTrees = {}  # what one match works out for the others
        self.guessers: dict[str, str | Guesser] = {name: name for name in plan.guessers}
        self.hosts: dict[str, str | HostFunction] = {name: name for name in plan.hosts}
        if self._strategy:
            self.guessers[OWN], self.hosts[OWN] = self._strategy.guesser, self._strategy.host

    def match(self, pairing: Pairing) -> Match:
        """A new `Match` for one pairing."""
        settings = pairing.settings(self._plan)
        start = new_game(word_lists.named(settings.words), settings.rules)
        guesser, host = self.guessers[pairing.guesser], self.hosts[pairing.host]
        match = Match(start, host, guesser, self._plan.seed, self._shared)
        if self._strategy and (callable(guesser) or callable(host)):
            # The match plays a few games to see if they differ. A rare choice may come up later.
            tally = match.trial.tally
            tally.varies |= callable(guesser) and self._strategy.is_random("guesser")
            tally.varies |= callable(host) and self._strategy.is_random("host")
        return match


def play_all(
    plan: Plan, code: str, sizes: list[tuple[int, int]], pars: list[tuple[int, int]]
) -> Iterator[MatchesReport | None]:
    """Play each guesser against each host, at each of some (length, guesses), side by side."""
    players = RunPlayers(plan, code)
    pairings = [
        Pairing(guesser, host, length, guesses)
        for guesser in plan.guessers
        for host in plan.hosts
        for length, guesses in sizes
    ]
    matches = {pairing: players.match(pairing) for pairing in pairings}
    cards = {pairing: Scorecard(match.trial) for pairing, match in matches.items()}
    games, seed = plan.games, plan.seed

    def lone_wins(pairing: Pairing) -> dict[str, int]:
        rivals = {name: cards[pairing._replace(guesser=name)] for name in plan.guessers}
        return {name: cards[pairing].lone_wins(rival) for name, rival in rivals.items()}

    def play() -> None:
        run([card.trial for card in cards.values()], games, seed)
        for match in matches.values():
            match.take_census()

    def report() -> MatchesReport:
        done, total, rows = 0, 0, []
        for pairing, match in matches.items():
            tally = match.trial.tally
            done += tally.games + match.census.games
            total += (games if tally.varies else 1) + match.census_size
            if tally.games:
                rows.append(
                    PairingResult(pairing, Estimate.of(tally, match.exact), lone_wins(pairing))
                )
        return MatchesReport(done / total, rows, pars)

    return with_reports(play, report)


def replay_job(
    plan: Plan, code: str, pairing: Pairing, game_number: int
) -> Iterator[Replay | None]:
    """Play one of an experiment's games again. They are numbered from 1."""
    match, seed = RunPlayers(plan, code).match(pairing), game_seed(plan.seed, game_number - 1)
    replay = Sliced(lambda: match.game(seed))
    for _ in replay:
        yield None
    yield Replay(seed, "".join(replay.result.guessed), replay.result.keyed)
