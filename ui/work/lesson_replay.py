"""Replay a lesson's moves without blocking the page."""

import asyncio
from collections.abc import Sequence
from functools import partial

from ui.model.lesson.attempt import Attempt, begin
from ui.model.lesson.plan import Lesson
from ui.work.background import compute

MOVES_AT_ONCE = 100


async def replayed(lesson: Lesson, seed: int, moves: str, only: Sequence[int] = ()) -> Attempt:
    """The attempt that some moves lead to. Raises a `BadInput` if one cannot be played."""
    attempt = await compute(partial(begin, lesson, seed, only))
    for count, move in enumerate(moves, 1):
        attempt = await compute(partial(attempt.replayed, move))
        if count % MOVES_AT_ONCE == 0:
            await asyncio.sleep(0)
    return attempt
