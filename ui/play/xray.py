"""X-ray: the families of a guess, the candidates shrinking, and the words that are left."""

from __future__ import annotations

import re
from collections.abc import Callable
from math import log
from typing import TYPE_CHECKING

from engine import Game
from engine.familiarity import decent
from engine.puzzle import BLANKS
from engine.words import normal_form
from ui import browser, families, letters
from ui.browser import fill, find, mark, on, say
from ui.nodes import bar, make
from ui.phrases import Phrase, capital, number
from ui.round import Round
from ui.settings import OWN

if TYPE_CHECKING:
    from dom import Event

WORDS_SHOWN = 300


class Xray:
    def __init__(self, is_on: bool, on_switch: Callable[[], None]) -> None:
        self._round: Round | None = None  # None while it is hidden
        self._previewed = ""
        self._is_on, self._on_switch = is_on, on_switch
        find("xray-switch").checked = is_on
        on("xray-switch", "input", self._switch)
        on("xray-search", "input", lambda _: self._draw_words())
        for arrive, leave in ("pointerover", "pointerleave"), ("focusin", "focusout"):
            on("keys", arrive, self._point)
            on("keys", leave, lambda _: self._preview(""))

    def shows(self, current: Round) -> bool:
        return self._is_on and not (current.is_secret or browser.has_flag("plain"))

    def draw(self, current: Round | None) -> None:
        find("xray-control").hidden = not current or current.is_secret
        self._round = current if current and self.shows(current) else None
        find("xray").hidden = not self._round
        browser.set_flag("xray", bool(self._round))
        if not current:
            find("xray-search").value = ""
        if self._round:
            self._previewed = ""
            positions = self._round.positions
            mark(find("undo"), aria_disabled=None if len(positions) > 1 else "true")
            mark(find("redo"), aria_disabled=None if self._round.undone else "true")
            self._draw_families(self._round)
            _draw_shrinking(positions)
            self._draw_words()

    def _switch(self, event: Event) -> None:
        self._is_on = event.target.checked
        browser.remember_in_address("xray", "1" if self._is_on else "0")
        self._on_switch()

    def _point(self, event: Event) -> None:
        if self._round and event.target.matches("button"):  # a gap between keys changes nothing
            self._preview(event.target.value)

    def _preview(self, letter: str) -> None:
        if self._round:
            letter = "" if letter in self._round.game.guessed else letter
            if letter != self._previewed:
                self._previewed = letter
                self._draw_families(self._round)

    def _draw_families(self, current: Round) -> None:
        """The split of the key that is pointed at, or else of the last guess."""
        game = current.game
        host = OWN if current.settings.host == OWN else game.host
        if self._previewed:
            _draw_split(game, self._previewed, None, host)
        elif len(current.positions) > 1:
            _draw_split(current.positions[-2], game.guessed[-1], game.pattern, host)
        else:
            say(find("split-title"), Phrase("xray.start", n=number(game.count)))
            say(find("split-note"), Phrase("xray.point"))
            fill(find("families"))

    def _draw_words(self) -> None:
        if not self._round:
            return
        words = self._round.game.candidates
        if typed := normal_form(find("xray-search").value).strip():
            wanted = re.compile(".".join(map(re.escape, re.split(BLANKS, typed))))
            words = tuple(filter(wanted.search, words))
        kind = "some" if len(words) > WORDS_SHOWN else "all" if words else "none"
        said = Phrase(f"xray.words.{kind}", n=number(len(words)), shown=number(WORDS_SHOWN))
        say(find("xray-found"), said)
        fill(find("xray-words"), " ".join(map(decent, words[:WORDS_SHOWN])))


def _draw_split(game: Game, letter: str, kept: str | None, host: str) -> None:
    sizes = game.families(letter)
    key = "xray.split" if kept else "xray.preview"
    words = Phrase("xray.count", n=number(game.count))
    say(find("split-title"), Phrase(key, letter=capital(letter), words=words, n=number(len(sizes))))
    note = _reason(host, [*sizes.values()], [*sizes].index(kept)) if kept else "xray.undecided"
    say(find("split-note"), Phrase(note))
    fill(find("families"), *families.rows(game, letter, kept, data_testid="family"))
    find("families").scrollTop = 0


def _reason(host: str, sizes: list[int], rank: int) -> str:
    """The key of the phrase that says why the host kept the family of this rank."""
    if len(sizes) == 1:
        return "reason.only"
    if host in ("honest", "obscure", "perfect", OWN):
        return f"reason.{host}"
    if rank:
        return "reason.relents" if host in ("easy", "medium") else "reason.other"
    return "reason.tie" if sizes[0] == sizes[1] else "reason.largest"


def _draw_shrinking(positions: list[Game]) -> None:
    """A column for each turn. The scale is logarithmic, or all but the first few would vanish."""
    start, *later = positions
    labels = [
        make("span", Phrase("xray.first")),
        *(letters.chip(game.pattern, game.guessed[-1]) for game in later),
    ]
    columns = [
        make(
            "li",
            label,
            bar(log(2 * game.count) / log(2 * start.count)),
            make("b", number(game.count)),
        )
        for label, game in zip(labels, positions, strict=True)
    ]
    chart = find("shrinking")
    fill(chart, *columns)
    chart.scrollLeft = chart.scrollWidth
