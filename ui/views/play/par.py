"""The line in the set-up that says whether the game can be won for sure."""

from collections.abc import Callable
from functools import partial

from ui.model.formats import number
from ui.model.par import ParBounds
from ui.model.settings import Settings
from ui.platform import events, page
from ui.platform.nodes import change, say, show
from ui.platform.phrase import Phrase
from ui.work.analysis import par_job, quick_par
from ui.work.background import run_job
from ui.work.task_slot import TaskSlot

ParKey = tuple[str, int, str]  # all that par depends on: the list, the length and the cost


class ParLine:
    """Shows par: from the precomputed book, or else a brief search, or else the worker."""

    def __init__(self, on_use: Callable[[int], None]) -> None:
        self._settings = Settings()
        self._known: dict[ParKey, ParBounds] = {}
        self._search = TaskSlot()
        self._on_use = on_use
        events.on_press("#par-button", self._press)

    def show(self, settings: Settings) -> None:
        """Show the known bounds on par for some settings, and search for the exact value."""
        before, self._settings = self._key, settings
        if self._key != before or self._key not in self._known:
            self._start()
        self._draw()

    def stop(self) -> None:
        """Cancel the search, if there is one."""
        self._search.cancel()

    @property
    def _key(self) -> ParKey:
        return self._settings.words, self._settings.length, self._settings.cost

    def _start(self) -> None:
        key = self._key
        self.stop()
        if key not in self._known:
            self._known[key] = quick_par(*key)

        def on_progress(bounds: ParBounds) -> None:
            self._known[key] = self._known[key].narrowed(bounds)
            self._draw()

        if not self._known[key].par:
            self._search.start(run_job(partial(par_job, *key), on_progress))

    def _press(self) -> None:
        """The button uses par if it is known, and otherwise stops or resumes the search."""
        if par := self._known[self._key].par:
            self._on_use(par)
        elif self._search.is_busy:
            self.stop()
        else:
            self._start()
        self._draw()

    def _draw(self) -> None:
        bounds, guesses = self._known[self._key], self._settings.guesses
        if bounds.par:
            state = "enough" if guesses >= bounds.par else "short"
        else:
            state = "working" if self._search.is_busy else "stopped"
        values = {name: number(value) for name, value in bounds._asdict().items()}
        text = Phrase(f"par.{state}", **values)
        if state == "enough" and self._settings.cost == "miss":
            text = Phrase("par.misses", least=number(bounds.least), most=number(bounds.least - 1))
        page.draw(
            say("#par-text", text),
            say("#par-button", Phrase(f"par.{state}.button", **values)),
            show("#par-button", guesses != bounds.par),
            change("#par", data_state=state, aria_busy="true" if state == "working" else "false"),
        )
