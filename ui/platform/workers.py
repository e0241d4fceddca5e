"""Web workers: a second Python on a thread of its own. static/js/workers/jobs.js is its script."""

from __future__ import annotations

from collections.abc import Awaitable
from typing import TYPE_CHECKING

from ui.platform import site
from ui.platform.browser import shell, to_js, window
from ui.platform.files import File

if TYPE_CHECKING:
    import dom


def are_available() -> bool:
    """Whether a worker can start here. None can in a strict sandbox or the one-file edition."""
    return window().origin != "null" and not site.is_one_file() and hasattr(window(), "Worker")


class Channel:
    """The page's connection to one worker."""

    def __init__(self, channel: dom.Channel) -> None:
        self._channel = channel

    @staticmethod
    def open() -> Channel | None:
        """Start a worker. Returns None if the browser refuses."""
        channel = shell().startWorker()
        return Channel(channel) if channel else None

    def ask(self, text: str) -> Awaitable[str | None]:
        """Send a string at once. The reply is None if the worker has died."""
        return self._channel.ask(text)

    def give_file(self, name: str, content: bytes) -> None:
        """Add a file to the worker's data/ folder."""
        self._channel.give(name, to_js(content))

    def mount(self, folder: str, files: list[File]) -> None:
        """Let the worker read some files from the disk, a slice at a time."""
        self._channel.mount(folder, to_js([file.blob for file in files]))

    def close(self) -> None:
        """End the worker, even in the middle of an endless loop."""
        self._channel.stop()
