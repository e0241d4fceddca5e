"""How much does cheating help? One guesser meets each host, as the length and the guesses vary."""

from collections.abc import Callable, Iterator

from engine import par
from ui.model import word_lists
from ui.model.formats import number
from ui.model.lab.findings import Chart, Findings, Series
from ui.model.lab.plan import Plan
from ui.platform.phrase import Phrase
from ui.work.experiments.matches import FIGURES, MatchesReport, Pairing, PairingResult, play_all
from ui.work.experiments.tallies import notes_on
from ui.work.slices import Sliced

LENGTHS = 10  # on the chart of lengths, around the chosen one
AROUND_PAR = range(-9, 4)  # the allowances on the chart of guesses, less par


def job(plan: Plan, code: str) -> Iterator[MatchesReport | None]:
    """Work out par, and then vary the length and the guesses, one at a time."""
    settings = plan.settings
    words = word_lists.named(settings.words)
    nearest_first = sorted(words.lengths, key=lambda n: (abs(n - settings.length), -n))
    lengths = sorted(nearest_first[:LENGTHS])
    search = Sliced(lambda: {length: par(words, length, settings.cost) for length in lengths})
    for _ in search:
        yield None
    pars = search.result
    allowances = [pars[settings.length] + offset for offset in AROUND_PAR]
    sizes = [(length, settings.guesses) for length in lengths]
    sizes += [(settings.length, guesses) for guesses in allowances if guesses > 0]
    yield from play_all(plan, code, sizes, list(pars.items()))


def findings(plan: Plan, report: MatchesReport) -> Findings:
    """How many guesses it takes to beat each host, with a chart for each thing that varies."""
    length, guesses, pars = int(plan.texts["length"]), int(plan.texts["guesses"]), dict(report.pars)
    its_par = pars[length]
    rows = sorted(report.rows, key=lambda row: (plan.hosts.index(row.pairing.host), row.pairing))

    same_guesses = [row for row in rows if row.pairing.guesses == guesses]
    same_length = [
        row
        for row in rows
        if row.pairing.length == length and row.pairing.guesses - its_par in AROUND_PAR
    ]
    by_length = Chart(
        "chart.length",
        _curves(same_guesses, x_of=lambda pairing: pairing.length),
        pars={each: str(pars[each]) for each in pars},
        captions=[Phrase("chart.length.caption", guesses=number(guesses))],
    )
    by_guesses = Chart(
        "chart.guesses",
        _curves(same_length, x_of=lambda pairing: pairing.guesses),
        marker=(its_par, Phrase("chart.par.at", par=str(its_par))),
        captions=[Phrase("chart.guesses.caption", length=str(length))],
    )

    guesser = rows[0].pairing.guesser_title()
    answer = [Phrase("answer.cheating", guesser=guesser, length=str(length), par=str(its_par))]
    answer += map(_guesses_needed, by_guesses.series)
    if not all(row.estimate.varies for row in rows):
        answer.append(Phrase("answer.cheating.single"))

    table = []
    for row in rows:
        pairing = row.pairing
        terms = pairing.host_title(), pairing.length, pairing.guesses, pars[pairing.length]
        table.append([*terms, *row.figures()])
    return Findings(
        answer,
        ("host", "length", "guesses", "par", *FIGURES),
        table,
        [chart for chart in (by_length, by_guesses) if chart.series],
        [Phrase("lab.note.par"), *notes_on([row.estimate for row in rows])],
    )


def _curves(rows: list[PairingResult], x_of: Callable[[Pairing], int]) -> list[Series]:
    """A curve of win rates for each host."""
    points: dict[Phrase, list[tuple[float, float]]] = {}
    for pairing, estimate, _ in rows:
        points.setdefault(pairing.host_title(), []).append((x_of(pairing), estimate.best_rate))
    return [Series(host, points[host]) for host in points]


def _guesses_needed(curve: Series) -> Phrase:
    """How many guesses it took to win over half of the games against one host."""
    fewest_tried, most_tried = curve.points[0][0], curve.points[-1][0]
    for guesses, rate in curve.points:
        if rate > 0.5:
            might_need_fewer = guesses == fewest_tried and guesses > 1
            key = "answer.cheating.easy" if might_need_fewer else "answer.cheating.enough"
            return Phrase(key, host=curve.name, n=str(guesses))
    return Phrase("answer.cheating.never", host=curve.name, n=str(most_tried))
