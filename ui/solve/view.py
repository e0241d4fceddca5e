"""The view's three modes share a word list and a side panel."""

from typing import Protocol

from engine import WordList
from engine.data import data_file
from ui import library, wordlists
from ui.background import patiently
from ui.browser import find, find_all, on, show_view, view
from ui.solve.helper import Helper
from ui.solve.insight import Insight
from ui.solve.think import Think
from ui.solve.watch import Watch
from ui.views import Views


class Mode(Protocol):
    async def show(self, words: WordList) -> None:
        """Draw the mode and the side panel, for this list."""


async def begin(views: Views) -> "Solve":
    await patiently(lambda: data_file("levels.tsv"))
    solve = Solve(views)
    await solve.show()
    return solve


class Solve:
    def __init__(self, views: Views) -> None:
        library.choose("solve-words", views.words)
        insight = Insight()
        self._watch = Watch(insight, views.own_code)
        self._modes: dict[str, Mode] = {
            "think": Think(insight),
            "helper": Helper(insight),
            "watch": self._watch,
        }
        on("solve-choices", "input", lambda _: self.show())
        for event in "view", "restored":
            on(None, event, lambda _: self.show())

    async def show(self) -> None:
        if view() != "solve":
            return
        words = await patiently(lambda: wordlists.named(find("solve-words").value))
        [chosen] = (radio.value for radio in find_all("[name=mode]:checked"))
        for name in self._modes:
            find(name).hidden = name != chosen
        await self._modes[chosen].show(words)

    async def watch_own(self) -> None:
        find_all("[name=mode][value=watch]")[0].checked = True
        await self._watch.offer_own()
        show_view("solve")
