"""One run of an experiment: all that its report is drawn from, in a form that can be stored."""

import json
import zlib
from typing import Any, NamedTuple

from engine.data import data_file
from ui.model.lab.findings import Findings
from ui.model.lab.plan import Plan
from ui.work.experiments.table import EXPERIMENTS, ExperimentReport
from ui.work.jobs import from_json, report_from


class Circumstances(NamedTuple):
    """A run's link, release, browser and date, and its word list, which may since have gone."""

    list_title: str = ""  # if the list is not a built-in one
    list_hash: str = ""
    list_size: int = 0
    link: str = ""  # the query that fills in the form
    is_shareable: bool = True  # False if the link needs a list that only this device has
    version: str = ""
    browser: str = ""
    date: str = ""


class ExperimentRun(NamedTuple):
    """A plan, the student's code that it ran, and its latest report."""

    plan: Plan
    code: str
    report: ExperimentReport
    circumstances: Circumstances

    def findings(self) -> Findings:
        """The answer, table and charts to show for this run."""
        return EXPERIMENTS[self.plan.experiment].findings(self.plan, self.report)

    @property
    def file_name(self) -> str:
        """A name that tells this run from others, such as `wins-seed3-1c9f02`."""
        checksum = zlib.crc32(json.dumps([self.plan, self.code, self.report]).encode())
        seed = f"-seed{self.plan.seed}" if "seed" in self.plan.texts else ""
        return f"{self.plan.experiment}{seed}-{checksum % 16**6:06x}"

    def as_record(self) -> dict[str, Any]:
        """The fields that `run_from` reads, ready to be written as JSON."""
        return {**self._asdict(), "plan": self.plan.texts}


def run_from(record: dict[str, Any]) -> ExperimentRun:
    """Parse a stored run. Raises an error if it is malformed."""
    plan = Plan(record["plan"])
    report = report_from(EXPERIMENTS[plan.experiment].job, record["report"])
    run = ExperimentRun(
        plan, record["code"], report, from_json(Circumstances, record["circumstances"])
    )
    run.findings()
    return run


def example(experiment: str) -> ExperimentRun:
    """An experiment's worked example, as `python -m tools examples` wrote it."""
    return run_from(json.loads(data_file(f"examples/{experiment}.json").read_bytes()))
