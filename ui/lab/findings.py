"""What an experiment's report says: an answer in words, a table and charts."""

import csv
from collections.abc import Callable, Iterator, Sequence
from io import StringIO
from typing import Any, NamedTuple

from engine.lab.racquetball import FEEBLEST, chance_of_match
from ui.jobs import Report
from ui.lab.charts import MOST_SERIES, Bars, Chart, Series
from ui.lab.plan import ALLOWANCES, Plan
from ui.phrases import Phrase, number, share
from ui.settings import OWN

Value = Phrase | str | float | None
SHARES = ("rate", "low", "high", "exact")  # the columns that are shown as percentages
WIDE_EDGE = 0.3  # between two racquetball players; a win rate has no room to magnify more


class Findings(NamedTuple):
    answer: list[Phrase]
    columns: Sequence[str]  # each is headed by the phrase column.<name>
    rows: list[list[Value]]
    charts: Sequence[Chart | Bars]
    notes: Sequence[Phrase] = ()


def findings(plan: Plan, report: Report) -> Findings:
    by_name = {"wins": _wins, "cheating": _cheating, "hardest": _hardest}
    return by_name.get(plan.experiment, _racquetball)(plan, report)


def _wins(plan: Plan, report: Report) -> Findings:
    rows = report["rows"]
    answer = [said for host in plan.hosts for said in _winners(rows, host)]
    histograms = [Series(pairing(row), _shares(row["histogram"])) for row in rows if row["varies"]]
    histograms = histograms or [Series(pairing(row), _shares(row["histogram"])) for row in rows]
    rates = Bars("rates", [(pairing(row), row["rate"], row["interval"]) for row in rows])
    misses = Chart("misses", histograms, is_columns=True)
    charts: list[Chart | Bars] = [rates, misses, *_settling(rows, pairing)]
    table = [[*_sides(row).values(), *_figures(row)] for row in rows]
    return Findings(answer, ("guesser", "host", *FIGURES), table, charts, _notes(rows, histograms))


def _winners(rows: list[Report], host: str) -> Iterator[Phrase]:
    against = sorted((row for row in rows if row["cell"][1] == host), key=_truest, reverse=True)
    for row in against:
        if row is against[0]:
            key = "answer.wins" if row["exact"] is None else "answer.wins.exact"
            key = key if row["varies"] else "answer.wins.single"
            key = key if row["wins"] else "answer.wins.nobody"
        elif _truest(row) == _truest(against[0]) > 0:
            key = "answer.wins.tie"
        elif row["cell"][0] == OWN and against[0]["wins"]:
            key = "answer.wins.own"
        else:
            continue
        yield Phrase(key, **_sides(row), rate=share(_truest(row)), sample=share(row["rate"]))


def _cheating(plan: Plan, report: Report) -> Findings:
    rows, pars, settings = report["rows"], dict(report["pars"]), plan.settings

    def curves(varied: int, fixed: int, value: int) -> list[Series]:
        """A curve for each host. `varied` and `fixed` are places in a row's cell."""
        points: dict[str, list[tuple[float, float]]] = {}
        for row in sorted(rows, key=lambda row: row["cell"][varied]):
            if row["cell"][fixed] == value:
                points.setdefault(row["cell"][1], []).append((row["cell"][varied], _truest(row)))
        return [Series(Phrase(f"hostname.{h}"), points[h]) for h in plan.hosts if h in points]

    length, guesses, par = str(settings.length), number(settings.guesses), pars[settings.length]
    by_guesses = [  # the typed allowance may lie far from the others
        series._replace(points=[(x, y) for x, y in series.points if x - par in ALLOWANCES])
        for series in curves(3, 2, settings.length)
    ]
    by_guesses = [series for series in by_guesses if series.points]
    charts = [
        Chart(
            "length",
            curves(2, 3, settings.guesses),
            notes={length: str(par) for length, par in pars.items()},
            caption=Phrase("chart.length.caption", guesses=guesses),
        ),
        Chart(
            "guesses",
            by_guesses,
            marker=(par, Phrase("chart.par.at", par=str(par))),
            caption=Phrase("chart.guesses.caption", length=length),
        ),
    ]
    guesser = Phrase(f"guesser.{plan.guessers[0]}")
    answer = [Phrase("answer.cheating", guesser=guesser, length=length, par=str(par))]
    for host, points, _ in by_guesses:
        enough = next((guesses for guesses, rate in points if rate > 0.5), None)
        key = "answer.cheating.enough" if enough else "answer.cheating.never"
        key = "answer.cheating.easy" if enough == points[0][0] > 1 else key
        answer.append(Phrase(key, host=host, n=str(enough or points[-1][0])))
    if not all(row["varies"] for row in rows):
        answer.append(Phrase("answer.cheating.single"))
    table = [
        [_sides(row)["host"], *row["cell"][2:], pars[row["cell"][2]], *_figures(row)]
        for row in sorted(rows, key=lambda row: (plan.hosts.index(row["cell"][1]), row["cell"][2:]))
    ]
    columns = ("host", "length", "guesses", "par", *FIGURES)
    notes = [Phrase("lab.note.par"), *_notes(rows, [])]
    return Findings(answer, columns, table, [c for c in charts if c.series], notes)


def _hardest(plan: Plan, report: Report) -> Findings:
    rows, guesser = report["rows"], Phrase(f"guesser.{plan.guessers[0]}")
    played = sum(games for _, games in report["histogram"])
    table: list[list[Value]] = []
    rank = 0
    for place, (word, misses, wrong, won) in enumerate(rows, 1):
        rank = rank if table and table[-1][2] == misses else place  # equals share a rank
        table.append([rank, word, misses, wrong, Phrase("column.yes" if won else "column.no")])
    tied = report["histogram"][-1][1]
    answer = [
        Phrase("answer.hardest", word=rows[0][0], misses=str(rows[0][1]), n=number(tied)),
        Phrase("answer.hardest.all", n=number(played), rate=share(report["wins"] / played)),
    ]
    notes = [Phrase("lab.note.top", n=number(len(rows)))] if len(rows) < played else []
    chart = Chart("words", [Series(guesser, _shares(report["histogram"]))], is_columns=True)
    return Findings(answer, ("rank", "word", "misses", "wrong", "won"), table, [chart], notes)


def _racquetball(plan: Plan, report: Report) -> Findings:
    [row], (a, b) = report["rows"], plan.chances
    games, wins, (low, high), exact = row["games"], row["wins"], row["interval"], row["exact"]
    table: list[list[Value]] = [
        ["A", games, wins, wins / games, low, high, exact],
        ["B", games, games - wins, 1 - wins / games, 1 - high, 1 - low, 1 - exact],
    ]
    leader, its_wins = ("A", exact) if a >= b else ("B", 1 - exact)
    key = "answer.level" if a == b else "answer.edge" if its_wins > 0.5 else "answer.upset"
    answer = [Phrase(key, side=leader, rate=share(its_wins), a=f"{100 * a:g}%", b=f"{100 * b:g}%")]
    if abs(a - b) > WIDE_EDGE:
        answer.insert(0, Phrase("answer.edge.wide"))
    elif a != b:
        if_level = chance_of_match(b, b, plan.best_of) if 2 * b >= FEEBLEST else 0.5  # by the serve
        is_larger = its_wins > 0.5 and abs(exact - if_level) > abs(a - b)
        answer.insert(0, Phrase("answer.edge.large" if is_larger else "answer.edge.small"))
    skills = [n / 50 for n in range(51) if n / 50 + b >= FEEBLEST]
    curve = [(skill, chance_of_match(skill, b, plan.best_of)) for skill in skills]
    exactly = Series(Phrase("chart.edge.series", b=f"{b:g}"), curve)
    charts = [
        Chart("edge", [exactly], marker=(a, Phrase("chart.edge.marker", a=f"{a:g}"))),
        *_settling([row], lambda _: Phrase("chart.edge.y")),
    ]
    return Findings(answer, ("side", *FIGURES[:-1]), table, charts, _notes([row], []))


FIGURES = ("games", "wins", "rate", "low", "high", "exact", "mean")


def _figures(row: Report) -> list[Value]:
    low, high = row["interval"] if row["varies"] else (None, None)
    return [row["games"], row["wins"], row["rate"], low, high, row["exact"], row["mean"]]


def _truest(row: Report) -> float:
    return float(row["rate"] if row["exact"] is None else row["exact"])


def _sides(row: Report) -> dict[str, Phrase]:
    guesser, host, *_ = row["cell"]
    return {"guesser": Phrase(f"guesser.{guesser}"), "host": Phrase(f"hostname.{host}")}


def pairing(row: Report) -> Phrase:
    return Phrase("lab.pairing", **_sides(row))


def _shares(histogram: list[tuple[int, int]]) -> list[tuple[float, float]]:
    total = sum(games for _, games in histogram)
    return [(misses, games / total) for misses, games in histogram]


def _settling(rows: list[Report], name: Callable[[Report], Phrase]) -> list[Chart]:
    series = [
        Series(name(row), [(games, wins / games) for games, wins in row["trail"]], row["exact"])
        for row in rows
        if row["varies"]
    ]
    caption = Phrase("chart.settling.caption")
    return [Chart("settling", series, is_log=True, caption=caption)] if series else []


def _notes(rows: list[Report], series: list[Series]) -> list[Phrase]:
    notes = {
        "lab.note.interval": any(row["varies"] for row in rows),
        "lab.note.single": not all(row["varies"] for row in rows),
        "lab.note.crowded": len(series) > MOST_SERIES,
    }
    return [Phrase(key) for key, applies in notes.items() if applies]


def shown(column: str, value: Value) -> Phrase | str:
    if value is None:
        return "—"
    if isinstance(value, Phrase | str):
        return value
    return (
        share(value)
        if column in SHARES
        else f"{value:.2f}"
        if column == "mean"
        else number(int(value))
    )


def as_csv(found: Findings, spell: Callable[[Phrase], str]) -> str:
    """With a byte order mark, or Excel would garble Chinese. No cell can pass for a formula."""

    def cell(value: Value) -> Any:
        text = spell(value) if isinstance(value, Phrase) else value
        if isinstance(text, str):
            return f"'{text}" if text.startswith(tuple("=+-@\t\r")) else text
        return round(text, 6) if isinstance(text, float) else text

    heads: list[Value] = [Phrase(f"column.{name}") for name in found.columns]
    csv.writer(table := StringIO()).writerows(map(cell, row) for row in (heads, *found.rows))
    return "\ufeff" + table.getvalue()
