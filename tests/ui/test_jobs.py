"""A job's arguments and reports are the same values on both sides of a worker."""

from contextlib import suppress
from functools import partial

import pytest

from engine import Appraisal
from engine.data import NotHereYet
from engine.reader import Choices
from ui.model.par import ParBounds
from ui.model.settings import Settings
from ui.model.watch import Question
from ui.work.analysis import par_job, review_job
from ui.work.experiments.table import EXPERIMENTS, read_plan
from ui.work.jobs import JobDone, JobServer, read_answer, request_for
from ui.work.list_reading import read_job
from ui.work.strategy import letter_job


def reports_from_a_worker(job):
    """Run a job through the very messages that the page and a worker exchange."""
    server, message, reports = JobServer(), request_for(job), []
    with suppress(JobDone):
        while True:
            reports.append(read_answer(job, server.answer(message)))
            message = ""
    return [report for report in reports if report is not None]


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_an_experiments_report_arrives_with_all_its_types(name):
    plan, _ = read_plan({"experiment": name, "words": "nine", "games": "5"})
    job = partial(EXPERIMENTS[name].job, plan, "")
    assert repr(reports_from_a_worker(job)[-1]) == repr(list(job())[-1])


def test_the_searches_report_typed_values():
    assert reports_from_a_worker(partial(par_job, "list:bill,fill,hill", 4, "miss"))[-1].par == 3
    review = partial(review_job, Settings("nine", 4, 2).texts(), "eo", 1000)
    grading = reports_from_a_worker(review)[-1]
    assert grading.progress == 1 and [type(move) for move in grading.moves] == [Appraisal] * 2


def test_a_named_tuple_can_be_an_argument():
    question = Question("nine", "-oo-", "eo", 3, "every", 0)
    code = "def guesser(turn): return turn.candidates[0][0]"
    assert reports_from_a_worker(partial(letter_job, code, question)) == ["c"]


def test_a_file_that_the_worker_lacks_is_asked_for():
    with pytest.raises(NotHereYet, match="incoming/7"):
        reports_from_a_worker(partial(read_job, "incoming/7", False, Choices()))


def test_a_restarted_search_never_widens_the_bounds():
    assert ParBounds(5, 7, 90).narrowed(ParBounds(3, 6, 10)) == (5, 6, 10)
