"""Estimates of win rates, with the charts and notes that several experiments draw from them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from time import monotonic
from typing import NamedTuple

from engine.lab.sampling import Tally
from ui.model.lab.findings import Chart, Series
from ui.platform.phrase import Phrase
from ui.work.jobs import Report
from ui.work.slices import Sliced

REPORT_SECONDS = 0.25


class Estimate(NamedTuple):
    """A `Tally` at one moment, in a form that can be sent from a worker."""

    games: int
    wins: int
    interval: tuple[float, float]
    varies: bool  # False if every game would be the same, so that only one was played
    mean_misses: float
    histogram: list[tuple[int, int]]  # misses, and the games that had so many
    trail: list[tuple[int, int]]  # games and wins at each checkpoint
    exact: float | None  # the true win rate, if it is known

    @staticmethod
    def of(tally: Tally, exact: float | None) -> Estimate:
        """A snapshot of a tally, which must have at least one game."""
        return Estimate(
            games=tally.games,
            wins=tally.wins,
            interval=tally.interval,
            varies=tally.varies,
            mean_misses=tally.mean_misses,
            histogram=sorted(tally.histogram.items()),
            trail=list(tally.trail),
            exact=exact,
        )

    @property
    def rate(self) -> float:
        """The share of the games played that were won."""
        return self.wins / self.games

    @property
    def best_rate(self) -> float:
        """The exact win rate if it is known, and otherwise the sampled one."""
        return self.rate if self.exact is None else self.exact


def with_reports(play: Callable[[], None], report: Callable[[], Report]) -> Iterator[Report | None]:
    """Run `play` in slices, with a report a few times a second and another at the end."""
    due = 0.0
    for _ in Sliced(play):
        if monotonic() < due:
            yield None
        else:
            yield report()
            due = monotonic() + REPORT_SECONDS
    yield report()


def convergence_chart(title: str, estimates: Mapping[Phrase, Estimate]) -> list[Chart]:
    """A chart of each win rate against the games played, or none if no rate is sampled."""
    series = [
        Series(name, [(games, wins / games) for games, wins in estimate.trail], estimate.exact)
        for name, estimate in estimates.items()
        if estimate.varies
    ]
    captions = omitted_caption(len(estimates) - len(series))
    if any(each.level is not None for each in series):
        captions.append(Phrase("chart.settling.caption"))
    return [Chart(title, series, is_log=True, captions=captions)] if series else []


def omitted_caption(pairings: int) -> list[Phrase]:
    """A caption that says how many deterministic pairings a chart omits, if any."""
    return [Phrase("chart.left.out", n=str(pairings))] if pairings else []


def notes_on(estimates: list[Estimate]) -> list[Phrase]:
    """The notes that explain a table of some estimates."""
    notes = []
    if any(estimate.varies for estimate in estimates):
        notes.append(Phrase("lab.note.interval"))
    if not all(estimate.varies for estimate in estimates):
        notes.append(Phrase("lab.note.single"))
    return notes
