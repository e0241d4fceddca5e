"""Take a drop into the class, and show what became of each file."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from marker.intake import Drop
from ui.model.formats import number
from ui.platform import events, page, tasks
from ui.platform.phrase import Phrase
from ui.platform.uploads import Uploads
from ui.views.teach.marker import found, originals
from ui.views.teach.marker.register import Register
from ui.views.teach.marker.row_editor import RowEditor
from ui.widgets import forms, notices
from ui.work import marking
from ui.work.intake import read_drop
from ui.work.jobs import JobFailed
from ui.work.worker import NoWorker

STATUS = "#marker-status"
OUTCOME = "#intake-status"


class Reading(NamedTuple):
    """A drop, kept so that it can be read again in another encoding."""

    uploads: Uploads
    drop: Drop
    new: list[str]  # the names of the rows that it added


class Intake:
    """`on_change` is called when there may be papers to mark."""

    def __init__(self, register: Register, on_change: Callable[[], None]) -> None:
        self._register, self._on_change = register, on_change
        self._editor = RowEditor(register, on_change)
        self._latest: Reading | None = None
        self._turn = asyncio.Lock()  # each drop builds on the class that the last one left
        self.drops_being_read = 0
        events.on_choice("#intake-lists", self._open)
        events.on("#intake-encoding", "change", self._change_encoding)
        register.watch(on_scheme=lambda: None, on_papers=self._draw)
        register.leftovers.watch(self._draw)
        if not register.papers:
            register.leftovers.clear()  # which were kept only in case of an Undo
        self._draw()

    async def take(self, uploads: Uploads, encoding: str = "") -> None:
        """Add some files to the class. With an `encoding`, they are the latest drop's again."""
        self.drops_being_read += 1
        forms.tell(STATUS, Phrase("marker.reading"))
        tasks.start(marking.prepare_early())
        try:
            async with self._turn:
                known = list(self._register.papers)
                drop = await read_drop(uploads, known, encoding, _show_progress)
                is_again = encoding and self._latest and self._latest.uploads is uploads
                await self._keep(uploads, drop, self._latest if is_again else None)
        except JobFailed as failure:
            forms.complain(STATUS, failure.reason)
        except NoWorker:
            forms.complain(STATUS, Phrase("intake.failed"))
        except Exception:
            forms.complain(STATUS, Phrase("intake.failed"))
            raise  # for a notice with the cause
        else:
            self._on_change()
        finally:
            self.drops_being_read -= 1

    async def _keep(self, uploads: Uploads, drop: Drop, misread: Reading | None) -> None:
        originals.remember(uploads, drop)
        if not self._register.papers:
            self._register.leftovers.clear()
        await self._register.leftovers.add(drop, misread.drop if misread else None)
        fitted = await self._register.add(
            [row.submission for row in drop.rows],
            earlier={row.submission.name: row.earlier for row in drop.rows},
            misread=misread.new if misread else (),
        )
        papers = self._register.papers
        still_new = [name for name in misread.new if name in papers] if misread else []
        self._latest = Reading(uploads, drop, list(dict.fromkeys(still_new + fitted.new)))
        if again := [name for name in fitted.resubmitted if fitted.papers[name].needs_second_look]:
            notices.tell(Phrase("marker.resubmitted", names=again))
        same = len(drop.rows) - len(fitted.new) - len(fitted.resubmitted)
        counts = {"intake.new": len(fitted.new), "intake.resubmitted": len(fitted.resubmitted)}
        counts["intake.same"] = same
        said = [Phrase(key, n=number(n)) for key, n in counts.items() if n]
        forms.tell(OUTCOME, *[Phrase("intake.read.again")] if misread else said)
        page.draw(*found.encoding_menu(drop.encoding))

    async def _change_encoding(self) -> None:
        if self._latest:
            await self.take(self._latest.uploads, page.value("#intake-encoding"))

    def _open(self, choice: str) -> None:
        kind, _, name = choice.partition(" ")
        if kind == "row":
            self._editor.open_row(name)
        else:
            strays = self._register.leftovers.unowned(self._register.papers.values())
            self._editor.open_stray(next(stray for stray in strays if stray.name == name))

    def _draw(self) -> None:
        papers, leftovers = list(self._register.papers.values()), self._register.leftovers
        page.draw(*found.changes(papers, leftovers.unowned(papers), leftovers.set_aside))


def _show_progress(steps: int) -> None:
    forms.tell(STATUS, Phrase("intake.reading", n=number(steps)))
