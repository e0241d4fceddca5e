"""Counts finished games, and shows them in a dialog, along with export and import."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from random import getrandbits
from time import time
from typing import TYPE_CHECKING

from ui import backup, browser, library, notices, records, transfer
from ui.analysis import par_job
from ui.background import patiently
from ui.browser import fill, find, on, on_press, say
from ui.forms import tell
from ui.jobs import put
from ui.nodes import Child, Node, bar, make
from ui.phrases import Phrase, number, percent, quote
from ui.results import STANDINGS, Result, Summary, allowance_used, daily_streak, summary
from ui.round import Round
from ui.saved import Results
from ui.wordlists import FOLDER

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
        """Record a finished round. The same ending is recorded once, but a call may be added."""
        now, settings, game = int(time() * 1000), finished.settings, finished.game
        finished = replace(finished, result=finished.result or f"{now}-{getrandbits(32):08x}")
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

    def _open(self) -> None:
        self._draw()
        tell("backup")
        find("stats").showModal()

    def _draw(self) -> None:
        results = self._results.all()
        alone, aided = (summary(r for r in results if r.aided == flag) for flag in (False, True))
        fill(find("stats-rows"), *_rows(alone, aided))
        streak = daily_streak(results, date.today())
        say(find("stats-daily"), Phrase("stats.daily", n=number(streak)))
        find("stats-unsaved").hidden = not self._unsaved

    async def _import(self, event: Event) -> None:
        if (file := transfer.take_file(event.target)) is None:
            return
        try:
            if file.size > backup.LARGEST:
                raise backup.Refused("foreign", "")
            texts, lists = await patiently(partial(backup.opened, await transfer.read(file)))
            for name, packed in lists.items():
                put(FOLDER + name, packed.encode())  # its games cannot be checked without it
            await patiently(partial(backup.check, texts))
            if not all([await browser.bulk.write(*named) for named in lists.items()]):
                raise backup.Refused("full", "")
            changed = await patiently(partial(backup.restore, browser.device, texts))
        except backup.Refused as refusal:
            reason, name = refusal.args
            tell("backup", Phrase(f"backup.{reason}", name=quote(name)), bad=True)
            return
        for name in set(changed) & {*backup.REPLACED, "strategy"}:
            browser.tab.remove(name)  # which would otherwise come first
        browser.refresh_appearance()
        browser.announce("restored")
        self._draw()
        tell("backup", Phrase("backup.done" if changed else "backup.same", n=number(len(changed))))


def _known_par(finished: Round) -> int | None:
    settings = finished.settings
    report = next(par_job(settings.words, settings.length, settings.cost))
    return report["least"] if report["least"] == report["most"] else None


async def _export() -> None:
    lists = {name: await browser.bulk.read(name) or "" for name in library.stored()}
    text = await patiently(partial(backup.exported, browser.device, lists))
    transfer.save(f"evil-hangman-{date.today()}.json", text, "application/json")
    tell("backup", Phrase("backup.exported"))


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
