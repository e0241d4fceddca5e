"""X-ray: the families of a guess, the candidates shrinking, and the words that are left."""

import re
from collections.abc import Iterator
from math import log

from engine import BLANK, Game
from engine.guessers.puzzle import normalize_blanks
from engine.words.familiarity import censored
from ui.model.formats import capital, number
from ui.model.play import PlayState
from ui.model.round import Round
from ui.platform import events, page
from ui.platform.nodes import Change, change, empty, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets import families, letters
from ui.widgets.bars import bar

WORDS_SHOWN = 300
BY_SIZE = ("easy", "medium", "greedy")  # any other host is explained by the phrase reason.<host>


class Xray:
    """The X-ray's panel. Pointing at a key previews the families that it would make."""

    def __init__(self) -> None:
        self._round: Round | None = None  # None while the panel is hidden
        self._previewed = ""
        events.on("#xray-search", "input", self._search)
        events.on_point("#keys", self._preview)

    def draw(self, state: PlayState) -> None:
        """Show the panel or hide it, and its switch too."""
        self._round, self._previewed = state.round if state.shows_xray else None, ""
        page.draw(
            show("#xray-control", state.offers_xray),
            show("#xray", state.shows_xray),
            change("html", data_xray=state.shows_xray),
        )
        if current := self._round:
            page.draw(
                change("#undo", aria_disabled=None if len(current.positions) > 1 else "true"),
                change("#redo", aria_disabled=None if current.undone else "true"),
                *_families(current, previewed=""),
                _shrinking(current.positions),
                *_words(current.game, page.value("#xray-search")),
            )
            page.scroll_to_top("#families")
            page.scroll_to_right("#shrinking")

    def clear_search(self) -> None:
        """Empty the field that searches the words."""
        page.draw(change("#xray-search", value=""))

    def _search(self) -> None:
        if self._round:
            page.draw(*_words(self._round.game, page.value("#xray-search")))

    def _preview(self, letter: str) -> None:
        if not self._round:
            return
        if letter in self._round.game.guessed:
            letter = ""
        if letter != self._previewed:
            self._previewed = letter
            page.draw(*_families(self._round, letter))
            page.scroll_to_top("#families")


def _families(current: Round, previewed: str) -> Iterator[Change]:
    """The split that a previewed letter would make, or else the one that the last guess made."""
    game = current.game
    if previewed:
        yield from _split(game, previewed, "xray.preview", kept=None)
        yield say("#split-note", Phrase("xray.undecided"))
    elif len(current.positions) > 1:
        before, letter = current.positions[-2], game.guessed[-1]
        yield from _split(before, letter, "xray.split", kept=game.pattern)
        yield say("#split-note", _reason(current.host, before.families(letter), game.pattern))
    else:
        yield say("#split-title", Phrase("xray.start", n=number(game.count)))
        yield say("#split-note", Phrase("xray.point"))
        yield empty("#families")


def _split(game: Game, letter: str, title_key: str, kept: str | None) -> Iterator[Change]:
    rows = families.rows(game, letter, kept, data_testid="family")
    words = Phrase("xray.count", n=number(game.count))
    title = Phrase(
        title_key, letter=capital(letter, game.words.alphabet), words=words, n=number(len(rows))
    )
    yield say("#split-title", title)
    yield change("#families", rows)


def _reason(host: str, sizes: dict[str, int], kept: str) -> Phrase:
    """Why a host kept one family. `sizes` maps each pattern to its size, largest first."""
    if len(sizes) == 1:
        return Phrase("reason.only")
    if host not in BY_SIZE:
        return Phrase(f"reason.{host}")
    largest, second, *_ = sizes
    if kept != largest:
        return Phrase("reason.relents")
    return Phrase("reason.tie" if sizes[largest] == sizes[second] else "reason.largest")


def _shrinking(positions: list[Game]) -> Change:
    """A column for each turn. The scale is logarithmic, or all but the first few would vanish."""
    start, columns = positions[0], []
    for game in positions:
        if game is start:
            label = make("span", Phrase("xray.first"))
        else:
            label = letters.chip(game.keyed, game.guessed[-1])
        height = log(2 * game.count) / log(2 * start.count)  # doubled, so that one word shows
        columns.append(make("li", label, bar(height), make("b", number(game.count))))
    return change("#shrinking", columns)


def _words(game: Game, search: str) -> Iterator[Change]:
    """The words that are left and contain the searched text, in which a blank is any letter."""
    pieces = normalize_blanks(game.words.lowercase(search).strip()).split(BLANK)
    wanted = re.compile(".".join(map(re.escape, pieces)))
    words = list(filter(wanted.search, game.candidates)) if search else game.candidates
    if len(words) > WORDS_SHOWN:
        key = "xray.words.some"
    else:
        key = "xray.words.all" if words else "xray.words.none"
    yield say("#xray-found", Phrase(key, n=number(len(words)), shown=number(WORDS_SHOWN)))
    yield change("#xray-words", [" ".join(map(censored, words[:WORDS_SHOWN]))])
