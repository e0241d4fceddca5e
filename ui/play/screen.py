"""Draw a round in every part of the Play view, or put the set-up in its place."""

from asyncio import Task
from collections.abc import Callable

from ui import browser
from ui.browser import find, focus
from ui.play import board, keyboard, result, scene
from ui.play.review import Review
from ui.play.xray import Xray
from ui.round import Round


class Screen:
    def __init__(self, with_xray: bool, redraw: Callable[[], None]) -> None:
        self._xray = Xray(with_xray, on_switch=redraw)
        self._review = Review()
        self.panel = ""  # the one that is showing
        self._catching_up: Task[None] | None = None

    def show(self, panel: str) -> None:
        """Show "setup" or "board"."""
        self.panel = panel
        self._stop_catching_up()
        self._xray.draw(None)
        self._review.draw(None)
        find("setup").hidden = panel != "setup"
        find("board").hidden = find("terms").hidden = panel != "board"

    def is_peeking(self, current: Round) -> bool:
        return current.game.status == "playing" and self._xray.shows(current)

    def draw(self, current: Round) -> None:
        self._begin(current)
        board.draw(current)
        keyboard.draw(current.game)
        self._xray.draw(current)
        self._draw_the_rest(current)

    def draw_guess(self, current: Round) -> None:
        """The answer is painted first. The rest is slower, and follows by a frame."""
        self._begin(current)
        browser.apply(*board.after_guess(current), *keyboard.after_guess(current.game))
        if self._xray.shows(current):
            self._xray.draw(current)
        self._catching_up = browser.start(self._catch_up(current))

    def _begin(self, current: Round) -> None:
        self._stop_catching_up()
        if current.game.status != "playing":
            browser.unmask()
        browser.hold_updates(current.game.status == "playing")

    def _draw_the_rest(self, current: Round) -> None:
        game = current.game
        board.settle()
        result.draw(current)
        scene.draw(game.left, game.rules.guesses, game.status)
        self._review.draw(current)

    async def _catch_up(self, current: Round) -> None:
        await browser.painted()
        self._draw_the_rest(current)
        if current.game.status != "playing" and not find("redo").matches(":focus"):
            focus("call" if current.is_secret else "again")

    def _stop_catching_up(self) -> None:
        if self._catching_up:
            self._catching_up.cancel()
