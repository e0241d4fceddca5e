"""Which guesser wins most often? Each guesser plays each host under the same rules."""

from collections.abc import Iterator

from ui.model.lab.findings import Bars, Chart, Findings, Series, as_shares
from ui.model.lab.plan import Plan
from ui.platform.phrase import Phrase
from ui.work.experiments.matches import FIGURES, MatchesReport, play_all
from ui.work.experiments.tallies import convergence_chart, notes_on, omitted_caption
from ui.work.experiments.winner import evidence, verdict


def job(plan: Plan, code: str) -> Iterator[MatchesReport | None]:
    """Play every pairing."""
    yield from play_all(plan, code, [(plan.settings.length, plan.settings.guesses)], pars=[])


def findings(plan: Plan, report: MatchesReport) -> Findings:
    """The best guesser against each host, with everyone's rates and misses."""
    answer: list[Phrase] = []
    tests: list[Phrase] = []
    for host in plan.hosts:
        rivals = [row for row in report.rows if row.pairing.host == host]
        answer += verdict(rivals)
        tests += evidence(rivals)
    table = [
        [row.pairing.guesser_title(), row.pairing.host_title(), *row.figures()]
        for row in report.rows
    ]
    estimates = {row.pairing.title(): row.estimate for row in report.rows}
    rates = [(title, found.rate, found.interval) for title, found in estimates.items()]
    sampled = {title: found for title, found in estimates.items() if found.varies} or estimates
    misses = [Series(title, as_shares(found.histogram)) for title, found in sampled.items()]
    charts: list[Chart | Bars] = [
        Bars("chart.rates", rates),
        Chart(
            "chart.misses",
            misses,
            is_columns=True,
            captions=omitted_caption(len(estimates) - len(misses)),
        ),
        *convergence_chart("chart.settling", estimates),
    ]
    notes = notes_on(list(estimates.values()))
    if tests:
        notes += [Phrase("lab.note.test"), *tests]
    return Findings(answer, ("guesser", "host", *FIGURES), table, charts, notes)
