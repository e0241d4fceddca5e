"""Counts finished games, and shows them in a dialog."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import getrandbits
from time import time

from ui import browser, notices, records
from ui.analysis import par_job, proved_par
from ui.browser import fill, find, on, on_press, say
from ui.nodes import Child, Node, bar, make
from ui.phrases import Phrase, number, percent
from ui.results import STANDINGS, Result, Summary, allowance_used, daily_streak, summary
from ui.round import Round
from ui.saved import Results


class Statistics:
    def __init__(self) -> None:
        self._results = Results(browser.device, notices.tell)
        self._unsaved = False
        # The shell reads this record, but leaves it to Python to set a bad one aside.
        records.load([browser.device], "appearance", dict, notices.tell)
        on_press("stats-open", self._open)
        on(None, "restored", lambda _: self._draw())
        find("stats-open").disabled = False

    def count(self, finished: Round) -> Round:
        """Record a finished round. The same ending is recorded once, but a call may be added."""
        now, settings, game = int(time() * 1000), finished.settings, finished.game
        if not finished.result:
            aided = finished.aided or self._has_tried(settings.daily)
            finished = replace(finished, aided=aided, result=f"{now}-{getrandbits(32):08x}")
        name = f"{finished.result}-{''.join(game.guessed)}"
        if self._results.has(name) and finished.called_right is None:
            return finished
        result = Result(
            time=now,
            link=finished.query(with_moves=True),
            won=game.status == "won",
            used=allowance_used(game),
            par=game.rules.guesses if settings.daily else _known_par(finished),
            aided=finished.aided,
            daily=settings.daily if settings.daily == str(date.today()) else "",
            called_right=finished.called_right,
        )
        self._unsaved = not self._results.keep(name, result)
        return finished

    def _has_tried(self, daily: str) -> bool:
        return bool(daily) and any(f"daily={daily}" in old.link for old in self._results.all())

    def _open(self) -> None:
        self._draw()
        find("stats").showModal()

    def _draw(self) -> None:
        results = self._results.all()
        alone, aided = (summary(r for r in results if r.aided == flag) for flag in (False, True))
        fill(find("stats-rows"), *_rows(alone, aided))
        streak = daily_streak(results, date.today())
        say(find("stats-daily"), Phrase("stats.daily", n=number(streak)))
        find("stats-unsaved").hidden = not self._unsaved


def _known_par(finished: Round) -> int | None:
    settings = finished.settings
    return proved_par(next(par_job(settings.words, settings.length, settings.cost)))


def _rows(*columns: Summary) -> list[Node]:
    def row(name: str, *cells: Sequence[Child]) -> Node:
        head = make("th", Phrase(f"stats.{name}"), scope="row")
        return make("tr", head, *(make("td", *cell) for cell in cells), data_row=name)

    def share(part: int, whole: int) -> list[Child]:
        return [number(part), bar(part / (whole or 1))]

    def wins(column: Summary) -> list[Child]:
        rate = f" ({percent(column.wins / column.games)})" if column.games else ""
        return [number(column.wins), make("small", rate)]

    return [
        row("games", *([number(column.games)] for column in columns)),
        row("wins", *map(wins, columns)),
        row("streak", *([number(column.streak)] for column in columns)),
        row("best", *([number(column.best_streak)] for column in columns)),
        *(row(s, *(share(c.standings[s], c.games) for c in columns)) for s in STANDINGS),
        row("calls", *([f"{number(c.right_calls)} / {number(c.calls)}"] for c in columns)),
    ]
