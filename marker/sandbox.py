"""The command's sandbox: the page's own Pyodide, in a Deno process that is denied everything."""

import asyncio
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress

from marker.console import DIED, LONGEST_MESSAGE, MOST_MESSAGES, MOST_SECONDS, is_last
from marker.runtime import (
    START_SECONDS,
    CannotStart,
    deno_command,
    deno_environment,
    note_use,
    runtime_folder,
)

RETRY_SECONDS = 1


class DenoSandbox:
    """A `Sandbox` for one submission. Use it in `async with`."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self.has_started = False  # at any time

    async def __aenter__(self) -> "DenoSandbox":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stop()

    async def ask(self, setup: str, request: str, seconds: float) -> list[str]:
        """The runner's messages about one run. Raises `CannotStart`."""
        lines = [request] if self._process else [setup, request]
        process = self._process or await self._start()
        assert process.stdin and process.stdout
        messages: list[str] = []
        size = 0
        with suppress(TimeoutError, ValueError, ConnectionError):  # ValueError: too long a line
            async with asyncio.timeout(MOST_SECONDS):
                process.stdin.write("".join(f"{line}\n" for line in lines).encode())
                while len(messages) < MOST_MESSAGES and size <= LONGEST_MESSAGE:
                    line = await asyncio.wait_for(process.stdout.readline(), seconds)
                    size += len(line)
                    messages.append(line.decode(errors="replace").rstrip() or DIED)
                    if messages[-1] == DIED:
                        break
                    if is_last(messages[-1]):
                        return messages
        await self._stop()
        return messages

    async def _start(self) -> Process:
        """Start Deno. A busy computer may refuse once, so it gets a second try."""
        try:
            return await self._try_to_start()
        except CannotStart:
            await self._stop()
            await asyncio.sleep(RETRY_SECONDS)
            return await self._try_to_start()

    async def _try_to_start(self) -> Process:
        folder = runtime_folder()
        note_use(folder)
        try:
            self._process = await asyncio.create_subprocess_exec(
                *deno_command(),
                stdin=PIPE,
                stdout=PIPE,
                stderr=DEVNULL,
                cwd=folder,
                env=deno_environment(folder),
                limit=LONGEST_MESSAGE,
            )
            assert self._process.stdout
            greeting = await asyncio.wait_for(self._process.stdout.readline(), START_SECONDS)
        except OSError as error:  # which a time-out is too
            raise CannotStart(str(error) or "Python did not start in time") from error
        if greeting.strip() != b"ready":
            raise CannotStart("Python did not start from its snapshot")
        self.has_started = True
        return self._process

    async def _stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()
