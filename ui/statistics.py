"""Counts finished games, and shows them in a dialog, along with export and import."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from random import getrandbits
from time import time
from typing import TYPE_CHECKING

from ui import backup, browser, notices, records, transfer
from ui.background import patiently
from ui.browser import fill, find, mark, on, on_press, say
from ui.jobs import par_job
from ui.nodes import Child, Node, bar, make
from ui.phrases import Phrase, number, percent, quote
from ui.results import STANDINGS, Result, Summary, allowance_used, daily_streak, summary
from ui.round import Round
from ui.saved import Results

if TYPE_CHECKING:
    from dom import Event


class Statistics:
    def __init__(self) -> None:
        self._results = Results(browser.device, notices.tell)
        self._unsaved = False
        # The shell reads this record, but leaves it to Python to set a bad one aside.
        records.load([browser.device], "appearance", dict, notices.tell)
        on_press("stats-open", self._open)
        on_press("export", _export)
        on_press("import", find("import-file").click)
        on("import-file", "change", self._import)
        find("stats-open").disabled = False

    def count(self, finished: Round) -> Round:
        """Record a finished round, or if it has a record, bring that up to date."""
        name = finished.result or f"{int(time() * 1000)}-{getrandbits(32):08x}"
        settings, game = finished.settings, finished.game
        is_repeat = bool(settings.daily and self.first_try(settings.daily))
        result = Result(
            time=int(time() * 1000),
            link=finished.query(with_moves=True),
            won=game.status == "won",
            used=allowance_used(game),
            par=game.rules.guesses if settings.daily else _known_par(finished),
            aided=finished.aided or is_repeat,
            daily=settings.daily,
            called_right=finished.called_right,
        )
        self._unsaved = not self._results.keep(name, result)
        return replace(finished, aided=result.aided, result=name)

    def first_try(self, daily: str) -> Result | None:
        tries = (result for result in self._results.all() if result.daily == daily)
        return min(tries, key=lambda result: result.time, default=None)

    def _open(self) -> None:
        self._draw()
        fill(find("backup-status"))
        find("stats").showModal()

    def _draw(self) -> None:
        results = self._results.all()
        alone, aided = (summary(r for r in results if r.aided == flag) for flag in (False, True))
        fill(find("stats-rows"), *_rows(alone, aided))
        streak = daily_streak(results, date.today())
        say(find("stats-daily"), Phrase("stats.daily", n=number(streak)))
        find("stats-unsaved").hidden = not self._unsaved

    async def _import(self, event: Event) -> None:
        if not (file := transfer.take_file(event.target)):
            return
        try:
            if file.size > backup.LARGEST:
                raise backup.Refused("foreign", "")
            texts = await patiently(partial(backup.checked, await transfer.read(file)))
            changed = await patiently(partial(backup.restore, browser.device, texts))
        except backup.Refused as refusal:
            reason, name = refusal.args
            _report(Phrase(f"backup.{reason}", name=quote(name)), bad=True)
            return
        for name in set(changed) & set(backup.REPLACED):
            browser.tab.remove(name)  # which would otherwise come first
        browser.refresh_appearance()
        browser.announce("restored")
        self._draw()
        _report(Phrase("backup.done" if changed else "backup.same", n=number(len(changed))))


def _known_par(finished: Round) -> int | None:
    settings = finished.settings
    report = next(par_job(settings.words, settings.length, settings.cost))
    return report["least"] if report["least"] == report["most"] else None


async def _export() -> None:
    text = await patiently(partial(backup.exported, browser.device))
    transfer.save(f"evil-hangman-{date.today()}.json", text, "application/json")


def _report(phrase: Phrase, bad: bool = False) -> None:
    mark(find("backup-status"), data_bad="" if bad else None)
    fill(find("backup-status"), phrase)


def _rows(*columns: Summary) -> list[Node]:
    def row(name: str, *cells: Sequence[Child]) -> Node:
        head = make("th", Phrase(f"stats.{name}"), scope="row")
        return make("tr", head, *(make("td", *cell) for cell in cells), data_row=name)

    def share(part: int, whole: int) -> list[Child]:
        return [number(part), bar(part / (whole or 1))]

    def wins(column: Summary) -> list[Child]:
        rate = f" {percent(column.wins / column.games)}" if column.games else ""
        return [number(column.wins), make("small", rate)]

    return [
        row("games", *([number(column.games)] for column in columns)),
        row("wins", *map(wins, columns)),
        row("streak", *([number(column.streak)] for column in columns)),
        row("best", *([number(column.best_streak)] for column in columns)),
        *(row(s, *(share(c.standings[s], c.games) for c in columns)) for s in STANDINGS),
        row("calls", *([f"{number(c.right_calls)} / {number(c.calls)}"] for c in columns)),
    ]
