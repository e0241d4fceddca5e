"""Hand a file's bytes to the job that reads them: in a worker, unless there are only a few."""

from collections.abc import Callable
from itertools import count

from engine import BadWordList
from engine.data import DATA
from engine.reader.decode import check_size
from ui.background import run_here, run_job
from ui.importer.job import read_job
from ui.jobs import Report, put

SMALL = 100_000  # bytes; reading so few takes less time than starting a worker

_numbers = count()


async def read(
    data: bytes, progress: Callable[[float], None], column: int | None = None, drop: bool = False
) -> Report:
    """The job's last report. Raises `BadWordList`."""
    check_size(len(data))
    file_name, outcome = f"incoming/{next(_numbers)}", {}

    def listen(report: Report) -> None:
        if "progress" in report:
            progress(report["progress"])
        else:
            outcome.update(report)

    put(file_name, data)
    is_small = len(data) < SMALL and not data.startswith(b"PK")
    try:
        await (run_here if is_small else run_job)(read_job, [file_name, column, drop], listen)
    finally:
        (DATA / file_name).unlink(missing_ok=True)
    if "refused" in outcome:
        raise BadWordList("the list was refused", outcome["refused"])
    return outcome
