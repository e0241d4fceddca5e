"""The set-up form."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from ui import forms, library
from ui.background import patiently
from ui.browser import fill, find, find_all, focus, mark, on, on_press, reveal, say
from ui.nodes import make
from ui.phrases import Phrase, number
from ui.play.par import ParLine
from ui.settings import MOST_DIGITS, OWN, Settings, complaints, nearest, read_settings, whole_number

if TYPE_CHECKING:
    from dom import Event


class Setup:
    """Reports settings as they change and when Play is pressed, but only if they are valid."""

    def __init__(
        self, on_change: Callable[[Settings], None], on_start: Callable[[Settings], Awaitable[None]]
    ) -> None:
        self._on_change, self._on_start = on_change, on_start
        self._par = ParLine(use=self._use_par)
        on_press("start", self._start)
        on("setup", "input", self._edit)
        on("setup", "click", self._click)
        on("options", "toggle", lambda _: reveal("options"))
        for button in find_all("#setup button"):
            button.disabled = False

    def fill_in(self, settings: Settings) -> None:
        library.offer(settings.words)
        host = Settings.host if settings.host == OWN else settings.host  # only the Lab offers that
        forms.write("setup", replace(settings, host=host).texts())
        for field in find_all("#setup [data-edited]"):
            mark(field, data_edited=None)

    async def start_if_pressed(self) -> None:
        """Honour a press of Play that came while Python loaded."""
        if find("start").hasAttribute("data-pressed"):
            say(find("start"), Phrase("setup.start"))
            await self._start()

    def refresh(self) -> None:
        """Follow what the form now holds. A field is not faulted while it is being typed in."""
        settings, refused = _read()
        for name in "host", "ties":
            say(find(f"{name}-about"), Phrase(f"{name}.{find(name).value}.about"))
        _show_faults(
            settings, [name for name in refused if find(name).hasAttribute("aria-invalid")]
        )
        find("par").hidden = "length" in refused
        self._par.show(settings)
        if not refused:
            self._on_change(settings)

    def rest(self) -> None:
        """Stop any work that is only for the form."""
        self._par.stop()

    def _use_par(self, par: int) -> None:
        find("guesses").value = str(par)
        self.refresh()
        focus("start")  # the button that was pressed has gone

    async def _edit(self, event: Event) -> None:
        await patiently(_read)  # a stored list has to be fetched
        if event.target.id == "words":
            find("length").value = str(nearest(_read()[0].lengths, _typed("length")))
        self.refresh()

    async def _click(self, event: Event) -> None:
        if event.target.matches("[name=step]"):
            await patiently(_read)
            name, step = event.target.value.split()
            find(name).value = str(_stepped(name, int(step)))
            self.refresh()

    async def _start(self) -> None:
        settings, refused = await patiently(_read)
        _show_faults(settings, refused)
        if "words" in refused:
            mark(find("options"), open="")
            focus("words")
        elif refused:
            focus(refused[0])
            find(refused[0]).select()
        else:
            await self._on_start(settings)


def _read() -> tuple[Settings, list[str]]:
    """The form's settings. A switch that is off is left out, and so takes its default."""
    return read_settings(forms.read("setup"))


def _typed(name: str) -> int:
    """The number in a field, valid or not. If there is none, the default."""
    typed = whole_number(find(name).value)
    return int(Settings().texts()[name]) if typed is None else typed


def _stepped(name: str, step: int) -> int:
    """The next valid number after a field's own, in the direction of `step`."""
    typed, lengths = _typed(name), _read()[0].lengths
    if name == "guesses":
        return max(1, typed + step)
    return nearest([length for length in lengths if (length - typed) * step > 0] or lengths, typed)


def _show_faults(settings: Settings, refused: list[str]) -> None:
    faults = complaints(settings)
    if sum(map(str.isdecimal, find("guesses").value)) > MOST_DIGITS:
        faults["guesses"] = Phrase("setup.bad.huge", digits=number(MOST_DIGITS))
    for name in faults:
        mark(find(name), aria_invalid="true" if name in refused else None)
    fill(find("setup-error"), *(make("p", faults[name]) for name in refused))
