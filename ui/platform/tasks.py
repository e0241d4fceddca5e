"""Run async functions in the background, without losing their errors."""

import asyncio
from collections.abc import Callable, Coroutine
from traceback import format_exc
from typing import Any

from ui.platform.browser import window

Work = Coroutine[Any, Any, None]

# Each of these hears of an error, and returns True if it has explained it to the user.
error_handlers: list[Callable[[Exception], bool]] = []


def start(work: Work) -> asyncio.Task[None]:
    """Run `work` at once as far as its first wait, and the rest later."""
    loop = asyncio.get_event_loop()
    return asyncio.Task(_reporting(work), loop=loop, eager_start=True)  # type: ignore[call-arg]


async def _reporting(work: Work) -> None:
    try:
        await work
    except asyncio.CancelledError:
        pass  # or the task would keep the error, and with it all that `work` held, in a cycle
    except Exception as error:
        if not any(handler(error) for handler in error_handlers):
            window().console.error(format_exc())
