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
    """Where and when a run was made. The word list may since have been removed."""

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
        """What the report says."""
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
    """The run in a record. Raises an error if no findings can be drawn from it."""
    plan = Plan(record["plan"])
    report = report_from(EXPERIMENTS[plan.experiment].job, record["report"])
    run = ExperimentRun(
        plan, record["code"], report, from_json(Circumstances, record["circumstances"])
    )
    run.findings()
    return run


def example(experiment: str) -> ExperimentRun:
    """The run with the default settings that `python -m tools examples` has made."""
    return run_from(json.loads(data_file(f"examples/{experiment}.json").read_bytes()))
