"""Run a benchmark module in the built page's own Python."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from playwright.sync_api import Page

from tools.chromium import chromium
from tools.project import SITE
from tools.serve import serving

# PyScript runs each script that is added to the page, in the interpreter that it already has.
RUN = """source => new Promise(report => {
  window.report = report;
  const script = Object.assign(document.createElement("script"), { type: "py", text: source });
  script.setAttribute("config", document.querySelector("script[config]").getAttribute("config"));
  document.body.append(script);
})"""

HARNESS = """
import json, traceback
from pyscript import window
try:
    from ui.work import lazy_modules
    from ui.work.background import compute
    await compute(lambda: lazy_modules.add_bundle(lazy_modules.LIBRARY))
    scope = {{"__name__": "benchmark"}}
    exec({source!r}, scope)
    window.report(json.dumps({{"result": scope["measure"]()}}))
except Exception:
    window.report(json.dumps({{"error": traceback.format_exc()}}))
"""


@contextmanager
def game_page() -> Iterator[Page]:
    """The built site in Chromium, once it is ready for offline play."""
    with serving(SITE) as address, chromium() as browser:
        page = browser.new_page()
        page.goto(address)
        page.wait_for_selector("html[data-offline-ready]", timeout=120_000)
        yield page


def measure_in(page: Page, benchmark: ModuleType) -> Any:
    """Run a module's `measure()` in the page's Python, and return its result."""
    source = Path(str(benchmark.__file__)).read_text("utf-8")
    outcome = json.loads(page.evaluate(RUN, HARNESS.format(source=source)))
    if "error" in outcome:
        raise RuntimeError(outcome["error"])
    return outcome["result"]
