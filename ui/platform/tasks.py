"""Run async functions in the background, without losing their errors."""

import asyncio
from collections.abc import Callable, Coroutine
from traceback import format_exc
from typing import Any

from ui.platform.browser import window

Work = Coroutine[Any, Any, object]

# Callbacks for uncaught errors. One returns True if it has shown the error to the user.
error_handlers: list[Callable[[Exception], bool]] = []


def start(work: Work) -> asyncio.Task[None]:
    """Start a task that runs at once, until it first has to wait."""
    loop = asyncio.get_event_loop()
    return asyncio.Task(_report_errors(work), loop=loop, eager_start=True)  # type: ignore[call-arg]


async def _report_errors(work: Work) -> None:
    try:
        await work
    except asyncio.CancelledError:
        pass  # or the stored error would keep the locals of `work` alive in a reference cycle
    except Exception as error:
        if not any(handler(error) for handler in error_handlers):
            window().console.error(format_exc())
