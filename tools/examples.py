"""Run each of the Lab's experiments with its default settings, for the Lab to open on."""

import json

from tools.project import DATA
from ui.work.experiments.hardest import HardestReport
from ui.work.experiments.runs import Circumstances, ExperimentRun
from ui.work.experiments.table import EXPERIMENTS, read_plan


def build_examples() -> None:
    """Write a file in data/examples/ for each experiment."""
    (DATA / "examples").mkdir(exist_ok=True)
    for name in EXPERIMENTS:
        (DATA / f"examples/{name}.json").write_text(example_text(name), "utf-8")


def example_text(experiment: str) -> str:
    """The JSON record of one experiment, run with its default settings."""
    plan, _ = read_plan({"experiment": experiment})
    *_, report = filter(None, EXPERIMENTS[experiment].job(plan, ""))
    if isinstance(report, HardestReport):
        report = report._replace(rows=report.rows[:1])  # an example shows no table
    record = ExperimentRun(plan, "", report, Circumstances()).as_record()
    return json.dumps(record, separators=(",", ":")) + "\n"
