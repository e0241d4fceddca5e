"""Run a submission in a process of its own, with limits on time and memory.

This is no sandbox. The program can do whatever the user who marks it can.
"""

import asyncio
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from marker.console import MOST_BYTES, MOST_MESSAGES, is_last

ROOT = Path(__file__).parents[1]  # from which `marker` is imported
SERVE = f"from marker.runner import serve; serve({MOST_BYTES})"


class Subprocess:
    """A `Sandbox` for the command line. Use it in `async with`."""

    def __init__(self) -> None:
        self._folder = TemporaryDirectory(ignore_cleanup_errors=True)
        self._process: Process | None = None

    async def __aenter__(self) -> "Subprocess":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stop()
        self._folder.cleanup()

    async def ask(self, setup: str, request: str, seconds: float) -> list[str]:
        """The runner's messages about one run."""
        lines = [request] if self._process else [setup, request]
        process = self._process = self._process or await self._start()
        assert process.stdin and process.stdout
        messages: list[str] = []
        with suppress(TimeoutError, ValueError, ConnectionError):
            async with asyncio.timeout(seconds):
                process.stdin.write("".join(f"{line}\n" for line in lines).encode())
                while len(messages) < MOST_MESSAGES and (line := await process.stdout.readline()):
                    messages.append(line.decode())
                    if is_last(messages[-1]):
                        return messages
        await self._stop()
        return messages

    async def _start(self) -> Process:
        # As in the page, it has only the standard library. Its sets keep one order from run to run.
        options = "-S", "-P", "-X", "utf8"
        kept = {
            name: os.environ[name]
            for name in ("SYSTEMROOT", "LD_LIBRARY_PATH")
            if name in os.environ
        }
        return await asyncio.create_subprocess_exec(
            *(sys.executable, *options, "-c", SERVE),
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            cwd=self._folder.name,
            env={**kept, "PYTHONHASHSEED": "0", "PYTHONPATH": str(ROOT)},
            limit=2**18,
        )

    async def _stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()
