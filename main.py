"""The entry point, run by PyScript: wires the views to the page."""

from ui import browser, notices
from ui.background import patiently
from ui.link import read_link
from ui.play import Play
from ui.settings import Settings
from ui.solve import Solve
from ui.statistics import Statistics


async def main() -> None:
    notices.connect()
    link = await patiently(lambda: read_link(browser.query(), browser.languages()))
    await Play(link, Statistics()).open()
    await Solve((link.settings or Settings()).words).open()
    browser.ready()


await main()  # type: ignore[top-level-await]  # noqa: F704 (PyScript allows it)
