"""The Play view: set-up, then a game, then its result."""

from dataclasses import replace
from random import randrange

from engine import BadInput
from ui import browser, notices, phrases
from ui.browser import find, on
from ui.link import Link
from ui.play import board, keyboard, scene
from ui.play.setup import Setup
from ui.saved import Round, Saved
from ui.settings import Settings

SEEDS = 1_000_000


class Play:
    """Holds the one piece of state, the current round, and redraws the page when it changes."""

    def __init__(self, link: Link) -> None:
        self._link = link
        # A link with rules means the same to everyone, and leaves the player's own records alone.
        self._saved = Saved(browser.tab, None if link.settings else browser.device, notices.tell)
        self._setup = Setup(on_change=self._change, on_start=self._start)
        self._round: Round | None = None

    def open(self) -> None:
        """Start listening, and show the game that was left, the link's game, or the set-up."""
        keyboard.connect(self._guess)
        on("new-game", "click", lambda _: self._show_setup())
        on("change", "click", lambda _: self._show_setup())
        on("resume", "click", lambda _: self._resume())
        on("again", "click", lambda _: self._again())

        link, left_behind = self._link, self._saved.round()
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

    def _guess(self, text: str) -> None:
        if not self._round or self._round.game.status != "playing" or find("board").hidden:
            return
        settings, game = self._round
        try:
            game = game.guess(text)
        except BadInput as error:
            board.hint(phrases.refusal(game, error))
            return
        self._draw(Round(settings, game))
        if game.status != "playing":
            find("again").focus()

    def _show_round(self, current: Round) -> None:
        self._show_panel("board")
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
        for panel in "setup", "board":
            find(panel).hidden = panel != shown
        find("terms").hidden = shown != "board"
