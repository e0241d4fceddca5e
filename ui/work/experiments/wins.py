"""Which guesser wins most often? Each guesser plays each host under the same rules."""

from collections.abc import Iterator

from ui.model.formats import precise_percent
from ui.model.lab.findings import MOST_SERIES, Bars, Chart, Findings, Series, as_shares
from ui.model.lab.plan import Plan
from ui.model.players import GUESSERS
from ui.platform.phrase import Phrase
from ui.work.experiments.matches import FIGURES, MatchesReport, Row, play_all
from ui.work.experiments.tallies import Estimate, notes_on, settling_chart


def job(plan: Plan, code: str) -> Iterator[MatchesReport | None]:
    """Play every pairing."""
    yield from play_all(plan, code, [(plan.settings.length, plan.settings.guesses)], pars=[])


def findings(plan: Plan, report: MatchesReport) -> Findings:
    """The best guesser against each host, with everyone's rates and misses."""
    answer = []
    for host in plan.hosts:
        answer += _winners([row for row in report.rows if row.pairing.host == host])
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
        Chart("chart.misses", misses, is_columns=True),
        *settling_chart(estimates),
    ]
    notes = notes_on(list(estimates.values()))
    if len(misses) > MOST_SERIES:
        notes.append(Phrase("lab.note.crowded"))
    return Findings(answer, ("guesser", "host", *FIGURES), table, charts, notes)


def _winners(rows: list[Row]) -> list[Phrase]:
    """Who did best against one host, who tied with them, and how a student's guesser did."""
    if not rows:
        return []
    best, *others = sorted(rows, key=lambda row: row.estimate.best_rate, reverse=True)
    said = [_sentence(_key_for_best(best.estimate), best)]
    for row in others:
        if row.estimate.best_rate == best.estimate.best_rate > 0:
            said.append(_sentence("answer.wins.tie", row))
        elif GUESSERS[row.pairing.guesser].runs_code and best.estimate.wins:
            said.append(_sentence("answer.wins.own", row))
    return said


def _key_for_best(best: Estimate) -> str:
    if not best.wins:
        return "answer.wins.nobody"
    if not best.varies:
        return "answer.wins.single"
    return "answer.wins" if best.exact is None else "answer.wins.exact"


def _sentence(key: str, row: Row) -> Phrase:
    return Phrase(
        key,
        guesser=row.pairing.guesser_title(),
        host=row.pairing.host_title(),
        rate=precise_percent(row.estimate.best_rate),
        sample=precise_percent(row.estimate.rate),
    )
