"""Start Chromium under Playwright, for the tests and the benchmarks."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from tools.install import find_chromium


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    """A headless Chromium with these command-line flags, closed when the block ends."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def chromium_profile(folder: str) -> Iterator[BrowserContext]:
    """A browser that keeps its caches on disk, as a person's does."""
    with sync_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context
        with launch(folder, executable_path=find_chromium()) as context:
            yield context
