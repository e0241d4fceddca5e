"""The experiments, as jobs. Each report is all that has been found so far."""

from collections import Counter
from collections.abc import Callable, Iterator
from heapq import nsmallest
from itertools import product
from time import monotonic

from engine import Rules, new_game, par
from engine.effort import pulse
from engine.familiarity import decent
from engine.lab import racquetball
from engine.lab.match import Match, Scripts
from engine.lab.sampling import Tally, game_seed, run
from engine.lab.script import Script
from ui import wordlists
from ui.jobs import Report, Sliced
from ui.lab.plan import ALLOWANCES, Plan, read_plan
from ui.lab.strategy import Strategy, reporting_faults
from ui.settings import OWN

REPORT_SECONDS = 0.25
LENGTHS = 10  # on the chart of lengths, around the chosen one
HARDEST_SHOWN = 200  # words, until the end

Cell = tuple[str, str, int, int]  # a guesser, a host, a length and an allowance


@reporting_faults
def experiment_job(texts: dict[str, str], code: str) -> Iterator[Report]:
    plan, _ = read_plan(texts)
    yield from {"hardest": _hardest, "racquetball": _racquetball}.get(plan.experiment, _matches)(
        plan, code
    )


@reporting_faults
def replay_job(texts: dict[str, str], code: str, cell: Cell, number: int) -> Iterator[Report]:
    """One of an experiment's games, played again."""
    plan, _ = read_plan(texts)
    match, seed = Pairings(plan, code).match(cell), game_seed(plan.seed, number - 1)
    replay = Sliced(lambda: match.game(seed))
    yield from ({} for _ in replay)
    game = replay.result
    yield {"seed": str(seed), "moves": "".join(game.guessed), "pattern": game.pattern}


class Pairings:
    def __init__(self, plan: Plan, code: str) -> None:
        self._plan, self.words = plan, wordlists.named(plan.settings.words)
        self._strategy = Strategy(code) if plan.runs_own_code else None
        self._scripts: Scripts = {}

    def match(self, cell: Cell) -> Match:
        (guesser, host, length, guesses), own = cell, self._strategy
        match = Match(
            new_game(self.words, Rules(length, guesses, self._plan.settings.cost)),
            own.host if own and host == OWN else host,
            own.guesser if own and guesser == OWN else guesser,
            self._plan.seed,
            self._scripts,
        )
        if own and OWN in cell and not match.trial.tally.varies:  # a rare choice may yet come up
            sides = {"guesser": guesser, "host": host}
            match.trial.tally.varies = any(sides[role] == OWN for role in own.by_chance)
        return match


def _matches(plan: Plan, code: str) -> Iterator[Report]:
    pairings, settings = Pairings(plan, code), plan.settings
    words, chosen = pairings.words, (settings.length, settings.guesses)
    rules, pars = [chosen], {}
    if plan.experiment == "cheating":
        lengths = nsmallest(LENGTHS, words.lengths, lambda n: abs(n - settings.length - 0.1))
        search = Sliced(lambda: {n: par(words, n, settings.cost) for n in sorted(lengths)})
        yield from ({} for _ in search)
        pars = search.result
        allowances = [pars[settings.length] + more for more in ALLOWANCES]
        rules = [(length, settings.guesses) for length in pars]
        rules += [(settings.length, guesses) for guesses in allowances if guesses > 0]
    cells = [(g, h, *rule) for g, h, rule in product(plan.guessers, plan.hosts, rules)]
    matches = {cell: pairings.match(cell) for cell in cells}

    def play() -> None:
        run([match.trial for match in matches.values()], plan.games, plan.seed)
        for match in matches.values():
            match.take_census()

    def report() -> Report:
        done = total = 0
        for match in matches.values():
            done += match.trial.tally.games + match.census.games
            total += (plan.games if match.trial.tally.varies else 1) + match.census_size
        rows = [
            {"cell": cell, **_row(match.trial.tally, match.exact)}
            for cell, match in matches.items()
            if match.trial.tally.games
        ]
        return {"progress": done / total, "rows": rows, "pars": list(pars.items())}

    yield from _reports(play, report)


def _hardest(plan: Plan, code: str) -> Iterator[Report]:
    settings, [guesser] = plan.settings, plan.guessers
    rules = Rules(settings.length, settings.guesses, settings.cost)
    plays = Strategy(code).guesser if guesser == OWN else guesser
    script = Script(wordlists.named(settings.words), rules, plays)
    played: list[tuple[int, str, str, bool]] = []
    histogram: Counter[int] = Counter()

    def play() -> None:
        for word in script.words[len(played) :]:
            misses, won = script.misses(word), script.outcome(word, rules).won
            played.append((-misses, word, script.guesses(word), won))
            histogram[misses] += 1
            pulse()

    def report() -> Report:
        is_done = len(played) == len(script.words)
        ranked = sorted(played) if is_done else nsmallest(HARDEST_SHOWN, played)
        return {
            "progress": len(played) / len(script.words),
            "rows": [
                (decent(word), -misses, "".join(c for c in guessed if c not in word), won)
                for misses, word, guessed, won in ranked
            ],
            "histogram": sorted(histogram.items()),
            "wins": sum(won for *_, won in played),
        }

    yield from _reports(play, report)


def _racquetball(plan: Plan, _: str) -> Iterator[Report]:
    trial = racquetball.trial(*plan.chances, plan.best_of)
    exact = racquetball.chance_of_match(*plan.chances, plan.best_of)

    def report() -> Report:
        progress = trial.tally.games / plan.games if trial.tally.varies else 1
        return {"progress": progress, "rows": [_row(trial.tally, exact)]}

    yield from _reports(lambda: run([trial], plan.games, plan.seed), report)


def _row(tally: Tally, exact: float | None) -> Report:
    return {
        **{name: getattr(tally, name) for name in ("games", "wins", "rate", "interval", "varies")},
        "mean": tally.mean_misses,
        "histogram": sorted(tally.histogram.items()),
        "trail": tally.trail,
        "exact": exact,
    }


def _reports(task: Callable[[], None], report: Callable[[], Report]) -> Iterator[Report]:
    due = 0.0
    for _ in Sliced(task):
        if monotonic() < due:
            yield {}
        else:
            yield report()
            due = monotonic() + REPORT_SECONDS
    yield report()
