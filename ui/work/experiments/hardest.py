"""Which words are hardest to guess? One guesser plays every word of a length to its end."""

from collections import Counter
from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

from engine.effort import pulse
from engine.lab.decision_tree import DecisionTree
from engine.words.familiarity import censored
from ui.model import word_lists
from ui.model.formats import number, precise_percent
from ui.model.lab.findings import Chart, Findings, Series, as_shares
from ui.model.lab.plan import Plan
from ui.model.tables import Value
from ui.platform.phrase import Phrase
from ui.work.experiments.matches import RunPlayers
from ui.work.experiments.tallies import with_reports

WORDS_SO_FAR = 200  # in each report but the last, which has them all


class PlayedWord(NamedTuple):
    """How the guesser did on one word."""

    word: str
    wrong_letters: str
    won: bool  # within the allowance


class HardestReport(NamedTuple):
    """The words that have been played so far."""

    progress: float
    rows: list[PlayedWord]  # the hardest first
    histogram: list[tuple[int, int]]  # misses, and the words that had so many
    wins: int


def job(plan: Plan, code: str) -> Iterator[HardestReport | None]:
    """Play every word."""
    words, rules = word_lists.named(plan.settings.words), plan.settings.rules
    tree = DecisionTree(words, rules, RunPlayers(plan, code).guessers[plan.guessers[0]])
    played: list[PlayedWord] = []

    def play() -> None:
        for word in tree.words[len(played) :]:
            played.append(PlayedWord(word, tree.wrong_letters(word), tree.outcome(word, rules).won))
            pulse()

    def report() -> HardestReport:
        wanted = len(played) if len(played) == len(tree.words) else WORDS_SO_FAR
        hardest = nsmallest(wanted, played, key=lambda row: (-len(row.wrong_letters), row.word))
        return HardestReport(
            progress=len(played) / len(tree.words),
            rows=[row._replace(word=censored(row.word)) for row in hardest],
            histogram=sorted(Counter(len(row.wrong_letters) for row in played).items()),
            wins=sum(row.won for row in played),
        )

    yield from with_reports(play, report)


def findings(plan: Plan, report: HardestReport) -> Findings:
    """The hardest word, the words in order of their misses, and a chart of those misses."""
    played = sum(words for _, words in report.histogram)
    most_misses, tied = report.histogram[-1]
    hardest, rate = report.rows[0].word, precise_percent(report.wins / played)
    answer = [
        Phrase("answer.hardest", word=hardest, misses=str(most_misses), n=number(tied)),
        Phrase("answer.hardest.all", n=number(played), rate=rate),
    ]
    ranks: dict[int, int] = {}  # by misses, so that equals share a rank
    table: list[list[Value]] = []
    for place, (word, wrong, won) in enumerate(report.rows, 1):
        rank = ranks.setdefault(len(wrong), place)
        table.append([rank, word, len(wrong), wrong, Phrase("column.yes" if won else "column.no")])
    series = Series(Phrase(f"guesser.{plan.guessers[0]}"), as_shares(report.histogram))
    chart = Chart("chart.words", [series], is_columns=True)
    notes = [Phrase("lab.note.top", n=number(len(table)))] if len(table) < played else []
    return Findings(answer, ("rank", "word", "misses", "wrong", "won"), table, [chart], notes)
