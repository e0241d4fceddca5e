"""The set-up form."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from engine import LISTS
from ui.model.formats import MOST_DIGITS, number, parse_whole_number
from ui.model.settings import DEFAULTS, KINDS, Settings, error_for, nearest, read_settings
from ui.platform import events, page
from ui.platform.nodes import change, say, show
from ui.platform.phrase import Phrase
from ui.views.play.par import ParLine
from ui.widgets import forms
from ui.widgets.list_menus import ListMenus
from ui.work.background import compute


class Setup:
    """The form. If it is valid, an edit calls `on_change` and Play calls `on_start`."""

    def __init__(
        self,
        lists: ListMenus,
        on_change: Callable[[Settings], None],
        on_start: Callable[[Settings], Awaitable[None]],
    ) -> None:
        self._lists, self._on_change, self._on_start = lists, on_change, on_start
        self._par = ParLine(on_use=self._use_par)
        self._invalid: list[str] = []  # the fields that are marked as invalid
        events.on_press("#start", self._start)
        events.on_edit("#setup", self._edit)
        events.on_choice("#setup .numbers", self._step)
        events.on("#options", "toggle", lambda: page.reveal("#options"))
        page.draw(change("#setup button:not(#levels *)", disabled=False))

    def fill_in(self, settings: Settings) -> None:
        """Show some settings in the form."""
        self._lists.offer(settings.words)
        if settings.opponent.runs_code:  # only the Lab starts such a game, so the menu lacks it
            settings = replace(settings, host=Settings.host)
        forms.write("#setup", settings.texts())
        page.draw(change("#setup [data-edited]", data_edited=None))

    async def start_if_pressed(self) -> None:
        """Start the game if Play was pressed while Python was loading."""
        if page.exists("#start[data-pressed]"):
            page.draw(say("#start", Phrase("setup.start")))
            await self._start()

    def refresh(self) -> None:
        """Redraw after an edit. This clears fixed errors, but shows no new ones during typing."""
        settings, refused = _read()
        for name, kind in KINDS.items():
            if kind.is_explained:
                page.draw(say(f"#{name}-about", Phrase(f"{name}.{getattr(settings, name)}.about")))
        folded = [Phrase(f"host.{settings.host}"), Phrase(f"cost.{settings.cost}")]
        if settings.words != Settings.words:
            is_built_in = settings.words in LISTS
            folded.append(Phrase(f"words.{settings.words}" if is_built_in else "words.own"))
        page.draw(
            change("#chosen", folded),
            say("[for=guesses]", Phrase(f"setup.guesses.{settings.cost}")),
        )
        self._show_errors(settings, [name for name in refused if name in self._invalid])
        page.draw(show("#par", "length" not in refused))
        self._par.show(settings)
        if not refused:
            self._on_change(settings)

    def stop_work(self) -> None:
        """Cancel the search for par."""
        self._par.stop()

    def _use_par(self, par: int) -> None:
        self._set_field("guesses", par)
        page.focus("#start")  # the button that was pressed has gone

    async def _edit(self, field_id: str) -> None:
        settings, _ = await compute(_read)  # a stored list has to be fetched
        if field_id == "words":
            self._set_field("length", nearest(settings.lengths, _typed("length")))
        else:
            self.refresh()

    async def _step(self, button: str) -> None:
        """Go to the next valid number. `button` is a field's name and a step: "length -1"."""
        settings, _ = await compute(_read)
        name, step = button.split()[0], int(button.split()[1])
        typed = _typed(name)
        if name == "length":
            ahead = [length for length in settings.lengths if (length - typed) * step > 0]
            self._set_field(name, nearest(ahead or settings.lengths, typed))
        else:
            self._set_field(name, max(KINDS[name].least, typed + step))

    def _set_field(self, name: str, value: int) -> None:
        page.draw(change(f"#{name}", value=str(value)))
        self.refresh()

    async def _start(self) -> None:
        settings, refused = await compute(_read)
        self._show_errors(settings, refused)
        if not refused:
            await self._on_start(settings)
            return
        first = "#words" if "words" in refused else f"#{refused[0]}"
        page.draw(change(f"#options:has({first})", open=True))
        if page.exists(f"input{first}"):
            page.select_text(first)
        else:
            page.focus(first)

    def _show_errors(self, settings: Settings, names: list[str]) -> None:
        page.draw(
            *(change(f"#{name}", aria_invalid=None) for name in self._invalid),
            *(change(f"#{name}", aria_invalid="true") for name in names),
            forms.paragraphs("#setup-error", [_error(settings, name) for name in names]),
        )
        self._invalid = names


def _read() -> tuple[Settings, list[str]]:
    """The form's settings, and its invalid fields. A switch that is off takes its default."""
    return read_settings(forms.read("#setup"))


def _typed(name: str) -> int:
    """The number in a field, valid or not. If there is none, the default."""
    typed = parse_whole_number(page.value(f"#{name}"))
    return int(DEFAULTS[name]) if typed is None else typed


def _error(settings: Settings, name: str) -> Phrase:
    """The error message for an invalid field."""
    digits = sum(character.isdecimal() for character in page.value(f"#{name}"))
    if name == "guesses" and digits > MOST_DIGITS:
        return Phrase("setup.bad.huge", digits=number(MOST_DIGITS))
    return error_for(name, settings.lengths)
