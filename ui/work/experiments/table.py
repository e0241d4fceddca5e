"""The table of experiments. The Lab's tabs, its form and its links all follow from it.

An experiment is described by the phrases lab.<name>, lab.<name>.question and lab.<name>.lead.
"""

from collections.abc import Callable, Iterator, Mapping, Sized
from typing import Any, NamedTuple, Protocol

from engine.words.alphabets import normal_form
from ui.model.lab.fields import DEFAULTS, GAME_FIELDS
from ui.model.lab.findings import Findings
from ui.model.lab.plan import Faults, Plan, read_fields
from ui.model.settings import KINDS, RULES
from ui.platform.phrase import Phrase
from ui.work.experiments import cheating, hardest, racquetball, wins
from ui.work.experiments.matches import Pairing, estimates_in
from ui.work.experiments.tallies import Estimate


class ExperimentReport(Protocol):
    """What every experiment's job yields. Each report holds all the results so far."""

    @property
    def progress(self) -> float:
        """The share of the work that is done."""

    @property
    def rows(self) -> Sized:
        """The results. While there are none, there is nothing to draw."""


class Experiment(NamedTuple):
    """One tab of the Lab."""

    fields: tuple[str, ...]
    job: Callable[[Plan, str], Iterator[ExperimentReport | None]]  # also gets the student's code
    findings: Callable[[Plan, Any], Findings]  # gets one of the job's reports
    check: Callable[[Plan], Faults] = lambda _: {}  # finds fields that are only wrong together
    replay_title: Callable[[Pairing], Phrase] | None = None  # if its games can be played again
    estimates: Callable[[Any], list[Estimate]] = estimates_in  # if it has a field `games`
    counts: str = "games"  # what its field `games` is a number of

    def label(self, field: str) -> Phrase:
        """The label of one of this experiment's fields."""
        return Phrase(f"field.{self.counts if field == 'games' else field}")


_WITHOUT_A_HOST = ("words", *(name for name in RULES if not KINDS[name].needs_a_host))

EXPERIMENTS = {
    "wins": Experiment(
        ("guessers", "hosts", *GAME_FIELDS, "games", "seed"),
        wins.job,
        wins.findings,
        replay_title=Pairing.title,
    ),
    "cheating": Experiment(
        ("guesser", "rivals", *GAME_FIELDS, "games", "seed"),
        cheating.job,
        cheating.findings,
        replay_title=Pairing.title_with_rules,
    ),
    "hardest": Experiment(("player", *_WITHOUT_A_HOST), hardest.job, hardest.findings),
    "racquetball": Experiment(
        ("a", "b", "best", "games", "seed"),
        racquetball.job,
        racquetball.findings,
        check=racquetball.check,
        estimates=lambda report: report.rows,
        counts="matches",
    ),
}


def read_plan(given: Mapping[str, str]) -> tuple[Plan, Faults]:
    """Parse a form or a link. Each invalid field gets its default, and an entry in the faults."""
    faults: Faults = {}
    name = normal_form(given.get("experiment", DEFAULTS["experiment"])).strip()
    if name not in EXPERIMENTS:
        name, faults["experiment"] = DEFAULTS["experiment"], Phrase("lab.bad.choice")
    texts, faults_alone = read_fields(EXPERIMENTS[name].fields, given)
    texts = {"experiment": name, **texts}
    faults_together = EXPERIMENTS[name].check(Plan(texts))
    for field in faults_together:
        texts[field] = DEFAULTS[field]
    return Plan(texts), faults | faults_alone | faults_together
