"""The Play view: set-up, then a game, then its result."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from random import randrange

from engine import BadInput, hint, suggest
from ui import browser, notices, phrases
from ui.background import patiently
from ui.browser import find, mark, on_press
from ui.link import Link
from ui.play import board, keyboard, scene
from ui.play.setup import Setup
from ui.saved import Round, Saved
from ui.settings import SEEDS, Settings

HINT_SECONDS = 1.5  # a hint is no part of a replay, so a clock may cut it short


class Play:
    """Holds the one piece of state, the current round, and redraws the page when it changes."""

    def __init__(self, link: Link) -> None:
        self._link = link
        # A link with rules means the same to everyone, and leaves the player's own records alone.
        self._saved = Saved(browser.tab, None if link.settings else browser.device, notices.tell)
        self._setup = Setup(on_change=self._change, on_start=self._start)
        self._round: Round | None = None
        self._turn = asyncio.Lock()  # letters typed while the host thinks wait here, in order
        self._thinking: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        """Start listening, and show the game that was left, the link's game, or the set-up."""
        keyboard.connect(lambda text: self._in_turn(partial(self._guess, text)))
        on_press("hint", lambda: self._in_turn(self._hint))
        on_press("new-game", self._show_setup)
        on_press("change", self._show_setup)
        on_press("resume", self._resume)
        on_press("again", self._again)

        link, left_behind = self._link, await patiently(self._saved.round)
        for complaint in link.complaints:
            notices.tell(complaint)
        self._setup.fill_in(self._saved.settings() or link.settings or Settings())
        if left_behind:
            self._show_round(left_behind)
        elif link.settings and link.game:
            self._show_round(Round(link.settings, link.game))
        else:
            self._show_panel("setup")
            self._setup.refresh()
            browser.hold_updates(False)
        self._setup.start_if_pressed()

    def _change(self, settings: Settings) -> None:
        self._saved.keep_settings(settings)
        scene.draw(settings.guesses, settings.guesses)

    def _start(self, settings: Settings) -> None:
        seed = None if self._round else self._link.seed  # a link's seed is for its first game
        seeded = replace(settings, seed=randrange(SEEDS) if seed is None else seed)
        notices.clear()
        self._show_round(Round(seeded, seeded.game()))
        find("board").focus()

    def _again(self) -> None:
        if self._round:
            self._start(self._round.settings)

    def _resume(self) -> None:
        if self._round:
            self._show_round(self._round)
            find("board").focus()

    def _in_turn(self, move: Callable[[Round], Awaitable[None]]) -> None:
        """Make a move once the earlier ones are done, if the game is still going on."""

        async def wait_and_move() -> None:
            async with self._turn:
                current = self._round
                if current and current.game.status == "playing" and not find("board").hidden:
                    mark(find("play"), data_thinking="")
                    try:
                        await move(current)
                    finally:
                        mark(find("play"), data_thinking=None)

        task = browser.start(wait_and_move())
        self._thinking.add(task)
        task.add_done_callback(self._thinking.discard)

    async def _guess(self, text: str, current: Round) -> None:
        try:
            game = await patiently(partial(current.game.guess, text))
        except BadInput as error:
            board.refuse(phrases.refusal(current.game, error))
            return
        self._draw(Round(current.settings, game))
        if game.status != "playing":
            find("again").focus()

    async def _hint(self, current: Round) -> None:
        sure: bool | None
        try:
            letter, sure = await asyncio.wait_for(
                patiently(partial(hint, current.game)), HINT_SECONDS
            )
        except TimeoutError:  # nothing is lost: asking again carries on from here
            letter, sure = suggest(current.game, "frequency"), None
        board.advise(current.game, letter, sure)
        keyboard.draw(current.game, advised=letter)

    def _show_round(self, current: Round) -> None:
        self._show_panel("board")
        self._setup.rest()
        keyboard.lay_out(current.game.words.alphabet)
        self._draw(current)

    def _draw(self, current: Round) -> None:
        self._round = current
        self._saved.keep_round(current)
        settings, game = current
        board.draw(game, with_count=settings.count == "1")
        keyboard.draw(game)
        scene.draw(game.left, game.rules.guesses, game.status)
        browser.hold_updates(game.status == "playing")

    def _show_setup(self) -> None:
        self._show_panel("setup")
        find("resume").hidden = not self._round or self._round.game.status != "playing"
        self._setup.refresh()
        find("setup-title").focus()

    def _show_panel(self, shown: str) -> None:
        for task in self._thinking:
            task.cancel()
        for panel in "setup", "board":
            find(panel).hidden = panel != shown
        find("terms").hidden = shown != "board"
