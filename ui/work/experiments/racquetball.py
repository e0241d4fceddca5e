"""Does a small edge in skill give a large edge in wins? The textbook's warm-up in simulation."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.lab.racquetball import SMALLEST_SUM, chance_of_match, trial
from engine.lab.sampling import run
from ui.model.formats import precise_percent
from ui.model.lab.findings import Chart, Findings, Series
from ui.model.lab.plan import Faults, Plan
from ui.model.tables import Value
from ui.platform.phrase import Phrase
from ui.work.experiments.tallies import Estimate, convergence_chart, notes_on, with_reports

WIDE_EDGE = 0.3  # between the two players' chances; a win rate has no room to magnify more
CURVE_STEPS = 50
TINY = 1e-12
COLUMNS = ("side", "serves", "matches", "wins", "rate", "low", "high", "exact")


class RacquetballReport(NamedTuple):
    """How player A has done so far."""

    progress: float
    rows: list[Estimate]  # just one


def check(plan: Plan) -> Faults:
    """Refuse two players who would hardly ever score."""
    a, b, _ = _parameters(plan)
    return {"a": Phrase("lab.bad.feeble")} if a + b < SMALLEST_SUM else {}


def job(plan: Plan, _code: str) -> Iterator[RacquetballReport | None]:
    """Play the matches."""
    matches, exact = trial(*_parameters(plan)), _exact(*_parameters(plan))
    games, seed, tally = plan.games, plan.seed, matches.tally

    def report() -> RacquetballReport:
        progress = tally.games / games if tally.varies else 1
        return RacquetballReport(progress, [Estimate.of(tally, exact)])

    yield from with_reports(lambda: run([matches], games, seed), report)


def findings(plan: Plan, report: RacquetballReport) -> Findings:
    """Each player's share of the wins, and the curve from skill to wins."""
    [found] = report.rows
    games, exact, (low, high) = found.games, found.best_rate, found.interval
    table: list[list[Value]] = [
        ["A", Phrase("column.yes"), games, found.wins, found.rate, low, high, exact],
        [
            "B",
            Phrase("column.no"),
            games,
            games - found.wins,
            1 - found.rate,
            1 - high,
            1 - low,
            1 - exact,
        ],
    ]
    charts = [
        _edge_chart(*_parameters(plan)),
        *convergence_chart("chart.matches", {Phrase("chart.edge.y"): found}),
    ]
    notes = [Phrase("lab.note.serve"), *notes_on([found])]
    return Findings(_answer(*_parameters(plan), exact), COLUMNS, table, charts, notes)


def _parameters(plan: Plan) -> tuple[float, float, int]:
    """Each player's chance of winning a rally on their own serve, and the games in a match."""
    return plan.number("a"), plan.number("b"), int(plan.number("best"))


def _exact(a: float, b: float, best_of: int) -> float:
    """A's chance of a match. It is 0 or 1 only if the result is certain, never by rounding."""
    chance = chance_of_match(a, b, best_of)
    either_can_win = 0 < a < 1 and b > 0
    return min(max(chance, TINY), 1 - TINY) if either_can_win else round(chance)


def _answer(a: float, b: float, best_of: int, a_wins: float) -> list[Phrase]:
    """Sentences on whether the edge in skill is magnified. `a_wins` is A's exact win rate."""
    leader, leader_wins = ("A", a_wins) if a >= b else ("B", 1 - a_wins)
    values = {"side": leader, "rate": precise_percent(leader_wins)}
    if a == b:
        return [Phrase("answer.level", **values)]
    key = "answer.edge" if leader_wins > 0.5 else "answer.upset"
    figures = Phrase(key, **values, a=f"{100 * a:g}%", b=f"{100 * b:g}%")
    if abs(a - b) > WIDE_EDGE:
        return [Phrase("answer.edge.wide"), figures]
    # Even between equals A wins over half, by serving first. Only what lies beyond that is skill.
    between_equals = chance_of_match(b, b, best_of) if 2 * b >= SMALLEST_SUM else 0.5
    is_magnified = leader_wins > 0.5 and abs(a_wins - between_equals) > abs(a - b)
    return [Phrase("answer.edge.large" if is_magnified else "answer.edge.small"), figures]


def _edge_chart(a: float, b: float, best_of: int) -> Chart:
    """A's exact share of the wins at every level of skill, with A's own level marked."""
    skills = [step / CURVE_STEPS for step in range(CURVE_STEPS + 1)]
    curve = [(x, chance_of_match(x, b, best_of)) for x in skills if x + b >= SMALLEST_SUM]
    series = Series(Phrase("chart.edge.series", b=f"{b:g}"), curve)
    return Chart("chart.edge", [series], marker=(a, Phrase("chart.edge.marker", a=f"{a:g}")))
