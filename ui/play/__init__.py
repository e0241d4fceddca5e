"""The Play view: set-up, then a game, then its result."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date
from functools import partial
from random import randrange

from engine import BadInput, hint, suggest
from engine.game import untried_letter
from ui import browser, notices, phrases
from ui.background import patiently
from ui.browser import find, focus, mark, on, on_choice, on_press
from ui.link import Link
from ui.own import OwnCode, Stopped
from ui.play import board, keyboard, result, scene, share
from ui.play.screen import Screen
from ui.play.setup import Setup
from ui.round import Round
from ui.saved import DAILY, Saved
from ui.settings import OWN, SEEDS, Settings
from ui.statistics import Statistics

HINT_SECONDS = 1.5  # a hint is no part of a replay, so a clock may cut it short


class Play:
    """Holds the one piece of state, the current round, and redraws the page when it changes."""

    def __init__(self, link: Link, statistics: Statistics, own_code: OwnCode) -> None:
        self._link, self._statistics, self._own_code = link, statistics, own_code
        # A link with rules means the same to everyone, and leaves the player's own records alone.
        device = None if link.settings or browser.is_framed() else browser.device
        self._saved = Saved(browser.tab, device, notices.tell)
        self._setup = Setup(on_change=self._change, on_start=self.start)
        self._screen = Screen(link.xray, self._redraw)
        self._round: Round  # once it has begun
        self._has_begun = False
        self._turn = asyncio.Lock()  # letters typed while the host thinks wait here, in order
        self._thinking: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        """Start listening, and show the game that was left, the link's game, or the set-up."""
        self._listen()
        link, left_behind = self._link, await patiently(self._saved.showing)
        for complaint in link.complaints:
            notices.tell(complaint)
        await self._fill_in_setup()
        if left_behind:
            await self._show_round(left_behind)
        elif link.settings and link.game:
            linked = Round(link.settings, link.game)
            await self._show_round(replace(linked, aided=len(linked.positions) > 1))
        else:
            self._show_panel("setup")
            self._setup.refresh()
            browser.hold_updates(False)
        await self._setup.start_if_pressed()

    def _listen(self) -> None:
        browser.on_keys(
            guess=lambda text: self._in_turn(partial(self._guess, text)),
            hint=lambda: self._in_turn(self._hint),
        )
        on_press("new-game", self._again if browser.has_flag("lock") else self._show_setup)
        on_press("change", self._show_setup)
        on_press("resume", self._resume)
        on_press("again", self._again)
        on_press("daily", self._daily)
        on_press("undo", lambda: self._rewind(len(self._round.positions) - 2))
        on_press("redo", lambda: self._in_turn(self._redo))
        on_choice("grades", self._try_again)
        on_choice("call", self._call)
        on(None, "restored", lambda _: self._restore())
        on(None, "unmask", lambda _: self._redraw())
        share.connect(lambda: self._round)

    async def _fill_in_setup(self) -> None:
        saved = await patiently(self._saved.settings)
        self._setup.fill_in(saved or self._link.settings or Settings())

    def _change(self, settings: Settings) -> None:
        self._saved.keep_settings(settings)
        scene.draw(settings.guesses, settings.guesses)

    async def start(self, settings: Settings, aided: bool = False) -> None:
        seed = None if self._has_begun else self._link.seed  # a link's seed is for its first game
        if not settings.daily:
            settings = replace(
                settings, seed=randrange(SEEDS) if seed is None else seed, answers=""
            )
        notices.clear()
        await self._enter(Round(settings, await patiently(settings.game), aided))

    async def _again(self) -> None:
        await self.start(self._round.settings, aided=bool(self._round.settings.daily))

    async def _daily(self) -> None:
        """Today's puzzle, as it was left."""
        today, saved = str(date.today()), await patiently(partial(self._saved.round, DAILY))
        if saved and saved.settings.daily == today:
            await self._enter(saved)
        else:
            await self.start(Settings(daily=today))

    async def _unfinished(self) -> Round | None:
        saved = await patiently(self._saved.unfinished)
        showing = self._round if self._has_begun and self._round.game.status == "playing" else None
        return saved or showing

    async def _resume(self) -> None:
        if unfinished := await self._unfinished():
            await self._enter(unfinished)

    async def _restore(self) -> None:
        """Take up what a backup has brought, but never in place of a game in progress."""
        await self._fill_in_setup()
        if not find("setup").hidden:
            self._setup.refresh()
            find("resume").hidden = not await self._unfinished()

    def _in_turn(self, move: Callable[[], Awaitable[None]]) -> None:
        """Make a move once the earlier ones are done, if the game is still going on."""

        async def wait_and_move() -> None:
            async with self._turn:
                if self._screen.panel == "board" and self._round.game.status == "playing":
                    await move()

        if not (task := browser.start(wait_and_move())).done():
            self._thinking.add(task)
            mark(find("play"), data_thinking=True)
            task.add_done_callback(self._has_moved)

    def _has_moved(self, task: asyncio.Task[None]) -> None:
        self._thinking.discard(task)
        mark(find("play"), data_thinking=bool(self._thinking))

    async def _guess(self, text: str) -> None:
        before = self._round
        try:
            if before.settings.host == OWN and text != before.undone[:1]:
                text = untried_letter(text, before.game.words, before.game.guessed)
                answers = await self._own_code.answer(before.settings, before.game, text)
                before = replace(before, settings=replace(before.settings, answers=answers))
            after = await patiently(partial(before.guess, text))
        except BadInput as error:
            board.refuse(phrases.refusal(before.game, error))
            return
        except Stopped as stopped:
            board.refuse(*stopped.args)
            return
        after = replace(after, aided=self._round.aided)  # X-ray may have come on meanwhile
        if after.game.status != "playing":
            after = self._statistics.count(after)
            result.announce(after)
        self._keep(after)
        self._screen.draw_guess(self._round)

    async def _redo(self) -> None:
        if letter := self._round.undone[:1]:
            await self._guess(letter)

    def _rewind(self, moves: int) -> None:
        if moves >= 0:
            self._stop_thinking()
            self._draw(self._round.rewound(moves))

    def _try_again(self, moves: str) -> None:
        self._rewind(int(moves))
        focus("board")

    def _call(self, call: str) -> None:
        called = replace(self._round, call=call)
        self._draw(self._statistics.count(called) if called.result else called)
        focus("result-note")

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

    async def _enter(self, current: Round) -> None:
        await self._show_round(current)
        focus("board")

    async def _show_round(self, current: Round) -> None:
        await patiently(lambda: current.game.index.tiers)  # a list may need a file for these
        self._has_begun = True
        self._show_panel("board")
        self._setup.rest()
        keyboard.lay_out(current.game.words.alphabet)
        self._draw(current)

    def _redraw(self) -> None:
        if self._screen.panel == "board":
            self._draw(self._round)

    def _draw(self, current: Round) -> None:
        self._keep(current)
        self._screen.draw(self._round)

    def _keep(self, current: Round) -> None:
        self._round = replace(current, aided=True) if self._screen.is_peeking(current) else current
        self._saved.keep_round(self._round)

    async def _show_setup(self) -> None:
        self._show_panel("setup")
        self._setup.refresh()
        focus("setup-title")
        find("resume").hidden = not await self._unfinished()

    def _show_panel(self, shown: str) -> None:
        self._stop_thinking()
        self._screen.show(shown)

    def _stop_thinking(self) -> None:
        for task in self._thinking:
            task.cancel()
