"""While the player thinks, precompute the host's likely replies and the review so far.

The replies are cached here, and the review's proofs in the worker, where the review of the
finished game reuses them. This only saves time, so a worker that fails to load is ignored.
"""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from engine import Game, Turn
from ui.model.round import Round
from ui.model.settings import read_settings
from ui.platform import workers
from ui.platform.site import Unreachable
from ui.work.analysis import EFFORT, review_job
from ui.work.background import run_in_worker
from ui.work.slices import Sliced
from ui.work.task_slot import TaskSlot
from ui.work.worker import NoWorker

FIRST_PAUSE = 1.0  # seconds without a move before a worker is started
LATER_PAUSE = 0.05  # seconds, once the worker is running; lets it finish with the last position
LONGEST_LIST = 300_000  # words; a second copy of more is too much for a phone
LIKELIEST = 10  # letters whose replies are computed before the review
REPLY_EFFORT = 10_000  # steps for each reply

Reply = tuple[str, str]  # a letter, and the pattern that answers it


class Ahead:
    """Keeps the worker busy with the position that is on the board."""

    def __init__(self) -> None:
        self._thinking = TaskSlot()
        self._game: Game | None = None
        self._replies: dict[str, str] = {}
        self._has_begun = False

    def follow(self, current: Round | None) -> None:
        """Start precomputing for a round in progress. None stops it."""
        game = current.game if current else None
        if game is not self._game:
            self._game, self._replies = game, {}
            self._thinking.cancel()
            if current and not current.is_over and not current.loss:
                self._thinking.start(self._think(current))

    def reply(self, game: Game, letter: str) -> str | None:
        """The host's cached answer to a letter, or None if it has not been computed."""
        return self._replies.get(letter) if game is self._game else None

    async def may_begin(self, current: Round) -> bool:
        """Wait for the player to pause, then return whether precomputing is possible."""
        await asyncio.sleep(LATER_PAUSE if self._has_begun else FIRST_PAUSE)
        is_allowed = workers.are_available() and len(current.game.words) <= LONGEST_LIST
        self._has_begun |= is_allowed
        return is_allowed

    async def _think(self, current: Round) -> None:
        has_work = current.host == "perfect" or len(current.positions) > 1
        if has_work and await self.may_begin(current):
            job = partial(ahead_job, current.settings.texts(), "".join(current.game.guessed))
            with suppress(NoWorker, Unreachable):
                await run_in_worker(job, lambda reply: self._replies.update([reply]))


def ahead_job(texts: dict[str, str], moves: str) -> Iterator[Reply | None]:
    """Yield the perfect host's replies, and cache the proofs that the review will need."""
    settings, _ = read_settings(texts)
    replay = Sliced(partial(settings.game, moves))
    yield from (None for _ in replay)
    game = replay.result
    holders = Turn.of(game).holders() if game.host == "perfect" else {}
    letters = sorted(holders, key=lambda letter: -holders[letter].bit_count())

    yield from _replies(game, letters[:LIKELIEST])
    yield from (None for _ in review_job(texts, moves, EFFORT))
    yield from _replies(game, letters[LIKELIEST:])


def _replies(game: Game, letters: list[str]) -> Iterator[Reply | None]:
    for letter in letters:
        reply = Sliced(partial(game.guess, letter), REPLY_EFFORT)
        yield from (None for _ in reply)
        if reply.is_done:
            yield letter, reply.result.pattern
