"""Watch: a guesser plays a typed word, or a host, a step at a time."""

import asyncio
from functools import partial
from random import randrange

from engine import BadInput, Game, Puzzle, Rules, Turn, WordList, new_game, read_word
from ui import browser, letters, phrases
from ui.background import patiently
from ui.browser import apply, fill, find, focus, mark, on, on_press, say
from ui.forms import tell
from ui.own import OwnCode, Stopped
from ui.phrases import Phrase, capital, named_word, number, spans
from ui.settings import OWN, SEEDS, whole_number
from ui.solve.insight import Insight

PACE_SECONDS = 0.7  # between guesses, when it plays by itself


class Watch:
    def __init__(self, insight: Insight, own_code: OwnCode) -> None:
        self._insight, self._own_code = insight, own_code
        self._words: WordList
        self._games: list[Game] = []  # the position after each step so far
        self._playing: asyncio.Task[None] | None = None
        self._to_the_end = False
        on(None, "view", lambda _: self._pause())
        on("solve-choices", "input", lambda _: self._pause())
        on("watch-form", "input", lambda _: _draw_form())
        on_press("watch-start", self._start)
        on_press("watch-step", lambda: self._play(to_the_end=False))
        on_press("watch-run", self._run_or_pause)
        on_press("watch-back", lambda: self._rewind(max(1, len(self._games) - 1)))
        on_press("watch-over", self._start_over)

    async def show(self, words: WordList) -> None:
        same_list = getattr(self, "_words", words) is words
        self._words = words
        _draw_form()
        await self._rewind(len(self._games) if same_list else 0)

    async def offer_own(self) -> None:
        """Set up a game for the student's guesser."""
        mark(find("watch-own"), hidden=None, disabled=None)
        find("watch-guesser").value = OWN
        _draw_form()
        await self._rewind(0)

    async def _start(self) -> None:
        game = _read_form(self._words)
        if isinstance(game, Phrase):
            tell("watch", game, bad=True)
            return
        self._games = [game]
        await self._draw()
        focus("watch-step")
        browser.reveal("watch-tiles")

    async def _rewind(self, positions: int) -> None:
        self._pause()
        self._games = self._games[:positions]
        await self._draw()

    async def _start_over(self) -> None:
        await self._rewind(0)
        focus("watch")

    def _run_or_pause(self) -> None:
        if self._to_the_end:
            self._pause()
        else:
            self._play(to_the_end=True)

    def _play(self, to_the_end: bool) -> None:
        self._pause()
        self._set_pace(to_the_end)
        self._playing = browser.start(self._steps())

    async def _steps(self) -> None:
        while self._games[-1].status == "playing":
            mark(find("watch"), data_thinking="")
            try:
                self._games.append(await self._next())
            except Stopped as stopped:
                tell("watch", *stopped.args, bad=True)
                break
            finally:
                mark(find("watch"), data_thinking=None)
            await self._draw()
            if not self._to_the_end:
                break
            await asyncio.sleep(PACE_SECONDS)
        self._set_pace(to_the_end=False)

    def _pause(self) -> None:
        if self._playing:
            self._playing.cancel()
        mark(find("watch"), data_thinking=None)
        self._set_pace(to_the_end=False)

    def _set_pace(self, to_the_end: bool) -> None:
        self._to_the_end = to_the_end
        say(find("watch-run"), Phrase("watch.pause" if to_the_end else "watch.run"))

    async def _next(self) -> Game:
        game, guesser = self._games[-1], find("watch-guesser").value
        if guesser == OWN:
            letter = await self._own_code.letter(find("solve-words").value, game)
        else:
            turn = guesser, game.left, game.rules.cost, Turn.of(game).luck
            letter = await patiently(partial(self._seen(game).suggest, *turn))
        return await patiently(partial(game.guess, letter))

    def _seen(self, game: Game) -> Puzzle:
        """The game as the guesser sees it, with the real list even if the word was typed."""
        return Puzzle(self._words, game.pattern, game.guessed)

    async def _draw(self) -> None:
        find("watch-form").hidden, find("watch-board").hidden = bool(self._games), not self._games
        if not self._games:
            fill(find("watch-tiles"))
            tell("watch")
            await self._insight.draw(None)
            return
        game = self._games[-1]
        seen = self._seen(game)
        guesser, host = find("watch-guesser").value, find("watch-host").value
        sides = {"guesser": Phrase(f"guesser.{guesser}"), "cost": Phrase(f"cost.{game.rules.cost}")}
        against = Phrase(f"hostname.{host}" if host else "watch.yours")
        say(find("watch-terms"), Phrase("watch.terms", host=against, **sides))
        tiles = letters.tiles(game.pattern, game.guessed, named_word(game))
        apply(letters.row("#watch-tiles", tiles))
        fill(find("watch-guessed"), *letters.chips(game.pattern, game.guessed))
        tell("watch", *_commentary(game, seen), spoken=[phrases.spelled(game.pattern)])
        mark(find("watch-status"), data_status=game.status)
        for button in "watch-step", "watch-run":
            mark(find(button), aria_disabled=None if game.status == "playing" else "true")
        await self._insight.draw(seen)


def _commentary(game: Game, seen: Puzzle) -> list[Phrase]:
    said = []
    if game.guessed:
        letter = game.guessed[-1]
        said.append(
            Phrase("watch.hit" if letter in game.pattern else "watch.miss", letter=capital(letter))
        )
    if word := named_word(game):
        return [*said, Phrase(f"watch.{game.status}", word=word, n=str(len(game.misses)))]
    said.append(Phrase("spoken.left", n=number(game.left)))
    return said if seen.count else [*said, Phrase("watch.unlisted")]


def _draw_form() -> None:
    guesser, host = find("watch-guesser").value, find("watch-host").value
    say(find("watch-guesser-about"), Phrase(f"guesser.{guesser}.about"))
    find("watch-word-part").hidden, find("watch-length-part").hidden = bool(host), not host


def _read_form(words: WordList) -> Game | Phrase:
    """The game that the form asks for, or what is wrong with it."""
    host, length = find("watch-host").value, whole_number(find("watch-length").value)
    if not host:
        try:
            word = read_word(words, find("watch-word").value)
        except BadInput as error:
            return phrases.bad_text(error, "solve.stray")
        if not word:
            return Phrase("watch.no.word")
        words, host, length = _only(word, words.alphabet), "honest", len(word)
    if length not in words.lengths:
        return Phrase("setup.bad.length", lengths=spans(words.lengths))
    if not (guesses := whole_number(find("watch-guesses").value)):
        return Phrase("setup.bad.guesses")
    rules = Rules(length, guesses, "miss" if find("watch-cost").checked else "every")
    return new_game(words, rules, host, randrange(SEEDS))


def _only(word: str, alphabet: str) -> WordList:
    """A list with no other word of that length, in which every letter can still be guessed."""
    fillers = (letter * (2 if len(word) == 1 else 1) for letter in alphabet)
    return WordList([word, *fillers])
