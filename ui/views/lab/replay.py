"""Find one game of an experiment again, and link to it in X-ray."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from functools import partial

from ui.model.formats import number, parse_whole_number
from ui.model.link import short_query
from ui.model.settings import Settings
from ui.platform import page
from ui.platform.nodes import Change, Node, change, empty, make, show
from ui.platform.phrase import Phrase
from ui.widgets import letters
from ui.work.background import compute
from ui.work.experiments.matches import MatchesReport, PairingResult, Replay, replay_job
from ui.work.experiments.runs import ExperimentRun
from ui.work.experiments.table import EXPERIMENTS
from ui.work.jobs import Job

RunJob = Callable[[Job[Replay], Callable[[Replay], None]], Awaitable[None]]


def changes(run: ExperimentRun) -> Iterator[Change]:
    """The form that picks a game, if the games of this experiment can be played again."""
    title_of = EXPERIMENTS[run.plan.experiment].replay_title
    yield show("#replay", title_of is not None)
    if title_of:
        titles = [title_of(row.pairing) for row in _rows(run)]
        options = [make("option", title, value=str(i)) for i, title in enumerate(titles)]
        yield change("#replay-pairing", options, value="0")
        yield empty("#replay-found")


async def find_game(run: ExperimentRun, run_job: RunJob) -> None:
    """Play the game that the form picks, and show its letters and its link."""
    pairing, estimate, _ = _rows(run)[int(page.value("#replay-pairing"))]
    game_number = parse_whole_number(page.value("#replay-number"))
    if not game_number or game_number > estimate.games:
        page.draw(change("#replay-found", [Phrase("replay.bad", n=number(estimate.games))]))
        return
    if await compute(lambda: run.plan.settings.words) != run.plan.texts["words"]:
        page.draw(change("#replay-found", [Phrase("replay.gone")]))
        return

    def listen(game: Replay) -> None:
        tried = make("ol", *letters.chips(game.pattern, game.moves), class_="chips")
        link = _link(pairing.settings(run.plan), game, game_number)
        page.draw(change("#replay-found", [tried, link]))

    await run_job(partial(replay_job, run.plan, run.code, pairing, game_number), listen)


def _rows(run: ExperimentRun) -> list[PairingResult]:
    return run.report.rows if isinstance(run.report, MatchesReport) else []


def _link(settings: Settings, game: Replay, game_number: int) -> Node:
    answers = game.pattern if settings.opponent.runs_code else ""
    parameters = replace(settings, seed=game.seed, answers=answers).link()
    query = short_query(parameters | {"moves": game.moves, "xray": "1"})
    return make(
        "a", Phrase("replay.open", n=number(game_number)), href=f"?{query}", target="_blank"
    )
