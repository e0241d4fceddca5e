"""The Solve view, in which the computer guesses. Its three modes share a list and a side panel."""

from operator import itemgetter
from typing import Protocol

from engine.data import data_file
from ui.model import word_lists
from ui.platform import events, page
from ui.platform.nodes import change, show
from ui.storage.kinds import LEARNED, SOLVE, THINK
from ui.storage.records import Records
from ui.storage.solve import SavedThinking
from ui.views.app import App
from ui.views.solve.helper import PuzzleHelper
from ui.views.solve.insight import Insight
from ui.views.solve.think import Think
from ui.views.solve.watch import Watch
from ui.widgets import forms, letters
from ui.work.background import compute

FORM = "#solve"


class Mode(Protocol):
    """One of the view's tabs."""

    def show(self, words: str) -> None:
        """Draw the mode and the side panel, for the list of this name."""


async def begin(app: App) -> "Solve":
    """Show the mode that is chosen."""
    await compute(lambda: data_file("levels.tsv"))  # every mode weighs words by their level
    app.lists.choose("#solve-words", app.linked_words)
    think, learned = await app.storage.open(THINK), await app.storage.open(LEARNED)
    solve = Solve(
        app, await app.storage.open(SOLVE), SavedThinking(think, learned, app.storage.trash)
    )
    await solve.show()
    return solve


class Solve:
    """Switches between the modes."""

    def __init__(self, app: App, form: Records, thinking: SavedThinking) -> None:
        self._form, insight = form, Insight()
        texts = form.get("", itemgetter("texts")) or {}
        app.lists.choose("#solve-words", texts.pop("words", ""))
        if texts:
            forms.write(FORM, {"cost": "", **texts})  # a switch that is off has no text
        self._watch = Watch(insight, app.players)
        self._modes: dict[str, Mode] = {
            "think": Think(insight, thinking),
            "helper": PuzzleHelper(insight),
            "watch": self._watch,
        }
        events.on("#solve-choices", "input", self.show)
        events.on_signal("view", self.show)
        events.on(FORM, "input", self._keep_form)

    async def show(self) -> None:
        """Draw the chosen mode with the chosen list, if Solve is the view that is showing."""
        self._watch.pause()
        if page.view() != "solve":
            return
        words = await compute(lambda: word_lists.named(page.value("#solve-words")))
        page.draw(letters.writing("[data-screen=solve]", words.alphabet))
        chosen = forms.read("#solve-choices")["mode"]
        page.draw(*(show(f"#{name}", name == chosen) for name in self._modes))
        self._modes[chosen].show(page.value("#solve-words"))

    def _keep_form(self) -> None:
        self._form.put("", texts=forms.read(FORM))

    def watch(self, guesser: str) -> None:
        """Go to Watch, with a guesser chosen in its form."""
        page.draw(change("[name=mode][value=watch]", checked=True))
        self._watch.choose(guesser)
        page.show_view("solve")
