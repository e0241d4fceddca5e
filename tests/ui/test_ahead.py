from functools import partial

from engine import Turn, hint
from engine.effort import pulse
from engine.search import solver_for
from tests.awaiting import run
from tests.ui.test_jobs import reports_from_a_worker
from ui.model.round import Round
from ui.model.settings import read_settings
from ui.work.ahead import ahead_job
from ui.work.analysis import EFFORT, review_job
from ui.work.background import compute_within

TEXTS = {"words": "common", "length": "9", "guesses": "12", "host": "perfect"}


def test_a_reply_that_is_worked_out_ahead_is_the_hosts_own():
    settings, _ = read_settings(TEXTS)
    replies = dict(reports_from_a_worker(partial(ahead_job, TEXTS, "e")))
    solver_for.cache_clear()
    current = Round(settings, settings.game("e"))
    assert replies.keys() == Turn.of(current.game).holders().keys()
    for letter, pattern in replies.items():
        assert current.guess(letter, pattern) == current.guess(letter)


def test_thinking_ahead_leaves_the_review_less_to_do(monkeypatch):
    def steps_of_review():
        steps = []
        monkeypatch.setattr("engine.search.solver.pulse", lambda: steps.append(pulse()))
        list(review_job(TEXTS | {"host": "greedy"}, "qjeai", EFFORT))
        return len(steps)

    solver_for.cache_clear()
    cold = steps_of_review()
    solver_for.cache_clear()
    list(ahead_job(TEXTS | {"host": "greedy"}, "qjea"))
    assert steps_of_review() < cold / 2


def test_a_bounded_search_stops_at_its_limit_and_gets_further_when_asked_again():
    solver_for.cache_clear()
    settings, _ = read_settings(TEXTS | {"host": "greedy", "length": "6", "guesses": "17"})
    search, shares = partial(hint, settings.game("qj")), []

    def attempt():
        return run(compute_within(search, 20, lambda share: not shares.append(share)))

    assert attempt() is None and shares[-1] == 1
    assert next(filter(None, (attempt() for _ in range(5000)))) == search()
