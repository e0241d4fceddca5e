"""Start-up, against a stock PyScript "hello world" of the same versions."""

import gzip
import shutil
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import BinaryIO, ClassVar

from playwright.sync_api import BrowserContext

from tools.bench.figure import Figure
from tools.build.runtime import PYODIDE, PYSCRIPT
from tools.chromium import chromium_profile
from tools.project import SITE
from tools.serve import Handler, serving

ROUNDS = 3
NETWORK = {"offline": False, "latency": 20, "downloadThroughput": 2.5e6, "uploadThroughput": 1e6}

HELLO = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""

WHEN_READY = """window.readyAt = new Promise(resolve => new MutationObserver(() => {
  if (document.documentElement.hasAttribute("data-ready")) resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] }))"""
BYTES_BEFORE = """time => [...performance.getEntriesByType("navigation"),
  ...performance.getEntriesByType("resource")]
  .filter(entry => entry.startTime <= time).reduce((sum, entry) => sum + entry.transferSize, 0)"""


class LikePages(Handler):
    """Compresses, and lets the browser keep files for ten minutes."""

    protocol_version = "HTTP/1.1"
    compressed: ClassVar = staticmethod(cache(lambda path: gzip.compress(path.read_bytes(), 6)))

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.exists():
            return super().send_head()
        body = self.compressed(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        return BytesIO(body)


def _visit(context: BrowserContext, address: str) -> tuple[float, float]:
    """Milliseconds until Python has run, and the megabytes that it took."""
    page = context.new_page()
    devtools = context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", NETWORK)
    page.add_init_script(WHEN_READY)
    page.goto(address)
    time = page.evaluate("readyAt")
    size = page.evaluate(BYTES_BEFORE, time)
    if "game" in address:
        page.wait_for_selector("html[data-offline-ready]")
    page.close()
    return time, size / 1e6


def figures() -> Iterator[Figure]:
    visits: dict[str, list[tuple[float, float, float]]] = {"game": [], "stock": []}
    with TemporaryDirectory() as folder:
        for source, name in (
            (SITE, "game"),
            (PYODIDE, "stock/pyodide"),
            (PYSCRIPT / "dist", "stock/pyscript"),
        ):
            shutil.copytree(source, Path(folder, name))
        Path(folder, "stock/index.html").write_text(HELLO)
        with serving(Path(folder), handler=LikePages) as address:
            for name in [*visits] * (ROUNDS + 1):
                # A profile on disk, since a private window keeps no compiled code.
                with TemporaryDirectory() as profile, chromium_profile(profile) as context:
                    first = _visit(context, f"{address}{name}/")
                    visits[name].append((*first, _visit(context, f"{address}{name}/")[0]))
    # The first round only warms the server.
    game, stock = (
        [median(column) for column in zip(*rows[1:], strict=True)] for rows in visits.values()
    )
    for label, i, goal in ("cached", 2, 0.45), ("first visit at 20 Mbit/s", 0, 0.7):
        text = f"{label}: {game[i]:.0f} ms, stock {stock[i]:.0f} ms, ratio {game[i] / stock[i]:.2f}"
        yield Figure(text, str(goal), game[i] <= goal * stock[i])
    yield Figure(f"on the wire: {game[1]:.2f} MB, stock {stock[1]:.2f} MB", "6.0 MB", game[1] <= 6)
