"""The Solve view: the computer guesses. Its three modes share a word list and a side panel."""

from typing import Protocol

from engine import WordList, built_in
from ui.browser import find, find_all, on, view
from ui.solve.helper import Helper
from ui.solve.insight import Insight
from ui.solve.think import Think
from ui.solve.watch import Watch


class Mode(Protocol):
    async def show(self, words: WordList) -> None:
        """Draw the mode and the side panel, for this list."""


class Solve:
    def __init__(self, words: str) -> None:
        find("solve-words").value = words
        insight = Insight()
        self._modes: dict[str, Mode] = {
            "think": Think(insight),
            "helper": Helper(insight),
            "watch": Watch(insight),
        }

    async def open(self) -> None:
        on("solve-choices", "input", lambda _: self._show())
        on(None, "view", lambda _: self._show())
        on(None, "restored", lambda _: self._show())
        await self._show()

    async def _show(self) -> None:
        if view() != "solve":
            return
        [chosen] = (radio.value for radio in find_all("[name=mode]:checked"))
        for name in self._modes:
            find(name).hidden = name != chosen
        await self._modes[chosen].show(built_in(find("solve-words").value))
