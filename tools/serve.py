"""A static file server on loopback, as plain as GitHub Pages."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import NoReturn

from .project import ToolError  # relative, because the wheel has these files under another name

# Not 8000: the service worker would go on answering there when another project used the port.
PORT = 8626


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows this would share a port that is in use


class Handler(SimpleHTTPRequestHandler):
    # Windows takes these types from its registry, which often has them wrong.
    extensions_map = {  # noqa: RUF012
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab was closed in the middle of a download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing."""


@contextmanager
def serving(folder: Path, port: int = 0, handler: type[Handler] = Handler) -> Iterator[str]:
    """Serve `folder` in the background, and yield its address. Port 0 is any free port."""
    try:
        server = Server(("127.0.0.1", port), partial(handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise ToolError(f"Port {port} cannot be used ({error}). Pick one with --port.") from None
    with server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def serve_forever(folder: Path, port: int) -> NoReturn:
    """Serve `folder` until the process is interrupted."""
    with serving(folder, port) as address:
        print(f"Play at {address} (Ctrl+C stops the server)", flush=True)
        while True:
            time.sleep(60)
