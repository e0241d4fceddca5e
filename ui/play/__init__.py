"""The Play view: set-up, then a game, then its result."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date
from functools import partial
from random import randrange

from engine import BadInput, hint, suggest
from ui import browser, notices, phrases
from ui.background import patiently
from ui.browser import find, mark, on, on_choice, on_press
from ui.link import Link, read_link
from ui.play import board, keyboard, result, scene, share
from ui.play.review import Review
from ui.play.setup import Setup
from ui.play.xray import Xray
from ui.round import Round
from ui.saved import Saved
from ui.settings import SEEDS, Settings
from ui.statistics import Statistics

HINT_SECONDS = 1.5  # a hint is no part of a replay, so a clock may cut it short


class Play:
    """Holds the one piece of state, the current round, and redraws the page when it changes."""

    def __init__(self, link: Link, statistics: Statistics) -> None:
        self._link, self._statistics = link, statistics
        # A link with rules means the same to everyone, and leaves the player's own records alone.
        device = None if link.settings or browser.is_framed() else browser.device
        self._saved = Saved(browser.tab, device, notices.tell)
        self._setup = Setup(on_change=self._change, on_start=self._start)
        self._xray = Xray(link.xray, on_switch=self._redraw)
        self._review = Review()
        self._round: Round  # once it has begun
        self._has_begun = False
        self._turn = asyncio.Lock()  # letters typed while the host thinks wait here, in order
        self._thinking: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        """Start listening, and show the game that was left, the link's game, or the set-up."""
        self._listen()
        link, left_behind = self._link, await patiently(self._saved.round)
        for complaint in link.complaints:
            notices.tell(complaint)
        self._setup.fill_in(self._saved.settings() or link.settings or Settings())
        if left_behind:
            self._show_round(left_behind)
        elif link.settings and link.game:
            linked = Round(link.settings, link.game)
            self._show_round(replace(linked, aided=len(linked.positions) > 1))
        else:
            self._show_panel("setup")
            self._setup.refresh()
            browser.hold_updates(False)
        self._setup.start_if_pressed()

    def _listen(self) -> None:
        keyboard.connect(
            guess=lambda text: self._in_turn(partial(self._guess, text)),
            hint=lambda: self._in_turn(self._hint),
        )
        on_press("new-game", self._show_setup)
        on_press("change", self._show_setup)
        on_press("resume", lambda: self._enter(self._round))
        on_press("again", lambda: self._start(self._round.settings))
        on_press("daily", self._daily)
        on_press("undo", lambda: self._rewind(len(self._round.positions) - 2))
        on_press("redo", lambda: self._in_turn(self._redo))
        on_choice("grades", self._try_again)
        on_choice("call", self._call)
        on(None, "restored", lambda _: self._restore())
        share.connect(lambda: self._round)

    def _change(self, settings: Settings) -> None:
        self._saved.keep_settings(settings)
        scene.draw(settings.guesses, settings.guesses)

    def _start(self, settings: Settings) -> None:
        seed = None if self._has_begun else self._link.seed  # a link's seed is for its first game
        if not settings.daily:
            settings = replace(settings, seed=randrange(SEEDS) if seed is None else seed)
        notices.clear()
        self._enter(Round(settings, settings.game()))

    def _daily(self) -> None:
        """Today's puzzle: as it was left, as it was first finished, or from its beginning."""
        today = str(date.today())
        if self._has_begun and self._round.settings.daily == today:
            self._enter(self._round)
        elif played := self._statistics.first_try(today):
            game = read_link(played.link, ()).game or Settings(daily=today).game()
            self._enter(Round(Settings(daily=today), game, played.aided))
        else:
            self._start(Settings(daily=today))

    async def _restore(self) -> None:
        """Take up what a backup has brought, but never in place of a game in progress."""
        if not find("setup").hidden:
            self._setup.fill_in(self._saved.settings() or Settings())
            self._setup.refresh()
            if not self._has_begun and (imported := await patiently(self._saved.round)):
                self._show_round(imported)

    def _in_turn(self, move: Callable[[], Awaitable[None]]) -> None:
        """Make a move once the earlier ones are done, if the game is still going on."""

        async def wait_and_move() -> None:
            async with self._turn:
                if not find("board").hidden and self._round.game.status == "playing":
                    mark(find("play"), data_thinking="")
                    try:
                        await move()
                    finally:
                        mark(find("play"), data_thinking=None)

        task = browser.start(wait_and_move())
        self._thinking.add(task)
        task.add_done_callback(self._thinking.discard)

    async def _guess(self, text: str) -> None:
        try:
            after = await patiently(lambda: self._round.guess(text))
        except BadInput as error:
            board.refuse(phrases.refusal(self._round.game, error))
            return
        if after.game.status == "playing":
            self._draw(after)
        else:
            self._draw(self._statistics.count(after))
            find("call" if after.is_secret else "again").focus()

    async def _redo(self) -> None:
        if letter := self._round.undone[:1]:
            self._draw(await patiently(partial(self._round.guess, letter)))

    def _rewind(self, moves: int) -> None:
        if moves >= 0:
            self._stop_thinking()
            self._draw(self._round.rewound(moves))

    def _try_again(self, moves: str) -> None:
        self._rewind(int(moves))
        find("board").focus()

    def _call(self, call: str) -> None:
        called = replace(self._round, call=call)
        self._draw(self._statistics.count(called) if called.result else called)
        find("result-note").focus()

    async def _hint(self) -> None:
        game = self._round.game
        self._keep(replace(self._round, aided=True))
        sure: bool | None
        try:
            letter, sure = await asyncio.wait_for(patiently(partial(hint, game)), HINT_SECONDS)
        except TimeoutError:  # nothing is lost: asking again carries on from here
            letter, sure = suggest(game, "frequency"), None
        board.advise(game, letter, sure)
        keyboard.advise(letter)

    def _enter(self, current: Round) -> None:
        self._show_round(current)
        find("board").focus()

    def _show_round(self, current: Round) -> None:
        self._has_begun = True
        self._show_panel("board")
        self._setup.rest()
        keyboard.lay_out(current.game.words.alphabet)
        self._draw(current)

    def _redraw(self) -> None:
        self._draw(self._round)

    def _draw(self, current: Round) -> None:
        game = current.game
        is_peeking = self._xray.shows(current) and game.status == "playing"
        self._keep(replace(current, aided=True) if is_peeking else current)
        board.draw(current)
        keyboard.draw(game)
        result.draw(current)
        scene.draw(game.left, game.rules.guesses, game.status)
        self._xray.draw(current)
        self._review.draw(current)
        browser.hold_updates(game.status == "playing")

    def _keep(self, current: Round) -> None:
        self._round = current
        self._saved.keep_round(current)

    def _show_setup(self) -> None:
        self._show_panel("setup")
        find("resume").hidden = self._round.game.status != "playing"
        self._setup.refresh()
        find("setup-title").focus()

    def _show_panel(self, shown: str) -> None:
        self._stop_thinking()
        self._xray.draw(None)
        self._review.draw(None)
        for panel in "setup", "board":
            find(panel).hidden = panel != shown
        find("terms").hidden = shown != "board"

    def _stop_thinking(self) -> None:
        for task in self._thinking:
            task.cancel()
